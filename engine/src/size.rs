use std::fmt;
use std::str::FromStr;

use crate::{Cell, CellSet, Side};

const COUNT: usize = Size::MAX as usize + 1;

/// Entry `n` holds the first `n` columns, or rows, of the largest board.
static FIRST_COLUMNS: [CellSet; COUNT] = leading_lines(false);
static FIRST_ROWS: [CellSet; COUNT] = leading_lines(true);

const fn leading_lines(rows: bool) -> [CellSet; COUNT] {
    let mut sets = [CellSet::EMPTY; COUNT];
    let mut line = 0;
    while line < Size::MAX {
        let mut set = sets[line as usize];
        let mut along = 0;
        while let Some(cell) = Cell::new(line, along) {
            set.insert(if rows { cell.mirrored() } else { cell });
            along += 1;
        }
        line += 1;
        sets[line as usize] = set;
    }
    sets
}

/// A board's shape: 1 to 19 columns by 1 to 19 rows. It is written `11` or `7x5`, columns first.
///
/// ```
/// let size: hex_engine::Size = "7x5".parse()?;
/// assert_eq!(size.cells().len(), 35);
/// assert_eq!(size.neighbours("c3".parse()?).to_string(), "c2 d2 b3 d3 b4 c4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// No board has the size asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// There are too few or too many columns or rows.
    #[error("a board has 1 to 19 columns and 1 to 19 rows, not {0}x{1}")]
    OutOfRange(usize, usize),
    /// The text is not a size.
    #[error("\"{0}\" is not a size: write it like 11 or 7x5")]
    Unreadable(String),
}

impl Size {
    /// The most columns or rows that a board can have.
    pub const MAX: u8 = 19;

    /// A board of any shape.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Size::new(7, 5)?.to_string(), "7x5");
    /// assert_eq!(Size::new(20, 5), Err(SizeError::OutOfRange(20, 5)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(columns: usize, rows: usize) -> Result<Self, SizeError> {
        let range = 1..=usize::from(Self::MAX);
        if range.contains(&columns) && range.contains(&rows) {
            Ok(Self { columns: columns as u8, rows: rows as u8 })
        } else {
            Err(SizeError::OutOfRange(columns, rows))
        }
    }

    /// A board with as many rows as columns.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Size::square(11)?, Size::new(11, 11)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn square(length: usize) -> Result<Self, SizeError> {
        Self::new(length, length)
    }

    /// The number of columns.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("7x5".parse::<Size>()?.columns(), 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of rows.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!("7x5".parse::<Size>()?.rows(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// Whether there are as many rows as columns.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert!(Size::new(5, 5)?.is_square());
    /// assert!(!Size::new(7, 5)?.is_square());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn is_square(self) -> bool {
        self.columns == self.rows
    }

    /// Whether the cell is on the board.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert!(Size::new(7, 5)?.contains("g5".parse()?));
    /// assert!(!Size::new(7, 5)?.contains("e7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns && cell.row() < self.rows
    }

    /// Every cell of the board.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Size::square(2)?.cells().to_string(), "a1 b1 a2 b2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(self) -> CellSet {
        FIRST_COLUMNS[usize::from(self.columns)] & FIRST_ROWS[usize::from(self.rows)]
    }

    /// The cells along a side's two edges: top then bottom, or left then right.
    ///
    /// ```
    /// # use hex_engine::*;
    /// let [left, right] = Size::new(3, 2)?.edges(Side::Horizontal);
    /// assert_eq!(left.to_string(), "a1 a2");
    /// assert_eq!(right.to_string(), "c1 c2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edges(self, side: Side) -> [CellSet; 2] {
        let (first, length) = match side {
            Side::Vertical => (&FIRST_ROWS, self.rows),
            Side::Horizontal => (&FIRST_COLUMNS, self.columns),
        };
        [self.cells() & first[1], self.cells() - first[usize::from(length) - 1]]
    }

    /// The cells of the board that share a side with this one.
    ///
    /// ```
    /// # use hex_engine::*;
    /// assert_eq!(Size::square(5)?.neighbours("a1".parse()?).to_string(), "b1 a2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbours(self, cell: Cell) -> CellSet {
        Cell::DIRECTIONS.iter().filter_map(|&step| cell.offset(step)).collect::<CellSet>()
            & self.cells()
    }

    /// The length of a side's edges, and the number of lines from one to the other.
    pub(crate) fn extent(self, side: Side) -> (i8, i8) {
        let (columns, rows) = (self.columns as i8, self.rows as i8);
        if side == Side::Vertical { (columns, rows) } else { (rows, columns) }
    }

    /// With the board turned so that one of a side's edges is at the bottom, the cell in column
    /// `along` that is `up` rows from that edge.
    pub(crate) fn beside_edge(self, side: Side, edge: usize, along: i8, up: i8) -> Option<Cell> {
        let (width, height) = self.extent(side);
        let (along, down) =
            if edge == 0 { (width - 1 - along, up) } else { (along, height - 1 - up) };
        let cell = Cell::new(along.try_into().ok()?, down.try_into().ok()?)?;
        Some(if side == Side::Vertical { cell } else { cell.mirrored() })
            .filter(|&cell| self.contains(cell))
    }

    /// The reverse of [`Size::beside_edge`]: a cell's `along` and `up`.
    pub(crate) fn seen_from_edge(self, side: Side, edge: usize, cell: Cell) -> (i8, i8) {
        let (width, height) = self.extent(side);
        let cell = if side == Side::Vertical { cell } else { cell.mirrored() };
        let (along, down) = (cell.column() as i8, cell.row() as i8);
        if edge == 0 { (width - 1 - along, down) } else { (along, height - 1 - down) }
    }

    /// The straight-line distance from the middle of the board, in cell widths.
    pub(crate) fn off_centre(self, cell: Cell) -> f32 {
        let across = f32::from(cell.column()) - f32::from(self.columns - 1) / 2.0;
        let down = f32::from(cell.row()) - f32::from(self.rows - 1) / 2.0;
        (across * across + across * down + down * down).sqrt()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (columns, rows) = text.split_once(['x', 'X']).unwrap_or((text, text));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) => Self::new(columns, rows),
            _ => Err(SizeError::Unreadable(text.to_owned())),
        }
    }
}
