//! Watching a game, with the coach's word on each move.

use std::time::Duration;

use binkan_play::{AnyGame, Millis, Origin, Replay, Review, say, words::Wording};
use binkan_store::fresh_stamp;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    Flow, Screen,
    overlay::Overlay,
    play::Play,
    reviewing::{Reviewed, Reviewing},
};
use crate::{
    context::Context,
    keys::Action,
    theme::{ACCENT, ALARM, FAINT, PLAIN},
    widgets::{
        graph,
        panel::{Block, paragraphs},
        stage::{Heading, Scene, Stage},
    },
};

pub(crate) struct Viewer {
    replay: Replay,
    /// A copy that is wound back and forth.
    shown: AnyGame,
    times: Vec<Millis>,
    /// While it plays: when the next move is due.
    due: Option<Millis>,
    reviewing: Reviewing,
    overlay: Overlay,
    stage: Stage,
}

impl Viewer {
    /// At the end of the game, with the verdict.
    pub(super) fn reviewing(replay: Replay, context: &Context) -> Self {
        let mut stage = Stage::default();
        stage.has_graph = true;
        Self {
            shown: replay.game.clone(),
            times: replay.game.move_times(),
            due: None,
            reviewing: Reviewing::start(&replay, context),
            overlay: Overlay::default(),
            stage,
            replay,
        }
    }

    /// Playing from the start.
    pub(crate) fn watching(replay: Replay, context: &Context) -> Self {
        let mut viewer = Self::reviewing(replay, context);
        viewer.toggle_playing(context);
        viewer
    }

    fn toggle_playing(&mut self, context: &Context) {
        if self.due.take().is_none() {
            self.seek(self.shown.plies() % self.times.len().max(1));
            self.due = Some(Millis(context.now.0 + 400));
        }
    }

    fn seek(&mut self, ply: usize) {
        self.shown.seek(ply);
        self.overlay.forget();
        self.due = None;
    }

    fn go_to_next_mistake(&mut self, context: &mut Context) {
        let Some(Reviewed { mistakes, .. }) = &self.reviewing.done else { return };
        match mistakes.iter().find(|&&mistake| mistake > self.shown.plies()).or(mistakes.first()) {
            Some(&mistake) => self.seek(mistake),
            None => context.warn("이 게임에는 실수가 없습니다.", "This game has no mistake."),
        }
    }

    fn words(&self, context: &Context) -> Vec<Block> {
        let Some(Reviewed { review, report, .. }) = &self.reviewing.done else {
            return vec![self.reviewing.waiting(context)];
        };
        if self.shown.plies() < self.times.len() {
            return paragraphs(review.comment(self.shown.plies(), context.lang));
        }
        let mut blocks = paragraphs([&report.verdict].into_iter().chain(&report.reasons).cloned());
        blocks.push(Block::Facts(report.facts.clone()));
        blocks.extend(report.notes.iter().map(|note| Block::Words(note.clone(), PLAIN)));
        blocks
    }
}

impl Screen for Viewer {
    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let odds = matches!(self.shown, AnyGame::Mines(_)).then_some(Odds);
        [Watch, Earlier, Later, First, Last, Mistake, PlayOn, More]
            .into_iter()
            .chain(odds)
            .collect()
    }

    fn hints(&self) -> Vec<Action> {
        vec![
            Action::Watch,
            Action::Mistake,
            Action::PlayOn,
            Action::Back,
            Action::Earlier,
            Action::Later,
        ]
    }

    fn advice(&self, context: &Context) -> &'static str {
        context.tr(
            "그래프는 각 수의 위험, 또는 완성까지 남은 거리입니다. 그래프를 누르면 그 수로 갑니다.",
            "The graph shows each move's risk, or its distance from home. Click it to go to a move.",
        )
    }

    fn draw(&mut self, frame: &mut Buffer, area: Rect, context: &Context) {
        let (ply, plies, lang) = (self.shown.plies(), self.times.len(), context.lang);
        let time = ply.checked_sub(1).map_or(Millis(0), |last| self.times[last]).wording(lang);
        let title = self.replay.title(lang);
        let heading = Heading {
            title,
            status: say!(lang, "{ply}/{plies}수  {time}", "move {ply}/{plies}  {time}"),
        };
        let review = self.reviewing.done.as_ref().map(|done| &done.review);
        let highlights = review.map_or(Vec::new(), |review| review.highlights(ply));
        let words = self.words(context);
        match &self.shown {
            AnyGame::Slide(game) => {
                let next = if let Some(Review::Slide(review)) = review {
                    review.moves.get(ply)
                } else {
                    None
                };
                let lit = next
                    .filter(|_| self.due.is_none())
                    .and_then(|&step| game.position().tile_moved_by(step));
                self.stage.draw(
                    frame,
                    area,
                    &heading,
                    &Scene::Slide { board: game.position(), lit },
                    &words,
                    context,
                );
            }
            AnyGame::Mines(game) => {
                let (size, shown) =
                    (game.position().view().size(), |cell| game.position().shown(cell));
                self.stage.draw(
                    frame,
                    area,
                    &heading,
                    &Scene::Mines {
                        size,
                        shown: &shown,
                        highlights: &highlights,
                        odds: self.overlay.odds(),
                        cursor: None,
                    },
                    &words,
                    context,
                );
            }
        }
        if let Some(Reviewed { mistakes, graph: heights, .. }) =
            self.reviewing.done.as_ref().filter(|_| plies > 0)
        {
            graph::draw(frame, self.stage.graph, heights, |plies| {
                match mistakes.get(mistakes.partition_point(|&mistake| mistake < plies.start)) {
                    _ if plies.contains(&ply) => ACCENT.reversed(),
                    Some(mistake) if plies.contains(mistake) => ALARM,
                    _ => FAINT,
                }
            });
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let ply = self.shown.plies();
        match action {
            Action::Watch => self.toggle_playing(context),
            Action::Earlier => self.seek(ply.saturating_sub(1)),
            Action::Later => self.seek(ply + 1),
            Action::First => self.seek(0),
            Action::Last => self.seek(self.times.len()),
            Action::Odds => self.overlay.is_on = !self.overlay.is_on,
            Action::Mistake => self.go_to_next_mistake(context),
            Action::PlayOn => {
                let game = self
                    .replay
                    .game
                    .cut_to(ply - usize::from(self.shown.outcome().is_some() && ply > 0));
                return Flow::push(Play::new(
                    Replay::new(game, Origin::Retried, fresh_stamp()),
                    context,
                ));
            }
            _ => self.stage.turn_page(),
        }
        Flow::Stay
    }

    fn point(&mut self, mouse: MouseEvent, _: &mut Context) -> Flow {
        self.stage.point(mouse);
        let is_held = matches!(
            mouse.kind,
            MouseEventKind::Down(MouseButton::Left) | MouseEventKind::Drag(MouseButton::Left)
        );
        if is_held && self.stage.graph.contains((mouse.column, mouse.row).into()) {
            self.seek(graph::values_at(self.stage.graph, mouse.column, self.times.len()).start);
        }
        Flow::Stay
    }

    fn collect(&mut self, context: &mut Context) -> Flow {
        while let Some(due) = self.due.filter(|&due| due <= context.now) {
            let ply = self.shown.plies();
            self.seek(ply + 1);
            self.due = AnyGame::wait_after(&self.times, ply)
                .map(|wait| Millis(due.0.saturating_add(wait.0)));
        }
        self.reviewing.collect(context);
        if let AnyGame::Mines(game) = &self.shown {
            self.overlay.collect(game.position().view(), context);
        }
        Flow::Stay
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        self.due
            .map(|due| Duration::from_millis(due.since(context.now).0))
            .into_iter()
            .chain(self.reviewing.next_tick())
            .min()
    }

    fn hide(&mut self, _: &mut Context) {
        self.due = None;
    }
}
