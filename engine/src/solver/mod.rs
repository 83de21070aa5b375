//! An exact solver.
//!
//! Every result carries the empty cells that the winner needs. When one move is refuted, so is
//! every move outside those cells, which is what keeps the tree small. The network only chooses
//! what to try first: no result depends on it.

mod embedding;
mod node;
mod patterns;
mod plain;
mod search;
mod shortcut;
mod table;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use embedding::Embedding;
use node::{Costs, Proof};
use table::Table;

use crate::{Cell, CellSet, Connections, Network, Problem, Side};

/// Decides who wins with perfect play, within a budget of work and memory.
///
/// A unit of work is one position studied. The solver remembers what it has found, so a call that
/// ran out of work goes on from there when it is repeated after [`Solver::allow`].
///
/// ```
/// use hex_engine::{Network, Position, Size, Solver};
///
/// let (mut solver, position) = (Solver::new(Network::built_in()), Position::new(Size::square(4)?));
/// let moves = loop {
///     solver.allow(10);
///     if let Ok(moves) = solver.winning_moves(&position) {
///         break moves;
///     }
/// };
/// assert_eq!(moves.to_string(), "d1 c2 b3 a4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    network: Arc<Network>,
    table: Arc<Mutex<Table>>,
    work_done: u64,
    work_allowed: u64,
}

/// The result of perfect play from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins.
    pub winner: Side,
    /// A winning move, if the game is not over and the side to move wins.
    pub winning_move: Option<Cell>,
    /// Empty cells that are enough for the winner, even if the loser had all the others.
    pub carrier: CellSet,
}

/// The moves of a position that have been solved so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Survey {
    /// Those that win.
    pub winning: CellSet,
    /// Those that lose.
    pub losing: CellSet,
}

/// The answer is unknown: the solver's work ran out first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position is too large to solve within the budget")]
pub struct OutOfWork;

impl Solver {
    /// The most bytes that [`Solver::new`] keeps. It leaves room for the whole program to fit in
    /// 256 MB, or 64 MB in a browser.
    pub const USUAL_MEMORY: usize = if cfg!(target_family = "wasm") { 32 << 20 } else { 208 << 20 };

    /// A solver with no limit on its work.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// assert_eq!(solver.solve(&Position::new(Size::square(5)?))?.winner, Side::Vertical);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(network: Arc<Network>) -> Self {
        Self::with_memory(network, Self::USUAL_MEMORY)
    }

    /// A solver that keeps at most this many bytes. With less, it forgets more and works longer.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::with_memory(Network::built_in(), 1 << 20);
    /// assert_eq!(solver.solve(&Position::new(Size::square(5)?))?.winner, Side::Vertical);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_memory(network: Arc<Network>, bytes: usize) -> Self {
        let table = Arc::new(Mutex::new(Table::new(bytes)));
        Self { network, table, work_done: 0, work_allowed: u64::MAX }
    }

    /// Another solver with the same memory, and its own count of work. Partners that are asked the
    /// same question on different threads share out the moves. Each learns what the others have
    /// found when it starts a call, so [`Solver::allow`] them a little at a time.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (solver, position) = (Solver::new(Network::built_in()), Position::new(Size::square(6)?));
    /// std::thread::scope(|scope| {
    ///     for mut partner in [solver.partner(), solver.partner()] {
    ///         scope.spawn(move || loop {
    ///             partner.allow(50);
    ///             if let Ok(solution) = partner.solve(&position) {
    ///                 return assert_eq!(solution.winner, Side::Vertical);
    ///             }
    ///         });
    ///     }
    /// });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn partner(&self) -> Self {
        let (network, table) = (self.network.clone(), self.table.clone());
        Self { network, table, work_done: 0, work_allowed: u64::MAX }
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        // Every entry is whole and true, even if a partner has panicked.
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Limits the work from now on, in all calls together, until this is called again.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// solver.allow(3);
    /// assert_eq!(solver.solve(&Position::new(Size::square(11)?)), Err(OutOfWork));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn allow(&mut self, work: u64) {
        self.work_allowed = self.work_done.saturating_add(work);
    }

    /// The work done since the solver was made.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// solver.allow(3);
    /// assert!(solver.solve(&Position::new(Size::square(11)?)).is_err());
    /// assert_eq!(solver.work_done(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn work_done(&self) -> u64 {
        self.work_done
    }

    /// Forgets all that was solved.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// let position = Position::new(Size::square(5)?);
    /// solver.solve(&position)?;
    /// solver.allow(0);
    /// assert!(solver.solve(&position).is_ok());
    /// solver.clear();
    /// assert_eq!(solver.solve(&position), Err(OutOfWork));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn clear(&mut self) {
        self.table().clear();
    }

    /// Who wins, and how. It takes a [`Position`](crate::Position) or a [`Problem`].
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(3)?);
    /// position.play("b1".parse()?)?;
    /// let solution = Solver::new(Network::built_in()).solve(&position)?;
    /// assert_eq!(solution.winner, Side::Horizontal);
    /// assert_eq!(solution.winning_move, Some("b2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, problem: impl Into<Problem>) -> Result<Solution, OutOfWork> {
        let problem = problem.into();
        let (proof, _) = self.prove(&problem)?;
        let (board, mover) = (problem.position.board, problem.position.to_move);
        let moves = problem.moves();
        let at_once =
            |&cell: &Cell| problem.after(cell).is_some_and(|next| next.winner() == Some(mover));
        // A proof with no key move means that any move wins, so the most direct is chosen.
        let direct = || {
            let useful =
                if moves.intersects(proof.carrier) { moves & proof.carrier } else { moves };
            useful.iter().min_by_key(|&cell| board.with(cell, mover).distance(mover))
        };
        let choose = || (moves & proof.carrier).iter().find(at_once).or(proof.key).or_else(direct);
        let winning_move = proof.wins.then(choose).flatten();
        Ok(Solution {
            winner: if proof.wins { mover } else { !mover },
            winning_move,
            carrier: proof.carrier | winning_move.into_iter().collect(),
        })
    }

    /// Every move that wins for the side to move.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut solver = Solver::new(Network::built_in());
    /// assert_eq!(solver.winning_moves(&Position::new(Size::square(2)?))?.to_string(), "b1 a2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_moves(&mut self, problem: impl Into<Problem>) -> Result<CellSet, OutOfWork> {
        let mut survey = Survey::default();
        self.survey(problem, &mut survey).map(|()| survey.winning)
    }

    /// Adds each move to a survey as it is solved, the likeliest winners first.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (mut solver, mut survey) = (Solver::new(Network::built_in()), Survey::default());
    /// solver.survey(&Position::new(Size::square(2)?), &mut survey)?;
    /// assert_eq!(survey.winning.to_string(), "b1 a2");
    /// assert_eq!(survey.losing.to_string(), "a1 b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn survey(
        &mut self,
        problem: impl Into<Problem>,
        survey: &mut Survey,
    ) -> Result<(), OutOfWork> {
        let problem = problem.into();
        let mut moves = self.network.evaluate(&problem.position).logits;
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (cell, _) in moves {
            let solved = survey.winning | survey.losing;
            if let Some(next) = problem.after(cell).filter(|_| !solved.contains(cell)) {
                match self.prove(&next)?.0 {
                    Proof { wins: true, carrier, .. } => survey.losing |= problem.moves() - carrier,
                    _ => survey.winning.insert(cell),
                }
            }
        }
        Ok(())
    }

    /// A winning move, or else the strongest resistance: of the moves that meet every threat in
    /// sight, the one whose refutation takes most work, and then most cells. `None` once the game
    /// is over.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(3)?);
    /// position.play("b1".parse()?)?;
    /// assert_eq!(Solver::new(Network::built_in()).best_move(&position)?, Some("b2".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&mut self, problem: impl Into<Problem>) -> Result<Option<Cell>, OutOfWork> {
        let problem = problem.into();
        let (solution, mover) = (self.solve(problem)?, problem.position.to_move);
        if solution.winner == mover {
            return Ok(solution.winning_move);
        }
        let (must_play, blocks) =
            Embedding::of(&problem).map_or_else(Default::default, |embedding| {
                let board = embedding.position.board;
                let must_play = Connections::of(&board, !mover).must_play(board.empty_cells());
                (embedding.restore(must_play), embedding.restore(board.completing_cells(!mover)))
            });
        let choices = [blocks, must_play & solution.carrier, solution.carrier, problem.moves()];
        let mut ranked = Vec::new();
        for cell in choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default().iter() {
            if let Some(next) = problem.after(cell) {
                let (reply, work) = self.prove(&next)?;
                let delay = next.position.board.distance(!mover);
                ranked.push((work.max(1), reply.carrier.len(), delay, cell));
            }
        }
        Ok(ranked.into_iter().max().map(|best| best.3))
    }

    /// Returns the proof, and the work that it took.
    fn prove(&mut self, problem: &Problem) -> Result<(Proof, u64), OutOfWork> {
        let Some(embedding) = Embedding::of(problem) else { return self.search_plainly(problem) };
        let Some((Ok(proof), work)) = self.search(&embedding.position, Costs::UNLIMITED, true)
        else {
            return Err(OutOfWork);
        };
        let key = proof.key.and_then(|key| embedding.restore(key.into()).first());
        Ok((Proof { key, carrier: embedding.restore(proof.carrier), ..proof }, work))
    }
}
