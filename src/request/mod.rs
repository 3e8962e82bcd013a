//! From a request to named files and warnings. A front end gathers the one and delivers the other.

mod deliver;
mod edits;
mod make;
mod names;
mod output;
mod proof;
mod sink;
mod volumes;

use std::sync::Arc;

use self::deliver::{Courier, Printers, Supply};
pub use self::names::FileName;
pub use self::output::{Format, Output};
pub(crate) use self::sink::Memory;
pub use self::sink::{Delivery, NamedFile, OpenFile, Sink};
pub(crate) use self::volumes::sheets_of;
use crate::base::threads::{self, keep_typst_on_this_thread};
use crate::document::Item;
use crate::print::Printer;
use crate::{Content, Diagnostic, Recipe, Result};

/// The most items as data. Pages have a lower limit of their own.
const MOST_ITEMS: usize = 100_000;

/// What to make.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Order {
    /// So many items of a seed's batch.
    Batch(Recipe, usize),
    /// Every spellbook, relic, monster or shrine that there is.
    Every(Recipe),
    /// Items that are made already, as from a saved document.
    Saved(Vec<Item>),
}

/// What to make, and as what files.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    pub order: Order,
    pub output: Output,
    /// The threads to use. With 1 none is started: setting pages makes the calling thread a rayon pool of one, for good.
    pub jobs: usize,
}

/// Checks the size of a batch.
pub fn batch_size(count: usize) -> Result<usize> {
    if !(1..=MOST_ITEMS).contains(&count) {
        return Err(Diagnostic::wrong_call(format!(
            "--count runs from 1 to 100,000, and {count} is outside that"
        )));
    }
    Ok(count)
}

impl Request {
    /// A PDF on A4, made on the calling thread.
    pub fn new(order: Order) -> Self {
        Self { order, output: Output::default(), jobs: 1 }
    }

    /// Makes every file in memory.
    pub fn run(&self, content: &Content) -> Result<Delivery> {
        let memory = Memory::default();
        self.deliver(content, &memory)?;
        Ok(memory.into_delivery())
    }

    /// Hands the files to `sink` as they are made, in memory that stays bounded.
    pub fn deliver(&self, content: &Content, sink: &dyn Sink) -> Result<()> {
        self.deliver_by(
            &|options| Printer::load(options, self.output.templates.as_ref()).map(Arc::new),
            content,
            sink,
        )
    }

    pub(crate) fn deliver_by(&self, printers: Printers, content: &Content, sink: &dyn Sink) -> Result<()> {
        match &self.order {
            Order::Batch(recipe, count) => {
                let jobs_each = if *count == 1 { self.jobs } else { 1 };
                let make = |index: usize| {
                    let item = recipe.item(index + 1).make_on(jobs_each, content)?;
                    sink.warn(&recipe.warnings(&item));
                    Ok(item)
                };
                sink.warn(&recipe.forewarnings(batch_size(*count)?, content));
                self.send(*count, &make, printers, content, sink)
            }
            Order::Every(recipe) => {
                let recipes = recipe.each(content);
                self.send(recipes.len(), &|index| recipes[index].make(content), printers, content, sink)
            }
            Order::Saved(items) => {
                self.send(items.len(), &|index| Ok(items[index].clone()), printers, content, sink)
            }
        }
    }

    fn send(
        &self,
        count: usize,
        make: &(dyn Fn(usize) -> Result<Item> + Sync),
        printers: Printers,
        content: &Content,
        sink: &dyn Sink,
    ) -> Result<()> {
        if count == 0 {
            return Err(Diagnostic::wrong_call("there is nothing to print"));
        }
        self.output.check(count)?;
        let needs_typst = self.output.format.needs_typst();
        if self.jobs <= 1 && needs_typst {
            keep_typst_on_this_thread();
        }
        let (courier, first) = threads::both(
            if needs_typst { self.jobs } else { 1 },
            || Courier::new(&self.output, count, self.jobs.max(1), sink, printers),
            || make(0),
        );
        let (first, courier) = (first?, courier?);
        courier.warn_of_the_templates();
        if let Order::Saved(items) = &self.order {
            items.iter().try_for_each(|item| courier.admit(item))?;
            sink.warn(&edits::unprinted(items, content, &|item| courier.wording(item)));
        }
        courier.deliver(&Supply { count, first: &first, make })
    }
}
