//! Showing a win, looking deeper, and reviewing a player's games.

use hex_engine::Survey;
use hexbook_widget::analysis::import::Action;
use hexbook_widget::analysis::{AnalysisBoard, Event, Layer, Study, ToolEvent};
use hexbook_worker::protocol::{Answer, Failure, encode};

use crate::import::opened;
use crate::support::{Device, Tab};

/// Ann leaves a bridge to be cut in the first two, the second after a swap of sides.
const GAMES: &str = "\
    (;SZ[5]PB[Ann]PW[Bo]RE[W+R]DT[2026-03-01]EV[Club night];B[d2];W[a1];B[c4];W[c3];B[e5];W[d3])\
    (;SZ[5]PB[Cy]PW[ann ]RE[B+R];B[d2];W[swap-sides];W[a1];B[c4];W[c3];B[e5];W[d3])\
    (;SZ[3]PB[Bo]PW[Cy];B[b2])\
    (;SZ[3]PB[Ann]PW[Cy];B[b2];W[b1];B[c1];W[a3];B[b3])";

impl Tab<AnalysisBoard> {
    fn study(&self) -> &Study {
        self.machine.import().unwrap().study.as_ref().unwrap()
    }

    fn shown(&self) -> String {
        self.machine.showing().unwrap().words.to_string()
    }
}

#[test]
fn a_proved_win_is_shown_as_links_and_answers_each_attack() {
    let mut tab = Device::default().analyse("size=6&red=d2,c4&to_move=blue");
    assert!(!tab.machine.has_win_to_show());
    tab.send(ToolEvent::ToggleSolver.into());
    tab.think();
    assert!(tab.machine.has_win_to_show());
    tab.send(ToolEvent::ShowWin(tab.machine.editor().at(), None).into());
    tab.tap("a1");
    tab.think();
    assert!(
        tab.shown().contains("by a bridge to the edge, a bridge and a ziggurat. Tap"),
        "{}",
        tab.shown()
    );
    tab.tap("c3");
    tab.think();
    assert!(tab.shown().starts_with("Blue tried c3. Red wins with d3"), "{}", tab.shown());
    while tab.machine.scene().winner.is_none() {
        tab.send(Event::Tap(tab.machine.scene().board.empty_cells().iter().last().unwrap()));
        tab.think();
    }
    assert!(tab.shown().contains("Red completes the chain"));
    tab.send(Event::StopShowing);
    assert!(tab.machine.scene().board.occupied().len() == 2 && !tab.machine.editor().can_undo());
}

#[test]
fn a_review_that_is_stopped_while_it_looks_deeper_keeps_what_it_had() {
    let mut tab = Device::default().analyse("size=11&moves=f6,a1&review=1");
    tab.think();
    let summary = |tab: &Tab<AnalysisBoard>| {
        tab.machine.document().review.as_ref().unwrap().summary().to_string()
    };
    let first = summary(&tab);
    tab.send(ToolEvent::Deepen.into());
    assert_eq!((summary(&tab), tab.asked()), (format!("{first} Looking deeper…"), vec!["review"]));
    tab.send(ToolEvent::ToggleReview.into());
    assert_eq!([summary(&tab), summary(&tab.reload())], [&*first; 2]);
    assert_eq!(tab.asked(), [""; 0]);
}

#[test]
fn the_picker_lists_and_finds_games() {
    let tab = opened(GAMES);
    let import = tab.machine.import().unwrap();
    assert_eq!(
        import.title(0).to_string(),
        "1. 2026-03-01 · Club night · Ann v Bo · 5×5 · 6 moves · Bo won by resignation"
    );
    assert_eq!(import.title(3).to_string(), "4. Ann v Cy · 3×3 · 5 moves · Ann won");
    for (query, games) in
        [("", &[0, 1, 2, 3][..]), ("CY 3x3", &[2, 3]), ("night", &[0]), ("4", &[3]), ("Di", &[])]
    {
        assert_eq!(import.search(query).collect::<Vec<_>>(), games, "{query}");
    }
}

#[test]
fn a_players_games_give_their_weaknesses_results_and_puzzles() {
    let mut tab = opened(GAMES);
    let toggle = || ToolEvent::ToggleStudy("Ann".into()).into();
    tab.send(toggle());
    tab.send(toggle());
    assert_eq!(
        (&*tab.study().status().to_string(), tab.asked()),
        ("Stopped after 0 of 3 games.", vec![])
    );
    tab.send(toggle());
    tab.answer(Answer::Failed(Failure::Crashed));
    assert!(tab.study().status().to_string().starts_with("The review failed"));
    tab.send(toggle());
    tab.think();

    let report = tab.study().report();
    assert_eq!(
        report.summary.to_string(),
        "3 games of Ann’s: 1 won, 2 lost. 2 proved wins were missed."
    );
    let rows = [&report.by_side, &report.by_opening].map(|rows| {
        rows.iter()
            .map(|it| format!("{} {}-{}", it.name, it.won, it.lost))
            .collect::<Vec<_>>()
            .join("; ")
    });
    assert_eq!(
        rows,
        [
            "Red, top to bottom 1-2",
            "Opened d2 on 5×5 0-1; Faced d2 on 5×5 0-1; Opened b2 on 3×3 1-0"
        ]
    );
    let [weakness] = &report.weaknesses[..] else { panic!("{:?}", report.weaknesses) };
    assert_eq!(
        (weakness.key, weakness.lesson.page(), weakness.places.len()),
        ("broken", "bridges", 2)
    );
    // Both games had the same position.
    assert_eq!(tab.device.store().own_puzzles.puzzles().len(), 1);

    tab.send(ToolEvent::Visit(weakness.places[1].clone().into()).into());
    assert!(
        tab.shown().starts_with("Blue’s c3 had attacked a bridge") && tab.line().ends_with("at=5")
    );
    assert_eq!(tab.machine.moments().len(), 1);

    // After a reload, the same file needs no more work.
    let mut again = tab.reload();
    again.import(Action::Text(GAMES.into()));
    again.send(toggle());
    assert_eq!((again.asked(), again.study().report()), (vec![], report));
    assert_eq!(again.device.cards().len(), 3);
}

#[test]
fn a_proof_takes_the_place_of_the_best_moves_chances() {
    for prover in [ToolEvent::ToggleReview, ToolEvent::ToggleSolver] {
        let mut tab = Device::default().analyse("size=6&moves=c4,a1");
        tab.send(ToolEvent::ToggleLayer(Layer::BestMoves).into());
        tab.think();
        let said = |tab: &Tab<AnalysisBoard>| tab.machine.findings().chances().unwrap().to_string();
        assert!(said(&tab).starts_with("Red’s chances are about"), "{}", said(&tab));
        assert!(tab.machine.findings().has_chances());
        tab.send(prover.into());
        tab.think();
        assert!(said(&tab).starts_with("Proved: Red wins with perfect play."), "{}", said(&tab));
        assert!(!tab.machine.findings().has_chances());
    }
}

#[test]
fn a_move_that_is_proved_to_throw_a_win_away_is_no_longer_among_the_best() {
    let mut tab = Device::default().analyse("size=7");
    tab.send(ToolEvent::ToggleLayer(Layer::BestMoves).into());
    tab.think();
    let cells = |tab: &Tab<AnalysisBoard>| {
        tab.machine.findings().candidates().iter().map(|it| it.cell).collect::<Vec<_>>()
    };
    let before = cells(&tab);
    let survey = format!(r#"{{"winning":["{}"],"losing":["{}"]}}"#, before[1], before[0]);
    tab.send(ToolEvent::ToggleSolver.into());
    tab.answer(Answer::Partial(&encode(&serde_json::from_str::<Survey>(&survey).unwrap())));
    assert_eq!(cells(&tab)[..2], before[1..3]);
}
