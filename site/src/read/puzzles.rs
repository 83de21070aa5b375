//! Reads and proves a `hex-puzzles` block: the table that `hex-engine puzzles` writes.

use std::collections::HashSet;

use hex_engine::{Board, CellSet, Position, Size, Theme};
use hexbook_figure::{Activity, Case, Exercise, Figure, PUZZLE_HEADER};
use rayon::prelude::*;
use serde::Serialize;

use super::cells::{Area, COLOURS, words};
use crate::prove::{self, Claim};

const ROW_LIMIT: usize = 2_000;
pub(crate) const HARDEST: u8 = 5;

/// A puzzle as the page gets it.
#[derive(Serialize)]
pub(crate) struct Puzzle {
    pub(crate) id: String,
    pub(crate) theme: String,
    pub(crate) difficulty: u8,
    pub(crate) size: u8,
    pub(crate) figure: Figure,
}

/// The puzzles, or each fault with the number of lines before it.
pub(crate) fn puzzles(table: &str) -> Result<Vec<Puzzle>, Vec<(usize, String)>> {
    let lines: Vec<_> = table
        .trim_start_matches('\u{feff}')
        .lines()
        .map(str::trim_end)
        .enumerate()
        .filter(|(_, line)| !line.trim().is_empty())
        .collect();
    let rows = match &lines[..] {
        [(_, PUZZLE_HEADER), rows @ ..] if (1..=ROW_LIMIT).contains(&rows.len()) => rows,
        _ => {
            let columns = PUZZLE_HEADER.replace('\t', ", ");
            return Err(vec![(
                0,
                format!(
                    "expected a header ({columns}) and 1 to {ROW_LIMIT} rows, with tabs between the columns"
                ),
            )]);
        }
    };
    let read: Vec<_> = rows.par_iter().map(|&(line, row)| (line, puzzle(row))).collect();
    let (mut puzzles, mut faults, mut ids) = (Vec::new(), Vec::new(), HashSet::new());
    for (line, result) in read {
        match result {
            Ok(puzzle) if ids.insert(puzzle.id.clone()) => puzzles.push(puzzle),
            Ok(puzzle) => {
                faults.push((line, format!("another puzzle already has the id \"{}\"", puzzle.id)))
            }
            Err(cause) => faults.push((line, cause)),
        }
    }
    if faults.is_empty() { Ok(puzzles) } else { Err(faults) }
}

fn puzzle(row: &str) -> Result<Puzzle, String> {
    let columns: Vec<_> = row.split('\t').map(str::trim).collect();
    let [id, size, red, blue, to_move, winning, tempting, theme, difficulty] = columns[..] else {
        return Err(format!("a puzzle has 9 columns, and this has {}", columns.len()));
    };
    let size = size.parse::<Size>().map_err(|error| error.to_string())?;
    let area = Area { size, visible: size.cells() };
    let cells = |list| words(list).map(|name| area.cell(name)).collect::<Result<Vec<_>, _>>();
    let mut board = Board::new(size);
    for (stones, (_, side)) in [red, blue].into_iter().zip(COLOURS) {
        cells(stones)?
            .into_iter()
            .try_for_each(|cell| board.place(cell, side))
            .map_err(|error| error.to_string())?;
    }
    let to_move =
        COLOURS.iter().find(|colour| colour.0 == to_move).ok_or("`to_move` is red or blue")?.1;
    let theme = theme.parse::<Theme>().map_err(|error| error.to_string())?;
    let difficulty = difficulty.parse().ok().filter(|stars| (1..=HARDEST).contains(stars));
    let difficulty = difficulty.ok_or(format!("`difficulty` runs from 1 to {HARDEST}"))?;
    let (id, tempting) =
        (super::plain_id(id).map_err(|cause| format!("`id`: {cause}"))?, area.cell(tempting)?);

    let start = Position { board, to_move };
    let (reach, hint, solved) = lesson(theme);
    let (verdicts, _) = prove::verdicts((&start).into(), reach)?;
    let mut exercise =
        Exercise { verdicts, key: None, reach, hint: hint.into(), solved: solved.into() };
    let claimed: CellSet = cells(winning)?.into_iter().collect();
    if claimed != exercise.winning_moves() {
        // This fails too, and says why.
        Claim::WinningMoves(claimed).prove((&start).into())?;
    }
    if !(board.empty_cells() - claimed).contains(tempting) {
        return Err(format!("{tempting} is not a losing move"));
    }
    let key = claimed.iter().find(|&cell| Theme::of(&start, claimed, cell) == Some(theme));
    exercise.key = Some(key.ok_or(format!("no winning move has the theme {theme}"))?);
    let figure = Figure {
        caption: "Find the win.".into(),
        activity: Activity::Exercise(exercise),
        ..Figure::new(start)
    };
    Ok(Puzzle { id, theme: theme.to_string(), difficulty, size: size.rows(), figure })
}

/// How far a theme's puzzles are played out, their first hint, and their last word.
fn lesson(theme: Theme) -> (u8, &'static str, &'static str) {
    match theme {
        Theme::Bridge => {
            (Case::BRIDGES, "One stone can finish a run of bridges.", "Bridged from edge to edge.")
        }
        Theme::Template => {
            (Case::TEMPLATES, "Is there room for a ziggurat?", "The theme was a template.")
        }
        Theme::DoubleThreat => (
            Case::TEMPLATES,
            "Threaten to link up in two separate ways.",
            "The theme was a double threat.",
        ),
        Theme::Ladder => (
            Case::BRIDGES,
            "See where a ladder along the edge would end.",
            "The theme was a ladder.",
        ),
        Theme::Escape => (
            Case::BRIDGES,
            "The ladder fails as it stands. Play ahead of it.",
            "The theme was a ladder escape.",
        ),
        _ => (
            Case::TEMPLATES,
            "Find the opponent’s threats, and the cells that they share.",
            "The theme was the must-play region.",
        ),
    }
}
