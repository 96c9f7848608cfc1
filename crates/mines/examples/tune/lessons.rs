//! Positions that need a guess, with what each finalist turned out to be worth.
//!
//! A line has the game's number, the mines, the rows with `/` between them, and then a row, a column
//! and a chance of winning for each finalist.

use binkan_mines::{
    Cell, Field, FirstClick, Level, Seed, Size, View,
    tuning::{Portrait, dilemmas, finalists, play_out, portraits},
};

use crate::Outcome;

/// Each finalist is played out on so many layouts, which takes several times as long as finding and
/// describing the position. With more, the same time would give fewer positions to learn from.
const DEALS: u64 = 12;

pub(crate) struct Lesson {
    pub(crate) game: usize,
    pub(crate) mines: usize,
    pub(crate) finalists: Vec<(Portrait, f64)>,
}

/// The games that are played in turn. The easy ones need few guesses, so most positions are
/// Expert's. A denser field keeps the judge sound there.
fn course() -> Vec<(Field, FirstClick)> {
    let [beginner, intermediate, expert] = Level::ALL.map(Level::field);
    let dense = Field::new(Size::of::<20, 20>(), 100).expect("the mines fit");
    let shares = [(expert, 8, 4), (intermediate, 6, 6), (beginner, 10, 12), (dense, 0, 1)];
    let games = |(field, safe, opening)| {
        [vec![(field, FirstClick::Safe); safe], vec![(field, FirstClick::Opening); opening]]
            .concat()
    };
    shares.into_iter().flat_map(games).collect()
}

pub(crate) fn gather(seeds: impl Iterator<Item = Seed>) {
    for (game, (seed, &(field, rule))) in seeds.zip(course().iter().cycle()).enumerate() {
        for (turn, view) in (1..).zip(dilemmas(field, rule, seed)) {
            if let Some(cells) = finalists(&view).filter(|cells| cells.len() > 1)
                && let Some(chances) = play_out(&view, &cells, DEALS, seed.nth(turn))
            {
                print!("{game} {} {}", view.mines(), view.to_string().replace('\n', "/"));
                for (cell, chance) in cells.iter().zip(chances) {
                    print!(" {} {} {chance:.5}", cell.row(), cell.column());
                }
                println!();
            }
        }
    }
}

fn lesson(line: &str) -> Outcome<Lesson> {
    let words: Vec<&str> = line.split(' ').collect();
    let [game, mines, rows, finalists @ ..] = &words[..] else { return Err("a short line".into()) };
    let view = View::from_rows(&rows.split('/').collect::<Vec<_>>(), mines.parse()?)?;
    let (mut cells, mut chances) = (Vec::new(), Vec::new());
    for [row, column, chance] in finalists.as_chunks().0 {
        cells.push(Cell::new(row.parse()?, column.parse()?));
        chances.push(chance.parse()?);
    }
    let portraits = portraits(&view, &cells).ok_or("a cell is safe")?;
    Ok(Lesson {
        game: game.parse()?,
        mines: view.mines(),
        finalists: portraits.into_iter().zip(chances).collect(),
    })
}

/// The finalists are described afresh, so the traits can change without a new gathering.
pub(crate) fn read(files: &[&str]) -> Outcome<Vec<Lesson>> {
    let mut lessons = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            lessons.push(lesson(line)?);
        }
    }
    Ok(lessons)
}
