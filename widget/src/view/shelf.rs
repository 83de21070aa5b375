//! My games.

use hex_engine::Record;
use hexbook_figure::drawing::{Layout, Scene};
use hexbook_figure::link::BoardLink;
use hexbook_figure::words::{counted, title};
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::*;

use super::board::shapes;
use super::controls::{button, page_link};
use super::erased::shown;
use super::{games, wake_for_good};
use crate::play::Opponent;
use crate::shelf::{Kept, Score};

/// How many more games each press of the button lists.
const PAGE: usize = 20;
const HELPED: &str = "Won with help";

/// Wakes the list of the reader's games.
pub fn wake_shelf(root: HtmlElement) -> Result<(), JsValue> {
    wake_for_good(root, view)
}

fn view(_: HtmlElement) -> impl IntoView {
    let (changes, listed) = (Trigger::new(), RwSignal::new(PAGE));
    games::watch(Closure::<dyn Fn()>::new(move || changes.notify()).into_js_value());
    let shelf = Memo::new(move |_| {
        changes.track();
        games::shelf()
    });
    let cards = move || shelf.read().0.iter().take(listed.get()).map(card).collect_view();
    let has_more = move || shelf.read().0.len() > listed.get();
    let empty = move || {
        let start = page_link("play", String::new, "Play one");
        shelf.read().0.is_empty().then(|| view! { <p>"No games yet. Each game that you play or open is kept here. " {start}</p> })
    };
    view! {
        {shown(move || scores(shelf.read().scores()))}
        {shown(empty)}
        <ul class="hex-cards" aria-label="Games">{shown(cards)}</ul>
        {shown(move || has_more().then(|| button("Show more", || true, move || *listed.write() += PAGE)))}
    }
}

fn scores(scores: Vec<Score>) -> Option<impl IntoView> {
    let row = |Score { level, won, helped, lost }: &Score| {
        let cells = [won, helped, lost].map(|count| view! { <td>{count.to_string()}</td> });
        view! { <tr><th scope="row">{Opponent::Computer(*level).name()}</th>{cells}</tr> }
    };
    let heads =
        ["Against", "Won", HELPED, "Lost"].map(|name| view! { <th scope="col">{name}</th> });
    let rows = scores.iter().map(row).collect_view();
    (!scores.is_empty()).then(|| view! { <table aria-label="Score"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table> })
}

fn card(kept: &Kept) -> AnyView {
    let (id, record) = (kept.id.clone(), kept.record());
    let link = |page, fragment: String, label| page_link(page, move || fragment.clone(), label);
    let (headline, detail, links) = match &record {
        None => ("This game cannot be read".into(), "It is left as it is".into(), Vec::new()),
        Some(record) => {
            let analysis = format!("{}&game={id}", BoardLink::write(record, record.end()));
            let mut links = vec![
                link("analysis", analysis.clone(), "Analyse"),
                link("analysis", analysis + "&review=1", "Review"),
            ];
            if kept.round().is_some_and(|round| round.game().outcome().is_none()) {
                links.insert(0, link("play", kept.text.clone(), "Continue"));
            }
            let (headline, detail) = described(kept, record);
            (headline, detail, links)
        }
    };
    let delete = move || {
        if window().confirm_with_message("Delete this game from this device?").unwrap_or(false) {
            games::remove(&id);
        }
    };
    view! {
        <li>
            {record.as_ref().map(thumbnail)}
            <div>
                <strong>{headline}</strong>
                <small>{format!("{detail} · {}", kept.date)}</small>
                <p>{links} {button("Delete", || true, delete)}</p>
            </div>
        </li>
    }
    .into_any()
}

fn described(kept: &Kept, record: &Record) -> (String, String) {
    let Some(round) = kept.round() else { return (title(record), "Analysis".into()) };
    let (game, settings, size) = (round.game(), round.settings(), record.size());
    let headline = match (settings.opponent, game.outcome().map(|outcome| outcome.seat)) {
        (Opponent::Human, Some(seat)) => format!("Two players: {} won", settings.name(seat)),
        (Opponent::Human, None) => "Two players, unfinished".into(),
        (level, None) => format!("Unfinished against {}", level.name()),
        (level, Some(seat)) if seat != settings.you => format!("Lost to {}", level.name()),
        (level, _) => {
            format!("{} against {}", if kept.helped { HELPED } else { "Won" }, level.name())
        }
    };
    (
        headline,
        format!("{}×{} · {}", size.columns(), size.rows(), counted(game.turns().len(), "move")),
    )
}

fn thumbnail(record: &Record) -> impl IntoView + use<> {
    let layout = Layout::new(record.size(), record.size().cells());
    let shapes = shapes(Scene::of_board(record.position(record.end()).board).thumbnail(&layout));
    view! { <svg class="hex-board" viewBox=layout.view_box().to_string() aria-hidden="true">{shapes}</svg> }
}
