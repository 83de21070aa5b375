use std::sync::Arc;

use crate::tree::{MOST_POSITIONS, Tree};
use crate::{Cell, IllegalAction, Network, Position};

/// Master's search of a position, for its opinion and not for a move.
///
/// ```
/// use hex_engine::{Analyst, Network, Position, Size};
///
/// let mut analyst = Analyst::new(Network::built_in(), &Position::new(Size::square(7)?))?;
/// (0..200).all(|_| analyst.advance());
/// let analysis = analyst.report();
/// assert!(analysis.chances > 0.5);
/// println!("expected: {:?}", analysis.moves[0].line);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Analyst {
    network: Arc<Network>,
    tree: Tree,
}

/// An estimate of how a position stands.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Analysis {
    /// How likely the side to move is to win, from 0 to 1.
    pub chances: f32,
    /// The moves that were searched, the best first.
    pub moves: Vec<Candidate>,
}

/// One move of an [`Analysis`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// How likely the mover is to win after it.
    pub chances: f32,
    /// How much of the search went into it. With little, its chances are a rough guess.
    pub visits: u32,
    /// The move, and the play that is expected to follow.
    pub line: Vec<Cell>,
}

impl Analyst {
    /// Starts on a game that is not over.
    pub fn new(network: Arc<Network>, position: &Position) -> Result<Self, IllegalAction> {
        let mut tree = Tree::of_game(&network, position)?;
        tree.simulate(&network, None);
        Ok(Self { network, tree })
    }

    /// Evaluates one more position, unless the result is certain or memory is used up. Returns
    /// whether it did.
    pub fn advance(&mut self) -> bool {
        let useful = !self.tree.is_proved() && self.tree.visits() < MOST_POSITIONS;
        if useful {
            self.tree.simulate(&self.network, None);
        }
        useful
    }

    /// What has been found so far. It has at least one move.
    pub fn report(&self) -> Analysis {
        let searched = self.tree.ranked().into_iter().filter_map(|branch| {
            let (cell, chances) = (branch.cell, (branch.value? + 1.0) / 2.0);
            Some(Candidate { cell, chances, visits: branch.visits, line: self.tree.line(cell) })
        });
        let moves: Vec<_> = searched.collect();
        Analysis { chances: moves[0].chances, moves }
    }
}
