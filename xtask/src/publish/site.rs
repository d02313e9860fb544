//! Puts the site together: mdBook's pages, and the files that the figures need.

use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_preprocessor::config::Config;
use smallworlds_site::decoders;
use std::path::Path;
use std::{fs, thread};

use super::first::Hurry;
use super::parts::{self, Part};
use super::play::PlayPages;
use super::{api, offline, scripts, stills, world};
use crate::book::alts::Alts;
use crate::book::blurbs::Blurbs;
use crate::book::steps;
use crate::book::{self, challenge, links, search, source};
use crate::examples::{self, Descriptions};
use crate::project::Project;
use crate::wasm::Profile;
use crate::{files, shell};

/// The site's folders that mdBook knows nothing of.
pub const GENERATED: [&str; 11] = [
    api::FOLDER,
    "challenge",
    decoders::NAME,
    "figure",
    "inspect",
    "opening",
    "play",
    "search",
    "source",
    "stills",
    "world",
];
/// What mdBook writes whatever the theme, and ours never loads.
const UNUSED: [&str; 6] = [
    "ayu-highlight.css",
    "clipboard.min.js",
    "highlight.js",
    "toc.html",
    "toc.js",
    "tomorrow-night.css",
];

/// The compiled examples, from which pages can be made again and again without cargo.
#[derive(Clone)]
pub struct Site {
    pub project: Project,
    pub profile: Profile,
    pub descriptions: Descriptions,
    /// What is copied in beside the pages.
    pub parts: Vec<Part>,
    /// Whether a page may fetch wasm as it opens. Under `serve`, that may be out of date.
    pub preloads: bool,
}

impl Site {
    /// Compiles the examples in `only`, or all if it is empty. The others keep whatever
    /// an earlier build left of them.
    pub fn compile(project: &Project, profile: Profile, only: &[String]) -> Result<Self> {
        let chosen = Part::of(project, &project.choose_examples(only)?)?;
        let demos = Vec::from_iter(chosen.iter().filter_map(Part::demo).cloned());
        let mut others = examples::all(project)?;
        others.retain(|name| !demos.contains(name));
        let mut descriptions = examples::built(project, &demos)?;
        descriptions.extend(examples::descriptions(project, &others)?);
        parts::build(project, profile, &chosen)?;
        let parts = Part::all(project)?;
        Ok(Self {
            project: project.clone(),
            profile,
            descriptions,
            parts,
            preloads: true,
        })
    }

    /// The same examples, for the chapters of another checkout.
    pub fn with_pages_from(mut self, root: &Path) -> Self {
        self.project.root = root.into();
        self
    }

    /// Writes the site to `destination`, which is left as it was if anything fails.
    pub fn write(&self, destination: &Path) -> Result<()> {
        let parent =
            destination.parent().context("the site needs a folder of its own")?;
        fs::create_dir_all(parent)?;
        let scratch = tempfile::tempdir_in(parent)?;
        let draft = scratch.path().join("draft");

        let mut config = Config::from_disk(self.project.root.join("book.toml"))?;
        // The preprocessor named there is this program, so its work is done in process.
        config.set("preprocessor", serde_json::Map::new())?;
        config.build.build_dir = draft.clone();
        let mut mdbook = MDBook::load_with_config(&self.project.root, config)?;
        let glimpsed = stills::with_glimpses(&self.project, &self.descriptions)?;
        let listed = book::expand(&self.project, &glimpsed, &mut mdbook.book)?;
        // Each takes about a second. mdBook empties its folder, so the rest waits aside.
        let (book, aside) = (&mdbook.book, scratch.path().join("aside"));
        thread::scope(|scope| {
            let rest =
                scope.spawn(|| self.write_generated(&glimpsed, book, &listed, &aside));
            mdbook.build().and(rest.join().expect("generating the site's files panicked"))
        })?;
        UNUSED.iter().try_for_each(|name| files::remove(&draft.join(name)))?;
        for folder in files::list(&aside)? {
            let place = draft.join(folder.strip_prefix(&aside)?);
            files::remove(&place)?;
            fs::rename(folder, place)?;
        }
        Blurbs::read(&self.project)?.write(&draft)?;
        if self.preloads {
            Hurry::new(&self.project)?.chapters(&draft)?;
        }
        links::check(&self.project.root, &draft, api::FOLDER)?;
        offline::write_worker(&self.project, &draft)?;

        if destination.exists() {
            fs::rename(destination, scratch.path().join("old"))?;
        }
        Ok(fs::rename(draft, destination)?)
    }

    /// Empties the [`GENERATED`] folders inside `folder`, and fills them.
    fn write_generated(
        &self,
        glimpsed: &Descriptions,
        book: &book::Book,
        listed: &book::Listed,
        folder: &Path,
    ) -> Result<()> {
        let project = &self.project;
        GENERATED.iter().try_for_each(|name| files::remove(&folder.join(name)))?;
        search::write(project, book, folder)?;
        scripts::publish(project, self.profile, folder)?;
        challenge::publish(project, folder)?;
        world::write(project, folder)?;
        self.parts
            .iter()
            .try_for_each(|part| part.publish(project, self.profile, folder))?;
        let play_pages = PlayPages::new(project)?;
        let alts = Alts::from_chapters(project)?;
        let summary = files::read(&project.root.join("book/src/SUMMARY.md"))?;
        for (name, description) in glimpsed {
            let play = folder.join("play").join(name);
            // An example is often running before its chapter is written.
            let written = summary.contains(&format!("({name}.md)"));
            let chapter = match description["package"] == steps::GAME {
                true => steps::GAME_CHAPTER,
                false if written => name,
                false => "index",
            };
            let is_there = self.preloads && play.join(format!("{name}.js")).exists();
            let page = play_pages.page(is_there, description, chapter)?;
            files::write(&play.join("index.html"), alts.describe(&page))?;
            files::write(
                &play.join("describe.json"),
                self.descriptions[name].to_string(),
            )?;
        }
        shell::in_parallel(&stills::figures(&self.descriptions), |&(name, preset)| {
            book::require_still(project, name, preset)?;
            let jpeg = stills::jpeg(project, name, preset)?;
            files::copy(&jpeg, &folder.join(format!("stills/{name}/{preset}.jpg")))
        })?;
        let template = files::read(&project.root.join("book/theme/source.html"))?;
        shell::in_parallel(&Vec::from_iter(listed), |(path, chapter)| {
            let text = files::read(&project.root.join(path))?;
            let page = source::page(&template, path, &text, chapter);
            files::write(&folder.join(source::address(path)), page)
        })
    }
}

/// Answers a stock mdBook, which sends the book on standard input. The generated files
/// go among the chapters, from where mdBook copies them into the site.
pub fn preprocess(project: &Project) -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(std::io::stdin())?;
    let site = Site::compile(project, Profile::Small, &[])?;
    let glimpsed = stills::with_glimpses(project, &site.descriptions)?;
    let listed = book::expand(project, &glimpsed, &mut book)?;
    let chapters = context.root.join(&context.config.book.src);
    site.write_generated(&glimpsed, &book, &listed, &chapters)?;
    Ok(serde_json::to_writer(std::io::stdout().lock(), &book)?)
}
