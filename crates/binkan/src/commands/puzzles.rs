//! `mines puzzles`.

use std::time::Instant;

use binkan_grid::Budget;
use binkan_learn::MinesPuzzle;
use binkan_play::technique_key;
use serde::Serialize;

use crate::{
    args, batch,
    failure::{Failure, Refusal},
    output,
};

#[derive(Serialize)]
struct Puzzle<'a> {
    rows: Vec<&'a str>,
    mines: usize,
    technique: &'static str,
    rating: u32,
    answers: Vec<[usize; 2]>,
}

pub(super) fn run(args: &args::mines::Puzzles) -> Result<(), Failure> {
    let (seed, limit) = (args.seeding.or_fresh(), args.limit.or_usual());
    batch::run(&args.batch, 0..args.count.count as u64, |index| {
        let begun = Instant::now();
        let in_time = |_| begun.elapsed() < limit;
        let budget = &mut Budget::unlimited().watched(&in_time);
        let MinesPuzzle { view, technique, rating, answers, .. } =
            MinesPuzzle::find(Some(args.technique), None, seed.nth(index), budget)
                .map_err(|_| Refusal::out_of_time(limit))?;
        let (rows, mines, technique) = (view.to_string(), view.mines(), technique_key(technique));
        if args.batch.json {
            let answers = answers.iter().map(|cell| cell.counted_from_one()).collect();
            let rows = rows.lines().collect();
            return Ok(output::json(&Puzzle { rows, mines, technique, rating, answers }));
        }
        let answers = answers.iter().map(|cell| format!("({cell})")).collect::<Vec<_>>().join(" ");
        let about = text!("rated-safe", technique, rating, answers);
        Ok(format!("# {about}\nmines: {mines}\n{}\n", rows.trim_end()))
    })
}
