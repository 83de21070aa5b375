//! Tree search guided by the network: PUCT, with no playouts, and with proved wins and losses.

use crate::{Cell, CellSet, IllegalAction, Network, Position};

/// How much the network's liking for a move counts against the results so far.
const EXPLORATION: f32 = 1.3;
/// An untried move is taken to be worse than its position, by this much once all others are tried.
const DOUBT: f32 = 0.25;

/// The moves that a player's search keeps for each position. The rest have next to no appeal.
const PLAYING_BREADTH: usize = 40;

/// A search from one position, grown a simulation at a time.
#[derive(Debug)]
pub struct Tree {
    position: Position,
    root: Node,
    /// The most moves that a position keeps.
    breadth: usize,
}

/// Values are for the side to move, from -1 to 1.
#[derive(Debug, Default)]
struct Node {
    visits: u32,
    total: f32,
    /// Whether the side to move is known to win.
    proof: Option<bool>,
    /// Whether `edges` holds every move that might not lose.
    complete: bool,
    /// The likeliest first.
    edges: Box<[Edge]>,
}

#[derive(Debug)]
struct Edge {
    cell: Cell,
    prior: f32,
    child: Option<Box<Node>>,
}

/// What the search knows of one move from its root.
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

impl Tree {
    /// A search of a game that is not over.
    pub fn new(network: &Network, position: &Position, breadth: usize) -> Self {
        Self { position: *position, root: Node::new(network, position, breadth), breadth }
    }

    /// A player's search.
    pub(crate) fn of_game(network: &Network, position: &Position) -> Result<Self, IllegalAction> {
        match position.board.winner() {
            Some(_) => Err(IllegalAction::GameOver),
            None => Ok(Self::new(network, position, PLAYING_BREADTH)),
        }
    }

    /// Starts again with only these moves at the root, unless it has no others.
    pub(crate) fn confine(&mut self, network: &Network, moves: CellSet) {
        if self.root.edges.iter().any(|edge| !moves.contains(edge.cell)) {
            self.root = Node::among(moves, network, &self.position, self.breadth);
        }
    }

    /// Gives up the moves outside some cells, unless that would leave none.
    pub(crate) fn rule_out_all_but(&mut self, cells: CellSet) {
        let edges = &mut self.root.edges;
        if edges.iter().any(|edge| cells.contains(edge.cell)) {
            for edge in edges
                .iter_mut()
                .filter(|edge| !cells.contains(edge.cell) && edge.branch().proof.is_none())
            {
                edge.child =
                    Some(Box::new(Node { visits: 1, proof: Some(true), ..Node::default() }));
            }
        }
    }

    /// The part of this search that starts from a position up to two moves later.
    pub fn follow(self, position: &Position) -> Option<Self> {
        let (mut now, mut node) = (self.position, self.root);
        for _ in 0..2 {
            if now == *position {
                break;
            }
            let added = position.board.stones(now.to_move) - now.board.stones(now.to_move);
            let edge = node.edges.into_iter().find(|edge| CellSet::from(edge.cell) == added)?;
            (now, node) = (now.after(edge.cell), *edge.child?);
        }
        (now == *position && !node.edges.is_empty()).then_some(Self {
            position: now,
            root: node,
            ..self
        })
    }

    /// Evaluates one more position, under the move at some index of [`Tree::branches`] if one is given.
    pub fn simulate(&mut self, network: &Network, branch: Option<usize>) {
        let index = branch.unwrap_or_else(|| self.root.select());
        self.root.descend(index, network, &self.position, self.breadth);
    }

    /// The value of the root for the side to move.
    pub fn value(&self) -> f32 {
        self.root.value()
    }

    /// The moves from the root, the likeliest first.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.root.edges.iter().map(Edge::branch)
    }

    /// The moves from the root, the best first.
    pub(crate) fn ranked(&self) -> Vec<Branch> {
        let mut branches: Vec<_> = self.branches().collect();
        branches.sort_by(Branch::rank);
        branches
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn visits(&self) -> u32 {
        self.root.visits
    }

    /// Whether more search could change nothing.
    pub(crate) fn is_proved(&self) -> bool {
        self.root.proof.is_some()
    }

    /// A move from the root, and the play that is expected to follow it.
    pub(crate) fn line(&self, first: Cell) -> Vec<Cell> {
        let first = self.root.edges.iter().find(|edge| edge.cell == first);
        let line = std::iter::successors(first, |edge| {
            let edges = edge.child.as_ref()?.edges.iter();
            edges.min_by(|a, b| a.branch().rank(&b.branch()))
        });
        line.map(|edge| edge.cell).collect()
    }
}

impl Branch {
    /// Orders the better move first: by proof, then by the search's attention, then by appeal.
    fn rank(&self, other: &Self) -> std::cmp::Ordering {
        let key = |branch: &Self| {
            (branch.proof.map_or(0, |wins| if wins { 1 } else { -1 }), branch.visits)
        };
        let value = |branch: &Self| branch.value.unwrap_or(-1.0);
        key(other)
            .cmp(&key(self))
            .then(value(other).total_cmp(&value(self)))
            .then(other.prior.total_cmp(&self.prior))
    }
}

impl Edge {
    fn untried((cell, prior): (Cell, f32)) -> Self {
        Self { cell, prior, child: None }
    }

    fn branch(&self) -> Branch {
        let child = self.child.as_deref();
        Branch {
            cell: self.cell,
            prior: self.prior,
            visits: child.map_or(0, |child| child.visits),
            value: child.map(|child| -child.value()),
            proof: child.and_then(|child| child.proof).map(|wins| !wins),
        }
    }
}

impl Node {
    fn new(network: &Network, position: &Position, breadth: usize) -> Self {
        let Position { board, to_move } = position;

        let proved = |wins: bool, moves: CellSet| Self {
            visits: 1,
            proof: Some(wins),
            edges: moves
                .iter()
                .map(|cell| Edge::untried((cell, 1.0 / moves.len() as f32)))
                .collect(),
            ..Self::default()
        };
        let moves = position.candidates();
        if moves.is_empty() || moves.intersects(board.completing_cells(*to_move)) {
            return proved(!moves.is_empty(), moves);
        }
        if board.completing_cells(!*to_move).len() > 1 {
            return proved(false, moves);
        }
        Self::among(moves, network, position, breadth)
    }

    fn among(moves: CellSet, network: &Network, position: &Position, breadth: usize) -> Self {
        // The network errs differently on a board turned half round, so mixing the two evens it out.
        let half_turn = position.board.occupied().iter().map(Cell::bit).sum::<usize>() % 2 == 1;
        let evaluation = network.look(position, half_turn, usize::MAX);
        let mut priors = probabilities(evaluation.logits, moves, 1.0);
        let complete = priors.len() <= breadth;
        priors.truncate(breadth);
        Self {
            visits: 1,
            total: evaluation.value,
            proof: None,
            complete,
            edges: priors.into_iter().map(Edge::untried).collect(),
        }
    }

    fn value(&self) -> f32 {
        self.proof.map_or(self.total / self.visits as f32, |wins| if wins { 1.0 } else { -1.0 })
    }

    fn select(&self) -> usize {
        let tried: f32 =
            self.edges.iter().filter(|edge| edge.child.is_some()).map(|edge| edge.prior).sum();
        let untried_value = self.value() - DOUBT * tried.sqrt();
        let reach = EXPLORATION * (self.visits as f32).sqrt();
        let promise = |edge: &Edge| match &edge.child {
            Some(child) if child.proof == Some(true) => f32::MIN,
            Some(child) => reach * edge.prior / (1 + child.visits) as f32 - child.value(),
            None => reach * edge.prior + untried_value,
        };
        let promises = self.edges.iter().map(promise).enumerate();
        promises
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
            .map_or(0, |best| best.0)
    }

    /// Follows one edge down to a new leaf, and returns the leaf's value for this node's mover.
    fn descend(
        &mut self,
        index: usize,
        network: &Network,
        position: &Position,
        breadth: usize,
    ) -> f32 {
        let edge = &mut self.edges[index];
        let next = position.after(edge.cell);
        let value = -match &mut edge.child {
            None => edge.child.insert(Box::new(Self::new(network, &next, breadth))).value(),
            Some(child) if child.proof.is_some() => {
                child.visits += 1;
                child.value()
            }
            Some(child) => child.descend(child.select(), network, &next, breadth),
        };
        match edge.branch().proof {
            Some(true) => self.proof = Some(true),
            Some(false)
                if self.complete
                    && self.edges.iter().all(|edge| edge.branch().proof == Some(false)) =>
            {
                self.proof = Some(false)
            }
            _ => {}
        }
        self.visits += 1;
        self.total += value;
        value
    }
}

/// The softmax of some moves' logits, the likeliest first.
pub(crate) fn probabilities(
    mut logits: Vec<(Cell, f32)>,
    moves: CellSet,
    temperature: f32,
) -> Vec<(Cell, f32)> {
    logits.retain(|logit| moves.contains(logit.0));
    logits.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
    let top = logits.first().map_or(0.0, |logit| logit.1);
    logits.iter_mut().for_each(|logit| logit.1 = ((logit.1 - top) / temperature).exp());
    let sum: f32 = logits.iter().map(|logit| logit.1).sum();
    logits.iter_mut().for_each(|logit| logit.1 /= sum);
    logits
}
