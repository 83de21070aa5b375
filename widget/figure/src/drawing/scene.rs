use hex_engine::{Board, Bridge, Cell, CellSet, Game, Side};

use crate::words::{colour, edges};
use crate::{Notes, Tint};

/// Everything on a board at one moment. A view needs no rules to draw it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The stones.
    pub board: Board,
    /// Who has won.
    pub winner: Option<Side>,
    /// The side of the ghost stone under the pointer, while the reader may move.
    pub ghost: Option<Side>,
    pub(crate) last: Option<Cell>,
    pub(crate) notes: Notes,
    /// Empty cells that are outside the area of play.
    pub(crate) barred: CellSet,
    pub(crate) chain: Vec<Cell>,
    pub(crate) links: Vec<(Side, [Cell; 2])>,
    pub(crate) gaps: Vec<[Cell; 2]>,
    pub(crate) bridges: Vec<(Side, Bridge)>,
    /// The ends of safe links of any shape.
    pub(crate) spans: Vec<(Side, [Cell; 2])>,
    pub(crate) border: bool,
    /// A line played to its end, for print.
    pub(crate) whole_line: Option<Game>,
    pub(crate) routes: Vec<(Side, Vec<Cell>)>,
}

/// What changes about a cell's element.
#[derive(Clone, Debug, PartialEq)]
pub struct CellLook {
    /// Its classes.
    pub class: String,
    /// Whose stone is on it.
    pub stone: Option<Side>,
    /// What a screen reader says, in the default colour scheme.
    pub label: String,
}

impl Scene {
    /// Stones, with the winning chain if there is one.
    pub fn of_board(board: Board) -> Self {
        Self {
            board,
            winner: board.winner(),
            ghost: None,
            last: None,
            notes: Notes::default(),
            barred: CellSet::EMPTY,
            chain: board.winning_chain().unwrap_or_default(),
            links: Vec::new(),
            gaps: Vec::new(),
            bridges: Vec::new(),
            spans: Vec::new(),
            border: false,
            whole_line: None,
            routes: Vec::new(),
        }
    }

    /// A game as it stands.
    pub fn of_game(game: &Game) -> Self {
        let winner = game.outcome().map(|outcome| outcome.side);
        let ghost = winner.is_none().then_some(game.position().to_move);
        Self { winner, ghost, last: game.last_stone(), ..Self::of_board(game.position().board) }
    }

    /// How one cell looks and reads.
    pub fn look(&self, cell: Cell) -> CellLook {
        let (size, stone) = (self.board.size(), self.board.stone_at(cell));
        let tint = self
            .notes
            .shades
            .iter()
            .rev()
            .find(|shade| shade.1.contains(cell))
            .map(|shade| shade.0);
        let text =
            self.notes.labels.iter().find(|label| label.0 == cell).map(|label| label.1.as_str());
        let (last, marked) = (self.last == Some(cell), self.notes.marks.contains(cell));

        // Alternate rings are a shade darker, which helps the eye count rows from an edge.
        let from_edge = |line: u8, count: u8| line.min(line.abs_diff(count - 1));
        let ring = from_edge(cell.column(), size.columns()).min(from_edge(cell.row(), size.rows()));
        let classes = [
            Some("hex-cell"),
            (ring % 2 == 1).then_some("hex-ring"),
            (text.is_some() || marked).then_some("hex-noted"),
            last.then_some("hex-newest"),
            self.barred.contains(cell).then_some("hex-barred"),
            tint.map(|tint| match tint {
                Tint::Vertical => "hex-tint-vertical",
                Tint::Horizontal => "hex-tint-horizontal",
                Tint::Plain => "hex-tint-plain",
                Tint::Good => "hex-tint-good",
                Tint::Dull => "hex-tint-dull",
            }),
        ];
        let name = cell.to_string();
        let on_edge = |end: usize, side| size.edges(side)[end].contains(cell);
        let facts = [
            Some(name.as_str()),
            Some(stone.map_or("empty", colour)),
            self.barred.contains(cell).then_some("out of play"),
            text,
            last.then_some("last move"),
            self.chain.contains(&cell).then_some("winning chain"),
            marked.then_some("marked"),
            tint.map(|_| "shaded"),
            on_edge(0, Side::Vertical).then_some("top edge"),
            on_edge(1, Side::Vertical).then_some("bottom edge"),
            on_edge(0, Side::Horizontal).then_some("left edge"),
            on_edge(1, Side::Horizontal).then_some("right edge"),
        ];
        CellLook {
            class: classes.into_iter().flatten().collect::<Vec<_>>().join(" "),
            stone,
            label: facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
        }
    }

    /// What is around a cell, in the default colour scheme.
    pub fn surroundings(&self, cell: Cell) -> String {
        let neighbours = self.board.size().neighbours(cell).iter();
        let named = |cell| format!("{cell} {}", self.board.stone_at(cell).map_or("empty", colour));
        let around: Vec<_> = neighbours.map(named).collect();
        format!("{}. Neighbours: {}.", self.look(cell).label, around.join(", "))
    }

    /// The whole picture in words, in the default colour scheme.
    pub fn description(&self) -> String {
        let (size, notes) = (self.board.size(), &self.notes);
        let mut text = format!("Hex board, {} columns by {} rows.", size.columns(), size.rows());
        let mut list = |title: &str, cells: CellSet| {
            if !cells.is_empty() {
                text += &format!(" {title}: {cells}.");
            }
        };
        for side in Side::BOTH {
            list(&format!("{} stones", colour(side)), self.board.stones(side));
        }
        if !self.barred.is_empty() {
            list("In play", self.board.empty_cells() - self.barred);
        }
        list("Marked", notes.marks);
        list("Shaded", notes.shades.iter().flat_map(|shade| shade.1.iter()).collect());
        notes
            .labels
            .iter()
            .for_each(|(cell, label)| list(&format!("Label {label}"), (*cell).into()));
        notes
            .arrows
            .iter()
            .for_each(|[from, to]| list(&format!("Arrow from {from} to"), (*to).into()));
        match self.winner {
            Some(side) => text + &format!(" {} has won, {}.", colour(side), edges(side)),
            None => text,
        }
    }
}
