//! A small convolutional network that says what a patch shows. `examples/train` makes its weights.

pub mod layer;

use alloc::{vec, vec::Vec};
use core::ops::Range;

use self::layer::Layer;
use crate::patch::{CHANNELS, Patch, SIDE};

/// What a cell shows. The first nine are the numbers, from an open cell with none.
pub const NAMES: usize = 13;
pub const COVERED: usize = 9;
pub const FLAG: usize = 10;
/// A letter, or anything else that a position has no symbol for.
pub const OTHER: usize = 11;
pub const MINE: usize = 12;

/// What a glyph of a counter is. `F` is a flag or a mine, and `x` anything else.
pub const SIGNS: [char; 13] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '/', 'F', 'x'];

/// Where a patch lies: squarely on a board's cell, on one that is cut off, or anywhere else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Cell,
    Cut,
    Elsewhere,
}

/// The outputs. A shift wraps round from one cell to the next, so it is given as an angle's cosine
/// and sine, across and then down.
pub const NAME_OUTPUTS: Range<usize> = 0..NAMES;
pub const PLACE_OUTPUTS: Range<usize> = NAMES..NAMES + 3;
pub const SHIFT_OUTPUTS: Range<usize> = NAMES + 3..NAMES + 7;
pub const SIGN_OUTPUTS: Range<usize> = NAMES + 7..OUTPUTS;
pub const OUTPUTS: usize = NAMES + 7 + SIGNS.len();

pub const LAYERS: [Layer; 6] = {
    let first = Layer { side: SIDE, inputs: CHANNELS, kernel: 4, stride: 2, pad: 1, outputs: 16 };
    let second = first.then(3, 2, 1, 32);
    let third = second.then(3, 1, 1, 32);
    let fourth = third.then(3, 2, 1, 48);
    let dense = fourth.then(4, 1, 0, 128);
    [first, second, third, fourth, dense, dense.then(1, 1, 0, OUTPUTS)]
};

/// For each layer and each of its outputs: a scale and a bias as `f32`, then a signed byte a weight.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// Each layer's weights, as [`Layer::apply`] takes them.
pub struct Network(pub Vec<Vec<f32>>);

/// What the network makes of a patch. Chances are natural logarithms.
#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub(crate) names: [f32; NAMES],
    places: [f32; 3],
    /// The likeliest of [`SIGNS`], and its chance.
    pub(crate) sign: (char, f32),
    /// For each axis, a vector. Its angle is how far the patch lies past the true cell, a whole turn
    /// for a cell, and its length is the certainty.
    pub(crate) shifts: [[f32; 2]; 2],
}

/// Turns scores into the logarithms of chances that add up to 1.
pub fn log_softmax<const N: usize>(scores: &[f32]) -> [f32; N] {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let total = libm::logf(scores.iter().map(|score| libm::expf(score - most)).sum());
    core::array::from_fn(|index| scores[index] - most - total)
}

impl Verdict {
    pub(crate) fn chance(&self, place: Place) -> f32 {
        libm::expf(self.places[place as usize])
    }

    /// The log odds that it shows no glyph.
    pub(crate) fn blank_odds(&self) -> f32 {
        let blank = libm::expf(self.names[0]) + libm::expf(self.names[COVERED]);
        libm::logf(blank / (1.0 - blank).max(f32::EPSILON))
    }

    /// The log odds that it lies on a cell.
    pub(crate) fn cell_odds(&self) -> f32 {
        let [cell, cut, elsewhere] = self.places;
        cell - cut.max(elsewhere)
    }

    pub(crate) fn likeliest(&self) -> usize {
        (0..NAMES)
            .max_by(|&one, &other| self.names[one].total_cmp(&self.names[other]))
            .unwrap_or(OTHER)
    }
}

impl Network {
    pub(crate) fn trained() -> Self {
        let mut rest = WEIGHTS;
        let mut read = |layer: &Layer| {
            let mut weights = vec![0.0; layer.weights()];
            for output in 0..layer.outputs {
                let (record, after) = rest.split_at(8 + layer.fan_in());
                let [scale, bias] =
                    [0, 1].map(|index| f32::from_le_bytes(record.as_chunks().0[index]));
                let column = record[8..].iter().map(|&byte| f32::from(byte as i8) * scale);
                for (input, weight) in column.chain([bias]).enumerate() {
                    weights[input * layer.outputs + output] = weight;
                }
                rest = after;
            }
            weights
        };
        Self(LAYERS.iter().map(&mut read).collect())
    }

    /// The features of the patches, and then what each layer makes of them.
    pub fn activations<'a>(
        &self,
        patches: impl ExactSizeIterator<Item = &'a Patch>,
    ) -> Vec<Vec<f32>> {
        const LENGTH: usize = SIDE * SIDE * CHANNELS;
        let mut features = vec![0.0; patches.len() * LENGTH];
        patches.zip(features.chunks_mut(LENGTH)).for_each(|(patch, own)| patch.features(own));
        let mut all = vec![features];
        for (index, (layer, weights)) in LAYERS.iter().zip(&self.0).enumerate() {
            let mut outputs = layer.apply(weights, &all[index]);
            if index + 1 < LAYERS.len() {
                outputs.iter_mut().for_each(|output| *output = output.max(0.0));
            }
            all.push(outputs);
        }
        all
    }

    pub(crate) fn judge(&self, patches: &[Patch]) -> Vec<Verdict> {
        /// So many patches at a time stay in the processor's cache.
        const BATCH: usize = 4;
        /// It was taught on far more odd marks than a game in progress has. In log odds.
        const RARER_THAN_TAUGHT: f32 = 2.5;
        let verdict = |outputs: &[f32]| Verdict {
            names: log_softmax(&outputs[NAME_OUTPUTS]),
            places: log_softmax(&outputs[PLACE_OUTPUTS]),
            sign: (SIGNS.into_iter().zip(log_softmax::<{ SIGNS.len() }>(&outputs[SIGN_OUTPUTS])))
                .fold(('x', f32::MIN), |best, sign| if sign.1 > best.1 { sign } else { best }),
            shifts: core::array::from_fn(|axis| outputs[SHIFT_OUTPUTS].as_chunks().0[axis]),
        };
        let mut verdicts = Vec::with_capacity(patches.len());
        for batch in patches.chunks(BATCH) {
            let outputs = &mut self.activations(batch.iter())[LAYERS.len()];
            outputs.chunks_mut(OUTPUTS).for_each(|own| {
                [OTHER, MINE].into_iter().for_each(|name| own[name] -= RARER_THAN_TAUGHT)
            });
            verdicts.extend(outputs.chunks(OUTPUTS).map(verdict));
        }
        verdicts
    }
}
