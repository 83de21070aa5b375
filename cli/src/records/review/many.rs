//! The review of one player's games, from a file or a folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hex_engine::{Record, Review};
use hexbook_figure::coaching::habits::{Entry, Report, Results, Weakness, players};
use hexbook_text::{Message, Scheme, habits as say};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Options, as_json, reviewed};
use crate::output;

/// How many players a message names.
const PLAYERS_LISTED: usize = 8;

pub(super) fn run(options: &Options) -> Result<()> {
    let games = read(options)?;
    let player = player(options.player.as_deref(), &games)?;
    let entries =
        games.iter().enumerate().filter_map(|(index, it)| Entry::of(index, &it.1, &player));
    let entries: Vec<_> = entries.collect();
    let reviews = entries.par_iter().with_max_len(1).map(|entry| {
        let review = reviewed(&entry.stretch.game, Some(entry.side), options.passes, |_| Ok(()))?;
        output::note(format_args!("reviewed game {} of {}", entry.index + 1, games.len()))?;
        Ok(review)
    });
    let reviews: Vec<_> = reviews.collect::<Result<_>>()?;
    let studied: Vec<_> = entries.iter().zip(&reviews).collect();
    let report = Report::of(&player, &studied);
    if options.json {
        return output::json(&report_as_json(&player, &report, &studied, &games));
    }
    output::line(text(&report, &studied, &games).trim_end())
}

/// Each game that can be read, with its file. The rest are reported, and passed over.
fn read(options: &Options) -> Result<Vec<(PathBuf, Record)>> {
    let (path, mut games) = (&options.source.file, Vec::new());
    let files = if path.is_dir() { files_in(path)? } else { vec![path.clone()] };
    for file in files {
        let readings = match options.source.games_in(&file) {
            Err(error) if path.is_dir() => {
                output::note(format_args!("note: left out {error:#}"))?;
                continue;
            }
            readings => readings?,
        };
        for (reading, number) in readings.into_iter().zip(1..) {
            let name = format!("{}, game {number}", file.display());
            match reading {
                Ok(reading) => {
                    options.source.note_assumptions(&reading, &format!("{name}: "))?;
                    games.push((file.clone(), reading.record));
                }
                Err(error) => output::note(format_args!("note: left out {name}: {error}"))?,
            }
        }
    }
    ensure!(!games.is_empty(), "{} holds no game that can be read", path.display());
    Ok(games)
}

/// A folder's own files in the order of their names, without the hidden ones.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|each| Ok(each?.path())).collect());
    let mut paths: Vec<_> = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    paths.retain(|path: &PathBuf| {
        path.is_file()
            && path.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    Ok(paths)
}

/// The player who was named, or else the only one who is in every game.
fn player(named: Option<&str>, games: &[(PathBuf, Record)]) -> Result<String> {
    let all = players(games.iter().map(|game| &game.1));
    let is_in_all = |place: usize| all.get(place).is_some_and(|it| it.1 >= games.len());
    let listed = all.iter().take(PLAYERS_LISTED).map(|(name, count)| format!("{name} ({count})"));
    let listed = listed.collect::<Vec<_>>().join(", ");
    match named {
        _ if all.is_empty() => bail!("the games name no players: review one at a time"),
        Some(name) if games.iter().any(|game| Entry::of(0, &game.1, name).is_some()) => {
            Ok(name.into())
        }
        Some(name) => bail!("no game has a player called \"{name}\"; the players are {listed}"),
        None if is_in_all(0) && !is_in_all(1) => Ok(all[0].0.into()),
        None => bail!("say whose games these are with --player; the players are {listed}"),
    }
}

fn plain(message: &Message) -> String {
    message.plain(Scheme::Black)
}

fn text(report: &Report, studied: &[(&Entry, &Review)], games: &[(PathBuf, Record)]) -> String {
    let mut text = plain(&report.summary) + "\n";
    for (heading, recurs) in [(say::recurring(), true), (say::once(), false)] {
        let some: Vec<_> = report.weaknesses.iter().filter(|it| it.recurs() == recurs).collect();
        text.extend((!some.is_empty()).then(|| format!("\n{heading}\n")));
        for weakness in some {
            let Weakness { lesson, theme, places, .. } = weakness;
            text += &format!("\n{}. {}.\n", weakness.name(), weakness.frequency());
            text += &format!("  Lesson: {}.html\n", lesson.page());
            text.extend(theme.map(|theme| format!("  Drills: puzzles.html#theme={theme}\n")));
            for place in places {
                let why = place.account.why.clone().then(place.account.better.clone());
                text += &format!("  {}: {}\n", plain(&place.name), plain(&why));
            }
        }
    }
    for (heading, rows) in
        [(say::by_side(), &report.by_side), (say::by_opening(), &report.by_opening)]
    {
        text.extend((!rows.is_empty()).then(|| format!("\n{heading}\n")));
        for Results { name, won, lost } in rows {
            text += &format!("  {}: {won} won, {lost} lost\n", plain(name));
        }
    }
    let missed: BTreeSet<_> = studied
        .iter()
        .flat_map(|(entry, review)| entry.stretch.missed_wins(review, entry.side))
        .collect();
    text.extend((!missed.is_empty()).then_some("\nMissed wins, as exercises\n"));
    text.extend(missed.iter().map(|link| format!("  analysis.html#{link}\n")));
    text += "\nGames\n";
    for (Entry { index, .. }, _) in studied {
        let (file, record) = &games[*index];
        let listing = hexbook_figure::words::listing(record);
        text += &format!("  {}: {listing} ({})\n", index + 1, file.display());
    }
    text
}

fn report_as_json(
    player: &str,
    report: &Report,
    studied: &[(&Entry, &Review)],
    games: &[(PathBuf, Record)],
) -> Value {
    let game = |&(entry, review): &(&Entry, &Review)| {
        json!({
            "game": entry.index + 1,
            "file": games[entry.index].0.to_string_lossy(),
            "side": entry.side,
            "won": entry.has_won,
            "missed_wins": entry.stretch.missed_wins(review, entry.side),
            "review": as_json(&entry.stretch, review),
        })
    };
    let weakness = |it: &Weakness| {
        let places =
            it.places.iter().map(|place| json!({"game": place.game + 1, "turn": place.turn}));
        let (name, places) = (plain(&it.name()), places.collect::<Vec<_>>());
        json!({"name": name, "lesson": it.lesson.page(), "theme": it.theme, "places": places})
    };
    let table = |rows: &[Results]| -> Vec<_> {
        rows.iter()
            .map(|row| json!({"name": plain(&row.name), "won": row.won, "lost": row.lost}))
            .collect()
    };
    json!({
        "player": player,
        "weaknesses": report.weaknesses.iter().map(weakness).collect::<Vec<_>>(),
        "by_side": table(&report.by_side),
        "by_opening": table(&report.by_opening),
        "games": studied.iter().map(game).collect::<Vec<_>>(),
    })
}
