//! A review's graph. Vertical's colour fills each position's column as high as its chances.
//! A band across an estimate shows how unsure it is. Where it is too early to tell, the column is blank.

use hex_engine::{Assessment, Side};

use super::shape::{Point, Shape, polygon, polyline};
use crate::words::keyword;

/// The graph's width and height. It is stretched to fit its place.
pub const GRAPH: Point = Point { x: 1000.0, y: 100.0 };

/// The shapes for some positions, with a flag on those `marked` and a line through one.
pub fn graph(
    assessments: &[Option<Assessment>],
    marked: &[usize],
    here: Option<usize>,
) -> Vec<Shape> {
    let width = GRAPH.x / assessments.len().max(1) as f32;
    let at = |column: f32, y: f32| Point { x: column * width, y };
    let columns = |side: Side, is_proved: bool| {
        let known = assessments
            .iter()
            .enumerate()
            .filter_map(|(index, known)| Some((index as f32, (*known)?)))
            .filter(|known| !known.1.is_too_early());
        let column = |(index, known): (f32, Assessment)| {
            let (base, top) = (
                if side == Side::Vertical { GRAPH.y } else { 0.0 },
                known.chances(Side::Horizontal).into(),
            );
            polygon([at(index, base), at(index, top), at(index + 1.0, top), at(index + 1.0, base)])
        };
        let outline =
            known.filter(|known| known.1.proved.is_some() == is_proved).map(column).collect();
        Shape::path(
            &format!(
                "hex-{} hex-{}",
                if is_proved { "proved" } else { "estimated" },
                keyword(side)
            ),
            outline,
        )
    };
    let band = |(index, known): (usize, &Option<Assessment>)| {
        let (known, index) = (known.filter(|known| !known.is_too_early())?, index as f32);
        // As wide as the share of such estimates that name the wrong leader, and narrower in a rout.
        let (middle, wrong) =
            (f32::from(known.chances(Side::Horizontal)), 100 - known.confidence?.right.min(100));
        let half = f32::from(wrong) * 2.0 * (middle / GRAPH.y) * (1.0 - middle / GRAPH.y);
        let (top, base) = (middle - half, middle + half);
        Some(polygon([
            at(index, base),
            at(index, top),
            at(index + 1.0, top),
            at(index + 1.0, base),
        ]))
    };
    let flag = |&index: &usize| {
        let tip = at(index as f32 + 0.5, 22.0);
        polygon([tip, Point { x: tip.x - 20.0, y: 0.0 }, Point { x: tip.x + 20.0, y: 0.0 }])
    };
    let cursor = here.map(|index| polyline([0.0, GRAPH.y].map(|y| at(index as f32 + 0.5, y))));
    let level = polyline([0.0, GRAPH.x].map(|x| Point { x, y: GRAPH.y / 2.0 }));
    let areas = Side::BOTH
        .into_iter()
        .flat_map(|side| [false, true].map(|is_proved| columns(side, is_proved)));
    let marks = [
        ("hex-unsure", assessments.iter().enumerate().filter_map(band).collect()),
        ("hex-even", level),
        ("hex-cursor", cursor.unwrap_or_default()),
        ("hex-flag", marked.iter().map(flag).collect()),
    ];
    areas.chain(marks.map(|(class, outline)| Shape::path(class, outline))).collect()
}
