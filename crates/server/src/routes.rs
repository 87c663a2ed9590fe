//! What each path answers.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::any;
use axum::{Extension, Router};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::shared::Shared;
use crate::visit::Visit;
use crate::{app_links, connection, site};

type Refusal = (StatusCode, &'static str);

/// The routes take any method, since some load balancers probe with `OPTIONS`.
pub fn router(shared: &Arc<Shared>) -> Router {
    let mut router = Router::new().route("/ws", any(websocket)).route("/healthz", any(health));
    if shared.config.metrics {
        router = router.route("/metrics", any(metrics));
    }
    router
        .with_state(shared.clone())
        .merge(app_links::router(&shared.config.apps))
        .merge(site::router(shared.config.web.as_deref()))
}

async fn health(State(shared): State<Arc<Shared>>) -> Result<&'static str, Refusal> {
    if shared.referee.is_healthy().await {
        Ok("ok\n")
    } else {
        Err((StatusCode::SERVICE_UNAVAILABLE, "the database takes no writes\n"))
    }
}

async fn metrics(State(shared): State<Arc<Shared>>) -> String {
    shared.metrics.report(shared.limits.connections(), shared.referee.rooms.in_use())
}

/// Axum's own WebSocket hides the stream, which must be drained for a last error to arrive.
async fn websocket(
    State(shared): State<Arc<Shared>>,
    Extension(visit): Extension<Arc<Visit>>,
    request: Request,
) -> Result<Response, Refusal> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|_| (StatusCode::BAD_REQUEST, "/ws takes only WebSockets\n"))?;
    let origin = shared.limits.origin(visit.peer, request.headers());
    let place = visit.is_from_proxy().then(|| shared.limits.place_for(origin));
    if let Some(None) = place {
        shared.metrics.turned_away.inc();
        return Err((StatusCode::TOO_MANY_REQUESTS, "too many connections\n"));
    }
    let id = shared.referee.fleet.new_connection();
    let upgrade = hyper::upgrade::on(request);
    shared.connections.clone().spawn(async move {
        let _counted = (visit, place);
        if let Ok(stream) = upgrade.await {
            connection::run(shared, stream, origin, id).await;
        }
    });
    Ok(response)
}
