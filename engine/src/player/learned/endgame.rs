//! Play once a game is decided. The network then gives every move about the same value, so alone
//! it would neither finish a won game quickly nor resist in a lost one.

use crate::{Cell, CellSet, Connections, Position};

/// The most direct move that is proved to win with at most `reach` cells.
pub(super) fn finishing_move(
    &Position { board, to_move }: &Position,
    reach: usize,
) -> Option<Cell> {
    let Connections { full, semis } = Connections::of(&board, to_move);
    let within_full =
        full.iter().flat_map(|carrier| carrier.iter().map(|cell| (cell, carrier.len())));
    let winning = semis
        .iter()
        .map(|semi| (semi.key, semi.carrier.len()))
        .chain(within_full)
        .filter(|win| win.1 <= reach);
    winning
        .min_by_key(|&(cell, carrier)| (board.with(cell, to_move).distance(to_move), carrier))
        .map(|win| win.0)
}

/// The cells that meet all of the opponent's known threats. If none does, the cells within those
/// threats that add most to the opponent's distance.
pub(super) fn resisting_moves(&Position { board, to_move }: &Position) -> CellSet {
    let threats = Connections::of(&board, !to_move);
    let must_play = threats.must_play(board.empty_cells());
    if !must_play.is_empty() {
        return must_play;
    }
    let Connections { full, semis } = threats;
    // A move outside a finished connection needs no answer, whatever other threat it meets.
    let used = full.unwrap_or_else(|| semis.iter().flat_map(|semi| semi.carrier.iter()).collect());
    let delay = |cell| board.with(cell, to_move).distance(!to_move);
    let longest = used.iter().map(delay).max();
    used.iter().filter(|&cell| Some(delay(cell)) == longest).collect()
}
