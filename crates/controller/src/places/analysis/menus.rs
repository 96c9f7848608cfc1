//! The choices round the analysis board.

use binkan_grid::Size;

use super::Analysis;
use crate::{Choice, Command, GameName, Kind, Menu, MenuKind, Picture, prelude::*};

pub(super) const SYMBOLS: &str = ".F012345678";

fn symbols(command: fn(char) -> Command, chosen: Option<char>, lang: Lang) -> Vec<Choice> {
    let choice = |symbol: char| {
        let (label, name) = match symbol {
            '.' => ('■', lang.pick("닫힌 칸", "Covered")),
            'F' => ('⚑', lang.pick("깃발", "Flag")),
            digit => (digit, ""),
        };
        Choice::new(label, command(symbol)).detailed(name).chosen(Some(symbol) == chosen)
    };
    SYMBOLS.chars().map(choice).collect()
}

impl Analysis {
    pub(super) fn menus(&self, lang: Lang) -> Vec<Menu> {
        let game = |game: GameName| {
            Choice::new(game.wording(lang), Command::Analyse(game)).chosen(game == self.draft.game)
        };
        let mut menus =
            vec![Menu::new(MenuKind::Picker, lang.pick("게임", "Game"), GameName::ALL.map(game))];
        if self.draft.game == GameName::Mines {
            let brushes = symbols(Command::Brush, self.brush, lang);
            let empty = Kind::presets(GameName::Mines, lang)
                .map(|(name, kind)| Choice::new(name, Command::Empty(kind)));
            menus.extend([
                Menu::new(MenuKind::Brushes, lang.pick("그릴 것", "Paint with"), brushes),
                Menu::new(
                    MenuKind::Links,
                    lang.pick("빈 판에서 시작", "Start from an empty board"),
                    empty,
                ),
            ]);
            menus.extend(self.corrections(lang).into_iter().chain(self.likely_count(lang)));
        }
        menus
    }

    fn corrections(&self, lang: Lang) -> Option<Menu> {
        let (picture, cell) =
            (self.picture.as_ref()?, self.asked.or(self.draft.unsure.first().copied())?);
        let (place, count) = (picture.size().cell_at(cell).wording(lang), self.draft.unsure.len());
        let question = say!(lang, "{place}은 무엇인가요?", "What does {place} show?");
        let size = picture.size();
        let unsure: Vec<_> = self.draft.unsure.iter().map(|&cell| size.cell_at(cell)).collect();
        let (heading, leave) = match self.asked {
            Some(_) => (question, lang.pick("그대로 두기", "Leave it")),
            None if size.has_whole_edge_in(&unsure) => (
                say!(
                    lang,
                    "판의 크기가 {size}인지 먼저 확인하세요. 다르면 더 선명한 그림이 필요합니다. {question}",
                    "First check that the board is really {size}. If it is not, use a sharper picture. {question}"
                ),
                lang.pick("크기와 칸이 모두 맞습니다", "The size and the cells are correct"),
            ),
            None => (
                say!(
                    lang,
                    "확실하지 않은 칸이 {count}개 있습니다. {question}",
                    "Unsure cells: {count}. {question}"
                ),
                lang.pick("모두 맞습니다", "All correct"),
            ),
        };
        let mut choices =
            symbols(|symbol| Command::Correct(Some(symbol)), picture.symbol(cell), lang);
        choices.push(Choice::new(leave, Command::Correct(None)));
        Some(Menu::new(MenuKind::Corrections, &heading, choices))
    }

    /// That of the level with this size, upright or on its side. It is offered and never assumed.
    fn likely_count(&self, lang: Lang) -> Option<Menu> {
        let size: Size =
            self.picture.as_ref().map(Picture::size).filter(|_| self.draft.count().is_none())?;
        let sides = [size.width(), size.height()];
        let fits =
            |kind: &Kind| [[kind.width, kind.height], [kind.height, kind.width]].contains(&sides);
        let (name, kind) =
            Kind::presets(GameName::Mines, lang).into_iter().find(|(_, kind)| fits(kind))?;
        let mines = kind.mines?.to_string();
        let label = format!("{mines} ({name})");
        let choice = Choice::new(label, Command::Edit { text: self.draft.text.clone(), mines });
        Some(Menu::new(MenuKind::Counts, "", [choice]))
    }
}
