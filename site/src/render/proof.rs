//! The mark that says what was proved of a figure, or that it is only advice.

use hex_engine::{CellSet, Problem, Region, Side};
use hexbook_figure::Activity;
use hexbook_figure::words::{colour, listed};

use super::phrase;
use crate::prove::Claim;
use crate::read::{Block, EDGES, Proved};

pub(super) fn mark(Block { figure, proved, .. }: &Block) -> String {
    let by_activity = match &figure.activity {
        Activity::Exercise(_) => {
            Some("Every move is judged by the solver, so any that wins is accepted.".into())
        }
        Activity::Template if proved.is_empty() => {
            Some(statement(Claim::Connected, &figure.problem()))
        }
        _ => None,
    };
    let findings: Vec<_> = by_activity.into_iter().chain(proved.iter().map(findings)).collect();
    let findings = (!findings.is_empty()).then(|| {
        format!("The engine checked this figure when the book was built. {}", findings.join(" "))
    });
    let (class, title, text) = match (&figure.activity, findings) {
        (Activity::Advice(_), findings) => {
            let caveat =
                "This position is too large to solve, so the verdicts on your moves are opinions.";
            (" hex-advice", "Advice", format!("{caveat} {}", findings.unwrap_or_default()))
        }
        (_, Some(findings)) => ("", "Proved", findings),
        (_, None) => return String::new(),
    };
    format!(
        "<details class=\"hex-proof{class}\"><summary>{title}</summary><p>{}</p></details>",
        phrase(text.trim_end())
    )
}

fn findings(Proved { after, problem, claims }: &Proved) -> String {
    let moves: Vec<_> = after.iter().map(ToString::to_string).collect();
    let when = if moves.is_empty() {
        "At the start".into()
    } else {
        format!("After {}", moves.join(", "))
    };
    // The second says the first.
    let is_implied = |claim: &&Claim| {
        matches!(claim, Claim::Connected)
            && claims.iter().any(|claim| matches!(claim, Claim::Minimal))
    };
    let stated = claims.iter().filter(|claim| !is_implied(claim));
    let statements: Vec<_> = stated.map(|&claim| statement(claim, problem)).collect();
    format!("{when}: {}", statements.join(" "))
}

fn statement(claim: Claim, problem: &Problem) -> String {
    let mover = colour(problem.position.to_move);
    let achieves = |side: Side| match problem.region {
        Some(region) if region.side == side => format!("{} joins {}", colour(side), ends(&region)),
        Some(region) => {
            format!("{} stops {} joining {}", colour(side), colour(!side), ends(&region))
        }
        None => format!("{} wins", colour(side)),
    };
    let joiner = problem.region.map_or(Side::Vertical, |region| region.side);
    let holds = || format!("{}, even if {} moves first", achieves(joiner), colour(!joiner));
    let verb = |cells: CellSet| if cells.len() == 1 { "is" } else { "are" };
    match claim {
        Claim::Winner(side) => {
            format!("{}, with {mover} to move, against every defence.", achieves(side))
        }
        Claim::WinningMoves(cells) if cells.is_empty() => format!("{mover} has no winning move."),
        Claim::WinningMoves(cells) => {
            format!(
                "{} with {}, and with no other move.",
                achieves(problem.position.to_move),
                listed(cells)
            )
        }
        Claim::Connected => format!("{}.", holds()),
        Claim::Minimal => format!("{}, and needs every cell in play.", holds()),
        Claim::Dead(cells) => format!("{} {} dead.", listed(cells), verb(cells)),
        Claim::Captured(side, cells) => format!("{} has captured {}.", colour(side), listed(cells)),
    }
}

/// What a region joins, like "c3 and the bottom edge".
fn ends(region: &Region) -> String {
    let edges = EDGES.iter().filter(|&&(_, side, end)| side == region.side && region.edges[end]);
    let stones = region.stones.iter().map(|cell| cell.to_string());
    let mut ends: Vec<_> = stones.chain(edges.map(|edge| format!("the {} edge", edge.0))).collect();
    let last = ends.pop().unwrap_or_default();
    format!("{} and {last}", ends.join(", "))
}
