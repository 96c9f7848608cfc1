//! Lessons, puzzles, the run, and a first visit.

use binkan_controller::{
    Action,
    Action::{Hint, Next, Retry},
    GaugeKind, Input, LearnCommand, LessonCommand, Light, Picture, PracticeCommand, Route,
};
use binkan_grid::{Budget, Random, Seed};
use binkan_learn::Lesson;
use binkan_mines::{Analysis, View};
use binkan_play::GameName;

use crate::face::{DAY, ENGLISH, Face, english};

impl Face {
    fn lesson(&mut self, key: &str) -> &mut Self {
        self.send(LessonCommand::Open(key.into()))
    }

    fn practise(&mut self, key: &str) -> &mut Self {
        self.send(PracticeCommand::Begin(serde_json::from_value(key.into()).unwrap()))
    }

    /// Asks until the coach names a cell, and plays it.
    fn follow_hint(&mut self) -> &mut Self {
        for _ in 0..5 {
            let lights = self.act(Hint).stage().lights;
            let text = self.text(ENGLISH);
            let is_told =
                ["Flag it", "Flag the marked", "Chord the"].iter().any(|it| text.contains(it));
            let is_move = |light| is_told || matches!(light, Light::Safe | Light::Guess);
            match lights.iter().rfind(|&&(_, light)| is_move(light)) {
                Some(&(cell, Light::Mine)) => return self.send(Input::Flag(cell)),
                Some(&(cell, _)) => return self.choose(cell),
                None => {}
            }
        }
        panic!("the hint names no move");
    }

    /// A covered cell of the puzzle in view that is certainly safe, or one that is not.
    pub(crate) fn answer(&mut self, is_right: bool) -> &mut Self {
        let Picture::Mines { width, cells, .. } = self.stage().picture else { panic!() };
        let rows: Vec<_> = cells.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let left: usize = self.gauge(GaugeKind::Flags).unwrap().parse().unwrap();
        let view = View::from_rows(&rows, left + cells.matches('F').count()).unwrap();
        let odds = Analysis::of(&view, &mut Budget::unlimited()).unwrap().odds();
        let is_safe = |cell| odds.risk(view.size().cell_at(cell)) == Some(0.0);
        let mut covered = cells.match_indices('.').map(|(cell, _)| cell);
        self.choose(covered.find(|&cell| is_safe(cell) == is_right).unwrap())
    }
}

#[test]
fn each_course_can_be_finished_by_its_hints_and_ends_in_a_game() {
    for (subject, route) in [(GameName::Mines, Route::Mines), (GameName::Slide, Route::Slide)] {
        let mut face = Face::new();
        face.lesson(Lesson::course(subject)[0].key);
        for _ in 0..1000 {
            match face.screen() {
                screen if screen.route != Route::Lesson => break,
                screen if screen.actions.contains(&Next) => face.act(Next),
                _ => face.follow_hint(),
            };
        }
        assert_eq!(face.screen().route, route, "{:?}", face.screen());
        face.restart().visit("learn").does_not_say("Next lesson");
        let ticked = face
            .choices()
            .into_iter()
            .filter(|choice| choice.card.as_ref().is_some_and(|card| card.is_done));
        assert_eq!(ticked.count(), Lesson::course(subject).len());
    }
}

#[test]
fn a_lucky_cell_is_refused_with_a_layout_in_which_it_is_a_mine() {
    let mut face = Face::new();
    let before = face.lesson("counting").cells();
    face.choose(5).says("That cell could be a mine.", "그 칸은 지뢰일 수도 있습니다.");
    assert!(face.stage().lights.contains(&(5, Light::SupposedMine)));
    assert_eq!(face.cells(), before);
    face.choose(2).does_not_say("could be a mine");
    assert_ne!(face.cells(), before);
    assert_eq!(face.act(Retry).cells(), before);
}

#[test]
fn a_reload_keeps_the_page_of_a_lesson() {
    let mut face = Face::new();
    face.lesson("goal").choose(8).says("Well done!", "잘했습니다!").act(Next).act(Next);
    face.reload().visit("lesson").says("The goal 2/3", "목표 2/3");
}

#[test]
fn the_method_hint_keeps_its_goal_when_the_player_strays() {
    let mut face = Face::new();
    face.visit("board=3x3:8,6,7,2,5,4,3,0,1")
        .act(Hint)
        .act(Hint)
        .says("Bring 1 home.", "1을 제자리로");
    assert_eq!(face.stage().targets, [(0, 1)]);
    face.act(Action::Right).act(Action::Down).says("Bring 1 home.", "1을 제자리로");
    assert!(face.act(Action::New).stage().targets.is_empty());
}

#[test]
fn a_rating_moves_once_for_each_puzzle_and_outlasts_a_restart() {
    let mut face = Face::new();
    let rating = |face: &Face| {
        face.gauge(GaugeKind::Count).unwrap().replace("★ ", "").parse::<u32>().unwrap()
    };
    let first = rating(face.practise("mines"));
    let raised = rating(face.answer(true));
    assert!(raised > first);
    assert_eq!(rating(face.answer(true).act(Next).act(Hint).answer(true)), raised);
    let lowered = rating(face.act(Next).answer(false));
    assert!(lowered < raised);
    face.restart().visit("learn").says(&format!("rating {lowered}"), &format!("레이팅 {lowered}"));
    face.says("1 position to try again", "다시 풀 문제 1개");
}

#[test]
fn the_next_puzzle_needs_no_wait() {
    let mut face = Face::new();
    let first = face.practise("1-2-1").answer(true).says("1-2-1", "1-2-1").cells();
    assert_ne!(face.slow().act(Next).cells(), first);
}

#[test]
fn a_chosen_technique_counts_for_mastery_and_not_for_the_rating() {
    let mut face = Face::new();
    face.practise("1-2").answer(true).restart().visit("learn");
    let tried =
        face.choices().into_iter().filter_map(|it| Some((it.label, it.card?.mastery?.label)));
    let tried: Vec<_> =
        tried.map(|(title, mastery)| english(&title) + " " + &english(&mastery)).collect();
    assert!(
        matches!(&tried[..], [one] if one.contains("1-2") && one.ends_with("1/1")),
        "{tried:?}"
    );
    face.says("rating 600", "레이팅 600");
}

#[test]
fn a_mistake_comes_back_turned_and_then_waits_a_day() {
    let mut face = Face::new();
    let first = face.practise("chain").answer(false).cells();
    assert_ne!(face.practise("mistakes").cells(), first);
    face.answer(true).says("comes back tomorrow", "내일 다시").act(Next);
    assert_eq!(face.screen().route, Route::Learn);
    face.does_not_say("to try again");
    face.wait(DAY).restart().visit("learn").says("1 position to try again", "다시 풀 문제 1개");
}

#[test]
fn a_sliding_puzzle_is_right_only_in_the_fewest_moves() {
    let mut face = Face::new();
    face.practise("slide").says("Finish in", "만에 완성하세요");
    while face.screen().actions.contains(&Hint) {
        face.follow_hint();
    }
    face.says("not rated", "레이팅에 반영되지 않습니다");
    let moves = face.gauge(GaugeKind::Moves).unwrap();
    assert!(moves.split_once('/').is_some_and(|(made, fewest)| made == fewest));
}

#[test]
fn a_run_lasts_three_minutes_less_its_penalties_and_keeps_the_best_score() {
    let mut face = Face::new();
    face.practise("run.mines").wait(DAY);
    for _ in 0..3 {
        face.answer(true).wait(900);
    }
    face.answer(false).act(Next).wait(166_000).does_not_say("Time!");
    face.wait(1000).says("You got 3 right.", "3문제를 맞혔습니다.");
    face.act(Retry).answer(true).wait(180_000).says("Your best is 3.", "최고 기록은 3문제입니다.");
    face.restart().visit("learn").says("best 3", "최고 3");
}

#[test]
fn a_newcomer_is_welcomed_until_a_move() {
    let mut face = Face::new();
    face.visit("").says("First lesson", "첫 수업").says("Beginner, no guess", "추측 없음");
    face.visit("learn").restart().visit("mines").says("First lesson", "첫 수업");
    face.play_one().does_not_say("First lesson");
    face.restart().visit("").does_not_say("First lesson");
    face.send(LearnCommand::Choose(GameName::Slide))
        .says("Next lesson: The goal", "다음 수업: 목표");
}

#[test]
fn a_double_press_does_not_skip_the_reason() {
    let mut face = Face::new();
    let puzzle = face.practise("mines").answer(false).cells();
    assert_eq!(face.wait(200).act(Action::Open).cells(), puzzle);
    assert_ne!(face.wait(500).act(Action::Open).cells(), puzzle);
}

#[test]
fn leaving_loses_neither_the_score_of_a_run_nor_the_place_in_a_lesson() {
    let mut face = Face::new();
    face.practise("run.mines").answer(true).act(Action::Back).says("best 1", "최고 1");
    face.lesson("goal").choose(8).act(Next).act(Action::Back).lesson("goal").says("2/3", "2/3");
}

#[test]
fn following_the_method_gives_no_mistakes_to_practise() {
    let mut face = Face::new();
    face.visit("board=3x3:8,6,7,2,5,4,3,0,1").act(Hint).win();
    assert_eq!(face.storage.practice.len(), 0);
    face.visit("board=3x3:8,6,7,2,5,4,3,0,1").win();
    assert_eq!(face.storage.practice.len(), 2);
}

#[test]
fn every_lesson_can_be_finished_after_random_moves() {
    for lesson in [GameName::Mines, GameName::Slide].into_iter().flat_map(Lesson::course) {
        for seed in 0..6 {
            let (mut face, mut random) = (Face::new(), Random::new(Seed(seed)));
            let title = face.lesson(lesson.key).screen().title;
            let title = english(&title);
            let name = title.rsplit_once(' ').map_or(&*title, |(name, _)| name);
            let mut random_moves = 0;
            for step in 0.. {
                let screen = face.wait(600).screen();
                if screen.route != Route::Lesson || !english(&screen.title).starts_with(name) {
                    break;
                }
                assert!(step < 3000, "{} cannot be finished: {screen:?}", lesson.key);
                random_moves += 1;
                let cell = random.below(face.stage().picture.size().area());
                if screen.actions.contains(&Next) {
                    random_moves = 0;
                    face.act(Next);
                } else if random_moves > seed * 12 {
                    face.follow_hint();
                } else if seed % 2 == 0 && random.below(4) == 0 {
                    face.send(Input::Flag(cell));
                } else {
                    face.choose(cell);
                }
            }
        }
    }
}

#[test]
fn a_rated_puzzle_takes_flags_as_notes_and_stays_until_it_is_answered_or_given_up() {
    let mut face = Face::new();
    let puzzle = face.practise("mines").answer(true).act(Next).cells();
    let (rating, covered) = (face.gauge(GaugeKind::Count), puzzle.find('.').unwrap());
    assert_eq!(face.act(Next).reload().visit("practice").cells(), puzzle);
    assert_eq!(&face.send(Input::Flag(covered)).choose(covered).cells()[covered..=covered], "F");
    assert_eq!((face.gauge(GaugeKind::Count), face.storage.events.len()), (rating.clone(), 1));
    assert_ne!(face.wait(1000).act(Action::GiveUp).gauge(GaugeKind::Count), rating);
}

#[test]
fn an_answer_that_cannot_be_stored_is_warned_of_and_tried_again() {
    let mut face = Face::new();
    face.storage.is_full = true;
    let controller = &face.practise("mines").answer(true).controller;
    assert!(controller.not_saving().as_ref().map(english).unwrap().contains("The disk is full."));
    assert!(controller.would_lose() && controller.unsaved().events.len() == 1);
    face.storage.is_full = false;
    assert_eq!(face.wait(3000).controller.not_saving(), None);
    assert_eq!((face.controller.would_lose(), face.storage.events.len()), (false, 1));
}

#[test]
fn a_half_done_lesson_survives_a_restart() {
    let mut face = Face::new();
    face.lesson(Lesson::course(GameName::Mines)[0].key);
    while !face.screen().actions.contains(&Next) {
        face.follow_hint();
    }
    let second_page = face.act(Next).cells();
    face.restart().visit("learn");
    let onward = face.screen().menus.remove(1).choices.remove(0);
    assert!(english(&onward.label).contains('2'), "{}", english(&onward.label));
    assert_eq!(face.send(onward.command).cells(), second_page);
}

#[test]
fn a_sliding_lesson_has_undo() {
    let mut face = Face::new();
    let before = face.lesson(Lesson::course(GameName::Slide)[1].key).cells();
    assert!(!face.screen().tools.contains(&Action::Undo));
    assert_ne!(face.follow_hint().cells(), before);
    assert_eq!(face.act(Action::Undo).cells(), before);
}

#[test]
fn a_newcomer_keeps_no_guess_boards_and_an_old_player_keeps_luck() {
    let mut new = Face::new();
    assert!(new.visit("").replay().kind().is_no_guess());
    assert!(new.play_one().cells().contains('0'));
    assert!(new.restart().visit("mines").act(Action::New).replay().kind().is_no_guess());

    let mut old = Face::new();
    old.start(crate::face::BEGINNER).win().restart().storage.memory.clear();
    old.crash().visit("").does_not_say("First lesson");
    assert!(!old.replay().kind().is_no_guess());
}

#[test]
fn the_calendar_has_each_day_under_its_own_month() {
    let mut face = Face::new();
    let days = |face: &Face| face.choices().iter().filter(|choice| choice.date.is_some()).count();
    assert_eq!(days(face.visit("daily").says("December", "12월")), 26);
    face.send(binkan_controller::CalendarCommand::Page(1)).says("November", "11월");
    assert_eq!(days(&face), 30);
}
