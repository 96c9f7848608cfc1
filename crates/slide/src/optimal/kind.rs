//! Which tables there are, and how each shape's tiles are shared out among them.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::MOST_CELLS;
use crate::{Metric, Shape};

/// Stronger tables take longer to build and more room, and make each search shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Quick enough to build for a single board. At 4x4 they follow groups of 6, 6 and 3 tiles.
    Small,
    /// For a hard board or a short batch. At 4x4 the groups are 7, 7 and 1.
    Medium,
    /// Worth keeping on disk. At 4x4 the groups are 8 and 7, and take 196 MB.
    Large,
}

/// Which tables: for what shape and metric, and how strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableKind {
    shape: Shape,
    metric: Metric,
    strength: Strength,
}

/// Raise this when the stored form of any table changes, so that cached ones are rebuilt.
const FORMAT: u32 = 3;

impl TableKind {
    /// `None` above 16 cells, and in the multi-tile metric for a board that is not square.
    /// A shape that gains nothing from the strength asked for gets its strongest.
    pub fn new(shape: Shape, metric: Metric, strength: Strength) -> Option<Self> {
        let shape = if shape.width() > shape.height() { shape.transposed() } else { shape };
        let strengths = match metric {
            _ if shape.area() > MOST_CELLS => 0,
            Metric::SingleTile => groupings(shape).len(),
            Metric::MultiTile => usize::from(shape.width() == shape.height()),
        };
        let strongest =
            [Strength::Small, Strength::Medium, Strength::Large][strengths.checked_sub(1)?];
        Some(Self { shape, metric, strength: strength.min(strongest) })
    }

    /// The shape with its shorter side as the width. The tables serve it both ways round.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The metric in which the tables' solutions are shortest.
    pub fn metric(self) -> Metric {
        self.metric
    }

    /// It can be below the one that [`TableKind::new`] was asked for.
    pub fn strength(self) -> Strength {
        self.strength
    }

    /// The next strength up, or `None` if these are the strongest for their shape and metric.
    pub fn stronger(self) -> Option<Self> {
        let next =
            if self.strength == Strength::Small { Strength::Medium } else { Strength::Large };
        Self::new(self.shape, self.metric, next).filter(|&stronger| stronger != self)
    }

    /// The home cells of each table's tiles, a bit for each cell.
    pub(super) fn groups(self) -> Vec<u16> {
        let letters = || self.grouping().bytes().filter(|&letter| letter != b' ').enumerate();
        let group = |name: u8| {
            letters().filter(|&(_, letter)| letter == name).map(|(cell, _)| 1 << cell).sum()
        };
        (b'a'..=b'c').map(group).filter(|&cells| cells != 0).collect()
    }

    fn grouping(self) -> &'static str {
        groupings(self.shape)[self.strength as usize]
    }

    /// What seeds the checksum, so that tables of another kind, grouping or format fail it.
    pub(super) fn fingerprint(self) -> String {
        format!("{FORMAT} {self} {}", self.grouping())
    }
}

/// For each strength, the goal drawn row by row with the letter of each tile's table.
///
/// A table counts how its own tiles get in each other's way, so larger groups give higher bounds.
/// A change to a grouping shows in the nodes of the benchmark's `shortest` part.
fn groupings(shape: Shape) -> &'static [&'static str] {
    match (shape.width(), shape.height()) {
        (2, 2) => &["aa a"],
        (2, 3) => &["aa aa a"],
        (2, 4) => &["aa aa aa a"],
        (2, 5) => &["aa aa aa aa b"],
        (2, 6) => &["aa aa aa bb bb b", "aa aa aa aa bb b"],
        (2, 7) => &["aa aa aa bb bb bb c", "aa aa aa aa bb bb b"],
        (2, _) => &["aa aa aa bb bb bb cc c", "aa aa aa ab bb bb bb c", "aa aa aa aa bb bb bb b"],
        (3, 3) => &["aaa aaa aa"],
        (3, 4) => &["aaa aaa bbb bb", "aaa aaa abb ab"],
        (3, _) => &["aaa aaa bbb bbc bc", "aaa aaa abb bbb bb", "aaa aaa aab bbb bb"],
        _ => &["accc aabb aabb abb", "aaaa aaab cbbb bbb", "aaaa aaaa bbbb bbb"],
    }
}

/// A name fit for a file, such as `4x4-stm-large`.
impl fmt::Display for TableKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.metric {
            Metric::SingleTile => write!(
                f,
                "{}-stm-{}",
                self.shape,
                ["small", "medium", "large"][self.strength as usize]
            ),
            Metric::MultiTile => write!(f, "{}-mtm", self.shape),
        }
    }
}
