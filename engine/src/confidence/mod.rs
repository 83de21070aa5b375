//! How far the search's estimates can be trusted, by the size of the board and how full it is.

mod measured;

use crate::Board;

/// The most cells of each class of board: up to 7x7, 9x9, 11x11, 14x14 and 19x19.
pub const CLASSES: [usize; 5] = [49, 81, 132, 196, 361];
/// Where each stage of a game ends, in stones to a hundred cells. The last stage is open.
pub const STAGES: [usize; 6] = [4, 8, 13, 20, 30, 46];

/// Where the leader is named rightly less often than this, out of 100, it is too early to tell.
const LEAST_RIGHT: u8 = 70;
/// Unless the position is so lopsided that even the calibrated chances are this far from even.
const CLEAR_LEAD: f32 = 0.2;
/// A smaller fall is within the noise even of an estimate that always names the leader.
const LEAST_FALL: f32 = 0.1;

/// What has been measured of estimates like one at hand.
///
/// ```
/// use hex_engine::{Analyst, Network, Position, Size};
///
/// let mut position = Position::new(Size::square(19)?);
/// position.play("d16".parse()?)?;
/// position.play("p4".parse()?)?;
/// let confidence = Analyst::new(Network::built_in(), &position)?.report().confidence.unwrap();
/// assert!(confidence.is_too_early && confidence.right < 70);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Confidence {
    /// How often, out of 100, the side that is called ahead is ahead, at this stage on such a board.
    pub right: u8,
    /// Whether the estimate is so little better than chance that it should not be shown.
    pub is_too_early: bool,
}

impl Confidence {
    /// Whether estimates at this stage are good enough for a review to blame a move on them.
    pub fn can_blame(self) -> bool {
        self.right >= LEAST_RIGHT
    }
}

/// The class of a board and its stage, as indices of [`CLASSES`] and [`STAGES`].
///
/// ```
/// # use hex_engine::*;
/// assert_eq!(confidence::class_and_stage(&Board::new(Size::square(11)?)), (2, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn class_and_stage(board: &Board) -> (usize, usize) {
    let (cells, fullness) = (board.size().cells().len(), fullness(board));
    let stage = STAGES.partition_point(|&end| end as f32 <= fullness);
    (CLASSES.partition_point(|&most| most < cells), stage.min(STAGES.len() - 1))
}

/// Multiplies the logarithm of the odds by a `slope`. Below 1, that draws chances towards even,
/// and above 1 away from it.
///
/// ```
/// # use hex_engine::*;
/// assert!((confidence::scaled(0.9, 0.5) - 0.75).abs() < 1e-6);
/// ```
pub fn scaled(chances: f32, slope: f32) -> f32 {
    // The network's value rounds to certainty long before it is certain.
    let chances = chances.clamp(0.001, 0.999);
    1.0 / (1.0 + (1.0 / chances - 1.0).powf(slope))
}

fn fullness(board: &Board) -> f32 {
    100.0 * board.occupied().len() as f32 / board.size().cells().len() as f32
}

/// The measurements for one board.
#[derive(Clone, Copy)]
pub(crate) struct Calibration {
    right: u8,
    slope: f32,
}

impl Calibration {
    /// It goes smoothly from the middle of one stage to the next. A step would look like a mistake.
    pub(crate) fn of(board: &Board) -> Self {
        let (row, fullness) = (measured::TABLE[class_and_stage(board).0], fullness(board));
        let middle =
            |stage: usize| (STAGES[stage] + STAGES[..stage].last().unwrap_or(&0)) as f32 / 2.0;
        let last = STAGES.len() - 1;
        let next = (1..last).find(|&stage| middle(stage) > fullness).unwrap_or(last);
        let along = (fullness - middle(next - 1)) / (middle(next) - middle(next - 1));
        let between = |from: f32, to: f32| from + (to - from) * along.clamp(0.0, 1.0);
        let (from, to) = (row[next - 1], row[next]);
        let right = between(from.0.into(), to.0.into()).round() as u8;
        Self { right, slope: between(from.1, to.1) }
    }

    /// The search's chances, corrected so that they come true as often as they say.
    pub(crate) fn chances(self, searched: f32) -> f32 {
        scaled(searched, self.slope)
    }

    /// The least fall in the chances, from 0 to 1, for which a move is blamed. `None` where an
    /// estimate is no ground for blame at all. `docs/coach.md` has how often such blame holds.
    pub(crate) fn least_fall(self) -> Option<f32> {
        (self.right >= LEAST_RIGHT).then(|| LEAST_FALL + f32::from(100 - self.right) / 200.0)
    }

    /// The confidence in some corrected chances.
    pub(crate) fn confidence(self, chances: f32) -> Confidence {
        let is_too_early = self.right < LEAST_RIGHT && (chances - 0.5).abs() < CLEAR_LEAD;
        Confidence { right: self.right, is_too_early }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Side, Size};

    #[test]
    fn one_more_stone_never_moves_the_same_estimate_far() {
        for length in 7..=19 {
            let mut board = Board::new(Size::square(length).unwrap());
            for cell in board.empty_cells().iter() {
                let before = Calibration::of(&board).chances(0.9);
                board = board.with(cell, Side::Vertical);
                let after = Calibration::of(&board).chances(0.9);
                assert!(after > 0.5, "{length}: {after}");
                assert!((after - before).abs() < 0.07, "{length}: {before} to {after} at {cell}");
            }
        }
    }

    #[test]
    fn the_middle_of_a_stage_has_that_stages_figures() {
        let empty = Board::new(Size::square(10).unwrap());
        for (stones, stage) in [(2, 0), (6, 1), (25, 4), (38, 5), (70, 5)] {
            let cells = empty.empty_cells().iter().take(stones);
            let board = cells.fold(empty, |board, cell| board.with(cell, Side::Vertical));
            assert_eq!(class_and_stage(&board), (2, stage));
            let (Calibration { right, slope }, row) = (Calibration::of(&board), measured::TABLE[2]);
            assert!(right == row[stage].0 && (slope - row[stage].1).abs() < 1e-6, "{stones}");
        }
    }
}
