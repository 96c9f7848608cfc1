use std::io;

use binkan_grid::{Cell, Size};
use binkan_mines::{Layout, Move, Number};
use binkan_play::{AnyGame, MinesHint, Outcome, words::Wording};

use super::{
    Command, Console, Reply,
    printout::{PROMPT, draw, draw_board, start_line},
    row_and_column,
    session::Session,
    shared_help,
};
use crate::{
    args::mines::Show,
    language::{lang, tr},
    output,
};

pub(super) fn what_to_type() -> &'static str {
    tr(
        "열고 싶은 칸을 2, 3처럼 행과 열로 입력하세요.",
        "To open a cell, type its row and column, such as 2, 3.",
    )
}

pub(super) fn help() -> String {
    let commands = tr(
        "깃발 2, 3 (flag): 깃발을 꽂거나 뽑습니다.\n\
         주변 2, 3 (chord): 숫자만큼 깃발을 꽂았으면 나머지 이웃 칸을 엽니다.\n\
         눈금 (ruler): 행과 열 번호를 켜거나 끕니다.",
        "flag 2, 3: place a flag, or take it away.\n\
         chord 2, 3: open a number's other neighbours, once its flags match it.\n\
         ruler: show or hide the row and column numbers.",
    );
    [what_to_type(), commands, shared_help()].join("\n")
}

pub(crate) fn show(
    console: &mut Console,
    layout: &Layout,
    show: Show,
    ruler: bool,
) -> io::Result<()> {
    let symbol = |cell: Cell| match show {
        Show::Numbers => layout.number(cell).map_or('*', Number::digit),
        Show::Mines if layout.is_mine(cell) => '*',
        Show::Mines => 'C',
    };
    console.print(&format!("{}\n{}", start_line(lang()), draw(layout.size(), ruler, symbol)))
}

pub(crate) fn play(
    console: &mut Console,
    session: &mut Session,
    mut ruler: bool,
) -> io::Result<()> {
    let AnyGame::Mines(game) = session.game() else { return Ok(()) };
    let (marked, size) = (game.start().marked_start(), game.start().view().size());
    let start = marked.map(|cell| MinesHint::Start(cell).sentences(0, lang())).unwrap_or_default();
    console.welcome(&[&start[..], &[what_to_type().into()]].concat().join(" "));
    console.print(&format!("{}\n", start_line(lang())))?;
    while let Some(reply) = console.ask(PROMPT)? {
        let message = match reply {
            Reply::Command(Command::Help) => Some(help()),
            Reply::Command(Command::Hint) => Some(session.hint()),
            Reply::Command(Command::Undo) => session.undo(),
            Reply::Text(typed) if matches!(typed.as_str(), "ruler" | "눈금") => {
                ruler = !ruler;
                None
            }
            Reply::Text(typed) => read_move(&typed, size).map_or_else(Some, |step| {
                let plies = session.game().plies();
                session.send(binkan_controller::Command::Make(step));
                let notice = session.refusal();
                // A move that was made can have news too, which does not take the board's place.
                if session.game().plies() == plies {
                    return notice;
                }
                notice.inspect(|news| output::note(news));
                None
            }),
        };
        let AnyGame::Mines(game) = session.game() else { break };
        console.print(&message.map_or_else(
            || draw_board(game.position().board(), ruler),
            |message| message + "\n",
        ))?;
        match game.outcome() {
            Some(Outcome::Won) => return console.print("Win Game.\n"),
            Some(Outcome::Lost) => return console.print("Lose Game.\n"),
            None => console.print("\n")?,
        }
    }
    Ok(())
}

fn read_move(typed: &str, size: Size) -> Result<Move, String> {
    let (word, place) =
        typed.split_at(typed.find(|next: char| !next.is_alphabetic()).unwrap_or(typed.len()));
    let action: Option<fn(Cell) -> Move> = match word {
        "" | "open" | "열기" => Some(Move::Open),
        "flag" | "깃발" => Some(Move::Flag),
        "chord" | "주변" => Some(Move::Chord),
        _ => None,
    };
    let (action, (row, column)) = action.zip(row_and_column(place)).ok_or_else(|| {
        tr(
            "잘못 입력하셨습니다. 2, 3처럼 행과 열을 입력하거나 도움말을 입력하세요.",
            "That is not a cell or a command. Type a row and a column, such as 2, 3, or help.",
        )
    })?;
    size.cell_from_one(row, column).map(action).map_err(|error| error.wording(lang()))
}
