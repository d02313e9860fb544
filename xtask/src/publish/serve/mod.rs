//! Serves the book on loopback, and rebuilds it when a file changes.
//!
//! The pages come first, from the descriptions that the repository keeps. One thread then
//! compiles the figures, those of the open page first. Another asks the examples that are on
//! show to describe themselves, in case they have been changed.

mod backlog;
mod changes;
mod http;

use anyhow::{Context, Result};
use notify::{RecursiveMode, Watcher};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::{Duration, Instant, SystemTime};
use tokio::sync::watch;

use super::parts::{self, Part};
use super::site::Site;
use crate::examples::{self, Descriptions};
use crate::project::Project;
use crate::wasm::Profile;
use crate::{files, shell};
use backlog::Backlog;
use changes::{Work, work_for};
use http::News;

/// An editor's save is several events; this much quiet means that it is over.
const SETTLE: Duration = Duration::from_millis(60);

/// What the main thread hears of. Work comes with the generation of the code that it began on.
enum Event {
    Changed(PathBuf),
    Compiled(u32, Part, Result<()>, mpsc::Sender<()>),
    Described(u32, Result<Descriptions>),
}

/// The backlog, and a way to wait for it to change.
#[derive(Default)]
struct Shared(Mutex<Backlog>, Condvar);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().expect("no holder can panic")
    }

    fn change(&self, change: impl FnOnce(&mut Backlog)) {
        change(&mut self.lock());
        self.1.notify_all();
    }

    fn wait_for<T>(&self, find: impl Fn(&mut Backlog) -> Option<T>) -> (u32, T) {
        let mut backlog = self.lock();
        loop {
            match find(&mut backlog) {
                Some(found) => return (backlog.generation, found),
                None => backlog = self.1.wait(backlog).expect("no holder can panic"),
            }
        }
    }
}

pub fn serve(project: &Project, port: u16, ahead: &[String]) -> Result<()> {
    project.choose_examples(ahead)?;
    let (descriptions, parts) = Default::default();
    let site = Site {
        project: project.clone(),
        profile: Profile::Quick,
        descriptions,
        parts,
        preloads: false,
    };
    watch(site, listen(port)?, ahead)
}

pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot use port {port}; choose another with --port"))
}

/// Serves for ever. The parts that `site` has are taken to be up to date. The examples in
/// `ahead`, or all if it is empty, are compiled without waiting to be asked for.
pub fn watch(site: Site, listener: TcpListener, ahead: &[String]) -> Result<()> {
    let (project, address) = (site.project.clone(), listener.local_addr()?);
    let folder = project.cache().join(format!("served-{}", address.port()));
    files::remove(&folder)?;
    let (news, listeners) = watch::channel(News::default());
    let mut server =
        Server { site, ahead, folder, address, news, shared: Arc::default() };
    let shared = server.shared.clone();
    http::start(listener, &server.folder, listeners, move |folders| {
        shared.change(|it| it.want(folders))
    })?;

    let (sender, events) = mpsc::channel();
    let _watcher = watch_files(&project.root, sender.clone())?;
    let built = server.site.parts.clone();
    server.start_over()?;
    server.shared.change(|it| built.into_iter().for_each(|part| it.finish(part, true)));
    server.make_pages()?;
    server.start_workers(&sender);
    loop {
        let mut heard = vec![events.recv()?];
        if let Event::Changed(_) = heard[0] {
            heard.extend(std::iter::from_fn(|| events.recv_timeout(SETTLE).ok()));
        }
        server.answer(heard)?;
    }
}

fn watch_files(root: &Path, events: mpsc::Sender<Event>) -> Result<impl Watcher> {
    let top = root.to_owned();
    let mut watcher =
        notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let paths = event
                .into_iter()
                .filter(|it| !it.kind.is_access())
                .flat_map(|it| it.paths);
            for path in
                paths.filter_map(|path| Some(path.strip_prefix(&top).ok()?.to_owned()))
            {
                let _ = events.send(Event::Changed(path));
            }
        })?;
    watcher.watch(root, RecursiveMode::NonRecursive)?;
    for name in ["assets", "book", "examples", "src", "xtask/decoders"] {
        watcher.watch(&root.join(name), RecursiveMode::Recursive)?;
    }
    Ok(watcher)
}

/// The main thread's. It alone writes to the folder that is served.
struct Server<'a> {
    site: Site,
    ahead: &'a [String],
    folder: PathBuf,
    address: SocketAddr,
    news: watch::Sender<News>,
    shared: Arc<Shared>,
}

impl Server<'_> {
    fn start_workers(&self, events: &mpsc::Sender<Event>) {
        let for_a_thread =
            || (self.site.project.clone(), self.shared.clone(), events.clone());
        let ((project, shared, events), profile) = (for_a_thread(), self.site.profile);
        thread::spawn(move || {
            loop {
                let (generation, part) = shared.wait_for(|it| it.next_part());
                let outcome =
                    parts::build(&project, profile, std::slice::from_ref(&part));
                let (busy, done) = mpsc::channel();
                let _ = events.send(Event::Compiled(generation, part, outcome, busy));
                // This ends when the main thread has dealt with the event, and dropped it.
                let _ = done.recv();
            }
        });
        let (project, shared, events) = for_a_thread();
        thread::spawn(move || {
            loop {
                let (generation, names) = shared.wait_for(Backlog::next_demos);
                let _ = events.send(Event::Described(
                    generation,
                    examples::built(&project, &names),
                ));
            }
        });
    }

    fn answer(&mut self, events: Vec<Event>) -> Result<()> {
        let changed = events.iter().filter_map(|event| match event {
            Event::Changed(path) => Some(path.clone()),
            _ => None,
        });
        let changed = Vec::from_iter(changed);
        let mut work =
            changed.iter().map(|path| work_for(path)).fold(Work::Nothing, Work::max);
        if work == Work::Code {
            self.start_over()?;
            let is_edited = |name: &str| {
                changed.iter().any(|it| it.starts_with(Path::new("examples").join(name)))
            };
            self.shared.change(|it| it.doubt(is_edited));
        }
        let now = self.shared.lock().generation;
        for event in events {
            match event {
                Event::Compiled(generation, part, outcome, _busy)
                    if generation == now =>
                {
                    self.take(part, outcome)
                }
                Event::Described(generation, outcome) if generation == now => {
                    match outcome {
                        Ok(found) => {
                            if found.iter().any(|(name, it)| {
                                self.site.descriptions.get(name) != Some(it)
                            }) {
                                work = work.max(Work::Pages);
                            }
                        }
                        Err(error) => self.blame_code(&error),
                    }
                }
                _ => {}
            }
        }
        // Code is listed in the pages, too.
        if work > Work::Nothing { self.make_pages() } else { Ok(()) }
    }

    fn start_over(&mut self) -> Result<()> {
        let project = &self.site.project;
        let known = Part::all(project)?;
        let mut chosen = project.examples()?;
        chosen.retain(|name| self.ahead.is_empty() || self.ahead.contains(name));
        let ahead = Part::of(project, &chosen)?;
        self.news.send_modify(|news| {
            (news.code_fault, news.built, news.broken) = Default::default()
        });
        self.shared.change(|it| it.start_over(known, ahead));
        Ok(())
    }

    /// Serves a part that has just been compiled.
    fn take(&mut self, part: Part, outcome: Result<()>) {
        let Site { project, profile, .. } = &self.site;
        let published =
            outcome.and_then(|()| part.publish(project, *profile, &self.folder));
        let edition = published.and_then(|()| part.edition(project, *profile));
        self.shared.change(|it| it.finish(part.clone(), edition.is_ok()));
        match edition {
            Ok(edition) => self
                .news
                .send_modify(|news| drop(news.built.insert(part.folder(), edition))),
            Err(error) => {
                self.news.send_modify(|news| news.broken.push(part.folder()));
                return self.blame_code(&error);
            }
        }
        if self.shared.lock().ends_with(&part) {
            // The pages stay as they are, but their links and the offline copy can now be whole.
            self.write();
            println!("The figures are compiled. The book is at http://{}/", self.address);
        }
    }

    fn blame_code(&self, error: &anyhow::Error) {
        eprintln!("error: {error:#}");
        self.news.send_modify(|news| news.code_fault = Some(format!("{error:#}")));
    }

    fn make_pages(&mut self) -> Result<()> {
        let started = Instant::now();
        if self.write() {
            let edition = SystemTime::UNIX_EPOCH.elapsed()?.as_millis();
            self.news.send_modify(|news| news.edition = edition);
            let seconds = started.elapsed().as_secs_f32();
            println!("The book is at http://{}/ (built in {seconds:.1} s)", self.address);
        }
        Ok(())
    }

    /// Returns whether the pages could be written.
    fn write(&mut self) -> bool {
        let site = &mut self.site;
        site.parts = self.shared.lock().built();
        let written = examples::all(&site.project).and_then(|names| {
            site.descriptions = examples::descriptions(&site.project, &names)?;
            site.write(&self.folder)
        });
        let fault = written.err().map(|error| format!("{error:#}"));
        if let Some(fault) = &fault {
            eprintln!("error: {fault}");
            shell::step("Waiting for a change");
            // A chapter may show a preset that is newer than its example's description.
            self.shared
                .change(|it| it.doubt(|name| fault.contains(&format!("`{name}`"))));
        }
        let is_written = fault.is_none();
        self.news.send_modify(|news| news.pages_fault = fault);
        is_written
    }
}
