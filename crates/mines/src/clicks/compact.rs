//! Plain stand-ins for library code that would add kilobytes to the web page. The
//! `inline(never)` marks in this folder are there for the same reason.

use alloc::vec::Vec;

use binkan_grid::Size;

/// [`Size::neighbour_indices`], which the compiler would unroll at every use.
#[inline(never)]
pub(super) fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let (mut cells, mut count) = ([0; 8], 0);
    let round = |middle: usize, side: usize| middle.saturating_sub(1)..side.min(middle + 2);
    for row in round(cell / size.width(), size.height()) {
        for column in round(cell % size.width(), size.width()) {
            let other = row * size.width() + column;
            if other != cell {
                cells[count] = other;
                count += 1;
            }
        }
    }
    (0..count).map(move |place| cells[place])
}

/// A bottom-up merge sort.
#[inline(never)]
pub(super) fn sort(keys: &mut Vec<u128>) {
    let (mut merged, mut run) = (keys.clone(), 1);
    while run < keys.len() {
        for (pair, merged) in keys.chunks(2 * run).zip(merged.chunks_mut(2 * run)) {
            let (mut left, mut right) = (0, run);
            for key in merged {
                let is_left = right >= pair.len() || left < run && pair[left] < pair[right];
                *key = pair[if is_left { left } else { right }];
                (left, right) = (left + usize::from(is_left), right + usize::from(!is_left));
            }
        }
        core::mem::swap(keys, &mut merged);
        run *= 2;
    }
}
