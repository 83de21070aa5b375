use std::collections::HashMap;

use hex_engine::{OutOfWork, Position, Size, Solver};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{board, cell, positions, rows, seeded, side, spot};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_agrees_with_brute_force(
        position in positions(1..=5, 0.3..=0.8).prop_filter("small", |p| p.board.empty_cells().len() <= 9),
    ) {
        let (model, mover) = (Model::of(&position.board), position.to_move);
        let (mut solver, mut known) = (Solver::new(1_000_000), HashMap::new());
        prop_assert_eq!(solver.solve(&position).unwrap().winner, model.solve(mover, &mut known));
        let winning = position.board.empty_cells().iter().filter(|&cell| {
            model.winner().is_none() && model.with(spot(cell), mover).solve(!mover, &mut known) == mover
        });
        prop_assert_eq!(solver.winning_moves(&position), Ok(winning.collect()));
    }
}

#[test]
fn it_agrees_with_mohex_on_5x5() {
    let mut checked = 0;
    for row in rows(include_str!("data/solved.tsv")).filter(|row| row[0] == "5") {
        let position = Position { board: board(row[0], row[1], row[2]), to_move: side(row[3]) };
        let mut solver = Solver::new(1_000_000);
        assert_eq!(solver.solve(&position).unwrap().winner, side(row[4]), "{row:?}");
        let expected = row[5].split_whitespace().map(cell).collect();
        assert_eq!(solver.winning_moves(&position), Ok(expected), "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 40);
}

#[test]
fn it_resumes_after_running_out_of_work() {
    let position = Position::new(Size::square(4).unwrap());
    let mut solver = Solver::new(1);
    assert_eq!(solver.winning_moves(&position), Err(OutOfWork));
    while solver.winning_moves(&position).is_err() {
        solver.grant(5);
    }
    assert_eq!(solver.winning_moves(&position).unwrap().to_string(), "d1 c2 b3 a4");
}
