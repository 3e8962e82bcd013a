//! Embeds `content` and `templates`, and indexes each content record so that a run parses only those it uses.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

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

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=templates");
    let root = env::current_dir()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);

    let mut listing = String::new();
    let mut records = Vec::new();
    for (index, (name, path)) in files(&root.join("content"), "toml")?.iter().enumerate() {
        let _ = writeln!(listing, "({name:?}, include_str!({path:?})),");
        let text = fs::read_to_string(path)?;
        let headers = headers(&text);
        for (position, (kind, id, start)) in headers.iter().enumerate() {
            let end = headers.get(position + 1).map_or(text.len(), |next| next.2);
            records.push((kind.to_string(), id.to_string(), index, *start, end));
        }
    }
    records.sort();
    fs::write(out.join("content.rs"), format!("&[{listing}]"))?;
    fs::write(out.join("records.rs"), format!("&{records:?}"))?;

    let mut listing = String::new();
    for (name, path) in files(&root.join("templates"), "typ")? {
        let _ = writeln!(listing, "({name:?}, include_str!({path:?})),");
    }
    fs::write(out.join("templates.rs"), format!("&[{listing}]"))
}
