//! What sets the ten steps apart.

use crate::tree::MOST_POSITIONS;

/// The weaker steps err as people do. They see less of the board and of the connections on it, and
/// sometimes take their second or third idea, or fall back on counting stones as a beginner does.
/// They never play a cell at random.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) method: Method,
    /// The most empty cells in a winning connection that it can see.
    pub(super) reach: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// One evaluation with `depth` of the network's blocks, then a random choice among the likely
    /// moves. A share of the moves, `counting`, are chosen as Hard would choose them instead.
    Glance { depth: usize, temperature: f32, counting: f32 },
    /// A search of this many positions.
    Search(u32),
}

const fn glance(depth: usize, temperature: f32, counting: f32, reach: usize) -> Style {
    Style { method: Method::Glance { depth, temperature, counting }, reach }
}

const fn search(evaluations: u32) -> Style {
    Style { method: Method::Search(evaluations), reach: usize::MAX }
}

/// Set by matches between neighbours; `docs/measurements.md` has the scores.
pub(super) const STEPS: [Style; 10] = [
    glance(0, 1.0, 0.95, 3),
    glance(0, 1.0, 0.3, 5),
    glance(1, 1.0, 0.2, 7),
    glance(2, 0.7, 0.0, 9),
    glance(6, 0.7, 0.0, 15),
    glance(9, 0.7, 0.0, 25),
    search(20),
    search(80),
    search(320),
    search(MOST_POSITIONS),
];
