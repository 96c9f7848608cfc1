//! Watching a game, with the coach's word on each move, or a better way through its board.

use binkan_play::{AnyGame, Millis, Replay, history::stored_text};
use binkan_slide::Board;

use crate::{
    Action,
    board::{odds::Overlay, remark::Remark, track::Track},
    context::Context,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::{ClickPath, Reviewed, Way},
};

/// While a game plays, its clock and its pointer are drawn this many milliseconds apart.
const FRAME: u64 = 50;

/// The path of the fewest clicks. It is kept while the player goes back to their own game.
pub(super) struct Fewest {
    pub(super) track: Track,
    pub(super) is_proved: bool,
}

/// A better way through a sliding game, shown in its place.
pub(super) struct ShortWay {
    pub(super) said: Message,
    pub(super) track: Track,
    /// Which of the review's ways comes after it, if any does.
    pub(super) next: Option<usize>,
}

pub(super) struct Viewer {
    pub(super) whole: Replay,
    /// Which of the boards of a relay or a marathon is in view, and how many there are.
    pub(super) legs: (usize, usize),
    /// The play on that board.
    pub(super) replay: Replay,
    pub(super) own: Track,
    pub(super) clicks: usize,
    pub(super) review: Slot<Reviewed>,
    has_fed_practice: bool,
    pub(super) odds: Overlay,
    pub(super) shows_time: bool,
    pub(super) wants_fewest: bool,
    pub(super) finding_fewest: Slot<ClickPath>,
    fewest: Option<Fewest>,
    pub(super) finding_way: Slot<Way>,
    pub(super) short_way: Option<ShortWay>,
}

impl Viewer {
    /// At the end of the game, with the verdict.
    pub(super) fn new(whole: Replay, leg: usize, context: &mut Context) -> Self {
        let mut legs: Vec<Replay> = whole.legs().collect();
        let (leg, count) = (leg % legs.len(), legs.len());
        let replay = legs.swap_remove(leg);
        context.preferences.review.set(stored_text(&whole));
        context.preferences.review_leg.set(leg);
        Self {
            whole,
            legs: (leg, count),
            own: Track::new(replay.game.clone()),
            clicks: replay.summary().moves,
            review: tasks::Review { replay: replay.clone(), with_comments: true }.ask(),
            has_fed_practice: false,
            odds: Overlay::default(),
            shows_time: false,
            wants_fewest: false,
            finding_fewest: Slot::default(),
            finding_way: Slot::default(),
            fewest: None,
            short_way: None,
            replay,
        }
    }

    /// The review that this tab had open, where it was left.
    pub(super) fn restored(context: &mut Context) -> Option<Self> {
        let replay = Replay::from_text(context.preferences.review.get()?).ok()?;
        let mut viewer = Self::new(replay, context.preferences.review_leg.or(0), context);
        viewer.own.seek(context.preferences.review_ply.or(usize::MAX));
        Some(viewer)
    }

    /// After the last board comes the first again.
    pub(super) fn next_leg(&mut self, context: &mut Context) {
        *self = Self::new(self.whole.clone(), self.legs.0 + 1, context);
    }

    pub(super) fn is_reviewed(&self) -> bool {
        !self.review.is_waiting()
    }

    pub(super) fn slidysim_link(&self) -> Option<String> {
        self.replay.slidysim_link().ok()
    }

    pub(super) fn fewest_in_view(&self) -> Option<&Fewest> {
        self.fewest.as_ref().filter(|_| self.wants_fewest)
    }

    pub(super) fn track(&self) -> &Track {
        let fewest = self.fewest_in_view().map(|fewest| &fewest.track);
        fewest.or(self.short_way.as_ref().map(|way| &way.track)).unwrap_or(&self.own)
    }

    fn track_mut(&mut self) -> &mut Track {
        let fewest = self.fewest.as_mut().filter(|_| self.wants_fewest);
        let short_way = self.short_way.as_mut().map(|way| &mut way.track);
        fewest.map(|fewest| &mut fewest.track).or(short_way).unwrap_or(&mut self.own)
    }

    fn shows_own(&self) -> bool {
        !self.wants_fewest && self.short_way.is_none()
    }

    /// Goes from a better way back to the game. False if that is in view already.
    pub(super) fn show_own(&mut self) -> bool {
        let was_away = !self.shows_own();
        (self.wants_fewest, self.short_way, self.finding_fewest, self.finding_way) =
            Default::default();
        was_away
    }

    /// A sliding game's position in view, unless that is its end.
    pub(super) fn position_midway(&self) -> Option<&Board> {
        let AnyGame::Slide(game) = &self.own.shown else { return None };
        (self.own.ply() < self.own.plies()).then(|| game.position())
    }

    /// Midway it is the way from there. At the end it is each of the review's, and then the game.
    fn show_next_way(&mut self) {
        self.own.due = None;
        let index = match (self.short_way.take(), self.position_midway()) {
            (Some(way), _) => way.next,
            (None, None) => Some(0),
            (None, Some(board)) => {
                self.finding_way = tasks::Solve(board.clone()).ask();
                None
            }
        };
        self.short_way = index.and_then(|index| {
            let ways = &self.review.answer()?.ways;
            let tasks::ShortWay { said, ply, moves } = ways.get(index)?;
            let AnyGame::Slide(game) = self.replay.game.cut_to(*ply) else { return None };
            let track = Track::of_way(game.position().clone(), moves);
            Some(ShortWay {
                said: said.clone(),
                track,
                next: Some(index + 1).filter(|&next| next < ways.len()),
            })
        });
    }

    /// What was asked of the last position is no longer wanted.
    fn forget_position(&mut self) {
        self.odds.slot.clear();
        self.finding_way.clear();
        self.shows_time = false;
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        let (reviewed, ply) = (
            self.review.answer().filter(|_| self.shows_own() && self.finding_way.is_empty())?,
            self.own.ply(),
        );
        if ply < self.own.plies() { reviewed.comments.get(ply) } else { Some(&reviewed.verdict) }
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![Watch, Earlier, Later, First, Last, Faster, Slower];
        let layout = match &self.replay.game {
            AnyGame::Mines(game) => game.position().board().layout(),
            AnyGame::Slide(_) => None,
        };
        actions.extend(layout.map(|_| Fewest));
        actions.extend((self.legs.1 > 1).then_some(Next));
        let has = |test: fn(&Reviewed) -> bool| self.review.answer().is_some_and(test);
        let has_ways = has(|reviewed| !reviewed.ways.is_empty());
        actions.extend((has_ways || self.position_midway().is_some()).then_some(Show));
        if self.shows_own() {
            actions.push(PlayOn);
            actions.extend(has(|reviewed| !reviewed.mistakes.is_empty()).then_some(Mistake));
            actions.extend(has(|reviewed| !reviewed.wasted.is_empty()).then_some(Wasted));
            actions.extend(self.has_fed_practice.then_some(Practise));
            actions.extend(has(|reviewed| !reviewed.time.is_empty()).then_some(Details));
            actions.extend(
                (matches!(self.replay.game, AnyGame::Slide(_)) && self.own.plies() > 0)
                    .then_some(Share),
            );
            actions.extend(matches!(self.replay.game, AnyGame::Mines(_)).then_some(Odds));
        }
        actions
    }

    /// A new game from the position in view, or from just before the end.
    pub(super) fn play_on(&self, context: &mut Context) -> Replay {
        let plies = self.own.ply().saturating_sub(self.own.shown.outcome().is_some().into());
        self.replay.again(Some(plies), context.fresh_stamp())
    }

    pub(super) fn seek(&mut self, ply: usize) {
        self.track_mut().seek(ply);
        self.forget_position();
    }

    pub(super) fn act(&mut self, action: Action, now: Millis) {
        let ply = self.track().ply();
        let next_of = |plies: fn(&Reviewed) -> &[usize]| {
            let plies = self.review.answer().map_or(&[][..], plies);
            plies.iter().find(|&&other| other > ply).or(plies.first()).copied().unwrap_or(ply)
        };
        match action {
            Action::Earlier => self.seek(ply.saturating_sub(1)),
            Action::Later => self.seek(ply + 1),
            Action::First => self.seek(0),
            Action::Last => self.seek(usize::MAX),
            Action::Mistake => self.seek(next_of(|reviewed| &reviewed.mistakes)),
            Action::Wasted => self.seek(next_of(|reviewed| &reviewed.wasted)),
            Action::Odds => self.odds.toggle(),
            Action::Details if self.shows_time => self.shows_time = false,
            Action::Details => {
                self.seek(usize::MAX);
                self.shows_time = true;
            }
            Action::Show => self.show_next_way(),
            Action::Watch => {
                self.track_mut().play_or_stop(now);
                self.forget_position();
            }
            Action::Faster => self.track_mut().change_speed(1, now),
            Action::Slower => self.track_mut().change_speed(-1, now),
            Action::Fewest => {
                (self.track_mut().due, self.odds) = Default::default();
                self.wants_fewest = !self.wants_fewest;
                self.finding_fewest.clear();
                if self.wants_fewest && self.fewest.is_none() {
                    self.finding_fewest = tasks::Fewest(self.replay.clone()).ask();
                }
            }
            _ => {}
        }
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        if let Some(way) = self.finding_way.take()
            && let Some(board) = self.position_midway()
        {
            let track = Track::of_way(board.clone(), &way.moves);
            self.short_way = Some(ShortWay { said: way.wording(), track, next: None });
        }
        if let Some(ClickPath { replay, is_proved }) = self.finding_fewest.take() {
            let mut track = Track::new(replay.game);
            track.seek(0);
            (self.fewest, self.own.due) = (Some(Fewest { track, is_proved }), None);
        }
        let (now, ply, track) = (context.now.clock, self.own.ply(), self.track_mut());
        track.due = track.due.filter(|_| context.is_seen);
        track.catch_up(now);
        if let Some(due) = track.due {
            context.wake_by(due.min(Millis(now.0 + FRAME)));
        }
        if self.own.ply() != ply {
            self.odds.slot = Slot::default();
        }
        context.preferences.review_ply.set(self.own.ply());
        if let Some(reviewed) = self.review.answer_mut() {
            self.has_fed_practice |= !reviewed.missed.is_empty();
            context.history.keep_practice(core::mem::take(&mut reviewed.missed));
        }
        if let AnyGame::Mines(game) = &self.own.shown {
            self.odds.settle(game.position().view());
        }
    }

    pub(super) fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        vec![&mut self.review, &mut self.odds.slot, &mut self.finding_fewest, &mut self.finding_way]
    }
}
