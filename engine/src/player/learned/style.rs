//! What sets the ten steps apart.

/// The weaker steps err as people do. They see less of the board and of the connections on it, and
/// sometimes take their second or third idea, but never a move that the network finds senseless.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub(super) method: Method,
    /// The most empty cells in a winning connection that it can see.
    pub(super) reach: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// One look with this many of the network's blocks, then a draw among the moves that appeal.
    Glance { depth: usize, temperature: f32 },
    /// A search of this many positions.
    Search(u32),
}

const fn glance(depth: usize, temperature: f32, reach: usize) -> Style {
    Style { method: Method::Glance { depth, temperature }, reach }
}

const fn search(evaluations: u32) -> Style {
    Style { method: Method::Search(evaluations), reach: usize::MAX }
}

/// Set by matches between neighbours; `docs/measurements.md` has the scores.
pub(super) const STEPS: [Style; 10] = [
    glance(0, 1.0, 3),
    glance(0, 0.5, 5),
    glance(1, 0.6, 7),
    glance(2, 0.6, 11),
    glance(5, 0.7, 15),
    glance(5, 0.2, 25),
    search(16),
    search(64),
    search(256),
    // Master runs out of time long before this, which keeps its tree under 50 MB.
    search(60_000),
];
