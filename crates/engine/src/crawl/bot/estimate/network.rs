//! The fitted network. It only adds and multiplies, in a fixed order, so all machines agree.

use std::sync::LazyLock;

use super::curve::MARKS;
use crate::crawl::bot::sheet::most;

/// The size of each layer, from the inputs to the outputs.
pub const WIDTHS: [usize; 4] = [72, 48, 24, MARKS.len()];

/// What the network is told of one seat.
pub type Inputs = [f32; WIDTHS[0]];

/// Written by `dungeon-sim fit`. A layer has a row for each input and then one of biases, and a row
/// is a little-endian `f32` followed by the signed bytes that it scales.
static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let (mut weights, mut bytes) = (Vec::new(), &include_bytes!("weights.bin")[..]);
    for layer in WIDTHS.windows(2) {
        for _ in 0..=layer[0] {
            let scale = f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            weights.extend(bytes[4..4 + layer[1]].iter().map(|&it| scale * f32::from(it as i8)));
            bytes = &bytes[4 + layer[1]..];
        }
    }
    weights
});

/// The chance of being home by each of [`MARKS`].
pub(super) fn chances(inputs: &Inputs) -> [f32; MARKS.len()] {
    let weights = &mut &WEIGHTS[..];
    let first: [f32; WIDTHS[1]] = layer(inputs, weights);
    let second: [f32; WIDTHS[2]] = layer(&first.map(|it| most(it, 0.)), weights);
    layer(&second.map(|it| most(it, 0.)), weights).map(logistic)
}

fn layer<const WIDTH: usize>(inputs: &[f32], weights: &mut &[f32]) -> [f32; WIDTH] {
    let (rows, rest) = weights.split_at((inputs.len() + 1) * WIDTH);
    let (rows, mut sums) = (rows.as_chunks::<WIDTH>().0, [0.; WIDTH]);
    for (row, &input) in rows.iter().zip(inputs.iter().chain(&[1.])) {
        for unit in 0..WIDTH {
            sums[unit] += input * row[unit];
        }
    }
    *weights = rest;
    sums
}

/// The logistic curve to within 0.001, without `exp`, which machines round in different ways.
fn logistic(logit: f32) -> f32 {
    let part = logit.clamp(-14., 14.) / 32.;
    let mut odds = part + (1. + part * part).sqrt();
    for _ in 0..5 {
        odds *= odds;
    }
    odds / (1. + odds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logistic_curve_is_the_one_that_the_weights_were_fitted_with() {
        for logit in (-200..=200).map(|tenths| tenths as f32 / 10.) {
            assert!((logistic(logit) - 1. / (1. + (-logit).exp())).abs() < 0.001, "{logit}");
        }
    }
}
