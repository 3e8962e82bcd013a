//! All that Typst can see: one source, the shared module, the templates folder and the fonts.

use typst::diag::{FileError, FileResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, World};

use super::templates::OwnTemplates;
use crate::{Diagnostic, Result};

pub(super) fn file_id(name: &str) -> Result<FileId> {
    let path =
        VirtualPath::new(name).map_err(|_| Diagnostic::new(format!("Typst cannot name the file {name}")))?;
    Ok(RootedPath::new(VirtualRoot::Project, path).intern())
}

/// Typst's own fonts, then the user's. The machine's are never read, so every machine prints alike.
pub(super) struct Fonts {
    fonts: Vec<Font>,
    book: LazyHash<FontBook>,
}

/// Typst's first fonts are the faces of Libertinus Serif, in which all our own pages are set.
const USUAL_FACES: usize = 6;

/// Typst's own font files. Were this inlined, the binary would hold their nine megabytes once for each caller.
#[inline(never)]
pub(crate) fn font_files() -> Vec<&'static [u8]> {
    typst_assets::fonts().collect()
}

fn built_in() -> impl Iterator<Item = Font> {
    // The web app's worker is handed these by its page.
    let files = if cfg!(feature = "worker") { Vec::new() } else { font_files() };
    files.into_iter().flat_map(|data| Font::iter(Bytes::new(data)))
}

impl Fonts {
    fn of(fonts: Vec<Font>) -> Self {
        Self { book: LazyHash::new(FontBook::from_fonts(&fonts)), fonts }
    }

    /// These load in a quarter of the time, and are enough for most pages.
    pub fn usual() -> Self {
        Self::of(built_in().take(USUAL_FACES).collect())
    }

    pub fn all(own: &[Font]) -> Self {
        Self::of(built_in().chain(own.iter().cloned()).collect())
    }
}

/// The fonts in a user's files.
pub(super) fn own_fonts(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<Font>> {
    let mut fonts = Vec::new();
    for (name, data) in files {
        let before = fonts.len();
        fonts.extend(Font::iter(Bytes::new(data)));
        if fonts.len() == before {
            return Err(Diagnostic::new(format!("{name} is not a font that can be read"))
                .hint("use a TrueType or OpenType file"));
        }
    }
    Ok(fonts)
}

pub(super) struct TypstWorld<'a> {
    pub library: &'a LazyHash<Library>,
    pub fonts: &'a Fonts,
    pub own: &'a OwnTemplates,
    pub module: &'a Source,
    pub main: Source,
}

fn name_of(id: FileId) -> FileResult<&'static str> {
    match id.get().root() {
        VirtualRoot::Project => Ok(id.get().vpath().get_without_slash()),
        _ => Err(FileError::Other(Some("templates cannot fetch packages".into()))),
    }
}

impl World for TypstWorld<'_> {
    fn library(&self) -> &LazyHash<Library> {
        self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        self.main.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if let Some(known) = [&self.main, self.module].into_iter().find(|known| known.id() == id) {
            return Ok(known.clone());
        }
        let advice = format!(
            "bring it in with {{% include \"{}\" %}}, which keeps the source in one call",
            name_of(id)?
        );
        Err(FileError::Other(Some(advice.into())))
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        self.own.file(name_of(id)?).map_err(|fault| FileError::Other(Some(fault.message.into())))
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.fonts.get(index).cloned()
    }

    /// No date, so that the same command always gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
