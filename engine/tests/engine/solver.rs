//! The solver, against brute force and MoHex. `CASES` multiplies the number of random positions.

use std::collections::HashMap;

use hex_engine::{Board, Cell, CellSet, Network, OutOfWork, Position, Side, Size, Solver, Survey};
use proptest::prelude::*;

use crate::model::Model;
use crate::support::{
    board, cell, given_to, mirrored, positions, rows, side, small_positions, spot, swept,
};

fn solver() -> Solver {
    Solver::new(Network::built_in())
}

fn row_position(row: &[&str]) -> Position {
    Position { board: board(row[0], row[1], row[2]), to_move: side(row[3]) }
}

proptest! {
    #![proptest_config(swept(150))]

    #[test]
    fn it_agrees_with_brute_force(position in small_positions()) {
        let (model, mover) = (Model::of(&position.board), position.to_move);
        let (mut solver, mut known) = (solver(), HashMap::new());
        let solution = solver.solve(&position).unwrap();
        prop_assert_eq!(solution.winner, model.solve(mover, &mut known));
        let winning: CellSet = position.board.empty_cells().iter().filter(|&cell| {
            model.winner().is_none() && model.with(spot(cell), mover).solve(!mover, &mut known) == mover
        }).collect();
        prop_assert_eq!(solver.winning_moves(&position), Ok(winning));
        prop_assert_eq!(solution.winning_move.map(|cell| winning.contains(cell)), (!winning.is_empty()).then_some(true));

        let spare = position.board.empty_cells() - solution.carrier;
        let confined = given_to(&position.board, spare, !solution.winner);
        prop_assert_eq!(Model::of(&confined).solve(mover, &mut known), solution.winner);
    }

    /// On boards too large for brute force, where the pruning has more to get wrong.
    #[test]
    fn a_result_follows_from_those_of_its_moves(position in positions(4..=7, 0.2..=0.5)) {
        let solution = solver().solve(&position).unwrap();
        let mover_wins = position.board.empty_cells().iter().any(|cell| {
            let mut next = position;
            next.play(cell).is_ok() && solver().solve(&next).unwrap().winner == position.to_move
        });
        prop_assert_eq!(solution.winning_move.is_some(), mover_wins);
        let spare = position.board.empty_cells() - solution.carrier;
        let confined = Position { board: given_to(&position.board, spare, !solution.winner), ..position };
        prop_assert_eq!(solver().solve(&confined).unwrap().winner, solution.winner);
    }

    #[test]
    fn mirroring_and_turning_carry_the_winning_moves_along(position in positions(2..=6, 0.2..=0.5)) {
        let winning = solver().winning_moves(&position).unwrap();
        let expected = winning.iter().map(|cell| cell.mirrored()).collect();
        prop_assert_eq!(solver().winning_moves(&mirrored(&position)), Ok(expected));

        let size = position.board.size();
        let turned = |cells: CellSet| -> CellSet {
            let turn = |cell: Cell| Cell::new(size.columns() - 1 - cell.column(), size.rows() - 1 - cell.row());
            cells.iter().filter_map(turn).collect()
        };
        let board = Side::BOTH.into_iter().fold(Board::new(size), |board, side| {
            given_to(&board, turned(position.board.stones(side)), side)
        });
        prop_assert_eq!(solver().winning_moves(&Position { board, ..position }), Ok(turned(winning)));
    }
}

#[test]
fn it_agrees_with_mohex_on_every_list_of_winning_moves() {
    let mut checked = 0;
    for row in rows(include_str!("data/solved.tsv")).filter(|row| row[5] != "?") {
        let (position, mut solver) = (row_position(&row), solver());
        assert_eq!(solver.solve(&position).unwrap().winner, side(row[4]), "{row:?}");
        let expected = row[5].split_whitespace().map(cell).collect();
        assert_eq!(solver.winning_moves(&position), Ok(expected), "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 95);
}

/// `./dev bench` checks the slower ones, and the 7x7 openings.
#[test]
fn it_agrees_with_mohex_on_large_boards() {
    let is_quick = |row: &Vec<&str>| row[5] == "?" && row[6].parse::<f32>().unwrap() < 0.1;
    let mut checked = 0;
    for row in rows(include_str!("data/solved.tsv")).filter(is_quick) {
        let position = row_position(&row);
        let solution = solver().solve(&position).unwrap();
        assert_eq!(solution.winner, side(row[4]), "{row:?}");

        // The carrier is enough, and a solver that is stopped at every step gets there too.
        let spare = position.board.empty_cells() - solution.carrier;
        let board = given_to(&position.board, spare, !solution.winner);
        for position in [position, Position { board, ..position }] {
            let mut solver = solver();
            let step = |_| {
                solver.allow(1);
                solver.solve(&position).ok()
            };
            assert_eq!((0..100_000).find_map(step).unwrap().winner, solution.winner, "{row:?}");
        }
        checked += 1;
    }
    assert!(checked >= 25);
}

#[test]
fn it_agrees_with_mohex_on_the_openings_up_to_6x6() {
    let (mut solver, mut checked) = (solver(), 0);
    for row in rows(include_str!("data/openings.tsv")).filter(|row| row[0] != "7") {
        let position = row_position(&[row[0], row[1], "", "white"]);
        assert_eq!(solver.solve(&position).unwrap().winner, side(row[2]), "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 90);
}

#[test]
fn it_says_unknown_and_then_resumes() {
    let position = Position::new(Size::square(5).unwrap());
    let (mut solver, mut survey) = (solver(), Survey::default());
    solver.allow(0);
    assert_eq!(solver.solve(&position), Err(OutOfWork));
    let mut slices = 0;
    while solver.survey(&position, &mut survey).is_err() {
        assert_eq!(solver.work_done(), slices);
        solver.allow(1);
        slices += 1;
    }
    assert_eq!(survey.winning.to_string(), "e1 b2 c2 d2 e2 b3 c3 d3 a4 b4 c4 d4 a5");
    assert_eq!(survey.winning | survey.losing, position.board.empty_cells());
}

#[test]
fn forgetting_changes_the_work_and_not_the_result() {
    let position = row_position(&["6", "b3", "", "white"]);
    let (mut roomy, mut cramped) = (solver(), Solver::with_memory(Network::built_in(), 2_000));
    let winner = roomy.solve(&position).unwrap().winner;
    let work = roomy.work_done();
    assert_eq!(cramped.solve(&position).unwrap().winner, winner);
    assert_ne!(cramped.work_done(), work);

    roomy.solve(&position).unwrap();
    assert_eq!(roomy.work_done(), work);
    roomy.clear();
    roomy.solve(&position).unwrap();
    assert_eq!(roomy.work_done(), 2 * work);
}

#[test]
fn a_lost_position_is_resisted_where_it_matters() {
    let best =
        |row: [&str; 4]| solver().best_move(&row_position(&row)).unwrap().unwrap().to_string();
    // A threat to win at once is blocked, although the game is lost elsewhere too.
    assert_eq!(best(["5", "d1 d2 d3 d4", "a1 c5", "white"]), "d5");
    assert!(["d3", "e3", "c5", "d5"].contains(&&*best(["7", "e1 e2 d4 c6 c7", "a1 g7", "white"])));
}
