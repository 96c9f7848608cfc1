//! One question after another: which comes next, and what its answer counts for.

mod course;
mod question;
mod run;
mod timed;

use binkan_learn::turned;
use binkan_mines::Technique;
use binkan_play::{
    Exercise, Millis,
    history::{Activity, Missed},
};

pub use self::course::Course;
use self::{
    question::{Question, Verdict},
    run::Run,
    timed::Timed,
};
use super::{Place, learn};
use crate::{
    Action, Gauge, GaugeKind, Input, Layout, Route, Screen, Words,
    board::remark::Remark,
    prelude::*,
    slot::{AnySlot, Slot},
    tasks,
    tasks::Puzzle,
};

/// The key that answered goes on only after so many milliseconds, so a double press skips no reason.
const DOUBLE_PRESS: u64 = 600;

/// A rated puzzle is remembered until it is answered or given up, so that none is skipped for free.
#[derive(Clone, PartialEq)]
pub(crate) struct Unanswered {
    pub(crate) puzzle: Puzzle,
    pub(crate) is_helped: bool,
}

json_types! {
    pub enum PracticeCommand {
        Begin(Course),
        /// Opens the panel of drills against the clock.
        ChooseTimed,
    }
}

/// Where a question came from.
enum Source {
    /// As it is stored, before it was turned.
    Mistake(Missed),
    Stall,
    Puzzle {
        rating: u32,
        technique: Option<Technique>,
    },
}

#[derive(Default)]
pub(crate) struct Practice {
    /// `None` is the player's mistakes if any are due, and otherwise rated puzzles.
    course: Option<Course>,
    posed: Option<(Question, Source)>,
    /// The next puzzle, which is found while the player thinks.
    ahead: Slot<Puzzle>,
    /// The keys of the mistakes that have come up in this round.
    seen: Vec<u64>,
    run: Run,
    timed: Timed,
    /// What the answer did to the player's rating.
    gain: Option<i64>,
    answered_at: Millis,
    posed_at: Millis,
}

impl Place for Practice {
    fn enter(&mut self, from: Route, context: &mut Context) {
        if from != Route::Practice {
            self.begin(context.preferences.course.get().copied(), context);
        }
    }

    fn back(&mut self, context: &mut Context) {
        context.send(Route::Learn);
    }

    fn actions(&self, _: &Context) -> Vec<Action> {
        use crate::Action::*;
        let is_rated = matches!(self.course, Some(Course::Rated(_)));
        let own: &[Action] = match self.question() {
            _ if self.run.is_over() => return vec![Retry],
            None => &[],
            Some(question) if self.is_hurried() && question.is_right != Some(false) => &[Open],
            Some(question) if is_rated && question.is_right.is_none() => &[Open, Hint, GiveUp],
            Some(question) if !self.is_hurried() && question.has_hints() => &[Open, Hint, Next],
            Some(_) => &[Open, Next],
        };
        let flag = self.question().is_some_and(Question::takes_flags).then_some(Flag);
        [&Action::ARROWS, own, flag.as_slice()].concat()
    }

    fn remark(&self, _: &Context) -> Option<&Remark> {
        self.question().filter(|_| !self.run.is_over())?.remark()
    }

    fn is_sliding(&self, _: &Context) -> bool {
        let question = self.question().filter(|_| !self.run.is_over());
        question.is_some_and(|question| matches!(question.position(), Exercise::Slide(_)))
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        let now = context.now.clock;
        let can_go_on = self.actions(context).contains(&Action::Next)
            && now.since(self.answered_at).0 >= DOUBLE_PRESS;
        match (input, &mut self.posed) {
            (Input::Act(Action::Retry), _) => {
                *self = Self { course: self.course, ..Self::default() }
            }
            _ if self.run.is_over() => {}
            // The second half of a double tap on Next was not meant for the question that has just come.
            (Input::Act(Action::Next | Action::GiveUp), Some((question, _)))
                if question.is_right.is_none() && now.since(self.posed_at).0 < DOUBLE_PRESS => {}
            (Input::Act(Action::Next), _) => self.posed = None,
            (Input::Act(Action::Open), Some((question, _))) if question.is_over() && can_go_on => {
                self.posed = None;
            }
            (_, Some((question, _))) => question.handle(input),
            (_, None) => {}
        }
    }

    fn settle(&mut self, is_shown: bool, context: &mut Context) {
        if !is_shown {
            *self = Self::default();
            return;
        }
        self.run.end_in_time(context.now.clock);
        self.follow_unanswered(context);
        self.count_time(context);
        if let Some(verdict) = self.posed.as_mut().and_then(|(question, _)| question.settle()) {
            self.answered_at = context.now.clock;
            self.count(verdict, context);
        }
        self.run.end_in_time(context.now.clock);
        if self.run.is_next_due(context) || self.timed.is_next_due(context) {
            self.posed = None;
            self.count_time(context);
        }
        if self.posed.is_some() || context.history.is_reading() {
            return;
        }
        let has_due =
            || !context.history.standing.due(&context.history.practice, context.today()).is_empty();
        let usual =
            || if has_due() { Course::Mistakes } else { Course::Rated(learn::game(context)) };
        let course = *self.course.get_or_insert_with(usual);
        context.preferences.course.set(course);
        (self.gain, self.posed_at) = (None, context.now.clock);
        match course {
            Course::Mistakes => self.posed = self.next_mistake(context),
            Course::Timed(None) => match self.timed.next_stall(context) {
                Ok(question) => self.posed = question.map(|question| (question, Source::Stall)),
                Err(cause) => {
                    context.send(Route::Learn);
                    context.notice = Some(cause);
                }
            },
            _ => self.pose_puzzle(course, context),
        }
        self.count_time(context);
        if self.posed.is_none() && course == Course::Mistakes {
            context.send(Route::Learn);
            context.notice = Some(message!("no-mistake-try-again"));
        }
    }

    fn slots(&mut self) -> Vec<&mut dyn AnySlot> {
        let mut slots: Vec<&mut dyn AnySlot> = vec![&mut self.ahead];
        slots.extend(self.timed.slot());
        slots.extend(self.posed.iter_mut().flat_map(|(question, _)| question.slots()));
        slots
    }

    fn draw(&self, screen: &mut Screen, context: &Context) {
        (screen.layout, screen.place) = (Layout::Board, Route::Learn);
        screen.labels = vec![(Action::Retry, message!("start-over"))];
        self.draw_question(screen, context);
        screen.offer_tools(&[Action::FlagMode, Action::Hint, Action::Next]);
        let is_answered = self.question().is_some_and(Question::is_over);
        screen.primary = if self.run.is_over() {
            Some(Action::Retry)
        } else {
            is_answered.then_some(Action::Next)
        };
    }
}

impl Practice {
    pub(super) fn handle(&mut self, command: PracticeCommand, context: &mut Context) {
        let PracticeCommand::Begin(course) = command else { return context.open(timed::Choosing) };
        self.begin(Some(course), context);
        context.show(Route::Practice);
    }

    fn begin(&mut self, course: Option<Course>, context: &mut Context) {
        context.history.read_practice();
        context.history.read_games();
        *self = Self { course, ..Self::default() };
    }

    /// Whether a right answer leads straight on, and there are no hints.
    fn is_hurried(&self) -> bool {
        matches!(self.course, Some(Course::Run(..) | Course::Timed(_)))
    }

    fn count_time(&mut self, context: &mut Context) {
        if matches!(self.course, Some(Course::Timed(_))) {
            self.timed.count_time(self.posed.as_ref().map(|(question, _)| question), context);
        }
    }

    fn question(&self) -> Option<&Question> {
        self.posed.as_ref().map(|(question, _)| question)
    }

    fn next_mistake(&mut self, context: &Context) -> Option<(Question, Source)> {
        let record = &context.history.standing;
        let due = record.due(&context.history.practice, context.today());
        if due.iter().all(|missed| self.seen.contains(&missed.key())) {
            self.seen.clear();
        }
        let mut unseen = due.into_iter().filter(|missed| !self.seen.contains(&missed.key()));
        let (exercise, missed) =
            unseen.find_map(|it| Some((Exercise::from_text(&it.position)?, it)))?;
        self.seen.push(missed.key());
        let question = Question::new(turned(&exercise, record.tries_at(missed)), false);
        Some((question, Source::Mistake(missed.clone())))
    }

    /// Help with a rated puzzle outlasts a reload. One that another tab has answered is no longer rated.
    fn follow_unanswered(&mut self, context: &mut Context) {
        let (Some(Course::Rated(game)), Some((question, _))) = (self.course, &mut self.posed)
        else {
            return;
        };
        if question.is_right.is_some() {
            return;
        }
        let remembered = &mut context.preferences.puzzle[game];
        match remembered.get().filter(|it| it.puzzle.position == *question.position()).cloned() {
            Some(unanswered) => {
                question.is_helped |= unanswered.is_helped;
                remembered.set(Unanswered { is_helped: question.is_helped, ..unanswered });
            }
            None if !question.is_helped => {
                question.is_helped = true;
                context.history.read_practice();
            }
            None => {}
        }
    }

    fn pose_puzzle(&mut self, course: Course, context: &mut Context) {
        let rated = if let Course::Rated(game) = course { Some(game) } else { None };
        let left = rated.and_then(|game| context.preferences.puzzle[game].get().cloned());
        let next = left
            .or_else(|| self.ahead.take().map(|puzzle| Unanswered { puzzle, is_helped: false }));
        if let Some(next) = next {
            let Puzzle { position, rating, technique } = next.puzzle.clone();
            let mut question = Question::new(position, true);
            question.is_helped = next.is_helped;
            self.posed = Some((question, Source::Puzzle { rating, technique }));
            if let Some(game) = rated {
                context.preferences.puzzle[game].set(next);
            }
        }
        if self.ahead.is_empty() {
            let (game, seed) = (course.game(), context.fresh_seed().0 as u32);
            let rating = match course {
                Course::Run(_, None) => self.run.rating(self.posed.is_some().into()),
                // One day's times can be compared with another's only if the rating plays no part.
                Course::Run(..) | Course::Timed(_) => 0,
                _ => context.history.standing.rating(game),
            };
            self.ahead = tasks::FindPuzzle { course, rating, seed }.ask();
        }
    }

    /// A mistake that needed a hint is not learnt yet. A puzzle that had one is not rated.
    fn count(&mut self, Verdict { is_right, as_miss }: Verdict, context: &mut Context) {
        let Some((question, source)) = &self.posed else { return };
        if let Some(Course::Rated(game)) = self.course
            && context.preferences.puzzle[game]
                .get()
                .is_some_and(|it| it.puzzle.position == *question.position())
        {
            context.preferences.puzzle[game].clear();
        }
        let mut as_miss = as_miss;
        if let Source::Puzzle { technique, .. } = *source {
            as_miss.technique = as_miss.technique.or(technique);
        }
        let account = |first: Missed, is_right: bool, context: &Context| {
            let known =
                context.history.practice.iter().find(|known| known.position == first.position);
            Missed::answered(known, first, is_right)
        };
        match *source {
            _ if let Some(Course::Timed(technique)) = self.course => {
                self.timed.answer(technique, is_right, context)
            }
            Source::Stall => {}
            Source::Mistake(ref missed) => {
                let is_right = is_right && !question.is_helped;
                let activity = Activity::Retry { mistake: missed.key(), is_right };
                context.note(activity, account(missed.clone(), is_right, context));
            }
            Source::Puzzle { technique: Some(technique), .. }
                if !question.is_helped && self.course == Some(Course::Technique(technique)) =>
            {
                context.note(
                    Activity::Drill { technique, is_right },
                    account(as_miss, is_right, context),
                );
            }
            Source::Puzzle { rating, technique } if !question.is_helped && !self.is_hurried() => {
                let subject = self.course.map_or(GameName::Mines, Course::game);
                let before = context.history.standing.rating(subject);
                context.note(
                    Activity::Puzzle { technique, rating, is_right },
                    account(as_miss, is_right, context),
                );
                self.gain =
                    Some(i64::from(context.history.standing.rating(subject)) - i64::from(before));
            }
            Source::Puzzle { .. } => {
                let missed = account(as_miss, is_right, context);
                context.history.keep_practice(missed.into_iter().map(Into::into).collect());
                if let Some(course @ Course::Run(..)) = self.course.filter(|_| !self.run.is_over())
                {
                    self.run.answer(is_right, course, context);
                }
            }
        }
    }

    /// What an answer has counted for.
    fn consequence(&self, source: &Source, context: &Context) -> Message {
        match (source, self.gain) {
            (Source::Puzzle { rating, .. }, Some(gain)) => {
                message!("rating-puzzle-rated", gain = format!("{gain:+}"), rating)
            }
            (&Source::Puzzle { technique: Some(technique), .. }, None)
                if self.course == Some(Course::Technique(technique)) =>
            {
                learn::path::standing(context.history.standing.mastery(technique))
            }
            (Source::Stall, _) => Message::default(),
            (Source::Puzzle { .. }, None) => message!("puzzle-hint-not-rated"),
            (Source::Mistake(missed), _) => {
                let answered = Missed { is_solved: true, ..missed.clone() };
                match context
                    .history
                    .standing
                    .due_on(&answered)
                    .map(|day| day.0.saturating_sub(context.today().0))
                {
                    None => {
                        message!("learnt-one")
                    }
                    Some(0) => {
                        message!("one-comes-back-soon")
                    }
                    Some(1) => {
                        message!("one-comes-back-tomorrow")
                    }
                    Some(days) => message!("one-comes-back-days", days),
                }
            }
        }
    }

    fn draw_question(&self, screen: &mut Screen, context: &Context) {
        let course = self.course.unwrap_or(Course::Mistakes);
        screen.title = course.title();
        screen.words = self.ahead.status().unwrap_or(vec![Words::Thinking]);
        let Some((question, source)) = &self.posed else { return };
        let (mut stage, mut words) = question.draw(!matches!(source, Source::Mistake(_)));
        let record = &context.history.standing;
        match course {
            Course::Timed(technique) => {
                self.timed.draw(technique, question, &mut stage, &mut words, context)
            }
            Course::Run(..) => {
                stage.gauges.extend(self.run.gauges(context.now.clock));
                self.run.comment(question.is_right == Some(false), &mut words);
            }
            Course::Mistakes => {
                let due = record.due(&context.history.practice, context.today()).len();
                let phrase = message!("due-try-again", due);
                stage.gauges.push(Gauge::new(GaugeKind::Count, format!("↻ {due}"), phrase));
            }
            Course::Technique(_) => {}
            Course::Rated(game) => {
                let rating = record.rating(game);
                let phrase = message!("rating-rating", rating);
                stage.gauges.push(Gauge::new(GaugeKind::Count, format!("★ {rating}"), phrase));
            }
        }
        if self.actions(context).contains(&Action::GiveUp) {
            words.push(Words::Offer(Action::GiveUp, message!("give-up-show-answer")));
        }
        if question.is_right.is_some() && !self.is_hurried() {
            // The reason may be long, so this comes straight after the verdict.
            words.insert(words.len().min(1), Words::Quiet(self.consequence(source, context)));
        }
        (screen.stage, screen.words) = (Some(stage), words);
    }
}
