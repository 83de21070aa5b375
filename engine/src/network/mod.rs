//! The small neural network that the players above Hard use to judge a position.
//!
//! `engine/train/model.py` is the same network in PyTorch.

mod convolution;
mod dense;
mod file;
mod grid;
mod planes;

use convolution::Convolution;
pub use convolution::Kernel;
use dense::Dense;
pub use file::WeightsError;
use grid::Grid;

use crate::{Cell, Position};

/// Numbers for each cell in the hidden layers.
const CHANNELS: usize = 32;
/// Activations and weights are 16-bit, with this many bits after the point. Whole-number
/// arithmetic is twice as fast as floating point, and gives the same result on every machine.
const ACTIVATION_BITS: u32 = 9;
const WEIGHT_BITS: u32 = 11;

/// Trained weights. One network plays on every size of board.
#[derive(Debug)]
pub struct Network {
    stem: Convolution,
    blocks: Vec<Block>,
    /// Entry `n` reads the moves off after `n` blocks. The early ones see less far.
    policies: Vec<Dense>,
    value: [Dense; 2],
    kernel: Kernel,
}

/// A residual block.
#[derive(Debug)]
struct Block {
    /// Every second block has a bias from the whole board.
    overview: Option<Dense>,
    layers: [Convolution; 2],
}

/// The network's opinion of a position, without search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// From -1, a sure loss for the side to move, to 1, a sure win.
    pub value: f32,
    /// Each empty cell, with the logarithm of its appeal as a move.
    pub logits: Vec<(Cell, f32)>,
}

impl Network {
    /// The same weights, run by other instructions. The results are the same.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// The multiplications that the convolutions make for each cell of a board.
    pub fn multiplications_per_cell(&self) -> usize {
        let layers = self.blocks.iter().flat_map(|block| &block.layers);
        layers.chain([&self.stem]).map(Convolution::weight_count).sum()
    }

    /// Judges a position.
    pub fn evaluate(&self, position: &Position) -> Evaluation {
        self.look(position, false, usize::MAX)
    }

    /// Judges a position, perhaps turned half round, with at most `depth` of the blocks. The value
    /// means nothing unless all are used.
    pub(crate) fn look(&self, position: &Position, half_turn: bool, depth: usize) -> Evaluation {
        let (grid, depth) = (Grid::new(position, half_turn), depth.min(self.blocks.len()));
        let mut trunk = vec![0; grid.len() * CHANNELS];
        let mut inner = trunk.clone();
        let places = inner.as_chunks_mut::<CHANNELS>().0.iter_mut();
        for (channels, planes) in places.zip(planes::planes(position, &grid)) {
            for (channel, level) in channels.iter_mut().zip(planes) {
                *channel = i16::from(level) << (ACTIVATION_BITS - planes::BITS);
            }
        }
        self.stem.add(self.kernel, &grid, &inner, &[0.0; CHANNELS], &mut trunk);
        for Block { overview, layers } in &self.blocks[..depth] {
            let bias = overview
                .as_ref()
                .map_or(vec![0.0; CHANNELS], |dense| dense.apply(&pooled(&grid, &trunk)));
            inner.fill(0);
            layers[0].add(self.kernel, &grid, &trunk, &bias, &mut inner);
            layers[1].add(self.kernel, &grid, &inner, &[0.0; CHANNELS], &mut trunk);
        }

        let logit = |cell| {
            let channels = &trunk[grid.index(cell) * CHANNELS..][..CHANNELS];
            (cell, self.policies[depth].first_output(channels))
        };
        let mut hidden = self.value[0].apply(&pooled(&grid, &trunk));
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        Evaluation {
            value: self.value[1].apply(&hidden)[0].tanh(),
            logits: position.board.empty_cells().iter().map(logit).collect(),
        }
    }
}

/// Each channel's mean over the board, then each channel's maximum.
fn pooled(grid: &Grid, activations: &[i16]) -> Vec<f32> {
    let (mut sums, mut peaks) = ([0i32; CHANNELS], [0i16; CHANNELS]);
    // The ring is all zeros and no activation is negative, so it changes neither.
    for channels in activations.as_chunks::<CHANNELS>().0 {
        for ((sum, peak), &level) in sums.iter_mut().zip(&mut peaks).zip(channels) {
            *sum += i32::from(level);
            *peak = level.max(*peak);
        }
    }
    let unit = (1 << ACTIVATION_BITS) as f32;
    let means = sums.map(|sum| sum as f32 / unit / grid.cells().len() as f32);
    [means, peaks.map(|peak| f32::from(peak) / unit)].concat()
}

/// The network's input for a position, as the training data holds it: the columns and rows that it
/// sees, and the planes of each cell of that board and of a ring around it.
#[cfg(feature = "training")]
pub fn training_input(position: &Position) -> ((usize, usize), Vec<u8>) {
    let grid = Grid::new(position, false);
    (
        (grid.width() - 2, grid.len() / grid.width() - 2),
        planes::planes(position, &grid).into_flattened(),
    )
}
