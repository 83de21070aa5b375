use std::any::Any;

use hex_engine::Cell;
use hexbook_figure::{Button, Figure, FigureState, Question, Status};
use leptos::either::Either;
use leptos::prelude::*;
use leptos::web_sys::HtmlElement;
use wasm_bindgen::prelude::*;

use super::board::{Touch, board};
use super::erased::{effect, live, shown};
use super::phrase::phrase;
use super::{host, report_winner, wake, worker};

/// A live figure. Dropping it takes it out of the page.
pub struct MountedFigure {
    state: ArcRwSignal<FigureState>,
    _view: Box<dyn Any>,
}

impl MountedFigure {
    /// Wakes a figure. `seed` drives its random choices.
    pub fn new(root: HtmlElement, figure: Figure, seed: u64) -> Result<Self, JsValue> {
        if figure.visible().is_empty() {
            return Err(JsError::new("the figure's crop holds no cell").into());
        }
        let state = ArcRwSignal::new(FigureState::new(figure, seed));
        let (shared, element) = (state.clone(), root.clone());
        Ok(Self { state, _view: wake(&root, move || view(element, shared.into()))? })
    }

    /// Plays some cells, with spaces between them, from the figure's start.
    pub fn replay(&self, moves: &str) {
        let moves: Vec<Cell> = moves.split(' ').filter_map(|name| name.parse().ok()).collect();
        self.state.update(|state| state.replay(&moves));
    }
}

fn view(root: HtmlElement, state: RwSignal<FigureState>) -> impl IntoView {
    let scheme = host::scheme();
    let scene = Memo::new(move |_| state.read().scene());
    let status = Memo::new(move |_| state.read().status());
    let buttons = Memo::new(move |_| state.read().buttons());
    let (attempt, figure) = (Memo::new(move |_| state.read().success()), root.clone());
    effect(move || {
        if let Some(is_solved) = attempt.get() {
            host::report_attempt(&figure, is_solved);
        }
    });
    report_winner(root, move || scene.read().winner);
    worker::answer_pending(Memo::new(move |_| state.read().pending()), move |pending, answer| {
        state.update(|state| state.answer(pending, answer));
    });

    let unanalysed = Memo::new(move |_| state.read().wanted_analysis());
    effect(move || {
        if let Some(position) = unanalysed.get() {
            worker::ask(Question::Analysis(position), move |analysis| {
                state.update(|state| state.analysed(position, analysis))
            });
        }
    });

    let unjudged = Memo::new(move |_| state.read().wanted_verdict());
    effect(move || {
        if let Some(case) = unjudged.get() {
            worker::ask(Question::Verdict(case), move |verdict| {
                state.update(|state| state.judged(case, verdict))
            });
        }
    });

    let unsolved = Memo::new(move |_| state.read().wanted_win());
    effect(move || {
        if let Some(position) = unsolved.get() {
            worker::ask(Question::Win(position), move |win| {
                state.update(|state| state.found_win(win))
            });
        }
    });

    let analyse = host::page("analysis").map(|page| {
        let address = move || format!("{page}#{}", state.read().analysis_link());
        view! { <a class="hex-analyse" href=live(address)>"Analyse"</a> }
    });
    let on_touch = Callback::new(move |touch| match touch {
        Touch::Tap(cell) => state.update(|state| state.tap(cell)),
        Touch::Point(cell) => state.maybe_update(|state| state.point(cell)),
    });
    let caption = move || {
        let (Status { headline, detail, spoken }, scheme) = (status.get(), scheme.get());
        view! {
            <span class="hex-spoken">{scheme.translate(&spoken)} " "</span>
            <strong>{phrase(&headline, scheme)}</strong>
            " "
            {phrase(&detail, scheme)}
        }
    };
    let button = move |button: Button| {
        let disabled = move || !buttons.read().contains(&Button { enabled: true, ..button });
        let press = move |_| state.update(|state| state.press(button.control));
        view! { <button type="button" class=button.class() disabled=disabled on:click=press>{button.label}</button> }
    };
    let (layout, room) = state.with_untracked(|state| (state.layout(), state.longest_status()));
    let boards = match state.with_untracked(|state| state.twin_titles().cloned()) {
        None => Either::Left(board(layout, scene, scheme, on_touch)),
        Some(titles) => {
            let scenes = [scene, Memo::new(move |_| state.read().twin_scene())];
            let titled = |(title, scene): (String, _)| {
                view! { <div><p>{shown(move || phrase(&title, scheme.get()))}</p>{board(layout, scene, scheme, on_touch)}</div> }
            };
            Either::Right(
                view! { <div class="hex-twins">{titles.into_iter().zip(scenes).map(titled).collect_view()}</div> },
            )
        }
    };
    view! {
        {boards}
        <div class="hex-caption" data-room=room>
            <p role="status">{shown(caption)}</p>
        </div>
        <div class="hex-buttons">{buttons.get_untracked().into_iter().map(button).collect_view()}</div>
        {analyse}
    }
}
