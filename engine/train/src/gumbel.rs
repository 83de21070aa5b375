//! Chooses a move, and a better policy, with very little search (Danihelka and others, 2022).

use fastrand::Rng;
use hex_engine::training::{Branch, Tree};
use hex_engine::{Cell, Network};

/// Each stage's number of candidates, and the simulations that each one gets.
const STAGES: [(usize, usize); 3] = [(8, 1), (4, 2), (2, 4)];
/// How many units of logit a unit of value is worth.
const VALUE_WEIGHT: f32 = 14.0;
/// The share of a logit that the target keeps. With all of it, each round adds to the favourite's
/// lead and nothing takes any away, until the search tries no other move.
const LOGIT_KEPT: f32 = 0.8;
/// How much worse than the favourites a move is taken to be, at least, if it was not tried. With
/// nothing taken off, what `LOGIT_KEPT` gives away goes to every move alike, and the policy grows
/// flat. With twice as much, it stays as narrow as a collapsed one.
const UNTRIED_DOUBT: f32 = 0.04;
/// If it is more, the doubt is this share of what the mean candidate falls short of the favourites.
/// With a half, good moves begin to drop out of the openings of 11x11.
const SHORTFALL_SHARE: f32 = 0.3;
/// A smaller prior counts as this one, so that a policy that has collapsed soon recovers.
const LEAST_PRIOR: f32 = 1e-4;
/// The share of the noise that counts in drawing the candidates. With all of it, the many poor moves
/// of a large board crowd out the few good ones, and the game is played almost at random.
const EARLY_NOISE: f32 = 0.5;
/// The share of the noise that still counts once the candidates are drawn. With all of it, random
/// mistakes decide the games, and their results say little about their positions.
const LATE_NOISE: f32 = 0.25;

pub(crate) struct Choice {
    pub(crate) cell: Cell,
    /// What the network should have thought of each move.
    pub(crate) policy: Vec<(Cell, f32)>,
    /// What it should have thought of the position.
    pub(crate) value: f32,
}

pub(crate) fn choose(tree: &mut Tree, network: &Network, rng: &mut Rng) -> Choice {
    let gumbel = |_| -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln();
    let noise: Vec<f32> = tree.branches().map(gumbel).collect();
    let best_first = |candidates: &mut Vec<usize>, scores: &[f32], share: f32| {
        candidates.sort_by(|&a, &b| {
            (scores[b] + share * noise[b]).total_cmp(&(scores[a] + share * noise[a]))
        });
    };
    let mut candidates: Vec<usize> = (0..noise.len()).collect();
    let first_logits: Vec<f32> = tree.branches().map(|branch| logit(branch.prior)).collect();
    best_first(&mut candidates, &first_logits, EARLY_NOISE);
    for (count, simulations) in STAGES {
        candidates.truncate(count);
        // A forced move needs a value, but no comparison.
        let simulations = if candidates.len() == 1 { 1 } else { simulations };
        for &index in candidates.iter().cycle().take(candidates.len() * simulations) {
            tree.simulate(network, Some(index));
        }
        best_first(&mut candidates, &improved_logits(tree), LATE_NOISE);
    }

    let logits = improved_logits(tree);
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let sum: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
    let branches: Vec<Branch> = tree.branches().collect();
    let policy: Vec<_> = branches
        .iter()
        .zip(logits)
        .map(|(branch, logit)| (branch.cell, (logit - top).exp() / sum))
        .collect();
    let value = mean_value(branches.iter().copied().zip(policy.iter().map(|share| share.1)));
    Choice { cell: branches[candidates[0]].cell, policy, value }
}

fn logit(prior: f32) -> f32 {
    LOGIT_KEPT * prior.max(LEAST_PRIOR).ln()
}

/// The weighted mean value of the moves that were tried.
fn mean_value(weighted: impl Iterator<Item = (Branch, f32)>) -> f32 {
    let tried = weighted.filter_map(|(branch, weight)| Some((branch.value?, weight.max(1e-9))));
    let (total, weights) =
        tried.fold((0.0, 0.0), |sums, (value, weight)| (sums.0 + value * weight, sums.1 + weight));
    total / weights
}

fn improved_logits(tree: &Tree) -> Vec<f32> {
    let branches: Vec<Branch> = tree.branches().collect();
    let untried = untried_value(&branches);
    branches.iter().map(|branch| improved(branch.prior, branch.value.unwrap_or(untried))).collect()
}

/// The untried moves are the unlikely ones, so the worse the other candidates did than the
/// favourites, the worse these are taken to be. That keeps the policy broad in a quiet position, and
/// lets it be sharp where only one or two moves will do.
fn untried_value(branches: &[Branch]) -> f32 {
    let favourites = mean_value(branches.iter().map(|&branch| (branch, branch.prior)));
    let candidates = mean_value(branches.iter().map(|&branch| (branch, 1.0)));
    favourites - UNTRIED_DOUBT.max(SHORTFALL_SHARE * (favourites - candidates))
}

fn improved(prior: f32, value: f32) -> f32 {
    logit(prior) + VALUE_WEIGHT * value
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The share of the worse of two moves, after a network has learned each round's target in turn.
    fn settled_share(first_share: f32, worse_by: f32) -> f32 {
        (0..100).fold(first_share, |share, _| {
            1.0 / (1.0 + (improved(1.0 - share, 0.0) - improved(share, -worse_by)).exp())
        })
    }

    #[test]
    fn many_rounds_leave_a_close_move_to_be_searched_and_drop_a_bad_one() {
        for first_share in [1e-6, 0.5] {
            assert!(settled_share(first_share, 0.04) > 0.02);
            assert!(settled_share(first_share, 0.4) < 0.001);
            // The best move's value is above the usual one by about as much again.
            assert!((0.001..0.01).contains(&settled_share(first_share, 2.0 * UNTRIED_DOUBT)));
        }
    }

    #[test]
    fn untried_moves_fall_with_the_unlikely_ones_that_were_tried() {
        let untried_after = |unlikely: f32| {
            let tried = [(0.9, Some(0.2)), (0.001, Some(unlikely)), (0.001, Some(unlikely))];
            let cell = "a1".parse().unwrap();
            let branch = |(prior, value)| Branch { cell, prior, visits: 1, value, proof: None };
            let branches: Vec<_> = tried.into_iter().chain([(0.098, None)]).map(branch).collect();
            untried_value(&branches)
        };
        for (unlikely, expected) in [(0.5, 0.16), (0.15, 0.16), (-0.7, 0.02)] {
            assert!((untried_after(unlikely) - expected).abs() < 0.01, "{unlikely}");
        }
    }
}
