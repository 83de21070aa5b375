use std::collections::VecDeque;
use std::sync::Arc;

use super::knowns::{Known, assessments};
use super::prover::{Prover, is_far_on};
use super::suspects::{Suspect, chosen, suspects};
use super::{Errand, Estimate, Moment, Review, Scout, explain};
use crate::{Game, Network, Side, Solver};

/// The first pass's evaluations of each position. Each later pass doubles them, up to the most.
const EVALUATIONS: u32 = 96;
const MOST_EVALUATIONS: u32 = 6_144;
/// The positions around a suspect get this many times as many.
const CLOSER_LOOK: u32 = 4;
/// How many suspects get that, and how many are explained.
const SUSPECTS: usize = 5;
const EXPLAINED: usize = 8;
/// The solver's budget for the first pass, and what the last position has besides: about 800 and
/// 1,500 positions on 13x13. Each later pass has three times as much.
const SOLVER_BUDGET: u64 = 14_000_000;
const END_BUDGET: u64 = 25_000_000;
/// The passes that a review takes by itself, while the end of the game is not settled.
const USUAL_PASSES: u8 = 3;

/// Works out a [`Review`], a slice at a time. The same game always gives the same one.
///
/// It makes *passes* through the game. Each proves what it can from the end back, estimates the rest,
/// looks closer at the likely mistakes, and explains them.
///
/// ```
/// use hex_engine::{Action, Game, Network, Reviewer, Side, Size};
///
/// let mut game = Game::new(Size::square(3)?, None)?;
/// game.play(Action::Place("a1".parse()?))?;
/// let mut reviewer = Reviewer::new(Network::built_in(), &game);
/// while reviewer.advance() {}
/// assert!(reviewer.review().throws_away_win(0, Side::Vertical));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Reviewer {
    network: Arc<Network>,
    solver: Solver,
    knowns: Vec<Known>,
    review: Review,
    /// Of the present pass.
    evaluations: u32,
    prover: Prover,
    stage: Stage,
    /// The searches that this stage still needs, and how many of the first have been handed out.
    errands: VecDeque<Errand>,
    handed_out: usize,
    scout: Option<Scout>,
}

#[derive(Debug)]
enum Stage {
    /// With the solver's budget and the number of searches, as they were at its start.
    Survey(u64, usize),
    /// With the number of searches.
    CloserLook(usize),
    /// The suspects that are left, the next one last, and those that are done.
    Explaining(Vec<Suspect>, Vec<(Suspect, Moment)>),
    Done,
}

impl Reviewer {
    /// Starts on a game, finished or not.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(5)?, None)?;
    /// game.play(Action::Place("c3".parse()?))?;
    /// assert_eq!(Reviewer::new(Network::built_in(), &game).review().assessments, [None, None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(network: Arc<Network>, game: &Game) -> Self {
        let knowns = Known::all(game);
        let mut reviewer = Self {
            solver: Solver::new(network.clone()),
            network,
            review: Review { assessments: vec![None; knowns.len()], ..Review::default() },
            evaluations: EVALUATIONS,
            prover: Prover::new(&[], 0, 0),
            knowns,
            stage: Stage::Done,
            errands: VecDeque::new(),
            handed_out: 0,
            scout: None,
        };
        reviewer.begin_pass();
        reviewer
    }

    /// Speaks only of one side's moves.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(3)?, None)?;
    /// game.play(Action::Place("a1".parse()?))?;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &game).for_side(Some(Side::Horizontal));
    /// while reviewer.advance() {}
    /// assert_eq!(reviewer.review().moments, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_side(mut self, side: Option<Side>) -> Self {
        self.review.side = side;
        self
    }

    /// What has been found so far. Its moments are those of the last whole pass.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut game = Game::new(Size::square(3)?, None)?;
    /// game.play(Action::Place("a1".parse()?))?;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &game);
    /// while reviewer.advance() {}
    /// assert_eq!(reviewer.review().moments[0].turn, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Roughly how much of the present pass is done, out of 100.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &Game::new(Size::square(3)?, None)?);
    /// assert_eq!(reviewer.progress(), 0);
    /// while reviewer.advance() {}
    /// assert_eq!(reviewer.progress(), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn progress(&self) -> u8 {
        let done = |weight: u64, left: u64, all: u64| weight - weight * left / all.max(1);
        let searched = |weight, all: usize| done(weight, self.errands.len() as u64, all as u64);
        (match &self.stage {
            &Stage::Survey(budget, all) => {
                done(35, self.prover.budget().min(budget), budget) + searched(35, all)
            }
            &Stage::CloserLook(all) => 70 + searched(20, all),
            Stage::Explaining(left, _) => 90 + done(9, left.len() as u64, EXPLAINED as u64),
            Stage::Done => 100,
        }) as u8
    }

    /// Does one slice of the work. Returns whether any is left.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &Game::new(Size::square(3)?, None)?);
    /// while reviewer.advance() {}
    /// assert!(reviewer.review().assessments.iter().all(Option::is_some));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self) -> bool {
        if !self.prover.advance(&mut self.knowns, &self.solver) && !self.search() {
            self.next_stage();
        }
        !matches!(self.stage, Stage::Done)
    }

    /// Starts a deeper pass, once the last is done. Returns whether there is any to make.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut reviewer = Reviewer::new(Network::built_in(), &Game::new(Size::square(3)?, None)?);
    /// while reviewer.advance() {}
    /// assert!(!reviewer.deepen(), "all is proved");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deepen(&mut self) -> bool {
        let is_open = self.knowns.iter().any(|known| known.winner.is_none() && !known.awaits_swap);
        if is_open && matches!(self.stage, Stage::Done) {
            self.evaluations = MOST_EVALUATIONS.min(2 * self.evaluations);
            self.begin_pass();
        }
        is_open
    }

    /// A solver that remembers what the review has proved.
    pub fn solver(&self) -> Solver {
        self.solver.partner()
    }

    /// A search for another thread to do with a [`Scout`]. The review is the same whether or not
    /// its result is ever delivered.
    pub fn errand(&mut self) -> Option<Errand> {
        // The last is this thread's own next search.
        let spare = self.errands.len() - usize::from(self.scout.is_some()).min(self.errands.len());
        let errand = *self.errands.get(self.handed_out).filter(|_| self.handed_out < spare)?;
        self.handed_out += 1;
        Some(errand)
    }

    /// Takes the result of an errand.
    pub fn deliver(&mut self, estimate: Estimate) {
        let Some(place) = self.errands.iter().position(|&it| it == estimate.errand) else { return };
        self.errands.remove(place);
        self.handed_out -= usize::from(place < self.handed_out);
        if place == self.errands.len() {
            self.scout = None;
        }
        let index = estimate.errand.index;
        self.knowns[index].estimate = Some(estimate);
        // Later passes keep the graph that the moments were chosen by.
        if self.review.passes == 0 {
            self.review.assessments = assessments(&self.knowns);
        }
    }

    fn begin_pass(&mut self) {
        let scale = 3_u64.pow(self.review.passes.min(20).into());
        self.prover = Prover::new(&self.knowns, scale * SOLVER_BUDGET, scale * END_BUDGET);
        let open = (0..self.knowns.len())
            .filter(|&index| self.review.passes == 0 || self.knowns[index].winner.is_none());
        self.send_for(open.map(|index| (index, false)).collect(), self.evaluations);
        self.stage = Stage::Survey(self.prover.budget(), self.errands.len());
    }

    /// Queues a search of some positions, each followed up or not, unless it has had as good a one.
    fn send_for(&mut self, wanted: Vec<(usize, bool)>, evaluations: u32) {
        let errands = wanted.into_iter().filter_map(|(index, is_followed)| {
            let Known { position, played, ref estimate, .. } = self.knowns[index];
            let had = estimate.as_ref().map(|had| (had.errand.evaluations, had.errand.is_followed));
            (had < Some((evaluations, is_followed))).then_some(Errand {
                index,
                position,
                played,
                evaluations,
                is_followed,
            })
        });
        (self.errands, self.handed_out) = (errands.collect(), 0);
    }

    /// Works on the last errand. Returns whether there was one.
    fn search(&mut self) -> bool {
        let Some(&errand) = self.errands.back() else { return false };
        let mut scout =
            self.scout.take().unwrap_or_else(|| Scout::new(self.network.clone(), errand));
        if scout.advance() {
            self.scout = Some(scout)
        } else {
            self.deliver(scout.report())
        }
        true
    }

    fn next_stage(&mut self) {
        let side = self.review.side;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Survey(..) => self.closer_look(),
            Stage::CloserLook(_) => {
                let mut found = suspects(&self.knowns, side);
                // An estimate counts only if it has stood up to the closer look.
                found.retain(|suspect| {
                    let estimate = self.knowns[suspect.turn].estimate.as_ref();
                    let is_checked = estimate.is_some_and(|it| it.errand.is_followed);
                    is_checked || suspect.is_proved || suspect.wall.is_some()
                });
                Stage::Explaining(found.into_iter().take(EXPLAINED).rev().collect(), Vec::new())
            }
            Stage::Explaining(mut left, mut done) => {
                let Some(suspect) = left.pop() else { return self.end_pass(done) };
                let moment = explain::moment(&self.knowns, &suspect, &self.network, &self.solver);
                done.extend(moment.map(|moment| (suspect, moment)));
                Stage::Explaining(left, done)
            }
            Stage::Done => Stage::Done,
        };
    }

    fn closer_look(&mut self) -> Stage {
        let found = suspects(&self.knowns, self.review.side);
        let estimated = found.iter().filter(|suspect| !suspect.is_proved && suspect.wall.is_none());
        let turns: Vec<_> = estimated.take(SUSPECTS).map(|suspect| suspect.turn).collect();
        let near = (0..self.knowns.len()).filter(|&index| {
            let is_near = turns.iter().any(|&turn| index == turn || index == turn + 1);
            is_near && self.knowns[index].winner.is_none()
        });
        let wanted = near.map(|index| (index, turns.contains(&index))).collect();
        self.send_for(wanted, CLOSER_LOOK * self.evaluations);
        Stage::CloserLook(self.errands.len())
    }

    fn end_pass(&mut self, explained: Vec<(Suspect, Moment)>) {
        let (knowns, side) = (&self.knowns, self.review.side);
        self.review = Review {
            assessments: assessments(knowns),
            moments: chosen(knowns, explained),
            find: explain::find(knowns, side, &self.solver),
            departure: explain::departure(knowns, side),
            passes: self.review.passes.saturating_add(1),
            side,
        };
        let is_settled =
            knowns.last().is_some_and(|last| last.winner.is_some() || last.awaits_swap);
        if !is_settled && is_far_on(knowns) && self.review.passes < USUAL_PASSES {
            self.begin_pass();
        }
    }
}
