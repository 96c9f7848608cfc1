//! The screens that have a board: a game, a review, practice and the analysis board.

use binkan_controller::{Action, Command, Route, Screen, Words};
use binkan_store::Setting;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::page;
use crate::{
    context::Context,
    theme::FAINT,
    widgets::{
        panel::{Block, Panel, blocks},
        stage::Stage,
    },
};

pub(super) fn act(stage: &mut Stage, action: Action) -> Option<Command> {
    // A hint that has no more to give shows the next page of its words.
    if matches!(action, Action::More | Action::Hint) {
        stage.turn_page();
    }
    (action != Action::More).then_some(Command::Act(action))
}

pub(super) fn at_pointer(stage: &Stage, action: Action, screen: &Screen) -> Option<Command> {
    let cell = screen.stage.as_ref()?.picture.size().index(stage.pointed()?).ok()?;
    match action {
        _ if !screen.actions.contains(&Action::Flag) => None,
        Action::Open => Some(Command::Choose(cell)),
        Action::Flag => Some(Command::Mark(cell)),
        _ => None,
    }
}

pub(super) fn point(
    stage: &mut Stage,
    mouse: MouseEvent,
    screen: &Screen,
    context: &Context,
) -> Option<Command> {
    use MouseEventKind::{Down, Drag, Moved, Up};
    let shown = screen.stage.as_ref()?;
    let cell = stage.point(mouse).and_then(|cell| shown.picture.size().index(cell).ok());
    let is_held = matches!(mouse.kind, Down(MouseButton::Left) | Drag(MouseButton::Left));
    let numbered = |button| match button {
        MouseButton::Left => 0,
        MouseButton::Middle => 1,
        MouseButton::Right => 2,
    };
    match mouse.kind {
        Down(MouseButton::Left) if stage.is_on_face(mouse) => Some(Command::Act(Action::New)),
        Up(_) if shown.is_paused => cell.map(|_| Command::Act(Action::Pause)),
        _ if screen.route == Route::Review => {
            stage.ply_at(mouse, shown.graph.as_ref()?).filter(|_| is_held).map(Command::Seek)
        }
        Moved if screen.route == Route::Slide => {
            context.settings.is_on(Setting::HOVER).then_some(Command::Hover(cell))
        }
        _ if screen.route == Route::Slide => cell.filter(|_| is_held).map(Command::Choose),
        Down(button) if cell.is_some() => Some(Command::Press { button: numbered(button), cell }),
        Drag(_) => Some(Command::Drag(cell)),
        Up(button) => Some(Command::Release { button: numbered(button), cell }),
        _ => None,
    }
}

pub(super) fn draw(
    stage: &mut Stage,
    frame: &mut Buffer,
    area: Rect,
    screen: &Screen,

    context: &Context,
) {
    let mut words = blocks(&screen.words, context);
    let is_slide = screen.stage.as_ref().is_some_and(|stage| stage.picture.blank().is_some());
    if is_slide && screen.words.contains(&Words::Controls) {
        let how = context.tr(
            "타일은 화살표 방향으로 빈칸에 밀려 들어갑니다. 눌러서 밀 수도 있습니다.",
            "An arrow key slides a tile that way, into the blank. A click slides it too.",
        );
        words.push(Block::Words(how.into(), FAINT));
    }

    match &screen.stage {
        Some(shown) => stage.draw(frame, area, &screen.title, shown, &words, context),
        None => {
            let area = page(frame, area, &screen.title);
            Panel::default().draw(frame, area, area.y, &words, context);
        }
    }
}
