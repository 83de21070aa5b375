//! Puts the WASM modules and their JavaScript glue in `OUT_DIR/modules`, to be embedded, and names
//! the version of the solver.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Each module's name in the site, and its file under the target's folder.
const MODULES: [(&str, &str); 3] = [
    ("widget", "wasm/hexbook_widget.wasm"),
    ("worker", "wasm/hexbook_worker.wasm"),
    ("worker-simd", "wasm-simd/hexbook_worker.wasm"),
];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // `include_dir!` does not tell cargo about new files.
    for embedded in ["../book", "../widget/web", "theme"] {
        println!("cargo::rerun-if-changed={embedded}");
    }
    println!("cargo::rustc-env=HEXBOOK_SOLVER_VERSION={}", solver_version()?);
    // `./dev` compiles the modules once for every profile, and says where they are.
    println!("cargo::rerun-if-env-changed=HEXBOOK_WASM_DIR");
    let compiled = match env::var_os("HEXBOOK_WASM_DIR") {
        Some(folder) => PathBuf::from(folder),
        None => compile(&out.join("wasm"))?,
    };
    for (name, file) in MODULES {
        let module = compiled.join(file);
        println!("cargo::rerun-if-changed={}", module.display());
        Bindgen::new()
            .input_path(&module)
            .out_name(&format!("{name}-glue"))
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(out.join("modules"))
            .with_context(|| format!("cannot bundle {}", module.display()))?;
    }
    Ok(())
}

/// A hash of all that a cached proof depends on, so that no change to it can be forgotten.
fn solver_version() -> Result<String> {
    let mut hash = Sha256::new();
    for source in
        ["../engine/src", "../engine/network.bin", "../widget/figure/src/verdict.rs", "src/prove"]
    {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name() {
            let path = entry?.into_path();
            if path.is_file() {
                hash.update(fs::read(path)?);
            }
        }
    }
    Ok(format!("{:.16x}", hash.finalize()))
}

/// Compiles into a folder of its own: sharing the outer build's folder would deadlock on its lock.
fn compile(target_dir: &Path) -> Result<PathBuf> {
    for source in ["../engine/src", "../widget"] {
        println!("cargo::rerun-if-changed={source}");
    }
    // The same two builds as `build_wasm` in `./dev`.
    for (profile, flags, more) in [
        ("wasm", "", ["-p", "hexbook-widget"].as_slice()),
        ("wasm-simd", "-Ctarget-feature=+simd128", &[]),
    ] {
        let status = Command::new(env::var("CARGO")?)
            .args([
                "build",
                "--locked",
                "--profile",
                profile,
                "--target",
                TARGET,
                "-p",
                "hexbook-worker",
            ])
            .args(more)
            .arg("--target-dir")
            .arg(target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", flags)
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        ensure!(
            status.success(),
            "cannot compile the WASM modules; if the target is missing, run: rustup target add {TARGET}"
        );
    }
    Ok(target_dir.join(TARGET))
}
