//! Fits the network that guides `--fast`.
//!
//! ```sh
//! cargo run --release -p binkan-slide --example train -- 500000 crates/slide/src/fast/finish/weights.bin
//! ```
//!
//! It starts from the Manhattan distance, and solves seeded boards with a narrow beam. At each depth
//! one position of the beam led to the solution, and the network learns to tell it from others there
//! (a softmax loss). So a score comes to mean the chance of being worth keeping. The weights in use
//! are from 500,000 games, which take about twenty minutes on two cores.

use std::{array, env, fs, thread};

use binkan_grid::Random;
use binkan_slide::{
    Board, Budget, Move, Seed, Shape,
    finish::{
        self, BLANK, CELLS, Homes, SIDE,
        network::{Network, UNITS, mirrored},
        pairs::{OFFSETS, STEPS, offset},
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
/// The games take turns at these sides. `None` is a board of any shape that fits.
const SIDES: [Option<usize>; 8] =
    [None, Some(5), Some(5), Some(6), Some(6), Some(7), Some(7), Some(7)];

/// The untrained guide solves no large scrambled board, so boards begin as short random walks from
/// home. The walks grow while so many games in a hundred are won, until they are scrambles.
const WALKS: (f32, f32) = (100.0, 6000.0);
const WINS_TO_LENGTHEN: u64 = 85;

/// The plain term, and then the stored units.
const TERMS: usize = 1 + UNITS;

struct Model {
    rows: Vec<[f32; TERMS]>,
    pairs: Vec<f32>,
}

/// The weights that one view of a position uses, and the score's slope by those of each row.
struct Used {
    rows: [usize; CELLS],
    pairs: Vec<usize>,
    slopes: [f32; TERMS],
}

fn pairs_in(homes: &Homes) -> Vec<usize> {
    let offsets: [_; CELLS] =
        array::from_fn(|cell| (homes[cell] != BLANK).then(|| offset(homes[cell].into(), cell)));
    let pair = |table: usize, cell: usize| {
        let along = |from: usize, step| from.checked_add_signed(step).filter(|&to| to < SIDE);
        let [down, across] = STEPS[table];
        let other = along(cell / SIDE, down)? * SIDE + along(cell % SIDE, across)?;
        Some((table * OFFSETS + offsets[cell]?) * OFFSETS + offsets[other]?)
    };
    let mut pairs = Vec::with_capacity(STEPS.len() * CELLS);
    for table in 0..STEPS.len() {
        pairs.extend((0..CELLS).filter_map(|cell| pair(table, cell)));
    }
    pairs
}

fn board(game: u64, walk: f32, random: &mut Random) -> Board {
    let mut side =
        || SIDES[game as usize % SIDES.len()].unwrap_or_else(|| 2 + random.below(SIDE - 1));
    let shape = Shape::new(side(), side()).expect("no side is below 2");
    if walk >= WALKS.1 {
        return Board::scrambled(shape, SEED.nth(game));
    }
    let mut board = Board::solved(shape);
    for _ in 0..walk as usize {
        // A move off the board is simply not made.
        let _ = board.slide(Move::ALL[random.below(Move::ALL.len())]);
    }
    board
}

impl Model {
    fn zeros() -> Self {
        let pairs = vec![0.0; STEPS.len() * OFFSETS * OFFSETS];
        Self { rows: vec![[0.0; TERMS]; CELLS * CELLS], pairs }
    }

    fn untrained() -> Self {
        let mut random = Random::new(SEED);
        let row = |index: usize| {
            let (home, cell) = (index / CELLS, index % CELLS);
            let steps = [(home / SIDE).abs_diff(cell / SIDE), (home % SIDE).abs_diff(cell % SIDE)];
            let penalty: f32 = steps.iter().map(|&steps| 0.08 * (steps * (steps + 5)) as f32).sum();
            array::from_fn(|unit| match unit {
                0 => penalty * f32::from(home != usize::from(BLANK)),
                _ => (random.fraction() as f32 - 0.5) / 10.0,
            })
        };
        Self { rows: (0..CELLS * CELLS).map(row).collect(), ..Self::zeros() }
    }

    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.as_flattened_mut().iter_mut().chain(&mut self.pairs)
    }

    /// The score, and what it comes from in the position and in its mirror image.
    fn score(&self, homes: &Homes) -> (f32, [Used; 2]) {
        let image = array::from_fn(|cell| mirrored(homes[mirrored(cell)].into()) as u8);
        let mut score = 0.0;
        let used = [homes, &image].map(|homes| {
            let rows = array::from_fn(|cell| usize::from(homes[cell]) * CELLS + cell);
            let mut sums = [0.0; TERMS];
            for row in rows {
                sums.iter_mut().zip(&self.rows[row]).for_each(|(sum, weight)| *sum += weight);
            }
            let slopes = array::from_fn(|unit| match unit {
                0 => 0.5,
                _ if sums[unit] <= 0.0 => 0.0,
                _ if unit <= UNITS / 2 => 1.0,
                _ => -1.0,
            });
            let pairs = pairs_in(homes);
            score += sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
            score += pairs.iter().map(|&pair| self.pairs[pair]).sum::<f32>();
            Used { rows, pairs, slopes }
        });
        (score, used)
    }

    /// The first of the positions is the one that led to the solution.
    fn learn(&self, positions: [Homes; 1 + RIVALS], gradient: &mut Self) {
        let scored = positions.map(|homes| self.score(&homes));
        let least = scored.iter().map(|(score, _)| *score).fold(f32::INFINITY, f32::min);
        let total: f32 = scored.iter().map(|(score, _)| (least - score).exp()).sum();
        for (index, (score, used)) in scored.into_iter().enumerate() {
            let error = f32::from(index == 0) - (least - score).exp() / total;
            for Used { rows, pairs, slopes } in used {
                for row in rows {
                    let sums = gradient.rows[row].iter_mut();
                    sums.zip(&slopes).for_each(|(sum, slope)| *sum += error * slope);
                }
                pairs.into_iter().for_each(|pair| gradient.pairs[pair] += error);
            }
        }
    }

    /// Plays a game and adds what it teaches. It gives the moves, if it was won.
    fn play(
        &self,
        game: u64,
        (width, walk): (usize, f32),
        network: &Network,
        gradient: &mut Self,
    ) -> Option<usize> {
        let mut random = Random::new(SEED.nth(game));
        let (mut board, mut rivals) = (board(game, walk, &mut random), Vec::new());
        let moves = finish::run(network, &board, width, &mut Budget::unlimited(), &mut |layer| {
            rivals.push([(); RIVALS].map(|()| layer[random.below(layer.len())].homes));
        });
        board.after(&moves).ok().filter(Board::is_solved)?;
        for (&step, rivals) in moves.iter().zip(rivals) {
            board.slide(step).expect("the search made this move");
            let winner = finish::homes_of(&board);
            // Neighbouring depths teach much the same, so half of them are enough.
            if random.below(2) == 0 {
                let positions = array::from_fn(|at| if at == 0 { winner } else { rivals[at - 1] });
                self.learn(positions, gradient);
            }
        }
        Some(moves.len())
    }

    fn stored(&self) -> Vec<u8> {
        let (mut bytes, wide) = (Vec::new(), |it: f32| ((it * SCALE).round() as i16).to_le_bytes());
        for (index, row) in self.rows.iter().enumerate() {
            let twin = self.rows[mirrored(index / CELLS) * CELLS + mirrored(index % CELLS)];
            bytes.extend(wide((row[0] + twin[0]) / 2.0));
            bytes.extend(row[1..].iter().map(|it| ((it * SCALE).round() as i8).cast_unsigned()));
        }
        bytes.extend(self.pairs.iter().copied().flat_map(wide));
        bytes
    }
}

fn train(games: u64) -> Vec<u8> {
    let (steps, mut won, mut walk) = (games / (THREADS * BATCH), Vec::new(), WALKS.0);
    let mut model = Model::untrained();
    let mut moments = vec![(0.0f32, 0.0f32); model.weights().count()];
    for step in 0..steps {
        let done = step as f32 / steps as f32;
        let width = (WIDTHS.0 * (WIDTHS.1 / WIDTHS.0).powf(done)) as usize;
        let network = Network::read(&model.stored());
        let batch = |thread: u64| {
            let (first, mut gradient) = ((step * THREADS + thread) * BATCH, Model::zeros());
            let game = |game| model.play(game, (width, walk), &network, &mut gradient);
            ((first..first + BATCH).filter_map(game).collect::<Vec<_>>(), gradient)
        };
        let (lengths, gradients): (Vec<_>, Vec<_>) = thread::scope(|scope| {
            let threads: Vec<_> = (0..THREADS).map(|it| scope.spawn(move || batch(it))).collect();
            threads.into_iter().map(|thread| thread.join().expect("no game panics")).unzip()
        });
        let mut slopes = vec![0.0; moments.len()];
        for mut gradient in gradients {
            slopes.iter_mut().zip(gradient.weights()).for_each(|(sum, slope)| *sum += *slope);
        }
        // Adam (Kingma and Ba 2015), with a rate that warms up and then falls to nothing.
        let rate = LEARNING_RATE * (1.0 - done) * (step as f32 / 100.0).min(1.0);
        for ((weight, slope), (mean, square)) in model.weights().zip(slopes).zip(&mut moments) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 0.3);
        }
        let limit = f32::from(i8::MAX) / SCALE;
        for weight in model.rows.iter_mut().flat_map(|row| &mut row[1..]) {
            *weight = weight.clamp(-limit, limit);
        }
        let lengths = lengths.concat();
        if 100 * lengths.len() as u64 > WINS_TO_LENGTHEN * THREADS * BATCH {
            walk = WALKS.1.min(walk * 1.02);
        }
        won.extend(lengths);
        if (step + 1).is_multiple_of(steps.div_ceil(10)) {
            let mean = won.iter().sum::<usize>() as f64 / won.len() as f64;
            println!("width {width}, walk {walk:.0}: {} won, in {mean:.1} moves", won.len());
            won.clear();
        }
    }
    model.stored()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [games, path] = &arguments[..] else { return eprintln!("Give the games and a file.") };
    let weights = train(games.parse().expect("the games are a number"));
    fs::write(path, weights).expect("the file can be written");
}
