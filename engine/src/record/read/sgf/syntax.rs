//! SGF's brackets and properties, with no Hex in them.
//!
//! No SGF library fits: Little Golem leaves its names unescaped, and limits must hold while reading.

use crate::Record;
use crate::record::read::{ReadError, quoted};

/// How far into a game Little Golem's header can reach.
const HEADER_REACH: usize = 1_000;
/// What follows a name in that header.
const AFTER_A_NAME: [&str; 8] = ["PW[", "PB[", "SZ[", "RE[", "GC[", "SO[", "EV[", ";W["];

/// A game's nodes come in the order that they are written, so a first child follows its parent.
pub(super) struct RawNode<'a> {
    pub(super) parent: Option<usize>,
    pub(super) properties: Vec<Property<'a>>,
}

pub(super) struct Property<'a> {
    name: &'a str,
    /// All its values, with their brackets.
    source: &'a str,
    pub(super) line: usize,
    is_escaped: bool,
}

impl<'a> Property<'a> {
    /// In capitals. Old files pad a name with small letters, as in `AddBlack`.
    pub(super) fn name(&self) -> String {
        let capitals: String = self.name.chars().filter(char::is_ascii_uppercase).collect();
        if self.name.len() <= 2 || capitals.is_empty() {
            self.name.to_ascii_uppercase()
        } else {
            capitals
        }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = String> + use<'a> {
        let (mut rest, is_escaped) = (self.source, self.is_escaped);
        std::iter::from_fn(move || {
            let inside = rest.trim_start().strip_prefix('[')?;
            let length = if is_escaped { value_length(inside)? } else { inside.len() - 1 };
            rest = &inside[length + 1..];
            Some(if is_escaped { unescaped(&inside[..length]) } else { inside[..length].into() })
        })
    }

    /// Its values in their brackets, as they are to be written again.
    pub(super) fn escaped(&self) -> String {
        if self.is_escaped {
            self.source.into()
        } else {
            crate::record::write::sgf::bracketed(&self.value())
        }
    }

    pub(super) fn value(&self) -> String {
        self.values().next().unwrap_or_default()
    }
}

fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

fn unescaped(text: &str) -> String {
    let (mut plain, mut letters) = (String::new(), text.chars());
    while let Some(letter) = letters.next() {
        // An escaped line break only wraps the file.
        plain.extend(if letter == '\\' {
            letters.next().filter(|&next| next != '\n')
        } else {
            Some(letter)
        });
    }
    plain
}

fn starts_with_property(text: &str) -> bool {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    rest.len() < text.len() && rest.trim_start().starts_with('[')
}

/// Where the first game of a text opens. Prose above it may hold brackets of its own.
pub(in crate::record::read) fn game_start(text: &str) -> Option<usize> {
    let first = text.len() - text.trim_start().len();
    text.match_indices('(').map(|found| found.0).find(|&start| {
        let node = text[start + 1..].trim_start().strip_prefix(';').map(str::trim_start);
        node.is_some_and(|node| {
            starts_with_property(node) || node.starts_with(';') || (start == first && node == ")")
        })
    })
}

/// A fault in the syntax spoils one game. One that is `Fatal` spoils the file.
pub(super) enum Fault {
    Syntax(ReadError),
    Fatal(ReadError),
}

pub(super) struct Parser<'a> {
    rest: &'a str,
    line: usize,
    nodes_read: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, nodes_read: 0 }
    }

    /// The next game's nodes, or `None` at the end of the text.
    pub(super) fn game(&mut self) -> Result<Option<Vec<RawNode<'a>>>, Fault> {
        let Some(start) = game_start(self.rest) else { return Ok(None) };
        self.advance(start);
        let has_bare_names = self.has_bare_names();
        let (mut nodes, mut open, mut last) = (Vec::<RawNode<'_>>::new(), Vec::new(), None);
        // Whether a property may come next.
        let mut in_node = false;
        loop {
            self.skip_space();
            match self.rest.bytes().next() {
                Some(b'(') if open.len() > Record::NESTING_LIMIT => {
                    let cause =
                        format!("variations are nested more than {} deep", Record::NESTING_LIMIT);
                    return Err(Fault::Fatal(ReadError::at(self.line, cause)));
                }
                Some(b'(') => open.push(last),
                Some(b')') => last = open.pop().flatten(),
                Some(b';') if self.nodes_read == Record::NODE_LIMIT => {
                    return Err(Fault::Fatal(ReadError::too_many_nodes()));
                }
                Some(b';') => {
                    nodes.push(RawNode {
                        parent: last.replace(nodes.len()),
                        properties: Vec::new(),
                    });
                    self.nodes_read += 1;
                }
                Some(_) if let Some(node) = nodes.last_mut().filter(|_| in_node) => {
                    node.properties.push(self.property(has_bare_names)?);
                    continue;
                }
                Some(_) => return Err(self.unexpected()),
                None => return Err(self.fault("the file ends before the game's closing bracket")),
            }
            in_node = self.advance(1) == ";";
            if open.is_empty() {
                self.skip_space();
                // Moves that follow would be lost without a word.
                let strays = self
                    .rest
                    .strip_prefix(';')
                    .is_some_and(|rest| starts_with_property(rest.trim_start()));
                return match strays || self.rest.starts_with(')') {
                    true => Err(self.fault("the game has a closing bracket too many")),
                    false => Ok(Some(nodes)),
                };
            }
        }
    }

    /// Whether the game that starts here has Little Golem's header.
    fn has_bare_names(&self) -> bool {
        let reach = &self.rest[..self.rest.floor_char_boundary(HEADER_REACH)];
        let header = reach.split("(;").take(2).last().unwrap_or(reach).to_ascii_lowercase();
        !header.contains("gm[") && (header.contains("littlegolem") || header.contains("ev[hex"))
    }

    fn property(&mut self, has_bare_names: bool) -> Result<Property<'a>, Fault> {
        if !starts_with_property(self.rest) {
            return Err(self.unexpected());
        }
        let (line, name) = (
            self.line,
            self.advance(self.rest.bytes().take_while(u8::is_ascii_alphabetic).count()),
        );
        self.skip_space();
        if has_bare_names
            && ["pb", "pw"].iter().any(|known| name.eq_ignore_ascii_case(known))
            && let Some(length) = self.bare_name_length()
        {
            return Ok(Property { name, source: self.advance(length), line, is_escaped: false });
        }
        let start = self.rest;
        while let Some(inside) = self.rest.strip_prefix('[') {
            let length = value_length(inside).ok_or_else(|| {
                self.fault(format!("a value of {} is never closed with ]", quoted(name)))
            })?;
            self.advance(length + 2);
            self.skip_space();
        }
        let source = start[..start.len() - self.rest.len()].trim_end();
        Ok(Property { name, source, line, is_escaped: true })
    }

    fn bare_name_length(&self) -> Option<usize> {
        const LONGEST_NAME: usize = 200;
        let reach = &self.rest[..self.rest.floor_char_boundary(LONGEST_NAME)];
        let ends = |&(at, _): &(usize, _)| {
            let after = reach[at + 1..].trim_start();
            AFTER_A_NAME.iter().any(|next| {
                after.get(..next.len()).is_some_and(|start| start.eq_ignore_ascii_case(next))
            })
        };
        reach.match_indices(']').find(ends).map(|(at, _)| at + 1)
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    fn skip_space(&mut self) {
        self.advance(self.rest.len() - self.rest.trim_start().len());
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault::Syntax(ReadError::at(self.line, cause))
    }

    fn unexpected(&self) -> Fault {
        self.fault(format!("expected a node or a property, and found {}", quoted(self.rest)))
    }
}
