//! Looking things up in a node as it was written.

use super::syntax::{Property, RawNode};
use crate::Side;

impl RawNode<'_> {
    pub(super) fn get(&self, name: &str) -> Option<&Property<'_>> {
        self.properties.iter().find(|property| property.name() == name)
    }

    pub(super) fn text(&self, name: &str) -> String {
        self.get(name).map(Property::value).unwrap_or_default()
    }

    /// The move, with the side that its tag names.
    pub(super) fn tagged_move(&self) -> Option<(Side, &Property<'_>)> {
        self.properties.iter().find_map(|property| Some((side(&property.name())?, property)))
    }

    pub(super) fn sets_up(&self) -> bool {
        ["AB", "AW", "AE", "PL"].iter().any(|name| self.get(name).is_some())
    }
}

pub(super) fn side(tag: &str) -> Option<Side> {
    match tag {
        "B" => Some(Side::Vertical),
        "W" => Some(Side::Horizontal),
        _ => None,
    }
}

/// A value with no spaces or line breaks, in small letters.
pub(super) fn compact(value: &str) -> String {
    value.split_whitespace().collect::<String>().to_ascii_lowercase()
}
