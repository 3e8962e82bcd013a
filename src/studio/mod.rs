//! What the web app asks of Barrow. A question and its answer are JSON, and are the same for the server and for wasm.
//!
//! Each question carries all that it needs, so nothing is remembered but what saves time.

mod belongings;
mod catalog;
mod making;
mod parts;
mod printing;
mod table;
#[cfg(feature = "worker")]
mod worker;

use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::{Value, json};

use self::belongings::Pack;
use crate::print::{Options, Printer};
use crate::{Content, Diagnostic, Folder, Result};

/// The most bytes in a question.
pub const LARGEST_QUESTION: usize = 20 << 20;
const MOST_PAGES: usize = 200;

/// The name and bytes of each file of the app.
pub const APP: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/app.rs"));

/// Told that so many steps of so many are done. An error stops the work.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) -> Result<()> + Sync);

#[derive(Deserialize)]
struct Question {
    #[serde(default)]
    packs: Vec<Pack>,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
    Catalog,
    Stories,
    CheckPacks,
    Read(making::Read),
    Make(making::Make),
    Open(making::Open),
    Preview(printing::Preview),
    Export(printing::Export),
    Roll(table::Roll),
    Fight(table::Fight),
    Cast(table::Cast),
    Recite(table::Recite),
    Conjure(table::Conjure),
}

/// The last thing that was made, and what it was made from.
struct Kept<Key, Made>(Mutex<Option<(Key, Arc<Made>)>>);

impl<Key: PartialEq + Clone, Made> Kept<Key, Made> {
    fn for_key(&self, key: &Key, make: impl FnOnce() -> Result<Made>) -> Result<Arc<Made>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*kept {
            Some((known, made)) if known == key => Ok(made.clone()),
            _ => Ok(kept.insert((key.clone(), Arc::new(make()?))).1.clone()),
        }
    }
}

/// Answers the web app. It reads and writes no file at a question's word.
pub struct Studio {
    packs: Vec<Folder>,
    templates: Option<Folder>,
    jobs: usize,
    content: Kept<Vec<Pack>, Content>,
    printer: Kept<Options, Printer>,
}

fn as_data(fault: &Diagnostic) -> Value {
    let place = fault
        .place
        .as_ref()
        .map(|place| json!({ "file": place.file, "line": place.line, "column": place.column }));
    json!({ "text": fault.to_string(), "place": place })
}

fn all_as_data(faults: &[Diagnostic]) -> Value {
    faults.iter().map(as_data).collect()
}

/// Typst's own fonts, in order. The app's text is set in the first four.
pub fn fonts() -> impl Iterator<Item = &'static [u8]> {
    crate::print::font_files().into_iter()
}

impl Studio {
    /// These packs lie under any that a question brings. The error holds every problem that they have.
    pub fn new(packs: Vec<Folder>, templates: Option<Folder>, jobs: usize) -> Result<Self> {
        let studio =
            Self { packs, templates, jobs, content: Kept(Mutex::default()), printer: Kept(Mutex::default()) };
        studio.content(&Vec::new())?;
        Ok(studio)
    }

    fn fresh_content(&self, packs: &[Pack]) -> Result<Content> {
        let folders: Vec<Folder> = self.packs.iter().cloned().chain(packs.iter().map(Pack::folder)).collect();
        if folders.is_empty() { Ok(Content::built_in()) } else { Content::with_folders(&folders) }
    }

    fn content(&self, packs: &Vec<Pack>) -> Result<Arc<Content>> {
        self.content.for_key(packs, || self.fresh_content(packs))
    }

    fn printer(&self, options: Options) -> Result<Arc<Printer>> {
        let load = || Ok(Printer::load(options.clone(), self.templates.as_ref())?.keeping_its_work());
        self.printer.for_key(&options, load)
    }

    fn reply(&self, question: &[u8], progress: Progress) -> Result<Value> {
        if question.len() > LARGEST_QUESTION {
            return Err(Diagnostic::wrong_call("a request is at most 20 MB")
                .hint("make fewer, or use the command line"));
        }
        let Question { packs, ask } = serde_json::from_slice(question)
            .map_err(|error| Diagnostic::wrong_call(format!("this request cannot be read: {error}")))?;
        let content = &self.content(&packs)?;
        match ask {
            Ask::Catalog => Ok(catalog::choices(content)),
            Ask::Stories => Ok(crate::answer::list(content, Some("stories"))?.data),
            Ask::CheckPacks => catalog::checked_packs(content, !packs.is_empty(), self.jobs),
            Ask::Read(read) => read.answer(content),
            Ask::Make(make) => make.answer(content, self.jobs),
            Ask::Open(open) => open.answer(),
            Ask::Preview(preview) => preview.answer(self, progress),
            Ask::Export(export) => export.answer(self, content, progress),
            Ask::Roll(roll) => roll.answer(self.fresh_content(&packs)?),
            Ask::Fight(fight) => fight.answer(content),
            Ask::Cast(cast) => cast.answer(content),
            Ask::Recite(recite) => recite.answer(content),
            Ask::Conjure(conjure) => conjure.answer(content),
        }
    }

    /// `{"answer": …}`, or `{"faults": […]}`.
    pub fn answer(&self, question: &[u8], progress: Progress) -> String {
        let reply = match self.reply(question, progress) {
            Ok(answer) => Value::from_iter([("answer", answer)]),
            Err(fault) => {
                json!({ "faults": all_as_data(&[std::slice::from_ref(&fault), &fault.others[..]].concat()) })
            }
        };
        serde_json::to_string(&reply).unwrap_or_default()
    }
}
