use hex_engine::{Board, Size};
use hexbook_figure::drawing::{Layout, Scene};

use super::board::board;

/// What stands in for the game until the page knows which game its address holds.
pub(crate) fn play() -> String {
    let size = Size::square(7).expect("7 is a size");
    let board = board(&Layout::new(size, size.cells()), &Scene::of_board(Board::new(size)));
    format!(
        "<section class=\"hex-play\" data-hex-board aria-label=\"Game\"><div class=\"hex-body\">\
         <div class=\"hex-table\">{board}</div>\
         <p class=\"hex-on-paper\">Playing on screen needs JavaScript. On paper, two pens will do.</p>\
         </div></section>"
    )
}
