//! The screens that have a board: a game, a review, practice and the analysis board.

use binkan_controller::{Action, Command, Input, Route, Screen, Words};
use binkan_locales::message;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::page;
use crate::{
    context::Context,
    theme::{FAINT, PLAIN},
    widgets::{
        panel::{Block, Panel, blocks},
        stage::Stage,
        text,
    },
};

pub(super) fn act(stage: &mut Stage, action: Action) -> Option<Command> {
    // A hint that has no more to give shows the next page of its words.
    if matches!(action, Action::More | Action::Hint) {
        stage.turn_page();
    }
    (action != Action::More).then_some(Command::from(action))
}

pub(super) fn point(stage: &mut Stage, mouse: MouseEvent, screen: &Screen) -> Option<Command> {
    use MouseEventKind::{Down, Drag, Moved, Up};
    let shown = screen.stage.as_ref()?;
    let cell = stage.point(mouse).and_then(|cell| shown.picture.size().index(cell).ok());
    let is_held = matches!(mouse.kind, Down(MouseButton::Left) | Drag(MouseButton::Left));
    let is_sliding_game =
        screen.route == Route::Slide || screen.route == Route::Room && screen.is_sliding;
    let numbered = |button| match button {
        MouseButton::Left => 0,
        MouseButton::Middle => 1,
        MouseButton::Right => 2,
    };
    let input = match mouse.kind {
        Down(MouseButton::Left) if stage.is_on_face(mouse) => Input::Act(Action::New),
        Up(_) if shown.is_paused => cell.map(|_| Input::Act(Action::Pause))?,
        _ if let Some(graph) = &shown.graph => {
            let ply = stage.ply_at(mouse, graph).filter(|_| is_held)?;
            return Some(Input::Seek(ply).into());
        }
        Moved if is_sliding_game => Input::Hover(cell),
        _ if is_sliding_game => Input::Choose(cell.filter(|_| is_held)?),
        Down(button) if cell.is_some() => Input::Press { button: numbered(button), cell },
        Drag(_) => Input::Drag(cell),
        Up(button) => Input::Release { button: numbered(button), cell },
        _ => return None,
    };
    Some(input.into())
}

pub(super) fn draw(
    stage: &mut Stage,
    frame: &mut Buffer,
    area: Rect,
    screen: &Screen,

    context: &Context,
) {
    let rivals =
        screen.stage.iter().filter(|_| screen.beside.is_none()).flat_map(|stage| &stage.rivals);
    let mut words: Vec<Block> =
        rivals.map(|bar| Block::Words(text::bar(bar, context), PLAIN)).collect();
    // At the end, the result matters more than the bars.
    words.retain(|_| screen.stage.as_ref().is_some_and(|stage| stage.finish.is_none()));
    words.extend(blocks(&screen.words, context));
    let is_slide = screen.stage.as_ref().is_some_and(|stage| stage.picture.blank().is_some());
    if is_slide && screen.words.contains(&Words::Controls) {
        let how = context.say(&message!("arrow-key-slides-tile"));
        words.push(Block::Words(how, FAINT));
    }

    match &screen.stage {
        Some(shown) if let Some(beside) = &screen.beside => {
            stage.draw_pair(frame, area, [shown, beside], &words, context)
        }
        Some(shown) => stage.draw(frame, area, &context.say(&screen.title), shown, &words, context),
        None => {
            let area = page(frame, area, &context.say(&screen.title));
            Panel::default().draw(frame, area, area.y, &words, context);
        }
    }
}
