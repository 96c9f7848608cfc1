//! What has been entered on the analysis board. It lasts as long as the tab, and can be a link.

use binkan_grid::{Size, text};
use binkan_play::PerGame;
use binkan_slide::Arrangement;
use binkan_typed::Position;

use crate::{Picture, context::Context, prelude::*};

const EXAMPLES: PerGame<&str> = PerGame {
    mines: ".........\n.11223...\n.10001221\n110000000\n000000000\n000000111\n1100012..\n.21001...\n..1001...",
    slide: "13 0 4 11\n2 5 1 3\n6 15 8 14\n9 10 12 7",
};
const EXAMPLE_MINES: &str = "10";

/// What is remembered of a board that came from a screenshot.
#[derive(Clone, PartialEq)]
pub(crate) struct Scan {
    pub(crate) is_scanned: bool,
    pub(crate) unsure: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub(crate) game: GameName,
    pub(super) text: String,
    pub(super) mines: String,
    /// Cells that may have been misread from a screenshot, the one in hand first.
    pub(super) unsure: Vec<usize>,
    pub(super) is_scanned: bool,
    /// Of the last board that its text gave.
    pub(super) size: Option<Size>,
}

impl Draft {
    /// A position's address goes on with its game, its number of mines and its rows, with slashes between.
    pub(crate) const ADDRESS: &str = "analysis=";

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
    pub(super) fn recalled(game: Option<GameName>, context: &Context) -> Self {
        let preferences = &context.preferences;
        let game = game.unwrap_or(preferences.analysis_game.or(GameName::Mines));
        let text = preferences.analysis_text[game].or(EXAMPLES[game].into());
        let mut draft = Self::new(game, text, &preferences.analysis_count.or(EXAMPLE_MINES.into()));
        if let (GameName::Mines, Some(scan)) = (game, preferences.analysis_scan.get()) {
            (draft.is_scanned, draft.unsure) = (scan.is_scanned, scan.unsure.clone());
        }
        draft
    }

    pub(super) fn remember(&self, context: &mut Context) {
        let preferences = &mut context.preferences;
        preferences.analysis_game.set(self.game);
        preferences.analysis_text[self.game].set(self.text.clone());
        if self.game == GameName::Mines {
            preferences
                .analysis_scan
                .set(Scan { is_scanned: self.is_scanned, unsure: self.unsure.clone() });
            preferences.analysis_count.set(self.mines.clone());
        }
    }

    /// From any text that holds a position's address.
    pub(crate) fn of_link(link: &str) -> Option<Self> {
        let address = percent_encoding::percent_decode_str(link.split_once(Self::ADDRESS)?.1)
            .decode_utf8_lossy();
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
            "{}{}/{}/{rows}",
            Self::ADDRESS,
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

    pub(super) fn count_problem(&self) -> Option<Message> {
        (self.count().is_none() && !self.mines.trim().is_empty())
            .then(|| message!("number-mines-must-whole"))
    }

    pub(super) fn count(&self) -> Option<usize> {
        text::natural(text::fold(&self.mines).trim())
    }
}
