//! Stones that do nothing.

use super::{Case, Fault, FaultKind};
use crate::coach::link::NamedLink;
use crate::coach::tie::{Gain, Tie};
use crate::knowledge::Web;
use crate::{BySide, CellSet, Inferior, Side};

impl Case<'_> {
    /// Only what can be seen as the board stands counts: not a cell that is dead or captured once
    /// others have been filled.
    pub(super) fn wasted_cell(&self) -> Option<Fault> {
        let (Self { board, played, side, .. }, filled) = (self, Inferior::of(&self.board));
        let found = |kind, cells| Some(Fault { cells, ..Fault::new(kind) });
        if filled.dead.contains(*played) && Inferior::lifeline(board, *played) == Ok(None) {
            return found(FaultKind::DeadCell, (*played).into());
        }
        let owner =
            Side::BOTH.into_iter().find(|&owner| filled.captured[owner].contains(*played))?;
        let partners = filled.captured[owner] & board.size().neighbours(*played);
        let mut pairs = partners.iter().map(|partner| CellSet::from_iter([*played, partner]));
        let pair = pairs.find(|&pair| Inferior::live_intrusion(board, owner, pair) == Ok(None))?;
        // The cells of a bridge are often captured, but a learner knows them as a link.
        let is_bridge = board.bridges(owner).iter().any(|bridge| bridge.carrier.contains(played));
        let kind = if owner == *side { FaultKind::OwnCell } else { FaultKind::CapturedCell };
        found(kind, pair).filter(|_| !(pair.contains(self.better) || is_bridge && owner == *side))
    }

    pub(super) fn killed(&self) -> Option<Fault> {
        let is_dead = |board| Inferior::lifeline(&board, self.played) == Ok(None);
        let is_near = self.board.size().neighbours(self.played).contains(self.answer);
        (is_near && is_dead(self.answered())).then(|| self.shown(FaultKind::Killed))
    }

    /// A side's plain link that the move went into, and the better move does not.
    fn entered(&self, side: Side, web: &Web) -> Option<(NamedLink, Tie)> {
        let strands = web.forest().0;
        let strand = strands.iter().find(|each| each.link.carrier.contains(self.played))?;
        let link = NamedLink::of(&self.board, side, web, strand);
        let is_pointless = link.is_plain() && !link.link.carrier.contains(self.better);
        is_pointless.then(|| (link, Tie::of_strand(web, side, strand)))
    }

    fn joins_nothing(&self, own: &Web) -> bool {
        Gain::of(&self.board, self.side, own, self.played).is_none()
    }

    pub(super) fn safe_link(&self, webs: &BySide<Web>) -> Option<Fault> {
        let (link, tie) = self.entered(self.side, &webs[self.side])?;
        let fault = Fault { tie: Some(tie), links: vec![link], ..Fault::new(FaultKind::SafeLink) };
        let attacks = self.entered(!self.side, &webs[!self.side]).is_some();
        (!attacks && self.joins_nothing(&webs[self.side])).then_some(fault)
    }

    pub(super) fn idle_attack(&self, webs: &BySide<Web>) -> Option<Fault> {
        let (link, tie) = self.entered(!self.side, &webs[!self.side])?;
        let is_mended = tie.holds(&self.answered(), self.side, self.solver)?;
        let fault =
            Fault { tie: Some(tie), links: vec![link], ..self.shown(FaultKind::IdleAttack) };
        (is_mended && self.joins_nothing(&webs[self.side])).then_some(fault)
    }
}
