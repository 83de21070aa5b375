//! A review, written into its record.

use hex_engine::{Cell, Move, NodeId, Play, Record, Review};
use hexbook_text::{Message, Scheme, coaching as say};

use super::{Account, Stretch, praise, standing};

/// A record with a review of one stretch written in, as comments and variations.
pub fn annotated(record: &Record, stretch: &Stretch, review: &Review) -> Record {
    let (mut record, nodes) = (record.clone(), &stretch.nodes[1..]);
    // Other programs call the sides Black and White.
    let remark = |record: &mut Record, id, message: Message| {
        let (earlier, text) = (record[id].comment(), message.plain(Scheme::Black));
        let comment = if earlier.is_empty() { text } else { format!("{earlier}\n{text}") };
        record.set_comment(id, &comment);
    };
    for (&id, assessment) in nodes.iter().zip(review.assessments.iter().skip(1)) {
        assessment
            .iter()
            .for_each(|&known| remark(&mut record, id, say::comment_standing(standing(known))));
    }
    for moment in &review.moments {
        let Some(account) = Account::of(stretch, review, moment) else { continue };
        let id = nodes[moment.turn];
        let comment = if account.is_proved { say::comment_proved } else { say::comment_estimate };
        let lesson = account.lesson.map(|lesson| say::comment_lesson(lesson.name()));
        let sentences = account.sentences().into_iter().chain(lesson);
        remark(&mut record, id, comment(Message::sentences(sentences)));
        let before = record[id].parent().unwrap_or(NodeId::ROOT);
        add_line(&mut record, before, &[moment.better]);
        // After the last move a line would become part of the game.
        if !record[id].children().is_empty() {
            add_line(&mut record, id, &moment.punishment);
        }
    }
    if let Some((find, (_, words))) = review.find.zip(praise(stretch, review)) {
        remark(&mut record, nodes[find.turn], words);
    }
    record
}

/// Plays cells in turn after a node, as far as they are legal.
fn add_line(record: &mut Record, after: NodeId, cells: &[Cell]) {
    cells.iter().try_fold(after, |last, &cell| {
        let play = Play { side: record.position(last).to_move, action: Move::Place(cell) };
        record.play(last, play).ok()
    });
}
