//! Setting up a game from the flags.

use std::path::Path;

use binkan_mines::Layout;
use binkan_play::{Deal, MinesGame, Minesweeper, SlideGame};
use binkan_slide::{Board, Notation};

use crate::{
    args,
    console::{self, Console},
    failure::{Failure, Refusal},
    input,
};

pub(super) fn slide(args: &args::slide::Slide) -> Result<(), Failure> {
    let board = match &args.board {
        Some(written) => read_board(written, args.reading.notation())?,
        None => Board::scrambled(args.reading.sizing.or_classic(), args.seeding.or_fresh()),
    };
    Ok(console::slide::play(&mut Console::new(), &mut SlideGame::new(board))?)
}

fn read_board(written: &str, notation: Notation) -> Result<Board, Refusal> {
    match notation.read(written) {
        Err(_) if Path::new(written).is_file() => {
            let text = input::read_text(Path::new(written))?;
            notation.read(&text).map_err(|error| Refusal::from(error).at(written))
        }
        read => Ok(read?),
    }
}

pub(super) fn mines(args: &args::mines::Mines) -> Result<(), Failure> {
    let mut console = Console::new();
    let start = if let Some(path) = &args.board {
        Minesweeper::fixed(read_layout(path)?)
    } else {
        let field = match args.dealing.field()? {
            Some(field) => Some(field),
            None => {
                console::questions::ask_field(&mut console, args.dealing.size, args.dealing.mines)?
            }
        };
        let Some(field) = field else { return Ok(()) };
        let (seed, first_click) =
            (args.dealing.seeding.or_fresh(), args.dealing.first_click.unwrap_or_default());
        match args.show {
            Some(_) => Minesweeper::fixed(field.deal_anywhere(seed)),
            None => Minesweeper::random(Deal { field, seed, first_click, no_guess: args.no_guess }),
        }
    };
    match args.show.zip(start.board().layout()) {
        Some((show, layout)) => console::mines::show(&mut console, layout, show, args.ruler)?,
        None => console::mines::play(&mut console, &mut MinesGame::new(start), args.ruler)?,
    }
    Ok(())
}

fn read_layout(path: &Path) -> Result<Layout, Refusal> {
    let text = console::mines::without_questions(&input::read_text(path)?);
    text.parse().map_err(|error| Refusal::from(error).at(path.display()))
}
