//! The overlays, and the solver.

use std::mem::take;

use hex_engine::{Analysis, Candidate, CellSet, Position, Side, Survey};
use hexbook_figure::coaching::cited;
use hexbook_figure::drawing::Scene;
use hexbook_figure::words::percent;
use hexbook_figure::{Insight, Tint};
use hexbook_text::{Message, analysis as say, theory};
use hexbook_worker::protocol::{Analyse, Answer, Inspect, Solve};

use super::{Event, ToolEvent};
use crate::Commands;
use crate::question::{Asking, reply};

/// An overlay. Those that are on stay on from one position to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// The search's best moves.
    BestMoves,
    /// A shortest path for each side.
    Paths,
    /// A side's safe links, with their carriers.
    Links(Side),
    /// Dead and captured cells.
    Inferior,
    /// The must-play region.
    MustPlay,
}

impl Layer {
    /// Every layer.
    pub const ALL: [Self; 6] = [
        Self::BestMoves,
        Self::Paths,
        Self::Links(Side::Vertical),
        Self::Links(Side::Horizontal),
        Self::Inferior,
        Self::MustPlay,
    ];

    /// The name on the page.
    pub fn name(self) -> Message {
        match self {
            Self::BestMoves => say::best_moves(),
            Self::Paths => say::shortest_paths(),
            Self::Links(side) => say::connections(side),
            Self::Inferior => say::dead_and_captured(),
            Self::MustPlay => say::must_play(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Solving {
    Idle,
    Running,
    Stopped,
    Done,
}

/// What is known of one position.
#[derive(Clone, Debug)]
pub struct Findings {
    position: Position,
    layers: Vec<Layer>,
    insight: Option<Insight>,
    analysis: Option<Analysis>,
    survey: Survey,
    solving: Solving,
    /// The winner, if the review has proved one.
    reviewed: Option<Side>,
    failure: Option<Message>,
    asking: (Asking<Inspect>, Asking<Analyse>, Asking<Solve>),
}

impl Findings {
    pub(super) fn new(position: Position) -> Self {
        let (survey, solving) = (Survey::default(), Solving::Idle);
        Self {
            position,
            layers: Vec::new(),
            insight: None,
            analysis: None,
            survey,
            solving,
            reviewed: None,
            failure: None,
            asking: Default::default(),
        }
    }

    pub(super) fn move_to(&mut self, position: Position, reviewed: Option<Side>) {
        if position != self.position {
            let (layers, asking) = (take(&mut self.layers), take(&mut self.asking));
            *self = Self { layers, asking, ..Self::new(position) };
        }
        self.reviewed = reviewed;
    }

    /// Whether a layer is on.
    pub fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    /// Turns a layer on or off.
    pub(super) fn toggle(&mut self, layer: Layer) {
        self.failure = None;
        match self.shows(layer) {
            true => self.layers.retain(|&other| other != layer),
            false => self.layers.push(layer),
        }
    }

    /// Whether the solver is at work.
    pub fn is_solving(&self) -> bool {
        self.solving == Solving::Running
    }

    /// The moves that it has settled.
    pub(super) fn survey(&self) -> &Survey {
        &self.survey
    }

    /// The winner, once Solve or the review has proved one.
    pub(super) fn winner(&self) -> Option<Side> {
        let (mover, wins) = (self.position.to_move, !self.survey.winning.is_empty());
        let is_solved = wins || self.solving == Solving::Done;
        is_solved.then_some(if wins { mover } else { !mover }).or(self.reviewed)
    }

    /// Whether there is anything left to solve.
    pub fn can_solve(&self) -> bool {
        self.is_open() && self.solving != Solving::Done
    }

    /// Starts the solver, or stops it. What it has proved stays.
    pub(super) fn toggle_solver(&mut self) {
        self.failure = None;
        self.solving = if self.is_solving() { Solving::Stopped } else { Solving::Running };
    }

    /// The best moves, while their layer is on. None is proved to lose where another wins.
    pub fn candidates(&self) -> Vec<Candidate> {
        let analysis = self.analysis.as_ref().filter(|_| self.shows(Layer::BestMoves));
        let Survey { winning, losing, .. } = self.survey;
        let moves = analysis.into_iter().flat_map(|analysis| &analysis.moves);
        let upheld = moves.filter(|each| winning.is_empty() || !losing.contains(each.cell));
        upheld.take(Scene::MOVES_SHOWN).cloned().collect()
    }

    /// Whether the best moves have chances: it is not too early to tell, and no proof says better.
    pub fn has_chances(&self) -> bool {
        self.winner().is_none() && self.analysis.as_ref().is_some_and(|it| !it.is_too_early())
    }

    fn is_open(&self) -> bool {
        self.position.board.winner().is_none()
    }

    /// Keeps the worker at all that is wanted and not yet known.
    pub(super) fn commands(&mut self) -> Commands<Event> {
        let position = Some(self.position).filter(|_| self.is_open() && self.failure.is_none());
        let needs_insight =
            self.layers.iter().any(|layer| !matches!(layer, Layer::BestMoves | Layer::Paths));
        let inspect = position.filter(|_| needs_insight && self.insight.is_none());
        let analyse = position.filter(|_| self.shows(Layer::BestMoves) && self.analysis.is_none());
        let solve = position.filter(|_| self.is_solving());
        let commands = [
            self.asking
                .0
                .follow(inspect.map(Inspect), |answer| ToolEvent::Inspected(answer).into()),
            self.asking.1.follow(analyse.map(Analyse), |answer| ToolEvent::Analysed(answer).into()),
            self.asking.2.follow(solve.map(Solve), |answer| ToolEvent::Solved(answer).into()),
        ];
        commands.into_iter().flatten().collect()
    }

    pub(super) fn take_insight(&mut self, answer: Answer<Insight>) {
        self.insight = self.accept(answer);
    }

    pub(super) fn take_analysis(&mut self, answer: Answer<Analysis>) {
        self.analysis = self.accept(answer);
    }

    pub(super) fn take_survey(&mut self, answer: Answer<Survey>) {
        if matches!(answer, Answer::Whole(_)) {
            self.solving = Solving::Done;
        }
        if let Some(survey) = self.accept(answer) {
            self.survey.winning |= survey.winning;
            self.survey.losing |= survey.losing;
        }
    }

    /// The reply. A failure stops all work, until the reader chooses again.
    fn accept<T>(&mut self, answer: Answer<T>) -> Option<T> {
        let reply = reply(answer).map_err(|cause| self.failure = Some(cause));
        if reply.is_err() && self.is_solving() {
            self.solving = Solving::Stopped;
        }
        reply.ok()
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        for layer in self.layers.iter().filter(|_| self.is_open()) {
            match (layer, &self.insight) {
                (Layer::Paths, _) => scene.add_paths(),
                (Layer::BestMoves, _) => {
                    scene.add_best_moves(&self.candidates(), self.has_chances())
                }
                (Layer::Links(side), Some(insight)) => scene.add_links(insight, *side),
                (Layer::Inferior, Some(insight)) => scene.add_inferior(insight),
                (Layer::MustPlay, Some(insight)) => {
                    scene.shade(Tint::Plain, insight.must_play.unwrap_or_default())
                }
                _ => {}
            }
        }
        scene.add_survey(&self.survey);
    }

    /// What the solver and the other layers show, in words.
    pub fn remarks(&self) -> Vec<Message> {
        match &self.failure {
            Some(cause) => vec![say::no_answer(cause.clone())],
            None if !self.is_open() => vec![say::over_here()],
            None => {
                let layers = self.layers.iter().filter(|&&layer| layer != Layer::BestMoves);
                let layers = layers.map(|&it| self.remark(it).unwrap_or_else(say::working));
                self.verdict().into_iter().chain(layers).collect()
            }
        }
    }

    /// How the position stands, while the best moves are shown.
    pub fn chances(&self) -> Option<Message> {
        let remark = || self.remark(Layer::BestMoves).unwrap_or_else(say::working);
        (self.shows(Layer::BestMoves) && self.is_open() && self.failure.is_none()).then(remark)
    }

    fn verdict(&self) -> Option<Message> {
        let (Survey { winning, losing, .. }, mover) = (self.survey, self.position.to_move);
        let (done, moves) = ((winning | losing).len(), self.position.board.empty_cells().len());
        let wins =
            if winning.is_empty() { Message::default() } else { say::proved_win(mover, winning) };
        Some(match self.solving {
            Solving::Idle => return None,
            Solving::Running => say::solving(done, moves).then(wins),
            Solving::Stopped => say::stopped_solving(done, moves).then(wins),
            Solving::Done if winning.is_empty() => say::proved_loss(mover),
            Solving::Done => wins.then(say::survey_key()),
        })
    }

    fn remark(&self, layer: Layer) -> Option<Message> {
        let (Position { board, to_move }, insight) = (self.position, self.insight.as_ref());
        let [red, blue] = Side::BOTH;
        Some(match layer {
            Layer::BestMoves => {
                let analysis = self.analysis.as_ref()?;
                if let Some(winner) = self.winner() {
                    return Some(say::proved_winner(winner));
                }
                let best = analysis.moves.first()?;
                let credit =
                    analysis.theory.map(|source| theory::estimate(theory::source(source.key())));
                let chances = say::chances(to_move, percent(analysis.chances).into());
                let chances = match analysis.confidence {
                    Some(confidence) if confidence.is_too_early => say::too_early(),
                    Some(confidence) => chances.then(say::confidence(confidence.right.into())),
                    None => chances,
                };
                chances.then(credit.unwrap_or_default()).then(cited(best.cell, best.theory))
            }
            Layer::Paths => {
                let distance = |side| board.distance(side).unwrap_or_default() as usize;
                say::needs(red, distance(red), blue, distance(blue))
            }
            Layer::Links(side) => {
                say::links(side, insight?.links[side].len(), insight?.connected == Some(side))
            }
            Layer::Inferior => {
                let list = |cells: CellSet| {
                    if cells.is_empty() { say::none() } else { Message::cells(cells) }
                };
                let (dead, captured) = (insight?.inferior.dead, insight?.inferior.captured);
                say::inferior(list(dead), red, list(captured[red]), blue, list(captured[blue]))
            }
            Layer::MustPlay => match insight?.must_play {
                None => say::no_threat(!to_move),
                Some(cells) if cells.is_empty() => say::no_defence(!to_move),
                Some(cells) => say::loses_outside(to_move, cells.len()),
            },
        })
    }
}
