//! The JSON of PlayHex's archive: a list of games, or one of them.

use serde::Deserialize;

use super::sequence::{Entry, Sequence};
use super::{Choices, Excerpt, Games, ReadError, ReadFault, Reading, line_breaks, size};
use crate::record::write::sgf::bracketed;
use crate::{BySide, Swap};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Archived {
    #[serde(alias = "size", alias = "boardSize")]
    boardsize: Option<usize>,
    moves: String,
    player_red: Option<String>,
    player_blue: Option<String>,
    winner: Option<String>,
    outcome: Option<String>,
    /// A time like `2024-01-31T18:00:00Z`. Any other value is passed over.
    #[serde(default)]
    started_at: serde_json::Value,
}

pub(super) fn read(text: &str, choices: Choices, games: &mut Games) {
    let Some(start) = text.find(['[', '{']) else { return };
    let json = &text[start..];
    let first_key = json.trim_start_matches('[').trim_start().strip_prefix('{');
    let has_keys = first_key.is_some_and(|key| key.trim_start().starts_with('"'));
    let moves = json.split_once("\"moves\"").map(|(_, rest)| rest.trim_start_matches([':', ' ']));
    // An array of moves is not PlayHex's, and reads well as a list.
    let is_archive = moves.map_or(json.contains("\"boardsize\""), |moves| !moves.starts_with('['));
    if !has_keys || !is_archive {
        return;
    }
    let (mut rest, mut line) = (json, 1 + line_breaks(&text[..start]));
    // Each game is parsed by itself, so that it has its own line and a cut file gives what it has.
    loop {
        let next =
            rest.trim_start_matches(|sign: char| "[],".contains(sign) || sign.is_whitespace());
        if !next.starts_with('{') {
            break;
        }
        line += line_breaks(&rest[..rest.len() - next.len()]);
        let mut stream = serde_json::Deserializer::from_str(next).into_iter();
        let Some(parsed) = stream.next() else { break };
        let game = parsed.map_err(|error| broken(next, line, &error));
        let is_broken = game.is_err();
        if !games.push(game.and_then(|game| reading(game, line, choices))) || is_broken {
            return;
        }
        line += line_breaks(&next[..stream.byte_offset()]);
        rest = &next[stream.byte_offset()..];
    }
    if let Some(Ok(first)) = games.list.first_mut() {
        first.skip(&text[..start], 1);
    }
    if let Some(Ok(last)) = games.list.last_mut() {
        last.skip(rest, line);
    }
}

fn broken(json: &str, first_line: usize, error: &serde_json::Error) -> ReadError {
    /// The parser stops after the value that it cannot take.
    const BYTES_BEFORE: usize = 20;
    let index = error.line().saturating_sub(1);
    let line = json.lines().nth(index).unwrap_or_default();
    let shown = &line[line.floor_char_boundary(error.column().saturating_sub(BYTES_BEFORE))..];
    let fault = match error.is_eof() {
        true => ReadFault::Unfinished,
        false => ReadFault::Unexpected(Excerpt::new(shown)),
    };
    fault.at(first_line + index)
}

fn reading(game: Archived, line: usize, choices: Choices) -> Result<Reading, ReadError> {
    let size = game.boardsize.map(|length| size(&length.to_string())).transpose();
    let mut sequence =
        Sequence { size: size.map_err(|fault| fault.at(line))?, ..Sequence::default() };
    for (word, number) in game.moves.split_whitespace().zip(1..) {
        let no_move = |_| ReadFault::NotAMove { number, text: Excerpt::new(word) }.at(line);
        let action = Some(word.parse().map_err(no_move)?);
        sequence.entries.push(Entry { line, side: None, action });
    }
    let mut reading = sequence.read(choices, Swap::Pieces)?;
    let name = |name: Option<String>| name.unwrap_or_default().replace(char::is_control, " ");
    reading.record.names =
        BySide { vertical: name(game.player_red), horizontal: name(game.player_blue) };
    if let Some(date) = game.started_at.as_str().and_then(|time| time.get(..10)) {
        reading.record.nodes[0].extras = format!("DT{}", bracketed(date));
    }
    let how = match game.outcome.as_deref() {
        Some("resign") => "Resign",
        Some("time") => "Time",
        Some("forfeit") => "Forfeit",
        _ => "",
    };
    reading.record.result = match game.winner.as_deref() {
        Some("red") => format!("B+{how}"),
        Some("blue") => format!("W+{how}"),
        _ => String::new(),
    };
    Ok(reading)
}
