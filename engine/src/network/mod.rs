//! The small neural network that the players above Hard use to judge a position.
//!
//! `engine/train/model.py` is the same network in PyTorch.

mod chains;
mod convolution;
mod dense;
mod distances;
mod file;
mod grid;
mod planes;

pub use convolution::Kernel;
use convolution::{Convolution, TAPS, Workspace};
use dense::Dense;
pub use file::WeightsError;
use grid::Grid;

use crate::{Cell, Position};

/// Numbers for each cell in the hidden layers.
const CHANNELS: usize = 32;
/// Activations, here called *levels*, are bytes with this many bits after the binary point.
/// Arithmetic on bytes is several times as fast as floating point, and gives the same result on
/// every machine.
const LEVEL_BITS: u32 = 5;
const NO_BIAS: [f32; CHANNELS] = [0.0; CHANNELS];

/// Each channel's activation at one place of the grid.
type Levels = [u8; CHANNELS];

/// Trained weights. One network plays on every size of board.
#[derive(Debug)]
pub struct Network {
    stem: Convolution,
    blocks: Vec<Block>,
    /// Entry `n` is the policy head after `n` blocks. The early ones see less of the board.
    policies: Vec<Dense<1>>,
    hidden: Dense<CHANNELS>,
    value: Dense<1>,
    kernel: Kernel,
}

/// A residual block.
#[derive(Debug)]
struct Block {
    /// Every second block has a bias from the whole board.
    overview: Option<Dense<CHANNELS>>,
    layers: [Convolution; 2],
}

/// The network's opinion of a position, without search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// From -1, a sure loss for the side to move, to 1, a sure win.
    pub value: f32,
    /// Each empty cell, with its logit: the softmax of these gives each move's probability.
    pub logits: Vec<(Cell, f32)>,
}

impl Network {
    /// Chooses the processor instructions that run the network. Only the speed changes.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let position = Position::new(Size::square(5)?);
    /// for kernel in Kernel::available() {
    ///     let network = Network::from_bytes(Network::BUILT_IN)?.with_kernel(kernel);
    ///     assert_eq!(network.evaluate(&position), Network::built_in().evaluate(&position));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Judges a position, without search.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let evaluation = Network::built_in().evaluate(&Position::new(Size::square(7)?));
    /// assert!(evaluation.value > 0.0, "the first player is ahead");
    /// assert_eq!(evaluation.logits.len(), 49);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate(&self, position: &Position) -> Evaluation {
        self.look(position, false, usize::MAX)
    }

    /// Judges a position, perhaps turned half round, with at most `depth` of the blocks. The value
    /// means nothing unless all are used.
    pub(crate) fn look(&self, position: &Position, half_turn: bool, depth: usize) -> Evaluation {
        let (grid, depth) = (Grid::new(position, half_turn), depth.min(self.blocks.len()));
        let trunk = self.trunk(position, &grid, depth, |_, _, _| {});
        let logit = |cell| (cell, self.policies[depth].read(&trunk[grid.index(cell)]));
        let hidden = self.hidden.apply(&pooled(&grid, &trunk)).map(|unit| unit.max(0.0));
        let mut logits = Vec::with_capacity(grid.cells().len());
        position.board.empty_cells().for_each(|cell| logits.push(logit(cell)));
        Evaluation { value: self.value.apply(&hidden)[0].tanh(), logits }
    }

    /// The multiplications in a position's convolutions, without those by zero. For benchmarks.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (small, large) = (Position::new(Size::square(5)?), Position::new(Size::square(11)?));
    /// let network = Network::built_in();
    /// assert!(network.multiplications(&small) < network.multiplications(&large));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn multiplications(&self, position: &Position) -> usize {
        let mut live = 0;
        self.trunk(position, &Grid::new(position, false), self.blocks.len(), |_, input, _| {
            live += input.as_flattened().iter().filter(|&&level| level > 0).count();
        });
        live * TAPS * CHANNELS
    }

    /// The levels after `depth` blocks. `watch` is shown each convolution, with its input and its
    /// extra biases.
    fn trunk(
        &self,
        position: &Position,
        grid: &Grid,
        depth: usize,
        mut watch: impl FnMut(&Convolution, &[Levels], &[f32; CHANNELS]),
    ) -> Vec<Levels> {
        let mut workspace = Workspace::new(grid);
        let mut add = |layer: &Convolution, input: &[Levels], biases, output: &mut [Levels]| {
            watch(layer, input, &biases);
            layer.add(self.kernel, grid, input, &biases, &mut workspace, output);
        };
        let (mut inner, chains) = planes::input(position, grid);
        let mut trunk = vec![[0; CHANNELS]; grid.len()];
        add(&self.stem, &inner, NO_BIAS, &mut trunk);
        for Block { overview, layers } in &self.blocks[..depth] {
            let bias =
                overview.as_ref().map_or(NO_BIAS, |dense| dense.apply(&pooled(grid, &trunk)));
            inner.as_flattened_mut().fill(0);
            add(&layers[0], &trunk, bias, &mut inner);
            chains.share(&mut inner);
            add(&layers[1], &inner, NO_BIAS, &mut trunk);
        }
        trunk
    }
}

/// Each channel's mean over the board, then each channel's maximum.
fn pooled(grid: &Grid, trunk: &[Levels]) -> [f32; 2 * CHANNELS] {
    /// Compilers vectorise one long loop more reliably than a short one for each place.
    const RUN: usize = 8 * CHANNELS;
    let (mut sums, mut peaks) = ([0u16; RUN], [0u8; RUN]);
    // The ring around the board is all zeros, so it changes no sum or maximum.
    for levels in trunk[grid.width()..grid.len() - grid.width()].as_flattened().chunks(RUN) {
        sums.iter_mut().zip(levels).for_each(|(sum, &level)| *sum += u16::from(level));
        peaks.iter_mut().zip(levels).for_each(|(peak, &level)| *peak = level.max(*peak));
    }
    let (mut totals, mut highest) = ([0u32; CHANNELS], [0u8; CHANNELS]);
    for (sums, peaks) in sums.chunks_exact(CHANNELS).zip(peaks.chunks_exact(CHANNELS)) {
        totals.iter_mut().zip(sums).for_each(|(total, &sum)| *total += u32::from(sum));
        highest.iter_mut().zip(peaks).for_each(|(most, &peak)| *most = peak.max(*most));
    }
    let (unit, cells) = ((1 << LEVEL_BITS) as f32, grid.cells().len() as f32);
    let mut pooled = [0.0; 2 * CHANNELS];
    for channel in 0..CHANNELS {
        pooled[channel] = totals[channel] as f32 / unit / cells;
        pooled[CHANNELS + channel] = f32::from(highest[channel]) / unit;
    }
    pooled
}

/// The network's input for a position, as the training data holds it: the columns and rows that it
/// sees; the planes of each cell of that board and of a ring around it; and for each of those places
/// the number of its chain, from 1, or 0 if it has no part in one.
#[cfg(feature = "training")]
pub fn training_input(position: &Position) -> ((usize, usize), Vec<u8>) {
    let grid = Grid::new(position, false);
    let (planes, chains) = planes::input(position, &grid);
    let mut bytes: Vec<u8> =
        planes.iter().flat_map(|levels| &levels[..planes::PLANES]).copied().collect();
    let mut numbers = vec![0; grid.len()];
    for (chain, number) in chains.iter().zip(1..) {
        chain.iter().for_each(|&place| numbers[place] = number);
    }
    bytes.extend(numbers);
    ((grid.width() - 2, grid.len() / grid.width() - 2), bytes)
}
