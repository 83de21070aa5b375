//! `hexbook serve`: a server for the author's own machine.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Request, Response, Server};
use walkdir::WalkDir;

use crate::generate::{self, Edition};
use crate::site::Site;
use crate::source::Source;

/// How long the server waits for a request before it looks at the sources again.
const IDLE: Duration = Duration::from_millis(400);

pub(crate) fn run(source: &Source, port: Option<u16>) -> Result<()> {
    let mut seen = stamps(source);
    let mut site = Ok(build(source)?);
    let server = listen(port)?;
    println!("Serving on http://{}/", server.server_addr());
    loop {
        let request = server.recv_timeout(IDLE)?;
        // Looking before each answer means that a stale page is never served.
        let now = stamps(source);
        if now != seen {
            seen = now;
            site = build(source);
            match &site {
                Ok(_) => eprintln!("Rebuilt. Reload the page to see it."),
                Err(error) => eprintln!("error: {error:#}"),
            }
        }
        if let Some(request) = request {
            respond(request, &site);
        }
    }
}

fn build(source: &Source) -> Result<Site> {
    let mut config = source.config()?;
    config.set("output.html.site-url", "/")?;
    generate::site(source, config, Edition::Draft)
}

fn listen(port: Option<u16>) -> Result<Server> {
    let bind = |port| Server::http((Ipv4Addr::LOCALHOST, port));
    let server = match port {
        Some(port) => bind(port),
        None => (3000..3020).find_map(|port| bind(port).ok()).map_or_else(|| bind(0), Ok),
    };
    server.map_err(|error| anyhow!("cannot listen on 127.0.0.1: {error}"))
}

/// Each source file, with when it last changed.
fn stamps(source: &Source) -> Vec<(PathBuf, Option<SystemTime>)> {
    let chapters = source.config().map(|config| config.book.src);
    let watched = chapters.into_iter().chain(["book.toml".into()]);
    let entries =
        watched.flat_map(|path| WalkDir::new(source.root().join(path)).sort_by_file_name());
    let stamp = |entry: walkdir::DirEntry| {
        let modified = entry.metadata().ok().and_then(|metadata| metadata.modified().ok());
        (entry.into_path(), modified)
    };
    entries.flatten().map(stamp).collect()
}

fn respond(request: Request, site: &Result<Site>) {
    let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
    let mut name = percent_decode_str(path).decode_utf8_lossy().into_owned();
    if name.is_empty() || name.ends_with('/') {
        name += "index.html";
    }
    let (status, name, body) =
        match site.as_ref().map(|site| (site.0.get(&name), site.0.get("404.html"))) {
            Ok((Some(file), _)) => (200, name.as_str(), file.clone()),
            Ok((None, not_found)) => (404, "404.html", not_found.cloned().unwrap_or_default()),
            Err(error) => (500, "error.txt", format!("{error:#}").into_bytes()),
        };
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
    let headers =
        [("Content-Type", format!("{kind}{charset}")), ("Cache-Control", "no-store".into())];
    let headers =
        headers.iter().filter_map(|(name, value)| Header::from_bytes(*name, value.as_str()).ok());
    let response =
        headers.fold(Response::from_data(body).with_status_code(status), Response::with_header);
    // A browser that has moved on no longer wants the answer.
    let _ = request.respond(response);
}
