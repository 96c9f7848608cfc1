//! A table is built by cohort and searched by order, so its bits are turned round in between.
//!
//! It is the transpose of a matrix of bits, done in squares of 64 cohorts by 64 orders.

use alloc::vec::Vec;

use binkan_grid::Workers;

use super::pattern::Pattern;

pub(super) fn into_rows(
    by_cohort: &[u64],
    table: &Pattern,
    rows: &mut [u8],
    workers: &impl Workers,
) {
    /// So many words of each cohort make a cache line.
    const WORDS_AT_ONCE: usize = 8;
    let row_bytes = table.row_bits as usize / 8;
    let words = (rows.len() / row_bytes).div_ceil(64);
    let mut bands: Vec<_> = rows.chunks_mut(WORDS_AT_ONCE * 64 * row_bytes).enumerate().collect();
    workers.each(&mut bands, |(band, rows)| {
        for (column, cohorts) in by_cohort.chunks(64 * words).enumerate() {
            for (word, rows) in (*band * WORDS_AT_ONCE..).zip(rows.chunks_mut(64 * row_bytes)) {
                let mut square = [0; 64];
                for (bits, cohort) in square.iter_mut().zip(cohorts.chunks(words)) {
                    *bits = cohort[word];
                }
                transpose(&mut square);
                for (row, bits) in rows.chunks_mut(row_bytes).zip(square) {
                    row[column * 8..][..8].copy_from_slice(&bits.to_le_bytes());
                }
            }
        }
    });
}

/// Swaps the two quarters off the diagonal, and then does the same in every quarter at once.
fn transpose(square: &mut [u64; 64]) {
    for side in [32, 16, 8, 4, 2, 1] {
        // `side` ones and `side` zeros in turn: 0x5555... for 1, 0x3333... for 2, and so on.
        let low_halves = u64::MAX / ((1 << side) + 1);
        for block in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = block.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                // A delta swap: XOR with their difference turns each of two fields into the other.
                let difference = (*upper >> side ^ *lower) & low_halves;
                *upper ^= difference << side;
                *lower ^= difference;
            }
        }
    }
}
