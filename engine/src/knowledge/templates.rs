//! The standard edge templates: those that H-search cannot build from smaller connections, and
//! those that the coach calls by name.

use crate::{Board, Cell, CellSet, Side};

/// A stone above the bottom edge, and the empty cells that join it to that edge.
struct Template {
    /// The stone's column. It is in the last row.
    stone: i8,
    /// The columns of each row, from the edge up, one bit each.
    rows: &'static [u16],
}

const fn span(first: u16, last: u16) -> u16 {
    (2 << last) - (1 << first)
}

/// The ziggurat and IIIb, which H-search finds by itself.
const THIRD_ROW: [Template; 2] = [
    Template { stone: 2, rows: &[span(0, 3), span(1, 3), span(2, 3)] },
    Template { stone: 3, rows: &[span(0, 1) | span(3, 4), span(1, 4), span(2, 4)] },
];

/// IVa, IVb and Va. The tests prove each one move by move, so that none vouches for itself.
const TEMPLATES: [Template; 3] = [
    Template { stone: 4, rows: &[span(0, 6), span(1, 6), span(2, 6), span(4, 5)] },
    Template { stone: 5, rows: &[span(0, 7), span(1, 3) | span(5, 7), span(2, 7), span(4, 6)] },
    Template { stone: 6, rows: &[span(0, 9), span(1, 9), span(2, 9), span(4, 8), span(5, 7)] },
];

/// A template on a board.
pub(super) struct Fit {
    /// Which of the side's two edges it reaches.
    pub(super) edge: usize,
    /// Empty, or the side's own stone.
    pub(super) from: Cell,
    /// Includes `from`, and may include the side's own stones.
    pub(super) cells: CellSet,
    /// The row of `from`, counted from the edge.
    row: u8,
}

/// The row of the standard template whose empty cells are a carrier, if one of some stones has it.
pub(crate) fn standard_row(
    board: &Board,
    side: Side,
    stones: CellSet,
    carrier: CellSet,
) -> Option<u8> {
    let mut all = [&THIRD_ROW[..], &TEMPLATES].into_iter().flat_map(|set| place(set, board, side));
    all.find(|fit| stones.contains(fit.from) && fit.cells - fit.from.into() == carrier)
        .map(|fit| fit.row)
}

/// Every place where a template is clear of the opponent's stones.
pub(super) fn fits(board: &Board, side: Side) -> Vec<Fit> {
    place(&TEMPLATES, board, side)
}

fn place(templates: &[Template], board: &Board, side: Side) -> Vec<Fit> {
    let (size, open) = (board.size(), board.size().cells() - board.stones(!side));
    let (width, height) = size.extent(side);
    let mut fits = Vec::new();
    for Template { stone, rows } in templates.iter().filter(|each| each.rows.len() as i8 <= height)
    {
        let base = rows[0].ilog2() as i8 + 1;
        for (edge, reflected) in [(0, false), (0, true), (1, false), (1, true)] {
            for shift in 0..=width - base {
                let place = |column: i8, up: i8| {
                    let along = shift + if reflected { base - 1 - column + up } else { column };
                    size.beside_edge(side, edge, along, up).filter(|&cell| open.contains(cell))
                };
                let places = (0..).zip(*rows).flat_map(|(up, row)| {
                    (0..base).filter(move |column| row >> column & 1 == 1).map(move |c| (c, up))
                });
                if let Some(from) = place(*stone, rows.len() as i8 - 1)
                    && let Some(cells) = places.map(|(column, up)| place(column, up)).collect()
                {
                    fits.push(Fit { edge, from, cells, row: rows.len() as u8 });
                }
            }
        }
    }
    fits
}
