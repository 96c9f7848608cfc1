//! A replay's text in few bytes, since a chat's message may have only 2,000 characters.
//!
//! Each line of the log is a time, a word and perhaps a cell. Those become three columns of small
//! numbers, each in the Rice code that suits it. The header and the list of words are deflated.
//!
//! ```text
//! four columns, each of them:  count (24 bits), order k (6 bits), numbers
//!                              [width], [word], [milliseconds since the last line], [step from the last cell]
//! a number:                    (n >> k) ones, a zero, the low k bits
//! from the next whole byte:    deflate(header, NUL, the words with the commonest first)
//! ```

use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};
use core::{cmp::Reverse, iter::repeat_n};

use binkan_formats::ChallengeFault;
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

pub(super) const MOST_UNPACKED: usize = 4 << 20;
const WORDS_WITH_A_CELL: [&str; 3] = ["open", "flag", "chord"];
const COUNT_BITS: u32 = 24;
const ORDER_BITS: u32 = 6;
/// The bytes of the shortest line, `0 L`.
const SHORTEST_LINE: usize = 4;

fn write_bits(bits: &mut Vec<bool>, value: u64, count: u32) {
    bits.extend((0..count).rev().map(|place| value >> place & 1 == 1));
}

fn write_column(bits: &mut Vec<bool>, numbers: &[u64]) {
    let length = |order: &u32| {
        numbers.iter().map(|&it| u128::from(it >> order) + u128::from(*order)).sum::<u128>()
    };
    let order = (0..u64::BITS).min_by_key(length).unwrap_or(0);
    write_bits(bits, numbers.len() as u64, COUNT_BITS);
    write_bits(bits, order.into(), ORDER_BITS);
    for &number in numbers {
        bits.extend(repeat_n(true, (number >> order) as usize).chain([false]));
        write_bits(bits, number, order);
    }
}

/// `log` is as a replay writes it, and `width` is its board's.
pub(super) fn pack(head: &str, log: &str, width: usize) -> Vec<u8> {
    let number = |digits: &str| digits.parse::<u64>().expect("a log has whole numbers");
    let (mut words, mut waits, mut steps, mut last_time, mut last_cell) =
        (vec![], vec![], vec![], 0, 0);
    for (time, action) in log.lines().filter_map(|line| line.split_once(' ')) {
        waits.push(number(time) - core::mem::replace(&mut last_time, number(time)));
        match action.split(' ').collect::<Vec<_>>()[..] {
            [word, row, column] if WORDS_WITH_A_CELL.contains(&word) => {
                let cell = ((number(row) - 1) * width as u64 + number(column) - 1) as i64;
                let step = cell - core::mem::replace(&mut last_cell, cell);
                // Steps back are the odd numbers.
                steps.push((step << 1 ^ step >> 63) as u64);
                words.push(word);
            }
            _ => words.push(action),
        }
    }
    let mut uses = BTreeMap::<&str, usize>::new();
    words.iter().for_each(|word| *uses.entry(word).or_default() += 1);
    let mut listed: Vec<&str> = uses.keys().copied().collect();
    listed.sort_by_key(|word| Reverse(uses[word]));
    let places: BTreeMap<&str, u64> = listed.iter().copied().zip(0..).collect();

    let mut bits = Vec::new();
    for column in
        [vec![width as u64], words.iter().map(|word| places[word]).collect(), waits, steps]
    {
        write_column(&mut bits, &column);
    }
    let byte = |bits: &[bool]| (0..).zip(bits).map(|(place, &bit)| u8::from(bit) << place).sum();
    let text = format!("{head}\0{}", listed.join("\n"));
    bits.chunks(8).map(byte).chain(compress_to_vec(text.as_bytes(), 9)).collect()
}

struct Bits<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    fn number(&mut self, count: u32) -> Result<u64, ChallengeFault> {
        (0..count).try_fold(0, |value, _| {
            let byte = self.bytes.get(self.read / 8).ok_or(ChallengeFault::Damaged)?;
            let bit = byte >> (self.read % 8) & 1;
            self.read += 1;
            Ok(value << 1 | u64::from(bit))
        })
    }

    fn column(&mut self) -> Result<Vec<u64>, ChallengeFault> {
        let (count, order) = (self.number(COUNT_BITS)?, self.number(ORDER_BITS)? as u32);
        if count as usize > MOST_UNPACKED / SHORTEST_LINE {
            return Err(ChallengeFault::TooLong);
        }
        let next = |_| {
            let mut high = 0u64;
            while self.number(1)? == 1 {
                high += 1;
            }
            Ok(high << order | self.number(order)?)
        };
        (0..count).map(next).collect()
    }
}

/// The head and the log, as one text.
pub(super) fn unpack(bytes: &[u8]) -> Result<String, ChallengeFault> {
    use ChallengeFault::{Damaged, TooLong};
    let mut bits = Bits { bytes, read: 0 };
    let (width, words, waits, steps) =
        (bits.column()?, bits.column()?, bits.column()?, bits.column()?);
    let text = decompress_to_vec_with_limit(&bytes[bits.read.div_ceil(8)..], MOST_UNPACKED)
        .map_err(
            |error| if error.status == TINFLStatus::HasMoreOutput { TooLong } else { Damaged },
        )?;
    let (head, listed) =
        str::from_utf8(&text).ok().and_then(|text| text.split_once('\0')).ok_or(Damaged)?;
    let (listed, &[width @ (1..)]) = (listed.lines().collect::<Vec<_>>(), &width[..]) else {
        return Err(Damaged);
    };

    let (mut written, mut steps, mut time, mut cell) =
        (String::from(head), steps.into_iter(), 0u64, 0u64);
    for (word, wait) in words.into_iter().zip(waits) {
        let word = usize::try_from(word).ok().and_then(|word| listed.get(word)).ok_or(Damaged)?;
        time = time.checked_add(wait).ok_or(Damaged)?;
        written += &format!("{time} {word}");
        if WORDS_WITH_A_CELL.contains(word) {
            let step = steps.next().ok_or(Damaged)?;
            cell = cell
                .checked_add_signed((step >> 1) as i64 ^ -((step & 1) as i64))
                .filter(|&it| it < u64::MAX)
                .ok_or(Damaged)?;
            written += &format!(" {} {}", cell / width + 1, cell % width + 1);
        }
        written.push('\n');
        if written.len() > MOST_UNPACKED {
            return Err(TooLong);
        }
    }
    Ok(written)
}
