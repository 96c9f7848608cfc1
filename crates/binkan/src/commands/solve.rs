//! `slide solve`.

use std::path::Path;

use binkan_grid::text;
use binkan_play::words::Wording;
use binkan_slide::{Board, Effort, Metric, Notation, solve, solve_fast};
use serde::Serialize;

use crate::{
    args, batch,
    failure::{Failure, Refusal},
    input::{self, Source},
    language::lang,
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
}

pub(super) fn run(args: &args::slide::Solve) -> Result<(), Failure> {
    let (notation, cache) = (args.reading.notation(), progress::table_cache());
    let metric = args.metric.unwrap_or(Metric::SingleTile);
    let effort = if args.limit.time_limit.is_some() { Effort::WholeBudget } else { Effort::Usual };
    batch::run(&args.batch, boards(args, notation), |board| {
        let board = board?;
        let (mut solution, nodes) =
            cache.within(args.limit.or_usual(), &|| true, |shelf, budget| {
                let solution = match args.fast {
                    true => solve_fast(&board, metric, effort, budget),
                    false => solve(&board, metric, effort, shelf, budget),
                };
                (solution, budget.spent())
            });
        solution.moves = notation.orient(solution.moves);
        if !args.batch.json {
            return Ok(solution.wording(lang()));
        }
        Ok(output::json(&Solved {
            width: board.shape().width(),
            height: board.shape().height(),
            moves: solution.moves.to_string(),
            length: solution.length(),
            optimal: solution.is_optimal(),
            lower_bound: solution.lower_bound,
            nodes,
        }))
    })
}

type Boards = Box<dyn Iterator<Item = Result<Board, Refusal>> + Send>;

fn boards(args: &args::slide::Solve, notation: Notation) -> Boards {
    let typed = args.board.join(" ");
    let names_a_file =
        notation.read(&typed).is_err() && (typed == "-" || Path::new(&typed).exists());
    let path = match &args.file {
        Some(path) => Some(path.as_path()),
        None if args.board.is_empty() => None,
        None if names_a_file => Some(Path::new(&typed)),
        None => return in_text(notation, typed, |refusal, _| refusal),
    };
    let name = input::Name::new(path);
    match Source::open(path) {
        Ok(Source::Text(written)) if text::content_lines(&written).next().is_none() => {
            Box::new(None.into_iter())
        }
        Ok(Source::Text(written)) => {
            in_text(notation, written, move |refusal, line| name.blame(refusal, line))
        }
        Ok(Source::Stream(lines)) => {
            Box::new(lines.numbered().filter_map(move |(number, line)| {
                let board = match line {
                    Ok(line) if text::is_filler(&text::fold(&line)) => return None,
                    Ok(line) => notation.read_line(&line).map_err(Refusal::from),
                    Err(refusal) => Err(refusal),
                };
                Some(board.map_err(|refusal| name.blame(refusal, number)))
            }))
        }
        Err(refusal) => Box::new([Err(refusal)].into_iter()),
    }
}

/// The boards are read as they are needed, so the text is kept until the program ends.
fn in_text(
    notation: Notation,
    written: String,
    blame: impl Fn(Refusal, usize) -> Refusal + Send + 'static,
) -> Boards {
    const FEW_ENOUGH_TO_COUNT: usize = 1 << 20;
    let written: &str = written.leak();
    let mut pieces = Notation::split(written).peekable();
    let whole = pieces.peek().is_none().then_some((1, written));
    let boards = pieces
        .chain(whole)
        .map(move |(line, piece)| notation.read(piece).map_err(|error| blame(error.into(), line)));
    if written.len() < FEW_ENOUGH_TO_COUNT {
        Box::new(boards.collect::<Vec<_>>().into_iter())
    } else {
        Box::new(boards)
    }
}
