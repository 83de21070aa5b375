//! The first stone under the swap rule, as the network judges it.

use crate::tree::Tree;
use crate::{Cell, Network, Position, Size};

/// How many of the most even openings are drawn from. They come in pairs, a half turn apart.
const VARIETY: usize = 8;
/// The search that decides a swap.
const EVALUATIONS: u32 = 64;

/// The openings that leave the game closest to even.
pub(in crate::player) fn balanced_cells(network: &Network, size: Size) -> Vec<Cell> {
    let imbalance = |cell| {
        let position = Position::new(size).after(cell);
        let sum: f32 = [false, true]
            .iter()
            .map(|&half_turn| network.look(&position, half_turn, usize::MAX).value)
            .sum();
        sum.abs().to_bits()
    };
    let mut cells: Vec<Cell> = size.cells().iter().collect();
    cells.sort_by_cached_key(|&cell| imbalance(cell));
    cells.truncate(VARIETY.min(cells.len().div_ceil(3)));
    cells
}

/// Whether a first stone leaves its owner ahead.
pub(in crate::player) fn is_strong(network: &Network, size: Size, cell: Cell) -> bool {
    let mut position = Position::new(size);
    let tree = position.play(cell).ok().and_then(|()| Tree::of_game(network, &position).ok());
    tree.is_some_and(|mut tree| {
        (0..EVALUATIONS).for_each(|_| tree.simulate(network, None));
        tree.value() < 0.0
    })
}
