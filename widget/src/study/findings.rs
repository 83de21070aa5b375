//! The overlays, and the solver.

use hex_engine::{Analysis, Candidate, Position, Side, Survey};
use hexbook_figure::drawing::Scene;
use hexbook_figure::words::{colour, counted, listed, percent};
use hexbook_figure::{Insight, Question, Tint};

use crate::Answer;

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
    /// Every layer, with its name in the default colour scheme.
    pub const ALL: [(Self, &str); 6] = [
        (Self::BestMoves, "Best moves"),
        (Self::Paths, "Shortest paths"),
        (Self::Links(Side::Vertical), "Red connections"),
        (Self::Links(Side::Horizontal), "Blue connections"),
        (Self::Inferior, "Dead and captured"),
        (Self::MustPlay, "Must-play region"),
    ];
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
    pub(super) position: Position,
    layers: Vec<Layer>,
    insight: Option<Insight>,
    analysis: Option<Analysis>,
    survey: Survey,
    solving: Solving,
    failure: Option<String>,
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
            failure: None,
        }
    }

    pub(super) fn move_to(&mut self, position: Position) {
        if position != self.position {
            *self = Self { layers: std::mem::take(&mut self.layers), ..Self::new(position) };
        }
    }

    /// Whether a layer is on.
    pub fn shows(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    /// Turns a layer on or off.
    pub fn toggle(&mut self, layer: Layer) {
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

    /// Whether there is anything left to solve.
    pub fn can_solve(&self) -> bool {
        self.is_open() && self.solving != Solving::Done
    }

    /// Starts the solver, or stops it. What it has proved stays.
    pub fn toggle_solver(&mut self) {
        self.failure = None;
        self.solving = if self.is_solving() { Solving::Stopped } else { Solving::Running };
    }

    /// The best moves, while their layer is on.
    pub fn candidates(&self) -> &[Candidate] {
        let analysis = self.analysis.as_ref().filter(|_| self.shows(Layer::BestMoves));
        analysis
            .map_or(&[], |analysis| &analysis.moves[..analysis.moves.len().min(Scene::MOVES_SHOWN)])
    }

    fn is_open(&self) -> bool {
        self.position.board.winner().is_none()
    }

    pub(super) fn questions(&self) -> Vec<Question> {
        let needs_insight =
            self.layers.iter().any(|layer| !matches!(layer, Layer::BestMoves | Layer::Paths));
        let questions = [
            (needs_insight && self.insight.is_none(), Question::Insight as fn(_) -> _),
            (self.shows(Layer::BestMoves) && self.analysis.is_none(), Question::Analysis),
            (self.is_solving(), Question::Survey),
        ];
        let wanted = questions
            .into_iter()
            .filter(|question| question.0 && self.is_open() && self.failure.is_none());
        wanted.map(|question| question.1(self.position)).collect()
    }

    pub(super) fn take(&mut self, question: &Question, answer: Answer) {
        let taken = match question {
            Question::Insight(_) => answer.read().map(|(insight, _)| self.insight = Some(insight)),
            Question::Analysis(_) => {
                answer.read().map(|(analysis, _)| self.analysis = Some(analysis))
            }
            _ => answer.read().map(|(survey, is_final): (Survey, _)| {
                self.survey.winning |= survey.winning;
                self.survey.losing |= survey.losing;
                self.solving = if is_final { Solving::Done } else { Solving::Running };
            }),
        };
        self.failure = taken.err();
        if self.failure.is_some() && self.is_solving() {
            self.solving = Solving::Stopped;
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        for layer in self.layers.iter().filter(|_| self.is_open()) {
            match (layer, &self.insight, &self.analysis) {
                (Layer::Paths, ..) => scene.add_paths(),
                (Layer::BestMoves, _, Some(analysis)) => scene.add_chances(analysis),
                (Layer::Links(side), Some(insight), _) => scene.add_links(insight, *side),
                (Layer::Inferior, Some(insight), _) => scene.add_inferior(insight),
                (Layer::MustPlay, Some(insight), _) => {
                    scene.shade(Tint::Plain, insight.must_play.unwrap_or_default())
                }
                _ => {}
            }
        }
        scene.add_survey(&self.survey);
    }

    /// What the solver and each layer show, in words and in the default colour scheme.
    pub fn remarks(&self) -> Vec<String> {
        match &self.failure {
            Some(cause) => {
                vec![format!("The computer gave no answer: {cause}. Choose again to retry.")]
            }
            None if !self.is_open() => vec!["The game is over here. Step back to study it.".into()],
            None => {
                let layers = self
                    .layers
                    .iter()
                    .map(|&layer| self.remark(layer).unwrap_or("Working…".into()));
                self.verdict().into_iter().chain(layers).collect()
            }
        }
    }

    fn verdict(&self) -> Option<String> {
        let (Survey { winning, losing, .. }, mover) = (self.survey, colour(self.position.to_move));
        let count = format!(
            "{} of {} moves",
            (winning | losing).len(),
            self.position.board.empty_cells().len()
        );
        let wins = format!("Proved: {mover} wins with {}.", listed(winning));
        let so_far = if winning.is_empty() { "" } else { &wins };
        Some(match self.solving {
            Solving::Idle => return None,
            Solving::Running => format!("Solving: {count} done. {so_far}"),
            Solving::Stopped => format!("Stopped after {count}. {so_far}"),
            Solving::Done if winning.is_empty() => {
                format!("Proved: {mover} loses, whatever the move.")
            }
            Solving::Done => format!("{wins} W wins, and L loses."),
        })
    }

    fn remark(&self, layer: Layer) -> Option<String> {
        let (Position { board, to_move }, insight) = (self.position, self.insight.as_ref());
        let or_none =
            |cells| Some(listed(cells)).filter(|list| !list.is_empty()).unwrap_or("none".into());
        Some(match layer {
            Layer::BestMoves => {
                format!(
                    "{}’s chances are about {}%.",
                    colour(to_move),
                    percent(self.analysis.as_ref()?.chances)
                )
            }
            Layer::Paths => {
                let [red, blue] = Side::BOTH.map(|side| board.distance(side).unwrap_or_default());
                format!("Red needs {red}, Blue needs {blue}.")
            }
            Layer::Links(side) => {
                let joined =
                    if insight?.connected == Some(side) { ", and cannot be stopped" } else { "" };
                format!(
                    "{} has {}{joined}.",
                    colour(side),
                    counted(insight?.links[side].len(), "safe link")
                )
            }
            Layer::Inferior => {
                let (dead, captured) = (insight?.inferior.dead, insight?.inferior.captured);
                let [red, blue] = Side::BOTH.map(|side| or_none(captured[side]));
                format!("Dead: {}. Captured by Red: {red}. By Blue: {blue}.", or_none(dead))
            }
            Layer::MustPlay => match insight?.must_play {
                None => format!("No winning threat by {} is in sight.", colour(!to_move)),
                Some(cells) if cells.is_empty() => {
                    format!("No move stops all of {}’s threats.", colour(!to_move))
                }
                Some(cells) => format!(
                    "{} loses outside the {} tinted.",
                    colour(to_move),
                    counted(cells.len(), "cell")
                ),
            },
        })
    }
}
