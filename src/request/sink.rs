//! Where a request's files go.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::FileName;
use crate::{Diagnostic, Result};

/// Takes a request's files and news as they come, from any of its threads.
pub trait Sink: Sync {
    fn begin(&self, name: &FileName) -> Result<Box<dyn OpenFile + '_>>;

    /// The same warning may come many times.
    fn warn(&self, warnings: &[Diagnostic]);

    /// Something that the user may like to know.
    fn note(&self, _message: &str) {}

    /// So many of a batch's items are done. An error cancels the request.
    fn progress(&self, _done: usize, _count: usize) -> Result<()> {
        Ok(())
    }
}

/// A file being written. One that is dropped unfinished is not wanted.
pub trait OpenFile {
    fn add(&mut self, bytes: &[u8]) -> Result<()>;
    fn finish(self: Box<Self>) -> Result<()>;
}

/// A finished file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// All that a request gave.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Delivery {
    /// In order of name.
    pub files: Vec<NamedFile>,
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub(crate) struct Memory(Mutex<Delivery>);

impl Memory {
    fn delivery(&self) -> MutexGuard<'_, Delivery> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn into_delivery(self) -> Delivery {
        let mut delivery = std::mem::take(&mut *self.delivery());
        delivery.files.sort_by(|a, b| a.name.cmp(&b.name));
        delivery
    }
}

impl Sink for Memory {
    fn begin(&self, name: &FileName) -> Result<Box<dyn OpenFile + '_>> {
        Ok(Box::new(Buffer { file: NamedFile { name: name.to_string(), bytes: Vec::new() }, memory: self }))
    }

    fn warn(&self, warnings: &[Diagnostic]) {
        let known = &mut self.delivery().warnings;
        for warning in warnings {
            if !known.contains(warning) {
                known.push(warning.clone());
            }
        }
    }
}

struct Buffer<'a> {
    file: NamedFile,
    memory: &'a Memory,
}

impl OpenFile for Buffer<'_> {
    fn add(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.bytes.extend(bytes);
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<()> {
        self.memory.delivery().files.push(self.file);
        Ok(())
    }
}
