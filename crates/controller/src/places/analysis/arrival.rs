//! Positions on their way in and out: links, pasted text, and a picture's path.

use binkan_slide::Arrangement;

use super::{AnalysisCommand, Draft};
use crate::{
    Command, Field, Form, Picture, PuzzleCommand, Screen,
    places::{Dialog, Places},
    prelude::*,
};

/// A position's address goes on with its game, its number of mines or its goal, and its rows, with slashes between.
pub(crate) const ADDRESS: &str = "analysis=";
pub(crate) const BLANK_FIRST: &str = "first";

/// A covered cell is a `C`, since a dot at the end of a link is often dropped.
pub(crate) fn address(picture: &Picture, detail: &str) -> String {
    let game =
        if matches!(picture, Picture::Mines { .. }) { GameName::Mines } else { GameName::Slide };
    format!(
        "{ADDRESS}{game}/{detail}/{}",
        picture.rows().replace('\n', "/").replace('.', "C").replace(' ', ",")
    )
}

/// From any text that holds a position's address.
pub(crate) fn of_link(link: &str) -> Option<Command> {
    let address =
        percent_encoding::percent_decode_str(link.split_once(ADDRESS)?.1).decode_utf8_lossy();
    let (game, rest) = address.trim().split_once('/')?;
    let (detail, rows) = rest.split_once('/')?;
    let text = rows.replace('/', "\n").replace('C', ".").replace(',', " ");
    Some(match game.parse().ok()? {
        GameName::Mines => AnalysisCommand::Show(Draft::new(text, detail).into()).into(),
        GameName::Slide => {
            PuzzleCommand::Show { text, is_blank_first: Some(detail == BLANK_FIRST) }.into()
        }
    })
}

/// A pasted board, of whichever game it reads as. Tiles are all different, which the numbers and
/// covered cells of a position hardly can be.
pub(crate) fn recognised(text: &str) -> Option<Command> {
    match Arrangement::read(text, None) {
        Ok(_) => Some(PuzzleCommand::Show { text: text.into(), is_blank_first: None }.into()),
        Err(_) => Draft::of_position(text).map(|draft| AnalysisCommand::Show(draft.into()).into()),
    }
}

/// A terminal pastes the path of a file that is dropped on it.
pub(crate) fn is_picture_path(text: &str) -> bool {
    let extension = text
        .trim()
        .trim_matches(['\'', '"'])
        .rsplit_once('.')
        .map(|(_, it)| it.to_ascii_lowercase());
    !text.trim().contains('\n')
        && extension.is_some_and(|it| ["png", "jpg", "jpeg", "webp"].contains(&&it[..]))
}

/// For a face that has no way of its own to choose a picture.
pub(super) struct PathForm;

impl Dialog for PathForm {
    fn draw(&self, screen: &mut Screen, _: &Places, _: &Context) {
        let field = Field {
            label: message!("picture-path"),
            value: String::new(),
            problem: None,
            is_number: false,
        };
        screen.form = Some(Form {
            title: message!("screenshot"),
            notes: vec![message!("type-paste-path")],
            fields: vec![field],
            button: message!("action-open").capitalised(),
        });
    }

    fn submit(&mut self, values: Vec<String>, context: &mut Context) {
        context.send(AnalysisCommand::Screenshot(values.concat()));
    }
}
