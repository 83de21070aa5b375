//! Which puzzle a session gives next.

use fastrand::Rng;
use hex_engine::Theme;
use hexbook_figure::puzzle::{Entry, Topic};
use hexbook_store::{Round, Session, SessionKind, Target, Time, sorted};

use super::Puzzles;

/// The puzzles in a training session, which take about five minutes.
pub(super) const TRAINING_LENGTH: usize = 8;
/// A puzzle this far below the reader's rating is solved seven times in ten.
const EASIER: i32 = 150;
/// A rating lags, so each of the latest results moves the aim: up for a solution, and down for a
/// miss. They cancel at seven in ten.
const FORM_RESULTS: usize = 20;
const FORM_MISS: i32 = -70;
const FORM_SOLUTION: i32 = 30;
/// Puzzles within this many points of the wanted rating are as good as each other.
const SPREAD: i32 = 120;
/// One puzzle in this many is of a weak theme, if there is one within so many points.
const WEAK_EVERY: usize = 4;
const WEAK_REACH: i32 = 300;
/// Each time that a session has had a theme, its other puzzles count as this much further off.
const STALENESS: i32 = 100;
const RUSH_MS: Time = 180_000;
/// The rating that a rush starts at, what each solution adds, and its largest board.
const RUSH_START: i32 = 300;
const RUSH_STEP: i32 = 80;
const RUSH_LARGEST: u8 = 9;

/// The ideas of the placement test, in the order of the path.
pub const PLACEMENT: [Theme; 7] = [
    Theme::Bridge,
    Theme::Template,
    Theme::Escape,
    Theme::Pivot,
    Theme::Climb,
    Theme::Foil,
    Theme::Minimax,
];
/// One slip does not show that an idea is unknown.
const TRIES: usize = 2;

/// How many of the placement test's ideas some rounds have shown the reader to know, and whether the
/// test is over.
pub fn placement(rounds: &[&Round]) -> (usize, bool) {
    let tries = |theme: Theme| rounds.iter().filter(move |round| round.is_of(Topic::Theme(theme)));
    let known =
        PLACEMENT.into_iter().take_while(|&it| tries(it).any(|round| round.is_clean)).count();
    (known, PLACEMENT.get(known).is_none_or(|&theme| tries(theme).count() >= TRIES))
}

impl Puzzles {
    /// The id of a session's next puzzle, unless it is over.
    pub(super) fn next_in(&self, session: Session) -> Option<String> {
        let rounds = self.rounds.of_session(session);
        // So a reload gives the same puzzle again.
        let rng = Rng::with_seed(session.since ^ rounds.len() as u64);
        match session.kind {
            SessionKind::Train if rounds.len() >= TRAINING_LENGTH => None,
            SessionKind::Train => {
                // Every other puzzle is new, however much is due.
                let due = (rounds.len() % 2 == 1).then(|| self.first_due(&rounds)).flatten();
                due.or_else(|| self.for_training(&rounds, rng))
            }
            SessionKind::Rush => {
                self.rush_left().filter(|&left| left > 0)?;
                let wanted =
                    RUSH_START + RUSH_STEP * rounds.iter().filter(|it| it.is_clean).count() as i32;
                let is_quick =
                    |entry: &Entry| entry.size <= RUSH_LARGEST && !entry.topic.is_question();
                self.nearest(wanted, rng, &|entry| is_quick(entry).then_some(0))
            }
            SessionKind::Placement => {
                let (known, false) = placement(&rounds) else { return None };
                let topic = Topic::Theme(PLACEMENT[known]);
                let all = sorted(self.entries().filter(|it| it.topic == topic), |it| {
                    (it.rating.into(), 0)
                });
                let typical = all.get(all.len() / 3)?.rating;
                self.nearest(typical.into(), rng, &|entry| (entry.topic == topic).then_some(0))
            }
        }
    }

    /// The milliseconds that are left of a rush, if this is one.
    pub(super) fn rush_left(&self) -> Option<Time> {
        let rush = self.mode.session().filter(|session| session.kind == SessionKind::Rush)?;
        Some(RUSH_MS.saturating_sub(self.now.abs_diff(rush.since)))
    }

    fn first_due(&self, done: &[&Round]) -> Option<String> {
        let mut due = self.rounds.due(&self.attempts, &self.stored_own, self.today).into_iter();
        due.find(|id| self.entry(id).is_some() && done.iter().all(|round| round.id != *id))
    }

    fn for_training(&self, done: &[&Round], rng: Rng) -> Option<String> {
        let weakest =
            (done.len() % WEAK_EVERY == WEAK_EVERY / 2).then(|| self.rounds.weakest()).flatten();
        let favour =
            |entry: &Entry| match done.iter().filter(|round| round.is_of(entry.topic)).count() {
                _ if weakest == Some(entry.topic) => Some(WEAK_REACH),
                earlier => Some(-STALENESS * earlier as i32),
            };
        let latest = self.rounds.latest_results().take(FORM_RESULTS);
        let form: i32 =
            latest.map(|is_clean| if is_clean { FORM_SOLUTION } else { FORM_MISS }).sum();
        self.nearest(i32::from(self.rounds.rating().points()) - EASIER + form, rng, &favour)
    }

    /// One of the puzzles nearest to a rating, and a new one while there is any. `favour` brings
    /// some nearer, and leaves others out.
    fn nearest(
        &self,
        wanted: i32,
        mut rng: Rng,
        favour: &dyn Fn(&Entry) -> Option<i32>,
    ) -> Option<String> {
        let ranked = self.entries().filter(|entry| entry.topic.is_puzzle()).filter_map(|entry| {
            let gap = (i32::from(entry.rating) - wanted).abs().max(SPREAD / 2);
            let seen = self.rounds.count(&entry.id)
                + usize::from(self.attempts.is_solved(Target::Puzzle(&entry.id)));
            Some((seen, gap + rng.i32(0..SPREAD) - favour(entry)?, &entry.id))
        });
        ranked.min().map(|best| best.2.clone())
    }
}
