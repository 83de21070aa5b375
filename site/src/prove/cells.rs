//! Claims that cells are dead or captured.

use hex_engine::{Board, CellSet, Inferior, Side};
use hexbook_figure::words::{colour, listed};

use super::Failure;

/// The most cells in one claim of capture. Every game among them is played out.
pub(crate) const CAPTURED_LIMIT: usize = 8;

/// Each cell is dead by itself, with the others as they stand.
pub(super) fn dead(board: &Board, cells: CellSet) -> Result<(), Failure> {
    for cell in cells.iter() {
        if let Some(lifeline) = Inferior::lifeline(board, cell)? {
            let filling = match lifeline.len() {
                0 => "Blue fills every other empty cell".into(),
                _ => format!("Red plays {} and Blue fills the rest", listed(lifeline)),
            };
            let cause = format!("the claim is false: if {filling}, whoever has {cell} wins");
            return Err(Failure::False(cause));
        }
    }
    Ok(())
}

pub(super) fn captured(board: &Board, side: Side, cells: CellSet) -> Result<(), Failure> {
    let Some(intrusion) = Inferior::live_intrusion(board, side, cells)? else { return Ok(()) };
    Err(Failure::False(format!(
        "the claim is false: after {} {intrusion}, no reply in these cells kills all that it plays there",
        colour(!side)
    )))
}
