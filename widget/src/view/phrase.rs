use hexbook_figure::words::{Piece, Scheme, keyword, pieces};
use leptos::either::Either;
use leptos::prelude::*;

/// Text with its colour words in the reader's scheme, and in their own colours.
pub(super) fn phrase(text: &str, scheme: Scheme) -> impl IntoView + use<> {
    let view = |piece| match piece {
        Piece::Colour(word, side) => Either::Left(
            view! { <span class=format!("hex-word hex-{}", keyword(side))>{scheme.translate(word)}</span> },
        ),
        Piece::Text(text) | Piece::Cell(text, _) => Either::Right(text.to_owned()),
    };
    pieces(text).into_iter().map(view).collect_view()
}
