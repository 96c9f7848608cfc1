//! The viewer's screen.

use binkan_mines::Move;
use binkan_play::{AnyGame, Millis, Outcome};

use super::viewer::{Fewest, ShortWay, Viewer};
use crate::{
    Action, Gauge, GaugeKind, Graph, Light, Picture, Screen, Stage, Words, prelude::*, tasks::bars,
};

/// So many milliseconds of the pointer's path are drawn behind it.
const TRAIL: u64 = 1500;

fn offer(action: Action) -> Words {
    Words::Offer(action, action.label().capitalised())
}

impl Viewer {
    pub(crate) fn draw(&self, screen: &mut Screen, now: Millis) {
        let track = self.track();
        let (ply, plies, speed) = (track.ply(), track.plies(), track.speed());
        let name = format!("review.{:x}.{}", self.replay.stamp.id, self.legs.0);
        let mut stage = Stage::new(name, Picture::of_game(&track.shown));
        let count = message!("review-move-ply-plies", ply, plies);
        stage.gauges.push(Gauge::new(GaugeKind::Count, format!("{ply}/{plies}"), count));
        stage.graph = Some(Graph {
            bars: Vec::new(),
            pace: Vec::new(),
            legend: Message::default(),
            ply,
            plies,
        });
        screen.words = match self.fewest_in_view() {
            Some(fewest) => self.draw_fewest(fewest, &mut stage),
            None if let Some(way) = &self.short_way => Self::draw_short_way(way, &mut stage),
            None => self.draw_own(&mut stage, now),
        };
        stage.gauges.push(Gauge::new(GaugeKind::Speed, format!("{speed}×"), format!("{speed}×")));
        screen.switched_on.extend(track.due.map(|_| Action::Watch));
        screen.switched_on.extend(self.odds.is_on.then_some(Action::Odds));
        screen.switched_on.extend(self.shows_time.then_some(Action::Details));
        screen.switched_on.extend(self.wants_fewest.then_some(Action::Fewest));
        screen.help = message!("graph-shows-each-moves");
        let title = self.short_way.as_ref().map(|_| message!("a-short-way"));
        (screen.title, screen.stage) = (title.unwrap_or_else(|| self.whole.title()), Some(stage));
    }

    fn draw_own(&self, stage: &mut Stage, now: Millis) -> Vec<Words> {
        let (track, clock) = (&self.own, self.own.clock(now));
        stage.gauges.push(Gauge::new(GaugeKind::Clock, clock.wording(), clock.wording()));
        stage.trail = self.trail(if track.due.is_some() { clock } else { track.next_time() });
        let mut words = match self.remark() {
            Some(remark) => remark.draw(stage),
            None => self
                .finding_fewest
                .status()
                .or(self.finding_way.status())
                .or(self.review.status())
                .unwrap_or_default(),
        };
        track.light_next_tile(stage);
        words.extend(self.odds.draw(stage));
        let (actions, offered) =
            (self.actions(), [Action::Wasted, Action::Fewest, Action::PlayOn, Action::Practise]);
        let shorter = match self.position_midway() {
            Some(_) => message!("short-way-here"),
            None => message!("show-short-way"),
        };
        words
            .extend(actions.contains(&Action::Show).then_some(Words::Offer(Action::Show, shorter)));
        words.extend(offered.into_iter().filter(|it| actions.contains(it)).map(offer));
        words.extend(
            actions
                .contains(&Action::Share)
                .then(|| Words::Offer(Action::Share, message!("slidysim-link"))),
        );
        let (number, count) = (self.legs.0 + 1, self.legs.1);
        words.extend(
            (count > 1)
                .then(|| Words::Offer(Action::Next, message!("review-next-board", number, count))),
        );
        let Some((reviewed, graph)) = self.review.answer().zip(stage.graph.as_mut()) else {
            return words;
        };
        (graph.bars, graph.pace) = (reviewed.bars.clone(), reviewed.pace.clone());
        let top = reviewed.top_pace;
        graph.legend = match self.replay.game {
            _ if graph.pace.is_empty() || top < 0.05 => Message::default(),
            AnyGame::Mines(_) => {
                message!("pace-up-3bv-s", top = format!("{top:.1}"))
            }
            AnyGame::Slide(_) => {
                message!("pace-up-moves-s", top = format!("{top:.1}"))
            }
        };
        let where_time_went =
            Words::Offer(Action::Details, message!("where-time-went").capitalised());
        if self.shows_time {
            (stage.heat, stage.lights, stage.letters, stage.shaded) =
                (reviewed.heat.clone(), Vec::new(), Vec::new(), Vec::new());
            return vec![
                where_time_went,
                Words::Facts(reviewed.time.clone()),
                Words::Quiet(message!("heat-map-note")),
            ];
        }
        if track.ply() == track.plies() {
            words.extend((!reviewed.time.is_empty()).then_some(where_time_went));
            words.push(Words::Facts(reviewed.facts.clone()));
            words.extend(reviewed.notes.iter().map(|note| Words::Quiet(note.clone())));
        }
        words
    }

    fn draw_short_way(ShortWay { said, track, next }: &ShortWay, stage: &mut Stage) -> Vec<Words> {
        stage.name += &format!(".way.{}", next.unwrap_or(0));
        track.light_next_tile(stage);
        if let Some(graph) = &mut stage.graph {
            let left = (0..graph.plies).map(|ply| 1.0 - ply as f64 / graph.plies as f64);
            graph.bars = bars(&left.collect::<Vec<_>>(), &[]);
        }
        let onward = match next {
            Some(_) => message!("next-short-way"),
            None => message!("back-game"),
        };
        let how = message!("play-go-move-time");
        vec![Words::Lead(said.clone()), Words::Offer(Action::Show, onward), Words::Quiet(how)]
    }

    /// The pointer's path up to a time.
    fn trail(&self, until: Millis) -> Vec<(f64, f64)> {
        let path = &self.replay.pointer;
        let index_at = |time: u64| path.partition_point(|point| point[0].max(0) as u64 <= time);
        let end = index_at(until.0);
        let start = index_at(until.0.saturating_sub(TRAIL)).min(end).saturating_sub(1);
        path[start..end]
            .iter()
            .map(|&[_, x, y]| (f64::from(x) / 16.0, f64::from(y) / 16.0))
            .collect()
    }

    fn draw_fewest(&self, Fewest { track, is_proved }: &Fewest, stage: &mut Stage) -> Vec<Words> {
        let clicks = message!("count-clicks", count = track.plies());
        let mut words = vec![Words::Lead(match is_proved {
            true => message!("knowing-mines-board-takes", clicks),
            false => message!("knowing-mines-board-can", clicks),
        })];
        if let AnyGame::Mines(path) = &track.whole
            && let Some(step) = path.moves().nth(track.ply()).and_then(|(_, step)| step.made())
        {
            let (size, cell) = (stage.picture.size(), step.cell().wording());
            stage.light(
                size.index(step.cell()).map(|cell| (cell, Light::Played)).into_iter().collect(),
            );
            words.push(Words::Plain(match step {
                Move::Open(_) => message!("next-open-cell", cell),
                Move::Flag(_) => message!("next-flag-cell", cell),
                Move::Chord(_) => message!("next-chord-cell", cell),
            }));
        }
        if self.replay.game.outcome() == Some(Outcome::Won) {
            let taken = message!("count-clicks", count = self.clicks);
            words.push(Words::Quiet(message!("game-took-taken", taken)));
        }
        words.push(Words::Offer(Action::Fewest, message!("back-game")));
        words
    }
}
