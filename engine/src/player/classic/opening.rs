//! The classic players' rules of thumb for the first stone under the swap rule.

use crate::{Cell, Size};

/// Whether a first stone is worth taking: it is on the short diagonal, or well inside the board.
pub(in crate::player) fn is_strong(size: Size, cell: Cell) -> bool {
    // The side with less far to go wins on an uneven board, wherever the first stone is.
    if !size.is_square() {
        return size.rows() < size.columns();
    }
    let last = size.rows() - 1;
    let inside = |line: u8, margin: u8| line >= margin && line + margin <= last;
    cell.column() + cell.row() == last || (inside(cell.row(), 2) && inside(cell.column(), 1))
}

/// First stones that help a little and are not worth taking: on the opponent's edges, or on the
/// second row from the opener's own.
pub(in crate::player) fn modest_cells(size: Size) -> Vec<Cell> {
    let (last_column, last_row) = (size.columns() - 1, size.rows() - 1);
    let modest = |&cell: &Cell| {
        let from_own_edge = cell.row().min(last_row - cell.row());
        let on_flank = cell.column() == 0 || cell.column() == last_column;
        !is_strong(size, cell) && (from_own_edge == 1 || (from_own_edge > 1 && on_flank))
    };
    size.cells().iter().filter(modest).collect()
}
