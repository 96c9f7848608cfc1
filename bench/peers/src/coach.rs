//! Reviews and the history, which have no peer and must only feel instant.

use std::fs;

use binkan_grid::{Budget, Cell, Random, Seed};
use binkan_mines::{Analysis, FirstClick, Level, Move};
use binkan_play::{
    AnyGame, Deal, Millis, MinesGame, Minesweeper, Origin, Replay, SlideGame, Stamp,
};
use binkan_slide::{Board, Metric, Shape, solve_exactly};
use binkan_store::{Folders, History, TableCache};

use crate::harness::{Home, median};

fn replay(game: AnyGame, id: u64) -> Replay {
    Replay::new(game, Origin::Random, Stamp { id, started: 1_800_000_000_000 + id })
}

/// The engine's play, with a careless guess now and then that happens to survive.
fn mines_game(level: Level, seed: u64) -> AnyGame {
    let (field, mut random) = (level.field(), Random::new(Seed(seed)));
    let mut game = MinesGame::new(Minesweeper::random(Deal {
        field,
        seed: Seed(seed),
        first_click: FirstClick::Opening,
        no_guess: false,
    }));
    let mut next = Cell::new(3, 3);
    while game.outcome().is_none() {
        let _ = game.make(Move::Open(next), Millis(game.log().len() as u64 * 700));
        let best = Analysis::of(game.position().view(), &mut Budget::unlimited())
            .and_then(|analysis| analysis.best_move(&mut Budget::unlimited()))
            .unwrap()
            .map_or(next, |choice| choice.cell);
        let is_mine = |cell| game.position().board().layout().unwrap().is_mine(cell);
        next = if random.below(12) == 0 || is_mine(best) {
            field.size().cell_at(random.below(field.size().area()))
        } else {
            best
        };
        next = if is_mine(next) { Cell::new(3, 3) } else { next };
    }
    AnyGame::Mines(game)
}

/// A solve of about 200 moves, which wanders whenever it is ahead of that pace.
fn slide_game(seed: u64, cache: &TableCache) -> AnyGame {
    let (mut game, mut random) =
        (SlideGame::new(Board::scrambled(Shape::FIFTEEN, Seed(seed))), Random::new(Seed(seed)));
    let way = |board: &Board| {
        solve_exactly(board, Metric::SingleTile, cache, &mut Budget::unlimited()).unwrap()
    };
    while game.outcome().is_none() {
        let (shortest, last) =
            (way(game.position()), game.moves().last().map(|(_, step)| step.opposite()));
        let is_on_schedule =
            shortest.len() * 200 <= 53 * 200usize.saturating_sub(game.moves().len());
        let wander = binkan_slide::Move::ALL[random.below(4)];
        let _ = game.make(
            if is_on_schedule && Some(wander) != last { wander } else { shortest[0] },
            Millis(0),
        );
    }
    AnyGame::Slide(game)
}

pub fn review() {
    let (home, scratch) = (Home::new(), Home::new());
    let cache = TableCache::new(&Folders::inside(scratch.0.path()));
    home.run("slide solve", "13 0 4 11/2 5 1 3/6 15 8 14/9 10 12 7");
    let kinds: [(&str, &dyn Fn(u64) -> AnyGame); 2] = [
        ("Expert games", &|seed| mines_game(Level::Expert, seed)),
        ("4x4 games, small tables", &|seed| slide_game(seed, &cache)),
    ];
    for (name, play) in kinds {
        let (mut times, mut moves) = (Vec::new(), 0);
        for game in (0..11).map(play) {
            let path = home.0.path().join("game.binkan");
            moves += game.plies();
            fs::write(&path, replay(game, 0).to_text()).unwrap();
            let (results, seconds) = home.run(&format!("review {}", path.display()), "");
            assert!(results[0]["won"] == true && results[0]["exact"] != false);
            times.push(seconds);
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!(
            "  11 {name}, {} moves each: median {:.3} s, slowest {slowest:.3} s",
            moves / 11,
            median(times)
        );
    }
}

pub fn history() {
    let (home, games) =
        (Home::new(), (0..50).map(|seed| mines_game(Level::Beginner, seed)).collect::<Vec<_>>());
    let folders = Folders::inside(home.0.path());
    for ids in [0..10_000, 10_000..100_000] {
        let replays = ids.clone().map(|id| replay(games[id as usize % 50].clone(), id).into());
        History::open(&folders).unwrap().add(replays).unwrap();
        let ((stats, for_stats), (_, for_list)) =
            (home.call("stats --json", ""), home.call("history --json", ""));
        assert_eq!(stats[0]["games"], ids.end);
        println!("  {} games: stats {for_stats:.3} s, history {for_list:.3} s", ids.end);
        let [(_, first), (insights, again)] = [(); 2].map(|()| home.call("insights --json", ""));
        assert_eq!(insights[0]["analysed"], ids.end);
        println!(
            "    insights {again:.3} s, after {first:.1} s to analyse {} new games",
            ids.count()
        );
    }
}
