//! `licences.txt` must cover every library in the page. `UPDATE_LICENCES=1` rewrites it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
/// The notices below this line come from the crates. Those above it are kept by hand.
const RULE: &str = "\nRust libraries\n==============\n";

fn cargo(arguments: &str) -> String {
    let output =
        Command::new(env!("CARGO")).args(arguments.split(' ')).arg("--locked").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A crate's notice: MIT where there is a choice, and every file where there is not.
fn notice(package: &Value) -> String {
    let (licence, folder) = (
        package["license"].as_str().unwrap(),
        Path::new(package["manifest_path"].as_str().unwrap()),
    );
    let files = fs::read_dir(folder.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let name = |path: &Path| path.file_name().unwrap().to_string_lossy().to_uppercase();
    let mut files: Vec<_> =
        files.filter(|path| path.is_file() && name(path).starts_with("LICEN")).collect();
    files.sort();
    if !licence.contains("AND") && files.iter().any(|path| name(path).contains("MIT")) {
        files.retain(|path| name(path).contains("MIT"));
    }
    if files.is_empty() {
        let authors: Vec<_> =
            package["authors"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        return format!(
            "By {}. Licence: {licence}, as given elsewhere in this file.\n",
            authors.join(", ")
        );
    }
    files
        .iter()
        .map(|path| fs::read_to_string(path).unwrap().replace('\r', "").trim().to_owned() + "\n")
        .collect()
}

#[test]
fn every_library_in_the_page_has_its_notice() {
    let tree = cargo(&format!(
        "tree -p hexbook-widget -p hexbook-worker -e normal,no-proc-macro --prefix none --target {TARGET}"
    ));
    let shipped: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata: Value = serde_json::from_str(&cargo(&format!(
        "metadata --format-version 1 --filter-platform {TARGET}"
    )))
    .unwrap();
    let mut notices = BTreeMap::<_, BTreeSet<_>>::new();
    for package in metadata["packages"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|package| !package["source"].is_null())
    {
        let [name, version] = ["name", "version"].map(|key| package[key].as_str().unwrap());
        if shipped.contains(format!("{name} v{version}").as_str()) {
            notices.entry(notice(package)).or_default().insert(name);
        }
    }
    assert!(notices.values().flatten().any(|&name| name == "leptos"));
    let mut sections: Vec<_> = notices
        .into_iter()
        .map(|(text, names)| format!("\n--- {} ---\n\n{text}", Vec::from_iter(names).join(", ")))
        .collect();
    sections.sort();
    let file = fs::read_to_string("licences.txt").unwrap();
    let wanted = [file.split(RULE).next().unwrap(), RULE, &sections.concat()].concat();
    if std::env::var_os("UPDATE_LICENCES").is_some() {
        fs::write("licences.txt", &wanted).unwrap();
    }
    assert!(
        fs::read_to_string("licences.txt").unwrap() == wanted,
        "run this test with UPDATE_LICENCES=1"
    );
}
