//! A folder of a user's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Source;
use super::source::{read_bytes, within_limit};
use crate::{Diagnostic, Result};

/// A pack or a folder of templates, on disk or in memory. Editors' hidden and backup files are left out.
#[derive(Debug, Clone)]
pub struct Folder {
    /// What messages call it.
    root: PathBuf,
    files: BTreeMap<PathBuf, Held>,
    /// Links that were not followed, and whatever else is no file.
    left_out: Vec<PathBuf>,
}

#[derive(Debug, Clone)]
enum Held {
    /// It is read only if it turns out to be wanted.
    OnDisk,
    InMemory(Arc<[u8]>),
}

fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '~', '#']) || name.ends_with('~') || name == "__MACOSX"
}

/// Notes for people, such as a README.
pub(crate) fn is_paperwork(name: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default();
    ["readme", "license", "licence"].iter().any(|paper| stem.eq_ignore_ascii_case(paper))
}

/// A file's extension in lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Folder {
    /// An empty one in memory. Its name appears only in messages.
    pub fn new(name: &str) -> Self {
        Self { root: name.into(), files: BTreeMap::new(), left_out: Vec::new() }
    }

    /// Adds a file by its path within the folder, such as `look/type.typ`.
    pub fn add(&mut self, name: &str, bytes: impl AsRef<[u8]>) {
        let steps = || name.split(['/', '\\']).filter(|step| !matches!(*step, "" | "."));
        if !steps().any(is_clutter) {
            self.files.insert(steps().collect(), Held::InMemory(bytes.as_ref().into()));
        }
    }

    /// Everything in or under `path`. Links are not followed out of it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let root = path.as_ref();
        let unreadable = |error: std::io::Error| Diagnostic::io("read the folder", root, &error);
        let inside = root.canonicalize().map_err(unreadable)?;
        let (mut files, mut left_out) = (BTreeMap::new(), Vec::new());
        let mut waiting = vec![PathBuf::new()];
        while let Some(within) = waiting.pop() {
            for entry in fs::read_dir(root.join(&within)).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                if is_clutter(&entry.file_name().to_string_lossy()) {
                    continue;
                }
                let name = within.join(entry.file_name());
                if entry.file_type().map_err(unreadable)?.is_dir() {
                    waiting.push(name);
                } else if entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|real| real.starts_with(&inside) && real.is_file())
                {
                    files.insert(name, Held::OnDisk);
                } else {
                    left_out.push(name);
                }
            }
        }
        left_out.sort();
        Ok(Self { root: root.to_owned(), files, left_out })
    }

    /// A warning for each thing in it that is never read.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = Diagnostic> {
        self.left_out.iter().map(|name| {
            Diagnostic::new(format!("{} is a link that is not followed", self.shown(name)))
                .hint("put a copy in its place")
        })
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// Each file's path within the folder, in order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// A file's name as the user knows it.
    pub(crate) fn shown(&self, name: &Path) -> String {
        self.root.join(name).display().to_string()
    }

    pub(crate) fn bytes(&self, name: &Path, megabytes: u64) -> Result<Vec<u8>> {
        match self.files.get(name) {
            Some(Held::InMemory(bytes)) => {
                within_limit(&self.shown(name), bytes, megabytes).map(|()| bytes.to_vec())
            }
            _ => read_bytes(&self.root.join(name), megabytes),
        }
    }

    pub(crate) fn text(&self, name: &Path, megabytes: u64) -> Result<Source> {
        Source::decode(self.shown(name), &self.bytes(name, megabytes)?, megabytes)
    }
}
