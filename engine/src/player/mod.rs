//! Computer players.

mod level;
mod minimax;
mod opening;
mod preference;

use fastrand::Rng;

pub use level::{Level, ParseLevelError};
use minimax::Minimax;

use crate::{Cell, CellSet, IllegalAction, Position, Size};

/// A computer player. The same level, seed and questions give the same answers.
#[derive(Debug)]
pub struct Player {
    level: Level,
    rng: Rng,
}

/// A move being chosen, in slices short enough that the caller stays responsive.
#[derive(Debug)]
pub struct Thought(Minimax);

impl Player {
    /// A player whose variety comes from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, rng: Rng::with_seed(seed) }
    }

    /// Chooses a move in one go.
    pub fn choose(&mut self, position: &Position) -> Result<Cell, IllegalAction> {
        let mut thought = self.think(position)?;
        while thought.advance() {}
        Ok(thought.best())
    }

    /// Starts to choose a move.
    pub fn think(&mut self, position: &Position) -> Result<Thought, IllegalAction> {
        let moves = preference::best_liked_last(position, candidates(position), &mut self.rng);
        Minimax::new(position, self.level.plies(), moves)
            .map(Thought)
            .ok_or(IllegalAction::GameOver)
    }

    /// Chooses the first stone of a game in which the opponent may swap.
    pub fn open(&mut self, size: Size) -> Cell {
        let any = || size.cells().first().expect("every board has a cell");
        self.rng.choice(opening::modest_cells(size)).unwrap_or_else(any)
    }

    /// Whether to take the opponent's first stone.
    pub fn wants_swap(&mut self, size: Size, opening: Cell) -> bool {
        opening::is_strong(size, opening)
    }
}

impl Thought {
    /// Does one slice of the work. Returns whether any is left.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// The best move found so far. It is always legal.
    pub fn best(&self) -> Cell {
        self.0.best()
    }
}

/// The moves that win at once, else those that block a threat, else all. None once the game is over.
fn candidates(Position { board, to_move }: &Position) -> CellSet {
    if board.winner().is_some() {
        return CellSet::EMPTY;
    }
    let urgent = [*to_move, !*to_move].into_iter().map(|side| board.completing_cells(side));
    urgent.chain([board.empty_cells()]).find(|cells| !cells.is_empty()).unwrap_or_default()
}
