//! The places where edges repeat both across and down, at any scale.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::edges::{Edges, STRIP};

/// A window's side in strips. It holds four of the longest periods.
const WINDOW: usize = 14;
/// The periods looked for at each scale. The next scale is half the size, so they overlap.
const PERIODS: RangeInclusive<usize> = 10..=26;
/// The least correlation that is worth a closer look.
const FAINTEST: f32 = 0.2;

/// In the picture's pixels.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub(super) centre: [f32; 2],
    pub(super) pitch: [f32; 2],
    strength: f32,
}

/// The strongest first.
pub(super) fn repeats(edges: &[Edges; 2]) -> Vec<Repeat> {
    let mut found = Vec::new();
    search(edges, 1.0, &mut found);
    found.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    found
}

fn search(edges: &[Edges; 2], scale: f32, found: &mut Vec<Repeat>) {
    /// Few boards have oblong cells, so those are tried after the square ones.
    const OBLONG: f32 = 0.6;
    let [across, down] = edges;
    if across.length.min(down.length) < 4 * PERIODS.start() {
        return;
    }
    // Windows overlap by half, and the last is moved back to end at the picture's edge.
    let starts = |strips: usize| {
        let last = strips.saturating_sub(WINDOW);
        (0..last).step_by(WINDOW / 2).chain([last])
    };
    for top in starts(across.strips) {
        for left in starts(down.strips) {
            let peaks_along = |edges: &Edges, start: usize, first_strip: usize| {
                let span = start * STRIP..(start + WINDOW) * STRIP;
                peaks(&edges.profile(span, first_strip..first_strip + WINDOW))
            };
            let wide = peaks_along(across, left, top);
            let tall = if wide.is_empty() { Vec::new() } else { peaks_along(down, top, left) };
            let middle = |start: usize, edges: &Edges| {
                (start * STRIP).midpoint(edges.length.min((start + WINDOW) * STRIP)) as f32 * scale
            };
            for &(width, one) in &wide {
                found.extend(tall.iter().map(|&(height, other)| Repeat {
                    centre: [middle(left, across), middle(top, down)],
                    pitch: [width as f32 * scale, height as f32 * scale],
                    strength: one.min(other)
                        * if width.abs_diff(height) > 1 { OBLONG } else { 1.0 },
                }));
            }
        }
    }
    search(&[across.halved(), down.halved()], scale * 2.0, found);
}

/// The periods at which a profile's autocorrelation peaks, each with its height.
fn peaks(profile: &[f32]) -> Vec<(usize, f32)> {
    /// Added to the variance, so that a ripple far fainter than any drawn line does not count.
    const RIPPLE: f32 = 9.0;
    // A band-pass filter. It blurs a line, so that a period between two whole numbers still matches,
    // and takes away the slow changes from a busy region to an empty one.
    const FILTER: [f32; 9] = [-0.125, -0.25, -0.125, 0.25, 0.5, 0.25, -0.125, -0.25, -0.125];
    let filtered: Vec<f32> = profile.windows(FILTER.len()).map(|run| dot(run, &FILTER)).collect();
    let mean_product = |lag: usize| match filtered.len().checked_sub(2 * lag) {
        Some(1..) => dot(&filtered, &filtered[lag..]) / (filtered.len() - lag) as f32,
        _ => 0.0,
    };
    let variance = mean_product(0);
    if variance < RIPPLE / 4.0 {
        return Vec::new();
    }
    let lags = PERIODS.start() - 1..=PERIODS.end() + 1;
    let heights: Vec<f32> = lags.map(|lag| mean_product(lag) / (variance + RIPPLE)).collect();
    let is_peak = |near: &[f32]| near[1] > FAINTEST && near[1] > near[0] && near[1] >= near[2];
    let peaks = PERIODS.zip(heights.windows(3)).filter(|(_, near)| is_peak(near));
    peaks.map(|(period, near)| (period, near[1])).collect()
}

/// Over the shorter of the two. Its separate sums let the compiler use vector instructions.
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let length = one.len().min(other.len());
    let ((ones, one_rest), (others, other_rest)) =
        (one[..length].as_chunks::<8>(), other[..length].as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (one, other) in ones.iter().zip(others) {
        sums = core::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum::<f32>() + one_rest.iter().zip(other_rest).map(|(a, b)| a * b).sum::<f32>()
}
