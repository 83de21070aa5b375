//! The network's input. Distances tell a small network about parts of the board that it cannot see.

use super::chains::Chains;
use super::distances::{FAR, Field, Terrain, numbers};
use super::grid::{Grid, MOST_PLACES};
use super::{CHANNELS, LEVEL_BITS, Levels};
use crate::Position;

/// Planes for the mover, then the same for the opponent: its stones; then by distance and again by
/// two-distance, the nearness of each edge, the shortness of the best path through the cell, and
/// how close that path is to the best of all.
const PER_SIDE: usize = 9;
const EMPTY: usize = 2 * PER_SIDE;
const RING: usize = EMPTY + 1;
pub(super) const PLANES: usize = RING + 1;

const FULL: u8 = 1 << LEVEL_BITS;

/// The input for each distance, which falls as the distance grows, and is zero at [`FAR`].
type Decay = [u8; FAR as usize + 1];

const NEARNESS: Decay = decay(FULL, 0.75);
/// Starts higher than the others, so that long paths of different lengths still round differently.
const SHORTNESS: Decay = decay(4 * FULL, 0.82);
const CLOSENESS: Decay = decay(FULL, 0.5);

const fn decay(first: u8, factor: f32) -> Decay {
    let (mut levels, mut level, mut step) = ([0; FAR as usize + 1], first as f32, 0);
    while step < FAR as usize {
        levels[step] = (level + 0.5) as u8;
        level *= factor;
        step += 1;
    }
    levels
}

/// Every plane of each place of the grid, in its first channels, and the board's chains.
pub(super) fn input(position: &Position, grid: &Grid) -> (Vec<Levels>, Chains) {
    match grid.len() {
        ..=256 => input_in::<4>(position, grid),
        _ => input_in::<{ MOST_PLACES.div_ceil(64) }>(position, grid),
    }
}

/// The same, for a grid that fits in `W` words.
fn input_in<const W: usize>(
    Position { board, to_move }: &Position,
    grid: &Grid,
) -> (Vec<Levels>, Chains) {
    let (mut places, mut chains) = (ring(grid), Chains::new(grid));
    let empty = grid.places::<W>(board.empty_cells());
    empty.for_each(|place| places[place][EMPTY] = FULL);
    let is_empty = numbers(&[empty]);
    for (side, first) in [(*to_move, 0), (!*to_move, PER_SIDE)] {
        let terrain = Terrain::new(grid, board.stones(side), empty);
        for chain in &terrain.chains {
            chain.stones.for_each(|place| places[place][first] = FULL);
            chains.push(chain.stones);
        }
        let mut edges = board.size().edges(side).map(|edge| grid.places(edge));
        if grid.is_half_turned() {
            edges.reverse();
        }
        let by_distance = edges.map(|edge| terrain.distances(edge, 1));
        let by_two_distance = edges.map(|edge| terrain.distances(edge, 2));
        for (distances, first) in [(&by_distance, first + 1), (&by_two_distance, first + 5)] {
            describe_paths(grid, distances, &is_empty, first, &mut places);
        }
    }
    (places, chains)
}

/// The planes of a grid with nothing but its ring, which holds the edges as stones.
fn ring(grid: &Grid) -> Vec<Levels> {
    let (mut places, width) = (vec![[0; CHANNELS]; grid.len()], grid.width());
    let top_and_bottom = (0..width).map(|column| ([column, grid.len() - 1 - column], 0));
    let sides = (0..grid.len()).step_by(width).map(|row| ([row, row + width - 1], PER_SIDE));
    for (ends, owner) in top_and_bottom.chain(sides) {
        for place in ends {
            (places[place][owner], places[place][RING]) = (FULL, FULL);
        }
    }
    places
}

/// Writes four planes from `first` on, given the distances from a side's two edges.
#[inline(never)] // A copy for each call would swell the worker.
fn describe_paths<const W: usize>(
    grid: &Grid,
    distances: &[Field<W>; 2],
    is_empty: &Field<W>,
    first: usize,
    places: &mut [Levels],
) {
    let [near, far] = distances.each_ref().map(|field| field.as_flattened());
    let mut through = *is_empty;
    let through = through.as_flattened_mut();
    // An empty cell is counted from both edges, and belongs in its path once.
    for (length, (near, far)) in through.iter_mut().zip(near.iter().zip(far)) {
        *length = (near + far - *length).min(FAR);
    }
    let best = through.iter().fold(FAR, |best, &length| best.min(length));
    for &place in grid.cells() {
        let length = through[place];
        let excess = if length == FAR { FAR } else { length - best };
        let level = |decay: &Decay, steps: u8| decay[usize::from(steps & FAR)];
        places[place][first..first + 4].copy_from_slice(&[
            level(&NEARNESS, near[place]),
            level(&NEARNESS, far[place]),
            level(&SHORTNESS, length),
            level(&CLOSENESS, excess),
        ]);
    }
}
