//! Opening files and standard input, within the limits.

use std::{
    fs::{File, Metadata},
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use binkan_formats::decode_text;
use binkan_screenshot::is_picture;

use crate::{
    failure::{Kind, Refusal},
    lines::Lines,
};

const LARGEST_FILE: usize = 64 << 20;

pub(crate) fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

/// Whether there is such a file, where `-` is standard input.
pub(crate) fn is_there(path: &Path) -> bool {
    path == Path::new("-") || path.exists()
}

/// The files that a name with `*` or `?` stands for, which the shells of Windows leave to the program.
/// Any other name, and one that matches nothing, stands for itself.
pub(crate) fn matching(name: &Path) -> Vec<PathBuf> {
    let pattern = name.to_str().filter(|text| text.contains(['*', '?']) && !name.exists());
    // As on Windows, case does not matter, and a bracket is only a bracket.
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let found = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let found: Vec<PathBuf> = found.into_iter().flatten().flatten().collect();
    if found.is_empty() { vec![name.into()] } else { found }
}

/// An argument that names no file, and is rows of a Minesweeper board rather than a mistyped name.
pub(crate) fn typed_rows(argument: &Path) -> Option<&str> {
    let is_name = |symbol: char| symbol.is_alphabetic() && !"CcHhUuFfXxMm".contains(symbol);
    let is_rows = |typed: &&str| match typed.contains(['\n', '[', '{']) {
        true => !typed.contains("://"),
        false => {
            typed.contains(['/', '.', '*']) && !typed.contains(is_name) && !typed.contains(':')
        }
    };
    argument.to_str().filter(|typed| is_rows(typed) && !argument.exists())
}

fn reader(path: &Path) -> Result<Box<dyn Read + Send>, Refusal> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Refusal::of_file(path, &error))?))
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    read_to_end(reader(path)?, path)
}

fn read_to_end(reader: impl Read, path: &Path) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    reader
        .take(LARGEST_FILE as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Refusal::of_file(path, &error))?;
    within_file_limit(bytes).map_err(|refusal| refusal.at(path.display()))
}

pub(crate) fn within_file_limit<T: AsRef<[u8]>>(contents: T) -> Result<T, Refusal> {
    if contents.as_ref().len() > LARGEST_FILE {
        let message = text!("file-can-most-64");
        return Err(Refusal { kind: Kind::TooLarge, message });
    }
    Ok(contents)
}

/// The inputs of a batch.
pub(crate) enum Source {
    /// A file that is small enough to be read as a whole.
    Text(String),
    Stream(Stream),
    /// Not yet decoded.
    Picture(Vec<u8>),
}

pub(crate) type Stream = Lines<BufReader<Box<dyn Read + Send>>>;

impl Source {
    /// No path is standard input as a stream, and `-` is standard input as a file.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Refusal> {
        let is_endless =
            |data: Metadata| data.len() > LARGEST_FILE as u64 || !(data.is_file() || data.is_dir());
        let source = match path {
            Some(path) if !path.metadata().is_ok_and(is_endless) => match read_bytes(path)? {
                bytes if is_picture(&bytes) => Self::Picture(bytes),
                bytes => Self::Text(decode_text(&bytes).into_owned()),
            },
            _ => {
                let path = path.unwrap_or(Path::new("-"));
                let failed = |error| Refusal::of_file(path, &error);
                let mut reader = BufReader::with_capacity(1 << 16, reader(path)?);
                // Asking an empty stream again would make a terminal wait for a second end of input.
                match reader.fill_buf().map_err(failed)? {
                    [] => return Ok(Self::Text(String::new())),
                    start if is_picture(start) => {
                        return read_to_end(reader, path).map(Self::Picture);
                    }
                    _ => {}
                }
                let mut lines = Lines::new(reader);
                lines.decode_more().map_err(failed)?;
                Self::Stream(lines)
            }
        };
        let start = match &source {
            Self::Text(text) => text,
            Self::Stream(lines) => lines.arrived(),
            Self::Picture(_) => "",
        };
        check_text(start, path)?;
        Ok(source)
    }
}

pub(crate) fn check_text(start: &str, path: Option<&Path>) -> Result<(), Refusal> {
    if is_binary(start) {
        return Err(Name::new(path).blame(not_text(), None));
    }
    Ok(())
}

pub(crate) fn not_text() -> Refusal {
    Refusal::invalid(text!("not-text-save-board"))
}

/// So that a picture or a program is refused once, and not line by line.
fn is_binary(start: &str) -> bool {
    let is_control = |symbol: char| matches!(symbol, '\0'..='\x08' | '\x0e'..='\x19');
    let lines: Vec<&str> = start.lines().take(100).collect();
    let garbled = lines.iter().filter(|line| {
        line.contains(|symbol| is_control(symbol) || symbol == char::REPLACEMENT_CHARACTER)
    });
    garbled.count() * 2 > lines.len() && lines.iter().any(|line| line.contains(is_control))
}

/// What a source is called in a message.
#[derive(Clone)]
pub(crate) struct Name(Option<String>);

impl Name {
    pub(crate) fn new(path: Option<&Path>) -> Self {
        Self(path.map(|path| path.display().to_string()).filter(|name| name != "-"))
    }

    pub(crate) fn blame(&self, refusal: Refusal, line: Option<usize>) -> Refusal {
        match (&self.0, line) {
            (Some(name), Some(line)) => refusal.at(format!("{name}:{line}")),
            (Some(name), None) => refusal.at(name),
            (None, Some(line)) => refusal.at(text!("line-line", line)),
            (None, None) => refusal,
        }
    }
}

/// A path that was typed into the full screen, where no shell has read its quotes or its `~`.
pub(crate) fn typed_path(path: &str) -> std::path::PathBuf {
    let path = path.trim().trim_matches(['\'', '"']);
    let in_home = path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    // A lone dash would be standard input, which is the keyboard.
    in_home.unwrap_or_else(|| if path == "-" { "./-" } else { path }.into())
}
