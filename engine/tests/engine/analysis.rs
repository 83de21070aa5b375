//! Distances, routes, threats and bridges.

use std::collections::HashMap;

use hex_engine::Side;
use proptest::prelude::*;

use crate::model::{Model, touching};
use crate::support::{board, positions, seeded, spot};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_route_is_a_path_of_the_naive_distance(position in positions(1..=19, 0.0..=1.0)) {
        let (board, side, model) = (position.board, position.to_move, Model::of(&position.board));
        prop_assert_eq!(board.distance(side), model.distance(side));
        prop_assert_eq!(board.route(side).is_some(), model.distance(side).is_some());
        if let Some(route) = board.route(side) {
            let route: Vec<_> = route.into_iter().map(spot).collect();
            prop_assert!(route.windows(2).all(|pair| touching(pair[0], pair[1])));
            prop_assert!(route.iter().all(|&spot| model.at(spot) != Some(!side)));
            prop_assert_eq!(model.depths(route[0], side).0, 0);
            prop_assert_eq!(model.depths(route[route.len() - 1], side).1, 0);
            let empties = route.iter().filter(|&&spot| model.at(spot).is_none()).count();
            prop_assert_eq!(Some(empties as u16), model.distance(side));
        }
    }

    #[test]
    fn completing_cells_are_those_that_win(position in positions(1..=7, 0.4..=0.8)) {
        let (board, side, model) = (position.board, position.to_move, Model::of(&position.board));
        prop_assume!(model.winner().is_none());
        let winning = board.empty_cells().iter().filter(|&cell| model.with(spot(cell), side).has_won(side));
        prop_assert_eq!(board.completing_cells(side), winning.collect());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_run_of_bridges_wins_with_its_own_cells_alone(
        position in positions(3..=5, 0.2..=0.5)
            .prop_filter("has a run", |p| p.board.bridge_run(p.to_move).is_some_and(|run| !run.is_empty())),
    ) {
        let (mut board, side) = (position.board, position.to_move);
        let carrier = board.bridge_run(side).unwrap().iter().flat_map(|bridge| bridge.carrier).collect();
        for cell in (board.empty_cells() - carrier).iter() {
            board.place(cell, !side).unwrap();
        }
        prop_assert_eq!(Model::of(&board).solve(!side, &mut HashMap::new()), side);
    }
}

#[test]
fn bridges_join_stones_and_edges() {
    let bridges = board("5", "d2 c4", "b3").bridges(Side::Vertical);
    let found: Vec<_> =
        bridges.iter().map(|b| format!("{} {:?} {:?}", b.from, b.to, b.carrier)).collect();
    assert_eq!(found, ["d2 Some(c4) [d3, c3]", "d2 None [d1, e1]", "c4 None [c5, b5]"]);
}

#[test]
fn bridges_that_share_a_cell_are_no_run() {
    // b2 bridges to c3, and c3 to a4, and both bridges need b3.
    let shared = board("4x5", "b2 c3 a4 b1 a5", "a1 c1 d1 a2 d2 a3 d3 c4 d4 b5 c5 d5");
    assert_eq!(shared.bridges(Side::Vertical).len(), 2);
    assert_eq!(shared.bridge_run(Side::Vertical), None);
}
