//! The coach's reasons and verdicts, checked against the solver.

use hex_engine::{
    Action, Adviser, Cell, CellSet, Connections, FaultKind, Game, Hint, Level, Network, Player,
    Position, Reason, Review, Reviewer, Scout, Side, Size, Solver, Swap, Theme,
};
use proptest::prelude::*;

use crate::faults::joins;
use crate::support::{board, cell, given_to, positions, swept};

fn hint(position: &Position, last: Option<Cell>) -> Hint {
    let mut adviser = Adviser::new(Network::built_in(), position, last).unwrap();
    while adviser.advance() {}
    adviser.hint()
}

pub(crate) fn review(game: &Game) -> Review {
    let (mut reviewer, mut done) = (Reviewer::new(Network::built_in(), game), (0, 0));
    while reviewer.advance() {
        let now = (reviewer.review().passes, reviewer.progress());
        assert!(now >= std::mem::replace(&mut done, now));
    }
    assert_eq!(reviewer.progress(), 100);
    reviewer.review().clone()
}

pub(crate) fn weak_game(size: Size, seed: u64) -> Game {
    let (mut game, mut player) = (
        Game::new(size, None).unwrap(),
        Player::new([Level::EASY, Level::MEDIUM][seed as usize % 2], seed),
    );
    let cells: Vec<_> = size.cells().iter().collect();
    game.play(Action::Place(cells[(seed >> 8) as usize % cells.len()])).unwrap();
    while let Ok(cell) = player.choose(game.position()) {
        game.play(Action::Place(cell)).unwrap();
    }
    game
}

fn check_reason(position: &Position, last: Option<Cell>, cell: Cell, reason: Reason) {
    let Position { board, to_move } = *position;
    let mut solver = Solver::new(Network::built_in());
    let (winning, after) =
        (solver.winning_moves(position).unwrap(), given_to(&board, cell.into(), to_move));
    let wins_at_once =
        |side, cell: Cell| given_to(&board, cell.into(), side).winner() == Some(side);
    match reason {
        Reason::Completes => assert!(wins_at_once(to_move, cell)),
        Reason::Blocks => assert!(
            board
                .empty_cells()
                .iter()
                .all(|other| wins_at_once(!to_move, other) == (other == cell))
        ),
        Reason::OnlyMove => assert!(winning.is_subset(cell.into())),
        Reason::MustPlay(cells) => assert!(cells.contains(cell) && winning.is_subset(cells)),
        Reason::SavesBridge(intrusion) => {
            assert_eq!((Some(intrusion), board.stone_at(intrusion)), (last, Some(!to_move)));
            // A bridge's ends are the two places that touch both of its cells.
            let (size, both) = (board.size(), CellSet::from_iter([cell, intrusion]));
            let ends = size.neighbours(cell) & size.neighbours(intrusion);
            assert!(ends.is_subset(board.stones(to_move) & after.chain_at(cell)));
            assert!(
                ends.len() == 2 || size.edges(to_move).iter().any(|&edge| both.is_subset(edge))
            );
        }
        Reason::Wins(theme) => {
            assert!(winning.contains(cell));
            assert!(
                theme.is_none()
                    || theme == Theme::of(position, winning, cell)
                    || theme < Some(Theme::MustPlay)
            );
            assert!(
                theme != Some(Theme::Bridge) || Connections::chain(&after, to_move, 2).is_some()
            );
        }
        Reason::SavesLink(tie, _) => {
            let mut before = board;
            before.clear(last.unwrap());
            let stages = [before, board, after].map(|board| joins(&board, &tie, !to_move));
            assert_eq!(stages, [true, false, true]);
        }
        Reason::Joins(tie) => assert!(tie.side == to_move && joins(&after, &tie, !to_move)),
        Reason::Stops(tie, threat) | Reason::Foils(tie, threat) => {
            assert!(
                tie.side != to_move
                    && joins(&given_to(&board, threat.into(), tie.side), &tie, to_move)
            );
            assert!(!joins(&after, &tie, tie.side));
        }
        _ => unreachable!("a new reason needs its check"),
    }
}

proptest! {
    #![proptest_config(swept(12))]

    #[test]
    fn every_hints_reason_holds(columns in 4..=6usize, rows in 4..=5usize, seed: u64) {
        let game = weak_game(Size::new(columns, rows).unwrap(), seed);
        for turn in game.turns().iter().filter(|turn| turn.position.board.winner().is_none()) {
            let Action::Place(last) = turn.action else { unreachable!() };
            let Hint { cell, reason, .. } = hint(&turn.position, Some(last));
            reason.into_iter().for_each(|reason| check_reason(&turn.position, Some(last), cell, reason));
        }
    }

    #[test]
    fn a_reviews_proofs_moves_and_lines_hold(columns in 4..=6usize, rows in 4..=6usize, seed: u64) {
        let game = weak_game(Size::new(columns, rows).unwrap(), seed);
        let (review, mut solver) = (review(&game), Solver::new(Network::built_in()));
        let positions: Vec<_> = [*game.start()].into_iter().chain(game.turns().iter().map(|turn| turn.position)).collect();
        let winners: Vec<_> = positions.iter().map(|position| solver.solve(position).unwrap().winner).collect();
        for (assessment, &winner) in review.assessments.iter().zip(&winners) {
            prop_assert_ne!(assessment.unwrap().proved, Some(!winner));
        }
        let is_thrown = |turn: usize| [winners[turn], !winners[turn + 1]] == [positions[turn].to_move; 2];
        // A win that is thrown with a side's first stone may give way to a moment that has a reason.
        let names_one = review.moments.iter().any(|moment| is_thrown(moment.turn));
        prop_assert!(names_one || !(2..game.turns().len()).any(is_thrown));
        prop_assert!(!review.moments.is_empty() || !(0..game.turns().len()).any(is_thrown));
        for moment in review.moments.iter().filter(|moment| !is_thrown(moment.turn)) {
            prop_assert_eq!(moment.fault.as_ref().map(|fault| fault.kind), Some(FaultKind::AlongWall));
        }
        if let Some(find) = review.find {
            let stone = positions[find.turn + 1].board.occupied() - positions[find.turn].board.occupied();
            prop_assert_eq!(solver.winning_moves(&positions[find.turn]).unwrap(), stone);
        }
        for moment in review.moments.iter().filter(|moment| review.throws_away_win(moment.turn, positions[moment.turn].to_move)) {
            let (before, mut position) = (&positions[moment.turn], positions[moment.turn + 1]);
            prop_assert!(solver.winning_moves(before).unwrap().contains(moment.better));
            let last = moment.turn.checked_sub(1).and_then(|turn| (before.board.occupied() - positions[turn].board.occupied()).first());
            moment.reason.into_iter().for_each(|reason| check_reason(before, last, moment.better, reason));
            for &cell in &moment.punishment {
                position.play(cell).unwrap();
                prop_assert_eq!(solver.solve(&position).unwrap().winner, !before.to_move);
            }
        }
    }
}

proptest! {
    #![proptest_config(swept(150))]

    #[test]
    fn each_link_survives_any_intrusion(position in positions(3..=6, 0.1..=0.4)) {
        let Position { board, to_move: side } = position;
        for link in Connections::links(&board, side, 8) {
            let edges = board.size().edges(side);
            let goal = |stone: Cell| {
                let own = if board.stone_at(stone).is_some() { board.chain_at(stone) } else { stone.into() };
                edges.into_iter().filter(|edge| edge.intersects(own)).fold(board.chain_at(stone), |goal, edge| goal | edge)
            };
            prop_assert!(holds(board, side, link.carrier, [goal(link.from), goal(link.to)]), "{link:?}");
        }
    }
}

/// Whether a side joins two sets of cells within a carrier, though the opponent starts.
fn holds(board: hex_engine::Board, side: Side, carrier: CellSet, ends: [CellSet; 2]) -> bool {
    let stones = ends[0] & board.stones(side);
    let answer = |taken: Cell, cell: Cell| {
        holds(given_to(&board, cell.into(), side), side, carrier - taken.into() - cell.into(), ends)
    };
    stones.iter().any(|stone| board.chain_at(stone).intersects(ends[1]))
        || (!carrier.is_empty()
            && carrier
                .iter()
                .all(|taken| (carrier - taken.into()).iter().any(|cell| answer(taken, cell))))
}

#[test]
fn the_plain_reasons_are_found() {
    let reason = |size, vertical, horizontal, last| {
        let found = hint(
            &Position { board: board(size, vertical, horizontal), to_move: Side::Vertical },
            Some(cell(last)),
        );
        (found.cell.to_string(), found.reason.unwrap())
    };
    assert_eq!(reason("3", "a1 a2", "b1 b2", "b2"), ("a3".into(), Reason::Completes));
    assert_eq!(reason("3", "c1", "a2 b2", "b2"), ("c2".into(), Reason::Blocks));
    assert_eq!(reason("5", "d2 c4", "a1 c3", "c3"), ("d3".into(), Reason::SavesBridge(cell("c3"))));
}

#[test]
fn a_modest_opening_is_no_mistake_where_it_could_be_swapped() {
    for (size, rule, mistakes) in [(4, None, 1), (4, Some(Swap::Sides), 0), (11, None, 0)] {
        let mut game = Game::new(Size::square(size).unwrap(), rule).unwrap();
        game.play(Action::Place(cell("a1"))).unwrap();
        assert_eq!(review(&game).moments.len(), mistakes, "{size} {rule:?}");
    }
}

#[test]
fn odd_games_are_reviewed_whole() {
    let mut swapped = Game::new(Size::square(4).unwrap(), Some(Swap::Pieces)).unwrap();
    let empty = swapped.clone();
    for action in [Action::Place(cell("d1")), Action::Swap, Action::Resign(swapped.seat_to_move())]
    {
        swapped.play(action).unwrap();
    }
    let mut set_up = Game::from_position(Position {
        board: board("5x3", "a1 c2", "e3"),
        to_move: Side::Horizontal,
    });
    set_up.play(Action::Place(cell("a3"))).unwrap();
    let won =
        Game::from_position(Position { board: board("1", "a1", ""), to_move: Side::Horizontal });
    for game in [empty, swapped, set_up, won] {
        assert_eq!(review(&game).assessments.iter().flatten().count(), game.turns().len() + 1);
    }
}

#[test]
fn a_review_blames_no_move_while_it_is_too_early_to_tell() {
    // The four corners are taken, and then the centre.
    let mut game = Game::new(Size::square(17).unwrap(), None).unwrap();
    for name in ["c2", "d14", "n4", "m14", "e4", "j8"] {
        game.play(Action::Place(cell(name))).unwrap();
    }
    let Review { assessments, moments, .. } = review(&game);
    let early: Vec<_> = assessments.iter().flatten().map(|each| each.is_too_early()).collect();
    // The first stone's estimate is theory's.
    assert_eq!(early, [true, false, true, true, true, true, true]);
    assert_eq!(moments, []);
}

fn played(size: usize, moves: &str) -> Game {
    let mut game = Game::new(Size::square(size).unwrap(), None).unwrap();
    moves.split(' ').for_each(|name| game.play(Action::Place(cell(name))).unwrap());
    game
}

#[test]
fn a_beginner_hears_of_the_wall_and_not_of_the_first_move() {
    let game = played(7, "a1 b5 b4 c5 c4 d5 d4 e5 e4 f5 f4 g5 g4 a5");
    let [moment] = &review(&game).moments[..] else { panic!("there is one moment") };
    let fault = moment.fault.as_ref().unwrap();
    assert_eq!((moment.turn, fault.kind), (2, FaultKind::AlongWall));
    assert_eq!(fault.cells.to_string(), "a5 b5 c5 d5 e5 f5 g5");
}

#[test]
fn no_move_gains_in_hindsight_so_a_proof_overrules_the_estimates_before_it() {
    let game = weak_game(Size::square(11).unwrap(), 3);
    let review = review(&game);
    assert!(review.assessments.iter().flatten().any(|known| known.proved.is_none()));
    // The first two positions have theory's figures.
    for (index, turn) in game.turns().iter().enumerate().skip(2) {
        let [before, after] = review.around(index).unwrap();
        assert!(before.chances(turn.side) >= after.chances(turn.side), "turn {index}");
    }
}

#[test]
fn errands_and_deeper_passes_change_no_proof() {
    let game = weak_game(Size::square(9).unwrap(), 4);
    let (alone, mut helped) = (review(&game), Reviewer::new(Network::built_in(), &game));
    let (mut out, mut delivered) = (Vec::new(), 0);
    for slice in 0.. {
        out.extend(helped.errand().filter(|_| slice % 5 > 0));
        // Errands come back late, out of order, or never.
        if let Some(errand) = out.pop_if(|_| slice % 3 == 0) {
            let mut scout = Scout::new(Network::built_in(), errand);
            while scout.advance() {}
            helped.deliver(scout.report());
            delivered += 1;
        }
        if !helped.advance() {
            break;
        }
    }
    assert!(delivered > 5 && *helped.review() == alone);

    assert!(helped.deepen());
    while helped.advance() {}
    let proofs = |review: &Review| -> Vec<_> {
        review.assessments.iter().rev().map_while(|known| known.unwrap().proved).collect()
    };
    assert!(helped.review().passes == 2 && proofs(helped.review()).starts_with(&proofs(&alone)));
}
