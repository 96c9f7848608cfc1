//! EVFS, from Metasweeper: a series of EVF files in one.

use alloc::vec::Vec;

use crate::{Fault, bytes::Bytes, evf};

/// There is no signature, so a series is known by a first entry that is whole.
pub(crate) fn begins_with_a_game(file: &[u8]) -> bool {
    matches!(entries(file).next(), Some(Ok([0..=evf::VERSION, ..])))
}

/// The first EVF file of a series.
pub(crate) fn first(file: &[u8]) -> Result<&[u8], Fault> {
    entries(file).next().unwrap_or(Err(Fault::Empty))
}

/// Each EVF file of a series, and last the fault that hides the rest, if there is one.
pub(crate) fn split(file: &[u8]) -> Vec<Result<Vec<u8>, Fault>> {
    entries(file).map(|entry| entry.map(<[u8]>::to_vec)).collect()
}

fn entries(file: &[u8]) -> impl Iterator<Item = Result<&[u8], Fault>> {
    let mut bytes = Bytes(file);
    let (checksum_length, mut has_failed) = (header(&mut bytes), false);
    core::iter::from_fn(move || {
        if has_failed || checksum_length.is_ok() && bytes.0.is_empty() {
            return None;
        }
        let entry = checksum_length.clone().and_then(|length| entry(&mut bytes, length));
        has_failed = entry.is_err();
        Some(entry)
    })
}

/// Gives the length of every entry's checksum.
fn header(bytes: &mut Bytes) -> Result<usize, Fault> {
    match bytes.byte()? {
        0 => bytes.number(2),
        version => Err(Fault::Version(version.into())),
    }
}

fn entry<'a>(bytes: &mut Bytes<'a>, checksum_length: usize) -> Result<&'a [u8], Fault> {
    let (_name, game) = (bytes.terminated()?, bytes.counted(4)?);
    bytes.take(checksum_length)?;
    // A run of zeros would otherwise pass for any number of empty games.
    if game.is_empty() { Err(Fault::Miscounted) } else { Ok(game) }
}
