//! Opening files and standard input, within the limits.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use binkan_formats::decode_text;
use binkan_play::say;

use crate::{
    failure::{Kind, Refusal},
    language::lang,
    lines::Lines,
};

const LARGEST_FILE: usize = 64 << 20;

pub(crate) fn extension(path: &Path) -> Option<&str> {
    path.extension()?.to_str()
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Refusal::of_file(path, &error))?;
    within_file_limit(bytes).map_err(|refusal| refusal.at(path.display()))
}

pub(crate) fn within_file_limit<T: AsRef<[u8]>>(contents: T) -> Result<T, Refusal> {
    if contents.as_ref().len() > LARGEST_FILE {
        let message =
            say!(lang(), "파일은 64 MiB까지 읽을 수 있습니다.", "A file can be at most 64 MiB.");
        return Err(Refusal { kind: Kind::TooLarge, message });
    }
    Ok(contents)
}

fn read_text(path: &Path) -> Result<String, Refusal> {
    Ok(decode_text(&read_bytes(path)?).into_owned())
}

/// The inputs of a batch.
pub(crate) enum Source {
    /// A file that is small enough to be read as a whole.
    Text(String),
    Stream(Lines<Box<dyn BufRead + Send>>),
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, Refusal> {
        let stream = |source: Box<dyn Read + Send>| {
            Self::Stream(Lines::new(Box::new(BufReader::with_capacity(1 << 16, source))))
        };
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(stream(Box::new(io::stdin())));
        };
        match path.metadata() {
            Ok(data) if data.len() > LARGEST_FILE as u64 || !(data.is_file() || data.is_dir()) => {
                File::open(path)
                    .map(|file| stream(Box::new(file)))
                    .map_err(|error| Refusal::of_file(path, &error))
            }
            _ => read_text(path).map(Self::Text),
        }
    }
}

/// What a source is called in a message.
#[derive(Clone)]
pub(crate) struct Name(Option<String>);

impl Name {
    pub(crate) fn new(path: Option<&Path>) -> Self {
        Self(path.map(|path| path.display().to_string()).filter(|name| name != "-"))
    }

    pub(crate) fn blame_whole(&self, refusal: Refusal) -> Refusal {
        self.0.iter().fold(refusal, Refusal::at)
    }

    pub(crate) fn blame(&self, refusal: Refusal, line: usize) -> Refusal {
        refusal.at(match &self.0 {
            Some(name) => format!("{name}:{line}"),
            None => say!(lang(), "{line}번째 줄", "line {line}"),
        })
    }
}
