use std::io;

use binkan_controller::Action;
use binkan_grid::text;
use binkan_play::{
    AnyGame, SlideGame, Style,
    words::modes::{Explained, board_count, splits},
};
use binkan_slide::{Board, Tile};

use super::{Command, Console, Reply, session::Session, shared_help};
use crate::language::say;

fn game(session: &Session) -> &SlideGame {
    let AnyGame::Slide(game) = session.game() else {
        unreachable!("the session has a sliding board")
    };
    game
}

pub(crate) fn play(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let what_to_type = text!("type-number-tile-slide");
    console.welcome(&what_to_type);
    // A blindfold game waits to be looked at.
    session.send(Action::Open);
    console.print(&text!("simple-number-puzzle"))?;
    let style = game(session).style();
    if style != Style::Single {
        console.print(&format!("{}\n", say(&style.explanation())))?;
    }
    console.print(&format!("\n{}", turn(game(session))))?;
    while game(session).outcome().is_none() {
        let Some(reply) = console.ask(&text!("enter-a-number"))? else {
            return Ok(());
        };
        let message = match reply {
            Reply::Command(Command::Help) => Some(format!("{what_to_type}\n{}", shared_help())),
            Reply::Command(Command::Hint) => Some(session.hint()),
            Reply::Command(Command::Undo) => session.undo(),
            Reply::Text(typed) => match arrow_of(game(session).position(), &typed) {
                Some(way) => {
                    session.send(way);
                    None
                }
                None => Some(text!("not-valid-move-please")),
            },
        };
        console.print(&match message {
            Some(message) => format!("\n{message}\n\n"),
            None => format!("\n{}", turn(game(session))),
        })?;
    }
    let turns = text!("count-turns", count = turn_number(game(session)));
    console.print(&text!("congratulations-solved-puzzle", turns))?;
    splits(game(session)).iter().try_for_each(|split| {
        console.print(&format!("{}: {}\n", say(&split.label), say(&split.value)))
    })
}

/// The way that the typed tile slides, if it can.
fn arrow_of(board: &Board, typed: &str) -> Option<Action> {
    let step = board.move_of(Tile::new(text::natural(typed)?)?)?;
    Some([Action::Up, Action::Down, Action::Left, Action::Right][step as usize])
}

fn turn_number(game: &SlideGame) -> usize {
    game.moves_in_all() + 1
}

fn turn(game: &SlideGame) -> String {
    let board = draw(game.position(), game.is_blindfolded());
    let count = board_count(game).map(|count| text!("console-board-count", count));
    format!("Turn {}{}\n{board}", turn_number(game), count.unwrap_or_default())
}

fn draw(board: &Board, is_blind: bool) -> String {
    let width = (board.shape().area() - 1).to_string().len().max(2);
    let cell = |&number: &u16| match number {
        0 => format!("[{:width$}]", ""),
        _ if is_blind => format!("[{:>width$}]", "?"),
        _ => format!("[{number:width$}]"),
    };
    let rows = board.numbers().chunks(board.shape().width());
    rows.map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
}
