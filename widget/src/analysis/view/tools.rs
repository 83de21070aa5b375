//! The part of the analysis board that is fetched when it is first used.

use std::pin::Pin;

use leptos::prelude::*;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;

use super::Board;
use super::engine::{BestMoves, EnginePanel};
use super::export::ExportPanel;
use super::games::GamesPanel;
use super::graph::Graph;
use super::import::ImportNotes;
use super::moves::CommentWithCells;
use super::review::ReviewPanel;
use super::set_up::SetUpPanel;
use crate::analysis::import::Action;
use crate::analysis::{Event, Tab, ToolEvent, Tools};

/// Fetches the tools, unless that fails. It can be called again.
pub type LoadTools = fn() -> Pin<Box<dyn Future<Output = Option<ToolViews>>>>;

/// A piece of the tools that shows outside their panels.
#[derive(Clone, Copy)]
pub(super) enum Part {
    ImportNotes,
    Games,
    Graph,
    BestMoves,
    CommentWithCells,
}

/// The tools' panels, with their logic.
#[derive(Clone, Copy)]
pub struct ToolViews {
    panel: fn(Tab) -> AnyView,
    part: fn(Part) -> AnyView,
    logic: Tools,
}

impl ToolViews {
    /// Whatever calls this links all of them.
    pub fn all() -> Self {
        let panel = |tab| match tab {
            Tab::Engine => view! { <EnginePanel /> }.into_any(),
            Tab::Review => view! { <ReviewPanel /> }.into_any(),
            Tab::SetUp => view! { <SetUpPanel /> }.into_any(),
            _ => view! { <ExportPanel /> }.into_any(),
        };
        let part = |part| match part {
            Part::ImportNotes => view! { <ImportNotes /> }.into_any(),
            Part::Games => view! { <GamesPanel /> }.into_any(),
            Part::CommentWithCells => view! { <CommentWithCells /> }.into_any(),
            Part::Graph => view! { <Graph /> }.into_any(),
            Part::BestMoves => view! { <BestMoves /> }.into_any(),
        };
        Self { panel, part, logic: Tools::ALL }
    }
}

/// The tools, as far as they have loaded.
#[derive(Clone, Copy)]
pub(super) struct Toolbox {
    board: Board,
    load: LoadTools,
    tools: RwSignal<Option<ToolViews>>,
    has_failed: RwSignal<bool>,
    /// What the reader asked of them before they had loaded.
    waiting: RwSignal<Option<ToolEvent>>,
}

impl Toolbox {
    pub(super) fn provide(load: LoadTools) -> Self {
        let (tools, has_failed, waiting) = Default::default();
        let toolbox = Self { board: Board::here(), load, tools, has_failed, waiting };
        provide_context(toolbox);
        toolbox
    }

    pub(super) fn here() -> Self {
        use_context().unwrap_throw()
    }

    /// Fetches the tools unless they are here, and then hands them what is waiting for them.
    pub(super) fn load(self) {
        spawn_local(async move {
            let tools = (self.load)().await;
            self.has_failed.set(tools.is_none());
            let Some(tools) = tools else { return };
            self.board.send(Event::Equip(tools.logic));
            self.tools.maybe_update(|known| known.replace(tools).is_none());
            let event = self.waiting.write().take();
            event.into_iter().for_each(|event| self.board.send(event.into()));
        });
    }

    pub(super) fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub(super) fn import(self, action: Action) {
        self.send(ToolEvent::Import(action));
    }

    pub(super) fn send(self, event: ToolEvent) {
        self.waiting.set(Some(event));
        self.load();
    }

    pub(super) fn panel(self, tab: Tab) -> AnyView {
        self.view(&|tools| (tools.panel)(tab))
    }

    pub(super) fn part(self, part: Part) -> AnyView {
        self.view(&|tools| (tools.part)(part))
    }

    /// Empty until the tools have loaded.
    fn view(self, view: &dyn Fn(ToolViews) -> AnyView) -> AnyView {
        let tools = self.tools.get();
        if tools.is_none() {
            self.load();
        }
        tools.map_or_else(|| ().into_any(), view)
    }
}
