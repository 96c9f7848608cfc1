//! What has been entered on the analysis board. It lasts as long as the tab, and can be a link.

use binkan_grid::{Size, text};
use binkan_slide::Arrangement;
use binkan_typed::Position;

use crate::{GameName, Picture, desk::Desk, prelude::*};

const GAME: &str = "tab.analysis";
const MINES: &str = "tab.analysis.count";
const UNSURE: &str = "tab.analysis.unsure";
const EXAMPLES: [&str; 2] = [
    ".........\n.11223...\n.10001221\n110000000\n000000000\n000000111\n1100012..\n.21001...\n..1001...",
    "13 0 4 11\n2 5 1 3\n6 15 8 14\n9 10 12 7",
];
const EXAMPLE_MINES: &str = "10";

/// A position's address goes on with its game, its number of mines and its rows, with slashes between.
pub(crate) const ADDRESS: &str = "analysis=";

#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub(crate) game: GameName,
    pub(super) text: String,
    pub(super) mines: String,
    /// Cells that may have been misread from a screenshot, the one in hand first.
    pub(super) unsure: Vec<usize>,
    pub(super) is_scanned: bool,
    /// Of the last board that its text gave.
    pub(super) size: Option<Size>,
}

fn text_key(game: GameName) -> String {
    format!("{GAME}.{}", game.name())
}

impl Draft {
    pub(super) fn new(game: GameName, text: String, mines: &str) -> Self {
        Self { game, text, mines: mines.into(), unsure: Vec::new(), is_scanned: false, size: None }
    }

    pub(crate) fn scanned(rows: String, unsure: Vec<usize>) -> Self {
        Self { unsure, is_scanned: true, ..Self::new(GameName::Mines, rows, "") }
    }

    /// A pasted board, of whichever game it reads as. It has no count until the player gives one.
    pub(crate) fn recognised(text: &str) -> Option<Self> {
        // Tiles are all different, which the numbers and covered cells of a position hardly can be.
        if Arrangement::read(text, None).is_ok() {
            return Some(Self::new(GameName::Slide, text.into(), ""));
        }
        let Position { view, unsure, .. } = binkan_typed::position(text, None).ok()?;
        let unsure = unsure.into_iter().flat_map(|cell| view.size().index(cell)).collect();
        Some(Self { unsure, ..Self::new(GameName::Mines, text.into(), "") })
    }

    /// With no game, of the one that was there last.
    pub(super) fn recalled(game: Option<GameName>, desk: &Desk) -> Self {
        let game = game
            .or(desk.recall(GAME).and_then(|name| name.parse().ok()))
            .unwrap_or(GameName::Mines);
        let text = desk.recall(&text_key(game)).unwrap_or(EXAMPLES[game as usize]);
        let mut draft = Self::new(game, text.into(), desk.recall(MINES).unwrap_or(EXAMPLE_MINES));
        if let (GameName::Mines, Some(list)) = (game, desk.recall(UNSURE)) {
            draft.unsure = list.split(' ').filter_map(text::natural).collect();
            draft.is_scanned = list.starts_with('+');
        }
        draft
    }

    pub(super) fn remember(&self, desk: &mut Desk) {
        desk.remember(GAME, self.game.name());
        desk.remember(&text_key(self.game), &self.text);
        if self.game == GameName::Mines {
            // A plus says that it was scanned, even when no cell is unsure.
            let mut list = String::from(if self.is_scanned { "+" } else { "" });
            self.unsure.iter().for_each(|cell| list += &format!(" {cell}"));
            desk.remember(UNSURE, &list);
            desk.remember(MINES, &self.mines);
        }
    }

    /// From any text that holds a position's address.
    pub(crate) fn of_link(link: &str) -> Option<Self> {
        let address =
            percent_encoding::percent_decode_str(link.split_once(ADDRESS)?.1).decode_utf8_lossy();
        let (game, rest) = address.trim().split_once('/')?;
        let (mines, rows) = rest.split_once('/')?;
        let plain = |symbol| match symbol {
            '/' => '\n',
            'C' => '.',
            ',' => ' ',
            other => other,
        };
        Some(Self::new(game.parse::<GameName>().ok()?, rows.chars().map(plain).collect(), mines))
    }

    /// A covered cell is a `C`, since a dot at the end of a link is often dropped. An unsure cell
    /// goes as covered, so that nothing is proved from it.
    pub(super) fn address(&self, picture: &Picture) -> String {
        let mut picture = picture.clone();
        if let Picture::Mines { cells, .. } = &mut picture {
            self.unsure.iter().for_each(|&cell| cells.replace_range(cell..=cell, "."));
        }
        let safe = |symbol| match symbol {
            '\n' => '/',
            '.' => 'C',
            ' ' => ',',
            other => other,
        };
        let rows: String = picture.rows().chars().map(safe).collect();
        let mines = self.count().filter(|_| self.game == GameName::Mines);
        format!(
            "{ADDRESS}{}/{}/{rows}",
            self.game.name(),
            mines.map(|it| it.to_string()).unwrap_or_default()
        )
    }

    /// An edit that changes the size leaves the screenshot behind, and the count of the old board.
    pub(super) fn take_size(&mut self, size: Size) {
        let is_same = self.size.replace(size).is_none_or(|before| before == size);
        self.is_scanned &= is_same;
        if !is_same {
            self.mines.clear();
        }
        self.unsure.retain(|&cell| is_same && cell < size.area());
    }

    pub(super) fn count_problem(&self, lang: Lang) -> Option<String> {
        (self.count().is_none() && !self.mines.trim().is_empty()).then(|| {
            say!(
                lang,
                "지뢰 수는 0 이상의 정수로 적으세요.",
                "The number of mines must be a whole number, 0 or more."
            )
        })
    }

    pub(super) fn count(&self) -> Option<usize> {
        text::natural(text::fold(&self.mines).trim())
    }
}
