//! The three questions before a game of Minesweeper.

use std::io;

use binkan_grid::{Size, text};
use binkan_mines::Field;
use binkan_play::{say, words::Wording};

use super::{Command, Console, Reply, mines};
use crate::language::{lang, tr};

/// Asks what the flags left open. `None` when the player leaves.
pub(crate) fn ask_field(
    console: &mut Console,
    size: Option<Size>,
    mines: Option<usize>,
) -> io::Result<Option<Field>> {
    console.welcome(mines::what_to_type());
    loop {
        let Some(size) = size.map_or_else(|| ask_size(console), |size| Ok(Some(size)))? else {
            return Ok(None);
        };
        let Some(mines) = mines else {
            let question = tr("지뢰는 몇 개인가요?", "How many mines?");
            return ask(console, question, size.area(), |mines| {
                Field::new(size, mines).map_err(|error| error.wording(lang()))
            });
        };
        match Field::new(size, mines) {
            Ok(field) => return Ok(Some(field)),
            Err(_) => console.print(&say!(
                lang(),
                "지뢰가 칸보다 많습니다. 판이 {mines}칸 이상이어야 합니다.\n",
                "That is more mines than cells. The board needs at least {mines} cells.\n"
            ))?,
        }
    }
}

fn ask_size(console: &mut Console) -> io::Result<Option<Size>> {
    let most = Size::MAX_SIDE;
    let size = |width: usize, height: usize| {
        Size::new(width, height).map_err(|_| match width.min(height) {
            0 => say!(
                lang(),
                "너무 작습니다. 1부터 {most}까지의 수를 입력하세요.",
                "That is too small. Enter a number from 1 to {most}."
            ),
            _ => say!(
                lang(),
                "너무 큽니다. 1부터 {most}까지의 수를 입력하세요.",
                "That is too large. Enter a number from 1 to {most}."
            ),
        })
    };
    let Some(column) =
        ask(console, tr("높이를 입력하세요.", "Enter the height."), most, |height| {
            size(1, height)
        })?
    else {
        return Ok(None);
    };
    ask(console, tr("너비를 입력하세요.", "Enter the width."), most, |width| {
        size(width, column.height())
    })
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
            None => say!(
                lang(),
                "숫자가 아닙니다. 1부터 {most}까지의 수를 입력하세요.",
                "That is not a whole number. Enter one from 1 to {most}."
            ),
        };
        console.print(&format!("{complaint}\n"))?;
    }
}
