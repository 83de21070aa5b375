//! A built site, held in memory so that a failed build never touches the last good one.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

/// Lists the files that a build wrote, which are the only ones that a later build may remove.
const MANIFEST: &str = ".hexbook";

/// Files by their path from the site's root, with `/` between folders.
pub(crate) struct Site(pub(crate) BTreeMap<String, Vec<u8>>);

impl Site {
    pub(crate) fn read(folder: &Path) -> Result<Self> {
        let files = files_in(folder, |_| true)?.into_iter();
        Ok(Self(files.map(|(name, path)| Ok((name, fs::read(path)?))).collect::<Result<_>>()?))
    }

    /// Replaces the text of each HTML file, given its name.
    pub(crate) fn rewrite_pages(&mut self, rewrite: impl Fn(&str, &str) -> String) {
        for (name, bytes) in self.0.iter_mut().filter(|(name, _)| name.ends_with(".html")) {
            if let Ok(page) = str::from_utf8(bytes) {
                *bytes = rewrite(name, page).into_bytes();
            }
        }
    }

    /// Replaces an earlier build in `folder`. Hidden entries, such as `.git`, are left alone.
    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        ensure!(!folder.is_file(), "{} is a file, not a folder", folder.display());
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let manifest = fs::read_to_string(folder.join(MANIFEST)).unwrap_or_default();
        let ours: HashSet<&str> = manifest.lines().collect();
        let present = files_in(folder, |name| !name.starts_with('.'))?;
        if let Some(name) = present.keys().find(|name| !ours.contains(name.as_str())) {
            bail!(
                "{} holds {name}, which hexbook did not write: choose an empty folder with --out",
                folder.display()
            );
        }
        for path in present.values() {
            fs::remove_file(path)?;
            // Only an empty folder can be removed this way.
            let inside = |parent: &&Path| *parent != folder;
            let _ = path.ancestors().skip(1).take_while(inside).try_for_each(fs::remove_dir);
        }
        // First, so that a build that is cut short can still be replaced.
        fs::write(
            folder.join(MANIFEST),
            self.0.keys().map(|name| format!("{name}\n")).collect::<String>(),
        )?;
        for (name, bytes) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}

fn files_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| wanted(&entry.file_name().to_string_lossy())) {
        let entry = entry?;
        if !entry.file_type().is_dir() {
            let parts: Vec<_> = entry
                .path()
                .strip_prefix(folder)?
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            files.insert(parts.join("/"), entry.into_path());
        }
    }
    Ok(files)
}
