//! Documents as pages: Tera fills in the templates, Typst sets them, and some layouts then rearrange them.

mod blame;
mod escape;
mod impose;
mod inspect;
mod options;
mod pages;
mod people;
mod pieces;
mod press;
mod sites;
mod templates;
mod views;
mod world;

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use self::impose::{ZINE_PAGES, impose};
pub use self::options::{Flip, Layout, MapSize, Options, Paper};
pub use self::pages::Pages;
use self::pieces::{Part, Piece, Planner};
use self::press::{Press, Proof};
pub use self::templates::TEMPLATES;
use self::world::file_id;
use crate::batch::in_order;
use crate::document::Item;
use crate::{Diagnostic, Result};

/// Typst never frees a file's id, and has 65,535.
const MOST_PARTS: usize = 50_000;
/// How many parts are set between sweeps of Typst's caches, which otherwise grow by a megabyte a page.
const PARTS_A_SWEEP: usize = 8;
/// A dungeon's page leaves as much in them as this many sheets.
const DUNGEON_WEIGHT: usize = 4;

/// Templates and fonts, loaded once for any number of documents. Threads can share one.
pub struct Printer {
    press: Press,
    parts_set: AtomicUsize,
}

impl Printer {
    pub fn new(options: Options) -> Result<Self> {
        Ok(Self { press: Press::new(options)?, parts_set: AtomicUsize::new(0) })
    }

    /// Files in the templates folder that will have no effect.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.press.folder.strays()
    }

    fn planner(&self) -> Planner<'_> {
        Planner { options: &self.press.options }
    }

    /// One self-contained file that stock Typst compiles to the same pages.
    pub fn source(&self, items: &[Item]) -> Result<String> {
        let layout = self.press.options.layout;
        if layout.is_imposed() {
            let fault = Diagnostic::wrong_call(format!(
                "the {layout} layout is arranged after Typst has run, so it has no Typst source"
            ));
            return Err(fault.hint("use --layout sheet or digest, or --format pdf, png or svg"));
        }
        self.press.source(&self.planner().as_one_source(&self.planner().parts(items)?, items)?)
    }

    /// The items, bound together.
    pub fn pages(&self, items: &[Item]) -> Result<Pages> {
        self.pages_with_progress(items, &mut |_| {})
    }

    /// The same, telling `progress` the share that has been set, from 0 to 1.
    pub fn pages_with_progress(&self, items: &[Item], progress: &mut dyn FnMut(f64)) -> Result<Pages> {
        let (planner, Options { layout, flip, .. }) = (self.planner(), &self.press.options);
        let parts = planner.parts(items)?;
        let mut proof = if layout.set_as() == Layout::Digest {
            self.set("book", &planner.as_one_source(&parts, items)?)?
        } else {
            self.set_apart(&parts, progress)?
        };
        if *layout == Layout::Booklet {
            let back = proof.pages.pop();
            let padding = self.spare_pages(3 - proof.pages.len() % 4)?;
            proof.pages.extend(padding.into_iter().chain(back));
        }
        if layout.is_imposed() {
            let marks = Piece { template: "marks.typ", given: json!({ "imposed_as": layout }) };
            proof.pages = impose(&proof.pages, &self.set("marks", &[marks])?.pages[0], *layout, *flip);
        }
        Ok(Pages::bind(proof, &pieces::title(items), !layout.is_imposed()))
    }

    fn set(&self, name: &str, pieces: &[Piece]) -> Result<Proof> {
        let proof = self.press.set(file_id(&format!("{name}.part"))?, pieces);
        let weight =
            if pieces.iter().any(|piece| piece.template == "dungeon.typ") { DUNGEON_WEIGHT } else { 1 };
        if self.parts_set.fetch_add(weight, Ordering::Relaxed) % PARTS_A_SWEEP + weight >= PARTS_A_SWEEP {
            comemo::evict(1);
        }
        proof
    }

    /// Parts that are set apart and then joined share the threads, and hold less than half the memory of one source.
    fn set_apart(&self, parts: &[Part], progress: &mut dyn FnMut(f64)) -> Result<Proof> {
        let set = |index: usize| {
            let mut proof =
                self.set(&(index % MOST_PARTS).to_string(), &[self.planner().piece(&parts[index], index)?])?;
            if self.press.options.layout == Layout::Zine {
                let spare = ZINE_PAGES.checked_sub(proof.pages.len()).ok_or_else(|| {
                    let fault = Diagnostic::wrong_call(format!(
                        "this needs {} panels, and a zine has {ZINE_PAGES}",
                        proof.pages.len()
                    ));
                    fault.hint("a shorter one would fit, and --layout booklet holds any length")
                })?;
                proof.pages.extend(self.spare_pages(spare)?);
            }
            Ok(proof)
        };
        let (mut whole, mut done) = (Proof::default(), 0.0);
        in_order(parts.len(), self.press.options.jobs, set, |proof: Result<Proof>| {
            let Proof { pages, warnings } = proof?;
            whole.pages.extend(pages);
            whole.warnings.extend(warnings);
            done += 1.0;
            progress(done / parts.len() as f64);
            Ok(())
        })?;
        Ok(whole)
    }

    /// Notes, graph paper and a turn tracker, to make up a count.
    fn spare_pages(&self, count: usize) -> Result<Vec<typst_layout::Page>> {
        if count == 0 {
            return Ok(Vec::new());
        }
        let mut pages =
            self.set("spare", &[Piece { template: "spare.typ", given: json!({ "count": count }) }])?.pages;
        pages.resize(count, pages[0].clone());
        Ok(pages)
    }

    /// A picture that fills its page, an inch to each of `columns` by `rows` squares.
    pub(crate) fn picture(&self, svg: &str, columns: i32, rows: i32) -> Result<Pages> {
        let piece = Piece {
            template: "tabletop.typ",
            given: json!({ "svg": svg, "columns": columns, "rows": rows }),
        };
        Ok(Pages::bind(self.set("tabletop", &[piece])?, "", false))
    }
}
