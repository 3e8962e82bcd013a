//! Writing files so that each appears whole or not at all, even if the run is interrupted.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use barrow::{Diagnostic, Result};
use tempfile::{NamedTempFile, PersistError};

use super::interrupt;

/// Where a file goes.
#[derive(Clone)]
pub enum Target {
    Stdout,
    /// The user named it, so it replaces what is there.
    Exactly(PathBuf),
    /// We named it, so a file that differs keeps the name and ours gets a number.
    Beside(PathBuf),
}

/// The files that are finished.
struct Ledger {
    written: usize,
    /// The first and last of their names, in order.
    span: Option<[PathBuf; 2]>,
}

fn ledger() -> MutexGuard<'static, Ledger> {
    static LEDGER: Mutex<Ledger> = Mutex::new(Ledger { written: 0, span: None });
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Ledger {
    fn summary(&self) -> Option<String> {
        self.span.as_ref().map(|[first, last]| match self.written {
            1 => format!("Wrote {}", last.display()),
            count => format!("Wrote {count} files, from {} to {}", first.display(), last.display()),
        })
    }
}

pub fn written_so_far() -> Option<String> {
    ledger().summary()
}

pub fn to_stdout(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    let written = out.write_all(bytes.as_ref()).and_then(|()| out.flush());
    written.map_err(|error| Diagnostic::io("write to", Path::new("standard output"), &error))
}

/// `name-2.pdf`, for `name.pdf` and `2`.
pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

fn same_bytes(one: &Path, other: &Path) -> bool {
    let length = |path: &Path| fs::metadata(path).ok().map(|about| about.len());
    length(one) == length(other) && fs::read(one).ok() == fs::read(other).ok()
}

/// Gives a file a name that nothing else has. Not every file system can do that in one step.
fn persist_beside(part: NamedTempFile, name: &Path) -> std::result::Result<File, PersistError> {
    match part.persist_noclobber(name) {
        Err(PersistError { error, file }) if error.kind() != io::ErrorKind::AlreadyExists => {
            match File::create_new(name) {
                Ok(_) => file.persist(name),
                Err(error) => Err(PersistError { error, file }),
            }
        }
        done => done,
    }
}

/// A file being written. Dropping it removes what there is of it.
pub enum Draft {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Direct(File, PathBuf),
    Hidden {
        part: NamedTempFile,
        path: PathBuf,
        replaces: bool,
    },
}

impl Draft {
    pub fn begin(target: &Target) -> Result<Self> {
        let (Target::Exactly(path) | Target::Beside(path)) = target else { return Ok(Self::Stdout) };
        let (replaces, fault) =
            (matches!(target, Target::Exactly(_)), |error: io::Error| Diagnostic::io("write", path, &error));
        if replaces && path.exists() && !path.is_file() {
            return Ok(Self::Direct(File::create(path).map_err(fault)?, path.clone()));
        }
        let path =
            if replaces && path.is_symlink() { path.canonicalize().map_err(fault)? } else { path.clone() };
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|error| Diagnostic::io("make the folder", folder, &error))?;
        interrupt::defer();
        let part = tempfile::Builder::new()
            .prefix(".barrow-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))
            .map_err(fault)?;

        Ok(Self::Hidden { part, path, replaces })
    }

    pub fn add(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        interrupt::check()?;
        let (file, path) = match self {
            Self::Stdout => return to_stdout(bytes),
            Self::Direct(file, path) => (file, path),
            Self::Hidden { part, path, .. } => (part.as_file_mut(), path),
        };
        file.write_all(bytes.as_ref()).map_err(|error| Diagnostic::io("write", path, &error))
    }

    /// Gives the file its name, and says what that came to be.
    pub fn finish(self) -> Result<Option<PathBuf>> {
        let Self::Hidden { mut part, path, replaces } = self else { return Ok(None) };
        let mut ledger = ledger();

        let mut name = path.clone();
        for number in 2_u64.. {
            let Err(refusal) = (if replaces { part.persist(&name) } else { persist_beside(part, &name) })
            else {
                break;
            };
            if replaces || refusal.error.kind() != io::ErrorKind::AlreadyExists {
                return Err(Diagnostic::io("write", &name, &refusal.error));
            } else if same_bytes(&name, refusal.file.path()) {
                break;
            }
            (part, name) = (refusal.file, suffixed(&path, &number.to_string()));
        }
        let [first, last] = ledger.span.take().unwrap_or([name.clone(), name.clone()]);
        ledger.written += 1;
        ledger.span = Some([first.min(name.clone()), last.max(name.clone())]);
        Ok(Some(name))
    }
}

pub fn write(target: &Target, bytes: impl AsRef<[u8]>) -> Result<Option<PathBuf>> {
    let mut draft = Draft::begin(target)?;
    draft.add(bytes)?;
    draft.finish()
}

/// Writes files into a folder, or none of them if that would replace one that differs.
pub fn fill_folder(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    let differs = |(name, text): &&(&str, &str)| {
        fs::read(folder.join(name)).is_ok_and(|there| there != text.as_bytes())
    };
    if let Some((name, _)) = files.iter().find(differs) {
        return Err(Diagnostic::new(format!(
            "{} is there already, and differs",
            folder.join(name).display()
        ))
        .hint("name a new folder"));
    }
    files.iter().try_for_each(|(name, text)| write(&Target::Exactly(folder.join(name)), text).map(drop))
}
