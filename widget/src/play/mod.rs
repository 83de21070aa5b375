//! The play page.

mod caption;
mod clock;
mod event;
mod hint;
mod result;
mod round;
#[cfg(target_arch = "wasm32")]
pub mod view;

use fastrand::Rng;
use hex_engine::{Level, Theme};
use hexbook_figure::Request;
use hexbook_figure::link::{BoardLink, PlayLink, Setting, Settings};
use hexbook_store::{Item, OpenGame, Played, Preferences, Rating, Table, Time};
use hexbook_text::{Scheme, play};
use hexbook_worker::protocol::Advise;

pub use caption::Caption;
pub use event::Event;
pub(crate) use result::rating_words;
pub use result::{NextStep, ResultCard};
pub use round::{Hitch, Round};

use crate::command::is_state;
use crate::question::{Asking, reply};
use crate::{Command, Commands, Machine, Shared};

/// How long "Link copied" shows.
const COPIED_FOR_MS: u32 = 3000;

/// What lies over the page until the reader answers it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Dialog {
    /// The new-game sheet, with what is chosen in it so far.
    NewGame(Settings),
    /// The question before a resignation.
    Resign,
}

/// The game on the page, and the stored games.
#[derive(Debug)]
pub struct Play {
    round: Round,
    open: OpenGame,
    games: Table<Played>,
    preferences: Preferences,
    /// The colours that the address names, because its link did or the reader chose them here.
    colours: Option<Scheme>,
    /// A mistake that keeps coming back, after the game that has just ended.
    common_mistake: Option<Theme>,
    /// The reader's rating after each rated game, by its id. It is worked out when it is to be shown.
    ratings: Vec<(String, Time, Rating)>,
    /// The number of the wait that the clocks go by.
    tick: u32,
    dialog: Option<Dialog>,
    /// How the last press of Share went, while there is something to say of it.
    shared: Option<Shared>,
    /// The fragment that the address has.
    address: String,
    moving: Asking<Request>,
    advising: Asking<Advise>,
    rng: Rng,
}

impl Play {
    /// How the keys of the items that it needs start.
    pub fn prefixes() -> Vec<String> {
        [Table::<Played>::prefixes(), Preferences::prefixes()].concat()
    }

    /// Opens the game that a fragment holds. An empty one goes on from the last visit.
    pub fn new(items: &[Item], fragment: &str, seed: u64, now: Time) -> (Self, Commands<Event>) {
        let (link, mut rng) = (PlayLink::new(Settings::default()), Rng::with_seed(seed));
        let mut play = Self {
            open: OpenGame::new(&link, &mut rng),
            round: Round::new(link, None, now),
            games: Table::default(),
            preferences: Preferences::default(),
            colours: None,
            common_mistake: None,
            ratings: Vec::new(),
            tick: 0,
            dialog: None,
            shared: None,
            address: String::new(),
            moving: Asking::default(),
            advising: Asking::default(),
            rng,
        };
        play.preferences.load(items);
        let migration = Command::save(play.games.load(items));
        let fragment = if is_state(fragment) { fragment } else { "" };
        let mut commands = play.update(Event::Navigated(fragment.into()), now);
        commands.extend(migration.into_iter().chain(play.replay_some()));
        (play, commands)
    }

    fn replay_some(&self) -> Option<Command<Event>> {
        self.games.replay_some().then_some(Command::Wait { milliseconds: 0, then: Event::Idle })
    }

    /// The game.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The reader's rating, with the level that should give them a close game.
    pub fn close_game(&self) -> Option<(Rating, Level)> {
        self.ratings.last().map(|last| (last.2, last.2.closest_level()))
    }

    /// The settings of the next game: the sheet's, or else this game's.
    fn next_settings(&self) -> Settings {
        match self.dialog {
            Some(Dialog::NewGame(settings)) => settings,
            _ => *self.round.settings(),
        }
    }

    /// The game's fragment.
    pub fn fragment(&self) -> String {
        self.link().write()
    }

    fn link(&self) -> PlayLink {
        let id = self.open.id().map(Into::into);
        PlayLink { id, colours: self.colours, ..self.round.link.clone() }
    }

    /// The analysis board's fragment for the game.
    pub fn analysis_fragment(&self) -> String {
        let link = BoardLink::write_game(self.round.game(), usize::MAX);
        self.open.id().iter().fold(link, |link, id| format!("{link}&game={id}"))
    }

    fn navigate(&mut self, fragment: String, now: Time) -> Commands<Event> {
        let mut commands = Vec::new();
        // After a jump within the page, the address gets its game back.
        if is_state(&fragment) {
            let link = PlayLink::read(&fragment);
            (self.common_mistake, self.dialog) = (None, None);
            let named = link.colours;
            if link.faults.is_some() {
                self.open = OpenGame::new(&link, &mut self.rng);
                self.round = Round::new(link, None, now);
            } else if fragment.is_empty() {
                self.open = self.games.resume(self.preferences.chosen().as_ref(), &mut self.rng);
                self.round = Round::new(self.open.link(), self.open.updated(), now);
            } else {
                commands.extend(self.open(&link, now));
            }
            self.colours = named.or(self.round.link.colours);
            commands.push(Command::ShowColours(self.colours));
            if self.round.game().outcome().is_some() {
                self.ratings = self.games.ratings();
            }
        }
        self.address = fragment;
        commands
    }

    fn open(&mut self, link: &PlayLink, now: Time) -> Option<Command<Event>> {
        let (open, changes) = self.games.open(link, now, &mut self.rng);
        (self.round, self.open) = (Round::new(open.link(), open.updated(), now), open);
        Command::save(changes)
    }

    /// Changes the round, and stores it.
    fn play(&mut self, now: Time, change: impl FnOnce(&mut Round)) -> Commands<Event> {
        let accepted = self.round.is_damaged().then(|| self.open(&self.link(), now));
        let (was_over, stones) = (self.round.game().outcome().is_some(), self.stones());
        self.round.timed(change);
        let (is_help, link) = (std::mem::take(&mut self.round.has_new_help), self.link());
        let changes = self.games.save(&mut self.open, &link, is_help, now);
        let mut commands =
            Vec::from_iter(accepted.flatten().into_iter().chain(Command::save(changes)));
        commands.extend((self.stones() > stones).then_some(Command::Sound("stone")));
        match self.round.game().outcome() {
            None => self.common_mistake = None,
            Some(_) if was_over => {}
            Some(outcome) => commands.extend([
                Command::Sound(if link.settings.is_here(outcome.seat) { "win" } else { "loss" }),
                Command::Safeguard,
                Command::Read { prefixes: self.games.latest_reviews(), then: Event::ReviewsRead },
            ]),
        }
        commands
    }

    fn stones(&self) -> usize {
        self.round.game().position().board.occupied().len()
    }

    /// Starts a new game. One that the reader has played in stays in the history, where Back finds it.
    fn start(&mut self, settings: Settings, now: Time) -> Commands<Event> {
        let (link, is_new_entry) = (PlayLink::new(settings), self.open.id().is_some());
        (self.open, self.common_mistake) = (OpenGame::new(&link, &mut self.rng), None);
        (self.round, self.dialog) = (Round::new(link, None, now), None);
        self.address = self.fragment();
        let address = Command::SetAddress { fragment: self.address.clone(), is_new_entry };
        Command::save(self.preferences.choose(settings, now)).into_iter().chain([address]).collect()
    }

    fn respond(&mut self, event: Event, now: Time) -> Commands<Event> {
        let settings = self.next_settings();
        match event {
            Event::Navigated(fragment) => return self.navigate(fragment, now),
            Event::Act(action) => return self.play(now, |round| round.act(action)),
            Event::Undo => return self.play(now, Round::undo),
            Event::AskToResign => self.dialog = Some(Dialog::Resign),
            Event::Resign => {
                self.dialog = None;
                return self.play(now, Round::resign);
            }
            Event::CloseDialog => self.dialog = None,
            Event::Hint => return self.play(now, Round::hint),
            Event::CarryOn => return self.play(now, Round::carry_on),
            Event::Moved(answer) => return self.play(now, |round| round.take_move(reply(answer))),
            Event::Advised(answer) => {
                return self.play(now, |round| round.take_hint(reply(answer)));
            }
            Event::NewGame => return self.start(settings.starting_from(None), now),
            Event::Rematch => {
                let start = self.round.settings().start().copied();
                return self.start(settings.starting_from(start), now);
            }
            Event::Tick(_) if self.round.is_out_of_time() => return self.play(now, |_| {}),
            Event::Tick(_) => {}
            Event::AskForNewGame => {
                self.ratings = self.games.ratings();
                self.dialog = Some(Dialog::NewGame(settings.starting_from(None)));
            }
            Event::ChooseOpponent(opponent) => {
                self.dialog = Some(Dialog::NewGame(settings.with_opponent(opponent)));
            }
            Event::TakeSuggestion(opponent) => {
                return self.start(settings.starting_from(None).with_opponent(opponent), now);
            }
            Event::Choose(setting, value) => {
                let Ok(changed) = settings.with(setting, &value) else { return Vec::new() };
                self.dialog = Some(Dialog::NewGame(changed));
                // Unlike the others, this also changes the game under way.
                if setting == Setting::Time && changed.opponent == self.round.settings().opponent {
                    let mut commands = self.play(now, |round| round.retime(changed.seconds));
                    let kept = self.preferences.choose(*self.round.settings(), now);
                    commands.extend(Command::save(kept));
                    return commands;
                }
            }
            Event::ChooseColours(scheme) => {
                self.colours = Some(scheme);
                return vec![Command::Prefer { name: "colours", value: scheme.key() }];
            }
            Event::Prefer(name, value) => return vec![Command::Prefer { name, value }],
            Event::ColoursShown(scheme) => {
                self.colours = self.colours.and(Some(scheme));
                if self.colours.is_some() && !self.round.is_damaged() {
                    return self.play(now, |_| {});
                }
            }
            Event::Review => {
                let fragment = self.analysis_fragment() + "&review=1";
                return vec![Command::Visit { page: "analysis", fragment }];
            }
            Event::Share => {
                let (title, fragment) = (play::share_title(), self.fragment());
                let then = |outcome| Event::Shared(Some(outcome));
                return vec![Command::Share { title, page: None, fragment, then }];
            }
            Event::Shared(outcome) => {
                self.shared = outcome;
                if outcome == Some(Shared::Copied) {
                    return vec![Command::Wait {
                        milliseconds: COPIED_FOR_MS,
                        then: Event::Shared(None),
                    }];
                }
            }
            Event::ReviewsRead(items) => {
                let mut reviews = Table::default();
                reviews.load(&items);
                let is_over = self.round.game().outcome().is_some();
                self.common_mistake = self.games.common_mistake(&reviews).filter(|_| is_over);
                self.ratings = self.games.ratings();
            }
            Event::Idle => return Vec::from_iter(self.replay_some()),
            Event::Stored(made) => {
                self.preferences.follow(&made);
                return Vec::from_iter(Command::save(self.games.follow(&made)));
            }
        }
        Vec::new()
    }
}

impl Machine for Play {
    type Event = Event;

    fn update(&mut self, event: Event, now: Time) -> Commands<Event> {
        if matches!(event, Event::Tick(number) if number != self.tick) {
            return Vec::new();
        }
        self.round.now = now;
        let mut commands = self.respond(event, now);
        self.tick = self.tick.wrapping_add(1);
        let tick = |milliseconds| Command::Wait { milliseconds, then: Event::Tick(self.tick) };
        commands.extend(self.round.next_tick().map(tick));
        // A damaged address stays until the reader moves on, since it may be worth mending by hand.
        let fragment = self.fragment();
        if !self.round.is_damaged() && fragment != self.address {
            self.address = fragment.clone();
            commands.push(Command::SetAddress { fragment, is_new_entry: false });
        }
        commands.extend(self.moving.follow(self.round.wanted_move(), Event::Moved));
        commands.extend(self.advising.follow(self.round.wanted_hint(), Event::Advised));
        commands
    }
}
