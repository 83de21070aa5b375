//! The analysis board, without a browser.

use hex_engine::{Format, Network, NodeId, Reviewer, Side, Solver, Survey};
use hexbook_figure::link::BoardLink;
use hexbook_figure::{Question, ReviewProgress};
use hexbook_widget::Answer;
use hexbook_widget::shelf::{Kept, PLAYED, STUDIED, Shelf};
use hexbook_widget::study::{Export, Import, Stride, Study, Tab};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TREE: &str =
    "(;SZ[5];B[a1](;W[b1];B[c1](;W[d1])(;W[d2]))(;W[b2];B[c2](;W[d3])(;W[d4]))(;W[b3]))";

fn linked(fragment: &str) -> Study {
    Study::from_link(fragment, &Shelf::default(), |_| None)
}

fn opened(text: &str) -> Study {
    let (mut study, mut import) = (linked(""), Import::new(text.into()));
    study.open(&mut import, false);
    assert_eq!(import.error, None);
    study
}

fn tap(study: &mut Study, cells: &str) {
    cells.split(' ').for_each(|name| study.tap(name.parse().unwrap()));
}

fn outline(study: &Study) -> String {
    let row = |row: &hexbook_widget::study::Row| {
        ">".repeat(row.depth)
            + &row.entries.iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>().join(" ")
    };
    study.rows().iter().map(row).collect::<Vec<_>>().join(" / ")
}

fn shelved(kind: &str, text: &str) -> Shelf {
    Shelf(vec![Kept { id: "x".into(), kind: kind.into(), text: text.into(), ..Kept::default() }])
}

/// The text that the study stores now, if it does.
fn stored(study: &mut Study) -> Option<String> {
    let mut stored = None;
    study.keep(|_, text| stored.replace(text.to_owned()).or(Some("x".into())));
    stored
}

#[test]
fn variations_are_set_in_after_the_move_that_they_replace() {
    assert_eq!(outline(&opened(TREE)), "start a1 b1 / >b2 c2 d3 / >>d4 / >b3 / c1 d1 / >d2");
}

#[test]
fn a_huge_tree_lists_a_part_that_holds_the_present_move() {
    let study = opened(&format!("(;SZ[5]{})", ";B[pass]".repeat(50_000)));
    let entries: Vec<_> = study.rows().into_iter().flat_map(|row| row.entries).collect();
    assert!(entries.len() <= 800 && entries.iter().any(|entry| entry.id == study.at()));
}

#[test]
fn stepping_keeps_to_the_line_last_entered() {
    let mut study = opened(TREE);
    for (strides, moves) in [
        (&[Stride::First, Stride::Next, Stride::Next, Stride::Down][..], "a1,b2,c2,d3&at=2"),
        (&[Stride::Last, Stride::Down, Stride::First, Stride::Last], "a1,b2,c2,d4"),
        (&[Stride::Back, Stride::Back, Stride::Up, Stride::Up], "a1,b1,c1,d1&at=2"),
    ] {
        strides.iter().for_each(|&stride| study.stride(stride));
        assert_eq!(study.address(), format!("size=5&moves={moves}"));
    }
}

#[test]
fn moves_are_added_promoted_and_deleted_and_each_change_is_stored() {
    let mut study = linked("size=5&moves=a1,b1&at=1");
    tap(&mut study, "b1");
    assert_eq!(stored(&mut study), None);
    study.stride(Stride::Back);
    tap(&mut study, "c3 c3 d3");
    study.promote();
    assert!(stored(&mut study).unwrap().ends_with(";B[a1](;W[c3];B[d3])(;W[b1]))\n"));
    study.stride(Stride::Back);
    study.delete();
    assert_eq!(
        (outline(&study), study.address()),
        ("start a1 b1".into(), "size=5&moves=a1,b1&at=1&game=x".into())
    );
}

#[test]
fn stones_set_up_after_moves_start_a_new_link() {
    let mut study = linked("size=7x5&moves=a1,b1");
    (study.tab, study.brush) = (Tab::SetUp, Side::Horizontal);
    tap(&mut study, "a1 b1 g5");
    study.comment("Red & <b>?");
    assert_eq!(study.address(), "size=7x5&blue=a1,g5&to_move=red&caption=Red%20%26%20%3Cb%3E%3F");
    assert!(study.export(Export::Record(Format::Moves), "").unwrap_err().contains("setup stones"));
    assert_eq!(linked(&study.address()).record()[NodeId::ROOT].comment(), "Red & <b>?");
}

#[test]
fn a_link_opens_its_stored_game_whole_unless_that_has_gone_another_way() {
    let open = |fragment| outline(&Study::from_link(fragment, &shelved(STUDIED, TREE), |_| None));
    assert_eq!(open("size=5&moves=a1,b2&game=x"), outline(&opened(TREE)));
    assert_eq!(open("size=5&moves=a1,e5&game=x"), "start a1 e5");
    assert_eq!(open("size=5&moves=a1,b2&game=y"), "start a1 b2");
}

#[test]
fn a_failed_import_leaves_the_board_and_a_choice_reads_it_again() {
    let (mut study, mut import) = (linked("size=3&moves=a1"), Import::new("a1 a1".into()));
    study.open(&mut import, false);
    assert_eq!((import.error.is_some(), study.address()), (true, "size=3&moves=a1".into()));
    let mut import = Import::new("a1 b2".into());
    import.choices.size = "4".parse().ok();
    study.open(&mut import, true);
    assert_eq!(study.address(), "size=4&moves=a1,b2");
    assert_eq!(
        opened("https://x.org/play.html#size=5&opponent=human&moves=a2,swap").address(),
        "size=5&moves=a2,swap-sides"
    );
}

#[test]
fn a_block_keeps_a_records_text_as_text() {
    let mut study = opened(
        "(;SZ[3]C[\"x\"\n```\n{{#include /etc/passwd}}]LB[a1:long];B[a2]C[<b>];W[swap-pieces];B[pass])",
    );
    study.stride(Stride::First);
    assert_eq!(
        study.export(Export::Block, "").unwrap().0,
        r#"```hex
size = "3x3"
to_move = "red"
caption = "\"x\" \u0060\u0060\u0060 \u007B\u007B#include /etc/passwd}}"
labels.a1 = "lon"
swap = "pieces"
line = [
  { move = "a2", caption = "\u003Cb>" },
  "swap",
]
```
"#
    );
}

#[test]
fn the_solver_can_be_stopped_and_a_late_answer_is_dropped() {
    let mut study = linked("size=3");
    study.findings.toggle_solver();
    let (question, mut survey) = (study.questions().remove(0), Survey::default());
    Solver::new(Network::built_in()).survey(&study.position(), &mut survey).unwrap();
    let answer = Answer::Partial(serde_json::to_string(&survey).unwrap());
    study.answer(&question, answer.clone());
    study.findings.toggle_solver();
    assert_eq!(
        study.findings.remarks(),
        ["Stopped after 9 of 9 moves. Proved: Red wins with c1, a2, b2, c2, a3."]
    );
    tap(&mut study, "a1");
    study.answer(&question, answer);
    assert_eq!((study.findings.remarks(), study.questions()), (vec![], vec![]));
}

#[test]
fn a_review_is_kept_with_the_readers_own_missed_wins() {
    let (shelf, link) = (
        shelved(PLAYED, "size=3&opponent=hard&moves=a1,a2,c3,b2"),
        "size=3&moves=a1,a2,c3,b2&game=x&review=1",
    );
    let mut study = Study::from_link(link, &shelf, |_| None);
    let question = study.questions().remove(0);
    let Question::Review(game) = &question else { panic!("{question:?}") };
    let mut reviewer = Reviewer::new(Network::built_in(), game);
    while reviewer.advance() {}
    let progress = ReviewProgress { done: 100, review: reviewer.review().clone() };
    study.answer(&question, Answer::Whole(serde_json::to_string(&progress).unwrap()));

    let (kept, _, missed) = study.review_to_save().unwrap();
    assert_eq!(missed, ["size=3&exercise=1", "size=3&red=a1&blue=a2&to_move=red&exercise=1"]);
    assert_eq!(study.moments()[0].retry, "size=3&to_move=red&opponent=hard");
    assert_eq!(study.review_to_save(), None);
    let again = Study::from_link(link, &shelf, |_| Some(kept.clone()));
    assert_eq!((again.moments(), again.questions()), (study.moments(), vec![]));
    let longer = shelved(PLAYED, "size=3&opponent=hard&moves=a1,a2,c3,b2,c2");
    assert_eq!(Study::from_link(link, &longer, |_| Some(kept.clone())).moments(), study.moments());
    let other = shelved(PLAYED, "size=3&opponent=hard&moves=a1,a2,c3,b3");
    let link = "size=3&moves=a1&game=x&review=1";
    assert_eq!(Study::from_link(link, &other, |_| Some(kept.clone())).questions().len(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1952), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_read_is_written_as_a_sound_link_to_the_same_line(
        fragment in "(size=[0-4](x[1-4])?&)?(red=([a-c][1-3],){0,3}&)?(blue=[a-d][1-3]&)?(to_move=(red|blue|x)&)?(caption=\\PC{0,9}&)?(at=[0-4]&)?moves=((red:|blue:)?([a-c][1-3]|[a-d][1-4]|swap-sides|swap-pieces|pass|resign),){0,7}\\PC{0,2}",
    ) {
        let link = BoardLink::read(&fragment);
        let again = BoardLink::read(&BoardLink::write(&link.record, link.at));
        prop_assert_eq!((&again.record, again.at, again.faults), (&link.record, link.at, None));
        let mut figure = hexbook_figure::FigureState::new(link.figure(), 0);
        (0..8).for_each(|_| figure.press(hexbook_figure::Control::Next));
        prop_assert_eq!(figure.scene().board, link.record.position(if link.is_exercise { link.at } else { link.record.end() }).board);
    }

    #[test]
    fn any_stored_review_opens_without_a_fault(
        turn in prop_oneof![0..6usize, Just(usize::MAX)], estimates in prop::collection::vec(prop::option::of(any::<u8>()), 0..6),
    ) {
        let assessments: Vec<_> = estimates.iter().map(|known| known.map(|estimate| serde_json::json!({ "estimate": estimate, "proved": null }))).collect();
        let moment = serde_json::json!({ "turn": turn, "better": "s19", "reason": null, "punishment": ["a1", "s19"], "theme": null });
        let kept = serde_json::json!({ "line": "size=3&moves=a1,b2", "findings": { "assessments": assessments, "moments": [moment] } });
        let stored = |_: &str| serde_json::from_value(kept.clone()).ok();
        let mut study = Study::from_link("size=3&at=0&game=x&review=1", &shelved(PLAYED, "size=3&moves=a1,b2"), stored);
        prop_assert_eq!(study.export(Export::Reviewed, "").is_ok(), estimates.len() == 3);
        for moment in study.moments() {
            prop_assert!(turn < 2 && study.scene().description().contains("Hex board"));
            study.preview(moment.nodes[1], moment.punishment);
        }
    }
}
