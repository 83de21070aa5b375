//! What `hex-engine bench --confidence` measured of the built-in weights. `docs/confidence.md` has
//! the method.

use super::{CLASSES, STAGES};

/// For each class of board and each stage: how often, out of 100, the side that is called ahead is
/// ahead, and the slope that makes the chances come true.
pub(super) const TABLE: [[(u8, f32); STAGES.len()]; CLASSES.len()] = [
    [(85, 1.62), (89, 1.34), (99, 1.99), (99, 2.00), (99, 2.00), (99, 2.00)],
    [(73, 1.26), (75, 1.20), (82, 1.31), (88, 1.36), (94, 1.66), (99, 1.79)],
    [(62, 1.22), (68, 1.30), (68, 1.00), (76, 1.25), (84, 1.49), (95, 0.84)],
    [(59, 2.00), (67, 1.78), (68, 1.71), (76, 1.29), (81, 1.17), (91, 1.20)],
    [(59, 2.00), (59, 1.01), (67, 1.02), (68, 1.14), (76, 1.28), (81, 1.17)],
];
