//! The play page, without a browser.

use hex_engine::{Action, Level};
use hexbook_widget::Answer;
use hexbook_widget::play::{Hitch, Link, Opponent, Round};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn round(fragment: &str) -> Round {
    Link::read(fragment).round
}

fn address(round: &Round) -> String {
    Link::write(round, None)
}

fn place(name: &str) -> Action {
    Action::Place(name.parse().unwrap())
}

fn caption(fragment: &str) -> String {
    let caption = round(fragment).caption();
    format!("{} {} {}", caption.headline, caption.goal, caption.news)
}

#[test]
fn missing_keys_have_their_defaults() {
    assert_eq!(address(&round("")), "size=7&opponent=easy");
    assert_eq!(address(&round("opponent=medium")), "size=9&opponent=medium");
    assert_eq!(address(&round("opponent=hard&you=second")), "size=11&opponent=hard&you=second");
    assert_eq!(address(&round("opponent=human")), "size=7&opponent=human&swap=sides");
    assert_eq!(round("moves=D4%2Cc5,&size=5"), round("size=5&moves=d4,c5"));
}

#[test]
fn a_damaged_link_names_its_fault_and_keeps_the_moves_before_it() {
    for (fragment, fault, moves) in [
        ("moves=a1,b2,a1,c3", "Move 3, “a1”, cannot be played: a1 already has a stone.", 2),
        ("moves=a1,h1", "Move 2, “h1”, cannot be played: h1 is off the 7x7 board.", 1),
        ("moves=a1,swap", "Move 2, “swap”, cannot be played: the swap rule is off.", 1),
        ("moves=a1,resign,b1", "Move 3, “b1”, cannot be played: the game is already over.", 2),
        ("moves=a1,b", "Move 2, “b”, is not a cell.", 1),
        ("size=20&moves=a1", "“size” must be from 3 to 19, not “20”.", 1),
        ("opponent=<b>", "There is no opponent called “<b>”.", 0),
        ("colours=pink", "There are no colours called “pink”.", 0),
        ("size=5&size=6", "“size” is unknown, or given twice.", 0),
        (&format!("moves={}", ",".repeat(5000)), "It is longer than 4500 characters.", 0),
    ] {
        let round = round(fragment);
        assert_eq!(round.hitch(), Some(&Hitch::DamagedLink(fault.into())));
        assert_eq!((round.game().turns().len(), round.request()), (moves, None));
    }
}

#[test]
fn the_caption_gives_the_turn_the_colour_the_edges_and_the_news() {
    assert_eq!(caption(""), "Your move. Red, top to bottom. Pick any cell to start.");
    assert_eq!(caption("moves=d4"), "Easy is thinking… Blue, left to right. You played d4.");
    assert_eq!(
        caption("swap=sides&moves=d4,swap"),
        "Your move. Blue, left to right. Easy swapped sides and took Red."
    );
    assert_eq!(
        caption("opponent=human&moves=d4"),
        "Player 2 to move. Blue, left to right. Player 1 played d4. You may swap."
    );
    assert_eq!(
        caption("size=3&moves=a1,b1,a2,b2,a3"),
        "You win! Red joined top to bottom. You played a3."
    );
    assert_eq!(caption("moves=d4,resign"), "Easy wins. Blue, left to right. You resigned.");
    assert_eq!(
        caption("opponent=human&moves=d4,resign"),
        "Player 1 wins. Red, top to bottom. Player 2 resigned."
    );
}

#[test]
fn undo_goes_back_to_before_the_readers_last_move() {
    for (before, after) in [
        ("moves=a1,b1,a2,b2", "moves=a1,b1"),
        ("moves=a1,b1,a2", "moves=a1,b1"),
        ("swap=pieces&moves=d4,swap", "swap=pieces"),
        ("you=second&moves=a1", "you=second&moves=a1"),
        ("opponent=human&moves=a1,swap", "opponent=human&moves=a1"),
    ] {
        let mut undone = round(before);
        undone.undo();
        assert_eq!(undone.game(), round(after).game(), "{before}");
        assert_eq!(undone.caption().news == "Move taken back.", before != after);
    }
}

#[test]
fn the_reader_cannot_move_for_the_computer_and_a_late_answer_is_dropped() {
    let mut round = round("swap=sides&moves=d4");
    let request = round.request().unwrap();
    round.act(Action::Swap);
    round.undo();
    round.act(place("a1"));
    round.answer(request, Ok(place("b2")));
    assert!(address(&round).ends_with("moves=a1"));
}

#[test]
fn a_failure_waits_for_the_reader_to_try_again() {
    let mut round = round("moves=d4");
    let request = round.request().unwrap();
    round.answer(request, Err("it broke".into()));
    assert_eq!(
        (round.hitch(), round.request()),
        (Some(&Hitch::ComputerFailed("it broke".into())), None)
    );
    round.carry_on();
    assert_eq!(round.request(), Some(request));
}

#[test]
fn an_opponent_brings_its_settings() {
    let against = |fragment, opponent| {
        address(&Round::new(round(fragment).settings().with_opponent(opponent)))
    };
    assert_eq!(
        against("swap=pieces", Opponent::Computer(Level::HARD)),
        "size=11&opponent=hard&swap=pieces"
    );
    assert_eq!(against("size=5", Opponent::Human), "size=5&opponent=human&swap=sides");
    assert_eq!(
        against("opponent=human", Opponent::Computer(Level::MEDIUM)),
        "size=9&opponent=medium"
    );
}

#[test]
fn a_game_can_start_from_any_position() {
    let fragment = "size=7x2&red=a1&blue=b1,g2&to_move=blue&opponent=club";
    assert_eq!(address(&round(fragment)), fragment);
    assert!(caption(fragment).starts_with("Your move. Blue"));
    let fresh = Round::new(round(fragment).settings().starting_from(None));
    assert_eq!(address(&fresh), "size=11&opponent=club");
}

#[test]
fn a_hint_gives_an_area_then_the_move_and_marks_the_game() {
    let mut round = round("size=5&moves=d2,a1,c4,c3");
    round.hint();
    let question = round.wanted_hint().unwrap();
    round
        .hinted(&question, Answer::Whole(r#"{"cell":"d3","reason":{"saves-bridge":"c3"}}"#.into()));
    assert!(
        round.is_helped && round.advice().unwrap().0.starts_with("Look among the tinted cells")
    );
    round.hint();
    let advice =
        ("Try d3: it saves the bridge attacked at c3.".into(), Some(hex_engine::Theme::Bridge));
    assert_eq!((round.advice(), round.can_hint()), (Some(advice), false));
    round.act(place("d3"));
    round.hinted(&question, Answer::Failed("late".into()));
    assert_eq!(round.advice(), None);
}

#[test]
fn under_the_swap_rule_the_hint_may_be_to_swap() {
    let mut round = round("opponent=human&moves=d4");
    round.hint();
    let question = round.wanted_hint().unwrap();
    assert!(matches!(question, hexbook_figure::Question::Move(request) if request.under_swap_rule));
    round.hinted(&question, Answer::Whole("\"swap\"".into()));
    assert!(round.advice().unwrap().0.starts_with("Swap"));
}

#[test]
fn a_records_result_goes_with_its_names_through_a_swap() {
    let record = round("swap=sides&moves=d4,swap,resign").record();
    assert!(hexbook_figure::words::title(&record).ends_with("Easy won"));
    assert_eq!([record.names.horizontal, record.result], ["Easy", "W+"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1948), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_read_is_written_as_a_sound_link_to_the_same_game(
        fragment in "(size=[2-5](x3)?&)?(red=a1,b[0-2]&)?(to_move=(red|blue)&)?(opponent=(human|hard|step2|master)&)?(time=[0-3]&)?(you=second&)?(swap=(off|sides|pieces)&)?(colours=black&)?moves=(([a-d][1-4]|[a-e][1-5]|swap|resign),){0,9}\\PC{0,3}",
    ) {
        let mut link = Link::read(&fragment);
        link.round.carry_on();
        prop_assert_eq!(Link::read(&Link::write(&link.round, link.colours)), link);
    }
}
