//! Binkan's own replay format. It is lines of text, so a game in progress is saved by appending.

use alloc::{
    boxed::Box,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Write;

use binkan_formats::{Contents, Fault, fifteen_id, mines_id, read_id};
use binkan_grid::{Cell, Seed, text};
use binkan_mines::{Click, Field, FirstClick, Move, Shift};

use crate::{
    Action, AnyGame, Deal, Entry, Game, Millis, MinesMove, Minesweeper, Mode, Origin, Replay,
    Rules, Stamp, log::game::Playback, replay::share::sliding_board, set_name,
};

pub(crate) const MAGIC: &str = "binkan-replay";
const VERSION: usize = 3;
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

    /// The oldest version that can hold the game, so that older releases read all that they can.
    pub(crate) fn version(&self) -> usize {
        let has_shifts = matches!(&self.game, AnyGame::Mines(game)
            if game.log().iter().any(|entry| matches!(entry.action, Action::Move(MinesMove::Shift(..)))));
        if has_shifts || self.helped || self.is_interrupted() {
            VERSION
        } else if self.day.is_some() || !self.game.mode().is_plain() || self.set.is_some() {
            2
        } else {
            1
        }
    }

    /// Everything before the log.
    fn header(&self) -> String {
        let (version, mode) = (self.version(), Some(self.game.mode()).filter(|it| !it.is_plain()));
        let mut header = format!(
            "{MAGIC} {version}\nid {:016x}\nstarted {}\norigin {}\n",
            self.stamp.id,
            self.stamp.started,
            self.origin.name()
        );
        header.extend(self.player.iter().map(|name| format!("player {}\n", text::printable(name))));
        header.extend(self.mines_may_have_moved.then_some("moved-mines\n"));
        header.extend(self.dealt_no_guess.then_some("no-guess\n"));
        header.extend(self.helped.then_some("helped\n"));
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

    /// Plays one more line of the log. After an error nothing has changed.
    pub fn append(&mut self, line: &str) -> Result<(), Fault> {
        play_lines(&mut self.game, [(1, line)].into_iter())
    }

    /// The log's lines, without its first entries.
    pub fn log_from(&self, skipped: usize) -> String {
        match &self.game {
            AnyGame::Slide(game) => lines(game, skipped, |step| step.letter().to_string()),
            AnyGame::Mines(game) => lines(game, skipped, |step| match step {
                MinesMove::Deal(start, layout) => {
                    format!("deal {}", mines_id(layout, Some(*start)))
                }
                MinesMove::Shift(cell, shift) => {
                    let [row, column] = cell.counted_from_one();
                    let gaps: String = shift.gaps().map(|gap| format!(" {gap}")).collect();
                    format!("shift {row} {column}{gaps}")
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
            Action::Interruption => writeln!(lines, "{} interrupted", at.0),
        };
        lines
    })
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim_matches(text::is_separator);
    line.split_once(text::is_separator)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start_matches(text::is_separator)))
}

/// As [`text::fold`], but a name is kept as it was given.
pub(crate) fn fold_all_but_names(written: &str) -> String {
    let fold = |line| if name_in_line(line).is_some() { line.into() } else { text::fold(line) };
    written.split_inclusive(['\n', '\r']).map(fold).collect()
}

/// The name on a line as Binkan writes it. It may end in a quote or a comma.
fn name_in_line(line: &str) -> Option<&str> {
    line.strip_prefix("player ").or(line.strip_prefix("set ")).map(str::trim)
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
    let written = fold_all_but_names(written).replace("\r\n", "\n").replace('\r', "\n");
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
    let (mut dealt_no_guess, mut day, mut helped) = (false, None, false);
    let (mut mode, mut later, mut set) = (Mode::default(), Vec::new(), None);
    let game: AnyGame = loop {
        let (number, line) = lines.next().ok_or(Fault::Missing("board"))?;
        let ((key, value), bad) = (first_word(line), Fault::Line(number));
        let value = name_in_line(line).unwrap_or(value);
        match key.to_ascii_lowercase().as_str() {
            "id" => id = Some(u64::from_str_radix(value, 16).map_err(|_| bad)?),
            "started" => started = value.parse().map_err(|_| bad)?,
            "origin" => origin = Origin::named(value).ok_or(bad)?,
            "player" => player = Some(text::printable(value)),
            "moved-mines" => mines_may_have_moved = true,
            "no-guess" => dealt_no_guess = true,
            "helped" => helped = true,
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
                Contents::Slide(solve) => break solve.start.into(),
            },
            _ => return Err(bad),
        }
    };
    let mut game = game.in_written_mode(mode, later).ok_or(Fault::UnknownMode)?;
    // A journal only grows, so a game that is found to be helped says so in the middle of its log.
    let lines = lines.filter(|(_, line)| {
        let is_mark = line.eq_ignore_ascii_case(Replay::HELPED_LINE.trim());
        helped |= is_mark;
        !is_mark
    });
    play_lines(&mut game, lines)?;
    let stamp = Stamp { id: id.ok_or(Fault::Missing("id"))?, started };
    Ok(Replay {
        player,
        set,
        mines_may_have_moved,
        dealt_no_guess,
        day,
        helped,
        ..Replay::new(game, origin, stamp)
    })
}

fn play_lines<'a>(
    game: &mut AnyGame,
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<(), Fault> {
    match game {
        AnyGame::Slide(game) => play_log(game, lines, |_, word, _| {
            let is_named =
                |step: &binkan_slide::Move| word.chars().eq([step.letter().to_ascii_lowercase()]);
            binkan_slide::Move::ALL.into_iter().find(is_named)
        }),
        AnyGame::Mines(game) => play_log(game, lines, mines_move),
    }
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

fn mines_move(position: &Minesweeper, word: &str, rest: &str) -> Option<MinesMove> {
    let mut fields = text::fields(rest);
    let mut cell = || -> Option<Cell> {
        let (row, column) = (text::integer(fields.next()?)?, text::integer(fields.next()?)?);
        position.view().size().cell_from_one(row, column).ok()
    };
    let step = match word {
        "open" => Move::Open(cell()?),
        "flag" => Move::Flag(cell()?),
        "chord" => Move::Chord(cell()?),
        "wasted" => return value_in(&CLICKS, rest).map(MinesMove::Wasted),
        "deal" => return dealt(position, rest),
        "shift" => {
            let cell = cell()?;
            let gaps: Vec<u32> = fields.map(|gap| gap.parse().ok()).collect::<Option<_>>()?;
            return Some(MinesMove::Shift(cell, Shift::from_gaps(gaps)));
        }
        _ => return None,
    };
    fields.next().is_none().then_some(MinesMove::Play(step))
}

/// A later layout of a large board is kept as a shift, which takes far less memory.
fn dealt(position: &Minesweeper, code: &str) -> Option<MinesMove> {
    let Contents::Mines(board) = read_id(code).ok()? else { return None };
    Some(match position.layout_to_shift().filter(|old| old.size() == board.layout.size()) {
        Some(old) => MinesMove::Shift(board.start?, Shift::between(old, &board.layout)),
        None => MinesMove::Deal(board.start?, Box::new(board.layout)),
    })
}

fn play_log<'a, R: Rules>(
    game: &mut Game<R>,
    lines: impl Iterator<Item = (usize, &'a str)>,
    read_move: impl Fn(&R, &str, &str) -> Option<R::Move>,
) -> Result<(), Fault> {
    let (mut now, mut playback) = (game.logged_time(), Playback::new(game));
    for (number, line) in lines {
        let (line, bad) = (line.to_ascii_lowercase(), || Fault::Line(number));
        let (at, action) = first_word(&line);
        now = at.parse().ok().map(Millis).filter(|&at| at >= now).ok_or_else(bad)?;
        let action = match first_word(action) {
            ("undo", "") => Action::Undo,
            ("redo", "") => Action::Redo,
            ("hint", "") => Action::Hint,
            ("pause", "") => Action::Pause,
            ("interrupted", "") => Action::Interruption,
            (word, rest) => {
                Action::Move(read_move(playback.game().position(), word, rest).ok_or_else(bad)?)
            }
        };
        if !playback.follow(action, now) {
            return Err(bad());
        }
        if playback.is_too_long() {
            return Err(Fault::TooLong);
        }
    }
    playback.finish();
    Ok(())
}
