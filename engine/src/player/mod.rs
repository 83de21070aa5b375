//! Computer players.

mod classic;
mod learned;
mod level;

use std::sync::Arc;

use fastrand::Rng;

use classic::minimax::Minimax;
use learned::opening::OpeningSearch;
use learned::{Deliberation, Search};
pub use level::{Level, ParseLevelError};

use crate::theory::{self, Citation};
use crate::{Cell, IllegalAction, Network, Position, Size};

/// The most slices that [`Player::choose`] runs: about a second in a browser. Only Master wants more.
const SLICES_UNTIMED: usize = 2_500;

/// A computer player. The same level, seed and questions give the same answers.
///
/// The engine has no clock, so a caller with one runs the slices of a [`Thought`] itself:
///
/// ```
/// use std::time::{Duration, Instant};
/// use hex_engine::{Level, Player, Position, Size};
///
/// let (mut master, start) = (Player::new(Level::MASTER, 1), Instant::now());
/// let mut thought = master.think(&Position::new(Size::square(3)?))?;
/// while thought.advance() && start.elapsed() < Duration::from_millis(50) {}
/// assert!(Size::square(3)?.contains(master.decide(thought)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Player {
    level: Level,
    rng: Rng,
    /// For a level above Hard, its step and the network.
    learned: Option<(u8, Arc<Network>)>,
    /// Master's last search.
    earlier: Option<Box<Search>>,
    /// Present if the last move came from theory.
    citation: Option<Citation>,
}

/// A move being chosen, in slices short enough that the caller stays responsive.
#[derive(Debug)]
pub struct Thought(Work);

#[derive(Debug)]
enum Work {
    Classic(Minimax),
    Learned(Deliberation),
    ClassicOpening(Size),
    PublishedOpening(Size),
    LearnedOpening(OpeningSearch),
}

impl Player {
    /// A player whose variety comes from `seed`.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let position = Position::new(Size::square(7)?);
    /// let first_move = |seed| Player::new(Level::CLUB, seed).choose(&position);
    /// assert_eq!(first_move(1), first_move(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(level: Level, seed: u64) -> Self {
        Self::with_network(level, seed, Some(Network::built_in())).expect("there is a network")
    }

    /// A player with a given network. A program that makes its players only this way does not embed
    /// the built-in weights. `None` if the level is above Hard and there is no network.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert!(Player::with_network(Level::HARD, 1, None).is_some());
    /// assert!(Player::with_network(Level::CLUB, 1, None).is_none());
    /// ```
    pub fn with_network(level: Level, seed: u64, network: Option<Arc<Network>>) -> Option<Self> {
        let learned = match level.step() {
            Some(step) => Some((step, network?)),
            None => None,
        };
        Some(Self { level, rng: Rng::with_seed(seed), learned, earlier: None, citation: None })
    }

    /// The player's level.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Player::new(Level::HARD, 1).level(), Level::HARD);
    /// ```
    pub fn level(&self) -> Level {
        self.level
    }

    /// Chooses a move in one go. Master evaluates up to 2,500 positions.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(2)?);
    /// position.play("a1".parse()?)?;
    /// assert_eq!(Player::new(Level::EASY, 1).choose(&position)?, "a2".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&mut self, position: &Position) -> Result<Cell, IllegalAction> {
        let mut thought = self.think(position)?;
        (0..SLICES_UNTIMED).all(|_| thought.advance());
        Ok(self.decide(thought))
    }

    /// Starts to choose a move. It fails if the game is over.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut position = Position::new(Size::square(1)?);
    /// position.play("a1".parse()?)?;
    /// let thought = Player::new(Level::EASY, 1).think(&position);
    /// assert_eq!(thought.err(), Some(IllegalAction::GameOver));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn think(&mut self, position: &Position) -> Result<Thought, IllegalAction> {
        let rng = &mut self.rng;
        Ok(Thought(match &self.learned {
            Some((step, network)) => Work::Learned(Deliberation::new(
                *step,
                self.level.knows_theory(),
                network,
                position,
                self.earlier.take(),
                rng,
            )?),
            None => {
                let moves = classic::beginner::noticed(self.level, position, rng);
                Work::Classic(Minimax::new(self.level, position, moves, rng)?)
            }
        }))
    }

    /// Ends a thought, finished or not, with the best move found, which is always legal.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut player = Player::new(Level::MASTER, 1);
    /// let mut position = Position::new(Size::square(11)?);
    /// let thought = player.think(&position)?;
    /// assert!(position.play(player.decide(thought)).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decide(&mut self, thought: Thought) -> Cell {
        self.citation = None;
        match thought.0 {
            Work::Classic(minimax) => minimax.best(),
            Work::Learned(deliberation) => {
                let (cell, citation, search) = deliberation.conclude(&mut self.rng);
                self.citation = citation;
                // Below Master every move gets the same work, whatever came before it.
                self.earlier = search.filter(|_| self.level == Level::MASTER);
                cell
            }
            Work::ClassicOpening(size) => self.draw_opening(size, None),
            Work::PublishedOpening(size) => {
                let cell =
                    self.draw_opening(size, Some(theory::fair_openings(size).iter().collect()));
                self.citation = theory::citation(&Position::new(size), cell);
                cell
            }
            Work::LearnedOpening(search) => self.draw_opening(search.size, search.balanced_cells()),
        }
    }

    /// Present if the player's last move came from [`theory`], as Expert's and Master's can.
    ///
    /// ```
    /// use hex_engine::{Level, Player, Size, theory::Idea};
    ///
    /// let mut expert = Player::new(Level::EXPERT, 1);
    /// expert.open(Size::square(13)?);
    /// assert_eq!(expert.citation().map(|citation| citation.idea), Some(Idea::FairOpening));
    /// # Ok::<(), hex_engine::SizeError>(())
    /// ```
    pub fn citation(&self) -> Option<Citation> {
        self.citation
    }

    /// Chooses the first stone of a game in which the opponent may swap.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (mut player, size) = (Player::new(Level::HARD, 1), Size::square(11)?);
    /// let opening = player.open(size);
    /// assert!(!player.wants_swap(size, opening));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open(&mut self, size: Size) -> Cell {
        let mut thought = self.think_opening(size);
        while thought.advance() {}
        self.decide(thought)
    }

    /// Starts on the choice that [`Player::open`] makes. If the thought is cut short, the stone is
    /// chosen by a rule of thumb.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (mut player, size) = (Player::new(Level::MASTER, 1), Size::square(5)?);
    /// let mut thought = player.think_opening(size);
    /// while thought.advance() {}
    /// assert_eq!(player.decide(thought), Player::new(Level::MASTER, 1).open(size));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn think_opening(&self, size: Size) -> Thought {
        Thought(match &self.learned {
            Some(_) if self.level.knows_theory() && theory::covers(size) => {
                Work::PublishedOpening(size)
            }
            Some((_, network)) => Work::LearnedOpening(OpeningSearch::new(network.clone(), size)),
            None => Work::ClassicOpening(size),
        })
    }

    fn draw_opening(&mut self, size: Size, balanced: Option<Vec<Cell>>) -> Cell {
        let cells = balanced.unwrap_or_else(|| classic::opening::modest_cells(size));
        self.rng.choice(cells).or(size.cells().first()).expect("every board has a cell")
    }

    /// Whether to swap, after the opponent's first stone.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let (player, size) = (Player::new(Level::CLUB, 1), Size::square(11)?);
    /// assert!(player.wants_swap(size, "f6".parse()?));
    /// assert!(!player.wants_swap(size, "a1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wants_swap(&self, size: Size, opening: Cell) -> bool {
        if self.level.knows_theory()
            && let Some(stone) = theory::first_stone(size, opening)
        {
            return stone.chances > 50;
        }
        match &self.learned {
            Some((_, network)) => learned::opening::is_strong(network, size, opening),
            None => classic::opening::is_strong(size, opening),
        }
    }
}

impl Thought {
    /// Does one slice of the work: above Hard, about one evaluation by the network. Returns
    /// whether any is left.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let mut thought = Player::new(Level::EXPERT, 1).think(&Position::new(Size::square(11)?))?;
    /// assert!(thought.advance());
    /// while thought.advance() {}
    /// assert!(!thought.advance());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advance(&mut self) -> bool {
        match &mut self.0 {
            Work::Classic(minimax) => minimax.advance(),
            Work::Learned(deliberation) => deliberation.advance(),
            Work::ClassicOpening(_) | Work::PublishedOpening(_) => false,
            Work::LearnedOpening(search) => search.advance(),
        }
    }
}
