//! The choices round the analysis board.

use binkan_grid::Size;

use super::Analysis;
use crate::{AnalysisCommand, Choice, Kind, Menu, MenuKind, Picture, prelude::*};

pub(super) const SYMBOLS: &str = ".F012345678";

fn symbols(command: fn(char) -> AnalysisCommand, chosen: Option<char>) -> Vec<Choice> {
    let choice = |symbol: char| {
        let (label, name) = match symbol {
            '.' => ('■', message!("covered")),
            'F' => ('⚑', message!("flag")),
            digit => (digit, Message::default()),
        };
        Choice::new(label.to_string(), command(symbol))
            .detailed(name)
            .chosen(Some(symbol) == chosen)
    };
    SYMBOLS.chars().map(choice).collect()
}

pub(crate) fn picker(shown: GameName) -> Menu {
    let game = |game: GameName| {
        Choice::new(game.wording(), AnalysisCommand::Analyse(game)).chosen(game == shown)
    };
    Menu::new(MenuKind::Picker, message!("game"), GameName::ALL.map(game))
}

impl Analysis {
    pub(super) fn menus(&self) -> Vec<Menu> {
        let empty = Kind::presets(GameName::Mines)
            .map(|(name, kind)| Choice::new(name, AnalysisCommand::Empty(kind)));
        let always = [
            picker(GameName::Mines),
            Menu::new(
                MenuKind::Brushes,
                message!("paint-with"),
                symbols(AnalysisCommand::Brush, self.brush),
            ),
            Menu::new(MenuKind::Links, message!("start-empty-board"), empty),
        ];
        always.into_iter().chain(self.corrections()).chain(self.likely_count()).collect()
    }

    /// The cell that the player is being asked about.
    pub(super) fn in_question(&self) -> Option<usize> {
        self.asked.or(self.questions().first().copied())
    }

    fn corrections(&self) -> Option<Menu> {
        let (picture, cell) = (self.picture.as_ref()?, self.in_question()?);
        let (place, count) = (picture.size().cell_at(cell).wording(), self.questions().len());
        let question = message!("what-does-place-show", place);
        let size = picture.size();
        let unsure: Vec<_> = self.draft.unsure.iter().map(|&cell| size.cell_at(cell)).collect();
        let (heading, leave) = match self.asked {
            Some(_) => (question, message!("leave-it")),
            None if size.has_whole_edge_in(&unsure) => (
                message!("first-check-board-really", size = size.to_string(), question),
                message!("size-cells-correct"),
            ),
            None => (message!("unsure-cells", count, question), message!("all-correct")),
        };
        let mut choices =
            symbols(|symbol| AnalysisCommand::Correct(Some(symbol)), picture.symbol(cell));
        choices.push(Choice::new(leave, AnalysisCommand::Correct(None)));
        Some(Menu::new(MenuKind::Corrections, heading, choices))
    }

    /// That of the level with this size, upright or on its side. It is offered and never assumed.
    fn likely_count(&self) -> Option<Menu> {
        let size: Size = self
            .picture
            .as_ref()
            .map(Picture::size)
            .filter(|_| self.draft.count().is_none() && self.to_confirm().is_none())?;
        let sides = [size.width(), size.height()];
        let fits =
            |kind: &Kind| [[kind.width, kind.height], [kind.height, kind.width]].contains(&sides);
        let (name, kind) =
            Kind::presets(GameName::Mines).into_iter().find(|(_, kind)| fits(kind))?;
        let mines = kind.mines?.to_string();
        let label = message!("with-count", name = mines, count = name);
        let choice =
            Choice::new(label, AnalysisCommand::Edit { text: self.draft.text.clone(), mines });
        Some(Menu::new(MenuKind::Counts, "", [choice]))
    }
}
