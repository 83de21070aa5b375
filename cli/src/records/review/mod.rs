//! `hex-engine review`.

mod many;

use anyhow::{Result, ensure};
use hex_engine::{Action, Format, Game, Network, Review, Reviewer, Side};
use hexbook_figure::coaching::{
    Account, Lesson, Stretch, annotated, cited, opening, praise, standing,
};
use hexbook_figure::words::{move_name, title};
use hexbook_text::{Message, Scheme};
use serde_json::{Value, json};

use super::Source;
use crate::output;

/// The width of the graph, in characters.
const BAR: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    source: Source,
    /// Print the record as SGF, with the review as comments and variations
    #[arg(long)]
    sgf: bool,
    /// Print the review as JSON
    #[arg(long, conflicts_with = "sgf")]
    json: bool,
    /// Review all of this player's games in the file or folder, and report what they have in common
    #[arg(long, value_name = "NAME", conflicts_with_all = ["sgf", "game"])]
    player: Option<String>,
    /// How many passes to make, each about three times as long as the last [default: 1, or up to 3 to settle the end]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=20))]
    passes: Option<u8>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    if options.player.is_some() || options.source.file.is_dir() {
        ensure!(
            !options.sgf && options.source.choice.game.is_none(),
            "--sgf and --game need a file, not a folder"
        );
        return many::run(options);
    }
    let record = options.source.read()?.record;
    let stretch = Stretch::of(&record, record.end(), None);
    if let Some(caveat) = stretch.caveat() {
        output::note(format_args!("note: {caveat}"))?;
    }
    let mut said = (0, 0);
    let review = reviewed(&stretch.game, None, options.passes, |reviewer| {
        let done = reviewer.progress() / 10 * 10;
        let pass = reviewer.review().passes + u8::from(done < 100);
        match std::mem::replace(&mut said, (pass, done)) != (pass, done) && done > 0 {
            true if pass > 1 => output::note(format_args!("reviewed {done}% in pass {pass}")),
            true => output::note(format_args!("reviewed {done}%")),
            false => Ok(()),
        }
    })?;
    if options.sgf {
        output::document(&annotated(&record, &stretch, &review).write(Format::Sgf)?.text)
    } else if options.json {
        output::json(&as_json(&stretch, &review))
    } else {
        let report = report(&stretch, &review);
        output::line(format_args!("{}\n\n{}", title(&record), report.trim_end()))
    }
}

/// Reviews a game in some passes, or else the usual ones. `watch` is called after each slice.
pub(crate) fn reviewed(
    game: &Game,
    side: Option<Side>,
    passes: Option<u8>,
    mut watch: impl FnMut(&Reviewer) -> Result<()>,
) -> Result<Review> {
    let mut reviewer = Reviewer::new(Network::built_in(), game).for_side(side);
    loop {
        let is_done = !reviewer.advance();
        watch(&reviewer)?;
        let has_enough = passes.map_or(is_done, |passes| reviewer.review().passes >= passes);
        if has_enough || is_done && !reviewer.deepen() {
            return Ok(reviewer.review().clone());
        }
    }
}

/// Each moment gains its lesson, and its words.
fn as_json(stretch: &Stretch, review: &Review) -> Value {
    let mut value = json!(review);
    for (index, moment) in review.moments.iter().enumerate() {
        let sentences = Account::of(stretch, review, moment).map(|account| account.sentences());
        let text = sentences.map(|all| Message::sentences(all).plain(Scheme::Black));
        value["moments"][index]["lesson"] = json!(Lesson::of_moment(moment).map(Lesson::page));
        value["moments"][index]["text"] = json!(text);
    }
    value
}

fn report(stretch: &Stretch, review: &Review) -> String {
    let names = ["start".into()]
        .into_iter()
        .chain(stretch.game.turns().iter().map(|turn| move_name(turn.action).to_string()));
    let mut text = String::new();
    for (number, (name, &assessment)) in names.zip(review.assessments.iter().flatten()).enumerate()
    {
        let number = stretch.moves_before + number;
        let length = usize::from(assessment.chances(Side::Vertical)) * BAR / 100;
        let bar = if assessment.is_too_early() { ".".repeat(BAR) } else { "#".repeat(length) };
        text += &format!(
            "{number:>3} {name:<6} |{bar:<BAR$}| {}\n",
            standing(assessment).plain(Scheme::Black)
        );
    }
    text += &theory_played(stretch, review);
    let opening = Some(opening(stretch, review)).filter(|words| !words.is_empty());
    text.extend(opening.map(|words| format!("\n{}\n", words.plain(Scheme::Black))));
    if review.moments.is_empty() {
        text += "\nNo single move stands out as a mistake.\n";
    }
    for moment in &review.moments {
        let Some(account) = Account::of(stretch, review, moment) else { continue };
        let certainty = match account {
            Account { is_proved: true, .. } => "proved",
            Account { is_habit: true, .. } => "habit",
            _ => "estimate",
        };
        text += &format!("\n{} ({certainty})\n", account.title.plain(Scheme::Black));
        text.extend(
            account.sentences().iter().map(|it| format!("  {}\n", it.plain(Scheme::Black))),
        );
        text.extend(
            account.lesson.map(|it| format!("  Lesson: {} ({}.html).\n", it.name(), it.page())),
        );
    }
    if let Some((title, words)) = praise(stretch, review) {
        let [title, words] = [title, words].map(|message| message.plain(Scheme::Black));
        text += &format!("\n{title} (proved)\n  {words}\n");
    }
    text
}

/// A paragraph with a line for each move of the game that is theory, if any is.
fn theory_played(stretch: &Stretch, review: &Review) -> String {
    let turns = stretch.game.turns().iter().zip(review.assessments.iter().skip(1));
    let lines = turns.filter_map(|(turn, &assessment)| {
        let Action::Place(cell) = turn.action else { return None };
        Some(cited(cell, Some(assessment?.reached_by?)).plain(Scheme::Black) + "\n")
    });
    let lines: String = lines.collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}
