//! Takes items as they are made and hands them on in the format asked for.

use std::sync::Arc;

use super::names::{self, FileName};
use super::{Format, Output, Sink};
use crate::base::threads::in_order;
use crate::document::{Item, Kind};
use crate::export::{self, Data};
use crate::print::{Layout, Options, Printer};
use crate::{Diagnostic, Result};

/// Items that a worker writes as text before it hands them on.
const ITEMS_A_RUN: usize = 64;
/// Room for a character and a hireling.
const USUAL_BYTES: usize = 3000;
/// Nobody edits more than this by hand, so a longer batch of JSON has an item to a line.
const MOST_ITEMS_INDENTED: usize = 100;

/// Items that can be made in any order, on any thread.
pub(super) struct Supply<'a> {
    pub count: usize,
    /// Made already, which shows that the request is sound.
    pub first: &'a Item,
    pub make: &'a (dyn Fn(usize) -> Result<Item> + Sync),
}

impl Supply<'_> {
    pub fn item(&self, index: usize) -> Result<Item> {
        if index == 0 { Ok(self.first.clone()) } else { (self.make)(index) }
    }
}

/// Gives the printer for some options, which a front end may have kept from an earlier request.
pub(crate) type Printers<'a> = &'a (dyn Fn(Options) -> Result<Arc<Printer>> + Sync);

pub(super) struct Courier<'a> {
    pub output: &'a Output,
    pub sink: &'a dyn Sink,
    pub jobs: usize,
    /// The threads that one file may use.
    pub jobs_a_file: usize,
    /// It is loaded only for a format that needs it.
    printer: Option<Arc<Printer>>,
}

impl<'a> Courier<'a> {
    pub fn new(
        output: &'a Output,
        count: usize,
        jobs: usize,
        sink: &'a dyn Sink,
        printers: Printers,
    ) -> Result<Self> {
        let jobs_a_file = if output.split && count > 1 { 1 } else { jobs };
        let printer =
            output.format.needs_typst().then(|| printers(output.options(jobs_a_file))).transpose()?;
        Ok(Self { output, sink, jobs, jobs_a_file, printer })
    }

    pub fn warn_of_the_templates(&self) {
        self.printer.iter().for_each(|printer| self.sink.warn(&printer.warnings()));
    }

    /// Refuses an item that the output cannot hold, before any file is written.
    pub fn admit(&self, item: &Item) -> Result<()> {
        match (&self.printer, self.output.format) {
            (_, format) if format == Format::Uvtt || self.output.tabletop => {
                export::tabletop_chart(item).map(drop)
            }
            (Some(printer), _) => printer.admit(item),
            (_, Format::Kettlewright) => export::kettlewright(item).map(drop),
            (_, Format::Markdown | Format::Text) if item.kind() == Kind::PlayerMap => {
                self.as_prose(item, 0).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// All that the output would say of an item, if it is words or pages with nothing left out on purpose.
    pub fn wording(&self, item: &Item) -> Option<String> {
        let is_whole = !self.output.map && !self.output.tabletop && self.output.layout != Layout::Cards;
        match (&self.printer, self.output.format) {
            (Some(printer), format) if format.has_pages() && is_whole => printer.wording(item).ok(),
            (_, Format::Markdown | Format::Text) => Some(export::markdown(item)),
            _ => None,
        }
    }

    pub fn deliver(&self, supply: &Supply) -> Result<()> {
        match (self.output.split, supply.count) {
            (true, _) => self.apart(supply),
            (false, 1) => self.together(supply, &names::of_one(supply.first)),
            (false, count) => self.together(supply, &names::of_many(supply.first, count)),
        }
    }

    fn apart(&self, supply: &Supply) -> Result<()> {
        let send = |index: usize| {
            let item = supply.item(index)?;
            let stem = names::joined(&[&names::padded(index + 1, supply.count), &names::of_one(&item)]);
            self.together(&Supply { count: 1, first: &item, make: supply.make }, &stem)?;
            Ok(index + 1)
        };
        in_order(supply.count, self.jobs, send, |done: Result<usize>| self.advance(supply, done?))
    }

    fn together(&self, supply: &Supply, stem: &str) -> Result<()> {
        match &self.printer {
            Some(printer) if self.output.format == Format::Png && self.output.tabletop => {
                self.file_by_file(supply, stem, |item| {
                    export::tabletop_pictures(printer, item, self.output.dpi())
                })
            }
            Some(printer) if self.output.format.has_pages() => self.in_volumes(printer, supply, stem),
            Some(printer) => {
                self.file_by_file(supply, stem, |item| export::uvtt(printer, item, self.output.dpi()))
            }
            None if self.output.format.is_text() || self.output.format == Format::Html => {
                self.stream_text(supply, stem)
            }
            None => self.file_by_file(supply, stem, |item| self.keepsheets(item)),
        }
    }

    pub fn write(&self, stem: &str, part: Option<&str>, bytes: impl AsRef<[u8]>) -> Result<()> {
        let mut file = self.sink.begin(&FileName::new(self.output, stem, part))?;
        file.add(bytes.as_ref())?;
        file.finish()
    }

    /// When items are split, each is a batch of one within the batch whose progress is shown.
    pub fn advance(&self, supply: &Supply, done: usize) -> Result<()> {
        if supply.count > 1 { self.sink.progress(done, supply.count) } else { Ok(()) }
    }

    fn as_prose(&self, item: &Item, index: usize) -> Result<String> {
        if self.output.format == Format::Html {
            return Ok(export::html::item(item, index));
        } else if item.kind() == Kind::PlayerMap {
            let fault = Diagnostic::wrong_call("a players' map has no words");
            return Err(fault.hint("use pdf, png, svg, typst, uvtt, json or toml"));
        }
        let text =
            if self.output.format == Format::Markdown { export::markdown(item) } else { export::text(item) };
        Ok(if index > 0 { format!("\n{text}") } else { text })
    }

    fn stream_text(&self, supply: &Supply, stem: &str) -> Result<()> {
        let data = match self.output.format {
            Format::Json if supply.count > MOST_ITEMS_INDENTED => Some(Data::CompactJson),
            Format::Json => Some(Data::Json),
            Format::Toml => Some(Data::Toml),
            _ => None,
        };
        let each = (supply.count / (8 * self.jobs)).clamp(1, ITEMS_A_RUN);
        let write_run = |run: usize| {
            let end = supply.count.min((run + 1) * each);
            let mut text = Vec::with_capacity(each * USUAL_BYTES);
            for index in run * each..end {
                let item = supply.item(index)?;
                match data {
                    Some(data) => data.write_item(&mut text, &item, index)?,
                    None => text.extend(self.as_prose(&item, index)?.as_bytes()),
                }
            }
            Ok((end, text))
        };
        let mut file = self.sink.begin(&FileName::new(self.output, stem, None))?;
        let (head, tail) = match data {
            Some(data) => (data.head(), data.tail().to_owned()),
            None if self.output.format == Format::Html => {
                (export::html::head(supply.first), export::html::tail())
            }
            None => Default::default(),
        };
        file.add(head.as_bytes())?;
        in_order(supply.count.div_ceil(each), self.jobs, write_run, |run: Result<(usize, Vec<u8>)>| {
            let (end, text) = run?;
            self.advance(supply, end)?;
            file.add(&text)
        })?;
        file.add(tail.as_bytes())?;
        file.finish()
    }

    fn keepsheets(&self, item: &Item) -> Result<Vec<String>> {
        let sheets = export::kettlewright(item)?;
        sheets.iter().for_each(|sheet| self.sink.warn(&sheet.warnings));
        Ok(sheets.into_iter().map(|sheet| sheet.json).collect())
    }

    /// Formats that hold one map or one character.
    fn file_by_file<Bytes: AsRef<[u8]> + Send>(
        &self,
        supply: &Supply,
        stem: &str,
        export: impl Fn(&Item) -> Result<Vec<Bytes>> + Sync,
    ) -> Result<()> {
        let (mut items, mut written, mut expected) = (0, 0, None);
        in_order(
            supply.count,
            self.jobs,
            |index| export(&supply.item(index)?),
            |files| {
                let files = files?;
                let expected = *expected.get_or_insert(files.len() * supply.count);
                for file in files {
                    written += 1;
                    let part = (expected > 1).then(|| names::padded(written, expected));
                    self.write(stem, part.as_deref(), file)?;
                }
                items += 1;
                self.advance(supply, items)
            },
        )
    }
}
