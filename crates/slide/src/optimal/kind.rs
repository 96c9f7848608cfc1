//! Which tables there are, and how each shape's tiles are shared out among them.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::SMALL_CELLS;
use crate::{Metric, Shape};

/// Stronger tables take longer to build and more room, and make each search shorter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    /// Quick enough to build for a single board. At 4x4 they follow three groups of 5 tiles.
    Small,
    /// For a hard board or a short batch. At 4x4 the groups are 6, 6 and 3.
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
const FORMAT: u32 = 4;

/// The multi-tile metric has tables for every shape of up to so many cells, and for 4x4.
const MULTI_TILE_CELLS: usize = 12;

impl TableKind {
    /// The tables for 5x5, which take 490 MB. No solver builds them unasked: see [`Shelf::ready`].
    ///
    /// [`Shelf::ready`]: crate::Shelf::ready
    pub const FIVE_BY_FIVE: Self =
        Self { shape: Shape::TWENTY_FOUR, metric: Metric::SingleTile, strength: Strength::Large };

    /// The tables for a board of over 16 cells, if it is 6x3, 5x4 or 5x5, either way round. They
    /// count single-tile moves, and no solver builds them unasked.
    pub fn on_request(shape: Shape, metric: Metric) -> Option<Self> {
        let shape = upright(shape);
        let has_tables = matches!((shape.width(), shape.height()), (3, 6) | (4, 5) | (5, 5));
        let kind = Self { shape, metric, strength: Strength::Large };
        (has_tables && metric == Metric::SingleTile).then_some(kind)
    }

    /// Whether it is one of [`TableKind::on_request`].
    pub fn is_on_request(self) -> bool {
        self.shape.area() > SMALL_CELLS
    }

    /// `None` above 16 cells, and in the multi-tile metric above 12, except for 4x4.
    /// A shape that gains nothing from the strength asked for gets its strongest.
    pub fn new(shape: Shape, metric: Metric, strength: Strength) -> Option<Self> {
        let shape = upright(shape);
        let strengths = match metric {
            _ if shape.area() > SMALL_CELLS => 0,
            Metric::SingleTile => groupings(shape).len(),
            Metric::MultiTile => {
                usize::from(shape.area() <= MULTI_TILE_CELLS || shape == Shape::FIFTEEN)
            }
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

    /// For each grouping, the home cells of each table's tiles, a bit for each cell.
    pub(super) fn groups(self) -> Vec<Vec<u32>> {
        let groups = |grouping: &str| {
            let letters = || grouping.bytes().filter(|&letter| letter != b' ').enumerate();
            let group = |name: u8| {
                letters().filter(|&(_, letter)| letter == name).map(|(cell, _)| 1 << cell).sum()
            };
            (b'a'..=b'd').map(group).filter(|&cells| cells != 0).collect()
        };
        self.groupings().iter().copied().map(groups).collect()
    }

    fn groupings(self) -> &'static [&'static str] {
        match self {
            Self::FIVE_BY_FIVE => &GROUPINGS_OF_5X5,
            _ if self.is_on_request() => groupings(self.shape),
            Self { metric: Metric::MultiTile, .. } => &[],
            _ => core::slice::from_ref(&groupings(self.shape)[self.strength as usize]),
        }
    }

    /// What seeds the checksum, so that tables of another kind, grouping or format fail it.
    pub(super) fn fingerprint(self) -> String {
        format!("{FORMAT} {self} {}", self.groupings().concat())
    }
}

fn upright(shape: Shape) -> Shape {
    if shape.width() > shape.height() { shape.transposed() } else { shape }
}

/// Drawn as in [`groupings`]. The first is Korf and Felner's. They share tables where they can, and
/// a long search picks those that suit its board. Reading more at once costs as much as it saves.
const GROUPINGS_OF_5X5: [&str; 7] = [
    "aaabb aaabb ccdbb ccddd ccdd",
    "aaabb aabbb accbd cccdd cddd",
    "aaabb aaabb cccbb cccdd dddd",
    "aaabb aaabb ccddb ccddb ccdd",
    "aaabb aaabb cccbb ccddd cddd",
    "aaaaa abbbb ccbbd cccdd cddd",
    "aaaab aaccb dcccb ddcbb dddb",
];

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
        (3, 6) => &["aaa aaa bbb bbb ccc cc"],
        (4, 5) => &["aabb aabb aabb cccc ccc"],
        (3, _) => &["aaa aab cbb cbb cc", "aaa aaa abb bbb bb", "aaa aaa aab bbb bb"],
        _ => &["aaab aabb ccbb ccc", "accc aabb aabb abb", "aaaa aaaa bbbb bbb"],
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
