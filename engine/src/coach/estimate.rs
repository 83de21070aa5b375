//! The search's opinion of the moves that were not played. The move that was played is judged by the
//! position after it, with all that hindsight knows.

use std::sync::Arc;

use crate::confidence::Calibration;
use crate::guide::Guide;
use crate::theory::Citation;
use crate::tree::Tree;
use crate::{Cell, CellSet, Network, Position};

/// The evaluations in one slice.
const SLICE: u32 = 8;
/// A move that is followed up gets this many more moves, each with a share of the evaluations.
const FOLLOWED_MOVES: usize = 6;
const FOLLOWING_SHARE: u32 = 4;

/// A search that a [`Reviewer`](super::Reviewer) needs, and that another thread can do for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Errand {
    /// The position's place in the game.
    pub(super) index: usize,
    pub(super) position: Position,
    pub(super) played: Option<Cell>,
    pub(super) evaluations: u32,
    /// Whether the best move is played on from. A move that only puts off a loss then shows it.
    pub(super) is_followed: bool,
}

/// What came of an [`Errand`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate {
    pub(super) errand: Errand,
    /// The best move but the one played, and the play that follows. Empty if there is no other.
    pub(super) line: Vec<Cell>,
    /// The mover's calibrated chances after it, from 0 to 1.
    pub(super) chances: f32,
    /// Present if that move is theory.
    pub(super) citation: Option<Citation>,
    /// How many moves the network prefers to the one played, with no search.
    pub(super) rank: usize,
}

/// Runs an [`Errand`], a slice at a time.
///
/// ```
/// # use hex_engine::*;
/// let mut reviewer = Reviewer::new(Network::built_in(), &Game::new(Size::square(5)?, None)?);
/// let mut scout = Scout::new(Network::built_in(), reviewer.errand().unwrap());
/// while scout.advance() {}
/// reviewer.deliver(scout.report());
/// assert!(reviewer.review().assessments[0].is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Scout {
    network: Arc<Network>,
    estimate: Estimate,
    search: Option<Search>,
    /// The moves that have been chosen so far.
    chosen: Vec<Cell>,
}

#[derive(Debug)]
struct Search {
    tree: Tree,
    guide: Guide,
    left: u32,
}

impl Scout {
    /// Starts on an errand.
    pub fn new(network: Arc<Network>, errand: Errand) -> Self {
        let Errand { position, played, evaluations: left, .. } = errand;
        let others = position.candidates() - CellSet::from_iter(played);
        let mut rank = 0;
        let tree = Tree::of_game(&network, &position).ok().filter(|_| !others.is_empty());
        let search = tree.map(|mut tree| {
            rank = tree.branches().take_while(|branch| Some(branch.cell) != played).count();
            if !tree.is_proved() {
                tree.confine(&network, others);
            }
            tree.rule_out_all_but(others);
            Search { guide: Guide::among(others, &mut tree), tree, left }
        });
        let estimate = Estimate { errand, line: Vec::new(), chances: 0.0, citation: None, rank };
        Self { network, estimate, search, chosen: Vec::new() }
    }

    /// Does one slice of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        let Some(Search { tree, guide, left }) = &mut self.search else { return false };
        for _ in 0..SLICE.min(*left) {
            guide.simulate(tree, &self.network);
            *left = if tree.is_proved() { 0 } else { *left - 1 };
        }
        if let Some(done) = self.search.take_if(|search| search.left == 0) {
            self.search = self.conclude(done);
        }
        self.search.is_some()
    }

    /// What it has found.
    pub fn report(self) -> Estimate {
        self.estimate
    }

    /// Takes in a finished search, and starts the next if the move is being followed.
    fn conclude(&mut self, Search { tree, guide, .. }: Search) -> Option<Search> {
        let (estimate, position) = (&mut self.estimate, *tree.position());
        let (best, citation) = guide.ranked(&tree)[0];
        let chances = Calibration::of(&position.board).chances(tree.chances());
        if self.chosen.is_empty() {
            (estimate.line, estimate.chances, estimate.citation) =
                (tree.line(best.cell), chances, citation);
        }
        let is_last = self.chosen.len() == FOLLOWED_MOVES || tree.is_proved();
        if is_last {
            let is_own = position.to_move == estimate.errand.position.to_move;
            estimate.chances = estimate.chances.min(if is_own { chances } else { 1.0 - chances });
        }
        if is_last || !estimate.errand.is_followed {
            return None;
        }
        self.chosen.push(best.cell);
        let next = position.after(best.cell);
        let tree = tree.follow(&next).or_else(|| Tree::of_game(&self.network, &next).ok())?;
        let left = estimate.errand.evaluations.div_ceil(FOLLOWING_SHARE);
        Some(Search { tree, guide: Guide::default(), left })
    }
}
