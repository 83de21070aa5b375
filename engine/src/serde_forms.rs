//! Serde support. Values are written as people write them, and checked when read.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Cell, CellSet, Level, Side, Size};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Cell, Level, Size);

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Vec::<Cell>::deserialize(deserializer)?.into_iter().collect())
    }
}

#[derive(Serialize, Deserialize)]
struct UncheckedBoard {
    size: Size,
    vertical: CellSet,
    horizontal: CellSet,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [vertical, horizontal] = Side::BOTH.map(|side| self.stones(side));
        UncheckedBoard { size: self.size(), vertical, horizontal }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let UncheckedBoard { size, vertical, horizontal } = Deserialize::deserialize(deserializer)?;
        let mut board = Self::new(size);
        for (side, stones) in Side::BOTH.into_iter().zip([vertical, horizontal]) {
            stones.iter().try_for_each(|cell| board.place(cell, side)).map_err(D::Error::custom)?;
        }
        Ok(board)
    }
}
