//! The `solved` key of an exercise: what its author's solver has settled. A pupil may read the
//! address, so it names no cell.
//!
//! Each letter stands for two empty cells, in reading order, as a number from 0 to 8 in base 3: 0 is
//! unknown, 1 loses and 2 wins. The letter is that many on from `a`, after a shift.

use hex_engine::{Cell, CellSet, Survey};

const LETTERS: usize = 26;
/// So that a run of losing moves does not show where the exception is.
const fn shift(place: usize) -> usize {
    place * place + 7 * place
}

pub(super) fn write(survey: &Survey, empty: CellSet) -> String {
    let digit = |&cell: &Cell| {
        usize::from(survey.losing.contains(cell)) + 2 * usize::from(survey.winning.contains(cell))
    };
    let cells: Vec<_> = empty.iter().collect();
    let letter = |(place, pair): (usize, &[Cell])| {
        let number = pair.iter().rfold(0, |number, cell| 3 * number + digit(cell));
        char::from(b'a' + ((number + shift(place)) % LETTERS) as u8)
    };
    cells.chunks(2).enumerate().map(letter).collect()
}

/// `None` unless it is what [`write`] gives for these cells.
pub(super) fn read(text: &str, empty: CellSet) -> Option<Survey> {
    let (mut survey, cells) = (Survey::default(), Vec::from_iter(empty.iter()));
    for (place, (letter, pair)) in text.bytes().zip(cells.chunks(2)).enumerate() {
        let number =
            (usize::from(letter.checked_sub(b'a')?) + LETTERS - shift(place) % LETTERS) % LETTERS;
        for (&cell, digit) in pair.iter().zip([number % 3, number / 3]) {
            match digit {
                0 => {}
                1 => survey.losing.insert(cell),
                _ => survey.winning.insert(cell),
            }
        }
    }
    (write(&survey, empty) == text).then_some(survey)
}
