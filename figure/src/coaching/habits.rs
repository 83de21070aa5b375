//! What one player's reviewed games have in common.

use std::cmp::Reverse;

use hex_engine::{Action, Cell, FaultKind, NodeId, Record, Review, Seat, Side, Size, Theme};
use hexbook_text::{Message, habits as say};

use super::{Account, Lesson, Stretch};
use crate::words::{edges, winner};

/// A game of the player's, ready to be reviewed.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its place among all the games, from 0.
    pub index: usize,
    /// What is reviewed.
    pub stretch: Stretch,
    /// The player's side, after any swap.
    pub side: Side,
    /// `None` if nobody is known to have won.
    pub has_won: Option<bool>,
    /// The first stone, and whether the player placed it.
    opening: Option<(Cell, bool)>,
}

/// The games' players, the most frequent first, each with their number of games.
pub fn players<'a>(records: impl Iterator<Item = &'a Record>) -> Vec<(&'a str, usize)> {
    let names = records.flat_map(|record| Side::BOTH.map(|side| record.names[side].trim()));
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    let mut counted: Vec<_> =
        names.chunk_by(|a, b| is_same(a, b)).map(|same| (same[0], same.len())).collect();
    counted.sort_by_key(|player| Reverse(player.1));
    counted
}

/// Sites and people are careless of a name's capitals, and of spaces around it.
fn is_same(name: &str, other: &str) -> bool {
    name.trim().to_lowercase() == other.trim().to_lowercase()
}

impl Entry {
    /// `None` if the player is not in the game.
    pub fn of(index: usize, record: &Record, player: &str) -> Option<Self> {
        let seats = [(Seat::First, Side::Vertical), (Seat::Second, Side::Horizontal)];
        let (seat, _) = seats.into_iter().find(|seat| is_same(&record.names[seat.1], player))?;
        let stretch = Stretch::of(record, record.end(), None);
        let whole = record.games(NodeId::ROOT, record.end()).next()?.0;
        let first = whole.turns().first().filter(|_| whole.start().board.occupied().is_empty());
        let opening = match first.map(|turn| turn.action) {
            Some(Action::Place(cell)) => Some((cell, seat == Seat::First)),
            _ => None,
        };
        let has_won = winner(record).map(|winner| winner == seat);
        Some(Self { index, side: whole.side_of(seat), stretch, has_won, opening })
    }
}

/// A kind of mistake, and where it was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Weakness {
    /// A key for its kind.
    pub key: &'static str,
    /// Where it is taught.
    pub lesson: Lesson,
    /// The puzzles that drill it.
    pub theme: Option<Theme>,
    /// Each time, in the order of the games.
    pub places: Vec<Place>,
}

/// One mistake in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The game's [`Entry::index`].
    pub game: usize,
    /// The moment's turn in that game's stretch.
    pub turn: usize,
    /// The game's and the move's numbers.
    pub name: Message,
    /// The moment.
    pub account: Account,
}

/// A row of a table of results.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// What its games have in common.
    pub name: Message,
    /// Those that the player won.
    pub won: usize,
    /// Those that the player lost.
    pub lost: usize,
}

/// The report on a player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The games, results and missed wins, in sentences.
    pub summary: Message,
    /// How many proved wins the player threw away.
    pub missed_wins: usize,
    /// The commonest first.
    pub weaknesses: Vec<Weakness>,
    /// The results with each side.
    pub by_side: Vec<Results>,
    /// The results after each first stone, the commonest first.
    pub by_opening: Vec<Results>,
}

impl Weakness {
    /// Its heading.
    pub fn name(&self) -> Message {
        say::weakness(self.key)
    }

    /// How often it was made.
    pub fn frequency(&self) -> Message {
        say::times(self.places.len(), self.places.chunk_by(|a, b| a.game == b.game).count())
    }

    /// Whether it was made more than once.
    pub fn recurs(&self) -> bool {
        self.places.len() > 1
    }
}

/// Faults that one habit causes share a key.
fn key(fault: Option<FaultKind>, lesson: Lesson) -> &'static str {
    match fault {
        Some(FaultKind::MissedWin | FaultKind::MissedBlock) => "last-move",
        Some(FaultKind::AlongWall) => "wall",
        Some(FaultKind::BrokenLink) => "broken",
        Some(FaultKind::SafeLink | FaultKind::WrongSide) => "safe",
        Some(FaultKind::NoEscape) => "ladder",
        Some(FaultKind::TooClose) => "close",
        Some(FaultKind::Unfoiled) => "unfoiled",
        Some(FaultKind::IdleAttack) => "idle",
        Some(FaultKind::AllowedLink) => "threat",
        _ if lesson == Lesson::DeadCells => "dead",
        _ if lesson == Lesson::MustPlay => "threat",
        _ => "link",
    }
}

impl Report {
    /// Of some games, each with its review.
    pub fn of(player: &str, games: &[(&Entry, &Review)]) -> Self {
        let (mut weaknesses, mut unexplained) = (Vec::<Weakness>::new(), 0);
        for &(Entry { index, stretch, side, .. }, review) in games {
            for moment in &review.moments {
                let account = Account::of(stretch, review, moment);
                let Some(account) = account.filter(|it| it.before.to_move == *side) else {
                    continue;
                };
                let Some(lesson) = account.lesson else {
                    unexplained += 1;
                    continue;
                };
                let key = key(moment.fault.as_ref().map(|fault| fault.kind), lesson);
                let name =
                    say::place(index + 1, stretch.moves_before + moment.turn + 1, account.played);
                let place = Place { game: *index, turn: moment.turn, name, account };
                match weaknesses.iter_mut().find(|known| known.key == key) {
                    Some(known) => known.places.push(place),
                    None => weaknesses.push(Weakness {
                        key,
                        lesson,
                        theme: moment.theme,
                        places: vec![place],
                    }),
                }
            }
        }
        weaknesses.sort_by_key(|weakness| Reverse(weakness.places.len()));
        let count = |result| games.iter().filter(|game| game.0.has_won == Some(result)).count();
        let missed: usize = games
            .iter()
            .map(|(entry, review)| entry.stretch.missed_wins(review, entry.side).len())
            .sum();
        let summary = [
            Some(say::summary(games.len(), player, count(true), count(false))),
            weaknesses.is_empty().then(say::no_weakness),
            (unexplained > 0).then(|| say::unexplained(unexplained)),
            (missed > 0).then(|| say::missed_wins(missed)),
        ];
        Self {
            summary: Message::sentences(summary.into_iter().flatten()),
            missed_wins: missed,
            weaknesses,
            by_side: tally(games, |entry| Some(say::side(entry.side, edges(entry.side)))),
            by_opening: tally(games, |entry| {
                let size = entry.stretch.game.start().board.size();
                entry.opening.map(|(cell, is_own)| say::opening(is_own, upper(size, cell), size))
            }),
        }
    }
}

/// A half turn of the board changes nothing, so a first stone is named by the upper of its two cells.
fn upper(size: Size, cell: Cell) -> Cell {
    let turned = Cell::new(size.columns() - 1 - cell.column(), size.rows() - 1 - cell.row());
    turned.map_or(cell, |turned| turned.min(cell))
}

fn tally(games: &[(&Entry, &Review)], name: impl Fn(&Entry) -> Option<Message>) -> Vec<Results> {
    let mut rows = Vec::<Results>::new();
    for (name, has_won) in games.iter().filter_map(|game| name(game.0).zip(game.0.has_won)) {
        let place = rows.iter().position(|row| row.name == name).unwrap_or_else(|| {
            rows.push(Results { name, won: 0, lost: 0 });
            rows.len() - 1
        });
        *if has_won { &mut rows[place].won } else { &mut rows[place].lost } += 1;
    }
    rows.sort_by_key(|row| Reverse(row.won + row.lost));
    rows
}
