//! Binkan's own replay format. It is lines of text, so a game in progress is saved by appending.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Write;

use binkan_formats::{Contents, Fault, MOST_MOVES, fifteen_id, mines_id, read_id};
use binkan_grid::{Cell, Seed, Size, text};
use binkan_mines::{Click, Field, FirstClick, Move};

use crate::{
    Action, AnyGame, Deal, Entry, Game, Millis, MinesMove, Minesweeper, Mode, Origin, Replay,
    Rules, Stamp, set_name, share::sliding_board,
};

pub(crate) const MAGIC: &str = "binkan-replay";
const VERSION: usize = 2;
const FIRST_CLICKS: [(FirstClick, &str); 3] =
    [(FirstClick::Safe, "safe"), (FirstClick::Opening, "opening"), (FirstClick::Any, "any")];
const CLICKS: [(Click, &str); 3] =
    [(Click::Left, "left"), (Click::Right, "right"), (Click::Chord, "chord")];
const MOVES: [(Click, &str); 3] =
    [(Click::Left, "open"), (Click::Right, "flag"), (Click::Chord, "chord")];

fn name_in<T: PartialEq>(names: &[(T, &'static str)], value: T) -> &'static str {
    names.iter().find(|(known, _)| *known == value).map_or("", |(_, name)| name)
}

fn value_in<T: Copy>(names: &[(T, &str)], name: &str) -> Option<T> {
    names.iter().find(|(_, known)| *known == name).map(|(value, _)| *value)
}

impl Replay {
    /// The game in Binkan's own format, which [`Replay::read`] reads back: a header, and then the
    /// log.
    pub fn to_text(&self) -> String {
        self.header() + &self.log_from(0)
    }

    /// Everything before the log.
    fn header(&self) -> String {
        // A game that needs nothing of the newest version stays readable by older releases.
        let mode = Some(self.game.mode()).filter(|mode| !mode.is_plain());
        let version =
            if self.day.is_some() || mode.is_some() || self.set.is_some() { VERSION } else { 1 };
        let mut header = format!(
            "{MAGIC} {version}\nid {:016x}\nstarted {}\norigin {}\n",
            self.stamp.id,
            self.stamp.started,
            self.origin.name()
        );
        header.extend(self.player.iter().map(|name| format!("player {}\n", text::printable(name))));
        header.extend(self.mines_may_have_moved.then_some("moved-mines\n"));
        header.extend(self.dealt_no_guess.then_some("no-guess\n"));
        header.extend(self.day.map(|day| format!("day {day}\n")));
        header.extend(mode.map(|mode| format!("mode {mode}\n")));
        header.extend(self.set.as_deref().and_then(set_name).map(|name| format!("set {name}\n")));
        let board = match &self.game {
            AnyGame::Slide(game) => {
                let later = game.boards()[1..].iter();
                header.extend(later.map(|board| format!("then {}\n", fifteen_id(board))));
                format!("board {}", fifteen_id(&game.boards()[0]))
            }
            AnyGame::Mines(game) => match (game.start().deal(), game.start().board().layout()) {
                (Some(Deal { field, seed, first_click, no_guess }), _) => {
                    let rule =
                        if no_guess { "no-guess" } else { name_in(&FIRST_CLICKS, first_click) };
                    format!("field {} {} {rule} {}", field.size(), field.mines(), seed.0)
                }
                (_, layout) => format!(
                    "board {}",
                    layout.map_or(String::new(), |layout| mines_id(
                        layout,
                        game.start().marked_start()
                    ))
                ),
            },
        };
        header + &board + "\n"
    }

    /// The log's lines, without its first entries.
    pub fn log_from(&self, skipped: usize) -> String {
        match &self.game {
            AnyGame::Slide(game) => lines(game, skipped, |step| step.letter().to_string()),
            AnyGame::Mines(game) => lines(game, skipped, |step| match step {
                MinesMove::Deal(start, layout) => {
                    format!("deal {}", mines_id(layout, Some(*start)))
                }
                MinesMove::Wasted(click) => format!("wasted {}", name_in(&CLICKS, *click)),
                MinesMove::Play(step) => {
                    let [row, column] = step.cell().counted_from_one();
                    format!("{} {row} {column}", name_in(&MOVES, (*step).into()))
                }
            }),
        }
    }
}

fn lines<R: Rules>(game: &Game<R>, skipped: usize, spell: impl Fn(&R::Move) -> String) -> String {
    game.log().iter().skip(skipped).fold(String::new(), |mut lines, Entry { at, action }| {
        let _ = match action {
            Action::Move(step) => writeln!(lines, "{} {}", at.0, spell(step)),
            Action::Undo => writeln!(lines, "{} undo", at.0),
            Action::Redo => writeln!(lines, "{} redo", at.0),
            Action::Hint => writeln!(lines, "{} hint", at.0),
            Action::Pause => writeln!(lines, "{} pause", at.0),
        };
        lines
    })
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim_matches(text::is_separator);
    line.split_once(text::is_separator)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start_matches(text::is_separator)))
}

fn opens_a_replay(line: &str) -> bool {
    first_word(line).0.eq_ignore_ascii_case(MAGIC)
}

/// Whether a text begins as a replay does, below any title.
pub(crate) fn is_replay(start: &str) -> bool {
    text::content_lines(start).take(5).any(|(_, line)| opens_a_replay(&text::fold(line)))
}

/// Each game of a text, which may hold many, one after another. They are read as they are asked for.
pub(crate) fn read_all(written: &str) -> impl Iterator<Item = Result<Replay, Fault>> + use<> {
    let written = text::fold(written).replace("\r\n", "\n").replace('\r', "\n");
    let (mut read, mut lines_read) = (0, 0);
    core::iter::from_fn(move || {
        let mut has_begun = false;
        let own = written[read..]
            .split_inclusive('\n')
            .take_while(|line| !(opens_a_replay(line) && core::mem::replace(&mut has_begun, true)));
        let (length, count) =
            own.fold((0, 0), |(length, count), line| (length + line.len(), count + 1));
        let (game, before) = (&written[read..read + length], lines_read);
        (read, lines_read) = (read + length, before + count);
        let mut lines = text::content_lines(game).map(|(number, line)| (before + number, line));
        let (number, first) = lines.find(|(_, line)| opens_a_replay(line))?;
        Some(match text::natural(first_word(first).1) {
            Some(1..=VERSION) => read_one(lines),
            Some(other) => Err(Fault::Version(other.try_into().unwrap_or(u32::MAX))),
            None => Err(Fault::Line(number)),
        })
    })
}

fn read_one<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Replay, Fault> {
    let (mut id, mut started, mut origin, mut player, mut mines_may_have_moved) =
        (None, 0, Origin::Chosen, None, false);
    let (mut dealt_no_guess, mut day) = (false, None);
    let (mut mode, mut later, mut set) = (Mode::default(), Vec::new(), None);
    let game: AnyGame = loop {
        let (number, line) = lines.next().ok_or(Fault::Missing("board"))?;
        let ((key, value), bad) = (first_word(line), Fault::Line(number));
        match key.to_ascii_lowercase().as_str() {
            "id" => id = Some(u64::from_str_radix(value, 16).map_err(|_| bad)?),
            "started" => started = value.parse().map_err(|_| bad)?,
            "origin" => origin = Origin::named(value).ok_or(bad)?,
            "player" => player = Some(text::printable(value)),
            "moved-mines" => mines_may_have_moved = true,
            "no-guess" => dealt_no_guess = true,
            "day" => day = Some(value.parse().map_err(|()| bad)?),
            "mode" => mode = Mode::read(value).ok_or(Fault::UnknownMode)?,
            "set" => set = set_name(value),
            "then" => later.push(sliding_board(value).map_err(|_| bad)?),
            "field" => {
                break Minesweeper::random(deal(&value.to_ascii_lowercase()).ok_or(bad)?).into();
            }
            "board" => match read_id(value).map_err(|_| bad)? {
                Contents::Mines(board) => {
                    break Minesweeper::marked(board.layout, board.start).into();
                }
                Contents::Slide(board, _) => break board.into(),
            },
            _ => return Err(bad),
        }
    };
    let mut game = game.in_written_mode(mode, later).ok_or(Fault::UnknownMode)?;
    match &mut game {
        AnyGame::Slide(game) => play_log(
            game,
            lines,
            |_| 0,
            |word, _| {
                binkan_slide::Move::ALL
                    .into_iter()
                    .find(|step| word.chars().eq([step.letter().to_ascii_lowercase()]))
            },
        )?,
        AnyGame::Mines(game) => {
            let size = game.position().view().size();
            play_log(
                game,
                lines,
                |game| {
                    let has_layout = matches!(game.last_move(), Some(MinesMove::Deal(..)));
                    game.position().board().open_cells() + usize::from(has_layout) * size.area() / 8
                },
                |word, rest| mines_move(size, word, rest),
            )?;
        }
    }
    Ok(Replay {
        game,
        stamp: Stamp { id: id.ok_or(Fault::Missing("id"))?, started },
        origin,
        player,
        set,
        mines_may_have_moved,
        pointer: Vec::new(),
        dealt_no_guess,
        day,
        own: None,
    })
}

fn deal(written: &str) -> Option<Deal> {
    let [size, mines, rule, seed] =
        text::fields(written).take(5).collect::<Vec<_>>().try_into().ok()?;
    let no_guess = rule == "no-guess";
    let first_click = if no_guess { FirstClick::Opening } else { value_in(&FIRST_CLICKS, rule)? };
    Some(Deal {
        field: Field::new(size.parse().ok()?, text::natural(mines)?).ok()?,
        seed: Seed(seed.parse().ok()?),
        first_click,
        no_guess,
    })
}

fn mines_move(size: Size, word: &str, rest: &str) -> Option<MinesMove> {
    let kind: fn(Cell) -> Move = match word {
        "open" => Move::Open,
        "flag" => Move::Flag,
        "chord" => Move::Chord,
        "wasted" => return value_in(&CLICKS, rest).map(MinesMove::Wasted),
        "deal" => match read_id(rest).ok()? {
            Contents::Mines(board) => {
                return Some(MinesMove::Deal(board.start?, Box::new(board.layout)));
            }
            Contents::Slide(..) => return None,
        },
        _ => return None,
    };
    let (row, column) = first_word(rest);
    Some(MinesMove::Play(kind(
        size.cell_from_one(text::integer(row)?, text::integer(column)?).ok()?,
    )))
}

/// `weight` measures a position, so that a log which opens and closes a huge board, or moves its
/// mines, over and over is refused.
fn play_log<'a, R: Rules>(
    game: &mut Game<R>,
    lines: impl Iterator<Item = (usize, &'a str)>,
    weight: impl Fn(&Game<R>) -> usize,
    read_move: impl Fn(&str, &str) -> Option<R::Move>,
) -> Result<(), Fault> {
    const MOST_CHANGE: usize = 50_000_000;
    let (mut now, mut change) = (Millis(0), 0);
    for (number, line) in lines {
        let line = line.to_ascii_lowercase();
        let (at, action) = first_word(&line);
        now = at.parse().ok().map(Millis).filter(|&at| at >= now).ok_or(Fault::Line(number))?;
        let action = match first_word(action) {
            ("undo", "") => Action::Undo,
            ("redo", "") => Action::Redo,
            ("hint", "") => Action::Hint,
            ("pause", "") => Action::Pause,
            (word, rest) => Action::Move(read_move(word, rest).ok_or(Fault::Line(number))?),
        };
        let before = weight(game);
        if !game.replay(action, now) {
            return Err(Fault::Line(number));
        }
        change += before.abs_diff(weight(game));
        if change > MOST_CHANGE || game.log().len() > MOST_MOVES {
            return Err(Fault::TooLong);
        }
    }
    game.stop_clock(now);
    Ok(())
}
