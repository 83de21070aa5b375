//! The tree, the comment, and what can be done at a move.

use hex_engine::{Level, Move, NodeId, Swap};
use hexbook_figure::words::{colour, level_name, swap_name};
use hexbook_text::{Message, Piece, Scheme, analysis as words, keyword, page};
use leptos::html::Div;
use leptos::prelude::*;

use super::Board;
use super::tools::{Part, Toolbox};
use crate::analysis::{Edit, Editor, Entry, Event, Pen, Row};
use crate::browser::{effect, host, live, say, shown};
use crate::controls::{Button, PageLink, Select, by_number, numbered};

/// Variations are set in no further than this.
const DEEPEST: usize = 4;

#[component]
pub(super) fn MovesPanel() -> impl IntoView {
    let (board, toolbox) = (Board::here(), Toolbox::here());
    // Only a comment with a digit can name a cell.
    let names_cells =
        Memo::new(move |_| board.read().editor().comment().bytes().any(|it| it.is_ascii_digit()));
    let button = move |label: Message, can: fn(&Editor) -> bool, edit: Edit| {
        view! { <Button label is_enabled=move || can(board.read().editor()) on_press=move || board.send(Event::Edit(edit.clone())) /> }
    };
    let buttons = vec![
        button(words::promote(), Editor::can_promote, Edit::Promote),
        button(words::delete_move(), |editor| editor.at() != NodeId::ROOT, Edit::Delete),
        button(words::pass(), |editor| editor.can_play(Move::Pass), Edit::Play(Move::Pass)),
        button(
            swap_name(Swap::Sides),
            |editor| editor.can_play(Move::Swap(Swap::Sides)),
            Edit::Play(Move::Swap(Swap::Sides)),
        ),
        button(
            swap_name(Swap::Pieces),
            |editor| editor.can_play(Move::Swap(Swap::Pieces)),
            Edit::Play(Move::Swap(Swap::Pieces)),
        ),
    ];
    view! {
        {shown(move || names_cells.get().then(|| toolbox.part(Part::CommentWithCells)))}
        <Comment label=words::comment() />
        <Pens />
        <div class="hex-row">{buttons}</div>
        <PlayOn />
    }
}

/// The comment on the node that is shown. It is the caption of a link, too.
#[component]
pub(super) fn Comment(label: Message) -> AnyView {
    let board = Board::here();
    view! {
        <div class="hex-field">
            <label for="hex-comment">{say(label)}</label>
            <textarea id="hex-comment" rows="2" prop:value=live(move || board.read().editor().comment().to_owned()) on:input=move |event| board.send(Event::Edit(Edit::Comment(event_target_value(&event)))) />
        </div>
    }
    .into_any()
}

/// A comment that names cells, to be read with those cells lighting up.
#[component]
pub(super) fn CommentWithCells() -> impl IntoView {
    let board = Board::here();
    let comment = Memo::new(move |_| board.read().editor().comment().to_owned());
    let light = move |cell| board.send(Event::Light(cell));
    shown(move || {
        // In this scheme, the colours stay as they were written.
        let (pieces, size) = (
            Message::prose(&comment.read()).pieces(Scheme::Red),
            board.peek().editor().record().size(),
        );
        let named = |piece: &Piece| {
            if let Piece::Cell(_, cell) = *piece {
                size.contains(cell).then_some(cell)
            } else {
                None
            }
        };
        let view = |piece: &Piece| {
            match (named(piece), piece.text().to_owned()) {
            (None, text) => text.into_any(),
            (cell, text) => view! {
                <button type="button" on:pointerenter=move |_| light(cell) on:pointerleave=move |_| light(None) on:click=move |_| light(cell) on:focus=move |_| light(cell) on:blur=move |_| light(None)>{text}</button>
            }
            .into_any(),
        }
        };
        pieces
            .iter()
            .any(|piece| named(piece).is_some())
            .then(|| view! { <p class="hex-comment">{pieces.iter().map(view).collect_view()}</p> })
    })
}

#[component]
fn Pens() -> impl IntoView {
    let board = Board::here();
    let radio = move |(pen, name): (Pen, Message)| {
        view! {
            <label>
                <input type="radio" name="pen" prop:checked=live(move || board.read().pen == pen) on:change=move |_| board.send(Event::Pen(pen)) />
                <span>{say(name)}</span>
            </label>
        }
    };
    let pens = vec![
        (Pen::Stone, words::pen_stone()),
        (Pen::Mark, words::pen_mark()),
        (Pen::Label, words::pen_label()),
    ];
    view! { <div class="hex-segments" role="radiogroup" aria-label=say(words::pen())>{pens.into_iter().map(radio).collect_view()}</div> }
}

#[component]
pub(super) fn Tree() -> impl IntoView {
    let (board, element) = (Board::here(), NodeRef::<Div>::new());
    let (rows, at) = (
        Memo::new(move |_| board.read().editor().rows()),
        Memo::new(move |_| board.read().editor().at()),
    );
    effect(move || {
        at.track();
        element.get().iter().for_each(|element| host::reveal_current(element));
    });
    let entry = move |Entry { id, number, side, name, has_comment }| {
        let class = side.map(|side| format!("hex-word hex-{}", keyword(side)));
        view! {
            <button
                type="button"
                class=has_comment.then_some("hex-commented")
                tabindex=live(move || if at.get() == id { "0" } else { "-1" })
                aria-current=live(move || (at.get() == id).then_some("step"))
                on:click=move |_| board.send(Event::Go(id))
            >
                <small>{side.map(|_| format!("{number} "))}</small>
                <span class="hex-spoken">{side.map(|side| say(colour(side)) + " ")}</span>
                <span class=class>{say(name)}</span>
            </button>
        }
    };
    let row = move |Row { depth, entries }| {
        let kind = if depth == 0 { words::main_line() } else { words::variation() };
        view! { <div role="group" aria-label=say(kind) data-depth=depth.min(DEEPEST).to_string()>{entries.into_iter().map(entry).collect_view()}</div> }
    };
    view! { <div class="hex-tree" role="group" aria-label=say(words::move_tree()) node_ref=element>{shown(move || rows.get().into_iter().map(row).collect_view())}</div> }
}

#[component]
fn PlayOn() -> impl IntoView {
    let board = Board::here();
    let choices = move || {
        let chosen = Level::all().position(|other| other == board.read().level());
        numbered(&mut Level::all().map(level_name), chosen.unwrap_or(0))
    };
    let on_choose = by_number(move |index| {
        board.send(Event::Level(Level::all().nth(index).unwrap_or(Level::CLUB)))
    });
    let fragment = Memo::new(move |_| board.read().play_on());
    let is_offered = Memo::new(move |_| fragment.read().is_some());
    view! {
        <div class="hex-row">
            <Select name="opponent" label=page::opponent() choices on_choose />
            {shown(move || is_offered.get().then(|| view! { <PageLink page="play" label=words::play_on() fragment=move || fragment.get().unwrap_or_default() /> }))}
        </div>
    }
}
