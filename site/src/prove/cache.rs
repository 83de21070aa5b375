//! Proofs are kept between builds, a small file each. Losing any of them costs only time.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

/// A hash of the code and weights that results depend on. See `build.rs`.
const SOLVER_VERSION: &str = env!("HEXBOOK_SOLVER_VERSION");

pub(super) fn remembered<T: Serialize + DeserializeOwned>(
    question: &impl Serialize,
    answer: impl FnOnce() -> T,
) -> T {
    let Some(path) = path(question) else { return answer() };
    let known = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    known.unwrap_or_else(|| {
        let answer = answer();
        // A cache that cannot be written is no reason to fail a build.
        _ = store(&path, &answer);
        answer
    })
}

fn path(question: &impl Serialize) -> Option<PathBuf> {
    let chosen = env::var_os("HEXBOOK_CACHE").filter(|folder| !folder.is_empty());
    let folder =
        chosen.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("hexbook/proofs")))?;
    let name = Sha256::digest(serde_json::to_vec(question).ok()?);
    Some(folder.join(SOLVER_VERSION).join(format!("{name:x}.json")))
}

/// Renames the file into place, so that another build never reads half of it.
fn store(path: &Path, answer: &impl Serialize) -> anyhow::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let file = NamedTempFile::new_in(folder)?;
    fs::write(&file, serde_json::to_vec(answer)?)?;
    file.persist(path)?;
    Ok(())
}
