//! The puzzle page. Its address holds the filters and the puzzle: `#theme=ladder&puzzle=1a2b3c4d`.

pub(crate) mod collection;
#[cfg(target_arch = "wasm32")]
pub mod view;

use hexbook_figure::link::{BoardLink, Fields};
use hexbook_figure::puzzle::{Filter, Filters, HARDEST, OWN_THEME, Puzzle};
use hexbook_store::{Attempt, Change, Item, OwnPuzzle, Table, Target, Time};
use hexbook_text::{Message, puzzles};

use crate::command::is_state;
use crate::{Command, Commands, Machine, Shared};
use collection::Collection;

/// The `puzzle` in an address that is chosen by the reader's date.
const TODAY: &str = "today";
/// A prime, so that the days visit every puzzle before any comes round again.
const DAILY_STRIDE: u64 = 7919;
const ADDRESS_LIMIT: usize = 1000;

/// The puzzles, and the one that is shown.
#[derive(Debug)]
pub struct Puzzles {
    book: Collection,
    own: Vec<Puzzle>,
    stored_own: Table<OwnPuzzle>,
    attempts: Table<Attempt>,
    filters: Filters,
    /// The `puzzle` that the address asks for, or empty.
    named: String,
    /// The id of the puzzle that is shown. It does not move on by itself when that is solved.
    shown: Option<String>,
    /// How many days it is since 1970.
    day: u32,
    shared: Option<Shared>,
}

/// What happens on the puzzle page.
#[derive(Debug)]
pub enum Event {
    /// The book's puzzles have been fetched, or could not be.
    Fetched(Option<String>),
    /// The first puzzle is live, or the reader presses Try again.
    Fetch,
    /// The address has a new fragment.
    Navigated(String),
    /// The reader changes a filter.
    Filter(Filter, String),
    /// The reader goes some puzzles on, or back.
    Turn(isize),
    /// The reader asks for the puzzle of a day.
    Today(u32),
    /// The reader presses Share.
    Share,
    /// Sharing is over.
    Shared(Shared),
    /// Something else has changed storage.
    Stored(Vec<Change>),
}

impl Puzzles {
    /// How the keys of the items that it needs start.
    pub fn prefixes() -> Vec<String> {
        [Table::<Attempt>::prefixes(), Table::<OwnPuzzle>::prefixes()].concat()
    }

    /// `file` holds the book's puzzles, whose boards have some `sizes`.
    pub fn new(
        items: &[Item],
        file: String,
        sizes: &str,
        fragment: &str,
        day: u32,
    ) -> (Self, Commands<Event>) {
        let mut page = Self {
            book: Collection::new(file, sizes),
            own: Vec::new(),
            stored_own: Table::default(),
            attempts: Table::default(),
            filters: Filters::default(),
            named: String::new(),
            shown: None,
            day,
            shared: None,
        };
        let changes = [page.attempts.load(items), page.stored_own.load(items)].concat();
        page.list_own();
        page.navigate(fragment);
        // Not at once, or it would share the link with what the first puzzle needs.
        let fetch = Command::Wait { milliseconds: 0, then: Event::Fetch };
        (page, [fetch].into_iter().chain(Command::save(changes)).collect())
    }

    /// The puzzle that is shown, once the book's have loaded.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.find(self.shown.as_ref()?)
    }

    /// Whether that puzzle has been solved.
    pub fn is_done(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| self.is_solved(puzzle))
    }

    /// A filter's values with their names, and the value that is chosen.
    pub fn choices(&self, filter: Filter) -> (Vec<(String, Message)>, String) {
        let mut choices = filter.choices(&self.book.sizes);
        choices.extend((filter == Filter::Theme).then(|| (OWN_THEME.into(), puzzles::own_theme())));
        (choices, self.filters.get(filter).into())
    }

    /// Which puzzle is shown, and a note on it.
    pub fn heading(&self) -> (Message, Message) {
        let Some(puzzle) = self.puzzle() else {
            let note = self.book.has_failed().then(puzzles::others_not_loaded);
            return (puzzles::puzzles(), note.unwrap_or_default());
        };
        let list = self.list();
        let title = match list.iter().position(|other| other.id == puzzle.id) {
            Some(index) if self.named != TODAY => puzzles::number(index + 1, list.len()),
            _ => puzzles::of_the_day(),
        };
        let note = match (self.matching().is_empty(), self.filters.get(Filter::Theme)) {
            _ if !self.named.is_empty() && self.asked_for().is_none() => puzzles::not_in_book(),
            (true, OWN_THEME) => puzzles::none_of_own(),
            (true, _) => puzzles::none_fits(),
            _ if puzzle.theme == OWN_THEME => puzzles::missed_win(),
            _ => puzzles::difficulty_of(puzzle.difficulty.into(), HARDEST.into()),
        };
        (title, note)
    }

    /// How many puzzles are solved, and how sharing went.
    pub fn tally(&self) -> Message {
        let all = self.book.puzzles();
        let solved = all.iter().filter(|puzzle| self.is_solved(puzzle)).count();
        let flawless = all.iter().filter(|it| self.attempts.is_flawless(Target::Puzzle(&it.id)));
        let tally = match solved {
            _ if all.is_empty() => Message::default(),
            0 => puzzles::tally(0, all.len()),
            _ => puzzles::tally_with_flawless(solved, all.len(), flawless.count()),
        };
        tally.then(match self.shared {
            Some(Shared::Sent) => puzzles::shared(),
            Some(Shared::Copied) => puzzles::link_copied(),
            Some(Shared::Failed) => puzzles::copy_by_hand(),
            Some(Shared::Cancelled) | None => Message::default(),
        })
    }

    /// Whether the book's puzzles could not be fetched.
    pub fn has_failed(&self) -> bool {
        self.book.has_failed()
    }

    fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.attempts.is_solved(Target::Puzzle(&puzzle.id))
    }

    fn find(&self, id: &str) -> Option<&Puzzle> {
        self.book.puzzles().iter().chain(&self.own).find(|puzzle| puzzle.id == id)
    }

    fn asked_for(&self) -> Option<&Puzzle> {
        let all = self.book.puzzles();
        if self.named != TODAY {
            return self.find(&self.named);
        }
        all.get((u64::from(self.day) * DAILY_STRIDE).checked_rem(all.len() as u64)? as usize)
    }

    fn matching(&self) -> Vec<&Puzzle> {
        let is_own = self.filters.get(Filter::Theme) == OWN_THEME;
        let pool = if is_own { &self.own } else { self.book.puzzles() };
        pool.iter().filter(|puzzle| self.filters.admit(puzzle)).collect()
    }

    /// The puzzles that Back and Next go through.
    fn list(&self) -> Vec<&Puzzle> {
        let (matching, asked) = (self.matching(), self.asked_for());
        match asked {
            None if !matching.is_empty() => matching,
            Some(asked) if matching.iter().any(|puzzle| puzzle.id == asked.id) => matching,
            Some(asked) if asked.theme == OWN_THEME => self.own.iter().collect(),
            _ => self.book.puzzles().iter().collect(),
        }
    }

    fn list_own(&mut self) {
        let puzzle = |own: &OwnPuzzle| {
            let figure = BoardLink::read(&own.link).figure().0;
            let size = figure.start.board.size().rows();
            Puzzle {
                id: own.id.clone(),
                theme: OWN_THEME.into(),
                difficulty: 0,
                size,
                spec: figure.to_spec(),
            }
        };
        self.own = self.stored_own.puzzles().into_iter().map(puzzle).collect();
    }

    fn navigate(&mut self, fragment: &str) {
        let mut fields = Fields::read(fragment, ADDRESS_LIMIT);
        for filter in Filter::ALL {
            self.filters.set(filter, fields.take(filter.key()).unwrap_or_default());
        }
        self.named = fields.take_text("puzzle").unwrap_or_default();
        self.choose();
    }

    /// Shows the puzzle that the address asks for, or else the first that is unsolved.
    fn choose(&mut self) {
        let list = self.list();
        let unsolved = list.iter().find(|puzzle| !self.is_solved(puzzle)).or(list.first()).copied();
        let is_loaded = !self.book.puzzles().is_empty();
        self.shown = self.asked_for().or(unsolved).filter(|_| is_loaded).map(|it| it.id.clone());
        self.shared = None;
    }

    fn fragment(&self) -> String {
        let filters = Filter::ALL.map(|filter| (filter.key(), self.filters.get(filter)));
        let fields = filters.into_iter().chain([("puzzle", &*self.named)]);
        let fields = fields.filter(|field| !field.1.is_empty());
        fields.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
    }

    fn set_address(&self) -> Command<Event> {
        Command::SetAddress { fragment: self.fragment(), is_new_entry: false }
    }

    fn go_to(&mut self, named: String) -> Commands<Event> {
        self.named = named;
        self.choose();
        vec![self.set_address()]
    }

    fn share(&mut self) -> Commands<Event> {
        let Some(id) = self.shown.clone() else { return Vec::new() };
        // The reader's own puzzle is on this device alone, so its link has to hold the position.
        let own = self.stored_own.puzzles().into_iter().find(|own| own.id == id);
        let link = own.map(|own| own.link.clone());
        self.named = id;
        let (page, fragment) =
            (link.as_ref().and(Some("analysis")), link.unwrap_or(self.fragment()));
        let title = puzzles::share_title();
        vec![self.set_address(), Command::Share { title, page, fragment, then: Event::Shared }]
    }
}

impl Machine for Puzzles {
    type Event = Event;

    fn update(&mut self, event: Event, _: Time) -> Commands<Event> {
        match event {
            Event::Fetched(json) => {
                self.book.take(json);
                self.choose();
            }
            Event::Fetch => return vec![self.book.fetch(Event::Fetched)],
            Event::Navigated(fragment) if is_state(&fragment) => self.navigate(&fragment),
            // After a jump to a heading, the address gets its filters back.
            Event::Navigated(_) if self.fragment().is_empty() => {}
            Event::Navigated(_) => return vec![self.set_address()],
            Event::Filter(filter, value) => {
                self.filters.set(filter, value);
                return self.go_to(String::new());
            }
            Event::Turn(steps) => {
                let list = self.list();
                if let Some(index) = list.iter().position(|it| Some(&it.id) == self.shown.as_ref())
                {
                    let next = (index as isize + steps).rem_euclid(list.len() as isize);
                    return self.go_to(list[next as usize].id.clone());
                }
            }
            Event::Today(day) => {
                (self.day, self.filters) = (day, Filters::default());
                return self.go_to(TODAY.into());
            }
            Event::Share => return self.share(),
            Event::Shared(outcome) => self.shared = Some(outcome),
            Event::Stored(made) => {
                let changes = [self.attempts.follow(&made), self.stored_own.follow(&made)].concat();
                self.list_own();
                return Vec::from_iter(Command::save(changes));
            }
        }
        Vec::new()
    }
}
