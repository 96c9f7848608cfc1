//! The three questions before a game of Minesweeper.

use std::io;

use binkan_grid::{Size, text};
use binkan_mines::Field;

use super::{Command, Console, Reply, mines};
use crate::language::Said;

/// Asks what the flags left open. `None` when the player leaves.
pub(crate) fn ask_field(
    console: &mut Console,
    size: Option<Size>,
    mines: Option<usize>,
) -> io::Result<Option<Field>> {
    console.welcome(&mines::what_to_type());
    loop {
        let Some(size) = size.map_or_else(|| ask_size(console), |size| Ok(Some(size)))? else {
            return Ok(None);
        };
        let Some(mines) = mines else {
            let question = text!("how-many-mines");
            return ask(console, &question, size.area(), |mines| {
                Field::new(size, mines).map_err(|error| error.said())
            });
        };
        match Field::new(size, mines) {
            Ok(field) => return Ok(Some(field)),
            Err(_) => console.print(&text!("more-mines-cells-board-needs", mines))?,
        }
    }
}

fn ask_size(console: &mut Console) -> io::Result<Option<Size>> {
    let most = Size::MAX_SIDE;
    let size = |width: usize, height: usize| {
        Size::new(width, height).map_err(|_| match width.min(height) {
            0 => text!("too-small-enter-number", most),
            _ => text!("too-large-enter-number", most),
        })
    };
    let Some(column) = ask(console, &text!("enter-the-height"), most, |height| size(1, height))?
    else {
        return Ok(None);
    };
    ask(console, &text!("enter-the-width"), most, |width| size(width, column.height()))
}

fn ask<T>(
    console: &mut Console,
    question: &str,
    most: usize,
    accept: impl Fn(usize) -> Result<T, String>,
) -> io::Result<Option<T>> {
    loop {
        let Some(reply) = console.ask(&format!("{question}\n"))? else { return Ok(None) };
        console.print("\n")?;
        let number = match reply {
            Reply::Command(Command::Help) => {
                console.print(&format!("{}\n\n", mines::help()))?;
                continue;
            }
            Reply::Command(_) => None,
            Reply::Text(typed) => text::integer(&typed),
        };
        let complaint = match number
            .map(|number| accept(usize::try_from(number.max(0)).unwrap_or(usize::MAX)))
        {
            Some(Ok(answer)) => return Ok(Some(answer)),
            Some(Err(complaint)) => complaint,
            None => text!("not-whole-number-enter", most),
        };
        console.print(&format!("{complaint}\n"))?;
    }
}
