use std::io;

use binkan_grid::text;
use binkan_play::{
    AnyGame, SlideGame, SlideHint, TIME_LIMIT, say,
    words::{Wording, counted},
};
use binkan_slide::{Board, Tile};

use super::{Command, Console, Reply, Session, nothing_to_undo, shared_help};
use crate::{
    language::{lang, tr},
    progress,
};

pub(crate) fn play(console: &mut Console, session: &mut Session) -> io::Result<()> {
    let AnyGame::Slide(game) = &session.replay.game else { return Ok(()) };
    let what_to_type = tr(
        "빈칸으로 밀 타일의 숫자를 입력하세요.",
        "Type the number of a tile to slide into the blank.",
    );
    console.welcome(what_to_type);
    console.print(&format!(
        "{}\n\n{}",
        tr("간단한 숫자퍼즐", "A simple number puzzle"),
        turn(game)
    ))?;
    let cache = progress::table_cache();
    let mut last_hint = None;
    let mut turns = turn_number(game);
    while session.replay.game.outcome().is_none() {
        let (Some(reply), AnyGame::Slide(game)) = (
            console.ask_in(session, tr("숫자 입력> ", "Enter a number> "))?,
            &mut session.replay.game,
        ) else {
            return Ok(());
        };
        let message = match reply {
            Reply::Command(Command::Help) => Some(format!("{what_to_type}\n{}", shared_help())),
            Reply::Command(Command::Hint) => {
                let board = game.position();
                last_hint = match last_hint {
                    Some(SlideHint::Shortest { .. }) => SlideHint::method(board),
                    _ => cache.within(TIME_LIMIT, &|| true, |shelf, budget| {
                        SlideHint::shortest(board, shelf, budget)
                    }),
                };
                game.note_hint(console.now());
                last_hint.as_ref().map(|hint| hint.wording(lang()))
            }
            Reply::Command(Command::Undo) => {
                (!game.undo(console.now())).then(|| nothing_to_undo().into())
            }
            Reply::Text(typed) => {
                let step = text::natural(&typed)
                    .and_then(Tile::new)
                    .and_then(|tile| game.position().move_of(tile));
                let moved = step.is_some_and(|step| game.make(step, console.now()).is_ok());
                (!moved).then(|| {
                    say!(
                        lang(),
                        "잘못 입력하셨습니다. 다시 입력해 주세요.",
                        "That is not a valid move. Please try again."
                    )
                })
            }
        };
        turns = turn_number(game);
        last_hint = last_hint.filter(|_| message.is_some());
        console.print(&match message {
            Some(message) => format!("\n{message}\n\n"),
            None => format!("\n{}", turn(game)),
        })?;
    }
    let turns = counted(lang(), turns, "턴", "turn");
    console.print(&say!(
        lang(),
        "\n축하합니다! {turns}만에 퍼즐을 완성했습니다!\n",
        "\nCongratulations! You solved the puzzle in {turns}!\n"
    ))
}

fn turn_number(game: &SlideGame) -> usize {
    game.moves().len() + 1
}

fn turn(game: &SlideGame) -> String {
    format!("Turn {}\n{}", turn_number(game), draw(game.position()))
}

fn draw(board: &Board) -> String {
    let width = (board.shape().area() - 1).to_string().len().max(2);
    let cell = |&number: &u16| {
        if number == 0 { format!("[{:width$}]", "") } else { format!("[{number:width$}]") }
    };
    let rows = board.numbers().chunks(board.shape().width());
    rows.map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
}
