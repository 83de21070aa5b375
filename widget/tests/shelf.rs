//! Keeping games, the score, and suggestions.

use hex_engine::{Action, Level, Theme};
use hexbook_widget::play::{Keeping, Link, Round};
use hexbook_widget::shelf::{Kept, PLAYED, Score, Shelf, Suggestion};

/// Games against Medium, the newest first: `W`on, won with `H`elp, `L`ost, lost to a `l`adder, or `U`nfinished.
fn shelf(results: &str) -> Shelf {
    let kept = |(id, result): (usize, char)| Kept {
        id: id.to_string(),
        kind: PLAYED.into(),
        text: format!(
            "size=3&opponent=medium&moves=a1,b1,a2,b2{}",
            match result {
                'W' | 'H' => ",a3",
                'U' => "",
                _ => ",resign",
            }
        ),
        helped: result == 'H',
        themes: Vec::from_iter((result == 'l').then(|| "ladder".into())),
        ..Kept::default()
    };
    Shelf(results.chars().enumerate().map(kept).collect())
}

/// The id that a change is stored under, which is `new` for a fresh one.
fn kept(keeping: &mut Keeping, round: &Round) -> Option<String> {
    let mut used = None;
    keeping.keep(round, |keeping, _| {
        Some(used.insert(keeping.id.clone().unwrap_or("new".into())).clone())
    });
    used
}

#[test]
fn the_score_tells_helped_wins_apart_and_skips_what_is_damaged() {
    let mut shelf = shelf("UWHHLW");
    shelf.0[5].text += ",zz";
    assert_eq!(shelf.scores(), [Score { level: Level::MEDIUM, won: 1, helped: 2, lost: 1 }]);
    assert_eq!(shelf.in_progress().map(|kept| kept.id.as_str()), Some("0"));
}

#[test]
fn a_suggestion_comes_once_in_a_run() {
    for (results, expected) in [
        ("WWUWL", Some(Suggestion::Stronger(Level::HARD))),
        ("LLLW", Some(Suggestion::Weaker(Level::EASY))),
        ("LlLWl", Some(Suggestion::Lesson(Theme::Ladder))),
        ("WW", None),
        ("WWWW", None),
        ("WHW", None),
        ("ULLL", None),
    ] {
        assert_eq!(shelf(results).suggestion(), expected, "{results}");
    }
}

#[test]
fn a_stored_game_goes_on_in_its_place_and_a_finished_one_is_never_rewritten() {
    let shelf = shelf("LU");
    let mut round = Link::read(&shelf.0[1].text).round;
    let mut keeping = Keeping::of(&mut round, &shelf);
    assert_eq!((kept(&mut keeping, &round), round.is_helped), (None, false));
    round.act(Action::Place("a3".parse().unwrap()));
    assert_eq!(kept(&mut keeping, &round).as_deref(), Some("1"));
    round.undo();
    assert_eq!((kept(&mut keeping, &round).as_deref(), round.is_helped), (Some("new"), true));
}

#[test]
fn a_link_is_stored_only_once_it_is_played_on_and_counts_as_a_head_start() {
    let mut round = Link::read("size=5&moves=c3,a1").round;
    let mut keeping = Keeping::of(&mut round, &shelf("U"));
    assert_eq!((kept(&mut keeping, &round), round.is_helped), (None, true));
    round.resign();
    assert_eq!(kept(&mut keeping, &round).as_deref(), Some("new"));
}
