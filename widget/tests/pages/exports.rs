//! Exports, which must match what is on the screen.

use hex_engine::{Format, Level};
use hexbook_figure::link::BoardLink;
use hexbook_figure::{Control, FigureState};
use hexbook_text::Scheme;
use hexbook_widget::analysis::{
    AnalysisBoard, Edit, Event, Export, Layer, Pen, Stride, Tab as Panel, ToolEvent,
};

use crate::support::{Device, Tab};

fn linked(fragment: &str) -> Tab<AnalysisBoard> {
    Device::default().analyse(fragment)
}

impl Tab<AnalysisBoard> {
    /// The text and its note, or else the refusal.
    fn exported(&self, form: Export, scheme: Scheme) -> Result<(String, String), String> {
        let export =
            self.machine.export(form, "https://example.org/hex/analysis.html?x=/y", scheme);
        export.map(|(text, note)| (text, note.to_string())).map_err(|refusal| refusal.to_string())
    }

    fn exercise(&self, scheme: Scheme) -> FigureState {
        let text = self.exported(Export::Exercise, scheme).unwrap().0;
        FigureState::linked(BoardLink::read(text.split_once('#').unwrap().1), 0)
    }
}

#[test]
fn a_caption_names_the_same_side_in_every_scheme() {
    for (scheme, caption) in [
        (Scheme::Red, "Red beats blue."),
        (Scheme::Blue, "Blue beats red."),
        (Scheme::Black, "Black beats white."),
    ] {
        let mut tab = linked("size=3");
        tab.edit(Edit::Comment(caption.into()));
        let detail = tab.exercise(scheme).status().detail;
        assert_eq!([detail.plain(scheme), detail.to_string()], [caption, "Red beats blue."]);
        assert!(tab.exported(Export::Block, scheme).unwrap().0.contains("Red beats blue."));
    }
}

#[test]
fn an_exercise_carries_what_solve_proved_and_a_lost_one_is_refused() {
    let mut tab = linked("size=3");
    assert!(tab.exercise(Scheme::Red).wanted_win().is_some());
    tab.send(ToolEvent::ToggleSolver.into());
    tab.think();
    for (name, said) in [("b2", "Solved!"), ("a1", "Not a1.")] {
        let mut pupil = tab.exercise(Scheme::Red);
        assert_eq!(pupil.wanted_win(), None);
        pupil.tap(name.parse().unwrap());
        let case = pupil.wanted_verdict().unwrap();
        pupil.judged(case, Ok(case.bare_verdict().unwrap()));
        assert_eq!(pupil.status().headline.to_string(), said);
    }
    tab.tap("b2");
    tab.send(ToolEvent::ToggleSolver.into());
    tab.think();
    assert_eq!(
        tab.exported(Export::Exercise, Scheme::Red).unwrap_err(),
        "Blue is proved to lose here, so there is no win to find."
    );
    assert!(BoardLink::read("size=3&exercise=1&solved=zz").faults.is_some());
}

#[test]
fn a_figure_keeps_a_swap_and_says_where_a_pass_stops_it() {
    let tab = linked("size=3&moves=a2,swap-pieces,b2,pass,c3&at=1");
    let (text, note) = tab.exported(Export::Block, Scheme::Red).unwrap();
    assert!(text.contains("line = [\n  \"a2\",\n  \"swap\",\n  \"b2\",\n]"), "{text}");
    assert!(
        note.contains("starts at the empty board") && note.contains("stops after move 3"),
        "{note}"
    );
}

#[test]
fn marks_and_letters_are_stored_and_go_into_every_export() {
    let mut tab = linked("size=5&moves=c3");
    tab.send(Event::Pen(Pen::Mark));
    tab.tap("a1 b1 a1");
    tab.send(Event::Pen(Pen::Label));
    tab.tap("d4 e5 d4 c3");
    let mut tab = tab.reload();
    assert_eq!(tab.line(), "size=5&moves=c3&marks=b1&labels=e5:B,c3:A");
    assert_eq!(linked(tab.line()).machine.scene(), tab.machine.scene());
    assert!(
        tab.exported(Export::Record(Format::Sgf), Scheme::Red)
            .unwrap()
            .0
            .contains("CR[b1]LB[e5:B][c3:A]")
    );
    assert!(tab.exported(Export::Block, Scheme::Red).unwrap().0.contains("marks = \"b1\""));

    let bare = linked("size=5&moves=c3").machine.picture(Scheme::Red);
    let shapes =
        |picture: &str| picture.matches("<path").count() + picture.matches("<text").count();
    // The letter on the stone stands in for its sign.
    assert_eq!(shapes(&tab.machine.picture(Scheme::Red)), shapes(&bare) + 2);
    tab.send(ToolEvent::ToggleLayer(Layer::Inferior).into());
    tab.send(ToolEvent::ToggleSolver.into());
    tab.think();
    assert_eq!(tab.machine.picture(Scheme::Red).matches("fill-opacity").count(), 24);
}

#[test]
fn the_script_tag_embeds_the_move_that_is_shown() {
    let tab = linked("size=5&moves=c3,b4,d2&at=2&caption=Why");
    assert_eq!(
        tab.exported(Export::Script, Scheme::Red).unwrap().0,
        r#"<script src="https://example.org/hex/embed.js" data-board="size=5&amp;moves=c3,b4,d2&amp;at=2&amp;caption=Why"></script>"#
    );
    let mut embedded = FigureState::linked(BoardLink::read(tab.line()), 0);
    assert_eq!(
        (embedded.scene().board, &*embedded.status().detail.to_string()),
        (tab.machine.scene().board, "Why")
    );
    embedded.press(Control::Next);
    assert_eq!(embedded.scene().board.occupied().len(), 3);
}

#[test]
fn playing_on_remembers_the_opponent_and_is_not_offered_once_the_game_is_over() {
    let device = Device::default();
    let link = device
        .play("size=3&opponent=master&time=4")
        .moves("b2 a1 b1 a2 b3")
        .machine
        .analysis_fragment();
    let mut tab = device.analyse(&link);
    assert_eq!(tab.machine.play_on(), None);
    tab.send(Event::Stride(Stride::First));
    assert_eq!(tab.machine.play_on().unwrap(), "size=3&to_move=red&opponent=master&time=4");
    tab.send(Event::Level(Level::HARD));
    tab.send(Event::Tab(Panel::Review));
    assert!(tab.machine.play_on().unwrap().contains("opponent=hard"));
}
