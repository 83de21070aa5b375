//! What the search knows of one position.

use super::shortcut::Shortcut;
use crate::knowledge::{Needless, needless};
use crate::tree::probabilities;
use crate::{Cell, CellSet, Connections, Evaluation, Network, Position};

/// Above this value, the network's favourite move is tried before the position is studied. A win
/// needs only one move, and studying takes ten times as long as asking the network.
const HOPEFUL: f32 = -0.1;
/// The moves that stand for all of such a position's in its costs.
const LIKELIEST: usize = 5;
/// The work on a position's moves before a shortcut is sought.
const FIRST_SHORTCUT: u64 = 4;

/// A result for the side to move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    pub(super) wins: bool,
    /// A winning move, unless the win needs none.
    pub(super) key: Option<Cell>,
    /// The empty cells that the winner needs.
    pub(super) carrier: CellSet,
}

/// Estimates of the work that is left to prove a win, and a loss: proof and disproof numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    pub(super) win: f32,
    pub(super) loss: f32,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    Solved(Proof),
    Open(Box<Open>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Open {
    /// The moves that are not yet refuted.
    pub(super) moves: Vec<Move>,
    /// The network's favourite, while it is being tried first. Until it disappoints, the position
    /// is not studied, and `moves` has only the likeliest few.
    pub(super) hunch: Option<Cell>,
    /// The network's value, for the mover.
    value: f32,
    /// The cells that spoil all of the opponent's known ways to win.
    pub(super) must_play: CellSet,
    /// The cells that those ways use.
    carrier: CellSet,
    needless: Box<[Needless]>,
    /// The positions that have been studied for its moves.
    pub(super) work: u64,
    pub(super) shortcut: Option<Box<Shortcut>>,
    /// What `work` was when a shortcut was last sought.
    sought_at: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) cell: Cell,
    /// The costs of proving that it wins, and that it loses.
    pub(super) costs: Costs,
}

impl Proof {
    /// The result of a game that is over.
    pub(super) fn decided(wins: bool) -> Self {
        Self { wins, key: None, carrier: CellSet::EMPTY }
    }

    /// A win by playing `key`, after which the mover needs the cells of `carrier`.
    pub(super) fn by(key: Cell, carrier: CellSet) -> Self {
        Self { wins: true, key: Some(key), carrier: carrier | key.into() }
    }
}

impl Costs {
    pub(super) const UNLIMITED: Self = Self { win: f32::INFINITY, loss: f32::INFINITY };

    /// The same costs, as the opponent sees them.
    pub(super) fn turned(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

impl Node {
    /// Begins on a position that nobody has won, with the opponent's threats that are known.
    ///
    /// Below the root, only the opponent's connections are sought. The mover's were sought one move
    /// earlier, and the move that led here was chosen to break all of them.
    pub(super) fn new(
        position: &Position,
        network: &Network,
        is_root: bool,
        threats: Vec<CellSet>,
    ) -> Self {
        let Position { board, to_move } = *position;
        if is_root && let Some(semi) = Connections::search(&board, to_move, true).semis.first() {
            return Self::Solved(Proof::by(semi.key, semi.carrier));
        }
        if let Some(cell) = board.completing_cells(to_move).first() {
            return Self::Solved(Proof::by(cell, CellSet::EMPTY));
        }
        let evaluation = network.evaluate(position);
        let mut open =
            Open { value: evaluation.value, must_play: board.empty_cells(), ..Open::default() };
        if !is_root && open.value > HOPEFUL {
            open.face_all(threats);
            open.moves = estimates(evaluation, open.must_play);
            open.moves.truncate(LIKELIEST);
            open.hunch = open.moves.first().map(|first| first.cell);
        } else if let Some(proof) = open.study(position, evaluation, threats) {
            return Self::Solved(proof);
        }
        open.loss().map_or_else(|| Self::Open(Box::new(open)), Self::Solved)
    }

    /// The memory that it holds outside the table.
    pub(super) fn heap_bytes(&self) -> usize {
        // Three allocations, with what the allocator adds to each.
        const FIXED: usize = size_of::<Open>() + 3 * 16;
        match self {
            Self::Solved(_) => 0,
            Self::Open(open) => {
                let shortcut = usize::from(open.shortcut.is_some()) * size_of::<Shortcut>();
                FIXED
                    + open.moves.capacity() * size_of::<Move>()
                    + size_of_val(&*open.needless)
                    + shortcut
            }
        }
    }
}

/// The network's guess at the costs of each move, the likeliest first. The numbers were tuned, one
/// at a time, on the benchmark's positions of 8x8 and up, and on some from the Computer Olympiad.
fn estimates(evaluation: Evaluation, moves: CellSet) -> Vec<Move> {
    if moves.is_empty() {
        return Vec::new();
    }
    let value = evaluation.value.clamp(-0.98, 0.98);
    let odds = (1.0 + value) / (1.0 - value);
    let priors = probabilities(evaluation.logits, moves);
    let top = priors[0].1;
    let estimate = |&(cell, prior): &(Cell, f32)| {
        let appeal = (prior / top).max(1e-4);
        let win = 2.0 * odds.powf(-0.7) * appeal.powf(-0.8);
        Move { cell, costs: Costs { win, loss: odds.powf(0.35) * appeal.powf(0.05) } }
    };
    priors.iter().map(estimate).collect()
}

impl Open {
    /// Seeks the opponent's connections, and lists every move that is worth trying. Returns the
    /// proof of a loss if the opponent is already connected.
    pub(super) fn study(
        &mut self,
        position: &Position,
        evaluation: Evaluation,
        mut threats: Vec<CellSet>,
    ) -> Option<Proof> {
        let connections = Connections::of(&position.board, !position.to_move);
        if let Some(carrier) = connections.full {
            return Some(Proof { wins: false, key: None, carrier });
        }
        threats.extend(connections.semis.iter().map(|semi| semi.carrier));
        self.face_all(threats);
        self.needless = needless(position, self.must_play).into();
        let worth_trying =
            self.needless.iter().fold(self.must_play, |left, each| left - each.moves);
        let tried = self
            .hunch
            .take()
            .and_then(|cell| self.moves.iter().find(|each| each.cell == cell).copied());
        self.moves = estimates(evaluation, worth_trying);
        for each in &mut self.moves {
            *each = tried.filter(|tried| tried.cell == each.cell).unwrap_or(*each);
        }
        None
    }

    /// Learns that the opponent, moving first, wins using `threat`. Every move outside it loses.
    pub(super) fn face(&mut self, threat: CellSet) {
        if !self.must_play.is_subset(threat) {
            self.must_play &= threat;
            self.carrier |= threat;
            self.moves.retain(|each| threat.contains(each.cell));
        }
    }

    /// Faces some threats. The one that rules out most for its size comes first, to keep the
    /// carrier small.
    pub(super) fn face_all(&mut self, mut threats: Vec<CellSet>) {
        let growth = |open: &Self, threat: CellSet| {
            (threat & open.must_play).len() + (threat - open.carrier).len()
        };
        loop {
            threats.retain(|&threat| !self.must_play.is_subset(threat));
            match threats.iter().min_by_key(|&&threat| growth(self, threat)) {
                Some(&threat) => self.face(threat),
                None => return,
            }
        }
    }

    /// Seeks a shortcut afresh each time that the work doubles, since the threats then say more.
    pub(super) fn renew_shortcut(&mut self, position: &Position, network: &Network) {
        let has_choice = self.hunch.is_none() && self.moves.len() > 1;
        if has_choice
            && !self.carrier.is_empty()
            && self.work >= FIRST_SHORTCUT.max(2 * self.sought_at)
        {
            self.sought_at = self.work;
            let found = Shortcut::find(position, self.value, self.must_play, self.carrier, network);
            self.shortcut = found.map(Box::new);
        }
    }

    /// The proof of a loss, once no move is left.
    pub(super) fn loss(&self) -> Option<Proof> {
        (self.moves.is_empty() && self.hunch.is_none()).then(|| {
            let passed_over =
                self.needless.iter().filter(|each| self.must_play.intersects(each.moves));
            let carrier =
                passed_over.fold(self.carrier, |cells, each| cells | each.moves | each.reasons);
            Proof { wins: false, key: None, carrier }
        })
    }

    /// A win costs as much as the cheapest move to prove, and a loss as much as refuting them all.
    pub(super) fn costs(&self) -> Costs {
        let costs = self.moves.iter().map(|each| each.costs);
        Costs {
            win: costs.clone().map(|costs| costs.win).fold(f32::MAX, f32::min),
            loss: costs.map(|costs| costs.loss).sum(),
        }
    }
}
