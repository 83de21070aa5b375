//! The caption, the players, the buttons and the move list.

use hex_engine::{Action, Seat, Side, Swap, Turn};
use hexbook_figure::words::{colour, edges, keyword, move_name, swap_name};
use leptos::prelude::*;

use super::{Page, coach, notice};
use crate::play::{Caption, Round};
use crate::view::controls::page_link;
use crate::view::erased::{live, shown};
use crate::view::phrase::phrase;

pub(super) fn caption(Page { round, scheme, .. }: Page) -> impl IntoView {
    let caption = Memo::new(move |_| round.read().caption());
    let lines = move || {
        let (Caption { headline, goal, news }, scheme) = (caption.get(), scheme.get());
        view! {
            <strong>{headline}</strong>
            " "
            <span class="hex-goal">{phrase(&goal, scheme)}</span>
            " "
            <span class="hex-news">{phrase(&news, scheme)}</span>
        }
    };
    view! { <p class="hex-status" role="status">{shown(lines)}</p> }
}

pub(super) fn players(Page { round, scheme, .. }: Page) -> impl IntoView {
    let card = move |seat: Seat| {
        let round = round.read();
        let (game, side) = (round.game(), round.game().side_of(seat));
        let in_focus = game.outcome().map_or(game.seat_to_move(), |outcome| outcome.seat) == seat;
        let class = format!(
            "hex-player hex-{}{}",
            keyword(side),
            if in_focus { " hex-active" } else { "" }
        );
        view! {
            <li class=class>
                <strong>{round.settings().name(seat)}</strong>
                " · "
                {phrase(colour(side), scheme.get())}
                <span class="hex-arrows" aria-hidden="true">{if side == Side::Vertical { " ↕\u{fe0e}" } else { " ↔\u{fe0e}" }}</span>
                <small>" " {edges(side)}</small>
            </li>
        }
    };
    let cards = move || {
        let you = round.read().settings().you;
        [you, !you].map(card)
    };
    view! { <ul class="hex-players" aria-label="Players">{shown(cards)}</ul> }
}

pub(super) fn buttons(page: Page) -> impl IntoView {
    let round = page.round;
    let button = move |label: Signal<&'static str>,
                       enabled: fn(&Round) -> bool,
                       press: fn(&mut Round),
                       class: &'static str| {
        view! {
            <button type="button" class=class disabled=live(move || !enabled(&round.read())) on:click=move |_| round.update(press)>
                {label}
            </button>
        }
    };
    let swap =
        Signal::derive(move || swap_name(round.read().game().swap_rule().unwrap_or(Swap::Sides)));
    let new_game = move |_| {
        let settings = round.read_untracked().settings().starting_from(None);
        page.start(settings);
    };
    view! {
        <div class="hex-actions">
            {button(swap, Round::can_swap, |round| round.act(Action::Swap), "hex-button hex-swap")}
            {button("Undo".into(), Round::can_undo, Round::undo, "hex-button")}
            {coach::hint_or_review(page)}
            {button("Resign".into(), Round::can_resign, Round::resign, "hex-button")}
            <button type="button" class="hex-button hex-primary" on:click=new_game>"New game"</button>
            <button type="button" class="hex-button" on:click=move |_| notice::share(page)>"Share"</button>
        </div>
    }
}

pub(super) fn moves(page @ Page { round, scheme, .. }: Page) -> impl IntoView {
    let items = move || {
        let round = round.read();
        let item = |turn: &Turn| {
            view! {
                <li>
                    <span class="hex-spoken">{scheme.get().colour(turn.side)} " "</span>
                    <span class=format!("hex-word hex-{}", keyword(turn.side))>{move_name(turn.action)}</span>
                </li>
            }
        };
        round.game().turns().iter().map(item).collect_view()
    };
    view! {
        <div class="hex-moves" role="group" aria-label="Moves" tabindex="0"><ol>{shown(items)}</ol></div>
        <p class="hex-onward">
            {page_link("analysis", move || page.analysis_link(), "Analyse this game")}
            {page_link("my-games", String::new, "My games")}
        </p>
    }
}
