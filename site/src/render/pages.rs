//! What stands in for each whole-page view until it wakes.

use hex_engine::{Board, Size};
use hexbook_figure::drawing::{Layout, Scene};

use super::board::board;
use super::puzzles::{filters, select};

/// An empty board, since only the page knows which game its address holds.
fn table() -> String {
    let size = Size::square(7).expect("7 is a size");
    format!(
        "<div class=\"hex-table\">{}</div>",
        board(&Layout::new(size, size.cells()), &Scene::of_board(Board::new(size)))
    )
}

pub(crate) fn play() -> String {
    format!(
        "<section class=\"hex-play\" data-hex-board data-program=\"play\" aria-label=\"Game\"><div class=\"hex-body\">{}\
         <p class=\"hex-on-paper\">Playing on screen needs JavaScript. On paper, two pens will do.</p>\
         </div></section>",
        table()
    )
}

pub(crate) fn analysis() -> String {
    format!(
        "<section class=\"hex-study\" data-hex-board data-program=\"study\" aria-label=\"Analysis board\"><div class=\"hex-body\">\
         <div class=\"hex-stage\">{}</div>\
         <p class=\"hex-on-paper\">The analysis board needs a screen, and JavaScript.</p>\
         </div></section>",
        table()
    )
}

pub(crate) fn games() -> String {
    "<section class=\"hex-shelf\" data-program=\"shelf\" aria-label=\"My games\">\
     <div class=\"hex-row\"><button type=\"button\" class=\"hex-button\" data-backup=\"save\" disabled>Save a backup</button>\
     <label class=\"hex-button hex-file\">Restore a backup<input type=\"file\" data-backup=\"restore\" disabled></label></div>\
     <p data-backup=\"outcome\" aria-live=\"polite\"></p>\
     <div class=\"hex-note\" data-backup=\"unreadable\" hidden><p><span data-backup=\"count\"></span> damaged, or from a newer release, and left untouched.</p>\
     <button type=\"button\" class=\"hex-button\" data-backup=\"discard\">Delete what cannot be read</button></div>\
     <div class=\"hex-body\"><p class=\"hex-on-paper\">Your games are listed here on screen.</p></div></section>"
        .into()
}

/// `puzzles` is the file of the book's puzzles and their sizes, if it has any.
pub(crate) fn worksheet(puzzles: Option<&(String, Vec<u8>)>) -> String {
    let blanks =
        [5, 7, 9, 11, 13, 19].map(|size| (size.to_string(), format!("Blank {size}×{size}")));
    let kinds = puzzles.map(|_| (String::new(), "Puzzles".into())).into_iter().chain(blanks);
    let counts = [6, 1, 2, 4, 12, 24].map(|count| (count.to_string(), count.to_string()));
    let (file, sizes) = puzzles.cloned().unwrap_or_default();
    format!(
        "<section class=\"hex-worksheet\" data-worksheet=\"{file}\" data-program=\"figures\" aria-label=\"Worksheet\"><form>\
         <div class=\"hex-row\">{}{}<button class=\"hex-button hex-primary\">Print</button></div>\
         <div class=\"hex-row hex-for-puzzles\">{}\
         <label class=\"hex-field\">From number<input type=\"number\" name=\"from\" min=\"1\" value=\"1\"></label></div>\
         </form><div class=\"hex-paper\"></div></section>",
        select("blank", "Sheet of", kinds),
        select("count", "How many", counts),
        filters(&sizes, None),
    )
}
