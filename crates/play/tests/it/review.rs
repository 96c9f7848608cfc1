use std::collections::{HashMap, VecDeque, hash_map::Entry};

use binkan_formats::Contents;
use binkan_grid::{Budget, Cell, Random, Seed};
use binkan_mines::{Analysis, Grade, Level, Square, Technique, View};
use binkan_play::{AnyGame, Exercise, Replay, Review};
use binkan_slide::{Board, Move, Shape};
use binkan_translate::Translator;

use crate::games::{mines_game, replay, review, tables};

/// The share of a small view's layouts with a mine on any of the cells, by trying every layout.
fn risk(view: &View, cells: &[Cell]) -> f64 {
    let size = view.size();
    let has_mine = |layout: u32, cell| layout >> size.index(cell).unwrap() & 1 == 1;
    let fits = |&layout: &u32| {
        size.cells().all(|cell| match view.square(cell) {
            Some(Square::Open(number)) => {
                !has_mine(layout, cell)
                    && size.neighbours(cell).filter(|&other| has_mine(layout, other)).count()
                        == usize::from(number.get())
            }
            _ => true,
        })
    };
    let layouts: Vec<u32> = (0..1u32 << size.area())
        .filter(|layout| layout.count_ones() as usize == view.mines())
        .filter(fits)
        .collect();
    layouts.iter().filter(|&&layout| cells.iter().any(|&cell| has_mine(layout, cell))).count()
        as f64
        / layouts.len() as f64
}

#[test]
fn grades_agree_with_counting_every_layout() {
    let (tables, mut seen) = (tables(2, 2), [0; 4]);
    for replay in (0..150).map(|seed| replay(AnyGame::Mines(mines_game(seed, true)))) {
        let Review::Mines(judged) = review(&replay, &tables) else { panic!() };
        for (ply, judged) in judged.moves.iter().enumerate() {
            let (AnyGame::Mines(game), Some((found, grade))) =
                (replay.game.cut_to(ply), &judged.grade)
            else {
                continue;
            };
            let view = game.position().view();
            if *grade == Grade::First {
                assert!(!game.has_begun());
                continue;
            }
            let covered = view.size().cells().filter(|&cell| !view.square(cell).unwrap().is_open());
            let (actual, least) = (
                risk(view, &view.cells_risked_by(judged.step)),
                covered.map(|cell| risk(view, &[cell])).fold(1.0, f64::min),
            );
            assert!((found - actual).abs() < 1e-12);
            let (kind, holds) = match grade {
                Grade::Safe => (0, actual == 0.0),
                Grade::NeedlessGuess(proof) => {
                    (1, actual > 0.0 && risk(view, &[proof.cell]) == 0.0)
                }
                Grade::WorseGuess(_) => {
                    (2, least > 0.0 && judged.winning_chances.is_some_and(|(own, best)| own < best))
                }
                _ => (3, judged.winning_chances.is_some_and(|(own, best)| own == best)),
            };
            assert!(holds, "{grade:?}\n{view}");
            seen[kind] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn a_lost_toss_up_is_not_a_mistake() {
    let lost =
        Replay::read(b"binkan-replay 1\nid 1\nboard 2x3:0,2,u80\n0 open 3 1\n900 open 1 1", None)
            .unwrap();
    assert_eq!(
        Translator::english().say(&review(&lost, &tables(2, 2)).report(&lost).verdict),
        "Opening row 1, column 1 lost the game. You lost to a 50/50; nothing was better."
    );
}

fn verdict(game: &str) -> String {
    let replay = Replay::read(format!("binkan-replay 1\nid 1\n{game}").as_bytes(), None).unwrap();
    Translator::english().say(&review(&replay, &tables(2, 2)).report(&replay).verdict)
}

#[test]
fn a_guess_with_the_least_risk_can_still_be_the_worse() {
    let verdict = verdict("board 3x3:ua20\n0 open 3 3\n900 open 3 1");
    assert!(
        verdict.ends_with("It wins 25% of the time, where row 2, column 1 wins 50%."),
        "{verdict}"
    );
}

#[test]
fn nothing_was_better_is_said_only_where_the_tree_was_searched() {
    let verdict = verdict("board 9x9:uc00000000000000000ff0\n0 open 2 1\n900 open 1 1");
    assert!(verdict.contains("coach") && !verdict.contains("nothing was better"), "{verdict}");
}

fn walk(start: &Board, seed: u64, length: usize) -> Vec<Move> {
    let (mut random, mut board) = (Random::new(Seed(seed)), start.clone());
    std::iter::repeat_with(|| Move::ALL[random.below(4)])
        .filter(|&step| board.slide(step).is_ok())
        .take(length)
        .collect()
}

#[test]
fn distances_agree_with_breadth_first_search() {
    let (shape, tables) = (Shape::new(4, 2).unwrap(), tables(4, 2));
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(Board::solved(shape), 0)]));
    while let Some((board, distance)) = queue.pop_front() {
        if let Entry::Vacant(entry) = distances.entry(board.to_string()) {
            entry.insert(distance);
            queue.extend(
                Move::ALL
                    .into_iter()
                    .filter_map(|step| board.after(&[step]).ok())
                    .map(|next| (next, distance + 1)),
            );
        }
    }
    for seed in 0..40 {
        let start = Board::scrambled(shape, Seed(seed));
        let moves = walk(&start, seed, 60);
        let Review::Slide(found) = review(
            &Replay::imported(Contents::Slide(binkan_formats::Solve::untimed(
                start.clone(),
                &moves,
            ))),
            &tables,
        ) else {
            panic!()
        };
        let distance = |ply, more: &[Move]| {
            distances[&start.after(&[&moves[..ply], more].concat()).unwrap().to_string()]
        };
        assert_eq!(
            found.progress.distances,
            (0..=60).map(|ply| distance(ply, &[])).collect::<Vec<usize>>()
        );
        let worst = found.worst.unwrap();
        assert!(
            worst.short_way.len() < worst.plies.len()
                && distance(worst.plies.start, &worst.short_way) <= distance(worst.plies.end, &[])
        );
    }
}

#[test]
fn a_large_board_gets_estimates_and_a_true_shortcut() {
    let start = Board::scrambled(Shape::new(6, 6).unwrap(), Seed(1));
    let moves = walk(&start, 1, 100);
    let game =
        Replay::imported(Contents::Slide(binkan_formats::Solve::untimed(start.clone(), &moves)));
    let found = review(&game, &tables(2, 2));
    assert!(Translator::english().say(&found.report(&game).verdict).contains("is at least"));
    let Review::Slide(binkan_play::SlideReview { worst: Some(worst), .. }) = found else {
        panic!()
    };
    assert_eq!(
        start.after(&[&moves[..worst.plies.start], &worst.short_way[..]].concat()),
        start.after(&moves[..worst.plies.end])
    );
}

#[test]
fn there_is_a_fresh_exercise_for_every_technique_and_level() {
    let tables = tables(2, 2);
    for (&technique, level) in
        Technique::ALL.iter().flat_map(|technique| Level::ALL.map(|level| (technique, level)))
    {
        let budget = &mut Budget::new(100_000_000);
        let exercise = Exercise::Mines(technique.exercise(level, Seed(1), budget).unwrap());
        let Exercise::Mines(view) = &exercise else { panic!() };
        let proof =
            Analysis::of(view, budget).unwrap().easiest_proof(|_| true, budget).unwrap().unwrap();
        assert!(
            proof.technique() == technique
                && exercise.judge(proof.cell, &tables, budget).unwrap().is_right
        );
        assert_eq!(Exercise::from_text(&exercise.to_text()), Some(exercise));
    }
}
