//! The weights file. `docs/training.md` gives its layout.

use std::sync::{Arc, LazyLock};

use super::convolution::{Convolution, Kernel, TAPS};
use super::dense::Dense;
use super::planes::PLANES;
use super::{Block, CHANNELS, Network};

const MAGIC: &[u8] = b"HEXN";
const VERSION: u8 = 1;

/// Some bytes are not a network's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not start as a weights file does.
    #[error("this is not a weights file")]
    NotWeights,
    /// They are in another version of the format.
    #[error("the weights are in format {0}, and this engine reads format {VERSION}")]
    Version(u8),
    /// There are too few or too many of them.
    #[error("the weights file has the wrong length")]
    Length,
}

impl Network {
    /// The weights file that comes with the engine.
    pub const BUILT_IN: &[u8] = include_bytes!("../../network.bin");

    /// The network that comes with the engine, read once and shared.
    pub fn built_in() -> Arc<Self> {
        static SHARED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            Arc::new(
                Network::from_bytes(Network::BUILT_IN).expect("the built-in weights are sound"),
            )
        });
        SHARED.clone()
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let (blocks, numbers) = match bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)? {
            [VERSION, blocks, numbers @ ..] => (*blocks, numbers),
            [version, _, ..] => return Err(WeightsError::Version(*version)),
            _ => return Err(WeightsError::Length),
        };
        let mut reader = Reader(numbers);
        let network = Self {
            stem: reader.convolution(PLANES)?,
            blocks: (0..blocks)
                .map(|index| reader.block(index % 2 == 1))
                .collect::<Result<_, _>>()?,
            policies: (0..=blocks).map(|_| reader.dense(CHANNELS, 1)).collect::<Result<_, _>>()?,
            value: [reader.dense(2 * CHANNELS, CHANNELS)?, reader.dense(CHANNELS, 1)?],
            kernel: Kernel::fastest(),
        };
        if reader.0.is_empty() { Ok(network) } else { Err(WeightsError::Length) }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn numbers(&mut self, count: usize) -> Result<Vec<i16>, WeightsError> {
        let bytes = self.0.split_off(..2 * count).ok_or(WeightsError::Length)?;
        Ok(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect())
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> Result<Dense, WeightsError> {
        Ok(Dense { weights: self.numbers(inputs * outputs)?, biases: self.numbers(outputs)? })
    }

    fn convolution(&mut self, inputs: usize) -> Result<Convolution, WeightsError> {
        Ok(Convolution::new(&self.dense(TAPS * inputs, CHANNELS)?))
    }

    fn block(&mut self, with_overview: bool) -> Result<Block, WeightsError> {
        let overview = with_overview.then(|| self.dense(2 * CHANNELS, CHANNELS)).transpose()?;
        Ok(Block { overview, layers: [self.convolution(CHANNELS)?, self.convolution(CHANNELS)?] })
    }
}
