//! A fault in a sentence, and on the board.

use hex_engine::{Cell, Fault, FaultKind, Position};
use hexbook_text::{Message, coaching as say};

use super::links::{end, ends, joined, link};
use crate::Tint;
use crate::drawing::Scene;

/// `None` if the fault lacks a part that its kind has, as a damaged one may.
pub(super) fn sentence(fault: &Fault, before: &Position, better: Cell) -> Option<Message> {
    let (side, other, answer) = (before.to_move, !before.to_move, fault.line.first().copied());
    let (link, stone) = (fault.links.first().map(|first| link(first.shape)), fault.cells.first());
    let by_links = fault.tie.map(|tie| joined(ends(&tie), &fault.links));
    Some(match fault.kind {
        FaultKind::MissedWin => say::missed_win(side),
        FaultKind::MissedBlock => say::missed_block(answer?, other),
        FaultKind::AlongWall => say::along_wall(1 + fault.line.len() / 2, side, other),
        FaultKind::DeadCell => say::dead_cell(),
        FaultKind::OwnCell => say::own_cell(side),
        FaultKind::CapturedCell => say::captured_cell(other),
        FaultKind::Killed => say::killed(other, answer?),
        FaultKind::BrokenLink => say::broken_link(other, stone?, link?, ends(&fault.tie?)),
        FaultKind::SafeLink => say::safe_link(link?),
        FaultKind::NoEscape => say::no_escape(other, end(side, fault.tie?.ends[1])),
        FaultKind::TooClose => say::too_close(stone?, other, answer?),
        FaultKind::Unfoiled => say::unfoiled(answer?, other, by_links?),
        FaultKind::WrongSide => say::wrong_side(side, by_links?, other, answer?),
        FaultKind::IdleAttack => say::idle_attack(link?, other, answer?),
        FaultKind::OutsideMustPlay => say::outside_must_play(other, answer?, fault.cells.len()),
        FaultKind::AllowedLink => say::allowed_link(other, answer?, by_links?),
        FaultKind::MissedLink => say::missed_link(better, side, by_links?, other, answer?),
    })
}

/// The board that shows a mistake, with `?` on it and `!` on the better move.
pub(super) fn picture(fault: Option<&Fault>, before: &Position, moves: [Cell; 2]) -> Scene {
    let [played, better] = moves;
    let line = match fault {
        Some(fault) if matches!(fault.kind, FaultKind::MissedLink | FaultKind::MissedWin) => {
            vec![better]
        }
        // The cells that had to be played are shown as they were.
        Some(fault) if fault.kind != FaultKind::OutsideMustPlay => {
            [&[played], &fault.line[..]].concat()
        }
        _ => Vec::new(),
    };
    let mut scene = Scene::of_line(before, &line);
    if let Some(Fault { kind, links, cells, line, .. }) = fault {
        scene.add_named_links(links);
        let tint = match kind {
            FaultKind::DeadCell => Tint::Dull,
            FaultKind::OwnCell => before.to_move.into(),
            FaultKind::CapturedCell => (!before.to_move).into(),
            _ => Tint::Plain,
        };
        scene.shade(tint, *cells);
        let threat = line.first().filter(|&&cell| scene.board.stone_at(cell).is_none());
        threat
            .filter(|&&cell| cell != better)
            .into_iter()
            .for_each(|&cell| scene.notes.marks.insert(cell));
    }
    scene.shade(Tint::Good, better.into());
    scene.label([(played, "?".into())]);
    if scene.board.stone_at(better).is_none() || line == [better] {
        scene.label([(better, "!".into())]);
    }
    scene
}
