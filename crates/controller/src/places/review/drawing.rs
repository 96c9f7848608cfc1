//! The viewer's screen.

use binkan_mines::Move;
use binkan_play::{
    AnyGame, Millis, Outcome,
    words::{capitalised, counted},
};

use super::{Fewest, ShortWay, Viewer};
use crate::{
    Action, Gauge, GaugeKind, Graph, Light, Picture, Screen, Stage, Words, prelude::*,
    reviewed::bars, tasks::facts_in,
};

/// So many milliseconds of the pointer's path are drawn behind it.
const TRAIL: u64 = 1500;

fn offer(action: Action, lang: Lang) -> Words {
    Words::Offer(action, capitalised(action.label(lang).into()))
}

impl Viewer {
    pub(crate) fn draw(&self, screen: &mut Screen, now: Millis, lang: Lang) {
        let track = self.track();
        let (ply, plies, speed) = (track.ply(), track.plies(), track.speed());
        let name = format!("review.{:x}.{}", self.replay.stamp.id, self.legs.0);
        let mut stage = Stage::new(name, Picture::of_game(&track.shown));
        let count = say!(lang, "{ply}/{plies}수", "move {ply}/{plies}");
        stage.gauges.push(Gauge::new(GaugeKind::Count, format!("{ply}/{plies}"), count));
        stage.graph =
            Some(Graph { bars: Vec::new(), pace: Vec::new(), legend: String::new(), ply, plies });
        screen.words = match self.fewest_in_view() {
            Some(fewest) => self.draw_fewest(fewest, &mut stage, lang),
            None if let Some(way) = &self.short_way => Self::draw_short_way(way, &mut stage, lang),
            None => self.draw_own(&mut stage, now, lang),
        };
        stage.gauges.push(Gauge::new(GaugeKind::Speed, format!("{speed}×"), format!("{speed}×")));
        screen.switched_on.extend(track.due.map(|_| Action::Watch));
        screen.switched_on.extend(self.odds.is_on.then_some(Action::Odds));
        screen.switched_on.extend(self.wants_fewest.then_some(Action::Fewest));
        screen.help = say!(
            lang,
            "그래프는 각 수의 위험(또는 완성까지 남은 거리)과 그 무렵의 속도입니다. 그래프를 누르면 그 수로 갑니다.",
            "The graph shows each move's risk, or its distance from home, and the pace round it. Click it to go to a move."
        );
        let title = self.short_way.as_ref().map(|_| say!(lang, "지름길", "A short way"));
        (screen.title, screen.stage) =
            (title.unwrap_or_else(|| self.whole.title(lang)), Some(stage));
    }

    fn draw_own(&self, stage: &mut Stage, now: Millis, lang: Lang) -> Vec<Words> {
        let (track, clock) = (&self.own, self.own.clock(now));
        stage.gauges.push(Gauge::new(GaugeKind::Clock, clock.wording(lang), clock.wording(lang)));
        stage.trail = self.trail(if track.due.is_some() { clock } else { track.next_time() });
        let mut words = match self.remark() {
            Some(remark) => remark.draw(stage, lang),
            None => self.finding.status(lang).or(self.review.status(lang)).unwrap_or_default(),
        };
        track.light_next_tile(stage);
        words.extend(self.odds.draw(stage, lang));
        let (actions, offered) =
            (self.actions(), [Action::Wasted, Action::Fewest, Action::PlayOn, Action::Practise]);
        let shorter = match self.position_midway() {
            Some(_) => lang.pick("여기서부터의 지름길", "A short way from here"),
            None => lang.pick("지름길 보기", "Show a short way"),
        };
        words.extend(actions.contains(&Action::Show).then(|| Words::offer(Action::Show, shorter)));
        words.extend(
            offered.into_iter().filter(|it| actions.contains(it)).map(|it| offer(it, lang)),
        );
        let (number, count) = (self.legs.0 + 1, self.legs.1);
        words.extend((count > 1).then(|| {
            Words::Offer(
                Action::Next,
                say!(
                    lang,
                    "다음 판 (지금 {number}/{count})",
                    "Next board (this is {number}/{count})"
                ),
            )
        }));
        let Some((reviewed, graph)) = self.reviewed().zip(stage.graph.as_mut()) else {
            return words;
        };
        (graph.bars, graph.pace) = (reviewed.bars.clone(), reviewed.pace.clone());
        let top = reviewed.top_pace;
        graph.legend = match self.replay.game {
            _ if graph.pace.is_empty() || top == 0.0 => String::new(),
            AnyGame::Mines(_) => {
                say!(lang, "속도: 최고 {top:.1} 3BV/s", "Pace, up to {top:.1} 3BV/s")
            }
            AnyGame::Slide(_) => {
                say!(lang, "속도: 최고 초당 {top:.1}수", "Pace, up to {top:.1} moves/s")
            }
        };
        if track.ply() == track.plies() {
            words.push(Words::facts(facts_in(&reviewed.facts, lang), lang));
            words.extend(reviewed.notes.iter().map(|note| Words::Quiet(note.of(lang))));
        }
        words
    }

    fn draw_short_way(
        ShortWay { said, track, next }: &ShortWay,
        stage: &mut Stage,
        lang: Lang,
    ) -> Vec<Words> {
        stage.name += &format!(".way.{}", next.unwrap_or(0));
        track.light_next_tile(stage);
        if let Some(graph) = &mut stage.graph {
            let left = (0..graph.plies).map(|ply| 1.0 - ply as f64 / graph.plies as f64);
            graph.bars = bars(&left.collect::<Vec<_>>(), &[]);
        }
        let onward = match next {
            Some(_) => lang.pick("다음 지름길", "The next short way"),
            None => lang.pick("게임으로 돌아가기", "Back to the game"),
        };
        let how = lang.pick("재생하거나 한 수씩 넘겨 보세요.", "Play it, or go a move at a time.");
        vec![
            Words::Lead(said.of(lang)),
            Words::offer(Action::Show, onward),
            Words::Quiet(how.into()),
        ]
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

    fn draw_fewest(
        &self,
        Fewest { track, is_proved }: &Fewest,
        stage: &mut Stage,
        lang: Lang,
    ) -> Vec<Words> {
        let clicks = counted(lang, track.plies(), "번", "click");
        let mut words = vec![Words::Lead(match is_proved {
            true => say!(
                lang,
                "지뢰의 자리를 알면 클릭 {clicks}으로 풀리고, 그보다 적게는 안 됩니다.",
                "Knowing the mines, the board takes {clicks}, and no way takes fewer."
            ),
            false => say!(
                lang,
                "지뢰의 자리를 알면 클릭 {clicks}으로 풀립니다. 최소인지는 증명되지 않았습니다.",
                "Knowing the mines, the board can be cleared in {clicks}. That is not proved the fewest."
            ),
        })];
        if let AnyGame::Mines(path) = &track.whole
            && let Some(step) = path.moves().nth(track.ply()).and_then(|(_, step)| step.made())
        {
            let (size, cell) = (stage.picture.size(), step.cell().wording(lang));
            stage.light(
                size.index(step.cell()).map(|cell| (cell, Light::Played)).into_iter().collect(),
            );
            words.push(Words::Plain(match step {
                Move::Open(_) => say!(lang, "다음: {cell} 열기", "Next: open {cell}."),
                Move::Flag(_) => say!(lang, "다음: {cell}에 깃발", "Next: flag {cell}."),
                Move::Chord(_) => say!(lang, "다음: {cell} 주변 열기", "Next: chord at {cell}."),
            }));
        }
        if self.replay.game.outcome() == Some(Outcome::Won) {
            let taken = counted(lang, self.clicks, "번", "click");
            words.push(Words::Quiet(say!(
                lang,
                "이 게임은 {taken} 클릭했습니다.",
                "The game took {taken}."
            )));
        }
        words
            .push(Words::offer(Action::Fewest, lang.pick("게임으로 돌아가기", "Back to the game")));
        words
    }
}
