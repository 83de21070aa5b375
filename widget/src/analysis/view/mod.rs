//! The analysis board's view. The board and the two panels that it opens with come first, and the
//! other tools are fetched when one is first used.

mod engine;
mod export;
mod games;
mod graph;
mod import;
mod moves;
mod open;
mod overview;
mod review;
mod set_up;
mod stage;
mod tools;

use hex_engine::Record;
use hexbook_text::{Message, analysis as words, page};
use leptos::prelude::*;
use leptos::web_sys::Element;
use wasm_bindgen::JsValue;

use super::import::Action;
use super::{AnalysisBoard, Event, Tab};
use crate::browser::{Runner, host, live, mount_page, read_items, say, shown};
use crate::controls::Button;
use moves::MovesPanel;
use open::OpenPanel;
use overview::{GraphStrip, Overview};
use stage::Stage;
pub use tools::{LoadTools, ToolViews};
use tools::{Part, Toolbox};

/// The machine that every component here reads.
type Board = Runner<AnalysisBoard>;

/// Wakes the analysis board, with the game that its address holds.
pub async fn wake(root: Element, load_tools: LoadTools) -> Result<(), JsValue> {
    let fragment = host::fragment();
    let items = read_items(AnalysisBoard::prefixes(&fragment)).await;
    mount_page(&root.clone(), move || {
        let board = Runner::start(
            &root,
            AnalysisBoard::new(items, &fragment, host::decode, host::seed(), host::now()),
        );
        board.follow_storage(Event::Stored);
        board.follow_address(Event::Navigated);
        let toolbox = Toolbox::provide(load_tools);
        let open_file = move |bytes| toolbox.import(Action::File(bytes));
        host::on_file(&root, Record::BYTE_LIMIT, open_file);
        host::on_drop(Record::BYTE_LIMIT, open_file, move |text| {
            toolbox.import(Action::Text(text))
        });
        view! { <Stage root /> <GraphStrip /> <Side /> }.into_any()
    })
}

#[component]
fn Side() -> impl IntoView {
    let (board, toolbox) = (Board::here(), Toolbox::here());
    let (tab, has_import) =
        (Memo::new(move |_| board.read().tab), Memo::new(move |_| board.read().import.is_some()));
    let panel = move || match tab.get() {
        Tab::Moves => view! { <MovesPanel /> }.into_any(),
        Tab::Open => view! { <OpenPanel /> }.into_any(),
        tab => toolbox.panel(tab),
    };
    view! {
        <div class="hex-side">
            <Tabs />
            <div aria-live="polite"><Troubles /> {shown(move || has_import.get().then(|| toolbox.part(Part::ImportNotes)))}</div>
            <Overview />
            <div class="hex-panel">{shown(panel)}</div>
        </div>
    }
}

#[component]
fn Tabs() -> impl IntoView {
    let board = Board::here();
    let radio = move |(tab, key): (Tab, &'static str)| {
        view! {
            <label>
                <input type="radio" name="tab" value=key prop:checked=live(move || board.read().tab == tab) on:change=move |_| board.send(Event::Tab(tab)) />
                <span>{say(tab.name())}</span>
            </label>
        }
    };
    let tabs = vec![
        (Tab::Moves, "moves"),
        (Tab::Engine, "engine"),
        (Tab::Review, "review"),
        (Tab::SetUp, "set-up"),
        (Tab::Open, "open"),
        (Tab::Export, "export"),
    ];
    view! { <div class="hex-segments" role="radiogroup" aria-label=say(words::tools())>{tabs.into_iter().map(radio).collect_view()}</div> }
}

/// A damaged link, or tools that did not load.
#[component]
fn Troubles() -> impl IntoView {
    let (board, toolbox) = (Board::here(), Toolbox::here());
    let faults = Memo::new(move |_| board.read().document.faults.clone());
    let (retry, accept) = (
        Callback::new(move |()| toolbox.load()),
        Callback::new(move |()| board.send(Event::AcceptDamage)),
    );
    shown(move || match faults.get() {
        _ if toolbox.has_failed() => {
            alert(words::not_loaded(), Message::default(), page::try_again(), retry)
        }
        Some(faults) => alert(page::damaged_link(), faults, words::accept_damage(), accept),
        None => ().into_any(),
    })
}

fn alert(title: Message, text: Message, label: Message, on_press: Callback<()>) -> AnyView {
    view! { <div class="hex-note" role="alert"><p><strong>{say(title)}</strong> " " {say(text)}</p><Button label on_press /></div> }.into_any()
}
