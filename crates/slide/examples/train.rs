//! Fits the network that guides `--fast` on boards of up to 5x5.
//!
//! ```sh
//! cargo run --release -p binkan-slide --example train -- 500000 crates/slide/src/fast/finish/weights.bin
//! ```
//!
//! It starts from the Manhattan distance, and solves seeded boards with a narrow beam. At each depth
//! one position of the beam led to the solution, and the network learns to tell it from others there
//! (a softmax loss). So a score comes to mean the chance of being worth keeping. The weights in
//! use are from 500,000 games, which take about five minutes.

use std::{array, env, fs, thread};

use binkan_grid::Random;
use binkan_slide::{
    Board, Budget, Seed, Shape,
    finish::{
        self, Homes,
        network::{BLANK, CELLS, Network, SIDE, UNITS, mirrored},
    },
};

/// No benchmark or test uses it.
const SEED: Seed = Seed(0x7261_696e);
const THREADS: u64 = 2;
/// The games of each thread between two steps of Adam.
const BATCH: u64 = 32;
/// The beam widens from the first to the second as the training goes on.
const WIDTHS: (f32, f32) = (50.0, 300.0);
const RIVALS: usize = 3;
const LEARNING_RATE: f32 = 0.01;
/// A stored weight is the fitted one times this.
const SCALE: f32 = 48.0;
/// One game in so many is on a smaller board.
const SMALLER_EVERY: u64 = 6;

/// The plain term, and then the units.
type Row = [f32; 1 + UNITS];
type Weights = Vec<Row>;

fn sign(unit: usize) -> f32 {
    if unit <= UNITS / 2 { 1.0 } else { -1.0 }
}

/// The rows that a position uses, as it is and mirrored.
fn rows(homes: &Homes) -> [[usize; CELLS]; 2] {
    let home = |cell: usize| usize::from(homes[cell]);
    [
        array::from_fn(|cell| home(cell) * CELLS + cell),
        array::from_fn(|cell| mirrored(home(cell)) * CELLS + mirrored(cell)),
    ]
}

/// The score, and its slope by the weights of each view's rows.
fn score(weights: &Weights, homes: &Homes) -> (f32, [Row; 2]) {
    let mut score = 0.0;
    let slopes = rows(homes).map(|rows| {
        let mut sums: Row = [0.0; _];
        for row in rows {
            sums.iter_mut().zip(&weights[row]).for_each(|(sum, weight)| *sum += weight);
        }
        let slopes: Row = array::from_fn(|unit| match unit {
            0 => 0.5,
            _ if sums[unit] > 0.0 => sign(unit),
            _ => 0.0,
        });
        score += sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
        slopes
    });
    (score, slopes)
}

/// The first of the positions is the one that led to the solution.
fn learn(weights: &Weights, positions: [Homes; 1 + RIVALS], gradient: &mut Weights) {
    let scored = positions.map(|homes| score(weights, &homes));
    let least = scored.iter().map(|(score, _)| *score).fold(f32::INFINITY, f32::min);
    let total: f32 = scored.iter().map(|(score, _)| (least - score).exp()).sum();
    for (index, (homes, (score, slopes))) in positions.iter().zip(scored).enumerate() {
        let error = f32::from(index == 0) - (least - score).exp() / total;
        for (rows, slopes) in rows(homes).into_iter().zip(slopes) {
            for row in rows {
                gradient[row].iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += error * slope);
            }
        }
    }
}

/// Plays a game and adds what it teaches. It gives the moves.
fn play(
    game: u64,
    width: usize,
    network: &Network,
    weights: &Weights,
    gradient: &mut Weights,
) -> usize {
    let mut random = Random::new(SEED.nth(game));
    let mut side = || if game.is_multiple_of(SMALLER_EVERY) { 2 + random.below(4) } else { SIDE };
    let shape = Shape::new(side(), side()).expect("the sides are from 2 to 5");
    let (mut board, mut rivals) = (Board::scrambled(shape, SEED.nth(game)), Vec::new());
    let moves = finish::run(network, &board, width, &mut Budget::unlimited(), &mut |layer| {
        rivals.push([(); RIVALS].map(|()| layer[random.below(layer.len())].homes));
    });
    if board.after(&moves).is_ok_and(|end| end.is_solved()) {
        for (&step, rivals) in moves.iter().zip(rivals) {
            board.slide(step).expect("the search made this move");
            let winner = finish::homes_of(&board);
            // Neighbouring depths teach much the same, so half of them are enough.
            if random.below(2) == 0 {
                let positions = array::from_fn(|at| if at == 0 { winner } else { rivals[at - 1] });
                learn(weights, positions, gradient);
            }
        }
    }
    moves.len()
}

fn stored(weights: &Weights) -> Vec<u8> {
    let bytes = |(index, row): (usize, &Row)| {
        let twin = weights[mirrored(index / CELLS) * CELLS + mirrored(index % CELLS)];
        let plain = ((row[0] + twin[0]) / 2.0 * SCALE).round() as i16;
        let units = row[1..].iter().map(|weight| ((weight * SCALE).round() as i8).cast_unsigned());
        plain.to_le_bytes().into_iter().chain(units).collect::<Vec<_>>()
    };
    weights.iter().enumerate().flat_map(bytes).collect()
}

fn untrained() -> Weights {
    let mut random = Random::new(SEED);
    let row = |index: usize| {
        let (home, cell) = (index / CELLS, index % CELLS);
        let steps = [(home / SIDE).abs_diff(cell / SIDE), (home % SIDE).abs_diff(cell % SIDE)];
        let penalty: f32 = steps.iter().map(|&steps| 0.08 * (steps * (steps + 5)) as f32).sum();
        array::from_fn(|unit| match unit {
            0 => penalty * f32::from(home != BLANK),
            _ => (random.fraction() as f32 - 0.5) / 10.0,
        })
    };
    (0..CELLS * CELLS).map(row).collect()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [games, path] = &arguments[..] else { return eprintln!("Give the games and a file.") };
    let steps = games.parse::<u64>().expect("the games are a number") / (THREADS * BATCH);
    let zeros = || vec![[0.0; 1 + UNITS]; CELLS * CELLS];
    let (mut weights, mut means, mut squares, mut moves) = (untrained(), zeros(), zeros(), 0);
    for step in 0..steps {
        let done = step as f32 / steps as f32;
        let width = (WIDTHS.0 * (WIDTHS.1 / WIDTHS.0).powf(done)) as usize;
        let network = Network::read(&stored(&weights));
        let batch = |thread: u64| {
            let (first, mut gradient) = ((step * THREADS + thread) * BATCH, zeros());
            let game = |game| play(game, width, &network, &weights, &mut gradient);
            ((first..first + BATCH).map(game).sum::<usize>(), gradient)
        };
        let batches: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..THREADS).map(|it| scope.spawn(move || batch(it))).collect();
            threads.into_iter().map(|thread| thread.join().expect("no game panics")).collect()
        });
        // Adam (Kingma and Ba 2015), with a rate that warms up and then falls to nothing.
        let rate = LEARNING_RATE * (1.0 - done) * (step as f32 / 100.0).min(1.0);
        for (row, unit) in (0..CELLS * CELLS).flat_map(|row| (0..=UNITS).map(move |it| (row, it))) {
            let slope: f32 = batches.iter().map(|(_, gradient)| gradient[row][unit]).sum();
            let (mean, square) = (&mut means[row][unit], &mut squares[row][unit]);
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            let limit = if unit == 0 { f32::INFINITY } else { f32::from(i8::MAX) / SCALE };
            let weight = &mut weights[row][unit];
            *weight = (*weight - rate * *mean / (square.sqrt() + 0.3)).clamp(-limit, limit);
        }
        moves += batches.iter().map(|(moves, _)| moves).sum::<usize>();
        let period = steps.div_ceil(10);
        if (step + 1).is_multiple_of(period) {
            let mean = std::mem::take(&mut moves) as f64 / (period * THREADS * BATCH) as f64;
            println!("width {width}: {mean:.1} moves");
        }
    }
    fs::write(path, stored(&weights)).expect("the file can be written");
}
