use hex_engine::Theme;

use super::figure;
use crate::read::{Block, HARDEST, Puzzle};

/// The puzzle page, showing the first puzzle. `puzzles.js` fetches the rest from `file`.
pub(crate) fn puzzles(
    puzzles: &[Puzzle],
    (file, sizes): &(String, Vec<u8>),
    number: usize,
) -> String {
    let first = Block { figure: puzzles[0].figure.clone(), id: None, proved: Vec::new() };
    let button = |action, class, label| {
        format!(
            "<button type=\"button\" class=\"hex-button{class}\" data-action=\"{action}\" disabled>{label}</button>"
        )
    };
    format!(
        "<section class=\"hex-puzzles\" data-puzzles=\"{file}\" data-hardest=\"{HARDEST}\" aria-label=\"Puzzles\">\
         <div class=\"hex-filters\">{}</div>\
         <div class=\"hex-turner\">{}<p aria-live=\"polite\"><strong>Puzzle 1 of {}</strong> <span></span></p>{}</div>\
         {}<div class=\"hex-extras\">{}{}</div><p class=\"hex-tally\" aria-live=\"polite\"></p></section>",
        filters(sizes, Some("From my games")),
        button("previous", "", "Back"),
        puzzles.len(),
        button("next", " hex-primary", "Next"),
        figure(&first, number),
        button("today", "", "Puzzle of the day"),
        button("share", "", "Share this puzzle"),
    )
}

/// The lists that narrow the puzzles down. `own` names the reader's own among the themes.
pub(super) fn filters(sizes: &[u8], own: Option<&str>) -> String {
    let titled = |theme: Theme| {
        let name = theme.to_string().replace("double-", "double ");
        (theme.to_string(), name[..1].to_uppercase() + &name[1..])
    };
    let themes =
        Theme::ALL.map(titled).into_iter().chain(own.map(|name| ("mine".into(), name.into())));
    let difficulties =
        (1..=HARDEST).map(|stars| (stars.to_string(), format!("{stars} of {HARDEST}")));
    let sizes = sizes.iter().map(|size| (size.to_string(), format!("{size}×{size}")));
    let any = || [(String::new(), "Any".to_owned())].into_iter();
    select("theme", "Theme", any().chain(themes))
        + &select("difficulty", "Difficulty", any().chain(difficulties))
        + &select("size", "Board", any().chain(sizes))
}

pub(super) fn select(
    name: &str,
    label: &str,
    options: impl IntoIterator<Item = (String, String)>,
) -> String {
    let option = |(value, text)| format!("<option value=\"{value}\">{text}</option>");
    let options: String = options.into_iter().map(option).collect();
    format!("<label class=\"hex-field\">{label}<select name=\"{name}\">{options}</select></label>")
}
