//! Stepping through, editing, storing and reviewing a game on the analysis board.

use hex_engine::{Format, NodeId, Side, Survey};
use hexbook_figure::link::BoardLink;
use hexbook_text::Scheme;
use hexbook_widget::analysis::{
    AnalysisBoard, Edit, Event, Export, Row, Showing, Stride, Tab as Panel, ToolEvent,
};
use hexbook_worker::protocol::{Answer, encode};
use proptest::prelude::*;

use crate::import::opened;
use crate::support::{Device, Tab, seeded};

const TREE: &str =
    "(;SZ[5];B[a1](;W[b1];B[c1](;W[d1])(;W[d2]))(;W[b2];B[c2](;W[d3])(;W[d4]))(;W[b3]))";

impl Tab<AnalysisBoard> {
    pub(crate) fn tap(&mut self, cells: &str) {
        cells.split(' ').for_each(|name| self.send(Event::Tap(name.parse().unwrap())));
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        self.send(Event::Edit(edit));
    }

    pub(crate) fn outline(&self) -> String {
        let row = |row: &Row| {
            let names: Vec<_> = row.entries.iter().map(|entry| entry.name.to_string()).collect();
            ">".repeat(row.depth) + &names.join(" ")
        };
        self.machine.editor().rows().iter().map(row).collect::<Vec<_>>().join(" / ")
    }

    /// The address, without what names the stored game.
    pub(crate) fn line(&self) -> &str {
        self.address.split("&game=").next().unwrap()
    }

    pub(crate) fn reload(&self) -> Self {
        self.device.analyse(&self.address)
    }
}

fn linked(fragment: &str) -> Tab<AnalysisBoard> {
    Device::default().analyse(fragment)
}

#[test]
fn variations_are_set_in_after_the_move_that_they_replace() {
    assert_eq!(opened(TREE).outline(), "start a1 b1 / >b2 c2 d3 / >>d4 / >b3 / c1 d1 / >d2");
}

#[test]
fn a_huge_tree_lists_a_part_that_holds_the_present_move_and_survives_a_reload() {
    let mut tab = opened(&format!("(;SZ[5]{})", ";B[pass]".repeat(50_000)));
    tab.send(Event::Stride(Stride::Back));
    let (tab, record) = (tab.reload(), tab.machine.editor().record());
    let editor = tab.machine.editor();
    let entries: Vec<_> = editor.rows().into_iter().flat_map(|row| row.entries).collect();
    assert!(entries.len() <= 800 && entries.iter().any(|entry| entry.id == editor.at()));
    assert!(editor.record() == record && editor.record().moves(editor.at()) == 49_999);
}

#[test]
fn stepping_keeps_to_the_line_last_entered() {
    let mut tab = opened(TREE);
    for (strides, moves) in [
        (&[Stride::First, Stride::Next, Stride::Next, Stride::Down][..], "a1,b2,c2,d3&at=2"),
        (&[Stride::Last, Stride::Down, Stride::First], "a1,b2,c2,d4&at=0"),
        (&[Stride::Last, Stride::Back, Stride::Back, Stride::Up, Stride::Up], "a1,b1,c1,d1&at=2"),
    ] {
        strides.iter().for_each(|&stride| tab.send(Event::Stride(stride)));
        assert_eq!(tab.line(), format!("size=5&moves={moves}"));
        assert_eq!(tab.reload().address, tab.address);
        assert_eq!(
            tab.machine.export(Export::Link, "", Scheme::Red).unwrap().0,
            format!("#{}", tab.line())
        );
    }
}

#[test]
fn each_edit_is_stored_and_can_be_undone() {
    let mut tab = linked("size=5&moves=a1,b1&at=1");
    let mut states = vec![tab.machine.editor().record().clone()];
    tab.tap("b1");
    assert!(!tab.machine.editor().can_undo());
    tab.send(Event::Stride(Stride::Back));
    let edits: [fn(&mut Tab<AnalysisBoard>); 5] = [
        |tab| tab.tap("c3 c3"),
        |tab| ["O", "Oh", "Oh!"].into_iter().for_each(|text| tab.edit(Edit::Comment(text.into()))),
        |tab| tab.edit(Edit::Promote),
        |tab| {
            tab.edit(Edit::SetUp(hex_engine::Position::new(tab.machine.editor().record().size())))
        },
        |tab| tab.edit(Edit::Delete),
    ];
    for edit in edits {
        edit(&mut tab);
        assert_ne!(states.last(), Some(tab.machine.editor().record()));
        states.push(tab.reload().machine.editor().record().clone());
    }
    assert_eq!(tab.outline(), "start a1 c3 / >b1");
    for (edit, expected) in [(Edit::Undo, [4, 3, 2, 1, 0, 0]), (Edit::Redo, [1, 2, 3, 4, 5, 5])] {
        for index in expected {
            tab.edit(edit.clone());
            assert_eq!(tab.reload().machine.editor().record(), &states[index]);
        }
    }
    assert_eq!(tab.device.cards().len(), 1);
}

#[test]
fn a_link_is_kept_once_but_a_lessons_figure_only_when_it_is_edited() {
    let device = Device::default();
    for fragment in
        ["size=5&moves=a1", "size=5&moves=a1&at=0", "size=9", "", "size=4&moves=a1&keep=0"]
    {
        device.analyse(fragment).reload();
    }
    assert_eq!(device.cards(), ["5×5 · 1 move: Analysis"]);
    device.analyse("size=4&moves=a1&keep=0").tap("b2");
    assert_eq!(device.cards().len(), 2);
}

#[test]
fn two_tabs_that_edit_one_game_each_reopen_their_own() {
    let mut first = opened(TREE);
    let mut second = first.reload();
    first.edit(Edit::Comment("first".into()));
    second.edit(Edit::Comment("second".into()));
    assert_eq!(
        [first.reload().machine.editor().comment(), second.reload().machine.editor().comment()],
        ["first", "second"]
    );
    assert_eq!(first.device.cards().len(), 2);
}

#[test]
fn stones_set_up_after_moves_start_a_new_link() {
    let mut tab = linked("size=7x5&moves=a1,b1");
    tab.send(Event::Tab(Panel::SetUp));
    tab.send(Event::Brush(Side::Horizontal));
    tab.tap("a1 b1 g5");
    tab.edit(Edit::Comment("Red & <b>?".into()));
    assert_eq!(tab.line(), "size=7x5&blue=a1,g5&to_move=red&caption=Red%20%26%20%3Cb%3E%3F");
    assert!(
        tab.machine
            .export(Export::Record(Format::Moves), "", Scheme::Red)
            .unwrap_err()
            .to_string()
            .contains("setup stones")
    );
    assert_eq!(linked(tab.line()).machine.editor().record()[NodeId::ROOT].comment(), "Red & <b>?");
}

#[test]
fn a_link_opens_its_stored_game_whole_unless_that_has_gone_another_way() {
    let device = Device::default();
    device.put_old_game("x", "study", TREE);
    assert_eq!(device.analyse("size=5&moves=a1,b2&game=x").outline(), opened(TREE).outline());
    assert_eq!(device.analyse("size=5&moves=a1,e5&game=x").outline(), "start a1 e5");
    assert_eq!(device.cards().len(), 1);
    assert_eq!(device.analyse("size=5&moves=a1,b2&game=y").outline(), "start a1 b2");
}

#[test]
fn a_block_keeps_a_records_text_as_text() {
    let mut tab = opened(
        "(;SZ[3]C[\"x\"\n```\n{{#include /etc/passwd}}]LB[a1:long];B[a2]C[<b>];W[swap-pieces];B[pass])",
    );
    tab.send(Event::Stride(Stride::First));
    assert_eq!(
        tab.machine.export(Export::Block, "", Scheme::Red).unwrap().0,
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
fn the_solver_can_be_stopped_and_a_move_withdraws_its_question() {
    let mut tab = linked("size=3");
    let remarks = |tab: &Tab<AnalysisBoard>| {
        tab.machine.findings().remarks().iter().map(ToString::to_string).collect::<String>()
    };
    tab.send(ToolEvent::ToggleSolver.into());
    tab.answer(Answer::Partial(&encode(
        &serde_json::from_str::<Survey>(r#"{"winning":["b2"],"losing":["a1"]}"#).unwrap(),
    )));
    tab.send(ToolEvent::ToggleSolver.into());
    assert_eq!(
        (&*remarks(&tab), tab.asked()),
        ("Stopped after 2 of 9 moves. Proved: Red wins with b2.", vec![])
    );
    tab.send(ToolEvent::ToggleSolver.into());
    tab.think();
    assert_eq!(remarks(&tab), "Proved: Red wins with c1, a2, b2, c2, a3. W wins, and L loses.");
    tab.tap("a1");
    tab.send(ToolEvent::ToggleSolver.into());
    tab.tap("a2");
    assert_eq!((&*remarks(&tab), tab.asked()), ("", vec![]));
}

#[test]
fn a_review_is_kept_with_the_readers_own_missed_wins() {
    let device = Device::default();
    let mut game = device.play("size=3&opponent=hard");
    let link = game.moves("a1 a2 c3 b2").machine.analysis_fragment() + "&review=1";
    let mut tab = device.analyse(&link);
    tab.think();
    let missed: Vec<_> =
        device.store().own_puzzles.puzzles().iter().map(|it| it.link.clone()).collect();
    assert_eq!(
        std::collections::BTreeSet::from_iter(missed),
        ["size=3&exercise=1".into(), "size=3&red=a1&blue=a2&to_move=red&exercise=1".into()].into()
    );
    let moments = tab.machine.moments();
    assert_eq!(moments[0].retry, "size=3&to_move=red&opponent=hard");

    game.moves("c2");
    let mut again = device.analyse(&link);
    assert_eq!(
        (again.machine.moments(), again.asked(), device.cards().len()),
        (moments.clone(), vec![], 1)
    );
    // The played game stays as it was, and the review goes with the copy.
    again.edit(Edit::Comment("Oops".into()));
    assert_eq!(
        (again.reload().machine.moments()[0].account.clone(), device.cards().len()),
        (moments[0].account.clone(), 2)
    );
    assert_eq!(again.reload().asked(), [""; 0]);
    again.edit(Edit::Delete);
    assert_eq!(again.machine.document().review, None);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn whatever_is_read_is_written_as_a_sound_link_to_the_same_line(
        fragment in "(size=[0-4](x[1-4])?&)?(red=([a-c][1-3],){0,3}&)?(blue=[a-d][1-3]&)?(to_move=(red|blue|x)&)?(caption=\\PC{0,9}&)?(at=[0-4]&)?(marks=([a-d][1-3],){0,2}&)?(labels=([a-d][1-3]:[A-Z%&]{0,4},){0,2}&)?moves=((red:|blue:)?([a-c][1-3]|[a-d][1-4]|swap-sides|swap-pieces|pass|resign),){0,7}\\PC{0,2}",
    ) {
        let link = BoardLink::read(&fragment);
        let again = BoardLink::read(&BoardLink::write(&link.record, link.at));
        prop_assert_eq!((&again.record, again.at, again.faults), (&link.record, link.at, None));
        let mut figure = hexbook_figure::FigureState::linked(link.clone(), 0);
        prop_assert_eq!(figure.scene().board, link.record.position(link.at).board);
        (0..8).for_each(|_| figure.press(hexbook_figure::Control::Next));
        if !link.is_exercise && link.record.games(NodeId::ROOT, link.record.end()).count() == 1 {
            prop_assert_eq!(figure.scene().board, link.record.position(link.record.end()).board);
        }
    }

    #[test]
    fn any_stored_review_opens_without_a_fault(
        turn in prop_oneof![0..6usize, Just(usize::MAX)], estimates in prop::collection::vec(prop::option::of(any::<u8>()), 0..6),
    ) {
        let assessments: Vec<_> = estimates.iter().map(|known| known.map(|estimate| serde_json::json!({ "estimate": estimate, "proved": null }))).collect();
        let moment = serde_json::json!({ "turn": turn, "better": "s19", "reason": null, "punishment": ["a1", "s19"], "theme": null });
        let review = serde_json::json!({ "line": "size=3&moves=a1,b2", "findings": { "assessments": assessments, "moments": [moment] } });
        let value = serde_json::json!({ "kind": "play", "text": "size=3&moves=a1,b2", "helped": false, "updated": 1, "review": review });
        let device = Device::default();
        device.put("game:x", &serde_json::json!({ "version": 1, "value": value }).to_string());
        let mut tab = device.analyse("size=3&at=0&game=x&review=1");
        prop_assert_eq!(tab.machine.export(Export::Reviewed, "", Scheme::Red).is_ok(), estimates.len() == 3);
        for moment in tab.machine.moments() {
            prop_assert!(turn < 2 && tab.machine.scene().description().to_string().contains("Hex board"));
            let position = tab.machine.editor().record().position(moment.nodes[1]);
            tab.send(Event::Show(moment.nodes[1], Showing::line(&position, &moment.punishment).into()));
        }
    }
}
