//! Each kind of fault, and each named link, checked against the rules and the solver.

use std::collections::{BTreeMap, HashMap};

use hex_engine::{
    Board, Cell, CellSet, End, Fault, FaultKind, Inferior, Link, NamedLink, Network, Position,
    Problem, Region, Shape, Side, Size, Solver, Tie, Win,
};
use proptest::prelude::*;

use crate::coach::weak_game;
use crate::support::{board, cell, given_to, positions, swept};

/// A local game with at most this many cells is settled by trying every move.
const BRUTE_FORCE: usize = 9;

fn local_winner(problem: Problem, known: &mut HashMap<Problem, Side>) -> Side {
    if problem.moves().len() > BRUTE_FORCE {
        return Solver::new(Network::built_in()).solve(problem).unwrap().winner;
    }
    problem.winner().or(known.get(&problem).copied()).unwrap_or_else(|| {
        let mover = problem.position.to_move;
        let wins = problem
            .moves()
            .iter()
            .any(|it| local_winner(problem.after(it).unwrap(), known) == mover);
        *known.entry(problem).or_insert(if wins { mover } else { !mover })
    })
}

fn holds(board: &Board, region: Region, to_move: Side) -> bool {
    let problem = Problem { position: Position { board: *board, to_move }, region: Some(region) };
    local_winner(problem, &mut HashMap::new()) == region.side
}

pub(crate) fn joins(board: &Board, tie: &Tie, to_move: Side) -> bool {
    holds(board, tie.region(), to_move)
}

/// A link holds with the opponent to move, and has the shape that it is called by.
fn check_link(board: &Board, &NamedLink { side, link, shape, .. }: &NamedLink) {
    let (Link { from, to, carrier, .. }, size) = (link, board.size());
    let reach = |end: Cell| board.chain_at(end) & board.stones(side) | end.into();
    let on_edges = |end: Cell| size.edges(side).map(|edge| edge.intersects(reach(end)));
    let edges = [0, 1].map(|edge| on_edges(from)[edge] || on_edges(to)[edge]);
    let stones = [from, to].into_iter().filter(|&end| on_edges(end) == [false; 2]).collect();
    assert!(holds(board, Region { side, stones, edges, area: carrier }, !side), "{link:?}");
    let on_edge = size.edges(side).map(|edge| (edge & carrier).len()).into_iter().max().unwrap();
    let are_neighbours = || carrier.iter().all(|one| size.neighbours(one).intersects(carrier));
    assert!(
        match shape {
            Shape::Bridge => carrier.len() == 2 && are_neighbours(),
            Shape::EdgeBridge => carrier.len() == 2 && are_neighbours() && on_edge > 0,
            Shape::Pair => carrier.len() == 2 && !are_neighbours(),
            Shape::Ziggurat => (carrier.len(), on_edge) == (8, 4),
            Shape::Template(row) =>
                [(3, 10), (4, 19), (4, 22), (5, 34)].contains(&(row, carrier.len())),
            Shape::Ladder(escape) => board.stone_at(escape) == Some(side) && edges != [false; 2],
            _ => carrier.len() > 2,
        },
        "{shape:?} {link:?}"
    );
}

fn row(side: Side, cell: Cell) -> i32 {
    if side == Side::Vertical { cell.row() } else { cell.column() }.into()
}

fn check_fault(position: &Position, moves: [Cell; 3], fault: &Fault, solver: &mut Solver) {
    let (Position { board, to_move: side }, [played, better, answer]) = (*position, moves);
    let with = |board: &Board, cell: Cell, side| given_to(board, cell.into(), side);
    let (after, improved) = (with(&board, played, side), with(&board, better, side));
    let (answered, tie) = (with(&after, answer, !side), || fault.tie.unwrap());
    let mut winner = |board, to_move| solver.solve(&Position { board, to_move }).unwrap().winner;
    let links_on = match fault.kind {
        FaultKind::MissedWin => {
            assert!(fault.cells.iter().all(|cell| with(&board, cell, side).winner() == Some(side)));
            assert!(!fault.cells.is_empty() && after.winner().is_none());
            board
        }
        FaultKind::MissedBlock => {
            assert_eq!(with(&after, fault.line[0], !side).winner(), Some(!side));
            board
        }
        // Such a stone is worth no more than the cell is, and no more than a pass.
        FaultKind::DeadCell | FaultKind::OwnCell => {
            assert!(
                Side::BOTH.into_iter().all(|mover| winner(after, mover) == winner(board, mover))
            );
            board
        }
        FaultKind::CapturedCell => {
            let given = with(&board, played, !side);
            assert!(
                Side::BOTH.into_iter().all(|mover| winner(given, mover) == winner(board, mover))
            );
            board
        }
        FaultKind::Killed => {
            assert_eq!(Inferior::lifeline(&answered, played), Ok(None));
            let turned = given_to(&board, [played, answer].into_iter().collect(), !side);
            assert_eq!(winner(answered, side), winner(turned, side));
            board
        }
        FaultKind::BrokenLink => {
            assert!(joins(&improved, &tie(), !side) && !joins(&after, &tie(), !side));
            let mut before = board;
            before.clear(fault.cells.first().unwrap());
            before
        }
        FaultKind::SafeLink => {
            assert!(
                tie().side == side && tie().area.contains(played) && joins(&board, &tie(), !side)
            );
            board
        }
        FaultKind::NoEscape => {
            assert_eq!(tie().ends[0], End::Stone(played));
            let mut end = Position { board: after, to_move: !side };
            fault.line.iter().take_while(|&&cell| end.play(cell).is_ok()).for_each(drop);
            let pushes = fault.line.iter().skip(1).step_by(2);
            assert!(pushes.into_iter().all(|&push| row(side, push) == row(side, played)));
            assert!(
                !joins(&answered, &tie(), side) && tie().region().winner(&end.board) != Some(side)
            );
            board
        }
        FaultKind::TooClose => {
            let stone = fault.cells.first().unwrap();
            let [block, step, back] =
                [played, answer, better].map(|it| row(!side, it) - row(!side, stone));
            assert!(
                board.stone_at(stone) == Some(!side) && answered.chain_at(stone).contains(answer)
            );
            assert!(stone.steps_to(played) == 1 && block == step && back * step >= 2);
            board
        }
        FaultKind::Unfoiled | FaultKind::AllowedLink => {
            assert!(
                tie().side != side
                    && joins(&answered, &tie(), side)
                    && !joins(&improved, &tie(), !side)
            );
            let has_ladder = fault.links.iter().any(|link| matches!(link.shape, Shape::Ladder(_)));
            assert_eq!(has_ladder, fault.kind == FaultKind::Unfoiled);
            answered
        }
        FaultKind::WrongSide => {
            let [End::Stone(_), End::Edge(edge)] = tie().ends else { panic!("{fault:?}") };
            let depth = |cell| row(side, cell) * if edge == 0 { 1 } else { -1 };
            assert!(
                joins(&board, &tie(), !side) && depth(played) < depth(better).min(depth(answer))
            );
            board
        }
        FaultKind::IdleAttack => {
            assert!(
                tie().side != side && tie().area.contains(played) && joins(&answered, &tie(), side)
            );
            board
        }
        FaultKind::OutsideMustPlay => {
            assert_eq!(winner(with(&after, fault.line[0], !side), side), !side);
            assert!(solver.winning_moves(position).unwrap().is_subset(fault.cells));
            assert!(fault.cells.contains(better) && !fault.cells.contains(played));
            board
        }
        FaultKind::MissedLink => {
            assert!(
                tie().side == side
                    && joins(&improved, &tie(), !side)
                    && !joins(&answered, &tie(), side)
            );
            improved
        }
        FaultKind::AlongWall => unreachable!("it takes a game, and has a test with the reviews"),
    };
    fault.links.iter().for_each(|link| check_link(&links_on, link));
}

/// Checks the fault of each losing move, where the mover can win. `tally` counts their kinds.
fn check_mistakes(position: &Position, last: Option<Cell>, tally: &mut BTreeMap<FaultKind, u32>) {
    let mut solver = Solver::new(Network::built_in());
    let Some(better) = solver.solve(position).unwrap().winning_move else { return };
    let losing = position.board.empty_cells() - solver.winning_moves(position).unwrap();
    for played in losing.iter() {
        let mut after = *position;
        after.play(played).unwrap();
        let moves = [played, better, solver.solve(&after).unwrap().winning_move.unwrap()];
        let Some(fault) = Fault::of(position, last, moves, &solver) else { continue };
        let count = tally.entry(fault.kind).or_default();
        *count += 1;
        // The common kinds would otherwise take all the time.
        if *count < 60 || count.is_multiple_of(20) {
            check_fault(position, moves, &fault, &mut solver);
        }
    }
}

#[test]
fn every_kind_of_fault_is_found_and_holds() {
    let mut tally = BTreeMap::new();
    for seed in 0..u64::from(swept(30).cases) {
        let game = weak_game(Size::square(6 + seed as usize % 2).unwrap(), seed * 257 + seed / 2);
        for pair in game.turns().windows(2).skip(4) {
            let [before, position] = [pair[0].position, pair[1].position];
            check_mistakes(
                &position,
                (position.board.occupied() - before.board.occupied()).first(),
                &mut tally,
            );
        }
    }
    // These seldom decide a game on a small board.
    for (kind, size, vertical, horizontal, moves) in [
        (FaultKind::Unfoiled, "9", "b1 b2 b3 b4 b5 b6 b7 f8", "a9 a8 c7 c6 d7", ["h2", "d8", "b8"]),
        (FaultKind::Killed, "7", "d3 e3 e4", "b6", ["d4", "c6", "d5"]),
    ] {
        let position =
            Position { board: board(size, vertical, horizontal), to_move: Side::Horizontal };
        let (moves, mut solver) = (moves.map(cell), Solver::new(Network::built_in()));
        let fault = Fault::of(&position, None, moves, &solver).unwrap();
        assert_eq!(fault.kind, kind);
        check_fault(&position, moves, &fault, &mut solver);
        tally.insert(kind, 1);
    }
    assert_eq!(tally.len(), 16, "{tally:?}");
}

proptest! {
    #![proptest_config(swept(60))]

    #[test]
    fn a_wins_links_each_hold_and_together_join_the_edges(position in positions(4..=7, 0.15..=0.45)) {
        let mut solver = Solver::new(Network::built_in());
        let Win { side, first, links, .. } = Win::of(&position, &mut solver).unwrap();
        prop_assert_eq!(side, solver.solve(&position).unwrap().winner);
        let board = given_to(&position.board, first.into_iter().collect(), side);
        let mut cells = CellSet::EMPTY;
        for link in &links {
            prop_assert!(link.side == side && !cells.intersects(link.link.carrier));
            cells |= link.link.carrier;
            check_link(&board, link);
        }
        let confined = given_to(&board, board.empty_cells() - cells, !side);
        prop_assert_eq!(solver.solve(&Position { board: confined, to_move: !side }).unwrap().winner, side);
    }
}

#[test]
fn links_get_the_names_that_the_lessons_use() {
    let shapes = |size, vertical, horizontal| -> Vec<_> {
        let position =
            Position { board: board(size, vertical, horizontal), to_move: Side::Horizontal };
        let win = Win::of(&position, &mut Solver::new(Network::built_in())).unwrap();
        win.links.iter().map(|link| link.shape).collect()
    };
    assert_eq!(shapes("6", "d2 c4", ""), [Shape::EdgeBridge, Shape::Bridge, Shape::Ziggurat]);
    assert_eq!(shapes("7", "e1 e2 e3 e4", ""), [Shape::Template(4)]);
    assert_eq!(
        shapes("7", "b1 b2 b3 b4 b5 b6 f6", "a7 c1 c2 c3 c4 c5 d5 e5 f5 g5"),
        [Shape::Ladder(cell("f6"))]
    );
}
