//! A searched move, and the choice among such moves.

use crate::Cell;

/// A move's value counts once it has had this share of the favourite's visits.
const TRUSTED_SHARE: f32 = 1.0 / 6.0;
/// What is taken off a value that rests on one visit. It falls with the square root of the visits.
const CAUTION: f32 = 0.5;

/// What the search knows of one move.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    /// The move.
    pub cell: Cell,
    /// The network's probability for it.
    pub prior: f32,
    /// The simulations that went through it.
    pub visits: u32,
    /// Its value for the mover, from -1 to 1, once it has been tried.
    pub value: Option<f32>,
    /// Whether it is known to win.
    pub proof: Option<bool>,
}

impl Branch {
    /// The best first: by proof, then the well-searched moves by a cautious value, then the rest by
    /// visits. Equals keep their order.
    pub(super) fn ranked(branches: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut branches: Vec<_> = branches.collect();
        let open = branches.iter().filter(|branch| branch.proof.is_none());
        let most = open.map(|branch| branch.visits).max().unwrap_or(0) as f32;
        let merit = |branch: &Self| {
            let visits = branch.visits as f32;
            match (branch.proof, branch.value) {
                (Some(true), _) => (3, visits),
                (None, Some(value)) if visits >= most * TRUSTED_SHARE => {
                    (2, value - CAUTION / visits.sqrt())
                }
                (None, _) => (1, visits),
                (Some(false), _) => (0, visits),
            }
        };
        branches.sort_by(|a, b| {
            let (a, b) = (merit(a), merit(b));
            b.0.cmp(&a.0).then(b.1.total_cmp(&a.1))
        });
        branches
    }
}
