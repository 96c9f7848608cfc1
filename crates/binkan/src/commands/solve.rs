//! `slide solve`.

use std::{collections::BTreeMap, path::Path, time::Duration};

use binkan_learn::{Guide, Order};
use binkan_locales::Message;
use binkan_play::words::slide::step;
use binkan_slide::{
    Board, BoardError, Effort, Goal, Metric, Move, Moves, Shape, Solution, Target, solve,
    solve_fast,
};
use binkan_typed::{SlideReading, Typed, TypedError};
use serde::Serialize;

use crate::{
    args, entries,
    entries::Entries,
    failure::{Failure, Kind, Refusal},
    input,
    input::Name,
    language::{Said, say},
    output, progress,
};

#[derive(Serialize)]
struct Solved {
    width: usize,
    height: usize,
    moves: String,
    length: usize,
    optimal: bool,
    lower_bound: usize,
    nodes: u64,
    tiles: Vec<usize>,
}

pub(super) fn run(args: &args::slide::Solve) -> Result<(), Failure> {
    let (reading, cache) = (args.reading.with(&args.letters), progress::table_cache());
    let metric = args.metric.unwrap_or(Metric::SingleTile);
    let effort = if args.limit.time_limit.is_some() { Effort::WholeBudget } else { Effort::Usual };
    entries::run(&args.batch, boards(args, &reading), |written, entry| {
        let Typed { board, target } = match entry.is_one_line {
            true => reading.line(written).map_err(of_one_line)?,
            false => reading.board(written)?,
        };
        let (method, goals) =
            if args.method { by_method(&board, &target)? } else { Default::default() };
        let (mut solution, nodes) = cache.within(
            time_to_search(args.limit.or_usual(), board.shape()),
            &|| true,
            |shelf, budget| {
                let solution = match args.fast {
                    _ if args.method => Solution::found(&board, method.clone(), metric),
                    true => solve_fast(&board, metric, effort, budget),
                    false => solve(&board, metric, effort, shelf, budget),
                };
                let patience = if args.fast || args.method { 0 } else { u64::MAX };
                let solution = budget.lend(patience, |share| target.reach(&board, solution, share));
                (solution, budget.spent())
            },
        );
        let (tiles, ways) =
            (tiles_moved(&board, &solution.moves, &target), target.orient(solution.moves.clone()));
        solution.moves = reading.letters(&target, solution.moves);
        if !args.batch.json {
            let steps =
                tiles.into_iter().zip(ways.iter()).enumerate().filter(|_| args.steps).flat_map(
                    |(ply, (tile, &way))| {
                        goals.get(&ply).map(say).into_iter().chain([format!(
                            "{:4}. {}",
                            ply + 1,
                            say(&step(tile, way))
                        )])
                    },
                );
            return Ok([solution.said()].into_iter().chain(steps).collect::<Vec<_>>().join("\n"));
        }
        Ok(output::json(&Solved {
            width: board.shape().width(),
            height: board.shape().height(),
            moves: solution.moves.to_string(),
            tiles,
            length: solution.length(),
            optimal: solution.is_optimal(),
            lower_bound: solution.lower_bound,
            nodes,
        }))
    })
}

fn tiles_moved(start: &Board, moves: &Moves, target: &Target) -> Vec<usize> {
    let mut board = start.clone();
    let slide = |&step: &Move| board.tile_moved_by(step).filter(|_| board.slide(step).is_ok());
    moves.iter().filter_map(slide).map(|tile| target.written_number(tile)).collect()
}

/// Row by row, with each goal under the ply where it begins. Only the two named goals have words for them.
fn by_method(start: &Board, target: &Target) -> Result<(Moves, BTreeMap<usize, Message>), Refusal> {
    const MOST_CELLS: usize = 400;
    let shape = start.shape();
    if shape.area() > MOST_CELLS {
        return Err(Refusal {
            kind: Kind::TooLarge,
            message: text!("method-too-large", most = MOST_CELLS),
        });
    }
    let is_named = |goal| Target::named(goal, shape).goal() == target.goal();
    let (mut board, mut guide) = (start.clone(), Guide::new(start, Order::Rows));
    let (mut moves, mut goals) = (Vec::new(), BTreeMap::new());
    while let Some((now, step)) =
        guide.take().and_then(|it| Some((it.clone(), it.next_move(&board)?)))
    {
        let goal =
            Message::sentences(now.sentences_for(is_named(Goal::BlankFirst).then_some(shape)));
        if goals.values().next_back() != Some(&goal) {
            goals.insert(moves.len(), goal);
        }
        board.slide(step).expect("the guide's tile is beside the blank");
        moves.push(step);
        guide = now.after(&board);
    }
    goals.retain(|_, _| is_named(Goal::BlankFirst) || is_named(Goal::BlankLast));
    Ok((moves.into_iter().collect(), goals))
}

/// The limit, less what it takes to finish and write out a solution of up to millions of moves.
fn time_to_search(limit: Duration, shape: Shape) -> Duration {
    /// A 100x100 board takes about a tenth of a second.
    const FOR_EACH_TILE: Duration = Duration::from_micros(10);
    limit - (FOR_EACH_TILE * shape.area() as u32).min(limit / 2)
}

/// One row of a larger board fails in these ways.
fn of_one_line(error: TypedError) -> Refusal {
    let may_be_a_row = matches!(
        error,
        TypedError::Tiles(
            BoardError::NotSquare(_)
                | BoardError::TileTooHigh { .. }
                | BoardError::WrongCount { .. }
        )
    );
    let refusal = Refusal::from(error);
    if may_be_a_row { Refusal::invalid(entries::use_file_flag(refusal.message)) } else { refusal }
}

fn boards(args: &args::slide::Solve, reading: &SlideReading) -> Entries {
    let typed = args.board.join(" ");
    match &args.file {
        Some(path) => entries::slide_boards(Some(path)),
        None if args.board.is_empty() || typed == "-" => entries::slide_boards(None),
        None if reading.board(&typed).is_err() && input::is_there(Path::new(&typed)) => {
            entries::slide_boards(Some(Path::new(&typed)))
        }
        None => entries::slide_boards_in(typed, Name::new(None), false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_keeps_time_to_write_its_solution() {
        let largest = Shape::new(100, 100).unwrap();
        let left = |millis| time_to_search(Duration::from_millis(millis), largest).as_millis();
        assert_eq!([1000, 100].map(left), [900, 50]);
    }
}
