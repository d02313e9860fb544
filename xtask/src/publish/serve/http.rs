//! Gives a browser the site's files, and tells each open page the news.

use anyhow::Result;
use axum::body::{Body, to_bytes};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderValue, header};
use axum::response::{Html, Response};
use axum::{Router, handler::HandlerWithoutStateExt, middleware, routing::get};
use std::collections::BTreeMap;
use std::net::TcpListener;
use std::path::Path;
use tokio::sync::watch;
use tower_http::services::ServeDir;

const RELOAD_SCRIPT: &str = include_str!("../../../../book/theme/reload.js");
const NOT_FOUND: &str = "<!DOCTYPE html><meta charset=utf-8><title>Not found</title>\
    <link rel=icon href=data:,><p>There is no such page yet. <a href=/>Front page</a>";

/// What an open page is told: `News` in `reload.js`.
#[derive(Clone, Default)]
pub struct News {
    /// A page reloads when this is not the one that it came from.
    pub edition: u128,
    /// Why the pages could not be made.
    pub pages_fault: Option<String>,
    /// Why the code does not compile.
    pub code_fault: Option<String>,
    /// The edition of each folder that is up to date.
    pub built: BTreeMap<String, String>,
    /// The folders that could not be compiled, and wait for a change.
    pub broken: Vec<String>,
}

/// `want` hears of the folders that a page needs, the most urgent first.
pub fn start(
    listener: TcpListener,
    folder: &Path,
    news: watch::Receiver<News>,
    want: impl Fn(&str) + Clone + Send + Sync + 'static,
) -> Result<()> {
    let missing = (async || Html(NOT_FOUND)).into_service();
    let script = ([(header::CONTENT_TYPE, "text/javascript")], RELOAD_SCRIPT);
    let (for_sockets, for_pages) = (news.clone(), news);
    let socket = move |upgrade: WebSocketUpgrade| async {
        upgrade.on_upgrade(|socket| report(socket, for_sockets, want))
    };
    let router = Router::new()
        .route("/__news", get(socket))
        .route("/__reload.js", get(script))
        .fallback_service(ServeDir::new(folder).not_found_service(missing))
        .layer(middleware::map_response(move |response| {
            let edition = for_pages.borrow().edition;
            make_live(response, edition)
        }));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::spawn(move || {
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
        })
    });
    Ok(())
}

/// Keeps `response` out of the browser's cache, and gives a page the reload script.
async fn make_live(response: Response, edition: u128) -> Response {
    let (mut head, body) = response.into_parts();
    head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    let kind = head.headers.get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        return Response::from_parts(head, body);
    }
    let mut page = to_bytes(body, usize::MAX).await.unwrap_or_default().to_vec();
    // It runs before the page's modules, which wait for the whole page.
    page.extend(format!("<script src=/__reload.js?{edition}></script>").bytes());
    head.headers.remove(header::CONTENT_LENGTH);
    Response::from_parts(head, Body::from(page))
}

async fn report(
    mut socket: WebSocket,
    mut news: watch::Receiver<News>,
    want: impl Fn(&str),
) {
    news.mark_changed();
    loop {
        tokio::select! {
            heard = socket.recv() => match heard {
                Some(Ok(Message::Text(folders))) => want(&folders),
                Some(Ok(_)) => {}
                _ => return,
            },
            Ok(()) = news.changed() => {
                let json = to_json(&news.borrow_and_update());
                if socket.send(json.into()).await.is_err() {
                    return;
                }
            }
        }
    }
}

fn to_json(News { edition, pages_fault, code_fault, built, broken }: &News) -> String {
    let fault = code_fault.as_deref().or(pages_fault.as_deref());
    let otherwise = if *edition == 0 { "Making the pages…" } else { "" };
    let (edition, notice) = (edition.to_string(), fault.unwrap_or(otherwise));
    let news = serde_json::json!({
        "edition": edition,
        "notice": notice,
        "failed": fault.is_some(),
        "built": built,
        "broken": broken,
    });
    news.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;
    use std::io::{Read, Write};
    use std::net::Ipv4Addr;

    #[test]
    fn the_server_gives_types_adds_its_script_and_stays_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        for path in ["site/play/a/index.html", "site/a.wasm", "site/a.js", "private.txt"]
        {
            files::write(&folder.path().join(path), "contents").unwrap();
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let (_news, listeners) = watch::channel(News { edition: 7, ..News::default() });
        start(listener, &folder.path().join("site"), listeners, |_| {}).unwrap();
        let get = |path: &str| {
            let mut stream = std::net::TcpStream::connect(address).unwrap();
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            let mut reply = String::new();
            stream.read_to_string(&mut reply).unwrap();
            reply
        };
        assert!(get("/a.wasm").contains("content-type: application/wasm"));
        assert!(get("/a.js").contains("content-type: text/javascript"));
        assert!(get("/play/a/").contains("contents<script src=/__reload.js?7>"));
        assert!(get("/../private.txt").starts_with("HTTP/1.0 404"));
    }
}
