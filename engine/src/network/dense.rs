use super::{ACTIVATION_BITS, WEIGHT_BITS};

const WEIGHT_UNIT: f32 = (1 << WEIGHT_BITS) as f32;

/// A fully connected layer. These are tiny, so they need no kernel of their own.
#[derive(Debug)]
pub(super) struct Dense {
    /// For each input, its weight in each output.
    pub(super) weights: Vec<i16>,
    pub(super) biases: Vec<i16>,
}

impl Dense {
    pub(super) fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs: Vec<f32> = self.biases.iter().map(|&bias| bias.into()).collect();
        for (input, weights) in inputs.iter().zip(self.weights.chunks_exact(outputs.len())) {
            outputs
                .iter_mut()
                .zip(weights)
                .for_each(|(output, &weight)| *output += input * f32::from(weight));
        }
        outputs.iter_mut().for_each(|output| *output /= WEIGHT_UNIT);
        outputs
    }

    /// The result of a layer with one output, straight from a cell's activations.
    pub(super) fn first_output(&self, activations: &[i16]) -> f32 {
        let products = activations
            .iter()
            .zip(&self.weights)
            .map(|(&level, &weight)| i32::from(level) * i32::from(weight));
        let sum = products.fold(i32::from(self.biases[0]) << ACTIVATION_BITS, i32::wrapping_add);
        sum as f32 / (1 << (ACTIVATION_BITS + WEIGHT_BITS)) as f32
    }
}
