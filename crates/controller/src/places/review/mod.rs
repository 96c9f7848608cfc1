//! The review of a game, which a game's ending, the history or a file leads to.

mod drawing;
mod viewer;

use binkan_play::{Replay, history::Mark};
use binkan_saved::GameRow;

use self::viewer::Viewer;
use super::Place;
use crate::{
    Action, Course, Effect, Input, Layout, PlayCommand, PracticeCommand, Route, Screen, Words,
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
        /// The moments behind a piece of advice, each a game's key and a ply, and the drill that follows them.
        #[serde(skip)]
        Moments(Vec<(String, usize)>, Course),
    }
}

struct Tour {
    moments: Vec<(String, usize)>,
    at: usize,
    drill: Course,
}

#[derive(Default)]
pub(crate) struct Review {
    tour: Option<Tour>,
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
                self.tour = None;
                self.recall(key, context);
            }
            ReviewCommand::Moments(moments, drill) => {
                self.tour = Some(Tour { moments, at: 0, drill });
                self.recall_moment(0, context);
            }
            ReviewCommand::Open { replay, is_watched } => {
                self.tour = None;
                self.open(*replay, context);
                if is_watched {
                    context.send(Action::Watch);
                }
            }
        }
    }

    fn recall(&mut self, key: String, context: &Context) {
        (self.recalling, self.recalled_at) = (storage::text(key), context.route);
    }

    /// After the last comes the drill.
    fn recall_moment(&mut self, at: usize, context: &mut Context) {
        let Some(tour) = &mut self.tour else { return };
        match tour.moments.get(at).cloned() {
            Some((key, _)) => {
                tour.at = at;
                self.recall(key, context);
            }
            None => context.send(PracticeCommand::Begin(tour.drill)),
        }
    }

    fn open(&mut self, replay: Replay, context: &mut Context) {
        if replay.game.outcome().is_none() {
            // The player can still go back to an abandoned game, so its review is help.
            context.history.mark(vec![GameRow::text_of(replay.stamp.id)], Mark::Review);
        }
        if context.route != Route::Review {
            self.from = context.route;
        }
        let viewer = self.viewer.insert(Viewer::new(replay, 0, context));
        if let Some(Tour { moments, at, .. }) = &self.tour {
            viewer.seek(moments[*at].1);
        }
        context.show(Route::Review);
    }

    fn open_recalled(&mut self, context: &mut Context) {
        if context.route != self.recalled_at {
            self.recalling.clear();
        }
        match self.recalling.take().flatten().map(|text| Replay::from_text(&text)) {
            Some(Ok(replay)) => self.open(replay, context),
            Some(Err(error)) => context.notice = Some(error.wording()),
            None => {}
        }
    }
}

impl Place for Review {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Review {
            (self.viewer, self.from, self.tour) = (Viewer::restored(context), Route::History, None);
        }
        if self.viewer.is_none() {
            context.send(Route::History);
        }
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        let of_tour = self.tour.iter().flat_map(|_| [Action::Next, Action::Practise]);
        self.viewer.iter().flat_map(Viewer::actions).chain(of_tour).collect()
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if let (Input::Seek(ply), Some(viewer)) = (input, &mut self.viewer) {
            viewer.seek(ply);
        }
        let (Input::Act(action), Some(viewer)) = (input, &mut self.viewer) else { return };
        match action {
            Action::Practise => context.send(PracticeCommand::Begin(
                self.tour.as_ref().map_or(Course::Mistakes, |tour| tour.drill),
            )),
            // A second tap must not pass over a moment that has yet to show.
            Action::Next if let Some(tour) = &self.tour => {
                if viewer.is_reviewed() && !self.recalling.is_waiting() {
                    self.recall_moment(tour.at + 1, context);
                }
            }
            Action::Share => context.effects.extend(viewer.slidysim_link().map(Effect::ShareLink)),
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

    fn settle(&mut self, _: bool, context: &mut Context) {
        self.open_recalled(context);
        match &mut self.viewer {
            Some(viewer) if context.route == Route::Review => viewer.settle(context),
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
            (Action::Details, message!("where-time-went")),
            (Action::Share, message!("slidysim-link")),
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
        if let Some(Tour { moments, at, .. }) = &self.tour {
            let (number, count) = (at + 1, moments.len());
            let next =
                (number < count).then(|| (Action::Next, message!("next-moment", number, count)));
            let offers =
                next.into_iter().chain([(Action::Practise, message!("drill-against-clock"))]);
            screen.words.retain(|words| !matches!(words, Words::Offer(..)));
            screen.words.extend(offers.clone().map(|(action, label)| Words::Offer(action, label)));
            screen.primary = offers.clone().next().map(|(action, _)| action);
            screen.labels.splice(..0, offers);
            screen.tools.retain(|&tool| tool != Action::Mistake);
        }
    }

    fn add_to(&self, screen: &mut Screen, _: &Context) {
        if self.recalling.has_failed() {
            screen.words = self.recalling.status().unwrap_or_default();
        }
    }
}
