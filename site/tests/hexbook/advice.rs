//! The guide gives mere advice only where the solver cannot judge the moves, and none that it refutes.

use std::path::{Path, PathBuf};

use hex_engine::{Network, Position, Side, Solver};
use regex::Regex;
use walkdir::WalkDir;

use crate::{Book, hex};

/// The positions that the solver may study after each move that advice names.
const WORK: u64 = 1_200;

fn guide() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../book")
}

/// The name and the text of each file in a folder of chapters.
fn texts(chapters: &Path) -> impl Iterator<Item = (String, String)> {
    WalkDir::new(chapters).sort_by_file_name().into_iter().filter_map(move |file| {
        let path = file.unwrap().into_path();
        let name = path.strip_prefix(chapters).unwrap().to_str().unwrap().to_owned();
        Some((name, std::fs::read_to_string(path).ok()?))
    })
}

/// A chapter's figures that give advice.
fn advice_in(text: &str) -> Vec<toml::Table> {
    let fence = Regex::new(r"(?ms)^```hex\n(.*?)^```").unwrap();
    let blocks = fence.captures_iter(text).filter(|block| block[1].contains("good"));
    let advises =
        |figure: &toml::Table| figure.get("exercise").is_some_and(|it| it.get("good").is_some());
    blocks.map(|block| block[1].parse().unwrap()).filter(advises).collect()
}

/// Where each figure stands that gives advice on a position within the solver's budget.
fn needless_advice(chapters: &Path, cache: &Path) -> Vec<String> {
    let (scratch, mut advice, mut summary) = (Book::of(&[]), Vec::new(), String::new());
    for (name, text) in texts(chapters) {
        if !name.ends_with(".md") {
            // A figure may take its position from a record.
            scratch.write(&format!("src/{name}"), text);
            continue;
        }
        for mut figure in advice_in(&text) {
            // Like a judged exercise, this needs every move to be solved.
            figure.insert("opponent".into(), "perfect".into());
            figure.retain(|key, _| !["exercise", "claim"].contains(&key));
            let page = format!("{name}-{}.md", figure["id"].as_str().unwrap());
            scratch.write(&format!("src/{page}"), hex(&figure.to_string()));
            summary += &format!("- [Figure]({page})\n");
            advice.push((page, format!("{name}: {}", figure["id"])));
        }
    }
    scratch.write("src/SUMMARY.md", summary);
    let faults = scratch.build_with_cache(&[], cache).err().unwrap_or_default();
    let is_too_large = |page: &str| {
        faults.lines().any(|line| line.contains(page) && line.contains("too large to prove"))
    };
    advice.into_iter().filter(|figure| !is_too_large(&figure.0)).map(|figure| figure.1).collect()
}

/// The good moves of a figure that are proved to lose, and the tempting ones that are proved to win.
fn refuted_moves(figure: &toml::Table) -> Vec<String> {
    let text = |key| figure.get(key).map_or("", |value| value.as_str().unwrap());
    let mut position = Position::new(figure["size"].to_string().trim_matches('"').parse().unwrap());
    for (key, side) in [("red", Side::Vertical), ("blue", Side::Horizontal)] {
        for name in text(key).split_whitespace() {
            position.board.place(name.parse().unwrap(), side).unwrap();
        }
        if text("to_move") == key {
            position.to_move = side;
        }
    }
    // An emptier board is far beyond the solver.
    if position.board.occupied().len() < position.board.size().cells().len() / 12 {
        return Vec::new();
    }
    let (mut solver, mut refuted) = (Solver::new(Network::built_in()), Vec::new());
    for (list, winner) in [("good", position.to_move), ("tempting", !position.to_move)] {
        for name in figure["exercise"].get(list).iter().flat_map(|it| it.as_table().unwrap().keys())
        {
            let mut next = position;
            next.play(name.parse().unwrap()).unwrap();
            solver.allow(WORK);
            if solver.solve(&next).is_ok_and(|solution| solution.winner != winner) {
                refuted.push(format!("{}: {name} is not {list}", text("id")));
            }
        }
    }
    refuted
}

#[test]
fn the_guide_gives_advice_only_where_the_solver_cannot_judge() {
    let needless = needless_advice(&guide(), Path::new(""));
    assert!(needless.is_empty(), "let the solver judge these exercises: {needless:#?}");
}

#[test]
fn the_solver_refutes_none_of_the_guides_advice() {
    let figures: Vec<_> = texts(&guide()).flat_map(|(_, text)| advice_in(&text)).collect();
    assert!(figures.len() >= 10);
    assert_eq!(figures.iter().flat_map(refuted_moves).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn needless_advice_is_caught_but_still_builds() {
    let book = Book::of(&[&hex("size = 4\nid = \"small\"\nexercise.good.b3 = \"Central.\"")]);
    book.build(&[]).unwrap();
    let needless = needless_advice(&book.root().join("src"), &book.root().join("cache"));
    assert_eq!(needless, ["1.md: \"small\""]);
}

#[test]
fn wrong_advice_is_caught() {
    let figure = r#"size = 3
id = "small"
red = "b1"
to_move = "blue"
exercise.good = { b2 = "Right.", a1 = "Wrong." }
"#;
    assert_eq!(refuted_moves(&figure.parse().unwrap()), ["small: a1 is not good"]);
    let figure = figure.replace("good", "tempting");
    assert_eq!(refuted_moves(&figure.parse().unwrap()), ["small: b2 is not tempting"]);
}
