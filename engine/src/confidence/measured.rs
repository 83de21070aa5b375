//! What `hex-engine bench --confidence` measured of the built-in weights. `docs/confidence.md` has
//! the method.

use super::{CLASSES, STAGES};

/// For each class of board and each stage: how often, out of 100, the side that is called ahead is
/// ahead, and the slope that makes the chances come true.
pub(super) const TABLE: [[(u8, f32); STAGES.len()]; CLASSES.len()] = [
    [(88, 1.77), (92, 1.55), (99, 1.89), (99, 2.00), (99, 2.00), (99, 2.00)],
    [(73, 1.07), (79, 1.12), (80, 1.15), (90, 1.22), (93, 1.51), (99, 2.00)],
    [(64, 1.20), (72, 1.18), (68, 0.79), (78, 1.16), (87, 1.24), (95, 0.79)],
    [(61, 2.00), (67, 1.45), (68, 1.42), (78, 1.17), (83, 1.10), (92, 1.23)],
    [(61, 1.00), (61, 1.02), (67, 1.03), (68, 0.96), (78, 1.15), (83, 1.10)],
];
