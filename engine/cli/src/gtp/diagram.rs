use std::fmt::Write;

use hex_engine::{Board, Side};

/// The board in text, with `B` for Vertical and `W` for Horizontal. It starts on a new line.
pub(super) fn diagram(board: &Board) -> String {
    let cells = board.size().cells().iter();
    let mut text = String::from("\n  ");
    cells
        .clone()
        .take_while(|cell| cell.row() == 0)
        .for_each(|cell| text.extend([' ', cell.letter()]));
    for cell in cells {
        if cell.column() == 0 {
            let width = usize::from(cell.row()) + 2;
            let _ = write!(text, "\n{:>width$}", cell.row() + 1);
        }
        text.push_str(match board.stone_at(cell) {
            Some(Side::Vertical) => " B",
            Some(Side::Horizontal) => " W",
            None => " .",
        });
    }
    text
}
