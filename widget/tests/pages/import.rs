//! Opening files and texts on the analysis board.

use hex_engine::Swap;
use hexbook_widget::analysis::import::Action;
use hexbook_widget::analysis::{AnalysisBoard, Edit, Event, Stride, ToolEvent};

use crate::support::{Device, Tab};

impl Tab<AnalysisBoard> {
    pub(crate) fn import(&mut self, action: Action) {
        self.send(ToolEvent::Import(action).into());
    }

    fn error(&self) -> Option<String> {
        self.machine.import()?.error().map(|error| error.to_string())
    }
}

pub(crate) fn opened(text: &str) -> Tab<AnalysisBoard> {
    let mut tab = Device::default().analyse("");
    tab.import(Action::Text(text.into()));
    assert_eq!(tab.error(), None);
    tab
}

fn assert_reopens_whole(tab: &Tab<AnalysisBoard>) {
    let (again, editor) = (tab.reload(), tab.machine.editor());
    assert!(again.machine.editor().record() == editor.record());
    assert_eq!(
        (&again.address, again.machine.editor().comment()),
        (&tab.address, editor.comment())
    );
}

#[test]
fn variations_with_the_same_first_move_reopen_whole_at_either() {
    let mut tab = opened("(;SZ[5]PB[Ann]PW[Bo](;B[c3]C[one];W[b4])(;B[c3]C[two];W[d2]))");
    assert_reopens_whole(&tab);
    [Stride::Back, Stride::Down].into_iter().for_each(|stride| tab.send(Event::Stride(stride)));
    assert_eq!(tab.machine.editor().comment(), "two");
    assert_reopens_whole(&tab);
}

#[test]
fn a_file_of_many_problems_reopens_at_any() {
    let cell =
        |index: usize| format!("{}{}", char::from(b'a' + (index % 19) as u8), 1 + index / 19);
    let problem = |number: usize| {
        format!(
            "(;AB[{}]AW[{}]C[Problem {number}];B[s19])",
            cell(number % 300),
            cell(300 + number / 300)
        )
    };
    let mut tab = opened(&format!("(;SZ[19]{})", (1..=600).map(problem).collect::<String>()));
    let record = tab.machine.editor().record();
    tab.send(Event::Go(record[hex_engine::NodeId::ROOT].children()[550]));
    assert_eq!(tab.machine.editor().comment(), "Problem 551");
    assert_reopens_whole(&tab);
}

#[test]
fn a_large_file_is_kept_as_it_is_opened() {
    let tab = opened(&format!("(;SZ[5];B[a1]C[{}])", "é".repeat(2_000_000)));
    assert_reopens_whole(&tab);
}

#[test]
fn every_game_of_a_long_file_can_be_reached_and_keeps_its_comments() {
    let games: String =
        (0..2_339).map(|number| format!("(;SZ[5]PB[No. {number}];B[a1])")).collect();
    let mut tab = opened(&games);
    tab.edit(Edit::Comment("Mine".into()));
    tab.import(Action::Game(2_338));
    assert_eq!(tab.machine.editor().record().names.vertical, "No. 2338");
    tab.import(Action::Game(0));
    assert_eq!((tab.machine.editor().comment(), tab.device.cards().len()), ("Mine", 2));
    assert_reopens_whole(&tab);
}

#[test]
fn comments_and_variations_survive_another_reading() {
    let mut tab = opened("a2 swap c3 d4");
    tab.send(Event::Stride(Stride::Back));
    tab.edit(Edit::Comment("Central".into()));
    tab.tap("e5");
    tab.import(Action::Swap(Swap::Sides));
    tab.import(Action::Size("5".parse().unwrap()));
    assert_eq!(tab.line(), "size=5&moves=a2,swap-sides,c3,e5");
    tab.send(Event::Stride(Stride::Back));
    assert_eq!((tab.machine.editor().comment(), tab.device.cards().len()), ("Central", 1));
    // Here the variation is off the board, so the earlier reading stays in My games.
    tab.import(Action::Size("4".parse().unwrap()));
    assert_eq!(
        (&*tab.outline(), tab.machine.editor().comment()),
        ("start a2 swap-sides c3 d4", "Central")
    );
    assert_eq!(tab.device.cards().len(), 2);
}

#[test]
fn a_file_that_is_opened_again_is_the_file_and_not_the_edited_game() {
    let mut tab = opened("(;SZ[5];B[a1])");
    tab.import(Action::Text("(;SZ[5];B[a1])".into()));
    tab.edit(Edit::Comment("Mine".into()));
    assert_eq!(tab.device.cards().len(), 1);
    tab.import(Action::Text("(;SZ[5];B[a1])".into()));
    assert_eq!((tab.reload().machine.editor().comment(), tab.device.cards().len()), ("", 2));
}

#[test]
fn a_failure_leaves_the_board_and_names_its_cause() {
    let mut tab = opened("https://x.org/play.html#size=5&opponent=human&moves=a2,swap");
    for (action, cause) in [
        (Action::Text("a1 a1".into()), "line 1: move 2 (a1): a1 already has a stone"),
        (Action::File(vec![b'('; 6_000_000]), "the record is larger than 5 MB"),
    ] {
        tab.import(action);
        assert_eq!(
            (tab.error().as_deref(), tab.line()),
            (Some(cause), "size=5&moves=a2,swap-sides")
        );
    }
}

#[test]
fn a_file_is_decoded_as_it_says_or_as_the_reader_does() {
    let mut tab = opened("a1");
    tab.import(Action::File(b"(;CA[Shift_JIS]SZ[5];B[a1]C[\x95\x5c];W[b2])".into()));
    assert_eq!(
        (tab.line(), tab.machine.import().unwrap().offers_encoding()),
        ("size=5&moves=a1,b2", false)
    );
    tab.import(Action::File(b"(;SZ[5];B[a1]C[\xe4\xe0])".into()));
    assert!(tab.machine.import().unwrap().offers_encoding());
    tab.import(Action::Encoding(Some("windows-1251")));
    assert_eq!((tab.reload().machine.editor().comment(), tab.device.cards().len()), ("да", 3));
}
