//! Sets one piece, or several as one source: Tera renders it, and Typst lays it out.

use serde_json::Value;
use typst::diag::SourceDiagnostic;
use typst::syntax::{DiagSpan, FileId, Source};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, WorldExt};
use typst_layout::{Page, PagedDocument};

use super::blame::{blame, caller};
use super::pieces::Piece;
use super::templates::{Folder, Templates};
use super::world::{Desk, Fonts, file_id};
use super::{Options, inspect, people};
use crate::{Diagnostic, Result};

/// The template of the module that every piece imports.
const MODULE: &str = "barrow.typ";
const IMPORT: &str = "#import \"barrow.typ\": *\n#show: barrow\n";
/// A word of this many characters may not fit a card's line.
const LONG_WORD: usize = 22;

pub(super) struct Press {
    pub options: Options,
    pub folder: Folder,
    templates: Templates,
    module: Source,
    /// What the module's template is given.
    common: Value,
    library: LazyHash<Library>,
    fonts: Fonts,
}

/// Pages, and what was amiss in setting them.
#[derive(Default)]
pub(super) struct Proof {
    pub pages: Vec<Page>,
    pub warnings: Vec<Diagnostic>,
}

/// Pictures, which start with `<`, are passed over.
fn has_long_word(given: &Value) -> bool {
    match given {
        Value::String(text) => {
            !text.starts_with("<svg")
                && text.split(' ').any(|word| {
                    word.chars().count() >= LONG_WORD && !word.contains('-') || word.len() > 4 * LONG_WORD
                })
        }
        Value::Array(list) => list.iter().any(has_long_word),
        Value::Object(keys) => keys.values().any(has_long_word),
        _ => false,
    }
}

impl Press {
    pub fn new(options: Options) -> Result<Self> {
        let mut folder = options.templates.as_deref().map(Folder::read).transpose()?.unwrap_or_default();
        let own_fonts = std::mem::take(&mut folder.fonts);
        let (templates, common, module, library, fonts) = std::thread::scope(|scope| {
            let typst = scope.spawn(|| (LazyHash::new(Library::default()), Fonts::load(own_fonts)));
            let templates = Templates::new(&folder, folder.with_built_in(), &options)?;
            let common = people::reminders()?;
            let module = Source::new(file_id(MODULE)?, templates.render(&folder, MODULE, &common)?);
            let (library, fonts) = typst.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Result::Ok((templates, common, module, library, fonts?))
        })?;
        Ok(Self { options, folder, templates, module, common, library, fonts })
    }

    /// `head` and then the pieces, with the byte at which each starts.
    fn render(&self, head: &str, pieces: &[Piece]) -> Result<(String, Vec<usize>)> {
        let (mut text, mut starts) = (head.to_owned(), Vec::new());
        for piece in pieces {
            // A scope of its own keeps one piece's rules from the next. Breaking words is slow, so few get it.
            text += if has_long_word(&piece.given) { "#[#show: break-long-words\n" } else { "#[\n" };
            starts.push(text.len());
            text += &self.templates.render(&self.folder, piece.template, &piece.given)?;
            text += "\n]\n";
        }
        Ok((text, starts))
    }

    /// One file for stock Typst, with the module and the user's pictures inside it.
    pub fn source(&self, pieces: &[Piece]) -> Result<String> {
        let (mut text, _) = self.render(&format!("{}\n#show: barrow\n", self.module.text()), pieces)?;
        for (name, bytes) in &self.folder.files {
            for path in ["", "/", "./"].map(|root| format!("\"{root}{name}\"")) {
                if text.contains(&path) {
                    text = text.replace(
                        &path,
                        &format!(
                            "bytes(({}))",
                            bytes.iter().fold(String::new(), |list, byte| list + &byte.to_string() + ",")
                        ),
                    );
                }
            }
        }
        Ok(text)
    }

    /// Parts that go into one PDF need different `id`s, or their equal headings become one bookmark.
    pub fn set(&self, id: FileId, pieces: &[Piece]) -> Result<Proof> {
        let (text, starts) = self.render(IMPORT, pieces)?;
        let Self { library, fonts, folder, module, .. } = self;
        let desk = Desk { library, fonts, folder, module, main: Source::new(id, text) };
        let compiled = typst::compile::<PagedDocument>(&desk);
        let explain = |fault: &SourceDiagnostic| self.explain(&desk, pieces, &starts, fault);
        let pages = compiled.output.map_err(|faults| explain(&faults[0]))?.pages().to_vec();
        let warnings = compiled.warnings.iter().take(5).map(explain).chain(inspect::faults(&pages)).collect();
        Ok(Proof { pages, warnings })
    }

    /// Typst's complaint, at the user's own line if one led to it.
    fn explain(
        &self,
        desk: &Desk,
        pieces: &[Piece],
        starts: &[usize],
        fault: &SourceDiagnostic,
    ) -> Diagnostic {
        let template_at = |span: DiagSpan| {
            let offset = desk.range(span)?.start;
            if span.id()? == self.module.id() {
                return blame(&self.folder, &self.options, MODULE, &self.common, offset);
            }
            let index = starts.partition_point(|start| *start <= offset).saturating_sub(1);
            blame(
                &self.folder,
                &self.options,
                pieces[index].template,
                &pieces[index].given,
                offset.saturating_sub(starts[index]),
            )
        };
        let spans = [fault.span].into_iter().chain(fault.trace.iter().map(|call| call.span.into()));
        let place = spans
            .take(12)
            .filter_map(template_at)
            .min_by_key(|(name, _)| !self.folder.templates.contains_key(name));
        let explained = Diagnostic {
            hint: fault.hints.first().map(|hint| hint.v.to_string()),
            ..Diagnostic::new(&*fault.message)
        };
        match place {
            Some((name, offset)) => {
                let (name, offset) = caller(&self.folder, &name, offset).unwrap_or((name, offset));
                self.folder.point(explained, &name, offset)
            }
            None => explained,
        }
    }
}
