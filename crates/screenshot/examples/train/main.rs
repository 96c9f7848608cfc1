//! Trains the reader's network on screenshots that are painted from seeds, and writes its weights.
//! `docs/screenshots.md` has the command, and the fonts that were used.

mod gradient;
mod samples;

use std::{env, error::Error, f32::consts::PI, fs, path::Path};

use binkan_grid::{Random, Seed};
use binkan_painter::Fonts;
use binkan_screenshot::network::{LAYERS, Network, layer::Layer};
use gradient::Gradient;
use rayon::prelude::*;
use samples::Sample;

/// The tests paint from small seeds, so they never meet a screenshot that was trained on.
const SEED: Seed = Seed(0x7261_696e);
const BATCH: usize = 128;
/// A thread takes so many samples at a time, which fit in its cache.
const SHARE: usize = 16;
const FASTEST_RATE: f32 = 2.5e-3;
const DECAY: f32 = 0.03;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [output, screenshots, passes, families @ ..] = &arguments[..] else {
        return Err("Give the output, the screenshots, the passes, and folders of fonts.".into());
    };
    let mut fonts = Fonts::default();
    families.iter().try_for_each(|folder| fonts.add_family(Path::new(folder)))?;
    let painted = |index| samples::of_one_screenshot(SEED.nth(index), &fonts);
    let samples: Vec<Sample> =
        (0..screenshots.parse::<u64>()?).into_par_iter().flat_map_iter(painted).collect();
    eprintln!("{} samples", samples.len());
    Ok(fs::write(output, quantised(&train(&samples, passes.parse()?)))?)
}

/// By AdamW, at a rate that warms up and then falls along a cosine.
fn train(samples: &[Sample], passes: usize) -> Network {
    let mut random = Random::new(SEED);
    let mut network = Network(LAYERS.map(|layer| untrained(layer, &mut random)).into());
    let mut moments = LAYERS.map(|layer| vec![(0.0f32, 0.0f32); layer.weights()]);
    let mut order: Vec<&Sample> = samples.iter().collect();
    let (steps, mut step, mut losses) = (passes * (samples.len() / BATCH), 0, [0.0; 4]);
    for _ in 0..passes {
        random.shuffle(&mut order);
        for batch in order.chunks_exact(BATCH) {
            // Summed in order, so that the weights do not depend on the threads.
            let shares: Vec<Gradient> =
                batch.par_chunks(SHARE).map(|share| Gradient::of(&network, share)).collect();
            let gradient = shares.into_iter().reduce(Gradient::plus).expect("a batch has samples");
            step += 1;
            let rate = FASTEST_RATE
                * (step as f32 / 300.0).min(1.0)
                * (1.0 + (PI * step as f32 / steps as f32).cos())
                / 2.0;
            for ((weights, moments), slopes) in
                network.0.iter_mut().zip(&mut moments).zip(&gradient.layers)
            {
                for ((weight, (mean, square)), slope) in weights.iter_mut().zip(moments).zip(slopes)
                {
                    // The tiny terms keep a dead unit's moments out of the slow, subnormal floats.
                    *mean += 0.1 * (slope + 1e-15 - *mean);
                    *square += 0.01 * (slope * slope + 1e-15 - *square);
                    *weight -= rate * (*mean / (square.sqrt() + 1e-5) + DECAY * *weight);
                }
            }
            losses = [0, 1, 2, 3]
                .map(|kind| losses[kind] + gradient.losses[kind] / (1000 * BATCH) as f32);
            if step % 1000 == 0 {
                eprintln!(
                    "{step} of {steps}: name, place, shift and sign {:.4?}",
                    std::mem::take(&mut losses)
                );
            }
        }
    }
    network
}

/// He's initialisation, which keeps the values' spread from layer to layer.
fn untrained(layer: Layer, random: &mut Random) -> Vec<f32> {
    let reach = (6.0 / layer.fan_in() as f32).sqrt();
    let factors =
        (0..layer.fan_in() * layer.outputs).map(|_| (2.0 * random.fraction() as f32 - 1.0) * reach);
    factors.chain(vec![0.0; layer.outputs]).collect()
}

fn quantised(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (layer, weights) in LAYERS.iter().zip(&network.0) {
        for output in 0..layer.outputs {
            let mut column: Vec<f32> =
                weights[output..].iter().step_by(layer.outputs).copied().collect();
            let bias = column.pop().unwrap_or(0.0);
            let scale =
                column.iter().fold(f32::MIN_POSITIVE, |most, weight| weight.abs().max(most))
                    / 127.0;
            bytes.extend([scale, bias].iter().flat_map(|value| value.to_le_bytes()));
            bytes.extend(column.iter().map(|weight| (weight / scale).round() as i8 as u8));
        }
    }
    bytes
}
