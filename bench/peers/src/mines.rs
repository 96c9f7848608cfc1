//! Minesweeper against ms_toollib and Simon Tatham's Mines.

use std::{hint::black_box, process::Command};

use binkan_grid::{Budget, Cell, Seed, Size};
use binkan_mines::{Analysis, Board, Field, FirstClick, Layout, Level, Move, Odds, Square, View};
use serde_json::{Value, json};

use crate::harness::{Home, compare, data, median, timed, timed_process};

const START: Cell = Cell::new(3, 3);

fn analysis(view: &View) -> Analysis {
    Analysis::of(view, &mut Budget::unlimited()).unwrap()
}

fn odds(view: &View) -> Odds {
    analysis(view).odds()
}

/// Plays the safe cells until there are none.
fn stuck(layout: Layout) -> Board {
    let (mut board, mut safe) = (Board::new(layout), vec![START]);
    while !safe.is_empty() {
        safe.iter().for_each(|&cell| drop(board.apply(Move::Open(cell))));
        safe = odds(board.view()).safe().collect();
    }
    board
}

fn published() -> Option<Vec<Value>> {
    Some(
        data("mines/positions.jsonl")?
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect(),
    )
}

fn expert_positions() -> Vec<View> {
    let Some(published) = published() else {
        let deal =
            |seed| Level::Expert.field().deal(Seed(seed), FirstClick::Opening, START).unwrap();
        return (0..60)
            .map(|seed| stuck(deal(seed)))
            .filter(|board| !board.has_ended())
            .map(|board| board.view().clone())
            .collect();
    };
    let from_play = |position: &&Value| {
        position["class"] == "expert"
            && ["guess", "long"]
                .iter()
                .any(|start| position["id"].as_str().unwrap().starts_with(start))
    };
    let rows =
        |position: &Value| serde_json::from_value::<Vec<String>>(position["rows"].clone()).unwrap();
    published
        .iter()
        .filter(from_play)
        .map(|position| View::from_rows(&rows(position), 99).unwrap())
        .collect()
}

fn peer_odds(view: &View) -> Vec<f64> {
    let code =
        |square: &Square| if let Square::Open(number) = square { number.get().into() } else { 10 };
    let mut board: Vec<Vec<i32>> = view
        .squares()
        .chunks(view.size().width())
        .map(|row| row.iter().map(code).collect())
        .collect();
    ms_toollib::mark_board(&mut board, false).unwrap();
    ms_toollib::cal_probability_onboard(&board, view.mines() as f64).unwrap().0.concat()
}

pub fn probabilities() {
    const ROUNDS: usize = 200;
    let views = expert_positions();
    for view in &views {
        assert!(
            odds(view)
                .risks()
                .zip(peer_odds(view))
                .all(|(ours, peer)| ours.is_none_or(|ours| (ours - peer).abs() < 1e-6)),
            "{view}"
        );
    }
    // Each round takes the positions in turn, so that neither solver meets one twice running.
    let times = |solve: &dyn Fn(&View)| {
        let rounds: Vec<Vec<f64>> = (0..ROUNDS / 10)
            .map(|_| views.iter().map(|view| timed(|| solve(view)).1).collect())
            .collect();
        (0..views.len())
            .map(|index| median(rounds.iter().map(|round| round[index]).collect()))
            .collect::<Vec<f64>>()
    };
    let (ours, peer) = (
        times(&|view| drop(black_box(odds(view)))),
        times(&|view| drop(black_box(peer_odds(view)))),
    );
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    println!("  {} Expert positions from play; times are for 1,000 of them", views.len());
    compare("in process, mean", mean(&ours) * 1e3, mean(&peer) * 1e3);
    compare("in process, median", median(ours) * 1e3, median(peer.clone()) * 1e3);
    let lines: String = views
        .iter()
        .map(|view| {
            json!({"mines": 99, "rows": view.to_string().lines().collect::<Vec<_>>()}).to_string()
                + "\n"
        })
        .collect();
    let (_, seconds) = Home::new().run("mines analyze", &lines.repeat(ROUNDS));
    compare("command line, mean", seconds / (ROUNDS * views.len()) as f64 * 1e3, mean(&peer) * 1e3);
    if let Some(baseline) = Home::of_baseline() {
        let (homes, input) = ([Home::new(), baseline], lines.repeat(ROUNDS));
        let rounds: Vec<_> = (0..9)
            .map(|_| homes.each_ref().map(|home| home.by_the_clock("mines analyze --json", &input)))
            .collect();
        assert!(rounds.iter().all(|[ours, theirs]| ours.0 == theirs.0));
        let [ours, theirs] =
            [0, 1].map(|side| median(rounds.iter().map(|round| round[side].1).collect()));
        compare("all cores, by the clock, against the baseline", ours, theirs);
    }
    if let Some((published, file)) = published().zip(data("mines/positions.jsonl")) {
        let (results, seconds) = Home::new().run("mines analyze", &file);
        let risks = |position: &Value| {
            serde_json::from_value::<Vec<Vec<Option<f64>>>>(position["probabilities"].clone())
                .unwrap()
                .concat()
        };
        for (ours, theirs) in results
            .iter()
            .zip(&published)
            .flat_map(|(ours, theirs)| risks(ours).into_iter().zip(risks(theirs)))
        {
            assert!((ours.unwrap_or(-1.0) - theirs.unwrap_or(-1.0)).abs() < 1e-9);
        }
        println!("  all {} published positions: {seconds:.3} s", results.len());
    }
    let (_, seconds) = timed(|| {
        views
            .iter()
            .for_each(|view| drop(black_box(analysis(view).best_move(&mut Budget::unlimited()))))
    });
    println!("  the best guess: {:.2} ms each", seconds / views.len() as f64 * 1e3);
}

/// Each position lists all the cells that a SAT solver proves safe without the mine count.
pub fn too_wide() {
    let Some(file) = data("mines/too-wide.jsonl") else {
        return println!("  needs the reference data");
    };
    for line in file.lines() {
        let listed: Value = serde_json::from_str(line).unwrap();
        let (results, seconds) = Home::new().run("mines analyze", line);
        let [ours, all] = [&results[0], &listed].map(|it| it["safe"].as_array().unwrap());
        assert!(ours.iter().all(|cell| all.contains(cell)));
        println!("  {}: {} of {} safe cells, {seconds:.1} s", listed["id"], ours.len(), all.len());
    }
}

pub fn no_guess() {
    let deal = |field: Field, boards: u64| {
        let (dealt, seconds) = timed(|| {
            (0..boards)
                .map(|seed| {
                    field.deal_no_guess(Seed(seed), START, &mut Budget::unlimited()).unwrap()
                })
                .collect::<Vec<_>>()
        });
        assert!(
            dealt
                .iter()
                .all(|board| stuck(board.layout.clone()).status() == binkan_mines::Status::Won)
        );
        (dealt, seconds)
    };
    let (dealt, ours) = deal(Level::Expert.field(), 1000);
    assert!(dealt.iter().all(|board| board.uniform));
    let (_, peer) = timed(|| {
        (0..1000).for_each(|_| assert!(ms_toollib::laymine_solvable(16, 30, 99, 3, 3, 1_000_000).1))
    });
    compare("1,000 uniform Expert boards", ours, peer);
    let (dealt, ours) = deal(Field::new(Size::of::<30, 16>(), 170).unwrap(), 150);
    match ["/usr/games/sgt-mines", "sgt-mines"]
        .into_iter()
        .find(|program| Command::new(program).arg("--version").output().is_ok())
    {
        Some(program) => compare(
            "150 boards of 30x16/170, against sgt-mines",
            ours,
            timed_process(Command::new(program).args(["--generate", "150", "30x16n170"]), "").1,
        ),
        None => println!("  150 boards of 30x16/170: {ours:.3} s; sgt-mines is not installed"),
    }
    let mut bands = [0.0; 5];
    dealt
        .iter()
        .flat_map(|board| board.layout.mines())
        .for_each(|mine| bands[mine.column() / 6] += 1.0 / (150.0 * 96.0));
    println!("  density by band of 6 columns: {bands:.3?}");
    for (width, height, mines) in [(16, 16, 150), (30, 16, 240), (9, 18, 72)] {
        let size = Size::new(width, height).unwrap();
        let (dealt, ours) = deal(Field::new(size, mines).unwrap(), 100);
        let deal_theirs = |_| ms_toollib::laymine_solvable_adjust(height, width, mines, 3, 3);
        let (theirs, peer) = timed(|| (0..100).map(deal_theirs).collect::<Vec<_>>());
        compare(&format!("100 boards of {size}/{mines}"), ours, peer);
        let theirs = theirs.into_iter().filter(|(_, is_solvable)| *is_solvable).map(|(rows, _)| {
            let is_mine = |cell: &Cell| rows[cell.row()][cell.column()] == -1;
            Layout::new(size, size.cells().filter(is_mine)).unwrap()
        });
        print_spread("ours", &dealt.into_iter().map(|board| board.layout).collect::<Vec<_>>());
        print_spread("the peer's", &theirs.collect::<Vec<_>>());
    }
}

/// The density on the rim, and how far that of a ninth of a board is from the whole's, as a root mean square.
fn print_spread(name: &str, layouts: &[Layout]) {
    let (size, boards) = (layouts[0].size(), layouts.len() as f64);
    let density = |layout: &Layout, is_in: &dyn Fn(&Cell) -> bool| {
        let cells = size.cells().filter(is_in);
        cells.clone().filter(|&cell| layout.is_mine(cell)).count() as f64 / cells.count() as f64
    };
    let ninth = |cell: &Cell| cell.row() * 3 / size.height() * 3 + cell.column() * 3 / size.width();
    let (mut rim, mut squares) = (0.0, 0.0);
    for layout in layouts {
        rim += density(layout, &|&cell| size.neighbours(cell).count() < 8) / boards;
        for part in 0..9 {
            let excess = density(layout, &|cell| ninth(cell) == part) - density(layout, &|_| true);
            squares += excess * excess / (9.0 * boards);
        }
    }
    println!(
        "    {name}: {boards} dealt, {rim:.2} on the rim, ninths off by {:.3}",
        squares.sqrt()
    );
}

pub fn wins() {
    for level in ["expert", "intermediate", "beginner"] {
        for (rule, games) in [("safe", 300_000), ("opening", 100_000)] {
            let (results, seconds) = Home::new().run(&format!("mines autoplay --level {level} --first-click {rule} --games {games} --seed 20261226"), "");
            println!(
                "  {level}, {rule}: {}, {:.0} games a CPU second",
                results[0],
                f64::from(games) / seconds
            );
        }
    }
}
