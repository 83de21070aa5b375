//! Gentle and Casual, who build their own chain and overlook the opponent's.

use fastrand::Rng;

use crate::{CellSet, Level, Position};

/// The moves that a level notices on this turn.
pub(in crate::player) fn noticed(level: Level, position: &Position, rng: &mut Rng) -> CellSet {
    // How often it looks at the whole board, as Easy always does, and how often it otherwise
    // thickens its chain where it could lengthen it.
    let (attention, detours) = match level {
        Level::GENTLE => (0.0, 0.3),
        Level::CASUAL => (0.52, 0.0),
        _ => return position.candidates(),
    };
    let Position { board, to_move } = *position;
    if board.winner().is_some() || rng.f32() < attention {
        return position.candidates();
    }
    let (own, path) = (board.stones(to_move), board.shortest_paths(to_move).cells());
    if board.distance(to_move) == Some(1) {
        return path;
    }
    // A beginner starts near the middle, and then puts each stone next to another.
    let near = match own.is_empty() {
        true => path.iter().filter(|&cell| board.size().off_centre(cell) <= 1.5).collect(),
        false => own.spread() & board.empty_cells(),
    };
    let chosen = if rng.f32() < detours { near - path } else { near & path };
    rng.choice(chosen.iter().collect::<Vec<_>>()).map_or(path, CellSet::from)
}
