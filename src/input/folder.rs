//! A folder of a user's files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Source;
use crate::{Diagnostic, Result};

/// A pack or a folder of templates, on disk or in memory. Editors' hidden and backup files are left out.
#[derive(Debug, Clone)]
pub struct Folder {
    /// What messages call it.
    root: PathBuf,
    files: BTreeMap<PathBuf, Held>,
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

/// A file's extension in lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Folder {
    /// An empty one in memory. Its name appears only in messages.
    pub fn new(name: &str) -> Self {
        Self { root: name.into(), files: BTreeMap::new() }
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
        let mut files = BTreeMap::new();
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
                }
            }
        }
        Ok(Self { root: root.to_owned(), files })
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

    pub(crate) fn bytes(&self, name: &Path) -> Result<Vec<u8>> {
        if let Some(Held::InMemory(bytes)) = self.files.get(name) {
            return Ok(bytes.to_vec());
        }
        let path = self.root.join(name);
        fs::read(&path).map_err(|error| Diagnostic::io("read", &path, &error))
    }

    pub(crate) fn text(&self, name: &Path, megabytes: u64) -> Result<Source> {
        if let Some(Held::InMemory(bytes)) = self.files.get(name) {
            return Source::decode(self.shown(name), bytes, megabytes);
        }
        Source::read(&self.root.join(name), megabytes)
    }
}
