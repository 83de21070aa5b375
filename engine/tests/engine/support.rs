use std::ops::RangeInclusive;

use hex_engine::{Board, Cell, Position, Side, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::Spot;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1942),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub(crate) fn spot(cell: Cell) -> Spot {
    (cell.column().into(), cell.row().into())
}

pub(crate) fn board(size: &str, vertical: &str, horizontal: &str) -> Board {
    let mut board = Board::new(size.parse().unwrap());
    for (side, stones) in Side::BOTH.into_iter().zip([vertical, horizontal]) {
        stones.split_whitespace().for_each(|name| board.place(cell(name), side).unwrap());
    }
    board
}

/// Positions of any shape, with a share of the cells filled that is drawn from `fill`.
pub(crate) fn positions(
    lengths: RangeInclusive<usize>,
    fill: RangeInclusive<f32>,
) -> impl Strategy<Value = Position> {
    (lengths.clone(), lengths, fill, any::<u64>()).prop_map(|(columns, rows, fill, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut board = Board::new(Size::new(columns, rows).unwrap());
        for cell in board.empty_cells().iter() {
            if rng.f32() < fill {
                board.place(cell, Side::BOTH[rng.usize(..2)]).unwrap();
            }
        }
        Position { board, to_move: Side::BOTH[rng.usize(..2)] }
    })
}

/// The rows of a table of solved positions.
pub(crate) fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub(crate) fn side(colour: &str) -> Side {
    if colour == "black" { Side::Vertical } else { Side::Horizontal }
}
