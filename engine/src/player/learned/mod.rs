//! The ten steps above Hard, which use the network.

mod endgame;
pub(super) mod opening;
mod style;

use std::sync::Arc;

use fastrand::Rng;

use super::classic::minimax::Minimax;
use crate::tree::{Branch, Tree, probabilities};
use crate::{Cell, IllegalAction, Level, Network, Position};
use style::{Method, STEPS, Style};

/// Past this value, either way, it is worth looking for a proof.
const DECIDED: f32 = 0.8;
/// A glance passes over any move with less than this share of its favourite's appeal.
const PLAUSIBLE: f32 = 0.05;
/// With at most this many stones down, a search varies among its moves that are about as good.
const OPENING_STONES: usize = 4;
const ABOUT_AS_GOOD: f32 = 0.05;

/// A learned player's work on one move.
#[derive(Debug)]
pub(super) enum Deliberation {
    Settled(Cell),
    Counting(Minimax),
    Searching { network: Arc<Network>, tree: Tree, evaluations_left: u32 },
}

impl Deliberation {
    /// `earlier` is the search for the last move, of which part may still be of use.
    pub(super) fn new(
        step: u8,
        network: &Arc<Network>,
        position: &Position,
        earlier: Option<Tree>,
        rng: &mut Rng,
    ) -> Result<Self, IllegalAction> {
        let Style { method, reach } = STEPS[usize::from(step) - 1];
        let mut tree = earlier
            .and_then(|tree| tree.follow(position))
            .map_or_else(|| Tree::of_game(network, position), Ok)?;
        let mut moves = position.candidates();
        let is_urgent = moves != position.board.empty_cells();
        if !is_urgent
            && tree.value() > DECIDED
            && let Some(cell) = endgame::finishing_move(position, reach)
        {
            return Ok(Self::Settled(cell));
        }
        if !is_urgent && tree.value() < -DECIDED {
            moves = endgame::resisting_moves(position);
            tree.confine(network, moves);
        }
        Ok(match method {
            Method::Glance { counting, .. } if rng.f32() < counting => {
                Self::Counting(Minimax::new(Level::HARD, position, moves, rng)?)
            }
            Method::Glance { depth, temperature, .. } => {
                let mut appeal =
                    probabilities(network.look(position, rng.bool(), depth).logits, moves, 1.0);
                let least = appeal[0].1 * PLAUSIBLE;
                appeal.retain(|appeal| appeal.1 >= least);
                appeal.iter_mut().for_each(|appeal| appeal.1 = appeal.1.powf(1.0 / temperature));
                Self::Settled(draw(&appeal, rng))
            }
            Method::Search(evaluations) => {
                let evaluations_left =
                    if moves.len() == 1 { 0 } else { evaluations.saturating_sub(tree.visits()) };
                Self::Searching { network: network.clone(), tree, evaluations_left }
            }
        })
    }

    /// Evaluates one more position. Returns whether it wants to go on.
    pub(super) fn advance(&mut self) -> bool {
        match self {
            Self::Searching { network, tree, evaluations_left: left @ 1.. }
                if !tree.is_proved() =>
            {
                tree.simulate(network, None);
                *left -= 1;
                *left > 0
            }
            Self::Counting(minimax) => minimax.advance(),
            _ => false,
        }
    }

    /// The move, and the search behind it.
    pub(super) fn conclude(self, rng: &mut Rng) -> (Cell, Option<Tree>) {
        let tree = match self {
            Self::Settled(cell) => return (cell, None),
            Self::Counting(minimax) => return (minimax.best(), None),
            Self::Searching { tree, .. } => tree,
        };
        let ranked = tree.ranked();
        let best = ranked[0];
        if tree.position().board.occupied().len() > OPENING_STONES
            || best.proof.is_some()
            || best.visits == 0
        {
            return (best.cell, Some(tree));
        }
        let rivals = |branch: &&Branch| {
            3 * branch.visits >= best.visits
                && branch.value >= best.value.map(|value| value - ABOUT_AS_GOOD)
        };
        let shares: Vec<_> = ranked
            .iter()
            .filter(rivals)
            .map(|branch| (branch.cell, branch.visits as f32))
            .collect();
        (draw(&shares, rng), Some(tree))
    }
}

/// One of some cells, in proportion to their weights.
fn draw(weighted: &[(Cell, f32)], rng: &mut Rng) -> Cell {
    let mut left = rng.f32() * weighted.iter().map(|choice| choice.1).sum::<f32>();
    let reached = weighted.iter().find(|choice| {
        left -= choice.1;
        left < 0.0
    });
    reached.unwrap_or(&weighted[0]).0
}
