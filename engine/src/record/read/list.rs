//! Move lists, as people type them.

use std::cmp::Ordering;

use super::sequence::{Entry, Sequence};
use super::{Assumption, Choices, ReadError, Reading, quoted, size};
use crate::record::Move;
use crate::{Side, Swap};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// A letter and digits, which may be no cell.
    Cell(&'a str),
    Number(&'a str),
    /// Like `7x5`.
    Shape(&'a str),
    Size,
    Swap,
    Kind(Swap),
    Action(Move),
    Colour(Side),
    /// Red if true, or Blue. Which side that is differs from reader to reader.
    Tint(bool),
    /// The end of a result, as in `black wins`.
    Result,
    Colon,
    Unknown(&'a str),
}

const HEADINGS_REPORTED: usize = 5;

/// Where one word starts another, the longer comes first.
const WORDS: [(&str, Token<'_>); 20] = [
    ("boardsize", Token::Size),
    ("size", Token::Size),
    ("swap", Token::Swap),
    ("pieces", Token::Kind(Swap::Pieces)),
    ("sides", Token::Kind(Swap::Sides)),
    ("pass", Token::Action(Move::Pass)),
    ("resigned", Token::Action(Move::Resign)),
    ("resigns", Token::Action(Move::Resign)),
    ("resign", Token::Action(Move::Resign)),
    ("forfeited", Token::Action(Move::Forfeit)),
    ("forfeits", Token::Action(Move::Forfeit)),
    ("forfeit", Token::Action(Move::Forfeit)),
    ("black", Token::Colour(Side::Vertical)),
    ("white", Token::Colour(Side::Horizontal)),
    ("red", Token::Tint(true)),
    ("blue", Token::Tint(false)),
    ("wins", Token::Result),
    ("won", Token::Result),
    ("1-0", Token::Result),
    ("0-1", Token::Result),
];

pub(super) fn game(text: &str, choices: Choices) -> Result<Reading, ReadError> {
    let text = text.to_ascii_lowercase();
    let lines = || text.lines().zip(1..);
    let earlier = std::iter::once("").chain(text.lines());
    let start = lines()
        .zip(earlier)
        .find(|&((line, _), above)| is_moves(line) && !(is_name(line) && is_name(above)));
    let start = start
        .map(|found| found.0)
        .or_else(|| lines().find(|line| has_move(line.0)))
        .map_or(usize::MAX, |line| line.1);

    let (mut sequence, mut heading) = (Sequence::default(), Vec::new());
    let mut reader = Reader::default();
    for (text, line) in lines() {
        let title = match line.cmp(&start) {
            Ordering::Less => usize::MAX,
            Ordering::Equal => title_length(text),
            Ordering::Greater => 0,
        };
        read_heading(tokens(text).take(title), &mut sequence)
            .map_err(|cause| ReadError::at(line, cause))?;
        if line < start
            && heading.len() < HEADINGS_REPORTED
            && (tokens(text).any(is_cell) || is_slip(text))
        {
            heading.push(Assumption::Heading(line));
        }
        for token in tokens(text).skip(title) {
            reader.take(token, line, &mut sequence)?;
        }
    }
    if sequence.entries.is_empty() && sequence.size.is_none() {
        return Err(ReadError::new(
            "there is no game here: expected SGF, a HexWorld or trmph link, or moves like \"a2 f6\"",
        ));
    }
    reader.finish(&sequence)?;
    let mut reading = sequence.read(choices, Swap::Pieces)?;
    reading.assumptions.extend(heading);
    Ok(reading)
}

fn is_cell(token: Token<'_>) -> bool {
    matches!(token, Token::Cell(_))
}

fn has_move(line: &str) -> bool {
    tokens(line).any(|token| matches!(token, Token::Cell(_) | Token::Action(_)))
}

/// Whether a line could name a player, as in `White: K9`.
fn is_name(line: &str) -> bool {
    let start: Vec<_> = tokens(line).take(5).collect();
    matches!(
        start[..],
        [Token::Colour(_), Token::Colon, Token::Cell(_)]
            | [Token::Colour(_), Token::Colon, Token::Unknown(_), ..]
    )
}

/// Whether a line looks like one mistyped cell.
fn is_slip(line: &str) -> bool {
    let (line, has) = (line.trim(), |kind: fn(&u8) -> bool| line.bytes().any(|byte| kind(&byte)));
    line.len() <= 4
        && has(u8::is_ascii_digit)
        && has(u8::is_ascii_alphabetic)
        && !line.contains('x')
}

/// Whether a line is moves, perhaps with a slip, and not prose that happens to name a cell.
fn is_moves(line: &str) -> bool {
    let weight = |token| match token {
        Token::Cell(_) | Token::Action(Move::Pass) => 1,
        Token::Unknown(_) => -1,
        _ => 0,
    };
    tokens(line).skip(title_length(line)).map(weight).sum::<i64>() > 0
}

/// How many tokens of a line are a title, as in `My first game: a2 f6`.
fn title_length(line: &str) -> usize {
    let before = || tokens(line).take_while(|&token| !is_cell(token)).enumerate();
    let last_word = before().filter(|token| matches!(token.1, Token::Unknown(_))).last();
    let colon =
        last_word.and_then(|(word, _)| before().skip(word).find(|token| token.1 == Token::Colon));
    colon.map_or(0, |colon| colon.0 + 1)
}

/// Takes a size and a kind of swap from the text above the moves.
fn read_heading<'a>(
    tokens: impl Iterator<Item = Token<'a>>,
    sequence: &mut Sequence,
) -> Result<(), String> {
    let mut previous = Token::Colon;
    for token in tokens.filter(|&token| token != Token::Colon) {
        match (previous, token) {
            (Token::Size, Token::Shape(text) | Token::Number(text)) => {
                sequence.size = Some(size(text)?)
            }
            // Later ones, and those that are no board, are likelier to be clocks.
            (_, Token::Shape(text)) => sequence.size = sequence.size.or(size(text).ok()),
            (Token::Swap, Token::Kind(kind)) => sequence.swap = Some(kind),
            _ => {}
        }
        previous = token;
    }
    Ok(())
}

/// What has been said of the next move.
#[derive(Default)]
struct Reader {
    side: Option<(Side, usize)>,
    wants_size: bool,
    opener_is_red: Option<bool>,
}

impl Reader {
    fn take(
        &mut self,
        token: Token<'_>,
        line: usize,
        sequence: &mut Sequence,
    ) -> Result<(), ReadError> {
        let done = sequence.entries.len();
        let fault = |cause: String| ReadError::at(line, format!("move {}: {cause}", done + 1));
        let no_move = |text| fault(format!("{} is not a move", quoted(text)));
        let mut action = None;
        match token {
            Token::Colon => {}
            Token::Result => self.side = None,
            Token::Tint(is_red) => {
                let opener_is_red = *self.opener_is_red.get_or_insert(is_red || done > 0);
                self.side = Some((
                    if is_red == opener_is_red { Side::Vertical } else { Side::Horizontal },
                    line,
                ));
            }
            Token::Size if done == 0 => self.wants_size = true,
            Token::Shape(text) | Token::Number(text)
                if done == 0 && (self.wants_size || token == Token::Shape(text)) =>
            {
                sequence.size = Some(size(text).map_err(|cause| ReadError::at(line, cause))?);
                self.wants_size = false;
            }
            // Moves are numbered one by one, or in pairs.
            Token::Number(text)
                if [done + 1, done / 2 + 1].contains(&text.parse().unwrap_or(0)) => {}
            Token::Number(text) => {
                return Err(fault(format!(
                    "it has the number {}, so one may be missing",
                    quoted(text)
                )));
            }
            Token::Colour(side) => self.side = Some((side, line)),
            Token::Kind(kind) => match sequence.entries.last_mut() {
                Some(Entry { action: open @ None, .. }) => *open = Some(Move::Swap(kind)),
                _ => return Err(fault("a kind of swap must follow the word \"swap\"".into())),
            },
            Token::Swap => action = Some(None),
            Token::Action(known) => action = Some(Some(known)),
            Token::Cell(text) => action = Some(Some(text.parse().map_err(|_| no_move(text))?)),
            Token::Size | Token::Shape(_) => return Err(fault("the size must come first".into())),
            Token::Unknown(text) => return Err(no_move(text)),
        }
        let Some(action) = action else { return Ok(()) };
        let side = self.side.take().map(|side| side.0);
        // As in SGF, the colour that moves after a swap shows its kind.
        if let (Some(side), [_, Entry { action: open @ None, .. }]) =
            (side, &mut sequence.entries[..])
            && !action.is_some_and(Move::gives_up)
        {
            *open =
                Some(Move::Swap(if side == Side::Vertical { Swap::Pieces } else { Swap::Sides }));
        }
        sequence.push(Entry { line, side, action })
    }

    fn finish(&self, sequence: &Sequence) -> Result<(), ReadError> {
        let cause = format!("move {}: a colour has no move after it", sequence.entries.len() + 1);
        self.side.map_or(Ok(()), |(_, line)| Err(ReadError::at(line, cause)))
    }
}

fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut next_number = 1;
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_separator);
        let (token, length) = token(line, next_number)?;
        if let Token::Number(text) = token {
            next_number = text.parse::<u32>().map_or(0, |number| number.saturating_add(1));
        }
        line = &line[length..];
        Some(token)
    })
}

fn is_separator(letter: char) -> bool {
    (letter.is_ascii_punctuation() && letter != ':')
        || letter.is_whitespace()
        || "\u{feff}\u{200b}–—…·•“”‘’→，".contains(letter)
}

/// The token that a text starts with, and its length.
fn token(text: &str, next_number: u32) -> Option<(Token<'_>, usize)> {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    if let Some((word, token)) = WORDS.iter().find(|word| text.starts_with(word.0)) {
        return Some((*token, word.len()));
    }
    Some(match text.as_bytes() {
        [] => return None,
        [b':', ..] => (Token::Colon, 1),
        [b'0'..=b'9', ..] => {
            let rows = text[digits(0)..].trim_start().strip_prefix(['x', '×']).map(str::trim_start);
            match rows.map(|rows| text.len() - rows.len()).filter(|&start| digits(start) > start) {
                Some(start) => (Token::Shape(&text[..digits(start)]), digits(start)),
                None => (Token::Number(&text[..digits(0)]), digits(0)),
            }
        }
        [b'a'..=b'z', b'0'..=b'9', ..] => {
            // In `1.a42.b3` the last digit is the next move's number.
            let (whole, rest) = text.split_at(digits(1));
            let runs_on = matches!(rest.as_bytes(), [b'.', b'a'..=b'z', ..]) && next_number > 1;
            let short = runs_on.then(|| whole.strip_suffix(&next_number.to_string())).flatten();
            let name = short.filter(|name| name.len() > 1).unwrap_or(whole);
            (Token::Cell(name), name.len())
        }
        _ => match text.split(|letter| is_separator(letter) || letter == ':').next()? {
            "b" => (Token::Colour(Side::Vertical), 1),
            "w" => (Token::Colour(Side::Horizontal), 1),
            word => (Token::Unknown(word), word.len()),
        },
    })
}
