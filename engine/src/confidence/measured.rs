//! What `hex-engine bench --confidence` measured of the built-in weights. `docs/confidence.md` has
//! the method.

use super::{CLASSES, STAGES};

/// For each class of board and each stage: how often, out of 100, the side that is called ahead is
/// ahead, and the slope that makes the chances come true.
pub(super) const TABLE: [[(u8, f32); STAGES.len()]; CLASSES.len()] = [
    [(85, 1.61), (90, 1.47), (99, 2.00), (98, 2.00), (99, 2.00), (99, 2.00)],
    [(75, 1.12), (78, 1.19), (83, 1.28), (89, 1.34), (94, 1.43), (99, 2.00)],
    [(66, 1.28), (71, 1.23), (68, 0.83), (77, 1.15), (86, 1.30), (94, 0.79)],
    [(58, 1.80), (64, 1.38), (68, 1.39), (77, 1.14), (83, 1.07), (92, 1.21)],
    [(58, 1.80), (58, 1.05), (64, 1.08), (68, 1.06), (77, 1.10), (83, 1.07)],
];
