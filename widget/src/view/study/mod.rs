//! The analysis board.

mod engine;
mod export;
mod files;
mod moves;
mod open;
mod review;
mod set_up;

use hexbook_figure::words::{Scheme, title};
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::web_sys::{Element, HtmlElement};
use wasm_bindgen::prelude::*;

use super::board::table;
use super::controls::button;
use super::phrase::phrase;
use super::{games, host, report_winner, wake_for_good, worker};
use crate::shelf::STUDIED;
use crate::study::{Import, Stride, Study, Tab};
use crate::view::erased::{effect, live, shown};

type Panel = fn(Page) -> AnyView;

/// Each tab, with its name and its panel.
const TABS: [(Tab, &str, Panel); 6] = [
    (Tab::Moves, "Moves", moves::panel),
    (Tab::Engine, "Engine", engine::panel),
    (Tab::Review, "Review", review::panel),
    (Tab::SetUp, "Set up", set_up::panel),
    (Tab::Open, "Open", open::panel),
    (Tab::Export, "Export", export::panel),
];

/// The signals that the parts of the page share.
#[derive(Clone, Copy)]
struct Page {
    study: RwSignal<Study>,
    scheme: ReadSignal<Scheme>,
    /// The last file or text that was opened, while there is something to say of it.
    import: RwSignal<Option<Import>>,
}

/// Wakes the analysis board, with the game that its address holds.
pub fn wake_study(root: HtmlElement) -> Result<(), JsValue> {
    wake_for_good(root, view)
}

fn from_address() -> Study {
    let fragment = Some(host::fragment()).filter(|text| host::is_game(text)).unwrap_or_default();
    Study::from_link(&fragment, &games::shelf(), |id| {
        serde_json::from_str(&games::read_review(id)).ok()
    })
}

fn view(root: HtmlElement) -> impl IntoView {
    let study = RwSignal::new(from_address());
    let page = Page { study, scheme: host::scheme(), import: RwSignal::new(None) };
    let scene = Memo::new(move |_| study.read().scene());
    report_winner(root, move || scene.read().winner);
    worker::answer_all(Memo::new(move |_| study.read().questions()), move |question, answer| {
        study.update(|study| study.answer(question, answer))
    });
    effect(move || page.keep());
    page.follow_address();
    files::on_arrival(move |bytes| page.open(bytes));
    window_event_listener(ev::keydown, move |event| page.on_key(&event));

    let tab = Memo::new(move |_| study.read().tab);
    let panel = move || {
        TABS.iter().find(|known| known.0 == tab.get()).map(|known| untrack(|| known.2(page)))
    };
    view! {
        <div class="hex-stage">
            {status(page)}
            {table(scene, page.scheme, move |cell| study.update(|study| study.tap(cell)))}
            {stepper(page)}
        </div>
        <div class="hex-side">
            <div class="hex-segments" role="radiogroup" aria-label="Tools">{TABS.map(|known| tab_button(page, known.0, known.1))}</div>
            <div aria-live="polite">{damage(page)} {open::notes(page)}</div>
            <div class="hex-panel">{shown(panel)}</div>
        </div>
    }
}

impl Page {
    /// Stores what has changed. Only the stored id can follow from that, so it notifies nothing else.
    fn keep(self) {
        self.study.track();
        self.study.maybe_update(|study| {
            let earlier = study.origin.id.clone();
            study.keep(|origin, text| {
                games::keep(origin.id.clone(), &origin.seen, STUDIED, text, false)
            });
            if let Some((review, themes, missed)) = study.review_to_save() {
                let json = [serde_json::to_string(&review), serde_json::to_string(&themes)]
                    .map(Result::unwrap_or_default);
                study.origin.id.iter().for_each(|id| games::keep_review(id, &json[0], &json[1]));
                missed.iter().for_each(|link| _ = games::keep_puzzle(link));
            }
            study.origin.id != earlier
        });
    }

    fn follow_address(self) {
        // A damaged address stays until the reader moves on, since it may be worth mending by hand.
        let address = Memo::new(move |_| {
            self.study.with(|study| study.origin.faults.is_none().then(|| study.address()))
        });
        let write =
            move || address.get().iter().for_each(|address| host::write_address(address, false));
        effect(write);
        window_event_listener(ev::hashchange, move |_| {
            if host::is_game(&host::fragment()) {
                self.import.set(None);
                self.study.set(from_address());
            }
            untrack(write);
        });
    }

    fn on_key(self, event: &KeyboardEvent) {
        let within = |selector| {
            event_target::<Element>(event).closest(selector).is_ok_and(|found| found.is_some())
        };
        let in_tree = || within(".hex-tree, .hex-stepper");
        let stride = match event.key().as_str() {
            _ if event.alt_key()
                || event.ctrl_key()
                || event.meta_key()
                || within("input, textarea, select") =>
            {
                return;
            }
            "ArrowLeft" => Stride::Back,
            "ArrowRight" => Stride::Next,
            // Elsewhere these scroll the page.
            "Home" if in_tree() => Stride::First,
            "End" if in_tree() => Stride::Last,
            "ArrowUp" if in_tree() => Stride::Up,
            "ArrowDown" if in_tree() => Stride::Down,
            _ => return,
        };
        event.prevent_default();
        self.study.update(|study| study.stride(stride));
    }

    /// A button that changes the study.
    fn button(self, label: &str, is_enabled: fn(&Study) -> bool, press: fn(&mut Study)) -> AnyView {
        button(label, move || is_enabled(&self.study.read()), move || self.study.update(press))
    }
}

fn status(Page { study, scheme, .. }: Page) -> impl IntoView {
    let status = Memo::new(move |_| study.read().status());
    let words = move || {
        let ((headline, detail), scheme) = (status.get(), scheme.get());
        view! { <strong>{phrase(&headline, scheme)}</strong> " " {phrase(&detail, scheme)} }
    };
    view! {
        <div class="hex-heading">
            <p role="status">{shown(words)}</p>
            <small>{shown(move || title(study.read().record()))}</small>
        </div>
    }
}

fn stepper(Page { study, .. }: Page) -> impl IntoView {
    let step = |(stride, label, icon): (Stride, &'static str, &'static str)| {
        // Still focusable at the end of the line, so that the arrow keys keep working.
        let is_idle = move || study.read().destination(stride).is_none().to_string();
        view! {
            <button type="button" class="hex-button" aria-label=label aria-disabled=live(is_idle) on:click=move |_| study.update(|study| study.stride(stride))>
                <svg viewBox="0 0 24 24" aria-hidden="true"><path d=icon /></svg>
            </button>
        }
    };
    let steps = [
        (Stride::First, "First move", "M7 6v12M17 6l-6 6 6 6"),
        (Stride::Back, "Previous move", "M15 6l-6 6 6 6"),
        (Stride::Next, "Next move", "M9 6l6 6-6 6"),
        (Stride::Last, "Last move", "M17 6v12M7 6l6 6-6 6"),
    ];
    let is_large = RwSignal::new(false);
    view! {
        <div class="hex-stepper">
            {steps.map(step)}
            <button type="button" class="hex-button" aria-pressed=live(move || study.read().shows_numbers.to_string()) on:click=move |_| study.write().shows_numbers ^= true>"Numbers"</button>
            <button type="button" class="hex-button hex-enlarge" aria-pressed=live(move || is_large.get().to_string()) on:click=move |_| *is_large.write() ^= true>"Larger"</button>
        </div>
    }
}

fn tab_button(Page { study, .. }: Page, tab: Tab, name: &'static str) -> impl IntoView {
    view! {
        <label>
            <input type="radio" name="tab" prop:checked=live(move || study.read().tab == tab) on:change=move |_| study.write().tab = tab />
            <span>{name}</span>
        </label>
    }
}

fn damage(page: Page) -> impl IntoView {
    let faults = Memo::new(move |_| page.study.read().origin.faults.clone());
    let notice = move |faults| {
        let accept = page.button(
            "Continue with what was read",
            |_| true,
            |study| study.origin.faults = None,
        );
        view! { <div class="hex-note" role="alert"><p><strong>"This link is damaged."</strong> " " {faults}</p>{accept}</div> }
    };
    shown(move || faults.get().map(notice))
}
