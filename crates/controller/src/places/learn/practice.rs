//! One question after another: which comes next, and what its answer counts for.

use binkan_learn::turned;
use binkan_mines::Technique;
use binkan_play::{
    Exercise, Millis,
    keeping::{Did, Missed},
    technique_key, technique_of_key,
    words::capitalised,
};

use super::{
    question::{Question, Verdict},
    run::Run,
};
use crate::{
    Action, Answer, Command, GameName, Gauge, GaugeKind, Route, Screen, Task, Words, desk::Desk,
    judging::Puzzle, prelude::*, remark::Remark, slot::Slot,
};

const COURSE: &str = "tab.course";
/// The key that answered goes on only after so many milliseconds, so a double press skips no reason.
const DOUBLE_PRESS: u64 = 600;

/// A rated puzzle is remembered until it is answered or given up, so that none is skipped for free.
struct Unanswered {
    puzzle: Puzzle,
    is_helped: bool,
}

impl Unanswered {
    fn key(game: GameName) -> String {
        format!("puzzle.{}", game.name())
    }

    fn recall(game: GameName, desk: &Desk) -> Option<Self> {
        let mut words = desk.recall(&Self::key(game))?.splitn(4, ' ');
        let (is_helped, rating) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let technique = Some(words.next()?).filter(|&key| key != "-").map(String::from);
        Some(Self {
            puzzle: Puzzle { position: words.next()?.into(), rating, technique },
            is_helped,
        })
    }

    fn remember(&self, game: GameName, desk: &mut Desk) {
        let Self { puzzle: Puzzle { position, rating, technique }, is_helped } = self;
        let technique = technique.as_deref().unwrap_or("-");
        desk.remember(&Self::key(game), &format!("{is_helped} {rating} {technique} {position}"));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Course {
    Mistakes,
    Rated(GameName),
    Technique(Technique),
    Run(GameName),
}

impl Course {
    pub(crate) fn key(self) -> String {
        match self {
            Self::Mistakes => "mistakes".into(),
            Self::Rated(game) => game.name().into(),
            Self::Technique(technique) => technique_key(technique).into(),
            Self::Run(game) => format!("run.{}", game.name()),
        }
    }

    pub(crate) fn of_key(key: &str) -> Self {
        let run = key.strip_prefix("run.").and_then(|name| name.parse().ok()).map(Self::Run);
        let rated = key.parse::<GameName>().ok().map(Self::Rated);
        run.or(rated).or(technique_of_key(key).map(Self::Technique)).unwrap_or(Self::Mistakes)
    }

    fn game(self) -> GameName {
        if let Self::Rated(game) | Self::Run(game) = self { game } else { GameName::Mines }
    }

    fn title(self, lang: Lang) -> String {
        match self {
            Self::Mistakes => say!(lang, "내 실수", "Your mistakes"),
            Self::Rated(_) => say!(lang, "실력 문제", "Puzzles"),
            Self::Technique(technique) => capitalised(technique.wording(lang)),
            Self::Run(_) => say!(lang, "3분 도전", "Run"),
        }
    }
}

/// Where a question came from.
enum Source {
    /// As it is stored, before it was turned.
    Mistake(Missed),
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
    ahead: Slot,
    /// The keys of the mistakes that have come up in this round.
    seen: Vec<u64>,
    run: Run,
    /// What the answer did to the player's rating.
    gain: Option<i64>,
    answered_at: Millis,
    posed_at: Millis,
}

impl Practice {
    /// With no course, it is the one that this tab had.
    pub(crate) fn new(course: Option<Course>, desk: &mut Desk) -> Self {
        desk.ledger.read_practice();
        desk.ledger.read_games();
        Self { course: course.or(desk.recall(COURSE).map(Course::of_key)), ..Self::default() }
    }

    fn is_run(&self) -> bool {
        matches!(self.course, Some(Course::Run(_)))
    }

    fn question(&self) -> Option<&Question> {
        self.posed.as_ref().map(|(question, _)| question)
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        use Action::*;
        let is_rated = matches!(self.course, Some(Course::Rated(_)));
        let own: &[Action] = match self.question() {
            _ if self.run.is_over() => return vec![Retry],
            None => &[],
            Some(question) if self.is_run() && question.is_right != Some(false) => &[Open],
            Some(question) if is_rated && question.is_right.is_none() => &[Open, Hint, GiveUp],
            Some(question) if !self.is_run() && question.has_hints() => &[Open, Hint, Next],
            Some(_) => &[Open, Next],
        };
        let flag = self.question().is_some_and(Question::takes_flags).then_some(Flag);
        [&Action::ARROWS, own, flag.as_slice()].concat()
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        self.question().filter(|_| !self.run.is_over())?.remark()
    }

    pub(crate) fn handle(&mut self, command: &Command, now: Millis) {
        let can_go_on =
            self.actions().contains(&Action::Next) && now.since(self.answered_at).0 >= DOUBLE_PRESS;
        match (command, &mut self.posed) {
            (Command::Act(Action::Retry), _) => {
                *self = Self { course: self.course, ..Self::default() }
            }
            _ if self.run.is_over() => {}
            // The second half of a double tap on Next was not meant for the question that has just come.
            (Command::Act(Action::Next | Action::GiveUp), Some((question, _)))
                if question.is_right.is_none() && now.since(self.posed_at).0 < DOUBLE_PRESS => {}
            (Command::Act(Action::Next), _) => self.posed = None,
            (Command::Act(Action::Open), Some((question, _)))
                if question.is_over() && can_go_on =>
            {
                self.posed = None;
            }
            (_, Some((question, _))) => question.handle(command),
            (_, None) => {}
        }
    }

    /// False when the mistakes have run out.
    pub(crate) fn settle(&mut self, desk: &mut Desk) -> bool {
        self.run.end_in_time(desk.now.clock);
        self.follow_unanswered(desk);
        if let Some(verdict) = self.posed.as_mut().and_then(|(question, _)| question.settle()) {
            self.answered_at = desk.now.clock;
            self.count(verdict, desk);
        }
        self.run.end_in_time(desk.now.clock);
        if self.run.is_next_due(desk) {
            self.posed = None;
        }
        if self.posed.is_some() || desk.ledger.is_reading() {
            return true;
        }
        let has_due = || !desk.ledger.record.due(&desk.ledger.practice, desk.today()).is_empty();
        let usual = || if has_due() { Course::Mistakes } else { Course::Rated(super::game(desk)) };
        let course = *self.course.get_or_insert_with(usual);
        desk.remember(COURSE, &course.key());
        (self.gain, self.posed_at) = (None, desk.now.clock);
        match course {
            Course::Mistakes => self.posed = self.next_mistake(desk),
            _ => self.pose_puzzle(course, desk),
        }
        self.posed.is_some() || course != Course::Mistakes
    }

    fn next_mistake(&mut self, desk: &Desk) -> Option<(Question, Source)> {
        let record = &desk.ledger.record;
        let due = record.due(&desk.ledger.practice, desk.today());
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
    fn follow_unanswered(&mut self, desk: &mut Desk) {
        let (Some(Course::Rated(game)), Some((question, _))) = (self.course, &mut self.posed)
        else {
            return;
        };
        if question.is_right.is_some() {
            return;
        }
        match Unanswered::recall(game, desk).filter(|it| it.puzzle.position == question.position())
        {
            Some(unanswered) => {
                question.is_helped |= unanswered.is_helped;
                Unanswered { is_helped: question.is_helped, ..unanswered }.remember(game, desk);
            }
            None if !question.is_helped => {
                question.is_helped = true;
                desk.ledger.read_practice();
            }
            None => {}
        }
    }

    fn pose_puzzle(&mut self, course: Course, desk: &mut Desk) {
        let rated = if let Course::Rated(game) = course { Some(game) } else { None };
        let left = rated.and_then(|game| Unanswered::recall(game, desk));
        let left = left.filter(|it| Exercise::from_text(&it.puzzle.position).is_some());
        let next = left.or_else(|| match self.ahead.take() {
            Some(Answer::Puzzle(puzzle)) => Some(Unanswered { puzzle, is_helped: false }),
            _ => None,
        });
        if let Some(next @ Unanswered { puzzle, is_helped }) = &next
            && let Some(exercise) = Exercise::from_text(&puzzle.position)
        {
            let technique = puzzle.technique.as_deref().and_then(technique_of_key);
            let mut question = Question::new(exercise, true);
            question.is_helped = *is_helped;
            self.posed = Some((question, Source::Puzzle { rating: puzzle.rating, technique }));
            rated.into_iter().for_each(|game| next.remember(game, desk));
        }
        if self.ahead.is_empty() {
            let (game, seed) = (course.game(), desk.fresh_seed().0 as u32);
            let rating = match course {
                Course::Run(_) => self.run.rating(self.posed.is_some().into()),
                _ => desk.ledger.record.rating(game),
            };
            let technique = matches!(course, Course::Technique(_)).then(|| course.key());
            self.ahead = Slot::thinking(Task::Puzzle { game, technique, rating, seed });
        }
    }

    /// A mistake that needed a hint is not learnt yet. A puzzle that had one is not rated.
    fn count(&mut self, Verdict { is_right, as_miss }: Verdict, desk: &mut Desk) {
        let Some((question, source)) = &self.posed else { return };
        if let Some(Course::Rated(game)) = self.course
            && Unanswered::recall(game, desk)
                .is_some_and(|it| it.puzzle.position == question.position())
        {
            desk.remember(&Unanswered::key(game), "");
        }
        let mut as_miss = as_miss;
        if let Source::Puzzle { technique, .. } = *source {
            as_miss.technique = as_miss.technique.or(technique);
        }
        let account = |first: Missed, is_right: bool, desk: &Desk| {
            let known = desk.ledger.practice.iter().find(|known| known.position == first.position);
            Missed::answered(known, first, is_right)
        };
        match *source {
            Source::Mistake(ref missed) => {
                let is_right = is_right && !question.is_helped;
                let did = Did::Retry { mistake: missed.key(), is_right };
                desk.note(did, account(missed.clone(), is_right, desk));
            }
            Source::Puzzle { technique: Some(technique), .. }
                if !question.is_helped && self.course == Some(Course::Technique(technique)) =>
            {
                desk.note(Did::Drill { technique, is_right }, account(as_miss, is_right, desk));
            }
            Source::Puzzle { rating, technique } if !question.is_helped && !self.is_run() => {
                let subject = self.course.map_or(GameName::Mines, Course::game);
                let before = desk.ledger.record.rating(subject);
                desk.note(
                    Did::Puzzle { technique, rating, is_right },
                    account(as_miss, is_right, desk),
                );
                self.gain = Some(i64::from(desk.ledger.record.rating(subject)) - i64::from(before));
            }
            Source::Puzzle { .. } => {
                let missed = account(as_miss, is_right, desk);
                desk.ledger.keep_practice(missed.into_iter().map(Into::into).collect());
                if let Some(Course::Run(game)) = self.course.filter(|_| !self.run.is_over()) {
                    self.run.answer(is_right, game, desk);
                }
            }
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        let asked = self.posed.iter_mut().flat_map(|(question, _)| question.slots());
        asked.chain([&mut self.ahead]).collect()
    }

    /// What an answer has counted for.
    fn consequence(&self, source: &Source, desk: &Desk, lang: Lang) -> String {
        match (source, self.gain) {
            (Source::Puzzle { rating, .. }, Some(gain)) => say!(
                lang,
                "내 레이팅 {gain:+}. 이 문제의 레이팅은 {rating}입니다.",
                "Your rating: {gain:+}. This puzzle is rated {rating}."
            ),
            (&Source::Puzzle { technique: Some(technique), .. }, None)
                if self.course == Some(Course::Technique(technique)) =>
            {
                super::standing(desk.ledger.record.mastery(technique), lang)
            }
            (Source::Puzzle { .. }, None) => say!(
                lang,
                "힌트를 본 문제는 레이팅에 반영되지 않습니다.",
                "A puzzle with a hint is not rated."
            ),
            (Source::Mistake(missed), _) => {
                let answered = Missed { is_solved: true, ..missed.clone() };
                match desk
                    .ledger
                    .record
                    .due_on(&answered)
                    .map(|day| day.0.saturating_sub(desk.today().0))
                {
                    None => {
                        say!(lang, "이 문제는 이제 다 익혔습니다.", "You have learnt this one.")
                    }
                    Some(0) => {
                        say!(lang, "이 문제는 곧 다시 나옵니다.", "This one comes back soon.")
                    }
                    Some(1) => {
                        say!(lang, "이 문제는 내일 다시 나옵니다.", "This one comes back tomorrow.")
                    }
                    Some(days) => say!(
                        lang,
                        "이 문제는 {days}일 뒤에 다시 나옵니다.",
                        "This one comes back in {days} days."
                    ),
                }
            }
        }
    }

    pub(crate) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let course = self.course.unwrap_or(Course::Mistakes);
        (screen.title, screen.place) = (course.title(lang), Route::Learn);
        screen.words = self.ahead.status(lang).unwrap_or(vec![Words::Thinking]);
        let Some((question, source)) = &self.posed else { return };
        let (mut stage, mut words) = question.draw(matches!(source, Source::Puzzle { .. }), lang);
        let record = &desk.ledger.record;
        match course {
            Course::Run(_) => {
                stage.gauges.extend(self.run.gauges(desk.now.clock, lang));
                self.run.comment(question.is_right == Some(false), &mut words, lang);
            }
            Course::Mistakes => {
                let due = record.due(&desk.ledger.practice, desk.today()).len();
                let phrase = say!(lang, "다시 풀 문제 {due}개", "{due} to try again");
                stage.gauges.push(Gauge::new(GaugeKind::Count, format!("↻ {due}"), phrase));
            }
            Course::Technique(_) => {}
            Course::Rated(game) => {
                let rating = record.rating(game);
                let phrase = say!(lang, "레이팅 {rating}", "Rating {rating}");
                stage.gauges.push(Gauge::new(GaugeKind::Count, format!("★ {rating}"), phrase));
            }
        }
        if self.actions().contains(&Action::GiveUp) {
            words.push(Words::offer(
                Action::GiveUp,
                lang.pick("포기하고 정답 보기", "Give up, and show the answer"),
            ));
        }
        if question.is_right.is_some() && !self.is_run() {
            words.push(Words::Quiet(self.consequence(source, desk, lang)));
        }
        (screen.stage, screen.words) = (Some(stage), words);
    }
}
