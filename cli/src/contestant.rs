//! The flags that choose a player and limit its thinking, shared by `gtp`, `openings` and `bench`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hex_engine::{Cell, Level, Network, Player, Thought};

/// Larger than any valid weights file.
const WEIGHTS_LIMIT: u64 = 16 << 20;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args, Clone)]
pub(crate) struct Contestant {
    /// Who plays: gentle, casual, easy, medium, hard, club, expert, master, or step1 to step10
    #[arg(long, value_name = "NAME", default_value = "master")]
    pub(crate) player: Level,
    /// How long Master thinks. The other players always do the same work [default: 1, or what a GTP clock allows]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,
    /// How many positions Master evaluates a move, in place of a time: the same on every machine
    #[arg(long, value_name = "N", conflicts_with = "move_time")]
    pub(crate) evaluations: Option<usize>,
    /// A weights file to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0".into())
}

impl Contestant {
    pub(crate) fn network(&self) -> Result<Arc<Network>> {
        let Some(path) = &self.weights else { return Ok(Network::built_in()) };
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(WEIGHTS_LIMIT).read_to_end(&mut bytes)?;
            anyhow::Ok(Arc::new(Network::from_bytes(&bytes)?))
        };
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    pub(crate) fn player(&self, seed: u64, network: &Arc<Network>) -> Player {
        Player::with_network(self.player, seed, Some(network.clone())).expect("there is a network")
    }

    /// Master's limit for a search from `start`: the tighter of the flags and a clock's allowance.
    pub(crate) fn limit(&self, start: Instant, allowance: Option<Duration>) -> Limit {
        let time = self.move_time.into_iter().chain(allowance).min();
        let usual = if self.evaluations.is_some() { Duration::MAX } else { USUAL_MOVE_TIME };
        Limit {
            start,
            time: time.unwrap_or(usual),
            evaluations: self.evaluations.unwrap_or(usize::MAX),
        }
    }
}

/// When Master's search has to end.
pub(crate) struct Limit {
    start: Instant,
    time: Duration,
    evaluations: usize,
}

impl Limit {
    /// No limit but a clock's allowance, if there is one.
    pub(crate) fn of_clock(start: Instant, allowance: Option<Duration>) -> Self {
        Self { start, time: allowance.unwrap_or(Duration::MAX), evaluations: usize::MAX }
    }

    /// Calls `advance` until it returns false, or the limit is reached.
    pub(crate) fn run(&self, mut advance: impl FnMut() -> bool) {
        _ = (0..self.evaluations).all(|_| advance() && self.start.elapsed() < self.time);
    }

    /// A player's move. Only Master keeps to the limit, but all stop once `is_wanted` is false.
    pub(crate) fn decide(
        &self,
        player: &mut Player,
        mut thought: Thought,
        is_wanted: impl Fn() -> bool,
    ) -> Cell {
        let mut advance = || thought.advance() && is_wanted();
        if player.level() == Level::MASTER {
            self.run(advance);
        } else {
            while advance() {}
        }
        player.decide(thought)
    }
}
