//! Puts a WASM module's similar functions side by side. Gzip looks back only 32 kB for repeats, so
//! this takes a twentieth off a page's download.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Two functions are alike if they share runs of this many bytes.
const RUN: usize = 6;
/// How much a placed function still counts once another has been placed after it.
const FADING: f32 = 0.85;

/// The same module, with its functions in another order.
pub(crate) fn reordered(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = alike_together(&bodies);
    let mut indices: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (new, &old) in (imported..).zip(&order) {
        indices[imported as usize + old] = new;
    }
    let mut module = Module::new();
    Renumbering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Takes next, each time, the body that has most in common with the last few. Rare runs count most.
fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (index, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&index) {
                holders.push(index);
            }
        }
    }
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut likeness = vec![0.0_f32; bodies.len()];
    while !left.is_empty() {
        let share = |place: usize| likeness[left[place]] / (bodies[left[place]].len() + 20) as f32;
        let best = (0..left.len()).max_by(|&one, &other| share(one).total_cmp(&share(other)));
        let next = left.swap_remove(best.unwrap_or(0));
        order.push(next);
        left.iter().for_each(|&index| likeness[index] *= FADING);
        let mut runs: Vec<_> = bodies[next].windows(RUN).collect();
        runs.sort_unstable();
        runs.dedup();
        for holders in runs.into_iter().map(|run| &holders[run]) {
            let weight = (holders.len() as f32).sqrt().recip();
            holders.iter().for_each(|&index| likeness[index] += weight);
        }
    }
    order
}

struct Renumbering {
    /// The old place of each body.
    order: Vec<usize>,
    /// The new index of each function, the imported ones included.
    indices: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = functions.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}
