use fastrand::Rng;

use super::{CHANNELS, Grid, LEVEL_BITS, taps};
use crate::{Network, Position, Side, Size};

/// The largest of all the finished sums in a position, worked out without wrapping.
fn largest_sum(network: &Network, position: &Position) -> i32 {
    let (grid, mut largest) = (Grid::new(position, false), 0);
    network.trunk(position, &grid, network.blocks.len(), |layer, input, extra_biases| {
        let unit = (1 << (LEVEL_BITS + layer.bits)) as f32;
        for (&cell, output) in
            grid.cells().iter().flat_map(|cell| (0..CHANNELS).map(move |output| (cell, output)))
        {
            let mut sum = ((layer.biases[output] + extra_biases[output]) * unit) as i32;
            for (tap, offset) in taps(&grid).into_iter().enumerate() {
                for (&level, fan) in input[cell + offset - grid.width()].iter().zip(&*layer.weights)
                {
                    sum += i32::from(level) * i32::from(fan[tap].0[output]);
                }
            }
            largest = largest.max(sum.abs());
        }
    });
    largest
}

#[test]
fn no_sum_wraps_even_on_boards_unlike_those_of_training() {
    let (network, mut rng) = (Network::built_in(), Rng::with_seed(1));
    for _ in 0..300 {
        let [columns, rows] = [(); 2].map(|()| [1, 2, 3, 5, 11, 19][rng.usize(..6)]);
        let mut position = Position::new(Size::new(columns, rows).unwrap());
        let (filled, lopsided) = (rng.f32(), rng.f32());
        for cell in position.board.size().cells().iter() {
            let board = position.board.with(cell, Side::BOTH[usize::from(rng.f32() < lopsided)]);
            if rng.f32() < filled && board.winner().is_none() {
                position.board = board;
            }
        }
        let largest = largest_sum(&network, &position);
        assert!(largest <= i16::MAX.into(), "{largest} in {position:?}");
    }
}
