//! Answering requests. Only the site's routes are served: no path from a request reaches the disk.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use percent_encoding::percent_decode_str;
use tokio::sync::watch::Receiver;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;

use super::Snapshot;
use crate::diagnostic::{Report, Style};
use crate::site::routes::NOT_FOUND;
use crate::site::urls::INDEX;
use crate::site::xml::escaped;

type Latest = Receiver<Arc<Snapshot>>;

const HTML: &str = "text/html; charset=utf-8";
const BLANK_PAGE: &str = r#"<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>ti4site</title><body></body></html>"#;

pub fn router(latest: Latest) -> Router {
    let script =
        || async { ([(header::CONTENT_TYPE, "text/javascript")], include_str!("reload.js")) };
    Router::new()
        .route("/__ti4site/versions", get(versions))
        .route("/__ti4site/reload.js", get(script))
        .fallback(get(file))
        .with_state(latest)
}

/// Sends the current version at once, and each later one.
async fn versions(State(latest): State<Latest>) -> impl IntoResponse {
    let event = |now: Arc<Snapshot>| {
        Ok::<_, Infallible>(Event::default().data(now.version.unwrap_or(0).to_string()))
    };
    Sse::new(WatchStream::new(latest).map(event))
}

async fn file(State(latest): State<Latest>, headers: HeaderMap, uri: Uri) -> Response {
    if !is_local(&headers) {
        return (StatusCode::FORBIDDEN, "This preview answers to 127.0.0.1 and localhost only.\n")
            .into_response();
    }
    let snapshot = Arc::clone(&latest.borrow());
    let response = tokio::task::spawn_blocking(move || respond(&snapshot, uri.path())).await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// Another site can point its own name at 127.0.0.1, but its name then shows here.
fn is_local(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))
}

fn respond(snapshot: &Snapshot, requested: &str) -> Response {
    let page = |status, html: &str, errors: Option<&str>| {
        reply(status, HTML, decorate(html, snapshot.version, errors).into_bytes())
    };
    let Some(site) = &snapshot.site else {
        return page(StatusCode::INTERNAL_SERVER_ERROR, BLANK_PAGE, snapshot.errors.as_deref());
    };
    let mut path = percent_decode_str(requested.strip_prefix('/').unwrap_or(requested))
        .decode_utf8_lossy()
        .into_owned();
    if path.is_empty() || path.ends_with('/') {
        path += INDEX;
    } else if site.route(&format!("{path}/{INDEX}")).is_some() {
        return Redirect::temporary(&format!("{requested}/")).into_response();
    }
    let (status, route) = match (site.route(&path), site.route(NOT_FOUND)) {
        (Some(route), _) => (StatusCode::OK, route),
        (None, Some(route)) => (StatusCode::NOT_FOUND, route),
        (None, None) => return StatusCode::NOT_FOUND.into_response(),
    };
    let mut report = Report::default();
    let Some(bytes) = report.take(site.render(route)) else {
        return page(
            StatusCode::INTERNAL_SERVER_ERROR,
            BLANK_PAGE,
            Some(&report.render(Style::Plain)),
        );
    };
    let kind = mime_guess::from_path(&route.path).first_or_octet_stream();
    match (kind.type_().as_str(), kind.subtype().as_str()) {
        ("text", "html") => {
            page(status, &String::from_utf8_lossy(&bytes), snapshot.errors.as_deref())
        }
        ("text", _) => reply(status, &format!("{kind}; charset=utf-8"), bytes.into_owned()),
        _ => reply(status, kind.as_ref(), bytes.into_owned()),
    }
}

fn reply(status: StatusCode, content_type: &str, body: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (status, headers, body).into_response()
}

/// Adds the errors over the page, and the script that reloads it.
fn decorate(html: &str, version: Option<u64>, errors: Option<&str>) -> String {
    let overlay = errors
        .map(|errors| include_str!("overlay.html").replace("ERRORS", &escaped(errors.trim_end())));
    let script = version.map(|version| {
        format!(r#"<script src="/__ti4site/reload.js" data-version="{version}"></script>"#)
    });
    let (page, end) = html.split_at(html.rfind("</body>").unwrap_or(html.len()));
    [page, &overlay.unwrap_or_default(), &script.unwrap_or_default(), end].concat()
}
