//! Reading a stream a line at a time.

use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::{
    failure,
    failure::{Kind, Refusal},
};

const LONGEST_LINE: usize = 4 << 20;

pub(crate) struct Line {
    pub(crate) text: String,
    /// The line was over the limit, and `text` is only its start.
    pub(crate) cut_short: bool,
}

/// The lines of a stream, each as soon as it has arrived.
pub(crate) struct Lines<R> {
    source: R,
    decoder: Decoder,
    decoded: String,
    consumed: usize,
    /// The last line ended with CR, so an LF that comes next belongs to it.
    after_return: bool,
    ended: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            decoder: UTF_8.new_decoder(),
            decoded: String::new(),
            consumed: 0,
            after_return: false,
            ended: false,
        }
    }

    pub(crate) fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Line { text: String::new(), cut_short: false };
        loop {
            if self.consumed == self.decoded.len() {
                if self.ended {
                    return Ok(Some(line).filter(|line| !line.text.is_empty()));
                }
                self.decode_more()?;
                continue;
            }
            let rest = &self.decoded[self.consumed..];
            if std::mem::take(&mut self.after_return) && rest.starts_with('\n') {
                self.consumed += 1;
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
            let piece = &rest[..end.unwrap_or(rest.len())];
            line.cut_short |= line.text.len() + piece.len() > LONGEST_LINE;
            if !line.cut_short {
                line.text.push_str(piece);
            }
            self.consumed += piece.len();
            if let Some(end) = end {
                self.after_return = rest[end..].starts_with('\r');
                self.consumed += 1;
                return Ok(Some(line));
            }
        }
    }

    /// The lines with their numbers. One that is over the limit is refused, and a failed read is the last.
    pub(crate) fn numbered(mut self) -> impl Iterator<Item = (usize, Result<String, Refusal>)> {
        let too_long = || text!("line-can-most-4");
        let mut failed = false;
        (1..).zip(std::iter::from_fn(move || {
            match (!failed).then(|| self.read())?.transpose()? {
                Ok(line) if line.cut_short => {
                    Some(Err(Refusal { kind: Kind::TooLarge, message: too_long() }))
                }
                Ok(line) => Some(Ok(line.text)),
                Err(error) => {
                    failed = true;
                    Some(Err(Refusal::invalid(failure::describe(&error))))
                }
            }
        }))
    }

    /// What has come and is not yet read.
    pub(crate) fn arrived(&self) -> &str {
        &self.decoded[self.consumed..]
    }

    /// Waits for more, and drops what had [arrived](Self::arrived).
    pub(crate) fn decode_more(&mut self) -> io::Result<()> {
        let bytes = self.source.fill_buf()?;
        self.ended = bytes.is_empty();
        self.consumed = 0;
        self.decoded.clear();
        self.decoded.reserve(bytes.len() * 3 + 16);
        let (_, used, _) = self.decoder.decode_to_string(bytes, &mut self.decoded, self.ended);
        self.source.consume(used);
        Ok(())
    }
}
