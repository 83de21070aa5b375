//! How the classic players choose among moves of equal score.

use fastrand::Rng;

use crate::{Board, Cell, CellSet, Position, Side};

const OWN_PATH: f32 = 2.0;
const OTHER_PATH: f32 = 2.0;
const BRIDGE: f32 = 0.6;
const MENDS_BRIDGE: f32 = 1.0;
const OFF_CENTRE: f32 = 0.3;
const VARIETY: f32 = 0.6;

/// The moves in rising order of appeal.
pub(super) fn best_liked_last(position: &Position, moves: CellSet, rng: &mut Rng) -> Vec<Cell> {
    let Position { board, to_move } = position;
    let [own, other] = [*to_move, !*to_move].map(|side| board.shortest_paths(side));
    let mut cells: Vec<Cell> = moves.iter().collect();
    cells.sort_by_cached_key(|&cell| {
        let appeal = OWN_PATH * own.urgency(cell)
            + OTHER_PATH * other.urgency(cell)
            + BRIDGE * board.spans(cell, *to_move).take(2).count() as f32
            + MENDS_BRIDGE * f32::from(mends_bridge(board, cell, *to_move))
            - OFF_CENTRE * board.size().off_centre(cell)
            + VARIETY * rng.f32();
        (appeal * 1000.0) as i32
    });
    cells
}

/// Whether `cell` is the last link between two chains whose bridge the opponent has entered.
fn mends_bridge(board: &Board, cell: Cell, side: Side) -> bool {
    let around = |turn: usize, owner: Side| {
        let neighbour = cell.offset(Cell::DIRECTIONS[turn % 6]);
        neighbour.filter(|&neighbour| board.stones(owner).contains(neighbour))
    };
    (0..6).any(|turn| match (around(turn, side), around(turn + 1, !side), around(turn + 2, side)) {
        (Some(end), Some(_), Some(other_end)) => !board.chain_at(end).contains(other_end),
        _ => false,
    })
}
