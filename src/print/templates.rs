//! Tera: the built-in templates, a user's over them, and what they render.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{OnceLock, PoisonError, RwLock};

use serde::Serialize;
use serde_json::Value;
use tera::{Context, Delimiters, ErrorKind, Tera};
use typst::foundations::Bytes;

use super::Options;
use super::escape::escape;
use crate::input::{Folder, Source, extension, is_paperwork};
use crate::{Diagnostic, Result};

/// The name and text of each built-in template.
pub const TEMPLATES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/templates.rs"));

/// A user's template can extend the one that it replaces by putting this before its name.
const BUILT_IN: &str = "built-in/";
const LARGEST_FILE_MB: u64 = 10;
/// For a font, a picture or data.
const LARGEST_ASSET_MB: u64 = 200;
/// The pictures and data that Typst has readers for.
const READABLE: &[&str] =
    &["png", "jpg", "jpeg", "gif", "webp", "svg", "pdf", "txt", "csv", "json", "toml", "yaml", "yml", "xml"];

/// A template, and what it is given.
#[derive(PartialEq)]
pub(super) struct TemplateCall {
    pub template: &'static str,
    pub given: Value,
}

impl TemplateCall {
    pub fn new(template: &'static str, view: &impl Serialize) -> Result<Self> {
        Ok(Self {
            template,
            given: serde_json::to_value(view).map_err(|error| Diagnostic::new(error.to_string()))?,
        })
    }
}

/// What a templates folder holds, by name within it.
#[derive(Default)]
pub(super) struct OwnTemplates {
    pub templates: BTreeMap<String, Source>,
    pub fonts: BTreeMap<String, Vec<u8>>,
    /// Each is read when a page first asks for it.
    pub files: BTreeMap<String, (PathBuf, OnceLock<Result<Bytes>>)>,
    folder: Option<Folder>,
}

impl OwnTemplates {
    pub fn read(folder: &Folder) -> Result<Self> {
        let mut own = Self { folder: Some(folder.clone()), ..Self::default() };
        for file in folder.names() {
            let name = file.iter().map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/");
            match &*extension(file) {
                "typ" => {
                    let built_in = TEMPLATES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
                    let name = built_in.map_or(name, |(known, _)| (*known).to_owned());
                    own.templates.insert(name, folder.text(file, LARGEST_FILE_MB)?);
                }
                "ttf" | "otf" | "ttc" | "otc" => {
                    _ = own.fonts.insert(folder.shown(file), folder.bytes(file, LARGEST_ASSET_MB)?)
                }
                _ => _ = own.files.insert(name, (file.to_owned(), OnceLock::new())),
            }
        }
        Ok(own)
    }

    pub fn file(&self, name: &str) -> Result<Bytes> {
        let missing = || Diagnostic::new(format!("the templates folder has no {name}"));
        let (folder, (path, bytes)) = self.folder.as_ref().zip(self.files.get(name)).ok_or_else(missing)?;
        bytes.get_or_init(|| folder.bytes(path, LARGEST_ASSET_MB).map(Bytes::new)).clone()
    }

    /// A warning for each link that is not followed, and each file that no page could use.
    pub fn unread(&self) -> Vec<Diagnostic> {
        let Some(folder) = &self.folder else { return Vec::new() };
        let is_of_use = |name: &str, path: &Path| {
            READABLE.contains(&&*extension(path)) && extension(&path.with_extension("")) != "typ"
                || is_paperwork(path)
                || self.templates.values().any(|template| template.text.contains(name))
        };
        let unread =
            self.files.iter().filter(|(name, (path, _))| !is_of_use(name, path)).map(|(_, (path, _))| {
                Diagnostic::new(format!("{} is not read", folder.shown(path)))
                    .hint("a templates folder holds .typ files, fonts and pictures")
            });
        folder.left_out().chain(unread).collect()
    }

    /// Each template's name in Tera, and its text.
    pub fn with_built_in(&self) -> impl Iterator<Item = (String, Cow<'_, str>)> {
        let built_in = TEMPLATES.iter().map(|(name, text)| (format!("{BUILT_IN}{name}"), Cow::from(*text)));
        built_in.chain(self.templates.iter().map(|(name, source)| (name.clone(), Cow::from(&source.text))))
    }

    /// A warning for each template that replaces nothing and that no other names, as when its name is misspelt.
    pub fn strays(&self) -> Vec<Diagnostic> {
        let built_in = || TEMPLATES.iter().map(|(name, _)| *name);
        let is_used = |name: &str, own: &Source| {
            built_in().any(|known| known == name)
                || own.text.contains("component")
                || self.templates.values().any(|other| other.text.contains(&format!("\"{name}\"")))
        };
        let stray = |(name, own): (&String, &Source)| Diagnostic {
            message: format!("{} replaces no template", own.name),
            ..Diagnostic::unknown("template", name, built_in())
        };
        self.templates.iter().filter(|(name, own)| !is_used(name, own)).map(stray).collect()
    }

    /// Points `fault` at a byte of the template that Tera knows by this name.
    pub fn point(&self, fault: Diagnostic, name: &str, offset: usize) -> Diagnostic {
        let (file, text) = match self.templates.get(name) {
            Some(source) => (source.name.clone(), Cow::from(&source.text)),
            None => self.with_built_in().find(|(known, _)| known == name).unwrap_or_default(),
        };
        fault.at(&file, &text, offset)
    }

    fn explain(&self, error: &tera::Error) -> Diagnostic {
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let fault = Diagnostic::new(report.message())
                    .hint("docs/templates.md lists what each template is given");
                self.point(fault, report.filename(), report.span().range.start)
            }
            ErrorKind::MissingParent { current: name, .. } | ErrorKind::CircularExtend { tpl: name, .. } => {
                let fault = Diagnostic::new("this extends a template that is missing, or itself");
                let offset = self.templates.get(name).and_then(|own| own.text.find("extends")).unwrap_or(0);
                self.point(
                    fault.hint(format!("to change a built-in template, extend \"{BUILT_IN}{name}\"")),
                    name,
                    offset,
                )
            }
            _ => Diagnostic::new(format!(
                "the templates do not fit together: {}",
                error.to_string().trim_start_matches("error: ")
            )),
        }
    }
}

/// The built-in templates that Tera still lacks for this one: itself, what it includes, and its components' files.
fn unread_for(tera: &Tera, name: &str) -> Vec<(&'static str, &'static str)> {
    let is_unread =
        |own: &str| tera.get_template_names().all(|known| known.strip_prefix(BUILT_IN) != Some(own));
    let mut needed: Vec<_> =
        TEMPLATES.iter().copied().filter(|(own, _)| *own == name && is_unread(own)).collect();
    for place in 0.. {
        let Some(&(_, text)) = needed.get(place) else { break };
        let after = |opening: &'static str| text.split(opening).skip(1);
        let includes: Vec<&str> = after("{% include \"").filter_map(|rest| rest.split('"').next()).collect();
        let called = after("{{ <").filter_map(|rest| rest.split([' ', '/']).next());
        let components: BTreeSet<String> = called.map(|own| format!("{{% component {own}(")).collect();
        for &other @ (own, body) in TEMPLATES {
            let defines_one =
                || own.starts_with("parts/") && components.iter().any(|opening| body.contains(opening));
            if !needed.contains(&other) && is_unread(own) && (includes.contains(&own) || defines_one()) {
                needed.push(other);
            }
        }
    }
    needed
}

pub(super) struct Templates(RwLock<Tera>);

impl Templates {
    /// A user's templates may name any other, so with those all are read at once. Otherwise each is read when it is needed.
    pub fn load(own: &OwnTemplates, options: &Options) -> Result<Self> {
        Self::new(own, own.with_built_in().filter(|_| !own.templates.is_empty()), options)
    }

    pub fn new<'a>(
        own: &OwnTemplates,
        sources: impl Iterator<Item = (String, Cow<'a, str>)>,
        options: &Options,
    ) -> Result<Self> {
        let mut tera = Tera::new();
        tera.autoescape_on([".typ"]);
        tera.set_escape_fn(escape);
        tera.global_context().insert("paper", &options.paper);
        tera.global_context().insert("layout", &options.layout.set_as());
        tera.global_context().insert("press", &options.press);
        // Tera's own comment marks would swallow Typst's `{#x}`.
        let delimiters =
            Delimiters { comment_start: "{!".into(), comment_end: "!}".into(), ..Delimiters::default() };
        let loaded = tera.set_delimiters(delimiters).and_then(|()| tera.set_fallback_prefixes([BUILT_IN]));
        loaded.and_then(|()| tera.add_raw_templates(sources)).map_err(|error| own.explain(&error))?;
        Ok(Self(tera.into()))
    }

    pub fn render(&self, own: &OwnTemplates, name: &str, given: &Value) -> Result<String> {
        let tera = || self.0.read().unwrap_or_else(PoisonError::into_inner);
        let unread = unread_for(&tera(), name);
        if !unread.is_empty() {
            let mut tera = self.0.write().unwrap_or_else(PoisonError::into_inner);
            let sources = unread.into_iter().map(|(name, text)| (format!("{BUILT_IN}{name}"), text));
            tera.add_raw_templates(sources).map_err(|error| own.explain(&error))?;
        }
        Context::from_serialize(given)
            .and_then(|context| tera().render(name, &context))
            .map_err(|error| own.explain(&error))
    }
}
