//! What each path answers.

use std::{net::IpAddr, sync::Arc};

use axum::{
    Extension, Router,
    extract::{State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use binkan_race::limits;

use crate::{Page, gate::Pass, rooms::Rooms, socket};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Site {
    page: Page,
    rooms: Rooms,
    /// Where others reach the server, unless it listens on loopback alone.
    address: Option<String>,
}

pub(crate) fn router(page: Page, rooms: Rooms, address: Option<String>) -> Router {
    let file = |State(site): State<Arc<Site>>, uri: Uri, headers: HeaderMap| async move {
        site.page.answer(uri.path(), &headers)
    };
    Router::new()
        .route("/healthz", get("ok\n"))
        .route("/race", get(race))
        .fallback(get(file))
        .layer(map_response(guarded))
        .with_state(Arc::new(Site { page, rooms, address }))
}

async fn guarded(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response
        .headers_mut()
        .extend(guards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// A browser always says which page is asking, and only this server's own may. A terminal says none.
async fn race(
    State(site): State<Arc<Site>>,
    Extension(pass): Extension<Arc<Pass>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_own = |origin: &HeaderValue| {
        Uri::try_from(origin.as_bytes()).is_ok_and(|origin| {
            origin.scheme().is_some() && host.is_some() && origin.authority() == host.as_ref()
        })
    };
    if !headers.get(header::ORIGIN).is_none_or(is_own) {
        return (StatusCode::FORBIDDEN, "The Origin is not this server's Host.\n").into_response();
    }
    let is_local = |host: &str| {
        host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|it: IpAddr| it.is_loopback())
    };
    let address = site.address.clone().filter(|_| host.is_some_and(|host| is_local(host.host())));
    upgrade
        .read_buffer_size(1 << 12)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| socket::serve(socket, site.rooms.clone(), pass, address))
}
