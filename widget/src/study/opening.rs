//! How a record comes to the board, and how it is kept.

use hex_engine::{Assumption, Choices, Format, Level, NodeId, Position, Record, Seat, Size, Swap};
use hexbook_figure::link::BoardLink;
use hexbook_figure::words::title;

use super::{KeptReview, Reviewing, Study, Tab};
use crate::play::{Hitch, Link, Opponent};
use crate::shelf::{STUDIED, Shelf};

/// The most games of a file that are offered.
const GAMES_OFFERED: usize = 2_000;
/// The most setups of a record that are tried as the start of a link's line. Each takes a replay.
const STARTS_TRIED: usize = 500;
/// A larger file is stored only once it is edited, since it could fill the room that games need.
const LARGEST_IMPORT_KEPT: usize = 200_000;

/// Where a record came from, and where it is stored.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// Its name in storage.
    pub id: Option<String>,
    /// Its SGF as this tab last stored it. A game from the play page has none, so an edit makes a copy.
    pub seen: String,
    /// The level and the reader's seat, for a game against the computer.
    pub rival: Option<(Level, Seat)>,
    /// The swap rule, for a game from the play page.
    pub swap_rule: Option<Swap>,
    /// What is wrong with its link.
    pub faults: Option<String>,
    /// The edits that are stored, or that there is no need to store.
    edits_kept: Option<u32>,
}

/// A file or a pasted text, which can be read again in another way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    bytes: Vec<u8>,
    /// The reader's word on what it leaves open.
    pub choices: Choices,
    /// Which of its games is wanted.
    pub game: usize,
    /// The title of each.
    pub titles: Vec<String>,
    /// What that game leaves open.
    pub assumptions: Vec<Assumption>,
    /// Why it could not be opened.
    pub error: Option<String>,
}

impl Import {
    /// Not yet read.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }

    fn read(&mut self) -> Result<(Record, NodeId), String> {
        if let Some(linked) = own_link(&self.bytes) {
            return linked;
        }
        let mut games = Record::read_all(&self.bytes, self.choices);
        let named = games
            .iter()
            .take(GAMES_OFFERED)
            .map(|game| game.as_ref().map(|game| title(&game.record)));
        self.titles =
            named.map(|title| title.unwrap_or("This game cannot be read".into())).collect();
        let reading =
            games.swap_remove(self.game.min(games.len() - 1)).map_err(|error| error.to_string())?;
        self.assumptions = reading.assumptions;
        let end = reading.record.end();
        Ok((reading.record, end))
    }
}

/// The game in a link to the play page or the analysis board of any copy of the site.
fn own_link(bytes: &[u8]) -> Option<Result<(Record, NodeId), String>> {
    let text = str::from_utf8(bytes).ok()?.trim();
    let (page, fragment) = text.split_whitespace().last()?.split_once('#')?;
    let (record, at, faults) = match page.trim_end_matches(".html").rsplit('/').next()? {
        "analysis" => {
            let BoardLink { record, at, faults, .. } = BoardLink::read(fragment);
            (record, at, faults)
        }
        "play" => {
            let round = Link::read(fragment).round;
            let faults = if let Some(Hitch::DamagedLink(faults)) = round.hitch() {
                Some(faults.clone())
            } else {
                None
            };
            (round.record(), round.record().end(), faults)
        }
        _ => return None,
    };
    Some(faults.map_or(Ok((record, at)), Err))
}

impl Study {
    /// An empty board.
    pub fn empty(size: Size) -> Self {
        let origin = Origin { edits_kept: Some(0), ..Origin::default() };
        Self {
            tab: Tab::SetUp,
            ..Self::new(Record::new(&Position::new(size)), NodeId::ROOT, origin)
        }
    }

    /// What an address holds. If it names a game on this device, that is opened whole, with the
    /// review that `stored_review` gives for its id.
    pub fn from_link(
        fragment: &str,
        shelf: &Shelf,
        stored_review: impl Fn(&str) -> Option<KeptReview>,
    ) -> Self {
        let BoardLink { record, at, stored_as, wants_review, faults, .. } =
            BoardLink::read(fragment);
        let mut origin = Origin { faults, edits_kept: Some(0), ..Origin::default() };
        let kept = shelf.0.iter().find(|kept| Some(&kept.id) == stored_as.as_ref());
        let whole = kept.and_then(|kept| Some((kept, kept.record()?)));
        // A game that has since gone another way is no longer the one that the link shows.
        let found = whole.and_then(|(kept, whole)| Some((kept, find(&whole, &record, at)?, whole)));
        let mut study = match found {
            None => Self::new(record, at, origin),
            Some((kept, (at, end), whole)) => {
                origin.id = Some(kept.id.clone());
                origin.seen = if kept.kind == STUDIED { kept.text.clone() } else { String::new() };
                origin.rival = kept.round().and_then(|round| match round.settings().opponent {
                    Opponent::Computer(level) => Some((level, round.settings().you)),
                    Opponent::Human => None,
                });
                origin.swap_rule = kept.round().and_then(|round| round.game().swap_rule());
                let restore = |review| {
                    Reviewing::restored(&whole, [end, whole.end()], origin.swap_rule, review)
                };
                let review = stored_review(&kept.id).and_then(restore);
                Self { review, heading_for: end, ..Self::new(whole, at, origin) }
            }
        };
        if fragment.is_empty() {
            study.tab = Tab::Open;
        } else if wants_review {
            study.tab = Tab::Review;
            if study.review.is_none() {
                study.start_review();
            }
        }
        study
    }

    /// Opens the chosen game of an import. On failure the board stays as it is, and the import says
    /// why. A record that is only being read `again` in another way takes the place of this one.
    pub fn open(&mut self, import: &mut Import, again: bool) {
        // After a choice that does not fit, its list stays, so that the reader can choose again.
        import.assumptions.retain(|_| again);
        import.error = import
            .read()
            .map(|(record, at)| {
                let Origin { id, seen, .. } =
                    if again && self.edits == 0 { self.origin.clone() } else { Origin::default() };
                *self = Self::new(record, at, Origin { id, seen, ..Origin::default() });
            })
            .err();
    }

    /// The page's address.
    pub fn address(&self) -> String {
        let on_line = Some(self.heading_for).filter(|&id| self.record.path(id).contains(&self.at));
        let link = BoardLink::write_line(&self.record, self.at, on_line.unwrap_or(self.at));
        let link = self.origin.id.iter().fold(link, |link, id| format!("{link}&game={id}"));
        link + if self.tab == Tab::Review && self.review.is_some() { "&review=1" } else { "" }
    }

    /// Stores the record if it was imported or has changed, or if a review needs a home. `store`
    /// takes the origin and the SGF, and gives the id that it used.
    pub fn keep(&mut self, store: impl FnOnce(&Origin, &str) -> Option<String>) {
        let needs_home =
            self.origin.id.is_none() && self.review.as_ref().is_some_and(Reviewing::is_unsaved);
        if self.origin.edits_kept == Some(self.edits) && !needs_home {
            return;
        }
        let text = self.record.write(Format::Sgf).map(|written| written.text).unwrap_or_default();
        self.origin.edits_kept = Some(self.edits);
        if self.edits == 0 && text.len() > LARGEST_IMPORT_KEPT {
            return;
        }
        if let Some(id) = store(&self.origin, &text) {
            let has_moved = self.origin.id.replace(id.clone()) != Some(id);
            self.review.iter_mut().filter(|_| has_moved).for_each(Reviewing::save_again);
            self.origin.seen = text;
        }
    }
}

/// The nodes of a whole record that match the shown node of a link's line, and its end.
fn find(whole: &Record, line: &Record, at: NodeId) -> Option<(NodeId, NodeId)> {
    let start = line.position(NodeId::ROOT);
    let (mut starts, mut tries) = (vec![NodeId::ROOT], 0);
    while tries < STARTS_TRIED
        && let Some(first) = starts.pop()
    {
        starts.extend(whole[first].children().iter().rev());
        if whole[first].play().is_none() {
            tries += 1;
            let found =
                (whole.position(first) == start).then(|| follow(whole, first, line, at)).flatten();
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

fn follow(whole: &Record, first: NodeId, line: &Record, at: NodeId) -> Option<(NodeId, NodeId)> {
    let (mut here, mut shown) = (first, first);
    for id in line.line(NodeId::ROOT).into_iter().skip(1) {
        let mut choices = whole[here].children().to_vec();
        here = loop {
            match choices.pop()? {
                child if whole[child].play() == line[id].play() => break child,
                note if whole[note].play().is_none() => choices.extend(whole[note].children()),
                _ => {}
            }
        };
        shown = if id == at { here } else { shown };
    }
    Some((shown, here))
}
