//! Learn: choosing what to practise, and answering one exercise after another.

use binkan_mines::{Level, Square, Technique};
use binkan_play::{
    Exercise,
    keeping::{Missed, to_practise},
    technique_key, technique_of_key,
    words::capitalised,
};

use crate::{
    Action, Answer, Choice, Command, GameName, Gauge, GaugeKind, Menu, MenuKind, Picture, Screen,
    Stage, Task, Words,
    desk::Desk,
    picture::{centre, moved},
    prelude::*,
    remark::Remark,
    slot::Slot,
    table::move_for,
    tasks::Judgement,
};

pub(crate) const MISTAKES: &str = "mistakes";
pub(crate) const SLIDE: &str = "slide";
const COURSE: &str = "tab.course";
const LEVEL: &str = "tab.level";

fn level(desk: &Desk) -> usize {
    desk.recall(LEVEL)
        .and_then(|level| level.parse().ok())
        .filter(|&level| level < Level::ALL.len())
        .unwrap_or(0)
}

pub(crate) fn choose_level(level: usize, desk: &mut Desk) {
    desk.remember(LEVEL, &level.to_string());
}

fn difficulty(desk: &Desk, lang: Lang) -> Menu {
    let choice = |(index, own): (usize, Level)| {
        Choice::new(own.wording(lang), Command::Difficulty(index)).chosen(index == level(desk))
    };
    Menu::new(
        MenuKind::Picker,
        lang.pick("난이도", "Difficulty"),
        Level::ALL.into_iter().enumerate().map(choice),
    )
}

fn course_name(course: &str, lang: Lang) -> String {
    match technique_of_key(course) {
        Some(technique) => capitalised(technique.wording(lang)),
        None if course == SLIDE => say!(lang, "최선의 한 수 찾기", "Find a shortest move"),
        None => say!(lang, "내 실수", "Your mistakes"),
    }
}

pub(crate) fn draw_courses(screen: &mut Screen, desk: &Desk, lang: Lang) {
    let course = |key: &str| Choice::new(course_name(key, lang), Command::Practise(key.into()));
    let count = to_practise(&desk.ledger.practice).len();
    let mistakes = Choice::new(
        say!(lang, "다시 풀 문제 {count}개", "{count} to try again"),
        Command::Practise(MISTAKES.into()),
    );
    let detail = lang.pick(
        "게임에서 한 실수가 문제로 돌아옵니다",
        "The mistakes in your games come back as puzzles",
    );
    let techniques = Technique::ALL.iter().map(|&technique| course(technique_key(technique)));
    screen.menus = vec![
        Menu::new(MenuKind::Links, &course_name(MISTAKES, lang), [mistakes.detailed(detail)]),
        difficulty(desk, lang),
        Menu::new(MenuKind::Links, GameName::Mines.label(lang), techniques),
        Menu::new(MenuKind::Links, GameName::Slide.label(lang), [course(SLIDE)]),
    ];
    let reading = &desk.ledger.reading_practice;
    screen.words = reading.status(lang).filter(|_| reading.has_failed()).unwrap_or_default();
}

#[derive(Default)]
pub(crate) struct Practice {
    /// `None` is the player's mistakes if there are any, and otherwise the first pattern.
    course: Option<String>,
    exercise: Option<Exercise>,
    judgement: Option<Judgement>,
    /// The mistakes that have come up in this round.
    posed: Vec<String>,
    working: Slot,
    cursor: usize,
    /// Right answers, and all answers.
    score: (usize, usize),
}

impl Practice {
    /// With no course, it is the one that this tab had.
    pub(crate) fn new(course: Option<String>, desk: &mut Desk) -> Self {
        desk.ledger.read_practice();
        Self { course: course.or(desk.recall(COURSE).map(String::from)), ..Self::default() }
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        [&Action::ARROWS[..], &[Action::Open, Action::Next]].concat()
    }

    pub(crate) fn remark(&self) -> Option<&Remark> {
        self.judgement.as_ref().map(|judgement| &judgement.remark)
    }

    pub(crate) fn next(&mut self) {
        (self.exercise, self.judgement, self.working) = Default::default();
    }

    pub(crate) fn handle(&mut self, command: &Command) {
        let chosen = match (command, &self.exercise) {
            (Command::Act(Action::Next), _) => return self.next(),
            (Command::Act(Action::Open), _) if self.judgement.is_some() => return self.next(),
            (&Command::Choose(cell) | &Command::Press { button: 0, cell: Some(cell) }, _) => {
                Some(cell)
            }
            (Command::Act(Action::Open), Some(Exercise::Mines(_))) => Some(self.cursor),
            (&Command::Act(action), Some(Exercise::Mines(view))) => {
                self.cursor = moved(view.size(), self.cursor, action);
                None
            }
            (&Command::Act(action), Some(Exercise::Slide(board))) => move_for(action)
                .and_then(|step| board.after(&[step]).ok())
                .and_then(|after| board.shape().index(after.blank()).ok()),
            _ => None,
        };
        let is_open_to_answer = self.judgement.is_none() && !self.working.is_waiting();
        if let Some((exercise, cell)) = self.exercise.as_ref().zip(chosen)
            && is_open_to_answer
            && is_a_move(exercise, cell)
        {
            self.working = Slot::thinking(Task::Judge { position: exercise.to_text(), cell });
            self.cursor = cell;
        }
    }

    /// False when the mistakes have run out.
    pub(crate) fn settle(&mut self, desk: &mut Desk) -> bool {
        match self.working.take() {
            Some(Answer::Exercise(position)) => self.pose(&position),
            Some(Answer::Judgement(judgement)) => {
                let first = Missed::from(judgement.as_miss.clone());
                let known =
                    desk.ledger.practice.iter().find(|known| known.position == first.position);
                let account = Missed::answered(known, first, judgement.is_right);
                desk.ledger.keep_practice(account.into_iter().map(Into::into).collect());
                self.score = (self.score.0 + usize::from(judgement.is_right), self.score.1 + 1);
                self.judgement = Some(judgement);
            }
            _ => {}
        }
        let is_busy = !self.working.is_empty() || desk.ledger.reading_practice.is_waiting();
        self.exercise.is_some() || is_busy || self.find_exercise(desk)
    }

    fn find_exercise(&mut self, desk: &mut Desk) -> bool {
        let mut mistakes = to_practise(&desk.ledger.practice);
        let usual = if mistakes.is_empty() { technique_key(Technique::ALL[1]) } else { MISTAKES };
        let course = self.course.get_or_insert_with(|| usual.into()).clone();
        if course == MISTAKES {
            let is_new = |position: &&str| !self.posed.iter().any(|posed| posed == position);
            match mistakes.iter().any(is_new) {
                true => mistakes.retain(is_new),
                false => self.posed.clear(),
            }
            let Some(next) = mistakes.into_iter().find(|text| Exercise::from_text(text).is_some())
            else {
                return false;
            };
            self.posed.push(next.into());
            self.pose(next);
        } else {
            let (level, seed) = (level(desk), desk.fresh_seed().0 as u32);
            self.working = Slot::thinking(Task::Fresh { technique: course.clone(), level, seed });
        }
        desk.remember(COURSE, &course);
        true
    }

    /// The cursor goes to the numbers, which on a large board may be far from its middle.
    fn pose(&mut self, position: &str) {
        self.exercise = Exercise::from_text(position);
        if let Some(Exercise::Mines(view)) = &self.exercise {
            let is_number = |&cell: &usize| matches!(view.squares()[cell], Square::Open(number) if number.get() > 0);
            let numbers: Vec<usize> = (0..view.size().area()).filter(is_number).collect();
            self.cursor = numbers.get(numbers.len() / 2).copied().unwrap_or(centre(view.size()));
        }
    }

    pub(crate) fn slots(&mut self) -> Vec<&mut Slot> {
        vec![&mut self.working]
    }

    pub(crate) fn draw(&self, screen: &mut Screen, desk: &Desk, lang: Lang) {
        let course = self.course.as_deref().unwrap_or(MISTAKES);
        screen.title = course_name(course, lang);
        screen.menus.extend((course != MISTAKES).then(|| difficulty(desk, lang)));
        screen.words = self.working.status(lang).unwrap_or(vec![Words::Thinking]);
        let Some(exercise) = &self.exercise else { return };
        let mut stage = Stage::new(exercise.to_text(), Picture::of_exercise(exercise));
        let (right, all) = self.score;
        let score = say!(lang, "{all}문제 중 {right}개 정답", "{right} right of {all}");
        stage.gauges.push(Gauge::new(GaugeKind::Count, format!("{right}/{all}"), score));
        if matches!(exercise, Exercise::Mines(_)) {
            stage.point_at(self.cursor);
        }
        if let Some(remark) = self.remark() {
            screen.words = remark.draw(&mut stage, lang);
        } else if self.working.is_empty() {
            screen.words = vec![Words::Lead(exercise.task(lang))];
        }
        screen.stage = Some(stage);
    }
}

fn is_a_move(exercise: &Exercise, cell: usize) -> bool {
    match exercise {
        Exercise::Mines(view) => view.squares().get(cell).is_some_and(|square| !square.is_open()),
        Exercise::Slide(board) => {
            cell < board.shape().area() && board.moves_to(board.shape().cell_at(cell)).len() == 1
        }
    }
}
