//! The overlays, the best moves and the solver.

use hex_engine::Candidate;
use hexbook_figure::words::percent;
use hexbook_text::{Message, analysis as words, theory};
use leptos::prelude::*;

use super::Board;
use crate::analysis::{Event, Layer, Showing, ToolEvent};
use crate::browser::{live, say, shown};
use crate::controls::{Button, phrase};

/// The most moves of an expected line that are shown.
const LINE_SHOWN: usize = 8;

#[component]
pub(super) fn EnginePanel() -> impl IntoView {
    let board = Board::here();
    let toggle = |layer: Layer| {
        view! {
            <label>
                <input type="checkbox" prop:checked=live(move || board.read().findings.shows(layer)) on:change=move |_| board.send(ToolEvent::ToggleLayer(layer).into()) />
                {live(move || say(layer.name()))}
            </label>
        }
    };
    let is_solving = move || board.read().findings.is_solving();
    let label = move || if is_solving() { words::stop_solving() } else { words::solve() };
    let remarks = Memo::new(move |_| board.read().findings.remarks());
    let remarks =
        move || remarks.get().iter().map(|remark| view! { <p>{phrase(remark)}</p> }).collect_view();
    view! {
        <div class="hex-toggles">{Layer::ALL.into_iter().filter(|&layer| layer != Layer::BestMoves).map(toggle).collect_view()}</div>
        <div class="hex-row">
            <Button label is_enabled=move || board.read().findings.can_solve() on_press=move || board.send(ToolEvent::ToggleSolver.into()) />
            <ShowWin />
        </div>
        <div class="hex-remarks" aria-live="polite" aria-busy=live(move || is_solving().to_string())>{shown(remarks)}</div>
    }
}

/// For any position that Solve or the review has proved.
#[component]
pub(super) fn ShowWin() -> impl IntoView {
    let board = Board::here();
    let show = move || {
        let at = board.peek().editor().at();
        board.send(ToolEvent::ShowWin(at, None).into());
    };
    view! { <span class="hex-shows"><Button label=words::show_win() is_enabled=move || board.read().has_win_to_show() on_press=show /></span> }
}

#[component]
pub(super) fn BestMoves() -> impl IntoView {
    let board = Board::here();
    let candidates = Memo::new(move |_| board.read().findings.candidates());
    let has_chances = Memo::new(move |_| board.read().findings.has_chances());
    let candidate = move |Candidate { cell, chances, mut line, theory: citation, .. }| {
        line.truncate(LINE_SHOWN);
        let rest = Message::line(line.get(1..).unwrap_or_default());
        let tag = citation.map(|_| theory::tag()).into_iter();
        let rest = say(Message::facts(tag.chain([rest])));
        let chances = has_chances.get().then(|| say(words::percent(percent(chances).into())));
        let show = move |_| {
            let (at, position) = (board.peek().editor().at(), board.peek().editor().position());
            board.send(Event::Show(at, Showing::line(&position, &line).into()));
        };
        view! {
            <li><button type="button" on:click=show>
                <strong>{cell.to_string()}</strong> " " <span>{chances}</span> " " <small>{rest}</small>
            </button></li>
        }
    };
    let chances = Memo::new(move |_| board.read().findings.chances().unwrap_or_default());
    view! {
        <ol class="hex-candidates" aria-label=say(words::candidates())>{shown(move || candidates.get().into_iter().map(candidate).collect_view())}</ol>
        <p class="hex-aside" aria-live="polite">{shown(move || phrase(&chances.get()))}</p>
    }
}
