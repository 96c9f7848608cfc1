//! Fitting the judge's network by least squares, with Adam (Kingma and Ba) and weight decay.
//!
//! Only the differences between one position's finalists are fitted. They were played out on the
//! same layouts, so most of the luck cancels.

use std::collections::BTreeMap;

use binkan_grid::{Random, Seed};
use binkan_mines::tuning::{OUTPUT_SCALE, TRAITS, UNITS, WEIGHT_STEP, softsign, standardised};

use crate::{lessons::Lesson, measure::summary};

/// One game in so many is kept out of the fit, to measure it.
const HELD_OUT: usize = 5;
/// These four gave the least error on the held-out games. The rate falls evenly to 0.
const EPOCHS: usize = 30;
const FIRST_RATE: f32 = 0.01;
const DECAY: f32 = 0.02;
const BATCH: usize = 64;
/// Differences leave the level of a position's corrections free, and this much holds it near 0.
const ANCHOR: f32 = 0.01;
/// How slowly Adam forgets the gradient and its square: the usual values.
const MEMORIES: [f32; 2] = [0.9, 0.999];

/// A row for each trait, then the biases, then the outputs.
type Network = [[f32; UNITS]; TRAITS + 2];
const BIASES: usize = TRAITS;
const OUTPUTS: usize = TRAITS + 1;
const ZERO: Network = [[0.0; UNITS]; TRAITS + 2];

struct Finalist {
    inputs: [f32; TRAITS],
    score: f32,
    chance: f32,
}

impl Finalist {
    /// The units' sums, and the correction.
    fn forward(&self, network: &Network) -> ([f32; UNITS], f32) {
        let mut sums = network[BIASES];
        for (input, weights) in self.inputs.iter().zip(network) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        let units = sums.iter().zip(network[OUTPUTS]);
        (sums, units.map(|(&sum, weight)| softsign(sum) * weight).sum::<f32>() * OUTPUT_SCALE)
    }
}

fn mean<T>(items: &[T], value: impl Fn(&T) -> f32) -> f32 {
    items.iter().map(value).sum::<f32>() / items.len() as f32
}

fn add_gradient(network: &Network, finalists: &[Finalist], gradient: &mut Network) {
    let passes: Vec<_> = finalists.iter().map(|finalist| finalist.forward(network)).collect();
    let (score, chance) = (mean(finalists, |it| it.score), mean(finalists, |it| it.chance));
    let level = mean(&passes, |&(_, correction)| correction);
    // What a rating of 1 is worth in this position.
    let worth = chance / score;
    for (finalist, (sums, correction)) in finalists.iter().zip(passes) {
        let expected = worth * (finalist.score - score + correction - level);
        let slope = worth * (expected - (finalist.chance - chance)) + ANCHOR * level;
        let slopes: [f32; UNITS] = std::array::from_fn(|unit| {
            gradient[OUTPUTS][unit] += slope * softsign(sums[unit]);
            slope * network[OUTPUTS][unit] / (1.0 + sums[unit].abs()).powi(2)
        });
        for (row, input) in gradient.iter_mut().zip(finalist.inputs.iter().chain(&[1.0])) {
            row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
        }
    }
}

fn train(mut positions: Vec<&[Finalist]>) -> Network {
    let mut random = Random::new(Seed(0));
    let mut network = ZERO.map(|row| row.map(|_| (random.below(17) as f32 - 8.0) * WEIGHT_STEP));
    let (mut means, mut squares) = (ZERO, ZERO);
    let steps = EPOCHS * positions.len().div_ceil(BATCH);
    let mut rates = (0..steps).map(|step| FIRST_RATE * (1.0 - step as f32 / steps as f32));
    for _ in 0..EPOCHS {
        random.shuffle(&mut positions);
        for (batch, rate) in positions.chunks(BATCH).zip(&mut rates) {
            let mut gradient = ZERO;
            batch.iter().for_each(|finalists| add_gradient(&network, finalists, &mut gradient));
            let moments = means.as_flattened_mut().iter_mut().zip(squares.as_flattened_mut());
            let weights = network.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
            for ((weight, slope), (mean, square)) in weights.zip(moments) {
                *mean += (1.0 - MEMORIES[0]) * (slope - *mean);
                *square += (1.0 - MEMORIES[1]) * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + f32::EPSILON) + DECAY * *weight);
            }
        }
    }
    network.map(|row| row.map(|weight| f32::from(byte(weight)) * WEIGHT_STEP))
}

fn byte(weight: f32) -> i8 {
    (weight / WEIGHT_STEP).round() as i8
}

/// Each trait's mean and standard deviation, to the digits that are printed.
fn spreads(lessons: &[Lesson]) -> [(f32, f32); TRAITS] {
    let rounded = |value: f64| ((value * 1e4).round() / 1e4) as f32;
    let portraits = || lessons.iter().flat_map(|lesson| &lesson.finalists).map(|(it, _)| it);
    let count = portraits().count() as f64;
    std::array::from_fn(|index| {
        let mean = portraits().map(|it| it.traits[index]).sum::<f64>() / count;
        let square = portraits().map(|it| (it.traits[index] - mean).powi(2)).sum::<f64>() / count;
        (rounded(mean), rounded(square.sqrt()).max(1e-4))
    })
}

/// What the judge's choices win beyond the best scores, for each number of mines. It is in points
/// for each position, so a game gains that times its positions.
fn report(network: &Network, held_out: &[(&Lesson, &[Finalist])]) {
    let mut gains: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    let (mut error, mut variance) = (0.0, 0.0);
    for &(lesson, finalists) in held_out {
        let rating = |it: &Finalist| it.score + it.forward(network).1;
        let chosen = finalists.iter().max_by(|one, other| rating(one).total_cmp(&rating(other)));
        let gain = chosen.map_or(0.0, |chosen| chosen.chance - finalists[0].chance);
        gains.entry(lesson.mines).or_default().push(gain.into());
        let (score, chance) = (mean(finalists, |it| it.score), mean(finalists, |it| it.chance));
        let level = mean(finalists, rating);
        for finalist in finalists {
            let expected = chance / score * (rating(finalist) - level);
            error += f64::from(expected - (finalist.chance - chance)).powi(2);
            variance += f64::from(finalist.chance - chance).powi(2);
        }
    }
    for (mines, gains) in gains {
        eprintln!("{mines} mines, {} positions: {}", gains.len(), summary(&gains));
    }
    eprintln!("{:.5} of the variance is left, most of it luck", error / variance);
}

fn print(network: &Network, spreads: &[(f32, f32)]) {
    println!("//! Written by `examples/tune fit`.\n\nuse super::judge::Weights;\n");
    println!("#[rustfmt::skip]\npub(super) static WEIGHTS: Weights = Weights {{\n    inputs: [");
    for ((mean, deviation), row) in spreads.iter().zip(network) {
        println!("        ({mean:?}, {deviation:?}, {:?}),", row.map(byte));
    }
    println!("    ],\n    biases: {:?},", network[BIASES].map(byte));
    println!("    outputs: {:?},\n}};", network[OUTPUTS].map(byte));
}

/// It fits twice: without the held-out games to measure the gain, and then with every game.
pub(crate) fn fit(lessons: &[Lesson]) {
    let spreads = spreads(lessons);
    let finalists = |lesson: &Lesson| -> Vec<Finalist> {
        let each = lesson.finalists.iter().map(|(portrait, chance)| Finalist {
            inputs: std::array::from_fn(|index| {
                standardised(portrait.traits[index], spreads[index].0, spreads[index].1)
            }),
            score: portrait.score as f32,
            chance: *chance as f32,
        });
        each.collect()
    };
    let all: Vec<Vec<Finalist>> = lessons.iter().map(finalists).collect();
    let paired = lessons.iter().zip(all.iter().map(Vec::as_slice));
    let (held_out, fitted): (Vec<_>, Vec<_>) = paired.partition(|(it, _)| it.game % HELD_OUT == 0);
    report(&train(fitted.iter().map(|&(_, finalists)| finalists).collect()), &held_out);
    print(&train(all.iter().map(Vec::as_slice).collect()), &spreads);
}
