//! Pages to look at, and files to keep.

use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::{Value, json};

use super::belongings::{File, to_base64};
use super::making::within_the_limit;
use super::{Progress, Studio, all_as_data};
use crate::document::{Document, Item};
use crate::print::{Flip, Intro, Layout, Pages, Paper, Subject};
use crate::request::{FileName, Format, Memory, OpenFile, Order, Output, Request, Sink, sheets_of};
use crate::{Content, Diagnostic, Result};

/// The pages that are shown of a book that has to be set whole.
const MOST_SHOWN: usize = 40;
const STEPS: usize = 100;

/// The output's flags, by the same names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    format: Format,
    paper: Paper,
    layout: Layout,
    flip: Option<Flip>,
    split: bool,
    map: bool,
    tabletop: bool,
    press: bool,
    dpi: Option<u32>,
    title: Option<String>,
    author: Option<String>,
    intro: Option<String>,
}

impl Settings {
    fn output(&self, studio: &Studio) -> Result<Output> {
        let Self { format, paper, layout, flip, split, map, tabletop, press, dpi, .. } = *self;
        let mut output = Output {
            format,
            paper,
            layout,
            flip,
            split,
            map,
            tabletop,
            press,
            dpi,
            templates: studio.templates.clone(),
            ..Output::default()
        };
        (output.book.title, output.book.author) = (self.title.clone(), self.author.clone());
        output.book.intro =
            self.intro.as_ref().map(|text| Intro::read("the introduction", text.as_bytes())).transpose()?;
        Ok(output)
    }
}

/// Items come back from the app as a document, and are checked like any other.
fn checked(document: &File, layout: Layout) -> Result<Vec<Item>> {
    let items = Document::from_bytes(&document.name, &document.bytes)?.0.items;
    within_the_limit(items.iter().map(|item| sheets_of(item, layout)).sum::<f64>() as usize)?;
    Ok(items)
}

#[derive(Deserialize)]
pub(super) struct Preview {
    document: File,
    settings: Settings,
    /// Just this one of an item's sections, which is at this place among all the items' sections.
    leaf: Option<(usize, usize)>,
}

fn shown(pages: &Pages, subject: &Subject) -> Result<Value> {
    let page = |index: usize| {
        let mut regions = pages.regions(index, subject.whole.as_deref())?;
        regions.iter_mut().for_each(|region| region.part.insert_str(0, &subject.prefix));
        let (svg, letters) = pages.svg_and_letters(index)?;
        Ok(json!({ "svg": svg, "letters": letters, "size": pages.size(index)?, "regions": regions }))
    };
    let shown = (0..pages.count().min(MOST_SHOWN)).map(page).collect::<Result<Value>>()?;
    let mut answer = json!({ "count": pages.count(), "warnings": all_as_data(pages.warnings()) });
    // `json!` would copy them.
    answer["pages"] = shown;
    Ok(answer)
}

impl Preview {
    pub fn answer(&self, studio: &Studio, progress: Progress) -> Result<Value> {
        let (items, output) = (checked(&self.document, self.settings.layout)?, self.settings.output(studio)?);
        output.check(items.len())?;
        let printer = studio.printer(output.options(studio.jobs))?;
        let mut answer = match self.leaf {
            Some((section, place)) => {
                let (pages, subject) = printer.leaf(&items[0], section, place)?;
                shown(&pages, &subject)?
            }
            None => shown(
                &printer.pages_unless_stopped(&items, &mut |share| {
                    progress((share * STEPS as f64) as usize, STEPS)
                })?,
                &Subject::default(),
            )?,
        };
        answer["advice"] = output.advice().into();
        Ok(answer)
    }
}

#[derive(Deserialize)]
pub(super) struct Export {
    document: File,
    settings: Settings,
}

/// Keeps the files, and passes progress on.
struct Watched<'a> {
    memory: Memory,
    progress: Progress<'a>,
    bytes: Mutex<usize>,
}

/// What all the files of one request may come to.
const MOST_MB: usize = 300;

struct Weighed<'a> {
    file: Box<dyn OpenFile + 'a>,
    total: &'a Mutex<usize>,
}

impl OpenFile for Weighed<'_> {
    fn add(&mut self, bytes: &[u8]) -> Result<()> {
        let mut total = self.total.lock().unwrap_or_else(PoisonError::into_inner);
        *total += bytes.len();
        if *total > MOST_MB << 20 {
            return Err(Diagnostic::wrong_call(format!("these files come to more than {MOST_MB} MB"))
                .hint("make fewer, or lower the resolution"));
        }
        self.file.add(bytes)
    }

    fn finish(self: Box<Self>) -> Result<()> {
        self.file.finish()
    }
}

impl Sink for Watched<'_> {
    fn begin(&self, name: &FileName) -> Result<Box<dyn OpenFile + '_>> {
        Ok(Box::new(Weighed { file: self.memory.begin(name)?, total: &self.bytes }))
    }

    fn warn(&self, warnings: &[Diagnostic]) {
        self.memory.warn(warnings);
    }

    fn progress(&self, done: usize, count: usize) -> Result<()> {
        (self.progress)(done, count)
    }
}

impl Export {
    pub fn answer(&self, studio: &Studio, content: &Content, progress: Progress) -> Result<Value> {
        let order = Order::Saved(checked(&self.document, self.settings.layout)?);
        let sink = Watched { memory: Memory::default(), progress, bytes: Mutex::new(0) };
        Request { order, output: self.settings.output(studio)?, jobs: studio.jobs }.deliver_by(
            &|options| studio.printer(options),
            content,
            &sink,
        )?;
        let delivery = sink.memory.into_delivery();
        let files =
            delivery.files.iter().map(|file| json!({ "name": file.name, "bytes": to_base64(&file.bytes) }));
        Ok(json!({ "files": files.collect::<Value>(), "warnings": all_as_data(&delivery.warnings) }))
    }
}
