//! Depth-first proof-number search.

use super::Solver;
use super::node::{Costs, Move, Node, Open, Proof};
use super::table::Entry;
use crate::knowledge::Reduced;
use crate::{CellSet, Position};

/// A move is followed until its cost is this many times the next move's: the 1+ε rule, which stops
/// the search from switching at every step.
const PERSISTENCE: f32 = 1.25;

/// How much dearer a move seems while a partner works on it: where one winning move will probably
/// do, and where every move will probably have to be refuted.
const SHUNNED: [f32; 2] = [1.5, 8.0];

/// A shortcut may have this many times the work of the moves that it would spare.
const SHORTCUT_SHARE: u64 = 10;

/// A proof, or the costs that are left.
pub(super) type Progress = Result<Proof, Costs>;

impl Solver {
    /// Works on a position until it is solved, a cost reaches its limit, or the work runs out. Also
    /// gives the work that the position has had in all. `None` if there was no work left to begin it.
    pub(super) fn search(
        &mut self,
        position: &Position,
        limits: Costs,
        is_root: bool,
    ) -> Option<(Progress, u64)> {
        let reduced = Reduced::of(position);
        let (captured, key, position) = (reduced.filled.captured, reduced.key, reduced.position);
        let with_captured = |proof: Proof| {
            let winner = if proof.wins { position.to_move } else { !position.to_move };
            Proof { carrier: proof.carrier | captured[winner], ..proof }
        };
        if let Some(winner) = reduced.winner {
            return Some((Ok(with_captured(Proof::decided(winner == position.to_move))), 0));
        }
        let known = self.table().get(key);
        if let Some(Entry { node: Node::Solved(proof), work }) = known {
            return Some((Ok(with_captured(proof)), work));
        }
        let matched = self.table().patterns.apply(&position);
        let threats = match matched {
            Ok(proof) => {
                let work = known.map_or(1, |entry| entry.work);
                self.table().put(key, Entry { node: Node::Solved(proof), work });
                return Some((Ok(with_captured(proof)), work));
            }
            Err(threats) => threats,
        };
        let mut entry = match known {
            Some(mut entry) => {
                if let Node::Open(open) = &mut entry.node {
                    open.face_all(threats);
                }
                entry
            }
            None if self.work_done >= self.work_allowed => return None,
            None => {
                self.work_done += 1;
                let entry =
                    Entry { node: Node::new(&position, &self.network, is_root, threats), work: 1 };
                self.table().put(key, entry.clone());
                entry
            }
        };
        let start = self.work_done;
        let progress = match &mut entry.node {
            Node::Solved(proof) => Ok(*proof),
            Node::Open(open) => self.deepen(&position, key, open, limits),
        };
        if let Ok(proof) = progress {
            entry.node = Node::Solved(proof);
            self.table().patterns.add(&position, proof);
        }
        entry.work += self.work_done - start;
        let work = entry.work;
        self.table().put(key, entry);
        Some((progress.map(with_captured), work))
    }

    /// The moves that are not yet ruled out, in a position that has been begun and not solved.
    pub(crate) fn must_play(&self, position: &Position) -> Option<CellSet> {
        match self.table().get(Reduced::of(position).key)?.node {
            Node::Open(open) => Some(open.must_play),
            Node::Solved(_) => None,
        }
    }

    /// Gives a position's shortcut its share of the work, if that is due. Returns the proof of a loss.
    fn take_shortcut(&mut self, open: &mut Open) -> Option<Proof> {
        let due = SHORTCUT_SHARE * open.work;
        let shortcut = open.shortcut.as_mut().filter(|shortcut| shortcut.work < due)?;
        let (allowed, start) = (self.work_allowed, self.work_done);
        self.work_allowed = allowed.min(start + due - shortcut.work);
        let result = self.search(&shortcut.position, Costs::UNLIMITED, false);
        self.work_allowed = allowed;
        shortcut.work += self.work_done - start;
        let proof = result?.0.ok()?;
        let carrier = proof.carrier | open.shortcut.take()?.carrier;
        (!proof.wins).then_some(Proof { carrier, ..proof })
    }

    /// Follows the move that looks cheapest to prove, until it clearly costs more than the next.
    fn deepen(
        &mut self,
        position: &Position,
        key: u128,
        open: &mut Open,
        limits: Costs,
    ) -> Progress {
        loop {
            let favourite = open.moves.iter().min_by(|a, b| a.costs.win.total_cmp(&b.costs.win));
            if open.hunch.is_some()
                && open.hunch != favourite.map(|each| each.cell)
                && let Some(proof) =
                    open.study(position, self.network.evaluate(position), Vec::new())
            {
                return Ok(proof);
            }
            if let Some(proof) = open.loss() {
                return Ok(proof);
            }
            open.renew_shortcut(position, &self.network);
            if let Some(proof) = self.take_shortcut(open) {
                return Ok(proof);
            }
            let costs = open.costs();
            if costs.win >= limits.win || costs.loss >= limits.loss {
                return Err(costs);
            }
            let (busy, shunned) =
                (self.table().busy_moves(key), SHUNNED[usize::from(costs.loss < costs.win)]);
            let seeming =
                |each: &Move| each.costs.win * if busy.contains(each.cell) { shunned } else { 1.0 };
            open.moves.sort_by(|a, b| seeming(a).total_cmp(&seeming(b)));
            let best = open.moves[0];
            let rival = open.moves.get(1).map_or(f32::MAX, seeming);
            let leeway = if busy.is_empty() { 1.0 } else { shunned };
            // The small margins keep rounding from giving the child a limit that it has already
            // reached, which would loop for ever.
            let limits = Costs {
                win: (limits.win * leeway).max(best.costs.win * 1.001).min(rival * PERSISTENCE),
                loss: (limits.loss - costs.loss + best.costs.loss) * 1.001 + limits.loss * 1e-4,
            };
            self.table().enter(key, best.cell);
            let start = self.work_done;
            let progress = self.search(&position.after(best.cell), limits.turned(), false);
            open.work += self.work_done - start;
            self.table().leave(key, best.cell);
            match progress {
                None => return Err(costs),
                Some((Ok(reply), _)) if reply.wins => open.face(reply.carrier),
                Some((Ok(reply), _)) => return Ok(Proof::by(best.cell, reply.carrier)),
                Some((Err(reply), _)) => {
                    open.moves[0].costs = reply.turned();
                    if self.work_done >= self.work_allowed {
                        return Err(open.costs());
                    }
                }
            }
        }
    }
}
