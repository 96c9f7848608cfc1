use std::io;

use binkan_grid::{Cell, Size};
use binkan_mines::{Layout, Move, Number};
use binkan_play::{AnyGame, MinesHint, Outcome};

use super::{
    Command, Console, Reply,
    printout::{PROMPT, draw, draw_board, start_line},
    row_and_column,
    session::Session,
    shared_help,
};
use crate::{
    args::mines::Show,
    language::{Said, say_all},
    output,
};

pub(super) fn what_to_type() -> String {
    text!("open-cell-type-row")
}

pub(super) fn help() -> String {
    let commands = text!("flag-2-3-place");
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
    console.print(&format!("{}\n{}", start_line(), draw(layout.size(), ruler, symbol)))
}

pub(crate) fn play(
    console: &mut Console,
    session: &mut Session,
    mut ruler: bool,
) -> io::Result<()> {
    let AnyGame::Mines(game) = session.game() else { return Ok(()) };
    let (marked, size) = (game.start().marked_start(), game.start().view().size());
    let start =
        marked.map(|cell| say_all(MinesHint::Start(cell).sentences(0, &[]))).unwrap_or_default();
    console.welcome(&[&start[..], &[what_to_type()]].concat().join(" "));
    console.print(&format!("{}\n", start_line()))?;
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
                session.send(binkan_controller::Input::Make(step));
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
    let (action, (row, column)) =
        action.zip(row_and_column(place)).ok_or_else(|| text!("not-cell-command-type"))?;
    size.cell_from_one(row, column).map(action).map_err(|error| error.said())
}
