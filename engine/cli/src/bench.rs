//! `hex-engine bench`.

use std::io::Write;
use std::time::Instant;

use hex_engine::{Level, Player, Position, Size};

use crate::timings::Timings;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The player to time
    #[arg(long, value_name = "NAME", default_value = "hard")]
    player: Level,
    /// The board, like 11 or 7x5
    #[arg(long, default_value = "11")]
    size: Size,
    /// How many games to play
    #[arg(long, default_value_t = 10)]
    games: u64,
}

pub(crate) fn run(options: &Options) -> anyhow::Result<()> {
    let mut timings = Timings::default();
    // Depends on every move, so a change that should only affect speed must leave it alone.
    let mut fingerprint = 0u32;
    for seed in 0..options.games {
        let mut player = Player::new(options.player, seed);
        let mut position = Position::new(options.size);
        while position.board.winner().is_none() {
            let start = Instant::now();
            let cell = player.choose(&position)?;
            timings.0.push(start.elapsed().as_secs_f64());
            let code = u32::from_be_bytes([0, 0, cell.column(), cell.row()]);
            fingerprint = fingerprint.wrapping_mul(31).wrapping_add(code);
            position.play(cell)?;
        }
    }
    let (Options { player, size, .. }, moves) = (options, timings.0.len());
    let mut out = std::io::stdout();
    writeln!(out, "{player} on {size}: {moves} moves, {timings}, fingerprint {fingerprint:08x}")?;
    Ok(())
}
