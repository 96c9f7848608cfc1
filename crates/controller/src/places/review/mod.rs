//! Watching a game, with the coach's word on each move, or a better way through its board.

mod drawing;

use binkan_play::{AnyGame, Exercise, Millis, Replay, keeping::kept_text};
use binkan_slide::Board;

use crate::{
    Action, Answer, Command, Route, Task, Text,
    desk::Desk,
    odds::Overlay,
    prelude::*,
    remark::Remark,
    reviewed::Reviewed,
    slot::Slot,
    track::{Track, way_home},
};

const REPLAY: &str = "tab.review";
const LEG: &str = "tab.review.leg";
const PLY: &str = "tab.review.ply";
/// While a game plays, its clock and its pointer are drawn this many milliseconds apart.
const FRAME: u64 = 50;

/// The path of the fewest clicks. It is kept while the player goes back to their own game.
struct Fewest {
    track: Track,
    is_proved: bool,
}

/// A better way through a sliding game, shown in its place.
struct ShortWay {
    said: Text,
    track: Track,
    /// Which of the review's ways comes after it, if any does.
    next: Option<usize>,
}

pub(crate) struct Viewer {
    whole: Replay,
    /// Which of the boards of a relay or a marathon is in view, and how many there are.
    legs: (usize, usize),
    /// The play on that board.
    replay: Replay,
    own: Track,
    clicks: usize,
    review: Slot,
    has_fed_practice: bool,
    odds: Overlay,
    wants_fewest: bool,
    finding: Slot,
    fewest: Option<Fewest>,
    short_way: Option<ShortWay>,
    /// Where going back leads.
    pub(crate) from: Route,
}

impl Viewer {
    /// At the end of the game, with the verdict.
    pub(crate) fn new(whole: Replay, leg: usize, from: Route, desk: &mut Desk) -> Self {
        let mut legs: Vec<Replay> = whole.legs().collect();
        let (leg, count) = (leg % legs.len(), legs.len());
        let replay = legs.swap_remove(leg);
        let text = kept_text(&replay);
        desk.remember(REPLAY, &kept_text(&whole));
        desk.remember(LEG, &leg.to_string());
        Self {
            whole,
            legs: (leg, count),
            own: Track::new(replay.game.clone()),
            clicks: replay.summary().moves,
            review: Slot::thinking(Task::Review { replay: text, with_comments: true }),
            has_fed_practice: false,
            odds: Overlay::default(),
            wants_fewest: false,
            finding: Slot::default(),
            fewest: None,
            short_way: None,
            replay,
            from,
        }
    }

    /// The review that this tab had open, where it was left.
    pub(crate) fn restored(desk: &mut Desk) -> Option<Self> {
        let replay = Replay::from_text(desk.recall(REPLAY)?).ok()?;
        let leg = desk.recall(LEG).and_then(|leg| leg.parse().ok()).unwrap_or(0);
        let mut viewer = Self::new(replay, leg, Route::History, desk);
        if let Some(ply) = desk.recall(PLY).and_then(|ply| ply.parse().ok()) {
            viewer.own.seek(ply);
        }
        Some(viewer)
    }

    /// After the last board comes the first again.
    pub(crate) fn next_leg(&mut self, desk: &mut Desk) {
        *self = Self::new(self.whole.clone(), self.legs.0 + 1, self.from, desk);
    }

    fn reviewed(&self) -> Option<&Reviewed> {
        if let Some(Answer::Review(reviewed)) = &self.review.answer { Some(reviewed) } else { None }
    }

    fn fewest_in_view(&self) -> Option<&Fewest> {
        self.fewest.as_ref().filter(|_| self.wants_fewest)
    }

    fn track(&self) -> &Track {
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
    pub(crate) fn show_own(&mut self) -> bool {
        let was_away = !self.shows_own();
        (self.wants_fewest, self.short_way, self.finding) = Default::default();
        was_away
    }

    /// A sliding game's position in view, unless that is its end.
    fn position_midway(&self) -> Option<&Board> {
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
                self.finding =
                    Slot::thinking(Task::Solve(Exercise::Slide(board.clone()).to_text()));
                None
            }
        };
        self.short_way = index.and_then(|index| {
            let ways = &self.reviewed()?.ways;
            let (said, ply, letters) = ways.get(index)?;
            let AnyGame::Slide(game) = self.replay.game.cut_to(*ply) else { return None };
            let track = Track::of_way(game.position().clone(), letters);
            Some(ShortWay {
                said: said.clone(),
                track,
                next: Some(index + 1).filter(|&next| next < ways.len()),
            })
        });
    }

    /// What was asked of the last position is no longer wanted.
    fn forget_position(&mut self) {
        self.odds.slot = Slot::default();
        if !self.wants_fewest {
            self.finding = Slot::default();
        }
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        let (reviewed, ply) = (
            self.reviewed().filter(|_| self.shows_own() && self.finding.is_empty())?,
            self.own.ply(),
        );
        if ply < self.own.plies() { reviewed.comments.get(ply) } else { Some(&reviewed.verdict) }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let mut actions = vec![Watch, Earlier, Later, First, Last, Faster, Slower];
        let layout = match &self.replay.game {
            AnyGame::Mines(game) => game.position().board().layout(),
            AnyGame::Slide(_) => None,
        };
        actions.extend(layout.map(|_| Fewest));
        actions.extend((self.legs.1 > 1).then_some(Next));
        let has = |test: fn(&Reviewed) -> bool| self.reviewed().is_some_and(test);
        let has_ways = has(|reviewed| !reviewed.ways.is_empty());
        actions.extend((has_ways || self.position_midway().is_some()).then_some(Show));
        if self.shows_own() {
            actions.push(PlayOn);
            actions.extend(has(|reviewed| !reviewed.mistakes.is_empty()).then_some(Mistake));
            actions.extend(has(|reviewed| !reviewed.wasted.is_empty()).then_some(Wasted));
            actions.extend(self.has_fed_practice.then_some(Practise));
            actions.extend(matches!(self.replay.game, AnyGame::Mines(_)).then_some(Odds));
        }
        actions
    }

    /// A new game from the position in view, or from just before the end.
    pub(crate) fn play_on(&self, desk: &mut Desk) -> Replay {
        let plies = self.own.ply().saturating_sub(self.own.shown.outcome().is_some().into());
        self.replay.again(Some(plies), desk.fresh_stamp())
    }

    pub(crate) fn handle(&mut self, command: &Command, now: Millis) {
        let ply = self.track().ply();
        let next_of = |plies: fn(&Reviewed) -> &[usize]| {
            let plies = self.reviewed().map_or(&[][..], plies);
            plies.iter().find(|&&other| other > ply).or(plies.first()).copied().unwrap_or(ply)
        };
        let wanted = match command {
            Command::Seek(ply) => *ply,
            Command::Act(Action::Earlier) => ply.saturating_sub(1),
            Command::Act(Action::Later) => ply + 1,
            Command::Act(Action::First) => 0,
            Command::Act(Action::Last) => usize::MAX,
            Command::Act(Action::Mistake) => next_of(|reviewed| &reviewed.mistakes),
            Command::Act(Action::Wasted) => next_of(|reviewed| &reviewed.wasted),
            Command::Act(action) => return self.switch(*action, now),
            _ => return,
        };
        self.track_mut().seek(wanted);
        self.forget_position();
    }

    fn switch(&mut self, action: Action, now: Millis) {
        match action {
            Action::Odds => self.odds.toggle(),
            Action::Show => self.show_next_way(),
            Action::Watch => {
                self.track_mut().play_or_stop(now);
                self.forget_position();
            }
            Action::Faster => self.track_mut().change_speed(1, now),
            Action::Slower => self.track_mut().change_speed(-1, now),
            Action::Fewest => {
                (self.track_mut().due, self.odds) = Default::default();
                self.wants_fewest ^= true;
                let is_missing = self.wants_fewest && self.fewest.is_none();
                let task = is_missing.then(|| Task::Fewest(self.replay.to_text()));
                self.finding = task.map_or(Slot::default(), Slot::thinking);
            }
            _ => {}
        }
    }

    pub(crate) fn settle(&mut self, is_seen: bool, desk: &mut Desk) {
        let found = self.finding.take();
        if let Some(Answer::Way { letters, least, inside }) = &found
            && let Some(board) = self.position_midway()
        {
            let track = Track::of_way(board.clone(), letters);
            let said = Text::new(|lang| way_home(track.plies(), *least, inside.as_deref(), lang));
            self.short_way = Some(ShortWay { said, track, next: None });
        }
        if let Some(Answer::Fewest { replay, is_proved }) = found
            && let Ok(path) = Replay::from_text(&replay)
        {
            let mut track = Track::new(path.game);
            track.seek(0);
            (self.fewest, self.own.due) = (Some(Fewest { track, is_proved }), None);
        }
        let (now, ply, track) = (desk.now.clock, self.own.ply(), self.track_mut());
        track.due = track.due.filter(|_| is_seen);
        track.catch_up(now);
        if let Some(due) = track.due {
            desk.wake_by(due.min(Millis(now.0 + FRAME)));
        }
        if self.own.ply() != ply {
            self.odds.slot = Slot::default();
        }
        desk.remember(PLY, &self.own.ply().to_string());
        if let Some(Answer::Review(reviewed)) = &mut self.review.answer {
            self.has_fed_practice |= !reviewed.missed.is_empty();
            desk.ledger.keep_practice(core::mem::take(&mut reviewed.missed));
        }
        if let AnyGame::Mines(game) = &self.own.shown {
            self.odds.settle(game.position().view());
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        vec![&mut self.review, &mut self.odds.slot, &mut self.finding]
    }
}
