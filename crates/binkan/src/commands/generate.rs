//! `slide generate` and `mines generate`.

use binkan_mines::Level;
use binkan_play::say;
use binkan_slide::Board;
use serde::Serialize;

use crate::{args, failure::Failure, language::lang, output};

#[derive(Serialize)]
struct Scramble {
    board: String,
}

pub(super) fn slide(args: &args::slide::Generate) -> Result<(), Failure> {
    let seed = args.seeding.or_fresh();
    for index in 0..args.count.count as u64 {
        let board = Board::scrambled(args.sizing.or_classic(), seed.nth(index)).to_string();
        output::print_line(&if args.batch.json {
            output::json(&Scramble { board })
        } else {
            board
        })?;
    }
    Ok(())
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
    for index in 0..args.count.count as u64 {
        let layout =
            field.deal(seed.nth(index), rule, start).map_err(Failure::wrong_call)?.to_string();
        output::print_line(&if args.batch.json {
            output::json(&Dealt {
                rows: layout.lines().collect(),
                start: start.counted_from_one(),
                uniform: true,
            })
        } else {
            say!(lang(), "# 시작 칸: {start}\n{layout}\n", "# start: {start}\n{layout}\n")
        })?;
    }
    Ok(())
}
