//! Links that were lost, allowed or missed.

use super::{Case, Fault, FaultKind};
use crate::CellSet;
use crate::coach::link::NamedLink;
use crate::coach::tie::{Gain, Tie, attacked};
use crate::knowledge::Web;

/// A group has two sides to speak of once it reaches this far from its edge, in rows.
const LEAST_DEPTH: i8 = 3;

impl Case<'_> {
    pub(super) fn broken_link(&self) -> Option<Fault> {
        let (last, side) = (self.last?, self.side);
        let is_broken = |(link, tie): &(NamedLink, Tie)| {
            let mended = self.board.with(self.better, side);
            link.link.carrier.contains(self.better)
                && tie.holds(&mended, !side, self.solver) == Some(true)
                && tie.holds(&self.after(), !side, self.solver) == Some(false)
        };
        let (link, tie) = attacked(&self.board, side, last).into_iter().find(is_broken)?;
        let fault = Fault::new(FaultKind::BrokenLink);
        Some(Fault { tie: Some(tie), links: vec![link], cells: last.into(), ..fault })
    }

    pub(super) fn allowed_link(&self, theirs: &Web) -> Option<Fault> {
        // With the web from before the mistake, an answer that only mends a link gains nothing.
        let gain = Gain::of(&self.after(), !self.side, theirs, self.answer)
            .filter(|gain| gain.is_plain() && gain.tie.area.contains(self.better))?;
        let kind = if gain.has_ladder() { FaultKind::Unfoiled } else { FaultKind::AllowedLink };
        let is_stopped = gain.tie.is_cut(&self.board.with(self.better, self.side), self.solver);
        is_stopped.then(|| Fault { tie: Some(gain.tie), links: gain.links, ..self.shown(kind) })
    }

    pub(super) fn missed_link(&self, own: &Web) -> Option<Fault> {
        let Gain { tie, links } = Gain::of(&self.board, self.side, own, self.better)
            .filter(|gain| gain.is_plain() && gain.tie.area.contains(self.answer))?;
        let fault = Fault { tie: Some(tie), links, ..self.shown(FaultKind::MissedLink) };
        tie.is_cut(&self.answered(), self.solver).then_some(fault)
    }

    /// The move lies between a group and the edge that it is safely tied to, while the better move
    /// and the answer both lie beyond the group.
    pub(super) fn wrong_side(&self, own: &Web) -> Option<Fault> {
        let (size, groups) = (self.board.size(), own.forest().1);
        let from_edge = |edge: usize| {
            let depth = |cell| size.seen_from_edge(self.side, edge, cell).1;
            let group = (0..groups.len()).filter(|&point| groups[point] == groups[edge]);
            let stones: CellSet = group.flat_map(|point| own.points[point].iter()).collect();
            let tip = stones.iter().max_by_key(|&stone| depth(stone))?;
            let point = own.point_of(tip).filter(|&point| point >= 2)?;
            let is_beyond = [self.better, self.answer].map(|cell| depth(cell) >= depth(tip));
            if depth(tip) < LEAST_DEPTH
                || depth(self.played) >= depth(tip)
                || is_beyond != [true; 2]
            {
                return None;
            }
            let links = NamedLink::all(&self.board, self.side, own, &own.path(point, edge)?);
            let area = links.iter().fold(CellSet::EMPTY, |area, link| area | link.link.carrier);
            let is_on_it = (area | stones).spread().contains(self.played);
            let tie = Some(Tie::between(own, self.side, [point, edge], area));
            (is_on_it && links.iter().all(NamedLink::is_plain)).then(|| Fault {
                tie,
                links,
                ..self.shown(FaultKind::WrongSide)
            })
        };
        let fault = (0..2).filter(|_| groups[0] != groups[1]).find_map(from_edge)?;
        Gain::of(&self.board, self.side, own, self.played).is_none().then_some(fault)
    }
}
