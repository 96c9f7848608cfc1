//! Pointing at cells in place of naming them. The page's board has no ruler, and may be turned.

use binkan_grid::Cell;
use binkan_play::words::proof::{LETTERS, badge, named_cell};

use crate::{Picture, Screen, Stage, Words, prelude::*};

/// Each cell that a sentence names gets a letter, on the board and in the sentence. A screen reader
/// is told where the letters are.
pub(crate) fn point_at_cells(screen: &mut Screen) {
    let Some(stage @ Stage { picture: Picture::Mines { .. }, .. }) = &mut screen.stage else {
        return;
    };
    let lettered = stage.letters.len();
    for sentence in screen.words.iter_mut().filter_map(Words::shown_mut) {
        letter_cells(sentence, stage);
    }
    screen.words.extend(legend(stage, lettered));
}

fn letter_cells(message: &mut Message, stage: &mut Stage) {
    if let Some(letter) = named_cell(message).and_then(|cell| letter_of(cell, stage)) {
        *message = badge(letter);
    } else if let Message::Named { arguments, .. } = message {
        arguments.iter_mut().for_each(|(_, argument)| letter_cells(argument, stage));
    }
}

/// `None` once the letters have run out.
fn letter_of(cell: Cell, stage: &mut Stage) -> Option<char> {
    let cell = stage.picture.size().index(cell).ok()?;
    if let Some(&(_, letter)) = stage.letters.iter().find(|(own, _)| *own == cell) {
        return Some(letter);
    }
    let letter =
        LETTERS.chars().find(|&letter| stage.letters.iter().all(|(_, own)| *own != letter))?;
    stage.letters.push((cell, letter));
    Some(letter)
}

/// Where the board's letters are, from the one at `first` on.
pub(crate) fn legend(stage: &Stage, first: usize) -> Option<Words> {
    let place = |&(cell, letter): &(usize, char)| {
        message!("letter-at", letter, cell = stage.picture.size().cell_at(cell).wording())
    };
    let legend = Message::sentences(stage.letters[first..].iter().map(place));
    (!legend.is_empty()).then_some(Words::Spoken(legend))
}
