use super::{LEVEL_BITS, Levels};

/// A dense layer's weights, and all biases, have this many bits after the point.
const BITS: u32 = 11;
pub(super) const UNIT: f32 = (1 << BITS) as f32;

/// A fully connected layer. These are tiny, so they need no kernel of their own.
#[derive(Debug)]
pub(super) struct Dense<const OUTPUTS: usize> {
    /// For each input, its weight in each output.
    pub(super) weights: Vec<[i16; OUTPUTS]>,
    pub(super) biases: [i16; OUTPUTS],
}

impl<const OUTPUTS: usize> Dense<OUTPUTS> {
    pub(super) fn apply(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut outputs = self.biases.map(f32::from);
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, &weight) in outputs.iter_mut().zip(weights) {
                *output += input * f32::from(weight);
            }
        }
        outputs.map(|output| output / UNIT)
    }
}

impl Dense<1> {
    /// The result straight from a cell's levels.
    pub(super) fn read(&self, levels: &Levels) -> f32 {
        let weights = &self.weights.as_flattened()[..levels.len()];
        let products = levels
            .iter()
            .zip(weights)
            .map(|(&level, &weight)| i32::from(level) * i32::from(weight));
        let sum = products.sum::<i32>() + (i32::from(self.biases[0]) << LEVEL_BITS);
        sum as f32 / (1 << (LEVEL_BITS + BITS)) as f32
    }
}
