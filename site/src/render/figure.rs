use hex_engine::{CellSet, Side, Turn};
use hexbook_figure::words::{colour, keyword, listed, told};
use hexbook_figure::{Activity, Button, Exercise, Figure, FigureState, Status, Step};

use super::board::board;
use super::{escape, phrase};
use crate::read::Block;

/// A figure as first shown. `number` is its place in the chapter, by which the prose finds it.
pub(crate) fn figure(block: &Block, number: usize) -> String {
    let figure = &block.figure;
    let state = FigureState::new(figure.clone(), 0);
    let (layout, scene, Status { headline, detail, .. }) =
        (state.layout(), state.scene(), state.status());
    let spec = serde_json::to_string(figure).expect("a figure is plain data");
    let id = block.id.as_ref().map(|id| format!(" id=\"figure-{id}\"")).unwrap_or_default();
    let winner =
        scene.winner.map(|side| format!(" data-winner=\"{}\"", keyword(side))).unwrap_or_default();
    let on_paper = match &figure.activity {
        Activity::Line(steps) => move_list(figure, steps),
        Activity::Exercise(exercise) => answer(figure, exercise),
        _ => String::new(),
    };
    format!(
        "<figure class=\"hex-figure\"{id} data-hex-board data-figure=\"{number}\"{winner} data-spec=\"{}\">\
         <div class=\"hex-body\">{}\
         <div class=\"hex-caption\" data-room=\"{}\"><p><strong>{}</strong> {}</p></div>\
         <div class=\"hex-buttons\">{}</div></div>{}{on_paper}</figure>",
        escape(&spec),
        board(&layout, &scene),
        escape(&state.longest_status()),
        phrase(&headline),
        phrase(&detail),
        state.buttons().iter().map(button).collect::<String>(),
        proof(figure, block.proved_winner),
    )
}

fn button(button: &Button) -> String {
    format!(
        "<button type=\"button\" class=\"{}\" disabled>{}</button>",
        button.class(),
        button.label
    )
}

fn proof(figure: &Figure, winner: Option<Side>) -> String {
    let finding = match (winner, &figure.activity) {
        (_, Activity::Exercise(_)) => {
            "It solved every first move here, so any move that wins is accepted.".into()
        }
        (Some(winner), _) => {
            let (winner, mover) = (colour(winner), colour(figure.start.to_move));
            format!(
                "From the starting position, with {mover} to move, {winner} wins against every defence."
            )
        }
        (None, _) => return String::new(),
    };
    format!(
        "<details class=\"hex-proof\"><summary>Proved</summary>\
         <p>The engine checked this figure when the book was built. {}</p></details>",
        phrase(&finding)
    )
}

/// A line's moves, for readers who cannot step through them.
fn move_list(figure: &Figure, steps: &[Step]) -> String {
    let mut game = figure.game();
    steps.iter().for_each(|step| game.play(step.action).expect("the line was checked"));
    let item = |(turn, step): (&Turn, &Step)| {
        format!("<li>{} {}</li>", phrase(&told(colour(turn.side), turn)), phrase(&step.caption))
    };
    format!(
        "<ol class=\"hex-on-paper\">{}</ol>",
        game.turns().iter().zip(steps).map(item).collect::<String>()
    )
}

fn answer(figure: &Figure, exercise: &Exercise) -> String {
    let moves = figure.start.board.empty_cells() & figure.visible();
    let winning: CellSet =
        moves.iter().filter(|&cell| exercise.refutation(cell).is_none()).collect();
    let text = phrase(&format!(
        "{} wins with {}. {}",
        colour(figure.start.to_move),
        listed(winning),
        exercise.solved
    ));
    format!("<details class=\"hex-on-paper\"><summary>Answer</summary><p>{text}</p></details>")
}
