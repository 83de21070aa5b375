use std::ops::RangeInclusive;

use hex_engine::{Board, Cell, CellSet, Position, Side, Size};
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

/// Like [`seeded`], but `CASES` in the environment multiplies the cases, for a long sweep.
pub(crate) fn swept(cases: u32) -> ProptestConfig {
    let factor = std::env::var("CASES").map_or(1, |factor| factor.parse().unwrap());
    ProptestConfig { max_local_rejects: u32::MAX, ..seeded(cases * factor) }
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

/// Positions with few enough empty cells for brute force. Most are not yet won.
pub(crate) fn small_positions() -> impl Strategy<Value = Position> {
    (positions(1..=6, 0.0..=0.7), 0..10).prop_filter_map("small", |(position, lot)| {
        let is_wanted = lot == 0 || position.board.winner().is_none();
        (is_wanted && position.board.empty_cells().len() <= 9).then_some(position)
    })
}

pub(crate) fn given_to(board: &Board, cells: CellSet, side: Side) -> Board {
    let mut board = *board;
    cells.iter().for_each(|cell| board.place(cell, side).unwrap());
    board
}

/// The same position, with the sides exchanged.
pub(crate) fn mirrored(position: &Position) -> Position {
    let size = position.board.size();
    let empty = Board::new(Size::new(size.rows().into(), size.columns().into()).unwrap());
    let board = Side::BOTH.into_iter().fold(empty, |board, side| {
        given_to(&board, position.board.stones(side).iter().map(Cell::mirrored).collect(), !side)
    });
    Position { board, to_move: !position.to_move }
}

/// The rows of a table of solved positions.
pub(crate) fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub(crate) fn side(colour: &str) -> Side {
    if colour == "black" { Side::Vertical } else { Side::Horizontal }
}
