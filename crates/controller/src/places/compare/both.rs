//! Winding two games back and forth together, and drawing them.

use binkan_play::{
    AnyGame, Millis,
    contest::{Course, Entry, Stretch},
    words::contest::{Side, lead},
};

use super::Pair;
use crate::{
    Action, Bar, Gauge, GaugeKind, Graph, Input, Light, Picture, ReviewCommand, Screen, Stage,
    Words, prelude::*,
};

/// While they play, they are drawn this many milliseconds apart.
const FRAME: u64 = 50;
const BARS: u64 = 80;
/// The graph has a step for each hundredth of a second.
const STEP: u64 = 10;

struct Player {
    entry: Entry,
    is_own: bool,
    course: Course,
    /// The play on each board, wound to wherever it was last in view.
    legs: Vec<AnyGame>,
}

pub(super) struct Both {
    players: [Player; 2],
    stretches: Vec<Stretch>,
    /// The stretch that the player has asked about.
    chosen: Option<usize>,
    /// Who won, and where the lead changed.
    verdict: Vec<Message>,
    time: u64,
    /// While they play: the time on the face's clock at which `time` held.
    running_since: Option<Millis>,
}

impl Player {
    fn side(&self) -> Side<'_> {
        Side { name: (!self.is_own).then_some(&self.entry.name), course: &self.course }
    }

    fn stage(&self, time: u64) -> Stage {
        let point = self.course.point_at(time);
        let game = &self.legs[point.leg];
        let mut stage = Stage::new(
            format!("compare.{:x}.{}", self.entry.id(), point.leg),
            Picture::of_game(game),
        );
        if let AnyGame::Mines(game) = game
            && let Some(step) = game.moves().last().and_then(|(_, step)| step.made())
        {
            let cell = stage.picture.size().index(step.cell());
            stage.light(cell.map(|cell| (cell, Light::Played)).into_iter().collect());
        }
        stage.rivals = vec![Bar::of_share(self.side().label(), self.course.share_at(time))];
        stage
    }
}

impl Both {
    pub(super) fn of(Pair { contest, ids }: Pair, context: &Context) -> Option<Self> {
        let [first, second] = ids.map(|id| {
            let kept = context.history.contests.get(contest, id)?;
            let entry = kept.entry()?;
            let (course, legs) =
                (Course::of(&entry.replay), entry.replay.legs().map(|leg| leg.game).collect());
            Some(Player { entry, is_own: kept.is_own, course, legs })
        });
        let (first, mut second) = (first?, second?);
        // Of two games of the player's own, the second goes by its name.
        second.is_own &= !first.is_own || second.entry.name.is_empty();
        let result = (first.is_own && !second.is_own).then(|| first.entry.against(&second.entry));
        let verdict = result.into_iter().chain(lead([first.side(), second.side()])).collect();
        let stretches = first.course.stretches(&second.course);
        let mut both = Self {
            players: [first, second],
            stretches,
            chosen: None,
            verdict,
            time: 0,
            running_since: None,
        };
        both.time = both.end().min(context.preferences.compared_at.or(usize::MAX) as u64);
        Some(both)
    }

    fn end(&self) -> u64 {
        self.players[0].course.end().at.max(self.players[1].course.end().at)
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let stretch = (!self.stretches.is_empty()).then_some(Mistake);
        [Watch, Earlier, Later, First, Last, Review].into_iter().chain(stretch).collect()
    }

    fn seek(&mut self, time: u64) {
        (self.time, self.running_since) = (time.min(self.end()), None);
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) {
        let courses = || self.players.iter().map(|player| &player.course);
        match input {
            Input::Seek(step) => self.seek((step as u64).saturating_mul(STEP)),
            Input::Act(Action::First) => self.seek(0),
            Input::Act(Action::Last) => self.seek(u64::MAX),
            Input::Act(Action::Earlier) => {
                self.seek(courses().filter_map(|it| it.move_before(self.time)).max().unwrap_or(0))
            }
            Input::Act(Action::Later) => self.seek(
                courses().filter_map(|it| it.move_after(self.time)).min().unwrap_or(u64::MAX),
            ),
            Input::Act(Action::Watch) if self.running_since.take().is_none() => {
                self.seek(if self.time == self.end() { 0 } else { self.time });
                self.running_since = Some(context.now.clock);
            }
            Input::Act(Action::Mistake) => {
                // After the last stretch comes the whole result again.
                self.chosen = Some(self.chosen.map_or(0, |last| last + 1))
                    .filter(|&next| next < self.stretches.len());
                let begun = |stretch: &Stretch| stretch.begun[1 - stretch.gain().0];
                self.seek(self.chosen.map_or(u64::MAX, |place| begun(&self.stretches[place])));
            }
            Input::Act(Action::Review) => {
                let Player { entry, is_own, .. } = &self.players[0];
                let mut replay = if *is_own { entry.replay.clone() } else { entry.named_replay() };
                replay.set_own(*is_own);
                context.send(ReviewCommand::Open { replay: replay.into(), is_watched: false });
            }
            _ => {}
        }
    }

    pub(super) fn settle(&mut self, context: &mut Context) {
        let now = context.now.clock;
        if let Some(since) = self.running_since {
            self.seek(self.time.saturating_add(now.since(since).0));
            if context.is_seen && self.time < self.end() {
                self.running_since = Some(now);
                context.wake_by(Millis(now.0 + FRAME));
            }
        }
        for Player { course, legs, .. } in &mut self.players {
            let point = course.point_at(self.time);
            legs[point.leg].seek(point.ply);
        }
        if self.running_since.is_none() {
            context.preferences.compared_at.set(self.time.try_into().unwrap_or(usize::MAX));
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, _: &Context) {
        let sides = self.players.each_ref().map(Player::side);
        let [mut stage, beside] = self.players.each_ref().map(|player| player.stage(self.time));
        let clock = sides[0].length(self.time);
        stage.gauges.push(Gauge::new(GaugeKind::Clock, clock.clone(), clock));
        let [bars, pace] = sides.map(|side| {
            let height = |bar: u64| {
                (
                    side.course.share_at(self.end().div_ceil(BARS).saturating_mul(bar)).fraction(),
                    false,
                )
            };
            (1..=BARS).map(height).collect()
        });
        let legend =
            Message::spaced(["▮".into(), sides[0].label(), " 〜".into(), sides[1].label()]);
        let [ply, plies] = [self.time, self.end()]
            .map(|time| time.div_ceil(STEP).clamp(0, u32::MAX.into()) as usize);
        stage.graph = Some(Graph { bars, pace, legend, ply, plies: plies.max(1) });

        screen.words = match self.chosen.map(|place| &self.stretches[place]) {
            Some(stretch) => {
                vec![Words::Lead(stretch.wording(sides)), Words::Plain(stretch.cause(sides))]
            }
            None => {
                let gains =
                    self.stretches.iter().map(|stretch| Words::Quiet(stretch.wording(sides)));
                Words::paragraphs(self.verdict.clone()).into_iter().chain(gains).collect()
            }
        };
        screen.words.push(Words::Offer(Action::Review, screen.label(Action::Review)));
        screen.switched_on.extend(self.running_since.map(|_| Action::Watch));
        (screen.stage, screen.beside) = (Some(stage), Some(beside));
    }
}
