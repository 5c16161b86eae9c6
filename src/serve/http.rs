//! Answering requests. Only the site's routes are served: no path that is asked for reaches the disk.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use percent_encoding::percent_decode_str;
use serde::Deserialize;
use tokio::sync::watch::Receiver;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;

use super::made_files::MadeFiles;
use super::save::Saver;
use super::{Snapshot, problems};
use crate::diagnostic::Report;
use crate::limits;
use crate::site::routes::NOT_FOUND;
use crate::site::urls::INDEX;

const SAVE: &str = "/__ti4site/save";
const HTML: &str = "text/html; charset=utf-8";
const BLANK_PAGE: &str = r#"<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="dark light"><title>ti4site</title><body style="font-family:system-ui,sans-serif"><main><h1>This page cannot be shown yet</h1></main></body></html>"#;

#[derive(Clone)]
struct Preview {
    latest: Receiver<Arc<Snapshot>>,
    saver: Option<Arc<Saver>>,
    made: Arc<MadeFiles>,
}

pub fn router(latest: Receiver<Arc<Snapshot>>, saver: Option<Saver>) -> Router {
    let asset = |kind, text: &'static str| {
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    Router::new()
        .route("/__ti4site/versions", get(versions))
        .route("/__ti4site/reload.js", asset("text/javascript", include_str!("reload.js")))
        .route("/__ti4site/problems.js", asset("text/javascript", include_str!("problems.js")))
        .route("/__ti4site/problems.css", asset("text/css", include_str!("problems.css")))
        .route(SAVE, post(save))
        .fallback(get(file))
        .with_state(Preview { latest, saver: saver.map(Arc::new), made: Arc::default() })
}

/// Sends the current version at once, and each later one.
async fn versions(State(preview): State<Preview>) -> impl IntoResponse {
    let event = |now: Arc<Snapshot>| {
        Ok::<_, Infallible>(Event::default().data(now.version.unwrap_or(0).to_string()))
    };
    Sse::new(WatchStream::new(preview.latest).map(event))
}

/// Answers with the address of the new page, or with why there is none.
async fn save(
    State(preview): State<Preview>,
    headers: HeaderMap,
    uri: Uri,
    body: Body,
) -> (StatusCode, String) {
    let Some(saver) = preview.saver else {
        return (StatusCode::FORBIDDEN, "Saving needs `ti4site serve --edit`.".into());
    };
    // A browser lets any site post here, but says which one did.
    let text_of = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let own_origin = text_of(header::HOST).map(|host| format!("http://{host}"));
    if !is_local(&headers)
        || own_origin.is_none()
        || text_of(header::ORIGIN) != own_origin.as_deref()
    {
        return (StatusCode::FORBIDDEN, "Only this site's own pages can save.".into());
    }
    let (path, bytes) = match sent_file(&uri, body).await {
        Ok(file) => file,
        Err(refusal) => return refusal,
    };
    let save = move || {
        let mut report = Report::default();
        match saver.save(&path, &bytes, &mut report) {
            Some(page) => (StatusCode::OK, page),
            None => (StatusCode::UNPROCESSABLE_ENTITY, report.errors_as_prose()),
        }
    };
    let answer = tokio::task::spawn_blocking(save).await;
    answer.unwrap_or((StatusCode::INTERNAL_SERVER_ERROR, String::new()))
}

#[derive(Deserialize)]
struct NewText {
    path: String,
    text: String,
}

/// Its path and its bytes. A text comes as JSON, and a photo as it is, named by `?photo=`.
async fn sent_file(uri: &Uri, body: Body) -> Result<(String, Vec<u8>), (StatusCode, String)> {
    let photo = uri.query().and_then(|query| query.strip_prefix("photo="));
    let limit = if photo.is_some() { limits::SAVED_PHOTO_BYTES } else { limits::SAVED_BYTES };
    let bytes = axum::body::to_bytes(body, limit).await.map_err(|_| {
        let message = format!("The file is over the limit of {} KB.", limit / 1024);
        (StatusCode::PAYLOAD_TOO_LARGE, message)
    })?;
    if let Some(name) = photo {
        return Ok((format!("content/photos/{name}"), bytes.into()));
    }
    match serde_json::from_slice(&bytes) {
        Ok(NewText { path, text }) => Ok((path, text.into())),
        Err(_) => Err((StatusCode::BAD_REQUEST, "Send JSON with a `path` and a `text`.".into())),
    }
}

async fn file(State(preview): State<Preview>, headers: HeaderMap, uri: Uri) -> Response {
    if !is_local(&headers) {
        return (StatusCode::FORBIDDEN, "This preview answers to 127.0.0.1 and localhost only.\n")
            .into_response();
    }
    let response = tokio::task::spawn_blocking(move || respond(&preview, &uri)).await;
    response.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

/// Another site can point its own name at 127.0.0.1, but its name then shows here.
fn is_local(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or("localhost");
    matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"))
}

fn respond(preview: &Preview, uri: &Uri) -> Response {
    let (snapshot, can_save) = (Arc::clone(&preview.latest.borrow()), preview.saver.is_some());
    let requested = uri.path();
    let page = |status, html: &str, problems: &str| {
        reply(status, HTML, decorate(html, snapshot.version, problems, can_save).into_bytes())
    };
    let Some(site) = &snapshot.site else {
        return page(StatusCode::INTERNAL_SERVER_ERROR, BLANK_PAGE, &snapshot.problems);
    };
    let mut path = percent_decode_str(requested.strip_prefix('/').unwrap_or(requested))
        .decode_utf8_lossy()
        .into_owned();
    if path.is_empty() || path.ends_with('/') {
        path += INDEX;
    } else if site.route(&format!("{path}/{INDEX}")).is_some() {
        let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::temporary(&format!("{requested}/{query}")).into_response();
    }
    let (status, route) = match (site.route(&path), site.route(NOT_FOUND)) {
        (Some(route), _) => (StatusCode::OK, route),
        (None, Some(route)) => (StatusCode::NOT_FOUND, route),
        (None, None) => return StatusCode::NOT_FOUND.into_response(),
    };
    let mut report = Report::default();
    let Some(bytes) = report.take(preview.made.render(site, route)) else {
        let problems = problems::panel(&report, snapshot.version.is_some());
        return page(StatusCode::INTERNAL_SERVER_ERROR, BLANK_PAGE, &problems);
    };
    let kind = mime_guess::from_path(&route.path).first_or_octet_stream();
    match (kind.type_().as_str(), kind.subtype().as_str()) {
        ("text", "html") => page(status, &String::from_utf8_lossy(&bytes), &snapshot.problems),
        ("text", _) => reply(status, &format!("{kind}; charset=utf-8"), bytes),
        _ => reply(status, kind.as_ref(), bytes),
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

/// Adds the problems over the page, and the script that reloads it.
fn decorate(html: &str, version: Option<u64>, problems: &str, can_save: bool) -> String {
    let save = if can_save { format!(r#" data-save="{SAVE}""#) } else { String::new() };
    let script = version.map(|version| {
        format!(r#"<script src="/__ti4site/reload.js" data-version="{version}"{save}></script>"#)
    });
    let (page, end) = html.split_at(html.rfind("</body>").unwrap_or(html.len()));
    [page, problems, &script.unwrap_or_default(), end].concat()
}
