//! Telling the formats apart, and handing a file to its reader or its writer.

use alloc::{string::String, vec::Vec};

use binkan_grid::text;
use binkan_mines::{Layout, NotationError, View};
use binkan_slide::BoardError;

use crate::{
    Fault, FormatError, MOST_MOVES, Recording, Solve, avf, decode_text, evf, evfs,
    has_slidysim_link, mbf, mvf, pttacg, rawvf, rmv, slidysim, tatham,
};

/// A way in which some program keeps a game or a board. All are read, and [`write()`] writes three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A replay of Minesweeper Arbiter.
    Avf,
    /// A replay of Metasweeper, in versions 0 to 4.
    Evf,
    /// A layout and nothing else. Its extension can also be `abf`.
    Mbf,
    /// A replay of Minesweeper Clone.
    Mvf,
    /// A layout in a link, `?b=SIZE&m=BITS`.
    Pttacg,
    /// A replay as lines of text.
    Rawvf,
    /// A replay of ViennaSweeper, in version 1 or 2.
    Rmv,
    /// A game ID or a saved game of Simon Tatham's Mines or Fifteen.
    Tatham,
    /// Rows of text.
    Text,
    /// A series of EVF games. [`read_all`] gives them all, and the other readers the first.
    Evfs,
    /// A link to a replay of slidysim. A file may have several.
    Slidysim,
}

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A Minesweeper layout, with the clicks made on it if the file has any.
    Mines(Recording),
    Slide(Solve),
}

impl Format {
    /// The format of an extension, in any case and without its dot. `None` if it names none.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "avf" => Self::Avf,
            "evf" => Self::Evf,
            "evfs" => Self::Evfs,
            "mbf" | "abf" => Self::Mbf,
            "mvf" => Self::Mvf,
            "rawvf" => Self::Rawvf,
            "rmv" => Self::Rmv,
            "sav" => Self::Tatham,
            _ => return None,
        })
    }

    /// The formats that a file could be, the likeliest first. Its extension's comes last.
    pub fn candidates(bytes: &[u8], extension: Option<&str>) -> Vec<Self> {
        let mut formats = by_content(bytes);
        formats.extend(
            extension.and_then(Self::from_extension).filter(|named| !formats.contains(named)),
        );
        formats
    }

    /// Reads bytes as this format, whatever they look like.
    pub fn read(self, bytes: &[u8]) -> Result<Contents, FormatError> {
        let as_text =
            |read: fn(&str) -> Result<Contents, Fault>| read(&text::fold(&decode_text(bytes)));
        let contents = match self {
            Self::Avf => avf::read(bytes).map(Contents::Mines),
            Self::Evf => evf::read(bytes).map(Contents::Mines),
            Self::Evfs => evfs::first(bytes).and_then(evf::read).map(Contents::Mines),
            Self::Mbf => mbf::read(bytes).map(Contents::Mines),
            Self::Mvf => mvf::read(bytes).map(Contents::Mines),
            Self::Rmv => rmv::read(bytes).map(Contents::Mines),
            Self::Rawvf => rawvf::read(bytes).map(Contents::Mines),
            Self::Pttacg => as_text(pttacg::read),
            Self::Tatham => as_text(tatham::read),
            Self::Text => as_text(rows),
            Self::Slidysim => as_text(slidysim::read),
        };
        let is_too_long = matches!(&contents, Ok(Contents::Mines(recording)) if recording.inputs.len() > MOST_MOVES);
        if is_too_long { Err(Fault::TooLong) } else { contents }
            .map_err(|fault| FormatError { format: Some(self), fault })
    }
}

/// Reads a share code, a link or rows. It takes text, so a caller links no decoder's tables.
pub fn read_code(written: &str) -> Result<Contents, FormatError> {
    let written = text::fold(written);
    let lower_case = written.to_ascii_lowercase();
    let has_line =
        |test: fn(&str) -> bool| text::content_lines(&lower_case).any(|(_, line)| test(line));
    let (format, contents) = if has_line(is_tatham) {
        (Format::Tatham, tatham::read(&written))
    } else if has_slidysim_link(&written) {
        (Format::Slidysim, slidysim::read(&written))
    } else if has_line(is_pttacg) {
        (Format::Pttacg, pttacg::read(&written))
    } else {
        (Format::Text, rows(&written))
    };
    contents.map_err(|fault| FormatError { format: Some(format), fault })
}

/// Reads a game ID, as [`mines_id`](crate::mines_id) and [`fifteen_id`](crate::fifteen_id) write it.
pub fn read_id(id: &str) -> Result<Contents, Fault> {
    tatham::read(id)
}

fn is_tatham(line: &str) -> bool {
    line.starts_with("savefile:") || tatham::is_id(line)
}

fn is_pttacg(line: &str) -> bool {
    line.contains("b=") && line.contains("&m=")
}

/// A sliding board, which cannot be mistaken for anything else, or else a layout.
fn rows(written: &str) -> Result<Contents, Fault> {
    let is_position =
        || matches!(View::read(written, None), Ok(_) | Err(NotationError::NoMineCount));
    match (written.parse(), written.parse::<Layout>()) {
        (Ok(board), _) => Ok(Contents::Slide(Solve::untimed(board, &[]))),
        (Err(error @ BoardError::Unsolvable), _) => Err(Fault::Board(error)),
        (_, Ok(layout)) if layout.mine_count() > 0 => Ok(Contents::Mines(Recording::new(layout))),
        (_, Err(error)) if written.contains('*') => Err(Fault::Notation(error)),
        _ if is_position() => Err(Fault::OnlyAPosition),
        _ => Err(Fault::Unrecognised),
    }
}

fn by_content(bytes: &[u8]) -> Vec<Format> {
    let start = decode_text(&bytes[..bytes.len().min(1 << 14)]);
    let has_link = has_slidysim_link(&start);
    let start = text::fold(&start).to_ascii_lowercase();
    let is_text =
        !start.chars().take(8).any(|symbol| symbol.is_control() && !symbol.is_whitespace());
    let has_line =
        |test: fn(&str) -> bool| is_text && text::content_lines(&start).any(|(_, line)| test(line));
    let signs = [
        (Format::Rmv, bytes.starts_with(b"*rmv")),
        (Format::Mvf, bytes.starts_with(b"\x11M")),
        (Format::Rawvf, has_line(|line| line.starts_with("board:") || line.starts_with("rawvf_"))),
        (Format::Tatham, has_line(is_tatham)),
        (Format::Slidysim, has_link),
        (Format::Pttacg, has_line(is_pttacg)),
        (Format::Avf, avf::is_signed(bytes)),
        (Format::Mbf, mbf::has_its_length(bytes)),
        (Format::Evfs, evfs::begins_with_a_game(bytes)),
        (Format::Evf, matches!(bytes, [0..=evf::VERSION, ..])),
        (Format::Mvf, mvf::could_be_unsigned(bytes)),
        (Format::Text, is_text),
    ];
    signs.into_iter().filter_map(|(format, fits)| fits.then_some(format)).collect()
}

/// Reads a file or a code, which is recognised by its content. The extension helps only where
/// that fails, and chooses the error that is reported.
///
/// ```
/// use binkan_formats::{Contents, Fault, read};
///
/// assert!(matches!(read(b"3x3:1,2,3,4,5,6,7,0,8", None), Ok(Contents::Slide(..))));
/// assert_eq!(read(b" ", Some("avf")).map_err(|error| error.fault), Err(Fault::Empty));
/// ```
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<Contents, FormatError> {
    if bytes.trim_ascii().is_empty() {
        return Err(FormatError { format: None, fault: Fault::Empty });
    }
    let named = extension.and_then(Format::from_extension);
    let mut reported = FormatError { format: None, fault: Fault::Unrecognised };
    for format in Format::candidates(bytes, extension) {
        match format.read(bytes) {
            Ok(contents) => return Ok(contents),
            Err(error) if Some(format) == named || reported.fault == Fault::Unrecognised => {
                reported = error
            }
            Err(_) => {}
        }
    }
    Err(reported)
}

/// As [`read`], but gives every game of a series, or what is wrong with each. They are read as they are asked for.
pub fn read_all(
    bytes: &[u8],
    extension: Option<&str>,
) -> impl Iterator<Item = Result<Contents, FormatError>> + use<> {
    let series = evfs::begins_with_a_game(bytes).then(|| evfs::split(bytes));
    let has_links = series.is_none() && by_content(bytes).first() == Some(&Format::Slidysim);
    let links: Option<Vec<String>> =
        has_links.then(|| slidysim::values(&decode_text(bytes)).map(String::from).collect());
    let single = (series.is_none() && !has_links).then(|| read(bytes, extension));
    let solves = links.into_iter().flatten().map(|value| {
        slidysim::read_value(&value)
            .map_err(|fault| FormatError { format: Some(Format::Slidysim), fault })
    });
    let games = series.into_iter().flatten().map(|entry| {
        Format::Evf.read(&entry.map_err(|fault| FormatError { format: Some(Format::Evfs), fault })?)
    });
    games.chain(solves).chain(single)
}

/// Writes EVF 4, RAWVF, or for the layout alone MBF.
///
/// ```
/// use binkan_formats::{Contents, Format, Recording, read, write};
/// use binkan_mines::{Level, Seed};
///
/// let game = Recording::new(Level::Beginner.field().deal_anywhere(Seed(1)));
/// let bytes = write(&game, Format::Mbf)?;
/// assert_eq!(read(&bytes, Some("mbf"))?, Contents::Mines(game));
/// # Ok::<(), binkan_formats::FormatError>(())
/// ```
pub fn write(recording: &Recording, format: Format) -> Result<Vec<u8>, FormatError> {
    let written = match format {
        Format::Evf => evf::write(recording),
        Format::Mbf => mbf::write(&recording.layout),
        Format::Rawvf => Ok(rawvf::write(recording).into_bytes()),
        _ => Err(Fault::CannotHold),
    };
    written.map_err(|fault| FormatError { format: Some(format), fault })
}
