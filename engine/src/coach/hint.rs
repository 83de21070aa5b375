use std::sync::Arc;

use super::{Reason, effort};
use crate::confidence::Calibration;
use crate::guide::Guide;
use crate::theory::Citation;
use crate::tree::Tree;
use crate::{Cell, Confidence, IllegalAction, Network, Position, Solution, Solver};

const EVALUATIONS: u32 = 300;
/// The evaluations in one slice, and those that find what the opponent would do with a free move.
const SLICE: u32 = 8;
const THREAT_EVALUATIONS: u32 = 32;
/// Enough for the solver to study about 300 positions on 7x7, or 70 on 11x11.
const SOLVER_BUDGET: u64 = 600_000;

/// A good move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why it is good. `None` if it is only theory's choice, or the search's.
    pub reason: Option<Reason>,
    /// Present if the move comes from theory.
    #[cfg_attr(feature = "serde", serde(default))]
    pub theory: Option<Citation>,
    /// How far the search can be trusted here. `None` if the winner is proved.
    #[cfg_attr(feature = "serde", serde(default))]
    pub confidence: Option<Confidence>,
}

/// Looks for a [`Hint`], a slice at a time.
///
/// ```
/// use hex_engine::{Adviser, Network, Position, Reason, Size};
///
/// let mut adviser = Adviser::new(Network::built_in(), &Position::new(Size::square(3)?), None)?;
/// while adviser.advance() {}
/// assert!(matches!(adviser.hint().reason, Some(Reason::Wins(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Adviser {
    network: Arc<Network>,
    solver: Solver,
    tree: Tree,
    guide: Guide,
    /// What the solver may still spend.
    budget: u64,
    solution: Option<Solution>,
    last: Option<Cell>,
}

impl Adviser {
    /// Starts the search, or fails if the game is over. `last` is the opponent's newest stone.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(1)?);
    /// position.play("a1".parse()?)?;
    /// let adviser = Adviser::new(Network::built_in(), &position, None);
    /// assert_eq!(adviser.err(), Some(IllegalAction::GameOver));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        network: Arc<Network>,
        position: &Position,
        last: Option<Cell>,
    ) -> Result<Self, IllegalAction> {
        let mut tree = Tree::of_game(&network, position)?;
        let (guide, solver) = (Guide::new(&mut tree), Solver::new(network.clone()));
        guide.simulate(&mut tree, &network);
        Ok(Self { network, solver, tree, guide, budget: SOLVER_BUDGET, solution: None, last })
    }

    /// Does one slice of the work. Returns whether any is left.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let position = Position::new(Size::square(4)?);
    /// let mut adviser = Adviser::new(Network::built_in(), &position, None)?;
    /// while adviser.advance() {}
    /// assert!(matches!(adviser.hint().reason, Some(Reason::Wins(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self) -> bool {
        let is_solving = self.solution.is_none() && self.budget > 0;
        if is_solving {
            self.solution = effort::slice(&self.solver, self.tree.position(), &mut self.budget);
        }
        for _ in 0..SLICE {
            if self.tree.is_proved() || self.tree.visits() > EVALUATIONS {
                return is_solving;
            }
            self.guide.simulate(&mut self.tree, &self.network);
        }
        true
    }

    /// Ends the search, finished or not, with the best move found.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(2)?);
    /// position.play("b1".parse()?)?;
    /// position.play("a2".parse()?)?;
    /// let hint = Adviser::new(Network::built_in(), &position, None)?.hint();
    /// assert_eq!((hint.cell, hint.reason), ("b2".parse()?, Some(Reason::Completes)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(self) -> Hint {
        let (position, (searched, theory)) =
            (self.tree.position(), self.guide.ranked(&self.tree)[0]);
        let proved = self.solution.and_then(|solution| solution.winning_move);
        let (cell, winner) = (proved.unwrap_or(searched.cell), self.solution.map(|it| it.winner));
        let reason = Reason::of(position, self.last, cell, winner, self.threat(), &self.solver);
        let calibration = Calibration::of(&position.board);
        let confidence = calibration.confidence(calibration.chances(self.tree.chances()));
        Hint {
            cell,
            reason,
            theory: theory.filter(|_| proved.is_none()),
            confidence: winner.is_none().then_some(confidence),
        }
    }

    /// What the opponent would play, if it were to move.
    fn threat(&self) -> Option<Cell> {
        let Position { board, to_move } = *self.tree.position();
        let mut tree = Tree::of_game(&self.network, &Position { board, to_move: !to_move }).ok()?;
        (0..THREAT_EVALUATIONS).for_each(|_| tree.simulate(&self.network, None));
        Some(tree.ranked()[0].cell)
    }
}
