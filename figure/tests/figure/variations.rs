use hex_engine::{Action, Side};
use hexbook_figure::{Activity, Control, FigureState, Step};

use crate::{answer_known, cell, figure, summary, tapped};

/// Red has two tries. Blue has two answers to the first, and Red two ways on from one of those.
fn tree() -> Vec<Vec<Step>> {
    let step = |name: &str| Step {
        name: if name == "c3" { "Centre".into() } else { String::new() },
        ..Step::new(Action::Place(cell(name)), format!("On {name}."))
    };
    let lines = ["c3 c4 b4 b5", "c3 c4 d3 d4", "c3 c2", "a1 b2 a2"];
    lines.map(|line| line.split(' ').map(step).collect()).into()
}

fn quiz(side: Side) -> FigureState {
    tapped(figure("5", Activity::Quiz(side, tree())), "")
}

/// Plays a move, and lets the board answer it.
fn play(state: &mut FigureState, name: &str) {
    state.tap(cell(name));
    if state.pending().is_some() {
        answer_known(state);
    }
}

#[test]
fn a_fork_is_lettered_and_a_tap_follows_it() {
    let mut state = tapped(figure("5", Activity::Line(tree())), "");
    assert_eq!(summary(&state), " /  / Red to move. Caption. A: c3, Centre. B: a1.");
    let label = |state: &FigureState, name| state.scene().look(cell(name)).label().to_string();
    assert!(label(&state, "a1").starts_with("a1, empty, B,"));
    state.tap(cell("a1"));
    assert_eq!(summary(&state), "a1 /  / Line 4 of 4, move 1. On a1.");
    assert_eq!(label(&state, "b2"), "b2, empty");
    state.tap(cell("c3"));
    assert!(summary(&state).contains("a side line"));
    state.press(Control::Undo);
    state.press(Control::Next);
    assert_eq!(summary(&state), "a1 / b2 / Line 4 of 4, move 2. On b2.");
}

#[test]
fn next_visits_every_move_once_and_each_caption_has_room() {
    let (mut state, mut seen) = (tapped(figure("5", Activity::Line(tree())), ""), Vec::new());
    let room = state.longest_status().to_string().len();
    while state.buttons()[2].enabled {
        state.press(Control::Next);
        let status = state.status();
        assert!(status.headline.then(status.detail).to_string().len() <= room);
        seen.push(state.scene().board.occupied().to_string());
    }
    assert_eq!(
        seen.join(", "),
        "c3, c3 c4, c3 b4 c4, c3 b4 c4 b5, c3 d3 c4, c3 d3 c4 d4, c2 c3, a1, a1 b2, a1 a2 b2"
    );
}

#[test]
fn a_quiz_goes_through_each_of_the_boards_tries() {
    let mut state = quiz(Side::Horizontal);
    assert_eq!(
        summary(&state),
        "c3 /  / Your move, as Blue. Caption. Red plays c3. Centre. On c3."
    );
    assert!(!state.analysis_link().contains("c4"));
    play(&mut state, "c4");
    assert!(summary(&state).ends_with("On c4. Red plays b4. On b4. Keep going."));
    play(&mut state, "b5");
    assert!(summary(&state).contains("That is the whole line. On b5."));
    state.tap(cell("e5"));
    assert_eq!(state.success(), None);
    state.press(Control::Next);
    assert!(
        summary(&state).starts_with("c3 d3 / c4 / Your move, as Blue. Now Red tries d3 instead.")
    );
    play(&mut state, "d4");
    // Blue's other answer to c3 is not asked for.
    state.press(Control::Next);
    play(&mut state, "b2");
    assert_eq!(summary(&state), "a1 a2 / b2 / Solved! On b2. Red plays a2. On a2.");
    assert_eq!(state.success(), Some(true));
    state.press(Control::Reset);
    assert_eq!(summary(&state), summary(&quiz(Side::Horizontal)));
}

#[test]
fn a_quiz_takes_any_move_of_the_tree_and_calls_no_other_a_loss() {
    let mut state = quiz(Side::Vertical);
    play(&mut state, "e5");
    assert_eq!(
        summary(&state),
        "e5 /  / e5 is not our move. It may be playable, but look for another."
    );
    assert_eq!(state.success(), Some(false));
    play(&mut state, "a1");
    play(&mut state, "a2");
    assert_eq!(summary(&state), "a1 a2 / b2 / Solved! On a2.");
}

#[test]
fn hints_lead_through_a_whole_quiz() {
    let mut state = quiz(Side::Horizontal);
    play(&mut state, "e5");
    for right in ["c4", "b5", "d4", "b2"] {
        assert_ne!(state.success(), Some(true));
        state.press(Control::Hint);
        state.press(Control::Hint);
        assert!(summary(&state).ends_with(&format!("Try {right}.")), "{}", summary(&state));
        play(&mut state, right);
    }
    assert_eq!(state.success(), Some(true));
}

#[test]
fn a_swap_on_the_way_to_a_caption_is_called_a_swap() {
    let link = hexbook_figure::link::BoardLink::read("size=3&moves=a2,swap-pieces,b2&caption=So");
    let mut state = FigureState::linked(link, 0);
    state.press(Control::Undo);
    assert!(
        state.status().detail.to_string().starts_with("Blue swapped"),
        "{:?}",
        state.status().detail.to_string()
    );
}
