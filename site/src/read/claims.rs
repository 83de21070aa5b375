//! The `claim` key.

use hex_engine::{Cell, CellSet, Problem};
use hexbook_figure::Figure;

use super::cells::{Area, COLOURS, words};
use super::table::{Table, Value};
use crate::prove::{CAPTURED_LIMIT, Claim};

const KEYS: &[&str] =
    &["after", "winner", "winning_moves", "connected", "minimal", "dead", "captured"];

/// Claims that were proved of one position.
pub(crate) struct Proved {
    /// The moves from the figure's start to that position.
    pub(crate) after: Vec<Cell>,
    pub(crate) problem: Problem,
    pub(crate) claims: Vec<Claim>,
}

/// One table of claims. `prove` is off for a figure that already has faults.
pub(super) fn proved(
    value: &Value<'_>,
    figure: &Figure,
    area: &Area,
    prove: bool,
) -> Option<Proved> {
    let table = value.table(KEYS)?;
    let (mut problem, mut after) = (figure.problem(), Vec::new());
    if let Some(moves) = table.get("after") {
        for word in words(moves.text()?) {
            let cell = moves.accept(area.cell(word))?;
            problem =
                moves.accept(problem.after(cell).ok_or(format!("{cell} cannot be played")))?;
            after.push(cell);
        }
    }
    let stated = stated(&table, &problem, area);
    if KEYS[1..].iter().all(|key| table.get(key).is_none()) {
        value.refuse::<()>("it claims nothing");
    }
    let checked =
        |(value, claim): (Value<'_>, Claim)| value.accept(claim.prove(problem)).map(|()| claim);
    let claims = stated.into_iter().filter(|_| prove).filter_map(checked).collect();
    Some(Proved { after, problem, claims })
}

fn stated<'a>(table: &Table<'a>, problem: &Problem, area: &Area) -> Vec<(Value<'a>, Claim)> {
    let mut stated = Vec::new();
    let mut read = |value: Option<Value<'a>>, claim: &dyn Fn(&Value<'a>) -> Option<Claim>| {
        stated.extend(value.and_then(|value| Some((value.clone(), claim(&value)?))));
    };
    let affirmed = |value: &Value<'_>, claim| match value.flag()? {
        true => Some(claim),
        false => value.refuse("only `true` can be claimed; for the opposite, claim the winner"),
    };
    let some_cells = |value: &Value<'_>| match area.set(value)? {
        CellSet::EMPTY => value.refuse("it names no cell"),
        cells => Some(cells),
    };
    read(table.get("winner"), &|value| value.choice(&COLOURS).map(Claim::Winner));
    read(table.get("winning_moves"), &|value| area.set(value).map(Claim::WinningMoves));
    read(table.get("connected"), &|value| affirmed(value, Claim::Connected));
    read(table.get("minimal"), &|value| affirmed(value, Claim::Minimal));
    read(table.get("dead"), &|value| some_cells(value).map(Claim::Dead));
    if let Some(owners) = table.get("captured").and_then(|value| value.table(&["red", "blue"])) {
        for (colour, side) in COLOURS {
            read(owners.get(colour), &|value| {
                let cells = some_cells(value)?;
                match (cells & problem.position.board.occupied()).first() {
                    Some(cell) => value.refuse(format!("{cell} is not empty")),
                    None if cells.len() > CAPTURED_LIMIT => {
                        value.refuse(format!("at most {CAPTURED_LIMIT} cells can be claimed"))
                    }
                    None => Some(Claim::Captured(side, cells)),
                }
            });
        }
    }
    stated
}
