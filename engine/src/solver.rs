//! An exact search for small positions.
//!
//! Every result carries the empty cells that the winner needs. When one move is refuted, every
//! move outside those cells is refuted too, which is what keeps the tree small.

use std::collections::HashMap;

use crate::connections::Connections;
use crate::{Cell, CellSet, IllegalAction, Position, Side};

/// Decides who wins with perfect play, within a budget of work.
///
/// It remembers what it has solved, so a call that ran out of work can be repeated after
/// [`Solver::grant`]. Each unit of work keeps about 200 bytes.
///
/// ```
/// use hex_engine::{Position, Size, Solver};
///
/// let moves = Solver::new(100_000).winning_moves(&Position::new(Size::square(4)?))?;
/// assert_eq!(moves.to_string(), "d1 c2 b3 a4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    solved: HashMap<Position, Solution>,
    work_left: u64,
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

/// The solver's budget ran out before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the position is too large to solve within the budget")]
pub struct OutOfWork;

impl Solver {
    /// A solver that may solve `work` positions in all.
    pub fn new(work: u64) -> Self {
        Self { solved: HashMap::new(), work_left: work }
    }

    /// Lets the solver solve `work` more positions.
    pub fn grant(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_add(work);
    }

    /// Who wins, and how.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, OutOfWork> {
        if let Some(winner) = position.board.winner() {
            return Ok(Solution { winner, winning_move: None, carrier: CellSet::EMPTY });
        }
        if let Some(&solution) = self.solved.get(position) {
            return Ok(solution);
        }
        if self.work_left == 0 {
            return Err(OutOfWork);
        }
        let solution = self.search(position)?;
        self.solved.insert(*position, solution);
        self.work_left = self.work_left.saturating_sub(1);
        Ok(solution)
    }

    /// Every move that wins for the side to move.
    pub fn winning_moves(&mut self, position: &Position) -> Result<CellSet, OutOfWork> {
        let mut winning = CellSet::EMPTY;
        for cell in position.board.empty_cells().iter() {
            let mut child = *position;
            if child.play(cell) != Err(IllegalAction::GameOver)
                && self.solve(&child)?.winner == position.to_move
            {
                winning.insert(cell);
            }
        }
        Ok(winning)
    }

    fn search(&mut self, position: &Position) -> Result<Solution, OutOfWork> {
        let Position { board, to_move } = position;
        let win = |cell, carrier| Solution { winner: *to_move, winning_move: Some(cell), carrier };
        let loss = |carrier| Solution { winner: !*to_move, winning_move: None, carrier };

        let own = Connections::between_edges(board, *to_move);
        if let Some((cell, carrier)) =
            own.fulls.first().and_then(|&full| Some((full.first()?, full)))
        {
            return Ok(win(cell, carrier));
        }
        if let Some(semi) = own.semis.iter().min_by_key(|semi| semi.carrier.len()) {
            return Ok(win(semi.key, semi.carrier));
        }
        let other = Connections::between_edges(board, !*to_move);
        if let Some(&carrier) = other.fulls.first() {
            return Ok(loss(carrier));
        }
        let mut defence = Defence { must_play: board.empty_cells(), carrier: CellSet::EMPTY };
        other.semis.iter().for_each(|semi| defence.face(semi.carrier));
        for cell in likeliest_first(position, defence.must_play) {
            if defence.must_play.contains(cell) {
                let reply = self.solve(&position.after(cell))?;
                if reply.winner == *to_move {
                    return Ok(win(cell, reply.carrier | cell.into()));
                }
                defence.face(reply.carrier);
            }
        }
        Ok(loss(defence.carrier))
    }
}

/// The opponent's known ways to win, if they were to move.
struct Defence {
    /// The cells that spoil every one of them.
    must_play: CellSet,
    /// The cells that they use.
    carrier: CellSet,
}

impl Defence {
    fn face(&mut self, threat: CellSet) {
        if !(self.must_play - threat).is_empty() {
            self.must_play &= threat;
            self.carrier |= threat;
        }
    }
}

/// The moves, starting with the narrow places on both sides' shortest paths.
fn likeliest_first(position: &Position, moves: CellSet) -> Vec<Cell> {
    let board = &position.board;
    let paths = Side::BOTH.map(|side| board.shortest_paths(side));
    let mut cells: Vec<Cell> = moves.iter().collect();
    cells.sort_by_cached_key(|&cell| {
        let urgency: f32 = paths.iter().map(|paths| paths.urgency(cell)).sum();
        let bridges = board.spans(cell, position.to_move).count() as f32;
        (100.0 * (0.3 * board.size().off_centre(cell) - urgency - 0.3 * bridges)) as i32
    });
    cells
}
