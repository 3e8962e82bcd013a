//! Documents as pages: Tera fills in the templates, Typst sets them, and some layouts then rearrange them.

mod blame;
mod book;
mod calls;
mod covers;
mod escape;
mod fit;
mod impose;
mod inspect;
mod kept;
mod letters;
mod likeness;
mod one_pass;
mod options;
mod pages;
mod pictures;
mod press;
mod recent;
mod regions;
mod sections;
mod templates;
mod typesetter;
mod views;
mod world;

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;
use typst_layout::Page;

pub use self::book::{Book, Intro};
use self::impose::{ZINE_PAGES, impose, with_backs};
pub use self::options::{Flip, Layout, MapSize, Options, Paper};
pub use self::pages::Pages;
use self::pictures::Spots;
use self::recent::Recent;
use self::sections::{Section, as_one_source, sections};
pub(crate) use self::sections::{Subject, leaves_of};
pub use self::templates::TEMPLATES;
use self::templates::TemplateCall;
use self::typesetter::{SetPages, Typesetter};
use self::views::maps::Tabletop;
use self::world::file_id;
pub(crate) use self::world::font_files;
use crate::base::threads::in_order;
use crate::document::Item;
use crate::{Diagnostic, Folder, Result};

/// Typst never frees a file's id, and has 65,535.
const MOST_IDS: usize = 50_000;
/// How many sheets are set between sweeps of Typst's caches, which otherwise grow by a megabyte a page.
const SHEETS_A_SWEEP: usize = 8;
/// The sweeps that a front end's work outlasts: enough that a kit's entries are still laid out when one is rerolled.
const SWEEPS_OUTLASTED: usize = 4;

#[derive(Serialize)]
struct Marks {
    imposed_as: Layout,
}

#[derive(Serialize)]
struct Spare {
    count: usize,
    /// A picture for each page, unless they are a player's to write on.
    plates: Vec<Spots>,
}

/// Templates and fonts, loaded once for any number of documents. Threads can share one.
pub struct Printer {
    typesetter: Typesetter,
    sheets_set: AtomicUsize,
    recent: Option<Recent>,
}

impl Printer {
    pub fn new(options: Options) -> Result<Self> {
        let templates = options.templates.as_ref().map(Folder::open).transpose()?;
        Self::load(options, templates.as_ref())
    }

    /// With templates that may be in memory, in place of any that `options` names.
    pub(crate) fn load(options: Options, templates: Option<&Folder>) -> Result<Self> {
        options.check()?;
        Ok(Self {
            typesetter: Typesetter::new(options, templates)?,
            sheets_set: AtomicUsize::new(0),
            recent: None,
        })
    }

    /// One that will be asked for the same pages again, or nearly.
    pub(crate) fn keeping_its_work(self) -> Self {
        Self { recent: Some(Recent::default()), ..self }
    }

    /// Files in the templates folder that will have no effect.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        [self.typesetter.own.strays(), self.typesetter.own.unread()].concat()
    }

    fn options(&self) -> &Options {
        &self.typesetter.options
    }

    pub(crate) fn admit(&self, item: &Item) -> Result<()> {
        fit::check(item, self.options())
    }

    /// What the templates make of an item, before it is set.
    pub(crate) fn wording(&self, item: &Item) -> Result<String> {
        let sections = sections(std::slice::from_ref(item), self.options())?;
        let mut calls = as_one_source(std::slice::from_ref(item), self.options())?;
        for section in sections {
            calls.extend(section.back(self.options())?);
        }
        Ok(self.typesetter.render("", &calls)?.0)
    }

    /// One self-contained file that stock Typst compiles to the same pages.
    pub fn source(&self, items: &[Item]) -> Result<String> {
        let layout = self.options().layout;
        if layout.is_imposed() {
            let fault = Diagnostic::wrong_call(format!(
                "the {layout} layout is arranged after Typst has run, so it has no Typst source"
            ));
            return Err(fault.hint("use --layout sheet or digest, or --format pdf, png or svg"));
        }
        self.typesetter.source(&as_one_source(items, self.options())?)
    }

    /// The items, bound together.
    pub fn pages(&self, items: &[Item]) -> Result<Pages> {
        self.pages_with_progress(items, &mut |_| {})
    }

    /// The same, telling `progress` the share that has been set, from 0 to 1.
    pub fn pages_with_progress(&self, items: &[Item], progress: &mut dyn FnMut(f64)) -> Result<Pages> {
        self.pages_unless_stopped(items, &mut |share| {
            progress(share);
            Ok(())
        })
    }

    /// The same, but an error from `progress` stops it.
    pub(crate) fn pages_unless_stopped(
        &self,
        items: &[Item],
        progress: &mut dyn FnMut(f64) -> Result<()>,
    ) -> Result<Pages> {
        let Options { layout, flip, press, .. } = *self.options();
        let mut set = if layout.set_as() == Layout::Digest {
            self.set("book", &as_one_source(items, self.options())?, SHEETS_A_SWEEP)?
        } else {
            self.set_apart(&sections(items, self.options())?, progress)?
        };
        if layout == Layout::Sheet && !self.options().book.is_empty() {
            let [front, _] = covers::covers(items, &self.options().book)?;
            let front = self.set("front", &[front], 1)?;
            set.pages.splice(..0, front.pages);
            set.warnings.extend(front.warnings);
        }
        if layout == Layout::Booklet || press {
            let back = set.pages.pop();
            set.pages.extend(self.spare_pages(3 - set.pages.len() % 4, items.last())?);
            set.pages.extend(back);
        }
        if layout.is_imposed() {
            let marks = self.set_one("marks.typ", &Marks { imposed_as: layout })?;
            set.pages = impose(&set.pages, &marks.pages[0], layout, flip);
            set.pages = with_backs(set.pages, std::mem::take(&mut set.backs));
        }
        Ok(Pages::bind(set, &covers::title(items), self.options()))
    }

    /// One of an item's sections on its own, as it stands at `place` among a batch's, and the parts that it is about.
    pub(crate) fn leaf(&self, item: &Item, index: usize, place: usize) -> Result<(Pages, Subject)> {
        let sections = sections(std::slice::from_ref(item), self.options())?;
        let section = sections
            .get(index)
            .ok_or_else(|| Diagnostic::wrong_call(format!("there is no section {index}")))?;
        let set = self.set_section(section, place.max(index))?;
        Ok((Pages::bind(set, item.name(), self.options()), section.subject(item)))
    }

    fn set(&self, name: &str, calls: &[TemplateCall], weight: usize) -> Result<SetPages> {
        let set = self.typesetter.set(file_id(&format!("{name}.part"))?, calls);
        if self.sheets_set.fetch_add(weight, Ordering::Relaxed) % SHEETS_A_SWEEP + weight >= SHEETS_A_SWEEP {
            comemo::evict(if self.recent.is_some() { SWEEPS_OUTLASTED } else { 1 });
        }
        set
    }

    fn set_one(&self, template: &'static str, view: &impl Serialize) -> Result<SetPages> {
        self.set(template, &[TemplateCall::new(template, view)?], 1)
    }

    fn set_section(&self, section: &Section, place: usize) -> Result<SetPages> {
        let call = section.call(self.options(), place)?;
        let afresh = |call: &TemplateCall| {
            self.set(&(place % MOST_IDS).to_string(), std::slice::from_ref(call), section.weight())
        };
        let mut set = match &self.recent {
            Some(recent) => recent.get_or_set(place, call, afresh)?,
            None => afresh(&call)?,
        };
        if self.options().layout == Layout::Zine {
            let Some(spare) = ZINE_PAGES.checked_sub(set.pages.len()) else {
                let fault = Diagnostic::wrong_call(format!(
                    "this needs {} panels, and a zine has {ZINE_PAGES}",
                    set.pages.len()
                ));
                return Err(fault.hint("a shorter one would fit, and --layout booklet holds any length"));
            };
            set.pages.extend(self.spare_pages(spare, section.item())?);
            let back = section
                .back(self.options())?
                .map(|call| self.set("back", &[call], 1))
                .transpose()?
                .unwrap_or_default();
            set.warnings.extend(back.warnings);
            set.backs.push(back.pages.into_iter().next());
        }
        Ok(set)
    }

    /// Sections that are set apart and then joined share the threads, and hold less than half the memory of one source.
    fn set_apart(
        &self,
        sections: &[Section],
        progress: &mut dyn FnMut(f64) -> Result<()>,
    ) -> Result<SetPages> {
        let mut whole = SetPages::default();
        let mut done = 0.0;
        in_order(
            sections.len(),
            self.options().jobs,
            |place| self.set_section(&sections[place], place),
            |set| {
                let SetPages { pages, backs, warnings } = set?;
                whole.backs.extend(backs);
                whole.pages.extend(pages);
                whole.warnings.extend(warnings);
                done += 1.0;
                progress(done / sections.len() as f64)
            },
        )?;
        Ok(whole)
    }

    /// Pages that make up a count, to follow those of `item`.
    fn spare_pages(&self, count: usize, item: Option<&Item>) -> Result<Vec<Page>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let is_a_player_s =
            |item: &&Item| matches!(item, Item::Character(_) | Item::Wanderer(_) | Item::Party(_));
        let plates = item.filter(|item| !is_a_player_s(item)).into_iter();
        let plates = plates.flat_map(|item| (0..count).map(|place| Spots::of(item, place))).collect();
        let mut pages = self.set_one("spare.typ", &Spare { count, plates })?.pages;
        pages.resize(count, pages[0].clone());
        Ok(pages)
    }

    /// A picture that fills its page, an inch to each of `columns` by `rows` squares.
    pub(crate) fn picture(&self, svg: &str, columns: i32, rows: i32) -> Result<Pages> {
        Ok(Pages::bind(
            self.set_one("tabletop.typ", &Tabletop { svg, columns, rows })?,
            "",
            &Options::default(),
        ))
    }
}
