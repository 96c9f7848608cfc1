//! Naming the kinds of picture that phones and scanners make, and that are not read.

use crate::ReadError;

impl ReadError {
    /// Why a file that begins so could not be decoded, if its kind is the reason.
    pub fn of_kind(start: &[u8]) -> Option<Self> {
        let brand = start.get(4..12).and_then(|it| it.strip_prefix(b"ftyp"));
        Some(Self::OtherKind(match (start, brand) {
            ([b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..], _) => "TIFF",
            (_, Some(b"heic" | b"heix" | b"hevc" | b"heim" | b"heis" | b"mif1" | b"msf1")) => {
                "HEIC"
            }
            (_, Some(b"avif" | b"avis")) => "AVIF",
            _ => return None,
        }))
    }
}
