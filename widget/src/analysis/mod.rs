//! The analysis board.

pub(crate) mod address;
mod attack;
mod block;
mod display;
mod document;
mod editor;
mod export;
mod findings;
pub mod import;
mod moments;
mod review;
mod study;
mod tools;
mod tree;
#[cfg(target_arch = "wasm32")]
pub mod view;

use fastrand::Rng;
use hex_engine::{Cell, Level, Move, NodeId, Position, Record, Side, Size};
use hexbook_figure::link::{BoardLink, Settings};
use hexbook_store::{Analysis, Change, Item, OwnPuzzle, Preferences, Stored, Table, Time};
use hexbook_worker::protocol::{ReviewAnother, ReviewGame, ShowWin};

pub use display::Showing;
pub use document::Document;
pub use editor::{Edit, Editor, Stride};
pub use export::Export;
pub use findings::{Findings, Layer};
pub use moments::KeyMoment;
pub use review::Reviewing;
pub use study::Study;
pub use tools::{ToolEvent, Tools};
pub use tree::{Entry, Row};

use crate::command::is_state;
use crate::question::Asking;
use crate::{Command, Commands, Machine};
use attack::Attack;
use document::Library;
use import::{Decode, Import};

/// The part of the panel that is open. It decides what a tap does, too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The tree and its comments.
    Moves,
    /// The overlays and the solver.
    Engine,
    /// The coach's review.
    Review,
    /// A tap puts a stone down, or takes it away.
    SetUp,
    /// Bringing a game in.
    Open,
    /// Taking it out.
    Export,
}

/// What a tap puts on the board, while the moves are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The next move.
    Stone,
    /// A dot.
    Mark,
    /// A letter.
    Label,
}

/// A game being studied, and the tools that are open on it.
#[derive(Debug)]
pub struct AnalysisBoard {
    document: Document,
    tab: Tab,
    shows_numbers: bool,
    /// Whose stones are being set up.
    brush: Side,
    pen: Pen,
    /// A cell that the comment names, and the reader points at.
    lit: Option<Cell>,
    /// What is on the board in place of the record.
    showing: Option<Showing>,
    /// The win that the reader is testing, which is what is showing.
    attack: Option<Attack>,
    /// The level that the reader has picked here to play on against.
    level: Option<Level>,
    /// What they last chose on the play page.
    usual: Option<Settings>,
    tools: Option<Tools>,
    findings: Findings,
    asking: (Asking<ReviewGame>, Asking<ReviewAnother>, Asking<ShowWin>),
    /// The last file or text that was opened, until the reader is done with it.
    import: Option<Import>,
    decode: Decode,
    /// The text that was last copied, and whether the browser let it be.
    copied: Option<(String, Option<bool>)>,
    library: Library,
    /// The fragment that the address has.
    address: String,
    /// Whether storage is being read for a new address.
    is_arriving: bool,
}

/// What happens on the analysis board.
#[derive(Debug)]
pub enum Event {
    /// The address has a new fragment.
    Navigated(String),
    /// Storage has been read for it.
    Arrived(Vec<Item>),
    /// The reader accepts a damaged link as it was read.
    AcceptDamage,
    /// The reader taps a cell.
    Tap(Cell),
    /// The reader steps through the tree.
    Stride(Stride),
    /// The reader picks a node.
    Go(NodeId),
    /// The reader asks to see something at a node, without adding it to the record.
    Show(NodeId, Box<Showing>),
    /// The reader goes back to the record.
    StopShowing,
    /// The reader points at a cell's name in the comment, or away from it.
    Light(Option<Cell>),
    /// The reader picks what a tap puts down.
    Pen(Pen),
    /// The reader picks a level to play on against.
    Level(Level),
    /// The reader changes the record.
    Edit(Edit),
    /// The reader starts an empty board.
    NewBoard(Size),
    /// The reader opens a tab.
    Tab(Tab),
    /// The reader picks whose stones to set up.
    Brush(Side),
    /// The reader turns the moves' numbers on or off.
    ToggleNumbers,
    /// The tools' code has loaded.
    Equip(Tools),
    /// Something happens to the tools, which have loaded.
    Tool(ToolEvent),
    /// Something else has changed storage.
    Stored(Vec<Change>),
}

impl AnalysisBoard {
    /// How the keys start of the items that it needs to open a fragment.
    pub fn prefixes(fragment: &str) -> Vec<String> {
        let linked = Document::prefixes(&BoardLink::read(fragment));
        [
            Table::<Analysis>::prefixes(),
            Table::<OwnPuzzle>::prefixes(),
            Preferences::prefixes(),
            linked,
        ]
        .concat()
    }

    /// Opens the game that a fragment holds.
    pub fn new(
        items: Vec<Item>,
        fragment: &str,
        decode: Decode,
        seed: u64,
        now: Time,
    ) -> (Self, Commands<Event>) {
        let start = Position::new(Size::square(1).expect("1 is a size"));
        let mut library = Library {
            analyses: Table::default(),
            reviews: Table::default(),
            own_puzzles: Table::default(),
            unread: Vec::new(),
            rng: Rng::with_seed(seed),
        };
        let migration = library.analyses.load(&items);
        let mut preferences = Preferences::default();
        preferences.load(&items);
        let mut board = Self {
            document: Document::new(Record::new(&start), NodeId::ROOT),
            tab: Tab::Moves,
            shows_numbers: false,
            brush: Side::Vertical,
            pen: Pen::Stone,
            lit: None,
            showing: None,
            attack: None,
            level: None,
            usual: preferences.chosen().map(|chosen| chosen.settings()),
            tools: None,
            findings: Findings::new(start),
            asking: Default::default(),
            import: None,
            decode,
            copied: None,
            library,
            address: if is_state(fragment) { fragment.into() } else { String::new() },
            is_arriving: true,
        };
        let changes = [migration, board.arrive(items, now)].concat();
        let commands = Command::save(changes).into_iter().chain(board.follow_up(now)).collect();
        (board, commands)
    }

    fn arrive(&mut self, mut items: Vec<Item>, now: Time) -> Vec<Change> {
        let link = BoardLink::read(&self.address);
        let wants_review = link.wants_review;
        let (document, changes) = Document::from_link(link, &items, &mut self.library, now);
        let tab = if self.address.is_empty() { Tab::Open } else { Tab::Moves };
        self.show(document, if wants_review { Tab::Review } else { tab });
        self.document.wants_review = wants_review;
        items.retain(|item| !item.key.starts_with(Analysis::KIND));
        self.library.unread.extend(items);
        (self.import, self.is_arriving) = (None, false);
        changes
    }

    /// Puts another game on the board, and returns the one that was there.
    fn show(&mut self, document: Document, tab: Tab) -> Document {
        self.stop_showing();
        self.tab = tab;
        std::mem::replace(&mut self.document, document)
    }

    fn stop_showing(&mut self) {
        (self.showing, self.attack, self.lit) = (None, None, None);
    }

    fn go(&mut self, to: NodeId) {
        self.stop_showing();
        self.document.editor.go(to);
    }

    fn edit(&mut self, edit: Edit, now: Time) -> Vec<Change> {
        self.stop_showing();
        self.document.edit(edit, &mut self.library, now)
    }

    /// While something else is showing, a tap attacks it if it is a win, and otherwise only ends it.
    fn tap(&mut self, cell: Cell, now: Time) -> Vec<Change> {
        if let Some(attack) = &mut self.attack {
            attack.play(cell);
            return Vec::new();
        }
        if self.showing.take().is_some() {
            return Vec::new();
        }
        match (self.tab, self.pen) {
            (Tab::SetUp, _) => {}
            (Tab::Moves, Pen::Mark) => return self.edit(Edit::Mark(cell), now),
            (Tab::Moves, Pen::Label) => return self.edit(Edit::Label(cell), now),
            _ => return self.edit(Edit::Play(Move::Place(cell)), now),
        }
        let mut position = self.document.editor.position();
        let was_own = position.board.stone_at(cell) == Some(self.brush);
        position.board.clear(cell);
        if !was_own {
            _ = position.board.place(cell, self.brush);
        }
        self.edit(Edit::SetUp(position), now)
    }

    fn respond(&mut self, event: Event, now: Time) -> Option<Command<Event>> {
        match event {
            Event::Navigated(fragment) => {
                // After a jump within the page, the address gets its game back.
                (self.is_arriving, self.address) = (is_state(&fragment), fragment);
                let prefixes = Document::prefixes(&BoardLink::read(&self.address));
                return self
                    .is_arriving
                    .then_some(Command::Read { prefixes, then: Event::Arrived });
            }
            Event::Arrived(items) => return Command::save(self.arrive(items, now)),
            Event::AcceptDamage => self.document.faults = None,
            Event::Tap(cell) => return Command::save(self.tap(cell, now)),
            Event::Stride(stride) => {
                let editor = &self.document.editor;
                self.go(editor.destination(stride).unwrap_or(editor.at()));
            }
            Event::Go(to) => self.go(to),
            Event::Show(at, showing) => {
                self.go(at);
                self.showing = Some(*showing);
            }
            Event::StopShowing => self.stop_showing(),
            Event::Light(cell) => self.lit = cell,
            Event::Pen(pen) => self.pen = pen,
            Event::Level(level) => self.level = Some(level),
            Event::Edit(edit) => return Command::save(self.edit(edit, now)),
            Event::NewBoard(size) => {
                self.show(
                    Document::new(Record::new(&Position::new(size)), NodeId::ROOT),
                    Tab::SetUp,
                );
                self.import = None;
            }
            Event::Tab(tab) => {
                self.tab = tab;
                if tab == Tab::SetUp {
                    self.stop_showing();
                }
            }
            Event::Brush(side) => self.brush = side,
            Event::ToggleNumbers => self.shows_numbers ^= true,
            Event::Equip(tools) => self.tools = Some(tools),
            Event::Tool(event) => return (self.tools?.respond)(self, event, now),
            Event::Stored(made) => return Command::save(self.library.analyses.follow(&made)),
        }
        None
    }

    /// Brings the tools and the address into step with the board.
    fn follow_up(&mut self, now: Time) -> Commands<Event> {
        let mut commands = self.tools.map(|tools| (tools.follow_up)(self, now)).unwrap_or_default();
        let has_review = self.document.review.is_some() || self.document.wants_review;
        let suffix = if self.tab == Tab::Review && has_review { "&review=1" } else { "" };
        let fragment = self.document.fragment() + suffix;
        // A damaged address stays until the reader moves on, since it may be worth mending by hand.
        if !self.is_arriving && self.document.faults.is_none() && fragment != self.address {
            self.address = fragment.clone();
            commands.push(Command::SetAddress { fragment, is_new_entry: false });
        }
        commands
    }
}

impl Machine for AnalysisBoard {
    type Event = Event;

    fn update(&mut self, event: Event, now: Time) -> Commands<Event> {
        let command = self.respond(event, now);
        command.into_iter().chain(self.follow_up(now)).collect()
    }
}
