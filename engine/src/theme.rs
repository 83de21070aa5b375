//! What kind of idea a winning move is.

use std::fmt;
use std::str::FromStr;

use crate::ladder::Push;
use crate::{Board, Cell, CellSet, Connections, Position, Side};

/// The empty cells of a ziggurat, the usual third-row edge template, and how many are on the edge.
const ZIGGURAT: (usize, usize) = (8, 4);
/// The largest must-play region that gives a move the must-play theme.
const FEW_CELLS: usize = 3;

/// The idea behind a winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// It completes a run of bridges from edge to edge.
    Bridge,
    /// It completes a run that has a ziggurat in it.
    Template,
    /// It makes threats with no cell in common, to win or to close the last gap in a run.
    DoubleThreat,
    /// It pushes a ladder along an edge, with a threat.
    Ladder,
    /// It stands ahead of a ladder that would lose if it were pushed at once.
    Escape,
    /// It is among the few cells that meet several threats at once.
    MustPlay,
}

impl Theme {
    /// Every theme, in the order that they are usually learned.
    pub const ALL: [Self; 6] = [
        Self::Bridge,
        Self::Template,
        Self::DoubleThreat,
        Self::MustPlay,
        Self::Ladder,
        Self::Escape,
    ];

    /// The theme of one of a position's `winning` moves, if it has one. Where several fit, a
    /// run of bridges counts first, then a ladder.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (position, centre) = (Position::new(Size::square(3)?), "b2".parse()?);
    /// let winning = Solver::new(Network::built_in()).winning_moves(&position)?;
    /// assert_eq!(Theme::of(&position, winning, centre), Some(Theme::Bridge));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(position: &Position, winning: CellSet, key: Cell) -> Option<Self> {
        let Position { board, to_move } = *position;
        if !(winning & board.empty_cells()).contains(key) {
            return None;
        }
        let after = board.with(key, to_move);
        let (pushes, edges) = (pushes(&board, to_move), board.size().edges(to_move));
        let is_escape = |push: &Push| !winning.contains(push.cell) && push.ahead().contains(key);
        let is_ziggurat = |&link: &CellSet| {
            edges.iter().any(|&edge| (link.len(), (link & edge).len()) == ZIGGURAT)
        };
        let links = Connections::chain(&after, to_move, ZIGGURAT.0);
        let theme = if links.as_ref().is_some_and(|links| links.iter().all(|link| link.len() <= 2))
        {
            Self::Bridge
        } else if pushes.iter().any(|push| push.cell == key) {
            Self::Ladder
        } else if pushes.iter().any(is_escape) {
            Self::Escape
        } else if links.iter().flatten().any(is_ziggurat) {
            Self::Template
        } else if links.is_some() || has_two_threats(&after, to_move) {
            Self::DoubleThreat
        } else if is_narrowed(&board, to_move) {
            Self::MustPlay
        } else {
            return None;
        };
        Some(theme)
    }

    /// The moves that push a ladder. An escape is known only once such a move is known to lose.
    pub(crate) fn ladder_pushes(position: &Position) -> CellSet {
        pushes(&position.board, position.to_move).iter().map(|push| push.cell).collect()
    }
}

fn has_two_threats(board: &Board, side: Side) -> bool {
    let Connections { semis, .. } = Connections::of(board, side);
    semis.iter().any(|one| semis.iter().any(|other| !one.carrier.intersects(other.carrier)))
}

/// Whether the opponent's threats together leave far fewer cells than any one of them.
fn is_narrowed(board: &Board, side: Side) -> bool {
    let threats = Connections::of(board, !side);
    let cells = threats.must_play(board.empty_cells()).len();
    cells <= FEW_CELLS && threats.semis.iter().all(|semi| semi.carrier.len() > 2 * cells)
}

/// The next stones of the ladders on the second and third rows, where they threaten to win.
fn pushes(board: &Board, side: Side) -> Vec<Push> {
    let threatens = |push: &Push| {
        push.up <= 2 && !Connections::of(&board.with(push.cell, side), side).semis.is_empty()
    };
    board
        .empty_cells()
        .iter()
        .flat_map(|cell| Push::at(board, side, cell))
        .filter(threatens)
        .collect()
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bridge => "bridge",
            Self::Template => "template",
            Self::DoubleThreat => "double-threat",
            Self::Ladder => "ladder",
            Self::Escape => "escape",
            Self::MustPlay => "must-play",
        })
    }
}

/// The text names no theme.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a theme: choose bridge, template, double-threat, must-play, ladder or escape"
)]
pub struct ParseThemeError(String);

impl FromStr for Theme {
    type Err = ParseThemeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |theme: &Self| theme.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or_else(|| ParseThemeError(text.to_owned()))
    }
}
