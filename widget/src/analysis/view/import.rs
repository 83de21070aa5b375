//! How the file that is open was read. It shows over every tab, until the
//! reader is done with it.

use hex_engine::{Assumption, Size, Swap};
use hexbook_figure::words::swap_name;
use hexbook_text::{import as words, page};
use leptos::prelude::*;

use super::Board;
use super::set_up::SizePicker;
use crate::analysis::import::{Action, ENCODINGS, Import, assumption};
use crate::analysis::{Event, Tab, ToolEvent};
use crate::browser::{live, say, shown};
use crate::controls::{Button, Select, by_number, numbered};

const SWAPS: [Swap; 2] = [Swap::Sides, Swap::Pieces];

/// Follows a part of the import. It is looked at again only after a new reading or another game.
pub(super) fn part<T: Default + PartialEq + Send + Sync + 'static>(
    read: fn(&Import) -> T,
) -> Memo<T> {
    let board = Board::here();
    let version = Memo::new(move |_| board.read().import().map(|it| (it.readings, it.game)));
    Memo::new(move |_| {
        version.get();
        board.peek().import().map(read).unwrap_or_default()
    })
}

#[component]
pub(super) fn ImportNotes() -> impl IntoView {
    let board = Board::here();
    let (has_games, offers_encoding) =
        (part(|import| import.count() > 1), part(Import::offers_encoding));
    let is_elsewhere = Memo::new(move |_| has_games.get() && board.read().tab != Tab::Open);
    let (error, assumptions) = (part(Import::error), part(|import| import.assumptions.clone()));
    let is_shown = Memo::new(move |_| {
        is_elsewhere.get()
            || offers_encoding.get()
            || error.read().is_some()
            || !assumptions.read().is_empty()
    });
    let refusal = move || {
        error.get().map(|cause| view! { <p role="alert"><strong>{say(words::refused())} " "</strong> {say(cause)}</p> })
    };
    let notes = move || {
        assumptions.get().into_iter().map(|assumed| view! { <Assumed assumed /> }).collect_view()
    };
    shown(move || {
        is_shown.get().then(|| view! {
            <div class="hex-note">
                {shown(move || is_elsewhere.get().then(|| view! { <WhichGame /> }))}
                {shown(refusal)}
                {shown(notes)}
                {shown(move || offers_encoding.get().then(|| view! { <EncodingPicker /> }))}
                {shown(move || (!has_games.get()).then(|| view! { <Button label=page::done() on_press=move || board.send(ToolEvent::Import(Action::Done).into()) /> }))}
            </div>
        })
    })
}

/// Leads back to the list of games, from any other tab.
#[component]
fn WhichGame() -> impl IntoView {
    let (board, words) =
        (Board::here(), part(|import| words::one_of(import.game + 1, import.count())));
    view! { <div class="hex-row"><p>{live(move || say(words.get()))}</p><Button label=words::all_games() on_press=move || board.send(Event::Tab(Tab::Open)) /></div> }
}

#[component]
fn EncodingPicker() -> impl IntoView {
    let board = Board::here();
    let choices = part(|import| {
        let named = ENCODINGS.map(|(label, kind)| (label.into(), words::encoding(kind, label)));
        (
            [(String::new(), words::as_declared())].into_iter().chain(named).collect(),
            import.encoding.unwrap_or_default().into(),
        )
    });
    let on_choose = Callback::new(move |label: String| {
        let label = ENCODINGS.into_iter().map(|known| known.0).find(|&known| known == label);
        board.send(ToolEvent::Import(Action::Encoding(label)).into());
    });
    view! { <Select name="encoding" label=words::its_encoding() choices=move || choices.get() on_choose /> }
}

#[component]
fn Assumed(assumed: Assumption) -> impl IntoView {
    let board = Board::here();
    let controls = match assumed {
        Assumption::Size(size) => {
            // A square board stays square when its columns change, which is nearly always what is meant.
            let on_choose = Callback::new(move |chosen: Size| {
                let square = Size::square(chosen.columns().into())
                    .ok()
                    .filter(|_| size.is_square() && chosen.rows() == size.rows());
                board.send(ToolEvent::Import(Action::Size(square.unwrap_or(chosen))).into());
            });
            let labels = [("its-columns", words::its_columns()), ("its-rows", words::its_rows())];
            Some(view! { <SizePicker size=size.into() labels on_choose /> }.into_any())
        }
        Assumption::Swap(kind) => {
            let choices = move || {
                numbered(&mut SWAPS.into_iter().map(swap_name), usize::from(kind == SWAPS[1]))
            };
            let on_choose = by_number(move |index| {
                board.send(ToolEvent::Import(Action::Swap(SWAPS[index % 2])).into())
            });
            Some(
                view! { <Select name="its-swap" label=words::its_swap() choices on_choose /> }
                    .into_any(),
            )
        }
        _ => None,
    };
    view! {
        <p><strong>{say(words::assumed())} " "</strong> {say(assumption(assumed))}</p>
        {controls.map(|controls| view! { <div class="hex-row">{controls}</div> })}
    }
}
