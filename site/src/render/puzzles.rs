use std::collections::BTreeSet;

use hex_engine::Theme;

use super::figure;
use crate::read::{Block, HARDEST, Puzzle};

/// The puzzle page, showing the first puzzle. `puzzles.js` fetches the rest from `file`.
pub(crate) fn puzzles(puzzles: &[Puzzle], file: &str, number: usize) -> String {
    let first = Block { figure: puzzles[0].figure.clone(), id: None, proved: Vec::new() };
    let titled = |theme: Theme| {
        let name = theme.to_string().replace("double-", "double ");
        (theme.to_string(), name[..1].to_uppercase() + &name[1..])
    };
    let sizes: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.size).collect();
    let filters = [
        select("theme", "Theme", Theme::ALL.map(titled)),
        select(
            "difficulty",
            "Difficulty",
            (1..=HARDEST).map(|stars| (stars.to_string(), format!("{stars} of {HARDEST}"))),
        ),
        select(
            "size",
            "Board",
            sizes.iter().map(|size| (size.to_string(), format!("{size}×{size}"))),
        ),
    ];
    let button = |action, class, label| {
        format!(
            "<button type=\"button\" class=\"hex-button{class}\" data-action=\"{action}\" disabled>{label}</button>"
        )
    };
    format!(
        "<section class=\"hex-puzzles\" data-puzzles=\"{file}\" aria-label=\"Puzzles\">\
         <div class=\"hex-filters\">{}</div>\
         <div class=\"hex-turner\">{}<p aria-live=\"polite\"><strong>Puzzle 1 of {}</strong> <span></span></p>{}</div>\
         {}<div class=\"hex-extras\">{}{}</div><p class=\"hex-tally\" aria-live=\"polite\"></p></section>",
        filters.concat(),
        button("previous", "", "Back"),
        puzzles.len(),
        button("next", " hex-primary", "Next"),
        figure(&first, number),
        button("today", "", "Puzzle of the day"),
        button("share", "", "Share this puzzle"),
    )
}

fn select(name: &str, label: &str, options: impl IntoIterator<Item = (String, String)>) -> String {
    let option = |(value, text)| format!("<option value=\"{value}\">{text}</option>");
    let options: String = options.into_iter().map(option).collect();
    format!(
        "<label>{label}<select name=\"{name}\" disabled><option value=\"\">Any</option>{options}</select></label>"
    )
}
