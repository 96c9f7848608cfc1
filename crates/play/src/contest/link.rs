//! An entry as a link: `bkc`, the version, `-`, the body's length, `-`, the body, and a checksum of
//! eight hexadecimal digits. The body is the [packed](super::packing) game in base64url. Its length
//! tells a link that was cut short from a damaged one, and lets a link be read across lines.

use alloc::{format, string::String, vec::Vec};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use binkan_formats::{ChallengeFault, Fault, FormatError, decode_text};
use binkan_grid::text;

use super::{Entry, packing};
use crate::{
    history::backup,
    replay::{exchange::start_of, text as replay_text},
};

/// What comes before the code in the page's address.
pub const ADDRESS: &str = "challenge=";
const MARK: &str = "bkc";
const VERSION: usize = 1;
const CHECKSUM_DIGITS: usize = 8;
/// So that a text of false starts is refused quickly.
const MOST_LINKS: usize = 1000;
const UNCONFIRMED: &str = "unconfirmed";

/// The code alone, unless the address of a hosted page is known.
pub fn link_to(code: &str, page: Option<&str>) -> String {
    page.map_or(code.into(), |page| format!("{page}#{ADDRESS}{code}"))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", xxhash_rust::xxh3::xxh3_64(body.as_bytes()) as u32)
}

pub(super) fn write(entry: &Entry) -> String {
    let note = if entry.is_unconfirmed { UNCONFIRMED } else { "" };
    let text = entry.replay.to_text();
    let log = entry.replay.log_from(0);
    let head = format!("{}\n{note}\n{}", entry.name, &text[..text.len() - log.len()]);
    framed(&packing::pack(&head, &log, entry.summary.kind.size().width()))
}

/// The code of a packed game, whatever that holds.
pub fn framed(packed: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode(packed);
    format!("{MARK}{VERSION}-{}-{body}{}", body.len(), checksum(&body))
}

/// Where each mark ends that is followed by a version, a dash and a digit.
fn candidates(written: &str) -> impl Iterator<Item = usize> {
    let is_code = |rest: &str| {
        let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        after.len() < rest.len()
            && after
                .strip_prefix('-')
                .is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()))
    };
    let starts = written.match_indices(MARK).map(|(at, _)| at + MARK.len());
    starts.filter(move |&at| is_code(&written[at..]))
}

pub fn has_link(written: &str) -> bool {
    candidates(written).next().is_some() || written.contains(&format!("#{ADDRESS}"))
}

/// Each link of a text, such as a chat, or what is wrong with it.
pub fn links_in(written: &str) -> Vec<Result<Entry, FormatError>> {
    let (mut found, mut read_to) = (Vec::new(), 0);
    let mut starts = candidates(written).peekable();
    while let Some(start) = starts.next() {
        if start < read_to {
            continue;
        }
        let entry = match body_of(&written[start..]) {
            Ok((body, taken)) => {
                read_to = start + taken;
                unpack(&body).and_then(|entry| Ok(entry.check().map(|()| entry)?))
            }
            Err(fault) => Err(fault.into()),
        };
        found.push(entry);
        if found.len() == MOST_LINKS && starts.peek().is_some() {
            return [Err(ChallengeFault::TooMany.into())].into();
        }
    }
    let is_stub = |rest: &&str| candidates(rest.get(..8).unwrap_or(rest)).next().is_none();
    let stubs = written.split(&format!("#{ADDRESS}")).skip(1).filter(is_stub).take(1).count();
    found.extend((0..stubs).map(|_| Err(ChallengeFault::CutShort.into())));
    found
}

/// `None` for a file with no link, and for a replay or a backup whatever it holds.
pub fn links_in_file(bytes: &[u8]) -> Option<Vec<Result<Entry, FormatError>>> {
    let start = start_of(bytes);
    if replay_text::is_replay(&start) || backup::says_whose(&start) {
        return None;
    }
    let written = decode_text(bytes);
    has_link(&written).then(|| links_in(&text::fold(&written)))
}

/// The body of the code whose mark has just been read, and how many bytes the code took.
fn body_of(written: &str) -> Result<(String, usize), ChallengeFault> {
    let is_of_code = |symbol: char| symbol.is_ascii_alphanumeric() || "-_".contains(symbol);
    let (version, rest) = written.split_once('-').ok_or(ChallengeFault::CutShort)?;
    if text::natural(version) != Some(VERSION) {
        return Err(ChallengeFault::Version);
    }
    let (length, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let rest = rest.strip_prefix('-').ok_or(ChallengeFault::CutShort)?;
    let length = text::natural(length)
        .filter(|&it| it <= 2 * packing::MOST_UNPACKED)
        .ok_or(ChallengeFault::TooLong)?;
    let wanted = length + CHECKSUM_DIGITS;
    // Mail wraps a long line and quotes it, and some chats escape an underscore.
    let is_padding = |symbol: char| symbol.is_whitespace() || ">\\\u{200b}".contains(symbol);
    let symbols = rest.char_indices().filter(|&(_, symbol)| !is_padding(symbol));
    let (mut code, mut end) = (String::new(), 0);
    for (at, symbol) in symbols.take_while(|&(_, symbol)| is_of_code(symbol)).take(wanted) {
        code.push(symbol);
        end = at + 1;
    }
    match code.split_at_checked(length) {
        Some((body, sum)) if sum == checksum(body) => {
            Ok((body.into(), written.len() - rest.len() + end))
        }
        _ if code.len() == wanted
            && end == wanted
            && !code.contains(&format!("{MARK}{VERSION}-")) =>
        {
            Err(ChallengeFault::Damaged)
        }
        _ => Err(ChallengeFault::CutShort),
    }
}

pub(crate) fn has_checksum(code: &str) -> bool {
    code.strip_prefix(MARK).is_some_and(|code| body_of(code).is_ok())
}

/// An entry that was checked when it came.
pub(super) fn read_kept(code: &str) -> Option<Entry> {
    unpack(&body_of(code.strip_prefix(MARK)?).ok()?.0).ok()
}

fn unpack(body: &str) -> Result<Entry, FormatError> {
    let packed = URL_SAFE_NO_PAD.decode(body).map_err(|_| ChallengeFault::Damaged)?;
    let written = packing::unpack(&packed)?;
    let [name, note, replay] = written.splitn(3, '\n').collect::<Vec<_>>()[..] else {
        return Err(ChallengeFault::Damaged.into());
    };
    let replay = replay_text::read_all(replay).next().ok_or(ChallengeFault::Damaged)?;
    let replay = replay.map_err(|fault| match fault {
        Fault::Line(_) => ChallengeFault::IllegalMove,
        Fault::TooLong => ChallengeFault::TooLong,
        Fault::Version(_) | Fault::UnknownMode => ChallengeFault::Version,
        _ => ChallengeFault::Damaged,
    })?;
    Entry::of_parts(name, replay, note == UNCONFIRMED)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A link whose checksum is right, whatever it holds.
    fn forged(name: &str, header: &str, log: &str) -> Result<Entry, FormatError> {
        let head = format!("{name}\n\nbinkan-replay 3\nid 1\n{header}\n");
        links_in(&framed(&packing::pack(&head, log, 4))).remove(0)
    }

    #[test]
    fn a_forged_link_is_refused_with_its_cause() {
        use ChallengeFault::*;
        let (small, won) = ("board 4x3:u900", "0 open 3 1\n5 open 1 2\n9 open 1 3\n");
        assert!(forged("Mina", small, won).unwrap().summary.won());
        let long_line = format!("0 {}\n", "x".repeat(1 << 16));
        for (name, header, log, fault) in [
            ("Mina", small, "0 open 3 1\n5 open 3 1\n", IllegalMove),
            ("Mina", small, "0 open 1 1\n", NoFirstMove),
            ("Mina", small, "0 open 3 1\n1 open 1 1\n2 undo\n3 open 1 2\n", Damaged),
            ("Mina", "day 2026-12-01\nboard 4x3:u900", won, Damaged),
            ("Mina", small, &long_line.repeat(65), TooLong),
            (&"가".repeat(31), small, won, BadName),
            ("\x1b[2J", small, won, BadName),
            ("", small, won, BadName),
            // While a cell is certainly safe, the strict rule lets no guess survive.
            ("Mina", "mode strict\nboard 4x4:u00a8", "0 open 1 1\n5 open 4 4\n", AgainstTheRule),
        ] {
            assert_eq!(forged(name, header, log).err(), Some(fault.into()), "{header}");
        }
        assert!(forged(&"가".repeat(30), small, won).is_ok());
    }

    #[test]
    fn mines_may_move_only_when_no_cell_is_safe() {
        let moved = |header, log| forged("Mina", header, log).map(|entry| entry.summary.won());
        assert_eq!(moved("mode fair\nboard 2x3:u80", "0 open 3 1\n5 deal 2x3:0,0,u40\n"), Ok(true));
        let needless = "0 open 1 1\n5 deal 4x4:0,2,u0090\n";
        assert!(moved("mode fair\nboard 4x4:u00a0", needless).is_err());
    }
}
