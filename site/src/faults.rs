//! How a build fails when the book is at fault.

use anyhow::{Result, ensure};

/// An error that lists every fault, a line each, if there are any.
pub(crate) fn report(faults: &[String]) -> Result<()> {
    let plural = if faults.len() == 1 { "" } else { "s" };
    ensure!(
        faults.is_empty(),
        "the book has {} fault{plural}\n{}",
        faults.len(),
        faults.join("\n")
    );
    Ok(())
}
