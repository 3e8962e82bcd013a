//! Embeds the content, templates and web app, and indexes each edition's records so that a run parses only those it uses.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Where each `kind.id` is written: its file's place in the listing, and its first and last bytes.
type Index = BTreeMap<(String, String), (usize, usize, usize)>;

/// Every file in or under `folder` with this extension, as its name within the folder and its path.
fn files(folder: &Path, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if path.is_dir() {
            let inner = files(&path, extension)?;
            found.extend(inner.into_iter().map(|(inner, path)| (format!("{name}/{inner}"), path)));
        } else if path.extension().is_some_and(|ending| ending == extension) {
            found.push((name, path));
        }
    }
    found.sort();
    Ok(found)
}

/// The kind, id and first byte of each `[kind.id]` record.
fn headers(text: &str) -> Vec<(&str, &str, usize)> {
    let mut start = 0;
    let mut found = Vec::new();
    for line in text.split_inclusive('\n') {
        let header = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        if let Some((kind, id)) = header.and_then(|(name, _)| name.split_once('.'))
            && !kind.starts_with('[')
            && !id.contains('.')
        {
            found.push((kind, id, start));
        }
        start += line.len();
    }
    found
}

/// Code that embeds a file. It names no place, so the project can be moved and built into the same target folder.
fn included(folder: &str, name: &str) -> String {
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {:?}))", format!("/{folder}/{name}"))
}

/// Adds a folder's files to `listing`, and indexes their records.
fn embed(root: &Path, folder: &str, listing: &mut Vec<String>) -> io::Result<Index> {
    let mut index = Index::new();
    for (name, path) in files(&root.join(folder), "toml")?.into_iter().filter(|file| file.0 != "pack.toml") {
        let text = fs::read_to_string(&path)?;
        let headers = headers(&text);
        for (position, (kind, id, start)) in headers.iter().enumerate() {
            let end = headers.get(position + 1).map_or(text.len(), |next| next.2);
            index.insert((kind.to_string(), id.to_string()), (listing.len(), *start, end));
        }
        listing.push(format!("({folder:?}, {name:?}, {})", included(folder, &name)));
    }
    Ok(index)
}

/// Each frozen edition's records, oldest first, and then today's.
fn editions(root: &Path, listing: &mut Vec<String>) -> io::Result<Vec<Index>> {
    let mut newer = embed(root, "content", listing)?;
    // Today's content keeps what it has retired, since a pack may name it.
    let mut today = newer.clone();
    let mut editions = Vec::new();
    for number in (1..)
        .take_while(|number| root.join(format!("editions/{number}")).is_dir())
        .collect::<Vec<u32>>()
        .iter()
        .rev()
    {
        let folder = format!("editions/{number}");
        let overlay = embed(root, &folder, listing)?;
        for (name, place) in &overlay {
            today.entry(name.clone()).or_insert(*place);
        }
        newer.extend(overlay);
        let roster = fs::read_to_string(root.join(folder).join("roster"))?;
        let mut index = Index::new();
        for (kind, id) in
            roster.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('.'))
        {
            let name = (kind.to_owned(), id.to_owned());
            let lost = || {
                io::Error::other(format!(
                    "edition {number} needs [{kind}.{id}]; move it to that edition's folder"
                ))
            };
            index.insert(name.clone(), *newer.get(&name).ok_or_else(lost)?);
        }
        editions.insert(0, index);
    }
    editions.push(today);
    Ok(editions)
}

/// Code for a list of the names and texts of a folder's files.
fn named_texts(root: &Path, folder: &str, extensions: &[&str]) -> io::Result<String> {
    let mut listing = String::new();
    for extension in extensions {
        for (name, _) in files(&root.join(folder), extension)? {
            let _ = writeln!(listing, "({name:?}, {}),", included(folder, &name));
        }
    }
    Ok(format!("&[{listing}]"))
}

fn main() -> io::Result<()> {
    for folder in ["content", "editions", "templates", "web/app"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Typst's tables hold 100,000 addresses. Working them out afresh at each start would be half of what `roll` takes.
    if env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    let root = env::current_dir()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);

    let mut listing = Vec::new();
    let editions = editions(&root, &mut listing)?;
    let mut records = String::new();
    for edition in &editions {
        records += "&[";
        for (name, place) in edition {
            let since = 1 + editions.iter().take_while(|older| !older.contains_key(name)).count();
            let _ = writeln!(records, "({:?}, {:?}, {since}, {place:?}),", name.0, name.1);
        }
        records += "],";
    }
    fs::write(out.join("content.rs"), format!("&[{}]", listing.join(",\n")))?;
    fs::write(out.join("records.rs"), format!("&[{records}]"))?;

    fs::write(out.join("templates.rs"), named_texts(&root, "templates", &["typ"])?)?;
    fs::write(out.join("app.rs"), named_texts(&root, "web/app", &["html", "css", "js", "svg"])?)
}
