//! Sets one template, or several as one source: Tera renders it, and Typst lays it out.

use std::sync::OnceLock;

use serde_json::Value;
use typst::diag::SourceDiagnostic;
use typst::syntax::{DiagSpan, FileId, Source};
use typst::text::Font;
use typst::utils::{LazyHash, hash128};
use typst::{Library, LibraryExt, WorldExt};
use typst_layout::{Page, PagedDocument};

use super::blame::{blame, caller};
use super::templates::{OwnTemplates, TemplateCall, Templates};
use super::views::people::Module;
use super::world::{Fonts, TypstWorld, file_id, own_fonts};
use super::{Layout, Options, inspect, kept, one_pass};
use crate::base::threads;
use crate::{Diagnostic, Folder, Result};

/// The template of the module that every page imports.
const MODULE: &str = "barrow.typ";
const IMPORT: &str = "#import \"barrow.typ\": *\n#show: barrow\n";
/// A word of this many characters may not fit a card's line.
const LONG_WORD: usize = 22;

pub(super) struct Typesetter {
    pub options: Options,
    pub own: OwnTemplates,
    templates: Templates,
    module: Source,
    /// What the module's template is given.
    common: Value,
    library: LazyHash<Library>,
    own_fonts: Vec<Font>,
    /// Whether pages get a first try in one pass. A digest has links and page numbers, and a user's template may have
    /// anything, so those get none.
    is_quick: bool,
    /// For that try, unless the user has fonts, which would stand in for the rest unnoticed.
    usual_fonts: Option<Fonts>,
    all_fonts: OnceLock<Fonts>,
}

/// Pages, and what was amiss in setting them.
#[derive(Default, Clone)]
pub(super) struct SetPages {
    pub pages: Vec<Page>,
    /// For each of a zine's sheets, the page on its back if it has one.
    pub backs: Vec<Option<Page>>,
    pub warnings: Vec<Diagnostic>,
}

/// The keys of a template's data that hold pictures, and not words.
const PICTURES: [&str; 6] = ["svg", "picture", "art", "north", "spot", "plate"];

fn has_long_word(given: &Value) -> bool {
    let is_long =
        |word: &str| (word.chars().count() >= LONG_WORD && !word.contains('-')) || word.len() > 4 * LONG_WORD;
    match given {
        Value::String(text) => text.split(' ').any(is_long),
        Value::Array(list) => list.iter().any(has_long_word),
        Value::Object(keys) => {
            keys.iter().any(|(key, inner)| !PICTURES.contains(&&**key) && has_long_word(inner))
        }
        _ => false,
    }
}

impl Typesetter {
    pub fn new(options: Options, folder: Option<&Folder>) -> Result<Self> {
        let mut own = folder.map(OwnTemplates::read).transpose()?.unwrap_or_default();
        let own_fonts = own_fonts(std::mem::take(&mut own.fonts))?;
        let load_tera = || {
            let templates = Templates::load(&own, &options)?;
            let common = TemplateCall::new(MODULE, &Module::new()?)?.given;
            let module = Source::new(file_id(MODULE)?, templates.render(&own, MODULE, &common)?);
            hash128(&module);
            Result::Ok((templates, common, module))
        };
        let is_quick = own.templates.is_empty() && options.layout.set_as() != Layout::Digest;
        let load_typst = || {
            let library = LazyHash::new(if is_quick { kept::library() } else { Library::default() });
            // Typst would work out this hash later, when no other thread is busy.
            hash128(&library);
            (library, (is_quick && own_fonts.is_empty()).then(Fonts::usual))
        };
        let (tera, (library, usual_fonts)) = threads::both(options.jobs, load_tera, load_typst);
        let (templates, common, module) = tera?;
        Ok(Self {
            options,
            own,
            templates,
            module,
            common,
            library,
            own_fonts,
            is_quick,
            usual_fonts,
            all_fonts: OnceLock::new(),
        })
    }

    /// `head` and then the calls, with the byte at which each starts.
    pub fn render(&self, head: &str, calls: &[TemplateCall]) -> Result<(String, Vec<usize>)> {
        let (mut text, mut starts) = (head.to_owned(), Vec::new());
        for call in calls {
            // A scope of its own keeps one call's rules from the next. Breaking words is slow, so few get it.
            text += if has_long_word(&call.given) { "#[#show: break-long-words\n" } else { "#[\n" };
            starts.push(text.len());
            text += &self.templates.render(&self.own, call.template, &call.given)?;
            text += "\n]\n";
        }
        Ok((text, starts))
    }

    /// One file for stock Typst, with the module and the user's pictures inside it.
    pub fn source(&self, calls: &[TemplateCall]) -> Result<String> {
        let (mut text, _) = self.render(&format!("{}\n#show: barrow\n", self.module.text()), calls)?;
        for name in self.own.files.keys() {
            for path in ["", "/", "./"].map(|root| format!("\"{root}{name}\"")) {
                if text.contains(&path) {
                    let listed: String = self.own.file(name)?.iter().map(|byte| format!("{byte},")).collect();
                    text = text.replace(&path, &format!("bytes(({listed}))"));
                }
            }
        }
        Ok(text)
    }

    /// Sections that go into one PDF need different `id`s, or their equal headings become one bookmark.
    pub fn set(&self, id: FileId, calls: &[TemplateCall]) -> Result<SetPages> {
        let (text, starts) = self.render(IMPORT, calls)?;
        let Self { library, own, module, .. } = self;
        let all_fonts = || self.all_fonts.get_or_init(|| Fonts::all(&self.own_fonts));
        if self.is_quick {
            let fonts = self.usual_fonts.as_ref().unwrap_or_else(all_fonts);
            let main = one_pass::source(id, &text);
            let document = one_pass::compile(&TypstWorld { library, fonts, own, module, main });
            let pages = document.map(|document| document.pages().to_vec());
            if let Some(pages) = pages.filter(|pages| inspect::faults(pages).next().is_none()) {
                return Ok(SetPages { pages, ..SetPages::default() });
            }
        }
        let world = TypstWorld { library, fonts: all_fonts(), own, module, main: Source::new(id, text) };
        let compiled = typst::compile::<PagedDocument>(&world);
        let explain = |fault: &SourceDiagnostic| self.explain(&world, calls, &starts, fault);
        let pages = compiled.output.map_err(|faults| explain(&faults[0]))?.pages().to_vec();
        let warnings = compiled.warnings.iter().take(5).map(explain).chain(inspect::faults(&pages)).collect();
        Ok(SetPages { pages, backs: Vec::new(), warnings })
    }

    /// Typst's complaint, at the user's own line if one led to it.
    fn explain(
        &self,
        world: &TypstWorld,
        calls: &[TemplateCall],
        starts: &[usize],
        fault: &SourceDiagnostic,
    ) -> Diagnostic {
        let template_at = |span: DiagSpan| {
            let offset = world.range(span)?.start;
            if span.id()? == self.module.id() {
                return blame(&self.own, &self.options, MODULE, &self.common, offset);
            }
            let index = starts.partition_point(|start| *start <= offset).saturating_sub(1);
            blame(
                &self.own,
                &self.options,
                calls[index].template,
                &calls[index].given,
                offset.saturating_sub(starts[index]),
            )
        };
        let spans = [fault.span].into_iter().chain(fault.trace.iter().map(|call| call.span.into()));
        let place = spans
            .take(12)
            .filter_map(template_at)
            .min_by_key(|(name, _)| !self.own.templates.contains_key(name));
        let explained = Diagnostic {
            hint: fault.hints.first().map(|hint| hint.v.to_string()),
            ..Diagnostic::new(&*fault.message)
        };
        match place {
            Some((name, offset)) => {
                let (name, offset) = caller(&self.own, &name, offset).unwrap_or((name, offset));
                self.own.point(explained, &name, offset)
            }
            None => explained,
        }
    }
}
