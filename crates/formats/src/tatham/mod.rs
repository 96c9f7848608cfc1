//! Game IDs of Simon Tatham's Mines and Fifteen.

mod save;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use binkan_grid::{Cell, Size, text};
use binkan_mines::Layout;
use binkan_slide::Board;
use sha1::{Digest, Sha1};

use crate::{Contents, Fault, Recording, bitmap};

/// The size at the start of an ID, and what follows it.
fn sides(id: &str) -> Option<(usize, usize, &str)> {
    let (width, rest) = id.split_once(['x', 'X'])?;
    let (height, rest) = rest.split_at(rest.find(|next: char| !next.is_ascii_digit())?);
    Some((text::natural(width)?, text::natural(height)?, rest))
}

pub(crate) fn is_id(line: &str) -> bool {
    sides(line).is_some_and(|(.., rest)| !rest.starts_with(' ') && rest.contains([':', '#']))
        || text::code_in_link(line).is_some()
}

pub(crate) fn read(written: &str) -> Result<Contents, Fault> {
    let written = written.to_ascii_lowercase();
    let mut lines = text::content_lines(&written)
        .skip_while(|(_, line)| !is_id(line) && !line.starts_with("savefile:"));
    match lines.next().ok_or(Fault::Unrecognised)? {
        (_, first) if is_id(first) => {
            // A long ID may have been wrapped on its way here.
            let rest = lines.map(|(_, line)| line).take_while(|line| {
                line.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b',')
            });
            let id = text::code_in_link(first).unwrap_or(first.into());
            read_id(text::without_closing(&rest.fold(id, |id, more| id + more)))
        }
        _ => save::read(lines),
    }
}

fn read_id(id: &str) -> Result<Contents, Fault> {
    let (width, height, rest) = sides(id).ok_or(Fault::Missing("size"))?;
    let description = rest
        .split_once(':')
        .map(|(_, description)| description)
        .filter(|description| !description.starts_with('r'))
        .ok_or(Fault::OnlyASeed)?;
    let fields: Vec<&str> = text::fields(description).take(4).collect();
    let size = Size::new(width, height)?;
    let (start, digits) = match fields[..] {
        [digits] => (None, digits),
        [x, y, digits] => (Some(cell(size, x, y).ok_or(Fault::Missing("first cell"))?), digits),
        _ => {
            return id
                .parse()
                .map(|board| Contents::Slide(crate::Solve::untimed(board, &[])))
                .map_err(Fault::Board);
        }
    };
    let nibbles: Option<Vec<u8>> = digits
        .trim_start_matches(['m', 'u'])
        .chars()
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect();
    let nibbles = nibbles
        .filter(|nibbles| nibbles.len() == size.area().div_ceil(4))
        .ok_or(Fault::Miscounted)?;
    let mut bytes: Vec<u8> =
        nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if digits.starts_with('m') {
        mask(&mut bytes, size, [true, false]);
    }
    Ok(Contents::Mines(Recording { start, ..Recording::new(bitmap::read(size, &bytes, 8)?) }))
}

fn cell(size: Size, x: &str, y: &str) -> Option<Cell> {
    size.cell_from_one(text::integer(y)?.saturating_add(1), text::integer(x)?.saturating_add(1))
        .ok()
}

/// Hides or reveals a bitmap. In each round one half is masked by a hash of the other.
fn mask(bytes: &mut [u8], size: Size, changes_second_half: [bool; 2]) {
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    for changes_second in changes_second_half {
        let (source, target) =
            if changes_second { (&*first, &mut *second) } else { (&*second, &mut *first) };
        let hashed = Sha1::new_with_prefix(source);
        let stream =
            (0u32..).flat_map(|block| hashed.clone().chain_update(block.to_string()).finalize());
        target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
        second
            .iter_mut()
            .rev()
            .take(1)
            .for_each(|last| *last &= 0xff << (size.area().wrapping_neg() % 8));
    }
}

/// An ID that Binkan and Tatham's Mines both read. It is masked, so it gives nothing away.
pub fn mines_id(layout: &Layout, start: Option<Cell>) -> String {
    let (size, mut bytes) = (layout.size(), bitmap::write(layout));
    mask(&mut bytes, size, [false, true]);
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let start = start.map_or(String::new(), |start| format!("{},{},", start.column(), start.row()));
    format!("{size}:{start}m{}", &digits[..size.area().div_ceil(4)])
}

/// An ID that Binkan and Tatham's Fifteen both read, such as `2x2:1,2,0,3`.
pub fn fifteen_id(board: &Board) -> String {
    format!(
        "{}:{}",
        board.shape(),
        board.numbers().iter().map(u16::to_string).collect::<Vec<_>>().join(",")
    )
}
