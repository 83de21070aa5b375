//! Finds the figures in a chapter's Markdown, and the prose that may refer to them.

use std::ops::Range;

use mdbook_markdown::pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

#[derive(Default)]
pub(super) struct Outline {
    pub(super) fences: Vec<Fence>,
    /// The blocks that take the whole page, and its address.
    pub(super) views: Vec<(View, Fence)>,
    pub(super) prose: Vec<Prose>,
}

#[derive(Clone, Copy)]
pub(super) enum View {
    Play,
    Analysis,
    Games,
    Puzzles,
    Worksheet,
}

const VIEWS: [(&str, View); 5] = [
    ("hex-play", View::Play),
    ("hex-analysis", View::Analysis),
    ("hex-games", View::Games),
    ("hex-puzzles", View::Puzzles),
    ("hex-worksheet", View::Worksheet),
];

/// A fenced block.
pub(super) struct Fence {
    pub(super) span: Range<usize>,
    pub(super) text: String,
    place: Place,
}

/// A run of plain text, or a link with one of our own schemes.
pub(super) struct Prose {
    pub(super) span: Range<usize>,
    pub(super) kind: ProseKind,
    place: Place,
}

pub(super) enum ProseKind {
    Text,
    /// Text in a heading or an ordinary link, where a cell cannot be a control.
    Title,
    Link {
        scheme: String,
        target: String,
        text: String,
    },
}

/// Counts of the headings and the top-level blocks so far.
#[derive(Clone, Copy, Default)]
struct Place {
    section: usize,
    block: usize,
}

impl Outline {
    pub(super) fn of(markdown: &str) -> Self {
        let (mut outline, mut place) = (Self::default(), Place::default());
        let mut open: Vec<TagEnd> = Vec::new();
        let mut events = new_cmark_parser(markdown, &MarkdownOptions::default()).into_offset_iter();
        while let Some((event, span)) = events.next() {
            match event {
                Event::Start(tag) => {
                    place.block += usize::from(open.is_empty());
                    place.section += usize::from(matches!(tag, Tag::Heading { .. }));
                    let mut inner_text = || text_until(tag.to_end(), &mut events);
                    match &tag {
                        Tag::CodeBlock(kind) => match (language(kind), inner_text()) {
                            ("hex", text) => outline.fences.push(Fence { span, text, place }),
                            (name, text) => {
                                let view = VIEWS.iter().find(|view| view.0 == name);
                                outline
                                    .views
                                    .extend(view.map(|view| (view.1, Fence { span, text, place })))
                            }
                        },
                        Tag::Link { dest_url, .. }
                            if let Some((scheme @ ("cells" | "moves" | "literal"), target)) =
                                dest_url.split_once(':') =>
                        {
                            let kind = ProseKind::Link {
                                scheme: scheme.into(),
                                target: target.into(),
                                text: inner_text(),
                            };
                            outline.prose.push(Prose { span, kind, place });
                        }
                        Tag::Image { .. } => drop(inner_text()),
                        Tag::Link { .. } if markdown[span].starts_with('<') => drop(inner_text()),
                        _ => open.push(tag.to_end()),
                    }
                }
                Event::End(_) => drop(open.pop()),
                Event::Text(text) if *text == markdown[span.clone()] => {
                    let titled =
                        open.iter().any(|tag| matches!(tag, TagEnd::Heading(_) | TagEnd::Link));
                    outline.prose.push(Prose {
                        span,
                        kind: if titled { ProseKind::Title } else { ProseKind::Text },
                        place,
                    });
                }
                _ => {}
            }
        }
        outline
    }

    /// The figure that some prose is about: the one straight after its paragraph, else the last one
    /// before it under the same heading, else the first one after.
    pub(super) fn subject(&self, prose: &Prose) -> Option<usize> {
        let nearby = || {
            self.fences
                .iter()
                .enumerate()
                .filter(|(_, fence)| fence.place.section == prose.place.section)
        };
        let next = nearby().find(|(_, fence)| fence.span.start > prose.span.start);
        let introduced = next.filter(|(_, fence)| fence.place.block <= prose.place.block + 1);
        let previous = nearby().rfind(|(_, fence)| fence.span.start < prose.span.start);
        introduced.or(previous).or(next).map(|(index, _)| index)
    }
}

fn language<'a>(kind: &'a CodeBlockKind<'_>) -> &'a str {
    match kind {
        CodeBlockKind::Fenced(info) => info.split([' ', ',']).next().unwrap_or_default(),
        CodeBlockKind::Indented => "",
    }
}

fn text_until<'a>(
    end: TagEnd,
    events: &mut impl Iterator<Item = (Event<'a>, Range<usize>)>,
) -> String {
    let inside = events.map(|(event, _)| event).take_while(|event| *event != Event::End(end));
    let text = |event| match event {
        Event::Text(text) | Event::Code(text) => text.into_string(),
        Event::SoftBreak => " ".into(),
        _ => String::new(),
    };
    inside.map(text).collect()
}
