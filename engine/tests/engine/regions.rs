//! Local games, against brute force and the templates of the literature.

use std::collections::HashMap;

use hex_engine::{Cell, CellSet, Network, Position, Problem, Region, Side, Solver};
use proptest::prelude::*;

use crate::model::{Model, Spot, touching};
use crate::support::{board, cell, positions, spot, swept};

/// The region's goal, by flooding from its first stone.
fn is_joined(model: &Model, all: &[Spot], region: &Region) -> bool {
    let own: Vec<_> = all.iter().filter(|&&spot| model.at(spot) == Some(region.side)).collect();
    let on_edge = |spot: Spot, end: usize| {
        let (near, far) = model.depths(spot, region.side);
        region.edges[end] && [near, far][end] == 0
    };
    let linked =
        |a: Spot, b: Spot| touching(a, b) || (0..2).any(|end| on_edge(a, end) && on_edge(b, end));
    let mut reached = vec![spot(region.stones.first().unwrap())];
    while let Some(&&next) = own
        .iter()
        .find(|&&&new| !reached.contains(&new) && reached.iter().any(|&old| linked(old, new)))
    {
        reached.push(next);
    }
    region.stones.iter().all(|stone| reached.contains(&spot(stone)))
        && (0..2).all(|end| !region.edges[end] || reached.iter().any(|&spot| on_edge(spot, end)))
}

/// Plays every game to the last empty cell of the area.
fn winner(
    model: &Model,
    all: &[Spot],
    region: &Region,
    mover: Side,
    known: &mut HashMap<Model, Side>,
) -> Side {
    if let Some(&winner) = known.get(model) {
        return winner;
    }
    let moves: Vec<_> =
        region.area.iter().map(spot).filter(|&spot| model.at(spot).is_none()).collect();
    let mover_wins = if moves.is_empty() {
        is_joined(model, all, region) == (mover == region.side)
    } else {
        moves
            .iter()
            .any(|&spot| winner(&model.with(spot, mover), all, region, !mover, known) == mover)
    };
    *known.entry(model.clone()).or_insert(if mover_wins { mover } else { !mover })
}

fn problems() -> impl Strategy<Value = Problem> {
    (positions(2..=5, 0.2..=0.5), any::<u64>()).prop_filter_map("no stone", |(position, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let side = Side::BOTH[rng.usize(..2)];
        let count = rng.usize(1..=3);
        let mut draw = |cells: CellSet, count| -> CellSet {
            let mut cells: Vec<_> = cells.iter().collect();
            rng.shuffle(&mut cells);
            cells.into_iter().take(count).collect()
        };
        let (stones, area) =
            (draw(position.board.stones(side), count), draw(position.board.empty_cells(), 8));
        let region = Region { side, stones, edges: [rng.u8(..3) == 0, rng.u8(..3) == 0], area };
        (!stones.is_empty()).then_some(Problem { position, region: Some(region) })
    })
}

proptest! {
    #![proptest_config(swept(400))]

    #[test]
    fn a_region_agrees_with_brute_force(problem in problems()) {
        let (Position { board, to_move }, region) = (problem.position, problem.region.unwrap());
        let (model, all): (_, Vec<_>) = (Model::of(&board), board.size().cells().iter().map(spot).collect());
        let (mut solver, mut known) = (Solver::new(Network::built_in()), HashMap::new());
        prop_assert_eq!(solver.solve(problem).unwrap().winner, winner(&model, &all, &region, to_move, &mut known));
        let wins = |&cell: &Cell| winner(&model.with(spot(cell), to_move), &all, &region, !to_move, &mut known) == to_move;
        let winning: CellSet = problem.moves().iter().filter(wins).collect();
        prop_assert_eq!(solver.winning_moves(problem), Ok(winning));
        let best = solver.best_move(problem).unwrap();
        let allowed = if winning.is_empty() { problem.moves() } else { winning };
        prop_assert_eq!(best.map(|cell| allowed.contains(cell)), (!allowed.is_empty()).then_some(true));
    }
}

/// Vertical's template, drawn with `R` for a stone and `.` for an empty cell. Horizontal is to move.
fn template(rows: &[&str], to_edge: bool) -> Problem {
    let cells = |symbol| -> CellSet {
        let places = (0..).zip(rows).flat_map(|(row, line)| {
            (0..).zip(line.chars()).map(move |(column, c)| (column, row, c))
        });
        places
            .filter(|place| place.2 == symbol)
            .filter_map(|(column, row, _)| Cell::new(column, row))
            .collect()
    };
    let board = board(&format!("11x{}", rows.len()), &cells('R').to_string(), "");
    let region = Region {
        side: Side::Vertical,
        stones: cells('R'),
        edges: [false, to_edge],
        area: cells('.'),
    };
    Problem { position: Position { board, to_move: Side::Horizontal }, region: Some(region) }
}

#[test]
fn known_templates_hold_and_have_no_cell_to_spare() {
    let templates = [
        template(&["  R.", " ...", "...."], true),
        template(&["    R.", "  .....", " ......", "......."], true),
        template(&["    .R.", "  ......", " ... ...", "........"], true),
        template(&["     .R.", "    .....", "  ........", " .........", ".........."], true),
        template(&[" R.", "..R", "R."], false),
        template(&[" R.R", "....", "R.R"], false),
    ];
    for problem in templates {
        let mut solver = Solver::new(Network::built_in());
        // Move by move, because H-search takes the whole of an edge template on trust.
        for intrusion in problem.moves().iter() {
            let solution = solver.solve(problem.after(intrusion).unwrap()).unwrap();
            assert_eq!(solution.winner, Side::Vertical, "{intrusion} in {problem:?}");
            let region = problem
                .region
                .map(|region| Region { area: region.area - intrusion.into(), ..region });
            assert_eq!(
                solver.solve(Problem { region, ..problem }).unwrap().winner,
                Side::Horizontal
            );
        }
    }
}

#[test]
fn two_bridges_that_share_a_cell_are_cut_there() {
    let problem = template(&[" R.", "..R", "R"], false);
    assert_eq!(Solver::new(Network::built_in()).winning_moves(problem), Ok(cell("b2").into()));
}
