//! A game on the page.

use binkan_grid::{Seed, Size, text};
use binkan_mines::{Button, Field, FirstClick, Input, Level, Mouse, Move, Square, Technique};
use binkan_play::{
    AnyGame, Deal, Millis, MinesError, MinesGame, MinesMove, Minesweeper, Origin, Outcome, Replay,
    Stamp, either, technique_key,
    words::{Lang, Wording, capitalised, read_seed},
};
use binkan_slide::{Board, Moves, Shape};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    from_json, lang_of,
    messages::{Catalogue, Command, Ending, Filed, Frame, GameName, Picture, Setup},
    to_json,
};

#[wasm_bindgen]
pub struct Table {
    replay: Replay,
    mouse: Mouse,
}

pub(crate) fn read_replay(written: &str, lang: Lang) -> Result<Replay, String> {
    Replay::read(written.as_bytes(), None).map_err(|error| error.wording(lang))
}

fn new_game(
    setup: Setup,
    fresh: Seed,
    today: u64,
    lang: Lang,
) -> Result<(AnyGame, Origin), String> {
    let seeded = |typed: &str| {
        if typed.trim().is_empty() {
            Ok((fresh, Origin::Random))
        } else {
            read_seed(typed, lang).map(|seed| (seed, Origin::Chosen))
        }
    };
    Ok(match setup {
        Setup::Mines { size, mines, no_guess, seed } => {
            let (size, (seed, origin)) =
                (size.parse::<Size>().map_err(|error| error.wording(lang))?, seeded(&seed)?);
            let field = Field::new(size, text::natural(text::fold(&mines).trim()).unwrap_or(0))
                .map_err(|error| error.wording(lang))?;
            (
                Minesweeper::random(Deal { field, seed, first_click: FirstClick::Safe, no_guess })
                    .into(),
                origin,
            )
        }
        Setup::Slide { size, seed } => {
            let (shape, (seed, origin)) =
                (size.parse::<Shape>().map_err(|error| error.wording(lang))?, seeded(&seed)?);
            (Board::scrambled(shape, seed).into(), origin)
        }
        Setup::Daily { game: GameName::Mines } => (AnyGame::daily_mines(today), Origin::Daily),
        Setup::Daily { game: GameName::Slide } => (AnyGame::daily_slide(today), Origin::Daily),
        Setup::Code { code } => (read_replay(&code, lang)?.game.retried(), Origin::Chosen),
        Setup::Retry { replay } => read_replay(&replay, lang)?.retried(),
        Setup::Reopen { replay } => (read_replay(&replay, lang)?.game.reopened(), Origin::Retried),
        Setup::PlayOn { replay, ply } => {
            (read_replay(&replay, lang)?.game.cut_to(ply), Origin::Retried)
        }
    })
}

#[wasm_bindgen]
impl Table {
    /// `random` is a random 64-bit number in decimal, and `today` the milliseconds since 1970.
    pub fn start(setup: &str, random: &str, today: f64, lang: &str) -> Result<Table, String> {
        let (lang, started) = (lang_of(lang), today as u64);
        let seed = read_seed(random, lang)?;
        let (game, origin) = new_game(from_json(setup)?, seed, started, lang)?;
        Ok(Self {
            replay: Replay::new(game, origin, Stamp { id: seed.nth(1).0, started }),
            mouse: Mouse::default(),
        })
    }

    pub fn read(replay: &str, lang: &str) -> Result<Table, String> {
        Ok(Self { replay: read_replay(replay, lang_of(lang))?, mouse: Mouse::default() })
    }

    pub fn catalogue(lang: &str) -> String {
        let lang = lang_of(lang);
        to_json(&Catalogue {
            levels: Level::ALL
                .map(|level| {
                    (level.wording(lang), level.field().size().to_string(), level.field().mines())
                })
                .into(),
            techniques: Technique::ALL
                .iter()
                .map(|&technique| {
                    (technique_key(technique).into(), capitalised(technique.wording(lang)))
                })
                .collect(),
        })
    }

    /// Gives a cell if the command opens it and must wait for the worker to deal.
    pub fn command(
        &mut self,
        command: &str,
        now: f64,
        lang: &str,
    ) -> Result<Option<usize>, String> {
        let (now, lang) = (Millis(now as u64), lang_of(lang));
        match (from_json(command)?, &mut self.replay.game) {
            (Command::Undo, game) => drop(either!(game, game => game.undo(now))),
            (Command::Redo, game) => drop(either!(game, game => game.redo(now))),
            (Command::Hinted, game) => either!(game, game => game.note_hint(now)),
            (Command::Pause, game) => either!(game, game => game.pause(now)),
            (Command::Resume, game) => either!(game, game => game.resume(now)),
            (Command::Seek { ply }, game) => game.seek(ply),
            (command, AnyGame::Mines(game)) => {
                return on_mines(command, game, &mut self.mouse, now)
                    .map_err(|error| error.wording(lang));
            }
            // A move that cannot be made is simply not made.
            (command, AnyGame::Slide(game)) => slides_of(&command, game.position())
                .iter()
                .try_for_each(|&step| game.make(step, now))
                .unwrap_or(()),
        }
        Ok(None)
    }

    pub fn frame(&self, now: f64, lang: &str) -> String {
        let game = &self.replay.game;
        to_json(&Frame {
            id: format!("{:016x}", self.replay.stamp.id),
            picture: Picture::of(game),
            title: self.replay.title(lang_of(lang)),
            is_daily: self.replay.origin == Origin::Daily,
            mines: self.replay.kind().mines().unwrap_or(0),
            counter: if let AnyGame::Mines(game) = game {
                game.position().mines_left() as f64
            } else {
                game.plies() as f64
            },
            millis: game.elapsed(Millis(now as u64)).0 as f64,
            has_begun: game.has_begun(),
            outcome: game
                .outcome()
                .map(|outcome| if outcome == Outcome::Won { Ending::Won } else { Ending::Lost }),
            plies: game.plies(),
            log_length: game.log_length(),
        })
    }

    pub fn text(&self) -> String {
        self.replay.to_text()
    }

    pub fn log_from(&self, skipped: usize) -> String {
        self.replay.log_from(skipped)
    }

    pub fn filed(&self) -> String {
        to_json(&Filed::of(&self.replay))
    }

    pub fn code(&self) -> Option<String> {
        self.replay.game.code()
    }
}

pub(crate) fn slides_of(command: &Command, board: &Board) -> Moves {
    match *command {
        Command::Push { cell } => board.moves_to(board.shape().cell_at(cell)),
        Command::Slide { letter } => letter.to_string().parse().unwrap_or_default(),
        _ => Moves::default(),
    }
}

fn on_mines(
    command: Command,
    game: &mut MinesGame,
    mouse: &mut Mouse,
    now: Millis,
) -> Result<Option<usize>, MinesError> {
    let view = game.position().view();
    let (size, ours) = (view.size(), |button: u8| {
        [Button::Left, Button::Middle, Button::Right][usize::from(button.min(2))]
    });
    let input = match command {
        Command::Press { button, cell } => {
            mouse.press(ours(button), cell.map(|cell| size.cell_at(cell)), view)
        }
        Command::Release { button, cell } => {
            mouse.release(ours(button), cell.map(|cell| size.cell_at(cell)))
        }
        Command::Mark { cell } if !view.square(size.cell_at(cell)).is_some_and(Square::is_open) => {
            Some(Input::Try(Move::Flag(size.cell_at(cell))))
        }
        Command::Open { cell } | Command::Mark { cell } => {
            Some(Input::Try(Move::Open(size.cell_at(cell))))
        }
        Command::Flag { cell } => Some(Input::Try(Move::Flag(size.cell_at(cell)))),
        Command::Deal { code } => {
            if let Ok(AnyGame::Mines(dealt)) =
                Replay::read(code.as_bytes(), None).map(|replay| replay.game)
                && let Some((start, layout)) =
                    dealt.start().marked_start().zip(dealt.start().board().layout())
            {
                game.play(MinesMove::Deal(start, layout.clone().into()), now)?;
            }
            None
        }
        _ => None,
    };
    match input {
        Some(Input::Try(step))
            if game.position().deal_needed_by(step).is_some_and(|deal| deal.no_guess) =>
        {
            Ok(size.index(step.cell()).ok())
        }
        Some(input) => game.click(input, now).map(|()| None),
        None => Ok(None),
    }
}
