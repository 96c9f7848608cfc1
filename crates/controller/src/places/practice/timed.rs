//! A drill against the clock: each answer's time, the medians of past days, and the choice of a drill.

use binkan_insights::{Example, Game};
use binkan_mines::{Pattern, Technique};
use binkan_play::{AnyGame, Exercise, Habit, Millis, Replay, history::Activity, words::Fact};
use binkan_saved::GameRow;

use super::question::Question;
use crate::{
    Choice, Course, Gauge, GaugeKind, Menu, MenuKind, Panel, PracticeCommand, Screen, Stage, Words,
    places::{Dialog, Places, play::FINE_TICK},
    prelude::*,
    slot::{AnySlot, Slot},
    storage,
};

/// A right answer stays so many milliseconds, which keeps a double tap off the next position.
const GLANCE: u64 = 250;
/// The clock stops here, since the player has gone away.
const LONGEST: u64 = 60_000;
const DAYS_SHOWN: usize = 7;

/// Those that can be learnt by sight.
const TECHNIQUES: [Technique; 5] = [
    Technique::Counting,
    Technique::Pattern(Pattern::OneOne),
    Technique::Pattern(Pattern::OneTwo),
    Technique::Pattern(Pattern::OneTwoOne),
    Technique::Pattern(Pattern::OneTwoTwoOne),
];

#[derive(Default)]
pub(super) struct Timed {
    /// The time on the position in view, and the moment up to which that is counted.
    time: Millis,
    counted_until: Option<Millis>,
    last: Option<Millis>,
    goes_on_at: Option<Millis>,
    /// How many of the player's stalls have come up, and the game of the next.
    stalls_posed: usize,
    stall: Option<(Example, Slot<Option<String>>)>,
}

/// The longest stalls of the latest wins on the board that is won most, at counting and at each pattern.
fn stalls(context: &Context) -> Vec<Example> {
    /// A shorter pause is not worth coming back to.
    const SHORTEST: Millis = Millis(500);
    let habits = Habit::ALL.into_iter().filter(|it| matches!(it, Habit::Stalls | Habit::SlowAt(_)));
    let boards = context.history.stats.iter().filter(|stats| stats.kind.game() == GameName::Mines);
    let kind = boards.max_by_key(|stats| stats.wins).map(|stats| stats.kind);
    let games = || context.history.games.iter().filter(|game| Some(game.summary.kind) == kind);
    let all = habits.flat_map(|habit| Game::examples(games(), habit));
    let mut all: Vec<Example> = all.filter(|example| example.lost >= SHORTEST).collect();
    all.sort_by_key(|example| core::cmp::Reverse(example.lost));
    all
}

/// The cursor is where the player's last click was.
fn question_at(text: &str, ply: usize) -> Option<Question> {
    let AnyGame::Mines(game) = Replay::from_text(text).ok()?.first_result().game.cut_to(ply) else {
        return None;
    };
    let (view, last) = (game.position().view(), game.moves().last()?.1.made()?);
    Some(
        Question::new(Exercise::Mines(view.clone()), false)
            .with_cursor(view.size().index(last.cell()).ok()?),
    )
}

impl Timed {
    pub(super) fn slot(&mut self) -> Option<&mut dyn AnySlot> {
        self.stall.as_mut().map(|(_, slot)| slot as &mut dyn AnySlot)
    }

    /// They come round in turn, and a new visit goes on from the last. It is an error if there are none.
    pub(super) fn next_stall(&mut self, context: &Context) -> Result<Option<Question>, Message> {
        if let Some((example, mut slot)) = self.stall.take_if(|(_, slot)| !slot.is_waiting()) {
            let question = slot.take().flatten().and_then(|text| question_at(&text, example.ply));
            return question.map(Some).ok_or(message!("no-stalls-yet"));
        }
        if self.stall.is_none() {
            let (all, answered) = (
                stalls(context),
                context.history.standing.medians(None).map(|it| it.2).sum::<usize>(),
            );
            self.stalls_posed =
                if self.stalls_posed == 0 { answered + 1 } else { self.stalls_posed + 1 };
            let next = all[(self.stalls_posed - 1)
                .checked_rem(all.len())
                .ok_or(message!("no-stalls-yet"))?];
            self.stall = Some((next, storage::text(GameRow::text_of(next.id))));
        }
        Ok(None)
    }

    /// The clock runs while a position is in view and has no answer.
    pub(super) fn count_time(&mut self, question: Option<&Question>, context: &mut Context) {
        let now = context.now.clock;
        let since = self.counted_until.take().map_or(0, |until| now.since(until).0);
        self.time = Millis(if question.is_some() { (self.time.0 + since).min(LONGEST) } else { 0 });
        if question.is_some_and(Question::is_open) && context.is_seen && self.time.0 < LONGEST {
            self.counted_until = Some(now);
            context.wake_by(Millis(now.0 + FINE_TICK));
        }
    }

    pub(super) fn answer(
        &mut self,
        technique: Option<Technique>,
        is_right: bool,
        context: &mut Context,
    ) {
        context.note(Activity::Timed { technique, millis: self.time.0 as u32, is_right }, None);
        if is_right {
            (self.last, self.goes_on_at) =
                (Some(self.time), Some(Millis(context.now.clock.0 + GLANCE)));
        }
    }

    pub(super) fn is_next_due(&mut self, context: &mut Context) -> bool {
        let is_due = self.goes_on_at.take_if(|time| *time <= context.now.clock).is_some();
        self.goes_on_at.into_iter().for_each(|time| context.wake_by(time));
        is_due
    }

    /// A wrong answer keeps its reason. A right one has no time to be read.
    pub(super) fn draw(
        &self,
        technique: Option<Technique>,
        question: &Question,
        stage: &mut Stage,
        words: &mut Vec<Words>,
        context: &Context,
    ) {
        let last =
            self.last.map(|time| (time.wording(), message!("last-answer", time = time.wording())));
        stage.gauges.extend(last.map(|(time, phrase)| {
            Gauge::new(GaugeKind::Count, Message::spaced(["✓".into(), time]), phrase)
        }));
        stage.gauges.push(Gauge::of_hundredths(self.time));
        if question.is_right == Some(false) {
            return;
        }
        let day = |(day, median, count): (_, Millis, usize)| Fact {
            label: if day == context.today() { message!("today") } else { Message::text(day) },
            value: median.wording(),
            meaning: message!("median-of", count),
        };
        let days: Vec<Fact> =
            context.history.standing.medians(technique).take(DAYS_SHOWN).map(day).collect();
        *words = vec![Words::Lead(message!("open-safe-cell-quickly"))];
        words.extend((!days.is_empty()).then_some(Words::Facts(days)));
    }
}

pub(super) struct Choosing;

impl Dialog for Choosing {
    fn draw(&self, screen: &mut Screen, _: &Places, context: &Context) {
        let standing = &context.history.standing;
        let drill = |technique: Option<Technique>| {
            let median = standing.medians(technique).next().map(|(_, median, _)| median.wording());
            let course = Course::Timed(technique);
            Choice::new(course.title(), PracticeCommand::Begin(course))
                .detailed(median.unwrap_or_default())
        };
        let run = |technique: Technique| {
            let best =
                Some(standing.best_run(GameName::Mines, Some(technique))).filter(|&best| best > 0);
            Choice::new(
                technique.wording().capitalised(),
                PracticeCommand::Begin(Course::Run(GameName::Mines, Some(technique))),
            )
            .detailed(best.map(|best| message!("best-best", best)).unwrap_or_default())
        };
        let own = (!stalls(context).is_empty()).then_some(None);
        let menus = vec![
            Menu::new(
                MenuKind::Table,
                message!("time-each-answer"),
                own.into_iter().chain(TECHNIQUES.map(Some)).map(drill),
            ),
            Menu::new(MenuKind::Table, message!("run-on-one-pattern"), TECHNIQUES.map(run)),
        ];
        screen.panel =
            Some(Panel { title: message!("against-the-clock"), menus, ..Panel::default() });
    }
}
