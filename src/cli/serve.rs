//! `barrow serve`: the web app, for this machine alone.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use barrow::studio::{self, APP, LARGEST_QUESTION, Studio};
use barrow::{Diagnostic, Folder, Result};
use clap::Args;
use tokio::sync::mpsc;

use super::files::to_stdout;
use super::terminal::Terminal;

pub const EXAMPLES: &str = "Examples:\n  barrow serve --open\n  barrow serve --port 8080 --pack my-pack";

/// Typst needs more than a thread usually has.
const STACK_BYTES: usize = 8 << 20;

#[derive(Args)]
pub struct Serve {
    /// A browser keeps your work by this number. 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 7669)]
    port: u16,
    /// Open it in your browser
    #[arg(long)]
    open: bool,
    /// A folder of your own content. Repeatable
    #[arg(long = "pack", value_name = "DIR")]
    packs: Vec<PathBuf>,
    /// A folder of your own templates, fonts and pictures
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

/// Another site can send a browser here, by a form or by pointing its own name at this machine.
fn is_our_own(request: &Request, port: u16) -> bool {
    let header =
        |name| request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{port}") || port == 80 && host == *name)
    };
    let is_from_our_page = |origin: &str| origin.strip_prefix("http://").is_some_and(is_ours);
    header(HOST).is_some_and(is_ours) && header(ORIGIN).is_none_or(is_from_our_page)
}

async fn refuse_strangers(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_our_own(&request, port) {
        return (StatusCode::FORBIDDEN, "Barrow answers only its own page, on this machine.\n")
            .into_response();
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (CACHE_CONTROL, "no-cache"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CONTENT_SECURITY_POLICY, "frame-ancestors 'self'"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn file(address: Uri) -> Response {
    let name =
        Some(address.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or("index.html");
    let font = name
        .strip_prefix("fonts/")
        .and_then(|name| studio::fonts().nth(name.strip_suffix(".otf")?.parse().ok()?));
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        _ => "font/otf",
    };
    match font.or(APP.iter().find(|(known, _)| *known == name).map(|(_, text)| text.as_bytes())) {
        Some(bytes) => ([(CONTENT_TYPE, kind)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// A line of JSON for each step of progress, and then the answer. The work stops if the page stops listening.
async fn answer(State(studio): State<Arc<Studio>>, question: Bytes) -> Response {
    let (sender, mut lines) = mpsc::unbounded_channel();
    tokio::task::spawn_blocking(move || {
        let progress = |done, count| {
            sender
                .send(format!("{{\"progress\":[{done},{count}]}}\n"))
                .map_err(|_| Diagnostic::new("cancelled"))
        };
        let _ = sender.send(studio.answer(&question, &progress));
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        lines.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    ([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

impl Serve {
    async fn listen(&self, studio: Studio, terminal: &Terminal) -> Result<()> {
        let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, self.port));
        let failure = |error: std::io::Error| {
            Diagnostic::io("listen on", Path::new(&wanted.to_string()), &error).hint("try another --port")
        };
        let listener = tokio::net::TcpListener::bind(wanted).await.map_err(failure)?;
        let place = listener.local_addr().map_err(failure)?;
        let address = format!("http://{place}/");
        to_stdout(format!("{address}\n"))?;
        terminal.say("Barrow is at that address until you press Ctrl-C.");
        if self.open && open::that_detached(&address).is_err() {
            terminal.warn(&[Diagnostic::new("found no browser to open it in")]);
        }
        let app = Router::new()
            .route("/answer", post(answer).layer(DefaultBodyLimit::max(LARGEST_QUESTION)))
            .fallback(get(file))
            .layer(middleware::from_fn_with_state(place.port(), refuse_strangers))
            .with_state(Arc::new(studio));
        axum::serve(listener, app).await.map_err(failure)
    }

    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let packs = self.packs.iter().map(Folder::open).collect::<Result<_>>()?;
        let studio =
            Studio::new(packs, self.templates.as_ref().map(Folder::open).transpose()?, terminal.jobs)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .thread_stack_size(STACK_BYTES)
            .max_blocking_threads(4)
            .build();
        runtime
            .map_err(|error| Diagnostic::new(format!("cannot start the server: {error}")))?
            .block_on(self.listen(studio, terminal))
    }
}
