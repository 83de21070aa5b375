//! Rewrites one chapter.

use std::collections::BTreeSet;
use std::ops::Range;

use super::outline::{Fence, Outline, Prose, ProseKind, View};
use super::{Gathered, conceal, prose};
use crate::read::{self, Block, Folders};
use crate::render;

/// A fault, some lines below the start of a stretch of the chapter.
pub(super) struct ChapterFault {
    pub(super) span: Range<usize>,
    pub(super) lines_down: usize,
    pub(super) cause: String,
}

pub(super) fn rewrite(
    markdown: &str,
    folders: Folders<'_>,
    gathered: &mut Gathered,
) -> Result<String, Vec<ChapterFault>> {
    let outline = Outline::of(markdown);
    let (mut edits, mut faults, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
    let mut fault = |span: &Range<usize>, lines_down, cause| {
        faults.push(ChapterFault { span: span.clone(), lines_down, cause })
    };

    for (number, fence) in outline.fences.iter().enumerate() {
        let block = read::block(&fence.text, folders).map_err(|found| {
            for read::Fault { offset, cause } in found {
                let lines_before =
                    fence.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
                fault(&fence.span, 1 + lines_before, cause);
            }
        });
        if let Ok(block) = &block {
            if let Some(id) = block.id.as_ref().filter(|&id| !gathered.ids.insert(id.clone())) {
                fault(&fence.span, 0, format!("another figure already has the id \"{id}\""));
            }
            edits.push((fence.span.clone(), conceal(&render::figure(block, number))));
        }
        blocks.push(block.ok());
    }
    for (index, (view, Fence { span, text, .. })) in outline.views.iter().enumerate() {
        if index > 0 {
            fault(
                span,
                0,
                "a page has one address, so it can hold only one whole-page block".into(),
            );
        }
        match whole_page(*view, text, blocks.len(), gathered) {
            Ok(markup) => edits.push((span.clone(), conceal(&markup))),
            Err(found) => found.into_iter().for_each(|(line, cause)| fault(span, 1 + line, cause)),
        }
    }
    for prose in &outline.prose {
        match marked_up(markdown, prose, outline.subject(prose), &blocks) {
            Ok(markup) => edits.push((prose.span.clone(), markup)),
            Err(cause) => {
                fault(&prose.span, 0, format!("{}: {cause}", &markdown[prose.span.clone()]))
            }
        }
    }
    faults.sort_by_key(|fault| fault.span.start);
    if faults.is_empty() { Ok(edited(markdown, edits)) } else { Err(faults) }
}

/// A view's markup, or each fault with the number of lines before it.
fn whole_page(
    view: View,
    text: &str,
    figures: usize,
    gathered: &mut Gathered,
) -> Result<String, Vec<(usize, String)>> {
    Ok(match view {
        View::Puzzles => {
            let puzzles = read::puzzles(text)?;
            let sizes: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.size).collect();
            let set = (gathered.add_data("puzzles", &puzzles), sizes.into_iter().collect());
            render::puzzles(&puzzles, gathered.puzzles.insert(set), figures)
        }
        _ if !text.trim().is_empty() => {
            return Err(vec![(0, "this block takes no settings: leave it empty".into())]);
        }
        View::Play => render::play(),
        View::Analysis => render::analysis(),
        View::Games => render::games(),
        View::Worksheet => render::worksheet(gathered.puzzles.as_ref()),
    })
}

/// A faulty figure is `None` among the `blocks`.
fn marked_up(
    markdown: &str,
    prose: &Prose,
    subject: Option<usize>,
    blocks: &[Option<Block>],
) -> Result<String, String> {
    let numbered = |number: usize| Some((number, &blocks[number].as_ref()?.figure));
    let source = &markdown[prose.span.clone()];
    match &prose.kind {
        ProseKind::Text => Ok(prose::text(source, subject.and_then(numbered))),
        ProseKind::Title => Ok(prose::text(source, None)),
        ProseKind::Link { scheme, text, .. } if scheme == "literal" => Ok(render::escape(text)),
        ProseKind::Link { scheme, target, text } => {
            let named = |id| {
                blocks.iter().position(|block| {
                    block.as_ref().is_some_and(|block| block.id.as_deref() == Some(id))
                })
            };
            let (list, number) = match target.split_once('@') {
                Some((list, id)) => (
                    list,
                    named(id)
                        .ok_or(format!("no sound figure in this chapter has the id \"{id}\""))?,
                ),
                None => (target.as_str(), subject.ok_or("there is no figure under this heading")?),
            };
            // The figure's own faults fail the build already.
            numbered(number)
                .map_or(Ok(String::new()), |subject| prose::link(scheme, list, text, subject))
        }
    }
}

fn edited(markdown: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(span, _)| span.start);
    let (mut result, mut copied) = (String::new(), 0);
    for (span, replacement) in edits {
        result += &markdown[copied..span.start];
        result += &replacement;
        copied = span.start + markdown[span].trim_end_matches(['\r', '\n']).len();
    }
    result + &markdown[copied..]
}
