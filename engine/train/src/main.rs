//! Plays one round of games for `train.py`, and writes them as training data.

mod game;
mod gumbel;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use hex_engine::training::training_input;
use hex_engine::{Network, Side, Size};

use game::Sample;

#[derive(Parser)]
struct Options {
    /// The network that plays
    weights: PathBuf,
    /// The folder for the data: one file for each shape of board
    out: PathBuf,
    /// The boards to draw from, at random. Name one several times to make it likelier
    #[arg(required = true)]
    boards: Vec<Size>,
    /// Stop once the positions hold this many cells, which is about proportional to the time taken
    #[arg(long)]
    cells: usize,
    #[arg(long)]
    seed: u64,
}

fn main() -> Result<()> {
    let Options { weights, out, boards, cells, seed } = Options::parse();
    let network = Network::from_bytes(
        &fs::read(&weights).with_context(|| format!("cannot read {}", weights.display()))?,
    )?;
    let (mut rng, mut files, mut played) = (Rng::with_seed(seed), BTreeMap::<_, Vec<u8>>::new(), 0);
    while played < cells {
        let size = boards[rng.usize(..boards.len())];
        for sample in game::play(&network, size, &mut rng) {
            let (shape, record) = record(&sample);
            files.entry(shape).or_default().extend(record);
            played += size.cells().len();
        }
    }
    fs::create_dir_all(&out)?;
    for ((columns, rows), bytes) in files {
        fs::write(out.join(format!("{columns}x{rows}.bin")), bytes)?;
    }
    Ok(())
}

/// The board's shape as the network sees it, and the sample in the layout that `data.py` reads.
fn record(Sample { position, policy, value }: &Sample) -> ((usize, usize), Vec<u8>) {
    let ((columns, rows), mut bytes) = training_input(position);
    let mut targets = vec![0.0; columns * rows];
    for &(cell, share) in policy {
        let cell = if position.to_move == Side::Vertical { cell } else { cell.mirrored() };
        targets[usize::from(cell.row()) * columns + usize::from(cell.column())] = share;
    }
    bytes.extend(targets.iter().chain([value]).flat_map(|target: &f32| target.to_le_bytes()));
    ((columns, rows), bytes)
}
