//! Where a fast player's time goes, checked by planting habits in a scripted player, and the drills.

use binkan_controller::{
    Action::*, Course, GaugeKind, Light, PracticeCommand, ProgressCommand, Route,
};
use binkan_grid::{Budget, Cell, Random, Seed};
use binkan_insights::{Advice, Game, Insights, Studied};
use binkan_learn::safe_cells;
use binkan_mines::{FirstClick, Level, Move, Pattern, Square, Technique, View};
use binkan_play::{
    AnyGame, Habit, Millis, MinesGame, Minesweeper, Origin, Part, Replay, Review, Stamp,
};

use crate::face::{Face, SmallShelf, english};

const GAMES: u64 = 6;
const ONE_TWO_ONE: Technique = Technique::Pattern(Pattern::OneTwoOne);

/// Whether the cell faces the 2 of a bare 1-2-1 on a straight wall.
fn faces_one_two_one(view: &View, cell: Cell) -> bool {
    let at = |rows: i64, columns: i64| {
        let other = view
            .size()
            .cell_from_one(cell.row() as i64 + 1 + rows, cell.column() as i64 + 1 + columns);
        other.ok().and_then(|other| view.square(other))
    };
    [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().any(|(down, right)| {
        let line =
            |depth: i64, along: i64| at(down * depth + right * along, right * depth + down * along);
        let shows =
            |along, wanted| matches!(line(1, along), Some(Square::Open(it)) if it.get() == wanted);
        let is_clear =
            |along| [1, 2].map(|depth| line(depth, along)).iter().flatten().all(|it| it.is_open());
        shows(-1, 1)
            && shows(0, 2)
            && shows(1, 1)
            && (-2..=2).all(is_clear)
            && (-1..=1).all(|it| line(0, it) == Some(Square::Covered))
    })
}

/// A win by a player who takes the nearest safe cell in about 300 ms, and the milliseconds that a habit added.
fn play(seed: u64, habit: Option<Habit>) -> (Replay, u64) {
    let (field, mut random) = (Level::Expert.field(), Random::new(Seed(seed)));
    let mut hand = field.size().centre();
    let layout = field.deal(Seed(seed), FirstClick::Opening, hand).unwrap();
    let mut game = MinesGame::new(Minesweeper::marked(layout.clone(), None));
    let (mut now, mut planted) = (0, 0);
    game.make(Move::Open(hand), Millis(0)).unwrap();
    for turn in 1.. {
        let view = game.position().view().clone();
        let covered =
            || view.size().cells().filter(|&cell| view.square(cell) == Some(Square::Covered));
        let mut safe = safe_cells(&view, &mut Budget::unlimited()).unwrap();
        if safe.is_empty() {
            safe.extend(
                covered()
                    .filter(|&cell| !layout.is_mine(cell))
                    .map(|cell| (cell, Technique::Chain)),
            );
        }
        safe.sort_by_key(|&(cell, technique)| {
            (
                technique != Technique::Counting && !faces_one_two_one(&view, cell),
                cell.steps_to(hand),
            )
        });
        let Some(&(mut next, _)) = safe.first().filter(|_| game.outcome().is_none()) else { break };
        let extra = match habit {
            Some(Habit::Jumps) if turn % 5 == 0 => {
                next = safe
                    .iter()
                    .rfind(|(_, way)| *way == Technique::Counting)
                    .map_or(next, |far| far.0);
                if next.steps_to(hand) > 3 { 40 * next.steps_to(hand) as u64 } else { 0 }
            }
            Some(Habit::WastedClicks) if turn % 8 == 0 => {
                let mine = covered()
                    .filter(|&cell| layout.is_mine(cell))
                    .min_by_key(|cell| cell.steps_to(hand));
                game.make(Move::Flag(mine.unwrap()), Millis(now + 250)).unwrap();
                250
            }
            Some(Habit::Stalls) if turn % 40 == 0 && safe[0].1 == Technique::Counting => 1500,
            Some(Habit::SlowAt(_)) if faces_one_two_one(&view, next) => 2500,
            _ => 0,
        };
        (now, planted, hand) =
            (now + 240 + random.below(120) as u64 + extra, planted + extra, next);
        game.make(Move::Open(next), Millis(now)).unwrap();
    }
    (
        Replay::new(
            AnyGame::Mines(game),
            Origin::Random,
            Stamp { id: seed + 1, started: 1000 + seed },
        ),
        planted,
    )
}

/// With the seconds a game that were planted.
fn insights(habit: Option<Habit>) -> (Insights, f64) {
    let (replays, planted): (Vec<_>, Vec<_>) = (0..GAMES).map(|seed| play(seed, habit)).unzip();
    let studied = |replay: &Replay| {
        let study = Studied::of(&replay.to_text(), false, &SmallShelf, &mut Budget::unlimited());
        Game { study: Some(study.unwrap().study), ..Game::of(replay) }
    };
    let games: Vec<Game> = replays.iter().map(studied).collect();
    (
        Insights::of_each_kind(&games).remove(0),
        planted.iter().sum::<u64>() as f64 / 1000.0 / GAMES as f64,
    )
}

#[test]
fn a_planted_habit_grows_its_part_and_is_the_first_advice() {
    let (steady, _) = insights(None);
    assert_eq!(steady.advice(), []);
    for habit in [Habit::Jumps, Habit::WastedClicks, Habit::Stalls, Habit::SlowAt(ONE_TWO_ONE)] {
        let (insights, planted) = insights(Some(habit));
        let growth = insights.timing.part(habit.part()) - steady.timing.part(habit.part());
        assert!(
            (0.7..1.3).contains(&(growth / planted)),
            "{habit:?} grew by {growth} of {planted}"
        );
        assert_eq!(insights.advice(), [Advice::Habit(habit)], "{planted}");
        assert!(insights.timing.price(habit) < 1.3 * planted);
    }
}

#[test]
fn the_parts_add_up_in_any_game() {
    for seed in 0..40 {
        let (field, mut random, mut now) = (Level::Beginner.field(), Random::new(Seed(seed)), 0);
        let layout = field.deal_anywhere(Seed(seed));
        let mut game = MinesGame::new(Minesweeper::marked(layout.clone(), None));
        for _ in 0..seed * 10 {
            let cell = field.size().cell_at(random.below(field.size().area()));
            let is_flag = layout.is_mine(cell) ^ (random.below(40) == 0);
            now += [0, 30, 300, 9000][random.below(4)];
            let step = if is_flag { Move::Flag(cell) } else { Move::Open(cell) };
            let _ = game.click(binkan_mines::Input::Try(step), Millis(now));
        }
        game.pause(Millis(now + 700));
        let replay = Replay::new(AnyGame::Mines(game), Origin::Random, Stamp { id: 1, started: 1 });
        let Review::Mines(review) =
            Review::of(&replay, &SmallShelf, &mut Budget::unlimited(), &|_| ())
        else {
            panic!()
        };
        assert_eq!(review.time.parts.iter().sum::<u64>(), replay.game.logged_time().0, "{seed}");
    }
}

#[test]
fn a_move_is_credited_to_the_whole_pattern_and_the_start_ends_at_an_opening() {
    let text = "binkan-replay 1\nid 1\nboard 4x3:u600\n0 open 1 1\n";
    let review = |text: &str| match Review::of(
        &Replay::from_text(text).unwrap(),
        &SmallShelf,
        &mut Budget::unlimited(),
        &|_| (),
    ) {
        Review::Mines(review) => review,
        Review::Slide(_) => panic!(),
    };
    assert_eq!(
        review(&format!("{text}800 open 3 1\n900 open 1 4\n")).time.parts[Part::Start as usize],
        800
    );
    let wall = review("binkan-replay 1\nid 1\nboard 4x3:u600\n0 open 3 1\n500 open 1 1\n");
    assert_eq!(wall.moves[1].credited(), Some(Technique::Pattern(Pattern::OneTwoTwoOne)));
}

fn face_with(habit: Habit) -> Face {
    let mut face = Face::new();
    (0..5).for_each(|seed| face.storage.add(&play(seed, Some(habit)).0));
    face.visit("progress");
    face
}

#[test]
fn advice_shows_three_moments_and_leads_to_a_drill() {
    let mut face = face_with(Habit::Jumps);
    assert!(face.screen().records.unwrap().charts.len() <= 7);
    face.says("Finish what is at hand", "가까운 칸부터").send(ProgressCommand::Follow(0));
    for _ in 0..3 {
        face.says("and came back for it at move", "수에 돌아왔습니다");
        assert!(face.stage().lights.iter().any(|&(_, light)| light == Light::Safe));
        face.act(Next);
    }
    assert_eq!(
        (face.screen().route, english(&face.screen().title)),
        (Route::Practice, "Simple counting".into())
    );

    face.visit("progress")
        .send(ProgressCommand::Follow(0))
        .act(Details)
        .says("what distance added", "거리 때문에");
    assert!(!face.stage().heat.is_empty() && face.act(Earlier).stage().heat.is_empty());
}

fn answer(face: &mut Face, millis: u64) {
    let picture = face.stage().picture;
    let rows: Vec<String> = face
        .cells()
        .replace('F', ".")
        .as_bytes()
        .chunks(picture.size().width())
        .map(|row| String::from_utf8_lossy(row).into())
        .collect();
    let mines = face.gauge(GaugeKind::Flags).unwrap().parse::<usize>().unwrap()
        + face.cells().matches('F').count();
    let view =
        View::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>(), mines).unwrap();
    let safe = safe_cells(&view, &mut Budget::unlimited()).unwrap()[0].0;
    face.wait(millis).choose(view.size().index(safe).unwrap());
}

#[test]
fn a_timed_drill_goes_straight_on_and_keeps_each_days_median() {
    let mut face = Face::new();
    face.send(PracticeCommand::Begin(Course::Timed(Some(ONE_TWO_ONE))));
    for millis in [900, 3000, 1100] {
        let before = face.cells();
        answer(&mut face, millis);
        assert_ne!(face.wait(250).cells(), before);
    }
    face.says("median of 3", "3문제 중앙값").says("1.20 s", "1.20초");
    face.visit("learn").wait(86_400_000).restart().visit("practice");
    face.send(PracticeCommand::Begin(Course::Timed(Some(ONE_TWO_ONE))));
    answer(&mut face, 700);
    face.says("0.80 s", "0.80초").says("1.20 s", "1.20초");
}

#[test]
fn the_players_own_stalls_are_drilled() {
    Face::new()
        .send(PracticeCommand::Begin(Course::Timed(None)))
        .says("no stalls to drill", "멈춘 곳이 아직");
    let mut face = face_with(Habit::Stalls);
    let first = face.send(PracticeCommand::Begin(Course::Timed(None))).cells();
    answer(&mut face, 600);
    assert!(first.len() == 480 && face.wait(250).says("0.70 s", "0.70초").cells() != first);
}

#[test]
fn a_run_on_one_pattern_has_a_best_of_its_own() {
    let mut face = Face::new();
    answer(
        face.send(PracticeCommand::Begin(Course::Run(
            binkan_play::GameName::Mines,
            Some(ONE_TWO_ONE),
        ))),
        700,
    );
    face.restart().visit("learn").send(PracticeCommand::ChooseTimed);
    let runs = face.screen().panel.unwrap().menus.remove(1).choices;
    let bests: Vec<String> = runs.iter().map(|run| english(&run.detail)).collect();
    assert_eq!(bests, ["", "", "", "Your best is 1.", ""]);
}
