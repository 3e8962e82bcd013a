//! Takes items as they are made and writes them in the format asked for, in memory that stays bounded.

use std::path::PathBuf;
use std::sync::OnceLock;

use barrow::document::{Item, Kind};
use barrow::export::{self, Data};
use barrow::print::{Layout, Printer};
use barrow::{Diagnostic, Result, in_order};

use super::files::{self, Draft};
use super::names;
use super::output::{Format, Plan};
use super::terminal::Terminal;

/// Items that a worker writes as text before it hands them on.
const ITEMS_A_RUN: usize = 64;
/// Nobody edits more than this by hand, so a longer batch of JSON has an item to a line.
const MOST_ITEMS_INDENTED: usize = 100;
/// The pages that one PDF may have and still be made in about a gigabyte. A digest is one source, and needs more.
const PAGES_A_VOLUME: usize = 2000;
const PAGES_A_DIGEST: usize = 600;

/// Items that can be made in any order, on any thread.
pub struct Supply<'a> {
    pub count: usize,
    /// Made already, which shows that the request is sound.
    pub first: &'a Item,
    pub make: &'a (dyn Fn(usize) -> Result<Item> + Sync),
}

impl Supply<'_> {
    fn item(&self, index: usize) -> Result<Item> {
        if index == 0 { Ok(self.first.clone()) } else { (self.make)(index) }
    }
}

/// Roughly how many pages an item takes.
fn pages_of(item: &Item, layout: Layout) -> usize {
    let rooms = item.chart().map_or(0, |chart| chart.floors.iter().map(|floor| floor.spaces.len()).sum());
    let sheets = match item {
        Item::Oneshot(kit) => 7 + kit.party.members.len(),
        Item::PlayerKit(kit) => 2 + kit.party.members.len(),
        Item::Party(party) => party.members.len(),
        Item::Rules(_) => 8,
        _ => 1,
    };
    (sheets + rooms / 5) * if matches!(layout, Layout::Sheet | Layout::TwoUp) { 1 } else { 2 }
}

struct Courier<'a> {
    plan: &'a Plan,
    terminal: &'a Terminal,
    printer: Option<Printer>,
    first_file: OnceLock<PathBuf>,
}

impl Courier<'_> {
    fn note(&self, written: Option<PathBuf>) {
        written.into_iter().for_each(|path| _ = self.first_file.set(path));
    }

    fn write(&self, stem: &str, part: Option<&str>, bytes: impl AsRef<[u8]>) -> Result<()> {
        files::write(&self.plan.target(stem, part)?, bytes).map(|written| self.note(written))
    }

    fn as_text(&self, data: Option<Data>, item: &Item, index: usize) -> Result<String> {
        if let Some(data) = data {
            return data.item(item, index);
        }
        match self.plan.format {
            _ if item.kind() == Kind::PlayerMap => Err(Diagnostic::wrong_call("a players' map has no words")
                .hint("use pdf, png, svg, typst, uvtt, json or toml")),
            Format::Markdown => {
                Ok(format!("{}{}", if index > 0 { "\n" } else { "" }, export::markdown(item)))
            }
            _ => Ok(format!("{}{}", if index > 0 { "\n" } else { "" }, export::text(item))),
        }
    }

    fn stream_text(&self, supply: &Supply, stem: &str) -> Result<()> {
        let data = match self.plan.format {
            Format::Json if supply.count > MOST_ITEMS_INDENTED => Some(Data::CompactJson),
            Format::Json => Some(Data::Json),
            Format::Toml => Some(Data::Toml),
            _ => None,
        };
        let mut draft = Draft::begin(&self.plan.target(stem, None)?)?;
        draft.add(data.map_or(String::new(), Data::head))?;
        let each = (supply.count / (8 * self.terminal.jobs)).clamp(1, ITEMS_A_RUN);
        let run = |run: usize| {
            let end = supply.count.min((run + 1) * each);
            Ok((
                end,
                (run * each..end)
                    .map(|index| self.as_text(data, &supply.item(index)?, index))
                    .collect::<Result<String>>()?,
            ))
        };
        in_order(supply.count.div_ceil(each), self.terminal.jobs, run, |run: Result<(usize, String)>| {
            let (end, text) = run?;
            self.advance(supply, end);
            draft.add(text)
        })?;
        draft.add(data.map_or("", Data::tail))?;
        draft.finish().map(|written| self.note(written))
    }

    /// With `--split`, each item is a batch of one within the batch that the bar shows.
    fn advance(&self, supply: &Supply, done: usize) {
        if supply.count > 1 {
            self.terminal.progress(done);
        }
    }

    /// Formats that hold one map or one character.
    fn file_by_file(&self, supply: &Supply, stem: &str) -> Result<()> {
        let export = |index: usize| -> Result<Vec<String>> {
            let item = supply.item(index)?;
            if let Some(printer) = &self.printer {
                return export::uvtt(printer, &item, self.plan.dpi);
            }
            let sheets = export::kettlewright(&item)?;
            sheets.iter().for_each(|sheet| self.terminal.warn(&sheet.warnings));
            Ok(sheets.into_iter().map(|sheet| sheet.json).collect())
        };
        let (mut items, mut written, mut most) = (0, 0, None);
        in_order(supply.count, self.terminal.jobs, export, |files| {
            let files = files?;
            let most = *most.get_or_insert(files.len() * supply.count);
            items += 1;
            self.advance(supply, items);
            files.iter().try_for_each(|file| {
                written += 1;
                self.write(stem, (most > 1).then(|| names::padded(written, most)).as_deref(), file)
            })
        })
    }

    /// One volume. `part` is its number if there are several.
    fn bind(
        &self,
        printer: &Printer,
        items: &[Item],
        stem: &str,
        part: Option<&str>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<()> {
        if self.plan.format == Format::Typst {
            return self.write(stem, part, printer.source(items)?);
        }
        let pages = printer.pages_with_progress(items, progress)?;
        self.terminal.warn(pages.warnings());
        if self.plan.format == Format::Pdf {
            return self.write(stem, part, pages.pdf()?);
        }
        let draw = |page: usize| {
            Ok((
                page,
                if self.plan.format == Format::Png {
                    pages.png(page, self.plan.dpi)?
                } else {
                    pages.svg(page)?.into()
                },
            ))
        };
        in_order(pages.count(), self.plan.options.jobs, draw, |drawn: Result<(usize, Vec<u8>)>| {
            let (page, bytes) = drawn?;
            let number = names::joined(&[part.unwrap_or(""), &names::padded(page + 1, pages.count())]);
            self.write(stem, (pages.count() > 1 || part.is_some()).then_some(&*number), bytes)
        })
    }

    fn in_volumes(&self, printer: &Printer, supply: &Supply, stem: &str) -> Result<()> {
        let layout = self.plan.options.layout;
        let capacity =
            if matches!(layout, Layout::Digest | Layout::Booklet) { PAGES_A_DIGEST } else { PAGES_A_VOLUME };
        let (mut waiting, mut pages, mut done, mut volumes) = (Vec::new(), 0, 0, 0);
        let mut bind = |items: Vec<Item>| {
            let is_alone = items.len() == supply.count;
            volumes += 1;
            if volumes == 1 && !is_alone {
                self.terminal.say(
                    "One file this long would need too much memory, so it is written as numbered volumes.",
                );
            }
            let part = (!is_alone).then(|| names::padded(volumes, supply.count.div_ceil(items.len())));
            self.bind(printer, &items, stem, part.as_deref(), &mut |share| {
                self.advance(supply, done + (share * items.len() as f64) as usize)
            })?;
            done += items.len();
            Ok(())
        };
        in_order(
            supply.count,
            self.terminal.jobs,
            |index| supply.item(index),
            |item| {
                let item = item?;
                let length = pages_of(&item, layout);
                if pages + length > capacity && !waiting.is_empty() && self.plan.format != Format::Typst {
                    pages = 0;
                    bind(std::mem::take(&mut waiting))?;
                }
                pages += length;
                waiting.push(item);
                Result::Ok(())
            },
        )?;
        bind(waiting)
    }

    fn together(&self, supply: &Supply, stem: &str) -> Result<()> {
        match &self.printer {
            Some(printer) if self.plan.format.has_pages() => self.in_volumes(printer, supply, stem),
            _ if self.plan.format.is_text() => self.stream_text(supply, stem),
            _ => self.file_by_file(supply, stem),
        }
    }

    fn apart(&self, supply: &Supply) -> Result<()> {
        let send = |index: usize| {
            let item = supply.item(index)?;
            let stem = names::joined(&[&names::padded(index + 1, supply.count), &names::of_one(&item)]);
            self.together(&Supply { count: 1, first: &item, make: supply.make }, &stem).map(|()| index + 1)
        };
        in_order(supply.count, self.terminal.jobs, send, |done| done.map(|done| self.advance(supply, done)))
    }
}

pub fn deliver(plan: &Plan, supply: &Supply, terminal: &Terminal) -> Result<()> {
    files::clear_up_on_interrupt();
    if terminal.jobs == 1 {
        // Otherwise Typst would start threads of its own.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global();
    }
    let printer = (plan.format.has_pages() || plan.format == Format::Uvtt)
        .then(|| Printer::new(plan.options.clone()))
        .transpose()?;
    printer.iter().for_each(|printer| terminal.warn(&printer.warnings()));
    let courier = Courier { plan, terminal, printer, first_file: OnceLock::new() };
    terminal.start_progress(supply.count);
    match (plan.split, supply.count) {
        (true, _) => courier.apart(supply),
        (false, 1) => courier.together(supply, &names::of_one(supply.first)),
        (false, count) => courier.together(supply, &names::of_many(supply.first, count)),
    }?;
    terminal.end_progress();
    files::written_so_far().into_iter().chain(plan.advice()).for_each(|line| terminal.say(line));
    if let Some(path) = courier.first_file.get().filter(|_| plan.open)
        && open::that_detached(path).is_err()
    {
        terminal.warn(&[Diagnostic::new(format!("found no program to open {}", path.display()))]);
    }
    // The process is about to end, and freeing Typst's caches piece by piece would only delay that.
    std::mem::forget(courier);
    Ok(())
}
