//! HexWorld and trmph links.

use super::sequence::{Entry, Sequence};
use super::{Choices, ReadError, Reading, quoted, size};
use crate::record::step::HEXWORLD_CODES;
use crate::record::{Move, Record};
use crate::{Side, Swap};

const HEXWORLD: &str = "hexworld.org/board";
const TRMPH: &str = "trmph.com/hex/board";

/// The game of each link in a text.
pub(super) fn games(
    text: &str,
    choices: Choices,
) -> Result<Vec<Result<Reading, ReadError>>, ReadError> {
    let (mut games, mut nodes) = (Vec::new(), 0);
    let mut lines = text.lines().zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let mut words = line.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let lower = word.to_ascii_lowercase();
            let Some((site, start)) =
                [HEXWORLD, TRMPH].into_iter().find_map(|site| Some((site, lower.find(site)?)))
            else {
                continue;
            };
            if !lower.contains('#') && !lower.contains("%23") {
                continue;
            }
            let mut address = word[start..].to_owned();
            // Mail and chat programs break a long link over lines.
            while words.peek().is_none()
                && let Some((rest, _)) = lines.next_if(|next| is_continuation(unquoted(next.0)))
            {
                address += unquoted(rest);
            }
            let sequence = sequence(&address, site, number);
            nodes += 1 + sequence.as_ref().map_or(0, |sequence| sequence.entries.len());
            if nodes > Record::NODE_LIMIT {
                return Err(ReadError::too_many_nodes());
            }
            // trmph writes a swap as the first cell again, which suggests that the stone stays.
            games.push(sequence.and_then(|sequence| sequence.read(choices, Swap::Sides)));
        }
    }
    Ok(games)
}

fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ']).trim()
}

/// A lone number is likelier to count the next game than to end this one's last cell.
fn is_continuation(line: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b":,".contains(&byte);
    let has_word = line.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_alphabetic));
    line.bytes().all(is_plain)
        && !has_word
        && !line.parse().is_ok_and(|number: u32| number > 0)
        && (line.starts_with(':') || line.contains(|letter: char| letter.is_ascii_digit()))
}

fn sequence(address: &str, site: &str, line: usize) -> Result<Sequence, ReadError> {
    let fault = |cause: String| ReadError::at(line, cause);
    let escapes = [("%23", "#"), ("%2C", ","), ("%2c", ","), ("%3A", ":"), ("%3a", ":")];
    let address =
        escapes.iter().fold(address.to_owned(), |text, (from, to)| text.replace(from, to));
    let (_, fragment) =
        address.split_once('#').ok_or_else(|| fault("the link has no game after a #".into()))?;
    // What closes a sentence, a quotation or a tag is no part of the link.
    let fragment = fragment.split([')', ']', '>', '<', '"', '\'', '”']).next().unwrap_or_default();
    let fragment = fragment.trim_end_matches(['.', '!', '?', ';', '`']);
    let (head, moves) = fragment.split_once(',').unwrap_or((fragment, ""));
    let options = head.find(['r', 'c', 'n', 'R', 'C', 'N']).unwrap_or(head.len());
    if !are_options(&head[options..].to_ascii_lowercase()) {
        return Err(fault(format!("{} is not a size with options", quoted(head))));
    }
    let mut sequence =
        Sequence { size: Some(size(&head[..options]).map_err(fault)?), ..Sequence::default() };

    let mut rest = moves.trim_start_matches(',');
    while !rest.is_empty() {
        let (length, side, action) = next_move(rest).ok_or_else(|| {
            fault(format!("move {}: {} is not a move", sequence.entries.len() + 1, quoted(rest)))
        })?;
        let repeats = matches!(sequence.entries[..], [first] if first.action == Some(action));
        sequence.push(Entry {
            line,
            side,
            action: (site != TRMPH || !repeats).then_some(action),
        })?;
        rest = rest[length..].trim_start_matches(',');
    }
    Ok(sequence)
}

/// A rotation, a colour scheme and numbering, each at most once.
fn are_options(text: &str) -> bool {
    let letters: Vec<char> =
        text.chars().filter(|letter| !letter.is_ascii_digit()).take(4).collect();
    let is_once = |letter| letters.iter().filter(|&other| other == letter).count() == 1;
    letters.iter().all(|letter| "rcn".contains(*letter) && is_once(letter))
}

/// The move that a text starts with, after its length.
fn next_move(text: &str) -> Option<(usize, Option<Side>, Move)> {
    let starts_with = |code: &str| {
        text.get(..code.len()).is_some_and(|start| match code {
            ":s" | ":S" => start == code,
            _ => start.eq_ignore_ascii_case(code),
        })
    };
    if let Some(&(code, side, action)) =
        HEXWORLD_CODES.iter().find(|special| starts_with(special.0))
    {
        return Some((code.len(), side, action));
    }
    let length = 1 + text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    Some((length, None, Move::Place(text.get(..length)?.parse().ok()?)))
}
