//! The ways to put some mines on some cells.

use binkan_grid::Size;

use super::weight::{BLOCK_BITS, MOST_PLAIN_CELLS, Weight, Wide};

/// So many factors are multiplied as plain floats. None is above the largest board's area, so
/// together they stay within a block.
const FACTORS_AT_ONCE: usize = 8;
const _: () = assert!(((Size::MAX_SIDE.pow(2).ilog2() + 1) * FACTORS_AT_ONCE as u32) < BLOCK_BITS);

/// It remembers its last answer. On a large board the next is a few factors away, and not thousands.
#[derive(Default)]
pub(super) struct Binomials(Option<(usize, usize, Wide)>);

/// The product of the whole numbers above `low`, up to `high`.
fn product(low: usize, high: usize) -> Wide {
    (low..high).step_by(FACTORS_AT_ONCE).fold(Wide::whole(1.0), |all, first| {
        all * Wide::whole(
            (first..high.min(first + FACTORS_AT_ONCE)).map(|below| (below + 1) as f64).product(),
        )
    })
}

/// `one! / other!`
fn factorial_ratio(one: usize, other: usize) -> Wide {
    product(other, one).over(product(one, other))
}

impl Binomials {
    /// `cells! / (mines! * (cells - mines)!)`. There must be no more mines than cells.
    pub(super) fn choose(&mut self, cells: usize, mines: usize) -> Wide {
        let fewer = mines.min(cells - mines);
        let is_near = |&(last_cells, last_mines, _): &(usize, usize, Wide)| {
            cells > MOST_PLAIN_CELLS
                && cells.abs_diff(last_cells) + mines.abs_diff(last_mines) < fewer
        };
        let ways = match self.0.filter(is_near) {
            Some((last_cells, last_mines, last)) => {
                last * factorial_ratio(cells, last_cells)
                    * factorial_ratio(last_mines, mines)
                    * factorial_ratio(last_cells - last_mines, cells - mines)
            }
            None => product(cells - fewer, cells).over(product(0, fewer)),
        };
        self.0 = Some((cells, mines, ways));
        ways
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_from_the_last_answer_agrees_with_a_fresh_one() {
        let mut running = Binomials::default();
        assert_eq!(running.choose(52, 5).to_f64(), 2_598_960.0);
        for step in 0..300 {
            let (cells, mines) =
                (900_000 - step * 2_900 + step % 7 * 5_000, 20_000 + step % 5 * 90);
            let ratio =
                running.choose(cells, mines).over(Binomials::default().choose(cells, mines));
            assert!((ratio.to_f64() - 1.0).abs() < 1e-10, "{cells} {mines}");
        }
    }
}
