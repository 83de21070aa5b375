//! The files at a site's root that make it work offline, install and embed.

use serde_json::json;

use crate::assets::{LICENCES, digest};
use crate::site::Site;

const SERVICE_WORKER: &str = include_str!("../../theme/root/sw.js");
const DRAFT_SERVICE_WORKER: &str = include_str!("../../theme/root/sw-draft.js");
const EMBED_PAGE: &str = include_str!("../../theme/root/embed.html");
const EMBED_SCRIPT: &str = include_str!("../../theme/root/embed.js");

/// Not worth a reader's storage: the first repeats the whole book, and the second is for other sites.
const NOT_STORED: [&str; 2] = ["print.html", "preview.png"];

/// Who a site is built for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edition {
    /// Readers, who keep a copy.
    Published,
    /// Its author, who must never see a stored page.
    Draft,
}

pub(super) fn add(site: &mut Site, assets: &str, title: &str, about: &str, edition: Edition) {
    let icon = |size| json!({ "src": format!("{assets}/icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable" });
    let manifest = json!({
        "name": title,
        "description": about,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#fcfbf8",
        "theme_color": "#fcfbf8",
        "icons": [icon(192), icon(512)],
    });
    let files = [
        ("manifest.webmanifest", manifest.to_string()),
        ("embed.html", EMBED_PAGE.replace("@ASSETS@", assets)),
        ("embed.js", EMBED_SCRIPT.into()),
        ("licences.txt", LICENCES.into()),
    ];
    site.0.extend(files.map(|(name, text)| (name.into(), text.into())));

    let release = digest(&site.0);
    site.rewrite_pages(|_, page| page.replacen("@RELEASE@", &release, 1));
    let is_stored = |name: &&String| {
        !NOT_STORED.iter().any(|end| name.ends_with(end))
            && !name.split('/').any(|part| part.starts_with('.'))
            && *name != "CNAME"
    };
    let stored = json!(site.0.keys().filter(is_stored).collect::<Vec<_>>());
    let worker = match edition {
        Edition::Published => {
            format!("const RELEASE = \"{release}\";\nconst FILES = {stored};\n{SERVICE_WORKER}")
        }
        Edition::Draft => DRAFT_SERVICE_WORKER.into(),
    };
    site.0.insert("sw.js".into(), worker.into());
}
