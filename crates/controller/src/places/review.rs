//! Watching a game, with the coach's word on each move.

use binkan_play::{AnyGame, Millis, Replay, keeping::kept_text, words::capitalised};

use crate::{
    Action, Answer, Command, Gauge, GaugeKind, Graph, Picture, Route, Screen, Stage, Task, Words,
    desk::Desk,
    odds::Overlay,
    picture::light_on_tile,
    prelude::*,
    remark::Remark,
    slot::Slot,
    tasks::{Reviewed, facts_in},
};

const REPLAY: &str = "tab.review";
const PLY: &str = "tab.review.ply";
/// The milliseconds for which a game's first position is shown before it plays.
const FIRST_WAIT: u64 = 400;

pub(crate) struct Viewer {
    replay: Replay,
    /// A copy that is wound back and forth.
    shown: AnyGame,
    times: Vec<Millis>,
    /// While it plays: when the next move is due.
    due: Option<Millis>,
    review: Slot,
    has_fed_practice: bool,
    odds: Overlay,
    /// Where going back leads.
    pub(crate) from: Route,
}

impl Viewer {
    /// At the end of the game, with the verdict.
    pub(crate) fn new(replay: Replay, from: Route, desk: &mut Desk) -> Self {
        let text = kept_text(&replay);
        desk.remember(REPLAY, &text);
        Self {
            shown: replay.game.clone(),
            times: replay.game.move_times(),
            due: None,
            review: Slot::thinking(Task::Review { replay: text, with_comments: true }),
            has_fed_practice: false,
            odds: Overlay::default(),
            replay,
            from,
        }
    }

    /// The review that this tab had open, where it was left.
    pub(crate) fn restored(desk: &mut Desk) -> Option<Self> {
        let replay = Replay::from_text(desk.recall(REPLAY)?).ok()?;
        let mut viewer = Self::new(replay, Route::History, desk);
        if let Some(ply) = desk.recall(PLY).and_then(|ply| ply.parse().ok()) {
            viewer.seek(ply);
        }
        Some(viewer)
    }

    fn reviewed(&self) -> Option<&Reviewed> {
        if let Some(Answer::Review(reviewed)) = &self.review.answer { Some(reviewed) } else { None }
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        let (reviewed, ply) = (self.reviewed()?, self.shown.plies());
        if ply < self.times.len() { reviewed.comments.get(ply) } else { Some(&reviewed.verdict) }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let has_mistakes = self.reviewed().is_some_and(|reviewed| !reviewed.mistakes.is_empty());
        let mut actions = vec![Watch, Earlier, Later, First, Last, PlayOn];
        actions.extend(has_mistakes.then_some(Mistake));
        actions.extend(self.has_fed_practice.then_some(Practise));
        actions.extend(matches!(self.shown, AnyGame::Mines(_)).then_some(Odds));
        actions
    }

    /// A new game from the position in view, or from just before the end.
    pub(crate) fn play_on(&self, desk: &mut Desk) -> Replay {
        let plies = self.shown.plies().saturating_sub(self.shown.outcome().is_some().into());
        self.replay.again(Some(plies), desk.fresh_stamp())
    }

    pub(crate) fn handle(&mut self, command: &Command, now: Millis) {
        let (ply, plies) = (self.shown.plies(), self.times.len());
        match command {
            Command::Seek(ply) => self.seek(*ply),
            Command::Act(Action::Earlier) => self.seek(ply.saturating_sub(1)),
            Command::Act(Action::Later) => self.seek(ply + 1),
            Command::Act(Action::First) => self.seek(0),
            Command::Act(Action::Last) => self.seek(plies),
            Command::Act(Action::Odds) => self.odds.toggle(),
            Command::Act(Action::Watch) if self.due.take().is_none() && plies > 0 => {
                self.seek(ply % plies);
                self.due = Some(Millis(now.0 + FIRST_WAIT));
            }
            Command::Act(Action::Mistake) => {
                let mistakes = self.reviewed().map_or(&[][..], |reviewed| &reviewed.mistakes);
                let next = mistakes.iter().find(|&&mistake| mistake > ply).or(mistakes.first());
                self.seek(next.copied().unwrap_or(ply));
            }
            _ => {}
        }
    }

    fn seek(&mut self, ply: usize) {
        self.shown.seek(ply.min(self.times.len()));
        (self.odds.slot, self.due) = Default::default();
    }

    pub(crate) fn settle(&mut self, is_seen: bool, desk: &mut Desk) {
        self.due = self.due.filter(|_| is_seen);
        while let Some(due) = self.due.filter(|&due| due <= desk.now.clock) {
            let ply = self.shown.plies();
            self.seek(ply + 1);
            self.due = AnyGame::wait_after(&self.times, ply)
                .map(|wait| Millis(due.0.saturating_add(wait.0)));
        }
        if let Some(due) = self.due {
            desk.wake_by(due);
        }
        desk.remember(PLY, &self.shown.plies().to_string());
        if let Some(Answer::Review(reviewed)) = &mut self.review.answer {
            self.has_fed_practice |= !reviewed.missed.is_empty();
            desk.ledger.keep_practice(core::mem::take(&mut reviewed.missed));
        }
        if let AnyGame::Mines(game) = &self.shown {
            self.odds.settle(game.position().view());
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        vec![&mut self.review, &mut self.odds.slot]
    }

    pub(crate) fn draw(&self, screen: &mut Screen, lang: Lang) {
        let (ply, plies) = (self.shown.plies(), self.times.len());
        let time = ply.checked_sub(1).map_or(Millis(0), |last| self.times[last]).wording(lang);
        let mut stage =
            Stage::new(format!("review.{:x}", self.replay.stamp.id), Picture::of_game(&self.shown));
        stage.gauges = vec![
            Gauge::new(
                GaugeKind::Count,
                format!("{ply}/{plies}"),
                say!(lang, "{ply}/{plies}수", "move {ply}/{plies}"),
            ),
            Gauge::new(GaugeKind::Rate, &time, time.clone()),
        ];
        let bars = self.reviewed().map_or(Vec::new(), |reviewed| reviewed.bars.clone());
        stage.graph = Some(Graph { bars, ply, plies });
        screen.words = self.review.status(lang).unwrap_or_default();
        if let Some(remark) = self.remark() {
            screen.words = remark.draw(&mut stage, lang);
        }
        if let (AnyGame::Slide(game), AnyGame::Slide(whole), None) =
            (&self.shown, &self.replay.game, self.due)
        {
            let next =
                whole.moves().nth(ply).and_then(|(_, &step)| game.position().tile_moved_by(step));
            stage.light(light_on_tile(game.position(), next));
        }
        screen.words.extend(self.odds.draw(&mut stage, lang));
        let offer = |action: Action| Words::Offer(action, capitalised(action.label(lang).into()));
        screen.words.push(offer(Action::PlayOn));
        screen.words.extend(self.has_fed_practice.then(|| offer(Action::Practise)));
        if let Some(reviewed) = self.reviewed().filter(|_| ply == plies) {
            screen.words.push(Words::Facts(facts_in(&reviewed.facts, lang)));
            screen.words.extend(reviewed.notes.iter().map(|note| Words::Quiet(note.of(lang))));
        }
        screen.switched_on.extend(self.due.map(|_| Action::Watch));
        screen.switched_on.extend(self.odds.is_on.then_some(Action::Odds));
        screen.help = say!(
            lang,
            "그래프는 각 수의 위험, 또는 완성까지 남은 거리입니다. 그래프를 누르면 그 수로 갑니다.",
            "The graph shows each move's risk, or its distance from home. Click it to go to a move."
        );
        (screen.title, screen.stage) = (self.replay.title(lang), Some(stage));
    }
}
