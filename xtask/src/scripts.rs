//! Publishes the figures' scripts so that a page has them soon: with nothing that only a
//! person would read, and all asked for at once.

use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;

use crate::files;
use crate::project::Project;
use crate::wasm::Profile;

/// Fills the `figure` and `inspect` folders of `site`.
pub fn publish(project: &Project, profile: Profile, site: &Path) -> Result<()> {
    for name in ["figure", "inspect"] {
        files::copy_all(&project.root.join("book/theme").join(name), &site.join(name))?;
    }
    if let Profile::Small = profile {
        for file in files::list(&site.join("figure"))? {
            files::write(&file, without_comments(&files::read(&file)?))?;
        }
    }
    Ok(())
}

/// The modules in `folder` that `entries` need before they can run, with those themselves.
pub fn imported(folder: &Path, entries: &[&str]) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    let mut waiting = Vec::from_iter(entries.iter().map(ToString::to_string));
    while let Some(module) = waiting.pop() {
        let text = files::read(&folder.join(&module))?;
        if found.insert(module) {
            let named = text.lines().filter_map(|line| line.strip_suffix("\";"));
            let named = named.filter_map(|line| line.split_once(" from \"./"));
            waiting.extend(named.map(|(_, module)| module.to_owned()));
        }
    }
    Ok(found)
}

/// Drops indentation, and the lines of a script or a stylesheet that hold only a comment.
pub fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text.trim_start());
    while !rest.is_empty() {
        if let Some((_, after)) =
            rest.strip_prefix("/*").and_then(|it| it.split_once("*/"))
        {
            rest = after.trim_start();
            continue;
        }
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        if !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
        rest = after.trim_start();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::links;

    #[test]
    fn comments_go_and_code_that_shares_their_line_stays() {
        let script = "// Why.\n\n/**\n * Doc.\n */\nclass A {\n  /** @type {B} */ b = 1;\n  \
                      c = 'x//y'; // Kept.\n}";
        assert_eq!(
            without_comments(script),
            "class A {\nb = 1;\nc = 'x//y'; // Kept.\n}\n"
        );
    }

    #[test]
    fn a_chapter_preloads_just_what_its_script_imports() {
        let theme = Project::locate().unwrap().root.join("book/theme");
        let links =
            links::values(&files::read(&theme.join("index.hbs")).unwrap(), "href");
        let named = links.iter().filter_map(|link| link.split_once("figure/"));
        let named = named.map(|(_, file)| file).filter(|file| file.ends_with(".js"));
        let preloaded = named.chain(["main.js"]).map(String::from).collect();
        assert_eq!(imported(&theme.join("figure"), &["main.js"]).unwrap(), preloaded);
    }
}
