//! Checks that every link in the built site leads somewhere, fragments too.

use anyhow::{Result, bail, ensure};
use percent_encoding::percent_decode_str;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Mutex;

use super::line_at;
use crate::{files, shell};

/// This page only repeats the links of the others.
const PRINT_PAGE: &str = "print.html";

/// Links into the folder `foreign`, which another tool wrote, are followed once it is
/// there. Its own are not.
pub fn check(checkout: &Path, site: &Path, foreign: &str) -> Result<()> {
    let paths = BTreeSet::from_iter(files::walk(site)?);
    let mut pages = HashMap::new();
    let ours = |path: &str| !Path::new(path).starts_with(foreign);
    for path in paths.iter().filter(|path| path.ends_with(".html") && ours(path)) {
        pages.insert(path.as_str(), files::read(&site.join(path))?);
    }
    let follow = |page: &str, link: &str, embedded: bool| {
        let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
        let address = address.split('?').next().unwrap_or_default();
        if address.starts_with("//") || address.split('/').any(|part| part.contains(':'))
        {
            let fetched = embedded && !address.starts_with("data:");
            ensure!(!fetched, "every byte of a page must come from the site itself");
            return Ok(());
        }
        let target = resolve(page, &percent_decode_str(address).decode_utf8_lossy())?;
        if !ours(&target) && !site.join(foreign).exists() {
            return Ok(());
        }
        ensure!(paths.contains(&target), "the site has no {target}");
        let id = format!(" id=\"{}\"", percent_decode_str(fragment).decode_utf8_lossy());
        let found = match pages.get(&*target) {
            _ if fragment.is_empty() || !target.ends_with(".html") => true,
            Some(page) => page.contains(&id),
            None => files::read(&site.join(&target))?.contains(&id),
        };
        ensure!(found, "{target} has no `#{fragment}`");
        Ok(())
    };

    let problems = Mutex::new(BTreeSet::new());
    let linking = Vec::from_iter(pages.iter().filter(|(page, _)| **page != PRINT_PAGE));
    shell::in_parallel(&linking, |&(page, html)| {
        for attribute in ["href", "src"] {
            for link in BTreeSet::from_iter(values(html, attribute)) {
                if let Err(error) = follow(page, &link, attribute == "src") {
                    let place = place(checkout, page, &link);
                    let problem = format!("{place}: dead link `{link}`: {error}");
                    problems.lock().expect("no holder can panic").insert(problem);
                }
            }
        }
        Ok(())
    })?;
    let problems = problems.into_inner()?;
    ensure!(problems.is_empty(), "{}", Vec::from_iter(problems).join("\n"));
    Ok(())
}

/// The value of `attribute` in every tag of `html` that has it.
pub fn values(html: &str, attribute: &str) -> Vec<String> {
    let opening = format!(" {attribute}=\"");
    let in_tag = |at: usize| html[..at].rfind('<') > html[..at].rfind('>');
    let starts = html.match_indices(&opening).map(|(at, _)| at).filter(|&at| in_tag(at));
    let values = starts.filter_map(|at| html[at + opening.len()..].split('"').next());
    values.map(|value| html_escape::decode_html_entities(value).into_owned()).collect()
}

/// The file that `address` means on `page`.
fn resolve(page: &str, address: &str) -> Result<String> {
    if address.is_empty() {
        return Ok(page.to_owned());
    }
    ensure!(!address.starts_with('/'), "links must be relative, to work under any path");
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in address.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.pop().is_none() => bail!("it leads out of the site"),
            ".." => {}
            name => parts.push(name),
        }
    }
    if address.ends_with(['/', '.']) {
        parts.push("index.html");
    }
    Ok(parts.join("/"))
}

/// The file and line where `link` was written, or failing that the page it is on.
fn place(checkout: &Path, page: &str, link: &str) -> String {
    let chapter = format!("book/src/{}.md", page.trim_end_matches(".html"));
    let text = files::read(&checkout.join(&chapter)).unwrap_or_default();
    let whole = |at: usize, length: usize| {
        text[..at].ends_with(['(', '"', '<', ' '])
            && text[at + length..].chars().next().is_none_or(|c| ")\"> \n".contains(c))
    };
    let spellings = [link.replacen(".html", ".md", 1), link.to_owned()];
    let mut found = spellings.iter().flat_map(|spelling| text.match_indices(spelling));
    match found.find(|(at, spelling)| whole(*at, spelling.len())) {
        Some((at, _)) => format!("{chapter}:{}", line_at(&text, at)),
        None => format!("{page} in the built site"),
    }
}
