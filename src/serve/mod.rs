//! The preview server. It holds the site in memory and renders the route that is asked for.

mod http;
mod made_files;
mod problems;
mod save;
mod watch;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch::Sender;

use self::save::{LoadWith, Saver};
use crate::diagnostic::{Diagnostic, Report};
use crate::site::Site;

/// What the server shows at one moment.
#[derive(Default)]
struct Snapshot {
    /// The last one that was sound.
    site: Option<Arc<Site>>,
    /// What is wrong with the files now, as markup.
    problems: String,
    /// A page that was served under another version is out of date. None when nothing is watched.
    version: Option<u64>,
}

/// Reads the site from disk, and reports what is wrong with it.
pub type Load = Box<dyn Fn(&mut Report) -> Option<Site> + Send>;

/// Held from reading the site until it is shown. Otherwise a reading that began before a save could
/// end after it, and two saves that are each sound might not be sound together.
#[derive(Clone, Default)]
struct Loading(Arc<Mutex<()>>);

impl Loading {
    fn turn(&self) -> MutexGuard<'_, ()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Server {
    listener: TcpListener,
    state: Sender<Arc<Snapshot>>,
    loading: Loading,
    /// Without one, nothing is ever written.
    saver: Option<Saver>,
}

impl Server {
    /// Comes before any reading, so that a busy port is known at once.
    pub fn bind(port: u16) -> Result<Self, Diagnostic> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AddrInUse => format!("port {port} is already in use"),
                _ => format!("cannot listen on port {port}: {error}"),
            };
            let other = if (1024..u16::MAX).contains(&port) { port + 1 } else { 8000 };
            Diagnostic::error(message)
                .hint(format!("stop the other program, or use `--port {other}`"))
        })?;
        Ok(Self { listener, state: Sender::default(), loading: Loading::default(), saver: None })
    }

    pub fn url(&self) -> String {
        self.listener.local_addr().map(|address| format!("http://{address}/")).unwrap_or_default()
    }

    pub fn show(&self, site: Site, report: &Report) {
        let (site, problems) = (Some(Arc::new(site)), problems::panel(report, false));
        self.state.send_replace(Arc::new(Snapshot { site, problems, version: None }));
    }

    pub fn allow_saving(&mut self, root: &Path, load_with: LoadWith) {
        self.saver = Some(Saver::new(root, load_with, self));
    }

    /// Loads the site now, and again whenever its files change.
    pub fn watch(&self, root: &Path, load: Load) -> Result<(), Diagnostic> {
        let mut changes = watch::Changes::start(root)?;
        let (state, loading) = (self.state.clone(), self.loading.clone());
        // The clock makes versions differ between runs, so a restart reloads open pages too.
        let mut version = jiff::Timestamp::now().as_millisecond().unsigned_abs();
        let mut reload = move |changes: &mut watch::Changes| {
            let _turn = loading.turn();
            version += 1;
            let mut report = Report::default();
            let site = load(&mut report).map(Arc::new).or_else(|| state.borrow().site.clone());
            changes.check_folders();
            let problems = problems::panel(&report, true);
            state.send_replace(Arc::new(Snapshot { site, problems, version: Some(version) }));
        };
        reload(&mut changes);
        std::thread::spawn(move || {
            while changes.wait() {
                reload(&mut changes);
            }
        });
        Ok(())
    }

    /// Until the process is stopped.
    pub fn run(self) -> Result<(), Diagnostic> {
        let serve = || {
            self.listener.set_nonblocking(true)?;
            tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
                let listener = tokio::net::TcpListener::from_std(self.listener)?;
                axum::serve(listener, http::router(self.state.subscribe(), self.saver)).await
            })
        };
        serve()
            .map_err(|error: io::Error| Diagnostic::error(format!("the server stopped: {error}")))
    }
}
