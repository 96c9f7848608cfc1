use std::io;

use binkan_controller::Action;
use binkan_grid::text;
use binkan_play::{
    AnyGame, SlideGame, Style, say,
    words::{
        counted,
        modes::{Explained, board_count, splits},
    },
};
use binkan_slide::{Board, Tile};

use super::{Command, Console, Reply, session::Session, shared_help};
use crate::language::{lang, tr};

fn game(session: &Session) -> &SlideGame {
    let AnyGame::Slide(game) = session.game() else {
        unreachable!("the session has a sliding board")
    };
    game
}

pub(crate) fn play(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let what_to_type = tr(
        "빈칸으로 밀 타일의 숫자를 입력하세요.",
        "Type the number of a tile to slide into the blank.",
    );
    console.welcome(what_to_type);
    // A blindfold game waits to be looked at.
    session.send(binkan_controller::Command::Act(Action::Open));
    console.print(tr("간단한 숫자퍼즐\n", "A simple number puzzle\n"))?;
    let style = game(session).style();
    if style != Style::Single {
        console.print(&format!("{}\n", style.explanation(lang())))?;
    }
    console.print(&format!("\n{}", turn(game(session))))?;
    while game(session).outcome().is_none() {
        let Some(reply) = console.ask(tr("숫자 입력> ", "Enter a number> "))? else {
            return Ok(());
        };
        let message = match reply {
            Reply::Command(Command::Help) => Some(format!("{what_to_type}\n{}", shared_help())),
            Reply::Command(Command::Hint) => Some(session.hint()),
            Reply::Command(Command::Undo) => session.undo(),
            Reply::Text(typed) => match arrow_of(game(session).position(), &typed) {
                Some(way) => {
                    session.send(binkan_controller::Command::Act(way));
                    None
                }
                None => Some(say!(
                    lang(),
                    "잘못 입력하셨습니다. 다시 입력해 주세요.",
                    "That is not a valid move. Please try again."
                )),
            },
        };
        console.print(&match message {
            Some(message) => format!("\n{message}\n\n"),
            None => format!("\n{}", turn(game(session))),
        })?;
    }
    let turns = counted(lang(), turn_number(game(session)), "턴", "turn");
    console.print(&say!(
        lang(),
        "\n축하합니다! {turns}만에 퍼즐을 완성했습니다!\n",
        "\nCongratulations! You solved the puzzle in {turns}!\n"
    ))?;
    splits(game(session), lang())
        .iter()
        .try_for_each(|(part, split)| console.print(&format!("{part}: {split}\n")))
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
    let count = board_count(game).map(|count| say!(lang(), " ({count}판)", " (board {count})"));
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
