//! Measures the reader on painted screenshots, which it was not trained on. It lists the seeds that
//! were not read wholly right, and keeps those pictures in a folder.

use std::{collections::BTreeMap, env, error::Error, ops::Range, path::Path};

use binkan_grid::{Budget, Cell, Edge, Seed};
use binkan_mines::{Analysis, Certainties, Layout, Level};
use binkan_painter::{Fonts, Options, Screenshot, paint, played_with_mines};
use binkan_screenshot::{Pixels, Reading, read};
use rayon::prelude::*;

const RIGHT: &str = "wholly right";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [kind, first, count, folder, families @ ..] = &arguments[..] else {
        return Err("Give whole, merged or cut, the first seed, the screenshots, a folder for the misread, and folders of fonts.".into());
    };
    let mut fonts = Fonts::default();
    families.iter().try_for_each(|folder| fonts.add_family(Path::new(folder)))?;
    let options = Options {
        margin: 8.0,
        is_cut: kind == "cut",
        is_merged: kind == "merged",
        ..Options::default()
    };
    let seeds = (first.parse::<u64>()?..).take(count.parse()?).collect::<Vec<_>>();
    let outcomes: Vec<_> = seeds
        .into_par_iter()
        .flat_map(|seed| outcomes(seed, options, &fonts, Path::new(folder)))
        .collect();
    let mut tally = BTreeMap::<String, usize>::new();
    outcomes.into_iter().for_each(|outcome| *tally.entry(outcome).or_default() += 1);
    tally.iter().for_each(|(outcome, pictures)| println!("{pictures:5} {outcome}"));
    Ok(())
}

/// The columns and the rows of the true board that a reading covers.
fn place(reading: &Reading, shot: &Screenshot) -> [Range<i64>; 2] {
    let (bounds, size) = (reading.bounds(), reading.view(0).size());
    [0, 1].map(|axis| {
        let first = ((bounds[axis] - shot.origin[axis]) / shot.pitch[axis]).round() as i64;
        first..first + [size.width(), size.height()][axis] as i64
    })
}

/// Whether it covers the cells in view, and names every side where the board goes on.
fn is_placed_right(reading: &Reading, shot: &Screenshot, counts: [usize; 2]) -> bool {
    let (place, cut) = (place(reading, shot), &reading.scan().cut);
    (0..2).all(|axis| {
        let [from, to] = [axis, axis + 2]
            .map(|side| (shot.visible[side] - shot.origin[axis]) / shot.pitch[axis]);
        let (from, to, count) = (from.max(0.0), to.min(counts[axis] as f32), counts[axis] as i64);
        let [near, far] = [[Edge::Left, Edge::Right], [Edge::Top, Edge::Bottom]][axis];
        let Range { start, end } = place[axis];
        (from - 0.4..from + 0.95).contains(&(start as f32))
            && (to - 0.95..to + 0.4).contains(&(end as f32))
            && (start == 0 || cut.contains(&near))
            && (end == count || cut.contains(&far))
    })
}

/// The cells that are called safe with no caveat, with the true number of mines given.
fn plainly_safe(reading: &Reading, mines: usize) -> Vec<Cell> {
    let (view, scan, budget) = (reading.view(mines), reading.scan(), &mut Budget::new(200_000_000));
    let safe = match scan.cut.is_empty() {
        true => Analysis::of(&view, budget).map(|it| it.odds().safe().collect()),
        false => Certainties::of_part(&view, &scan.cut, budget).map(|it| it.safe()),
    };
    let safe: Vec<Cell> = safe.unwrap_or_default();
    let resting = Certainties::resting_on_part(&view, &scan.cut, &scan.unsure, &safe, budget);
    safe.into_iter().filter(|cell| !resting.contains(cell)).collect()
}

fn judge(
    reading: &Reading,
    shot: &Screenshot,
    rows: &[String],
    layout: &Layout,
) -> Vec<&'static str> {
    let ([columns, lines], size, scan) =
        (place(reading, shot), reading.view(0).size(), reading.scan());
    let true_cell = |cell: Cell| {
        layout
            .size()
            .cell_from_one(
                lines.start + 1 + cell.row() as i64,
                columns.start + 1 + cell.column() as i64,
            )
            .ok()
    };
    let symbol = |rows: &[String], cell: Cell| rows[cell.row()].as_bytes()[cell.column()];
    let is_wrong = |&cell: &Cell| {
        true_cell(cell).map(|it| symbol(rows, it)) != Some(symbol(reading.rows(), cell))
    };
    let wrong: Vec<Cell> = size.cells().filter(is_wrong).collect();
    let has_size_doubt = size.has_whole_edge_in(&scan.unsure);
    let verdict = match is_placed_right(reading, shot, [rows[0].len(), rows.len()]) {
        false if has_size_doubt || !scan.cut.is_empty() => {
            "of the wrong size, with a doubt or a cut"
        }
        false => "of the wrong size",
        true if wrong.is_empty() => RIGHT,
        true if wrong.iter().all(|cell| scan.unsure.contains(cell)) => "wrong only in unsure",
        true => "wrong outside unsure",
    };
    let is_on_mine = plainly_safe(reading, layout.mine_count())
        .into_iter()
        .filter_map(true_cell)
        .any(|it| layout.is_mine(it));
    let is_whole = size == layout.size();
    let notes = [
        (is_on_mine, "with a plain \"safe\" on a mine"),
        (verdict == RIGHT && !scan.unsure.is_empty(), "right, but with unsure cells"),
        (verdict == RIGHT && has_size_doubt, "right, but with a doubt about the size"),
        (verdict == RIGHT && is_whole && !scan.cut.is_empty(), "right, but taken for cut"),
        (scan.finished.is_some(), "taken for finished"),
        (scan.counter == Some(layout.mine_count()), "with the counter right"),
        (scan.counter.is_some_and(|mines| mines != layout.mine_count()), "with the counter wrong"),
    ];
    [verdict]
        .into_iter()
        .chain(notes.into_iter().filter(|note| note.0).map(|note| note.1))
        .collect()
}

/// Every other screenshot has a counter.
fn outcomes(seed: u64, options: Options, fonts: &Fonts, folder: &Path) -> Vec<String> {
    let (rows, layout) = played_with_mines(Level::ALL[seed as usize % 3].field(), Seed(seed));
    let shot = paint(
        &rows,
        Seed(seed),
        Options { mines: seed.is_multiple_of(2).then(|| layout.mine_count()), ..options },
        fonts,
    );
    let pixels =
        Pixels::rgb(shot.image.width() as usize, shot.image.height() as usize, shot.image.to_vec());
    let (outcomes, detail): (Vec<String>, _) = match pixels.and_then(|pixels| read(&pixels)) {
        Err(error) => (vec![format!("refused: {error}")], String::new()),
        Ok(reading) => {
            let detail = format!(
                "{:?} of {}, cut {:?}",
                place(&reading, &shot),
                layout.size(),
                reading.scan().cut
            );
            (judge(&reading, &shot, &rows, &layout).into_iter().map(String::from).collect(), detail)
        }
    };
    if outcomes[0] != RIGHT || outcomes.iter().any(|it| it.contains("wrong")) {
        eprintln!("{seed}: {outcomes:?} {detail}");
        shot.image
            .save(folder.join(format!("{seed}.png")))
            .unwrap_or_else(|error| eprintln!("{error}"));
    }
    outcomes
}
