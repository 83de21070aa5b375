//! The network's input. Distances tell a small network about parts of the board that it cannot see.

use super::grid::Grid;
use crate::{CellSet, Position};

/// Planes for the mover, then the same for the opponent: its stones; then by distance and again by
/// two-distance, the nearness of each edge, the shortness of the best path through the cell, and
/// how close that path is to the best of all.
const PER_SIDE: usize = 9;
const EMPTY: usize = 2 * PER_SIDE;
const RING: usize = EMPTY + 1;
pub(super) const PLANES: usize = RING + 1;

/// A plane's levels have this many bits after the point.
pub(super) const BITS: u32 = 7;
const FULL: u8 = 1 << BITS;
/// The distance of a cell that cannot be reached. Every decay has died away by then.
const FAR: u8 = 63;

const NEARNESS: [u8; 128] = decay(0.75);
const SHORTNESS: [u8; 128] = decay(0.82);
const CLOSENESS: [u8; 128] = decay(0.5);

const fn decay(factor: f32) -> [u8; 128] {
    let (mut levels, mut level, mut step) = ([0; 128], FULL as f32, 0);
    while step < FAR as usize {
        levels[step] = (level + 0.5) as u8;
        level *= factor;
        step += 1;
    }
    levels
}

/// Every plane of each place of the grid.
pub(super) fn planes(Position { board, to_move }: &Position, grid: &Grid) -> Vec<u8> {
    let mut places = vec![[0; PLANES]; grid.len()];
    for (index, place) in places.iter_mut().enumerate() {
        let (row, column) = (index / grid.width(), index % grid.width());
        place[0] = FULL * u8::from(row == 0 || index + grid.width() >= grid.len());
        place[PER_SIDE] = FULL * u8::from(column == 0 || column == grid.width() - 1);
        place[RING] = place[0] | place[PER_SIDE];
    }
    board.empty_cells().iter().for_each(|cell| places[grid.index(cell)][EMPTY] = FULL);

    for (side, first) in [(*to_move, 0), (!*to_move, PER_SIDE)] {
        board.stones(side).iter().for_each(|cell| places[grid.index(cell)][first] = FULL);
        let mut edges = board.size().edges(side);
        if grid.is_half_turned() {
            edges.reverse();
        }
        let by_distance = edges.map(|edge| field(grid, |record| board.waves(side, edge, record)));
        let by_two_distance =
            edges.map(|edge| field(grid, |record| board.two_distance_waves(side, edge, record)));
        for ([near, far], first) in [(by_distance, first + 1), (by_two_distance, first + 5)] {
            // An empty cell is counted from both edges, and belongs in its path once.
            let through = |places: &[[u8; PLANES]], index: usize| {
                (near[index] + far[index] - places[index][EMPTY] / FULL).min(FAR)
            };
            let best =
                grid.cells().iter().map(|&index| through(&places, index)).min().unwrap_or(FAR);
            for &index in grid.cells() {
                let length = through(&places, index);
                let excess = if length == FAR { FAR } else { length - best };
                let levels = [
                    (&NEARNESS, near[index]),
                    (&NEARNESS, far[index]),
                    (&SHORTNESS, length),
                    (&CLOSENESS, excess),
                ];
                places[index][first..first + 4]
                    .copy_from_slice(&levels.map(|(decay, steps)| decay[usize::from(steps)]));
            }
        }
    }
    places.into_flattened()
}

/// The distance of each place, from a sweep that reports its waves.
fn field(grid: &Grid, sweep: impl FnOnce(&mut dyn FnMut(CellSet, u16))) -> Vec<u8> {
    let mut distances = vec![FAR; grid.len()];
    sweep(&mut |wave, distance| {
        wave.iter().for_each(|cell| distances[grid.index(cell)] = distance.min(FAR.into()) as u8)
    });
    distances
}
