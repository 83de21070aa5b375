//! Figures that the solver answers.

use hex_engine::{Network, Position, Problem, Region, Side, Solver};
use hexbook_figure::link::BoardLink;
use hexbook_figure::{Activity, Case, Control, Exercise, Figure, FigureState, plainest_win};
use hexbook_text::Message;

use crate::{answer_known, cell, figure, summary, tapped};

/// An empty board, judged as the generator would judge it.
fn exercise(size: &str) -> Figure {
    exercise_on(figure(size, Activity::Free), None)
}

fn exercise_on(figure: Figure, moves: Option<u8>) -> Figure {
    let (problem, reach) = (figure.problem(), Case::BRIDGES);
    let mut solver = Solver::new(Network::built_in());
    let key = plainest_win(problem, reach, None, &mut solver).unwrap();
    let judged = |cell| {
        (
            cell,
            Case { problem: problem.after(cell).unwrap(), reach, wins: None }
                .judge(&mut solver)
                .unwrap(),
        )
    };
    let verdicts = problem.moves().iter().map(judged).collect();
    let (hint, solved) = ("Centre.".into(), "Good.".into());
    let exercise = Exercise { verdicts, key, reach, moves, hint, solved };
    Figure { activity: Activity::Exercise(exercise), ..figure }
}

fn ziggurat() -> Figure {
    let mut figure = figure("6", Activity::Template);
    figure.start.board.place(cell("c4"), Side::Vertical).unwrap();
    figure.start.to_move = Side::Horizontal;
    let area = ["d4", "b5", "c5", "d5", "a6", "b6", "c6", "d6"].map(cell).into_iter().collect();
    figure.region = Some(Region {
        side: Side::Vertical,
        stones: cell("c4").into(),
        edges: [false, true],
        area,
    });
    figure
}

/// Does what the page does after a move.
fn settle(state: &mut FigureState) {
    if let Some(case) = state.wanted_verdict() {
        state.judged(case, Ok(case.judge(&mut Solver::new(Network::built_in())).unwrap()));
    } else if state.pending().is_some() {
        answer_known(state);
    }
}

/// Attacks the ziggurat at random, for as long as the reader may.
fn attack_to_the_end(state: &mut FigureState, seed: u64) {
    let (area, mut rng) = (ziggurat().region.unwrap().area, fastrand::Rng::with_seed(seed));
    settle(state);
    while state.status().headline.to_string() == "Your move, as Blue." {
        let open: Vec<_> = (area & state.scene().board.empty_cells()).iter().collect();
        state.tap(rng.choice(open).unwrap());
        settle(state);
    }
}

fn follow_hint(state: &mut FigureState) {
    state.press(Control::Hint);
    state.press(Control::Hint);
    state.tap(cell(
        state.status().detail.to_string().trim_start_matches("Try ").trim_end_matches('.'),
    ));
    settle(state);
}

#[test]
fn a_wrong_move_is_refuted_with_no_solver_and_can_be_tried_again() {
    let mut state = tapped(exercise("3"), "a1");
    assert_eq!(state.wanted_verdict(), None);
    answer_known(&mut state);
    assert_eq!(state.status().headline.to_string(), "Not a1.");
    assert_eq!(state.success(), Some(false));
    state.tap(cell("b2"));
    assert_eq!(summary(&state), "b2 /  / Solved! Good. Cells with one number form a safe link.");
    assert_eq!(state.success(), Some(true));
    assert_eq!(
        ["b1", "c1", "a3"].map(|name| state
            .scene()
            .look(cell(name))
            .label()
            .to_string()
            .contains(", 1,")),
        [true, true, false]
    );
}

#[test]
fn hints_lead_through_the_boards_resistance_to_the_end() {
    let mut state = tapped(exercise("5"), "");
    state.press(Control::Hint);
    assert_eq!(summary(&state), " /  / Red to move. Hint: Centre.");
    assert!(
        state
            .scene()
            .description()
            .to_string()
            .split("Shaded:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .count()
            > 3
    );
    let mut state = tapped(exercise("5"), "");
    let mut moves = 0;
    while state.success().is_none() {
        follow_hint(&mut state);
        moves += 1;
        assert!(moves < 13 && state.status().headline.to_string().starts_with(['Y', 'S']));
    }
    assert!(moves > 1 && state.scene().board.bridge_run(Side::Vertical).is_some());
}

#[test]
fn a_later_slip_is_tried_again_from_where_it_was_made() {
    let mut state = tapped(exercise("5"), "b2");
    answer_known(&mut state);
    let before = state.scene().board;
    state.tap(cell("a1"));
    settle(&mut state);
    assert_eq!(state.status().headline.to_string(), "Not a1.");
    state.press(Control::Hint);
    assert_eq!(state.scene().board, before);
}

#[test]
fn a_late_or_failed_verdict_never_lands() {
    let mut state = tapped(ziggurat(), "b5");
    let case = state.wanted_verdict().unwrap();
    state.press(Control::Undo);
    state.judged(case, Ok(case.judge(&mut Solver::new(Network::built_in())).unwrap()));
    assert_eq!(state.scene().board.occupied().to_string(), "c4");
    state.tap(cell("b5"));
    state.judged(case, Err(Message::verbatim("it broke")));
    assert_eq!(
        summary(&state),
        "c4 /  / The computer could not move: it broke. Play again to retry."
    );
}

#[test]
fn a_template_survives_any_attack() {
    for seed in 0..20 {
        let mut state = tapped(ziggurat(), "a1");
        attack_to_the_end(&mut state, seed);
        assert_eq!(state.status().headline.to_string(), "Red has joined up.");
    }
}

#[test]
fn a_defender_is_told_which_replies_hold() {
    let mut state = tapped(ziggurat(), "");
    state.press(Control::Defend);
    let attacked = state.clone();
    let problem = Problem {
        position: Position { board: state.scene().board, to_move: Side::Vertical },
        ..ziggurat().problem()
    };
    let holding = Solver::new(Network::built_in()).winning_moves(problem).unwrap();
    for reply in problem.moves().iter() {
        state = attacked.clone();
        state.tap(reply);
        settle(&mut state);
        assert_eq!(
            state.status().headline.to_string().starts_with("Not"),
            !holding.contains(reply)
        );
    }
}

#[test]
fn moves_from_the_prose_are_answered_but_solve_and_fail_nothing() {
    let mut state = tapped(exercise("3"), "");
    state.replay(&[cell("a1"), cell("c3")]);
    assert_eq!((state.pending(), state.wanted_verdict()), (None, None));
    assert_eq!(
        summary(&state),
        "a1 / c3 / Your move, as Red. These moves are from the text. Reset returns to the exercise."
    );
    for name in ["a1", "b2"] {
        state.replay(&[cell(name)]);
        settle(&mut state);
        assert_eq!((state.scene().board.occupied().len(), state.success()), (2, None));
    }
    state.press(Control::Reset);
    state.tap(cell("b2"));
    assert_eq!(state.success(), Some(true));
}

#[test]
fn the_opponent_plays_on_after_moves_from_the_prose() {
    let mut state = tapped(figure("4", Activity::Perfect), "");
    state.replay(&[cell("a1")]);
    settle(&mut state);
    assert_eq!(state.scene().board.stones(Side::Horizontal).len(), 1);

    for line in [&["d4"][..], &["d4", "b5"], &["b5", "d5"], &["b5", "d5", "c6"]] {
        for seed in 0..5 {
            let mut state = tapped(ziggurat(), "");
            state.replay(&line.iter().map(|name| cell(name)).collect::<Vec<_>>());
            attack_to_the_end(&mut state, seed);
            assert_eq!(state.status().headline.to_string(), "Red has joined up.", "{line:?}");
        }
    }
}

#[test]
fn a_poor_defence_from_the_prose_is_not_said_to_hold() {
    let mut state = tapped(ziggurat(), "");
    state.replay(&["b5", "a6", "c5", "b6"].map(cell));
    state.tap(cell("d4"));
    settle(&mut state);
    assert_eq!(
        summary(&state).rsplit(" / ").next().unwrap(),
        "Red is cut. The moves from the text gave the link away. Attack starts again."
    );
}

#[test]
fn a_defender_meets_every_intrusion_before_any_comes_again() {
    let mut state = tapped(ziggurat(), "");
    let mut defend = || {
        state.press(Control::Defend);
        state.scene().board.stones(Side::Horizontal).first().unwrap()
    };
    let met: Vec<_> = (0..20).map(|_| defend()).collect();
    let area = ziggurat().region.unwrap().area;
    assert!(met.windows(area.len()).all(|run| area == run.iter().copied().collect()));
}

#[test]
fn the_cell_of_a_refutation_is_offered_for_the_next_try() {
    let mut state = tapped(exercise("3"), "b1");
    answer_known(&mut state);
    assert!(summary(&state).ends_with("Try again: the faint stones’ cells are free too."));
    assert!(state.scene().invites(cell("b2")));
    assert!(state.scene().look(cell("b2")).class().contains("hex-trial"));
    state.tap(cell("b2"));
    assert_eq!(state.success(), Some(true));
    assert!(!state.scene().look(cell("b2")).class().contains("hex-trial"));
}

/// The reader's moves in an exercise, when they follow its hints.
fn hinted_length(figure: Figure) -> usize {
    let mut state = tapped(figure, "");
    let is_solved = |_: &usize| {
        follow_hint(&mut state);
        state.success() == Some(true)
    };
    (1..20).find(is_solved).unwrap()
}

/// Blue has to block at c5, and has a long way to go from there.
fn block(moves: Option<u8>) -> Figure {
    let mut figure = figure("6", Activity::Free);
    figure.start = BoardLink::read("size=6&red=e1,e2,d3&blue=b2,f5&to_move=blue").figure().0.start;
    exercise_on(figure, moves)
}

#[test]
fn an_exercise_stops_after_the_moves_that_it_asks_for() {
    assert_eq!([1, 2].map(|moves| hinted_length(block(Some(moves)))), [1, 2]);
    assert!((3..=5).contains(&hinted_length(block(None))));
    let mut state = tapped(block(Some(1)), "a1");
    answer_known(&mut state);
    assert_eq!(state.success(), Some(false));
    state.tap(cell("c5"));
    state.tap(cell("a6"));
    assert_eq!(
        summary(&state),
        "e1 e2 d3 / b2 c5 f5 / Solved! Good. From here Blue has a proved win."
    );
}

#[test]
fn the_perfect_opponent_punishes_every_losing_opening() {
    let empty = figure("4", Activity::Perfect);
    let winning = Solver::new(Network::built_in()).winning_moves(empty.problem()).unwrap();
    for opening in (empty.visible() - winning).iter() {
        let (mut state, mut next) = (FigureState::new(empty.clone(), 0), Some(opening));
        while let Some(cell) = next {
            state.tap(cell);
            settle(&mut state);
            let board = state.scene().board;
            let way = board.route(Side::Vertical).filter(|_| board.winner().is_none());
            next = way.into_iter().flatten().find(|&cell| board.stone_at(cell).is_none());
        }
        assert_eq!(state.scene().winner, Some(Side::Horizontal), "{opening}");
    }
}

#[test]
fn an_exercise_from_a_link_is_solved_in_the_page() {
    let mut state = FigureState::linked(BoardLink::read("size=3&exercise=1"), 0);
    assert_eq!(state.status().detail.to_string(), "Find the win.");
    let (mut unsound, position) = (state.clone(), state.wanted_win().unwrap());
    state.found_win(Ok(Solver::new(Network::built_in()).solve(&position).unwrap().winning_move));
    while state.success() != Some(true) {
        follow_hint(&mut state);
    }
    unsound.found_win(Ok(None));
    assert!(
        unsound.wanted_win().is_none()
            && unsound.status().detail.to_string().contains("no win to find")
    );
}
