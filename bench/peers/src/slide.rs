//! The sliding puzzle against slidy.

use binkan_grid::{Budget, Seed};
use binkan_slide::{Board, Metric, Moves, Notation, Shape, Shelf, Strength, TableKind};
use binkan_store::{Folders, TableCache};
use serde_json::Value;
use slidy::{
    puzzle::puzzle::Puzzle,
    solver::{Solver4x4Stm, solver::Solver},
};

use crate::harness::{Home, compare, median, table, timed};

/// Boards, each with its published length if it has one.
fn boards(name: &str, answer: &str) -> Option<Vec<(Board, Option<usize>)>> {
    let read = |row: &std::collections::HashMap<String, String>| {
        let side = |name: &str| row.get(name).map_or(0, |side| side.parse().unwrap());
        let notation = Notation {
            shape: Shape::new(side("width"), side("height")).ok(),
            ..Notation::default()
        };
        (
            notation.read(&row["tiles"]).unwrap(),
            row.get(answer).map(|length| length.parse().unwrap()),
        )
    };
    Some(table(name)?.iter().map(read).collect())
}

fn seeded(shape: Shape, count: u64) -> Vec<(Board, Option<usize>)> {
    (0..count).map(|index| (Board::scrambled(shape, Seed(2026).nth(index)), None)).collect()
}

/// Runs `slide solve`, and replays every solution.
fn solve(home: &Home, flags: &str, boards: &[(Board, Option<usize>)]) -> (Vec<Value>, f64) {
    let input: String = boards.iter().map(|(board, _)| format!("{board}\n")).collect();
    let (results, seconds) = home.run(format!("slide solve {flags}").trim(), &input);
    assert_eq!(results.len(), boards.len());
    for ((board, expected), result) in boards.iter().zip(&results) {
        assert!(
            board
                .after(&result["moves"].as_str().unwrap().parse::<Moves>().unwrap())
                .unwrap()
                .is_solved()
        );
        assert!(
            expected.is_none_or(|length| result["length"] == length && result["optimal"] == true),
            "{board}"
        );
    }
    (results, seconds)
}

fn total(results: &[Value], key: &str) -> f64 {
    results.iter().filter_map(|result| result[key].as_f64()).sum()
}

pub fn shortest() {
    let mut boards =
        boards("slide/korf100.tsv", "optimal").unwrap_or_else(|| seeded(Shape::FIFTEEN, 100));
    let (peer, peer_setup) = timed(Solver4x4Stm::default);
    let mut peer_times = Vec::new();
    for (board, expected) in &mut boards {
        let puzzle: Puzzle = board.to_string().parse().unwrap();
        let (length, seconds) = timed(|| peer.solve(&puzzle).unwrap().len_stm::<u64>() as usize);
        assert_eq!(*expected.get_or_insert(length), length);
        peer_times.push(seconds);
    }
    let peer_search: f64 = peer_times.iter().sum();

    let home = Home::new();
    let (stored, seconds) = home.run("slide tables build", "");
    println!("  large tables: {:.0} MB, built in {seconds:.1} s", total(&stored, "bytes") / 1e6);
    let cache = TableCache::new(&Folders::inside(home.0.path()));
    let kind = TableKind::new(Shape::FIFTEEN, Metric::SingleTile, Strength::Large).unwrap();
    // The rounds go through the cache as a long batch does, so the first ones are its warm-up.
    let round = || {
        let (tables, mut budget) = (cache.fetch(kind).unwrap(), Budget::unlimited());
        let ((), seconds) = timed(|| {
            boards.iter().for_each(|(board, length)| {
                assert_eq!(Some(tables.solve(board, &mut budget).unwrap().len()), *length)
            })
        });
        cache.note_use(kind, budget.spent());
        seconds
    };
    let rounds: Vec<f64> = (0..9).map(|_| round()).collect();
    compare("search, large tables, first 100 boards", rounds[0], peer_search);
    compare("search, large tables, in a long batch", median(rounds[4..].to_vec()), peer_search);
    compare(
        "whole process, large tables on disk",
        median((0..5).map(|_| solve(&home, "", &boards).1).collect()),
        peer_setup + peer_search,
    );
    compare(
        "whole process, empty cache",
        median((0..3).map(|_| solve(&Home::new(), "", &boards).1).collect()),
        peer_setup + peer_search,
    );
    let ordinary = boards
        .chunks(1)
        .zip(peer_times)
        .filter(|(one, _)| one[0].1.is_some_and(|length| (40..=55).contains(&length)));
    let (ours, peers): (Vec<f64>, Vec<f64>) =
        ordinary.map(|(one, search)| (solve(&Home::new(), "", one).1, peer_setup + search)).unzip();
    compare("one board of 40 to 55 moves, empty cache", median(ours), median(peers));
    println!("  nodes with large tables: {}", total(&solve(&home, "", &boards).0, "nodes"));
}

pub fn multi_tile() {
    let boards =
        boards("slide/korf30-mtm.tsv", "optimal_mtm").unwrap_or_else(|| seeded(Shape::FIFTEEN, 30));
    let home = Home::new();
    let (stored, build) = home.run("slide tables build --metric mtm", "");
    let (_, seconds) = solve(&home, "--metric mtm --time-limit 600", &boards);
    println!(
        "  {:.0} MB built in {build:.1} s; {} boards in {seconds:.2} s",
        total(&stored, "bytes") / 1e6,
        boards.len()
    );
    for shape in [(5, 2), (6, 2), (4, 3)].map(|(width, height)| Shape::new(width, height).unwrap())
    {
        let (results, seconds) = solve(&Home::new(), "--metric mtm", &seeded(shape, 100));
        assert!(results.iter().all(|result| result["optimal"] == true));
        println!("  100 boards of {shape}, empty cache: {seconds:.2} s");
    }
}

pub fn antipodes() {
    let Some(boards) = boards("slide/antipodes80.tsv", "optimal") else {
        return println!("  needs the reference data");
    };
    let home = Home::new();
    home.run("slide tables build", "");
    println!(
        "  {} boards of 80 moves in {:.1} s",
        boards.len(),
        solve(&home, "--time-limit 600", &boards).1
    );
}

/// With `BINKAN_BASELINE`, the path of another build of the program, that runs beside this one.
pub fn fast() {
    let published =
        boards("slide/korf-felner-24.tsv", "").map(|boards| ("Korf and Felner's", boards));
    let learnt = ["6x6", "7x7"].map(|size| {
        boards(&format!("slide/deepcubea-{size}.tsv"), "").map(|boards| ("of DeepCubeA's", boards))
    });
    let random = [5, 10, 20].map(|side| {
        let shape = Shape::new(side, side).unwrap();
        let mut boards = boards("slide/big-random.tsv", "").unwrap_or_else(|| seeded(shape, 10));
        boards.retain(|(board, _)| board.shape() == shape);
        ("random", boards)
    });
    for (name, boards) in published.into_iter().chain(learnt.into_iter().flatten()).chain(random) {
        let (shape, count) = (boards[0].0.shape(), boards.len() as f64);
        let run = |home: Home| {
            let (results, seconds) = solve(&home, "--fast", &boards);
            (total(&results, "length") / count, seconds / count)
        };
        let (moves, seconds) = run(Home::new());
        println!("  {count} {name} {shape}: {moves:.2} moves and {seconds:.2} s each");
        if let Some((moves, before)) = Home::of_baseline().map(run) {
            println!(
                "    baseline: {moves:.2} moves and {before:.2} s; {:.1} times",
                seconds / before
            );
        }
    }
}

/// The first boards of each of DeepCubeA's sets, with ten seconds for each.
pub fn time_limit() {
    const BOARDS: usize = 12;
    for size in ["6x6", "7x7"] {
        let Some(mut boards) = boards(&format!("slide/deepcubea-{size}.tsv"), "deepcubea") else {
            return println!("  needs the reference data");
        };
        boards.truncate(BOARDS);
        let theirs: usize = boards.iter_mut().filter_map(|(_, length)| length.take()).sum();
        let (results, _) = solve(&Home::new(), "--fast --time-limit 10", &boards);
        let [ours, theirs] =
            [total(&results, "length"), theirs as f64].map(|it| it / BOARDS as f64);
        println!("  {BOARDS} of DeepCubeA's {size}: {ours:.2} moves, against its {theirs:.2}");
    }
}

/// A board and its mirror image share their tables.
pub fn oblongs() {
    for (width, height) in [(6, 3), (5, 4)] {
        let (shape, home) = (Shape::new(width, height).unwrap(), Home::new());
        let (stored, seconds) = home.run(&format!("slide tables build --size {shape}"), "");
        println!("  {shape}: {:.0} MB, built in {seconds:.1} s", total(&stored, "bytes") / 1e6);
        let boards = [seeded(shape, 15), seeded(Shape::new(height, width).unwrap(), 15)].concat();
        let runs = boards.chunks(1).map(|one| solve(&home, "--time-limit 30", one));
        let (proofs, times): (Vec<_>, Vec<_>) =
            runs.map(|(results, seconds)| (results[0]["optimal"] == true, seconds)).unzip();
        let (proved, slowest) =
            (proofs.iter().filter(|&&it| it).count(), times.iter().copied().fold(0.0, f64::max));
        let usual = median(times);
        println!(
            "    {proved} of {} proved; median {usual:.1} s, slowest {slowest:.1} s",
            boards.len()
        );
    }
}

/// The numbers of the boards of Korf and Felner that Clausecker solves in the fewest nodes.
const EASIER_5X5: [usize; 10] = [1, 13, 25, 28, 30, 32, 37, 38, 40, 44];

fn with_5x5_tables(run: impl Fn(&Home, Vec<(Board, Option<usize>)>)) {
    let Some(boards) = boards("slide/korf-felner-24.tsv", "optimal") else {
        return println!("  needs the reference data");
    };
    let home = Home::new();
    let (stored, seconds) = home.run("slide tables build --size 5x5", "");
    println!("  tables: {:.0} MB, built in {seconds:.1} s", total(&stored, "bytes") / 1e6);
    run(&home, boards);
}

pub fn five() {
    with_5x5_tables(|home, boards| {
        let (mut nodes, mut all) = (0.0, 0.0);
        for number in EASIER_5X5 {
            let (results, seconds) = solve(home, "--time-limit 60", &boards[number - 1..number]);
            println!("  board {number}: {} nodes, {seconds:.1} s", results[0]["nodes"]);
            (nodes, all) = (nodes + total(&results, "nodes"), all + seconds);
        }
        println!("  all ten: {nodes:.3e} nodes, {all:.1} s");
    });
}

/// On every core. It takes about 40 minutes on two.
pub fn all_fives() {
    with_5x5_tables(|home, boards| {
        let mut proved = 0;
        for (number, (board, shortest)) in (1..).zip(boards) {
            let (results, _) =
                home.call("slide solve --json --time-limit 60", &format!("{board}\n"));
            let [least, length] =
                ["lower_bound", "length"].map(|key| total(&results, key) as usize);
            assert!(shortest.is_some_and(|shortest| (least..=length).contains(&shortest)));
            println!("  board {number}: {least} to {length}, {} nodes", results[0]["nodes"]);
            proved += usize::from(least == length);
        }
        println!("  {proved} of 50 are proved in a minute each");
    });
}
