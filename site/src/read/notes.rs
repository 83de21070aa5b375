//! What an author draws on a board.

use hexbook_figure::{Notes, Tint};

use super::cells::Area;
use super::table::Table;

const TINTS: [(&str, Tint); 3] =
    [("plain", Tint::Plain), ("red", Tint::Vertical), ("blue", Tint::Horizontal)];

pub(super) fn notes(table: &Table<'_>, area: &Area) -> Notes {
    let mut notes = Notes::default();
    if let Some(marks) = table.get("marks") {
        notes.marks = area.list(&marks).into_iter().collect();
    }
    if let Some(arrows) = table.get("arrows") {
        notes.arrows = arrows.items().iter().filter_map(|arrow| area.pair(arrow)).collect();
    }
    if let Some(shades) =
        table.get("shade").and_then(|shade| shade.table(&TINTS.map(|tint| tint.0)))
    {
        let shade = |&(key, tint)| Some((tint, area.list(&shades.get(key)?).into_iter().collect()));
        notes.shades = TINTS.iter().filter_map(shade).collect();
    }
    for (name, value) in table.get("labels").iter().flat_map(|labels| labels.entries()) {
        let text = value.text_or_number().and_then(|text| match text.chars().count() {
            1..=Notes::LABEL_LIMIT if !text.contains(char::is_control) => Some(text.to_owned()),
            _ => value.refuse(format!("a label has 1 to {} characters", Notes::LABEL_LIMIT)),
        });
        let fresh = |cell| {
            if notes.labels.iter().any(|label| label.0 == cell) {
                Err(format!("{cell} is used twice"))
            } else {
                Ok(cell)
            }
        };
        let cell = value.accept(area.cell(name).and_then(fresh));
        notes.labels.extend(cell.zip(text));
    }
    notes
}
