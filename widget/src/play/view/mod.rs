//! The play page's view.

mod coach;
mod dialogs;
mod notices;
mod panel;
mod settings;

use hex_engine::Action;
use leptos::prelude::*;
use leptos::web_sys::Element;
use wasm_bindgen::JsValue;

use super::{Event, Play};
use crate::board::FittedBoard;
use crate::browser::{Runner, host, mount_page, read_items, report_winner};
use coach::{Coach, Outcome};
use dialogs::Dialogs;
use notices::Notices;
use panel::{Actions, Moves, Players, Status};

/// Wakes the play page, with the game that its address holds.
pub async fn wake(root: Element) -> Result<(), JsValue> {
    let items = read_items(Play::prefixes()).await;
    mount_page(&root.clone(), move || {
        let play =
            Runner::start(&root, Play::new(&items, &host::fragment(), host::seed(), host::now()));
        play.follow_storage(Event::Stored);
        play.follow_address(Event::Navigated);
        host::watch_colours(move |scheme| play.send(Event::ColoursShown(scheme)));
        let scene = Memo::new(move |_| play.read().round.scene());
        report_winner(root, move || play.read().round.game().outcome().map(|outcome| outcome.side));
        view! {
            <Status />
            <FittedBoard scene on_tap=Callback::new(move |cell| play.send(Event::Act(Action::Place(cell)))) />
            <Notices />
            <Players />
            <Outcome />
            <Actions />
            <Coach />
            <Moves />
            <Dialogs />
        }
        .into_any()
    })
}
