//! Prepares what every site is given, for the program to embed, and names the version of the solver.
//!
//! | In `OUT_DIR/web` | Holds |
//! |---|---|
//! | `boards/` | The WASM modules, the scripts that they need, and `hexbook.css` |
//! | `loader.js` | The classic script that starts them, which lacks its constant `SITE` |
//! | `theme/` | The theme's scripts and pictures, `theme.css`, and each part of `hexbook.css` |
//! | `root/` | The files for a site's root |

mod build {
    mod panics;
    mod reorder;
    pub(crate) mod scripts;
    pub(crate) mod styles;
    pub(crate) mod wasm;
}

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use build::scripts::{self, Kind};
use build::{styles, wasm};

/// The files and folders of the engine that change no result of the solver. Every kernel in
/// `convolution` gives the same numbers.
const BESIDE_THE_SOLVER: [&str; 9] = [
    "analysis.rs",
    "coach",
    "convolution",
    "guide.rs",
    "lib.rs",
    "player",
    "record",
    "theme",
    "theory",
];
/// Those that change only the order in which it tries moves.
const MOVE_ORDER: [&str; 3] =
    ["../engine/network.bin", "../engine/src/network", "../engine/src/tree"];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // `include_dir!` does not tell cargo about new files.
    for embedded in
        ["../book", "../po", "../text", "../widget/web", "theme", "starter", "publishing"]
    {
        println!("cargo::rerun-if-changed={embedded}");
    }
    let solver = version(&["../engine/src", "../figure/src/verdict.rs", "src/prove"], &MOVE_ORDER)?;
    println!("cargo::rustc-env=HEXBOOK_SOLVER_VERSION={solver}");
    println!("cargo::rustc-env=HEXBOOK_WEIGHTS_VERSION={}", version(&MOVE_ORDER, &[])?);

    copy_catalogues(&out.join("catalogues"))?;

    let web = out.join("web");
    // A file that an earlier build left would be embedded too.
    _ = fs::remove_dir_all(&web);
    let [boards, theme, root] = ["boards", "theme", "root"].map(|name| web.join(name));
    scripts::copy_folder(&wasm::bind(&out)?, &boards, Kind::Module)?;
    scripts::copy_folder(Path::new("../widget/web/modules"), &boards, Kind::Module)?;
    scripts::copy_folder(Path::new("theme/assets"), &theme, Kind::Module)?;
    scripts::copy_folder(Path::new("theme/root"), &root, Kind::Classic)?;
    fs::write(boards.join("hexbook.css"), styles::bundled("../widget/web/style/hexbook.css")?)?;
    for part in ["boards", "analysis-page", "games", "play-page", "puzzles", "study", "worksheet"] {
        let name = format!("{}.css", part.trim_end_matches("-page"));
        fs::write(theme.join(name), styles::bundled(&format!("../widget/web/style/{part}.css"))?)?;
    }
    fs::write(theme.join("theme.css"), styles::bundled("theme/style/theme.css")?)?;
    let loader = Path::new("../widget/web/loader.js");
    fs::write(
        web.join("loader.js"),
        scripts::minified(loader, &fs::read_to_string(loader)?, Kind::Classic)?,
    )?;
    Ok(())
}

/// Copies each language's catalogue, without the code that lies beside them.
fn copy_catalogues(to: &Path) -> Result<()> {
    _ = fs::remove_dir_all(to);
    for entry in WalkDir::new("../text").min_depth(2).max_depth(2) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let copy = to.join(path.strip_prefix("../text")?);
            fs::create_dir_all(copy.parent().unwrap_or(to))?;
            fs::copy(path, copy)?;
        }
    }
    Ok(())
}

/// A hash of files that cached proofs depend on. A new file counts until it is listed as harmless.
fn version(sources: &[&str], except: &[&str]) -> Result<String> {
    let counts = |entry: &DirEntry| {
        !BESIDE_THE_SOLVER.iter().any(|name| entry.file_name() == *name)
            && !except.iter().any(|path| entry.path() == Path::new(path))
    };
    let mut hash = Sha256::new();
    for source in sources {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name().into_iter().filter_entry(counts) {
            let path = entry?.into_path();
            if path.is_file() {
                hash.update(fs::read(path)?);
            }
        }
    }
    Ok(format!("{:.16x}", hash.finalize()))
}
