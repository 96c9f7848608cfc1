//! `slide generate` and `mines generate`.

use std::time::Instant;

use binkan_grid::Budget;
use binkan_mines::{Level, NoGuessError};
use binkan_slide::{Board, Shape, farthest_distance};
use serde::Serialize;

use crate::{
    args, batch,
    failure::{Failure, Kind, Refusal},
    output, progress,
};

#[derive(Serialize)]
struct Scramble {
    board: String,
}

pub(super) fn slide(args: &args::slide::Generate) -> Result<(), Failure> {
    let (shape, seed) = (args.sizing.or_classic(), args.seeding.or_fresh());
    if let Some(distance) = args.distance {
        check_distance(shape, distance)?;
    }
    let (cache, limit) = (progress::table_cache(), args.limit.or_usual());
    batch::run(&args.batch, 0..args.count.count as u64, |index| {
        let board = match args.distance {
            None => Board::scrambled(shape, seed.nth(index)),
            Some(distance) => cache
                .within(limit, &|| true, |shelf, budget| {
                    Board::at_distance(shape, distance, seed.nth(index), shelf, budget)
                })
                .map_err(|_| Refusal::out_of_time(limit))?,
        };
        let board = board.to_string();
        Ok(if args.batch.json { output::json(&Scramble { board }) } else { board })
    })
}

fn check_distance(shape: Shape, distance: usize) -> Result<(), Failure> {
    Err(Failure::WrongCall(match farthest_distance(shape) {
        Some(farthest) if distance <= farthest => return Ok(()),
        Some(farthest) => text!("no-board-more-moves", shape = shape.to_string(), farthest),
        None => text!("distance-works-boards-up"),
    }))
}

#[derive(Serialize)]
struct Dealt<'a> {
    rows: Vec<&'a str>,
    start: [usize; 2],
    uniform: bool,
}

pub(super) fn mines(args: &args::mines::Generate) -> Result<(), Failure> {
    let field = args.dealing.field_or(Level::Beginner)?;
    let start = match args.start {
        Some((row, column)) => {
            field.size().cell_from_one(row, column).map_err(Failure::wrong_call)?
        }
        None => field.size().centre(),
    };
    let (seed, rule) =
        (args.dealing.seeding.or_fresh(), args.dealing.first_click.unwrap_or_default());
    batch::run(&args.batch, 0..args.count.count as u64, |index| {
        let (layout, uniform) = if args.no_guess || args.difficulty.is_some() {
            let (begun, limit) = (Instant::now(), args.limit.or_usual());
            let in_time = |_| begun.elapsed() < limit;
            let (seed, budget) = (seed.nth(index), &mut Budget::unlimited().watched(&in_time));
            let dealt = match args.difficulty {
                Some(difficulty) => field.deal_graded(difficulty, seed, start, budget),
                None => field.deal_no_guess(seed, start, budget),
            };
            dealt.map(|dealt| (dealt.layout, dealt.uniform)).map_err(|error| match error {
                NoGuessError::Stopped => Refusal::out_of_time(limit),
                _ => Refusal::new(Kind::Budget, &error),
            })?
        } else {
            (
                field
                    .deal(seed.nth(index), rule, start)
                    .map_err(|error| Refusal::new(Kind::Invalid, &error))?,
                true,
            )
        };
        let layout = layout.to_string();
        Ok(if args.batch.json {
            output::json(&Dealt {
                rows: layout.lines().collect(),
                start: start.counted_from_one(),
                uniform,
            })
        } else {
            text!("command-start", start = start.to_string(), layout = layout.to_string())
        })
    })
}
