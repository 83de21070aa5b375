//! The scripts, styles, WASM modules and weights that every site gets.

use std::collections::BTreeMap;

use hex_engine::Network;
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

static WASM: Dir<'_> = include_dir!("$OUT_DIR/modules");
static MODULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/modules");
static LOADER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/loader");
static STYLE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../widget/web/style");
static THEME: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/theme/assets");
static THEME_STYLE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/theme/style");

type Files = BTreeMap<String, Vec<u8>>;

/// Files that must come from one release, so they share a folder named after their contents.
pub(crate) struct Assets {
    pub(crate) folder: String,
    files: Files,
}

impl Assets {
    pub(crate) fn new() -> Self {
        let mut files: Files = [&WASM, &MODULES, &THEME].into_iter().flat_map(files_of).collect();
        // These block the first paint, so each is one request. The loader's parts share a scope.
        let joined = |folder| files_of(folder).into_values().flatten().collect::<Vec<u8>>();
        let loader =
            [b"(() => {\n\"use strict\";\n".as_slice(), &joined(&LOADER), b"start();\n})();\n"];
        files.insert("hexbook.js".into(), loader.concat());
        files.insert("hexbook.css".into(), joined(&STYLE));
        files.insert("theme.css".into(), joined(&THEME_STYLE));
        files.insert("network.bin".into(), Network::BUILT_IN.into());

        let digest = files
            .iter()
            .fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
        let hash: String =
            digest.finalize()[..5].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { folder: format!("hexbook-{hash}"), files }
    }

    /// Each file, by its path from the site's root.
    pub(crate) fn into_files(self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.files.into_iter().map(move |(name, bytes)| (format!("{}/{name}", self.folder), bytes))
    }
}

fn files_of(folder: &Dir<'_>) -> Files {
    let files = folder
        .files()
        .map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents().to_vec()));
    files.chain(folder.dirs().flat_map(files_of)).collect()
}
