//! What was wrong with a move, as a teacher would put it.

mod links;
mod shapes;
mod waste;

pub(super) use shapes::wall;

use super::link::{LONG_REACH, NamedLink};
use super::tie::Tie;
use crate::knowledge::Web;
use crate::{Board, BySide, Cell, CellSet, Connections, Position, Side, Solver, Theme};

/// The largest must-play region that explains a move before any link does.
const FEW_CELLS: usize = 6;

/// A checked reason for a mistake, with what to draw on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// What went wrong. Each kind says what the other fields hold.
    pub kind: FaultKind,
    /// The local game that it is about.
    pub tie: Option<Tie>,
    /// Safe links.
    pub links: Vec<NamedLink>,
    /// Cells to point at.
    pub cells: CellSet,
    /// Moves that follow the mistake, the opponent's first.
    pub line: Vec<Cell>,
}

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum FaultKind {
    /// Any of the `cells` would have completed the chain.
    MissedWin,
    /// The opponent completes a chain in the `line`, and could have been blocked.
    MissedBlock,
    /// The stones of the `line`, in turn with the opponent's, only ran beside the wall in `cells`.
    AlongWall,
    /// The stone went into the dead cell in `cells`.
    DeadCell,
    /// The stone went into one of the `cells`, which the mover had captured already.
    OwnCell,
    /// The stone went into one of the `cells`, which the opponent had captured.
    CapturedCell,
    /// The opponent's answer in the `line` makes the stone dead.
    Killed,
    /// The stone in `cells` had attacked a link, and the move leaves that `tie` to be cut.
    BrokenLink,
    /// The stone went into a link of its own that was safe, and joined nothing new.
    SafeLink,
    /// It pushed a ladder, which runs as in the `line`. Within the `tie` it cannot reach the edge.
    NoEscape,
    /// It touched the stone in `cells` from in front, and the `line` steps round it.
    TooClose,
    /// The opponent makes a `tie` with a ladder to an escape, which the better move stops.
    Unfoiled,
    /// The mover's group was safe on this side, by a `tie`, and the `line` attacks its other side.
    WrongSide,
    /// It attacked a link of the opponent's, whose `tie` holds after the `line`, and joined nothing.
    IdleAttack,
    /// Every move outside the `cells` loses to a threat, such as the `line`.
    OutsideMustPlay,
    /// The opponent's move in the `line` makes a `tie`, which the better move stops.
    AllowedLink,
    /// The better move makes a `tie`, which the opponent's move in the `line` now stops.
    MissedLink,
}

impl Fault {
    fn new(kind: FaultKind) -> Self {
        Self { kind, tie: None, links: Vec::new(), cells: CellSet::EMPTY, line: Vec::new() }
    }

    /// The theme of the puzzles that drill it, if any do.
    pub(super) fn theme(&self) -> Option<Theme> {
        let is_bridges = self.links.iter().all(|link| link.link.carrier.len() == 2);
        match self.kind {
            FaultKind::MissedWin | FaultKind::MissedBlock => None,
            FaultKind::DeadCell | FaultKind::OwnCell => None,
            FaultKind::CapturedCell | FaultKind::Killed => None,
            FaultKind::AlongWall | FaultKind::NoEscape => Some(Theme::Ladder),
            FaultKind::Unfoiled => Some(Theme::Escape),
            FaultKind::TooClose | FaultKind::WrongSide => Some(Theme::MustPlay),
            FaultKind::OutsideMustPlay | FaultKind::AllowedLink => Some(Theme::MustPlay),
            _ => Some(if is_bridges { Theme::Bridge } else { Theme::Template }),
        }
    }
}

/// A move that is known to be a mistake, and the play around it.
pub(super) struct Case<'a> {
    pub(super) board: Board,
    pub(super) side: Side,
    /// The opponent's newest stone.
    pub(super) last: Option<Cell>,
    pub(super) played: Cell,
    pub(super) better: Cell,
    /// The opponent's best answer to the mistake.
    pub(super) answer: Cell,
    pub(super) solver: &'a Solver,
}

impl Fault {
    /// The simplest fault that is true of a mistake.
    ///
    /// It is for a move that is known to be worse than `better`, and that the opponent should
    /// `answer` so. `last` is the opponent's newest stone.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(5)?);
    /// for name in ["d2", "a1", "c4", "c3"] {
    ///     position.play(name.parse()?)?;
    /// }
    /// let [last, played, mend] = ["c3", "e5", "d3"].map(|name| name.parse().unwrap());
    /// let solver = Solver::new(Network::built_in());
    /// let fault = Fault::of(&position, Some(last), [played, mend, mend], &solver).unwrap();
    /// assert_eq!((fault.kind, fault.links[0].shape), (FaultKind::BrokenLink, Shape::Bridge));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(
        &Position { board, to_move: side }: &Position,
        last: Option<Cell>,
        [played, better, answer]: [Cell; 3],
        solver: &Solver,
    ) -> Option<Self> {
        let is_playable = [played, better, answer].map(|cell| board.empty_cells().contains(cell));
        if is_playable != [true; 3] || [better, answer].contains(&played) {
            return None;
        }
        let case = Case { board, side, last, played, better, answer, solver };
        case.at_once().or_else(|| case.broken_link()).or_else(|| case.wasted_cell()).or_else(|| {
            let webs = BySide::from_fn(|side| Web::of(&board, side, LONG_REACH));
            let must_play = case.outside_must_play();
            let is_narrow = |fault: &Self| fault.cells.len() <= FEW_CELLS;
            let allowed = || case.allowed_link(&webs[!side]);
            case.safe_link(&webs)
                .or_else(|| case.no_escape())
                .or_else(|| case.too_close())
                .or_else(|| allowed().filter(|fault| fault.kind == FaultKind::Unfoiled))
                .or_else(|| case.wrong_side(&webs[side]))
                .or_else(|| case.idle_attack(&webs))
                .or_else(|| must_play.clone().filter(is_narrow))
                .or_else(|| case.killed())
                .or_else(allowed)
                .or_else(|| case.missed_link(&webs[side]))
                .or(must_play)
        })
    }
}

impl Case<'_> {
    fn after(&self) -> Board {
        self.board.with(self.played, self.side)
    }

    fn answered(&self) -> Board {
        self.after().with(self.answer, !self.side)
    }

    /// A fault that the opponent's answer shows.
    fn shown(&self, kind: FaultKind) -> Fault {
        Fault { line: vec![self.answer], ..Fault::new(kind) }
    }

    fn at_once(&self) -> Option<Fault> {
        let [wins, threats] = [self.side, !self.side].map(|side| self.board.completing_cells(side));
        if !wins.is_empty() {
            let fault = Fault { cells: wins, ..Fault::new(FaultKind::MissedWin) };
            return (!wins.contains(self.played)).then_some(fault);
        }
        let fault = Fault { line: vec![self.better], ..Fault::new(FaultKind::MissedBlock) };
        (threats == self.better.into()).then_some(fault)
    }

    fn outside_must_play(&self) -> Option<Fault> {
        let threats = Connections::of(&self.board, !self.side);
        let cells = threats.must_play(self.board.empty_cells());
        let ignored = threats.semis.iter().filter(|semi| !semi.carrier.contains(self.played));
        let threat = ignored.min_by_key(|semi| semi.carrier.len())?.key;
        let fault = Fault { cells, line: vec![threat], ..Fault::new(FaultKind::OutsideMustPlay) };
        cells.contains(self.better).then_some(fault)
    }
}
