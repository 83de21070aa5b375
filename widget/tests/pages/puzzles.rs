//! The puzzle page, and worksheets.

use hex_engine::Cell;
use hexbook_figure::link::BoardLink;
use hexbook_figure::puzzle::{Filter, Puzzle};
use hexbook_figure::{Activity, Exercise, Verdict};
use hexbook_widget::contents::{self, Contents};
use hexbook_widget::puzzles::{Event, Puzzles};
use hexbook_widget::worksheet::{self, Worksheet};

use crate::support::{Device, Tab};

/// Puzzles p1 to p5. The even ones are ladders, with Blue to move.
fn book() -> Option<String> {
    let puzzle = |number: u8| {
        let (theme, mover) =
            if number.is_multiple_of(2) { ("ladder", "blue") } else { ("bridge", "red") };
        let mut figure = BoardLink::read(&format!("size=5&to_move={mover}")).figure().0;
        let verdicts =
            [0, number - 1].map(|row| (Cell::new(2, row).unwrap(), Verdict::Won(Vec::new())));
        figure.activity =
            Activity::Exercise(Exercise { verdicts: verdicts.into(), ..Exercise::default() });
        Puzzle {
            id: format!("p{number}"),
            theme: theme.into(),
            difficulty: number,
            size: 5,
            spec: figure.to_spec(),
        }
    };
    serde_json::to_string(&(1..=5).map(puzzle).collect::<Vec<_>>()).ok()
}

fn page(device: &Device, fragment: &str) -> Tab<Puzzles> {
    let items = device.read(&Puzzles::prefixes());
    let mut tab =
        device.open(fragment, Puzzles::new(&items, "puzzles.json".into(), "5", fragment, 1));
    tab.send(Event::Fetched(book()));
    tab
}

fn shown(tab: &Tab<Puzzles>) -> String {
    let (title, note) = tab.machine.heading();
    format!("{} | {title} | {note}", tab.machine.puzzle().map_or("", |puzzle| &puzzle.id))
}

fn attempt(device: &Device, id: &str, is_solved: bool) {
    let mut tab = device.open("", Contents::new(&device.read(&Contents::prefixes()), None));
    tab.send(contents::Event::Attempt { id: id.into(), is_puzzle: true, is_solved });
}

#[test]
fn the_address_chooses_the_puzzle() {
    let device = Device::default();
    attempt(&device, "p1", true);
    for (fragment, expected) in [
        ("", "p2 | Puzzle 2 of 5 | Difficulty 2 of 5"),
        ("theme=ladder&puzzle=p4", "p4 | Puzzle 2 of 2 | Difficulty 4 of 5"),
        ("theme=ladder&puzzle=p3", "p3 | Puzzle 3 of 5 | Difficulty 3 of 5"),
        ("puzzle=today", "p5 | Puzzle of the day | Difficulty 5 of 5"),
        ("puzzle=p9", "p2 | Puzzle 2 of 5 | That puzzle is not in this book."),
        ("size=9", "p2 | Puzzle 2 of 5 | No puzzle fits those filters."),
        ("theme=mine", "p2 | Puzzle 2 of 5 | None yet: reviews add your missed wins."),
    ] {
        assert_eq!(shown(&page(&device, fragment)), expected);
    }
}

#[test]
fn turning_goes_round_the_filtered_puzzles_and_an_anchor_keeps_the_filters() {
    let mut tab = page(&Device::default(), "");
    tab.send(Event::Filter(Filter::Theme, "ladder".into()));
    tab.send(Event::Turn(-1));
    assert_eq!(tab.address, "theme=ladder&puzzle=p4");
    tab.send(Event::Turn(1));
    tab.address = "a-heading".into();
    tab.send(Event::Navigated("a-heading".into()));
    assert_eq!(tab.address, "theme=ladder&puzzle=p2");
}

#[test]
fn a_wrong_move_is_remembered_across_a_reload() {
    let device = Device::default();
    [("p1", false), ("p1", true), ("p2", true), ("p2", false), ("p3", false)]
        .into_iter()
        .for_each(|(id, is_solved)| attempt(&device, id, is_solved));
    assert_eq!(
        page(&device, "").machine.tally().to_string(),
        "2 of 5 solved, 1 without a wrong move."
    );
}

#[test]
fn a_failed_fetch_can_be_tried_again() {
    let mut tab = page(&Device::default(), "puzzle=p3");
    tab.send(Event::Fetched(Some("<!DOCTYPE html>".into())));
    assert_eq!(
        (&*shown(&tab), tab.machine.has_failed()),
        (" | Puzzles | The others did not load.", true)
    );
    tab.send(Event::Fetch);
    tab.send(Event::Fetched(book()));
    assert!(shown(&tab).starts_with("p3 | "));
}

#[test]
fn a_worksheet_numbers_its_puzzles_and_gives_their_answers() {
    let mut tab = Device::default().open("", Worksheet::new("puzzles.json".into(), "5"));
    tab.send(worksheet::Event::Fetched(book()));
    [worksheet::Event::From(2), worksheet::Event::Count(2)]
        .into_iter()
        .for_each(|event| tab.send(event));
    let sheet = tab.machine.sheet();
    let captions: Vec<_> = sheet.boards.iter().map(|board| board.1.to_string()).collect();
    assert_eq!(captions, ["2. Blue to move and win", "3. Red to move and win"]);
    assert_eq!(sheet.footer.to_string(), "Answers. 2: c1 or c2 · 3: c1 or c3");
    tab.send(worksheet::Event::Filter(Filter::Difficulty, "1".into()));
    assert_eq!(tab.machine.sheet().footer.to_string(), "No puzzle fits those choices.");

    let blank = Worksheet::new(String::new(), "").0.sheet();
    assert_eq!((blank.boards.len(), blank.boards[0].0.empty_cells().len()), (6, 25));
}
