//! How much memory a count may take, so that odds and a best move stay under 500 MB together.

use alloc::vec::Vec;

use super::frontier::Frontier;
use crate::position::Position;

/// The rest is for the program, its input, the end game's search and what the allocator holds back.
const MOST_BYTES: usize = 430_000_000;

/// What is kept beside the graph and its sums, rounded up: by the position, the odds and the
/// guesser for each place, and by the frontier and its order for each of their items.
const BYTES_PER_PLACE: usize = 64;
const BYTES_PER_FRONTIER_CELL: usize = 56;
const BYTES_PER_GROUP: usize = 128;
const BYTES_PER_CLUE: usize = 128;

/// Buffers are used again, but one with more than this to spare gives it back. Otherwise each could
/// stay as large as it ever was, and together they would pass the limit.
const SPARE_BYTES: usize = 2_000_000;

/// The bytes that are left for the graph and its sums.
pub(super) fn room(position: &Position, frontier: &Frontier) -> usize {
    MOST_BYTES.saturating_sub(
        position.span() * BYTES_PER_PLACE
            + frontier.cell_count() * BYTES_PER_FRONTIER_CELL
            + frontier.groups.len() * BYTES_PER_GROUP
            + frontier.clues.len() * BYTES_PER_CLUE,
    )
}

/// Keeps a buffer's first `length` items, and gives back the rest if it is large.
#[inline]
pub(super) fn cut_back<T>(buffer: &mut Vec<T>, length: usize) {
    buffer.truncate(length);
    if (buffer.capacity() - buffer.len()) * size_of::<T>() > SPARE_BYTES {
        buffer.shrink_to_fit();
    }
}
