//! The loss, and its gradient by backpropagation.

use binkan_screenshot::network::{
    LAYERS, NAME_OUTPUTS, NAMES, Network, OUTPUTS, PLACE_OUTPUTS, SHIFT_OUTPUTS, SIGN_OUTPUTS,
    SIGNS, layer::Matrix, log_softmax,
};

use crate::samples::Sample;

/// The gradient for each layer's weights, and the summed losses of name, place, shift and sign.
pub(crate) struct Gradient {
    pub(crate) layers: Vec<Vec<f32>>,
    pub(crate) losses: [f32; 4],
}

/// Gives the loss, and writes its slopes.
fn cross_entropy<const N: usize>(scores: &[f32], right: Option<usize>, slopes: &mut [f32]) -> f32 {
    let Some(right) = right else { return 0.0 };
    let chances = log_softmax::<N>(scores);
    for (index, slope) in slopes.iter_mut().enumerate() {
        *slope = chances[index].exp() - f32::from(index == right);
    }
    -chances[right]
}

fn losses(sample: &Sample, outputs: &[f32], slopes: &mut [f32]) -> [f32; 4] {
    let mut squares = 0.0;
    for (index, wanted) in SHIFT_OUTPUTS.zip(sample.shift.into_iter().flatten()) {
        slopes[index] = outputs[index] - wanted;
        squares += slopes[index].powi(2) / 2.0;
    }
    let place = sample.place.map(|place| place as usize);
    [
        cross_entropy::<NAMES>(&outputs[NAME_OUTPUTS], sample.name, &mut slopes[NAME_OUTPUTS]),
        cross_entropy::<3>(&outputs[PLACE_OUTPUTS], place, &mut slopes[PLACE_OUTPUTS]),
        squares,
        cross_entropy::<{ SIGNS.len() }>(
            &outputs[SIGN_OUTPUTS],
            sample.sign,
            &mut slopes[SIGN_OUTPUTS],
        ),
    ]
}

impl Gradient {
    pub(crate) fn of(network: &Network, samples: &[&Sample]) -> Self {
        let activations = network.activations(samples.iter().map(|sample| &sample.patch));
        let mut gradient = Self {
            layers: LAYERS.map(|layer| vec![0.0; layer.weights()]).into(),
            losses: [0.0; 4],
        };
        let mut slopes = vec![0.0; samples.len() * OUTPUTS];
        for ((sample, outputs), slopes) in samples
            .iter()
            .zip(activations[LAYERS.len()].chunks(OUTPUTS))
            .zip(slopes.chunks_mut(OUTPUTS))
        {
            add(&mut gradient.losses, &losses(sample, outputs, slopes));
        }
        for (index, layer) in LAYERS.iter().enumerate().rev() {
            let (input, after) = (&activations[index], Matrix::new(&slopes, layer.outputs));
            let mut windows = layer.windows(input);
            let (factors, biases) =
                gradient.layers[index].split_at_mut(layer.fan_in() * layer.outputs);
            Matrix::new(&windows, layer.fan_in()).transposed().multiply_into(after, factors);
            slopes.chunks(layer.outputs).for_each(|row| add(biases, row));
            if index > 0 {
                windows.fill(0.0);
                let weights = Matrix::new(&network.0[index][..factors.len()], layer.outputs);
                after.multiply_into(weights.transposed(), &mut windows);
                slopes = vec![0.0; input.len()];
                layer.for_each_run(input.len(), |from, to, length| {
                    add(&mut slopes[to..to + length], &windows[from..])
                });
                slopes
                    .iter_mut()
                    .zip(input)
                    .for_each(|(slope, &value)| *slope *= f32::from(value > 0.0));
            }
        }
        gradient
    }

    pub(crate) fn plus(mut self, other: Self) -> Self {
        self.layers.iter_mut().zip(&other.layers).for_each(|(own, other)| add(own, other));
        add(&mut self.losses, &other.losses);
        self
    }
}

fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
