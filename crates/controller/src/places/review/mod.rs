//! The review of a game, which a game's ending, the history or a file leads to.

mod drawing;
mod viewer;

use binkan_play::{Replay, history::Mark};
use binkan_saved::GameRow;

use self::viewer::Viewer;
use super::Place;
use crate::{
    Action, Course, Input, Layout, PlayCommand, PracticeCommand, Route, Screen,
    board::remark::Remark,
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

json_types! {
    #[serde(rename_all_fields = "camelCase")]
    pub enum ReviewCommand {
        /// A game of the history, by its key.
        Recall(String),
        /// A game that is being watched plays from its start.
        Open { replay: Box<Replay>, is_watched: bool },
    }
}

#[derive(Default)]
pub(crate) struct Review {
    viewer: Option<Viewer>,
    /// Where going back leads.
    from: Route,
    /// A game on its way from the history. It is wanted only while the player stays where they asked.
    recalling: Slot<Option<String>>,
    recalled_at: Route,
}

impl Review {
    pub(super) fn handle(&mut self, command: ReviewCommand, context: &mut Context) {
        match command {
            ReviewCommand::Recall(key) => {
                (self.recalling, self.recalled_at) = (storage::text(key), context.route)
            }
            ReviewCommand::Open { replay, is_watched } => {
                if replay.game.outcome().is_none() {
                    // The player can still go back to an abandoned game, so its review is help.
                    context.history.mark(vec![GameRow::text_of(replay.stamp.id)], Mark::Review);
                }
                if context.route != Route::Review {
                    self.from = context.route;
                }
                self.viewer = Some(Viewer::new(*replay, 0, context));
                context.show(Route::Review);
                if is_watched {
                    context.send(Action::Watch);
                }
            }
        }
    }

    fn open_recalled(&mut self, context: &mut Context) {
        if context.route != self.recalled_at {
            self.recalling.clear();
        }
        match self.recalling.take().flatten().map(|text| Replay::from_text(&text)) {
            Some(Ok(replay)) => {
                context.send(ReviewCommand::Open { replay: replay.into(), is_watched: false })
            }
            Some(Err(error)) => context.notice = Some(error.wording()),
            None => {}
        }
    }
}

impl Place for Review {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Review {
            (self.viewer, self.from) = (Viewer::restored(context), Route::History);
        }
        if self.viewer.is_none() {
            context.send(Route::History);
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        self.viewer.iter().flat_map(Viewer::actions).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if let (Input::Seek(ply), Some(viewer)) = (input, &mut self.viewer) {
            viewer.seek(ply);
        }
        let (Input::Act(action), Some(viewer)) = (input, &mut self.viewer) else { return };
        match action {
            Action::Practise => context.send(PracticeCommand::Begin(Course::Mistakes)),
            Action::PlayOn => {
                let replay = viewer.play_on(context);
                context.send(PlayCommand::Begin(replay.into()));
            }
            Action::Next => viewer.next_leg(context),
            _ => viewer.act(action, context.now.clock),
        }
    }

    fn back(&mut self, context: &mut Context) {
        if !self.viewer.as_mut().is_some_and(Viewer::show_own) {
            context.send(self.from);
        }
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        self.open_recalled(context);
        match &mut self.viewer {
            Some(viewer) if is_shown => viewer.settle(context),
            _ => self.viewer = None,
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<_> = self.viewer.iter_mut().flat_map(Viewer::slots).collect();
        slots.push(&mut self.recalling);
        slots
    }

    fn remark(&self, _: &Context) -> Option<&Remark> {
        self.viewer.as_ref()?.remark()
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        screen.layout = Layout::Board;
        screen.place = self.from.game().map_or(Route::Progress, Route::from);
        screen.labels = vec![
            (Action::Show, message!("short-way")),
            (Action::Next, message!("terminal-next-board")),
        ];
        screen.offer_tools(&[
            Action::Earlier,
            Action::Watch,
            Action::Later,
            Action::Odds,
            Action::Mistake,
        ]);
        screen.primary = Some(Action::Mistake);
        if let Some(viewer) = &self.viewer {
            viewer.draw(screen, context.now.clock);
        }
    }

    fn add_to(&self, screen: &mut Screen, _: &Context) {
        if self.recalling.has_failed() {
            screen.words = self.recalling.status().unwrap_or_default();
        }
    }
}
