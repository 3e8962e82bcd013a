//! Pages, bound in as many volumes as memory asks for.

use super::deliver::{Courier, Supply};
use super::{Format, names};
use crate::Result;
use crate::base::threads::in_order;
use crate::document::Item;
use crate::print::{Layout, Pages, Printer};

/// The pages that one PDF may have and still be made in about a gigabyte. A digest is one source, and needs more.
const PAGES_A_VOLUME: usize = 2000;
const PAGES_A_DIGEST: usize = 600;
/// Eight cards make a page.
const CARDS_A_VOLUME: usize = 8 * PAGES_A_VOLUME;

/// Roughly how many pages an item takes, or how many cards.
fn pages_of(item: &Item, layout: Layout) -> usize {
    let rooms: usize =
        item.chart().map_or(0, |chart| chart.floors.iter().map(|floor| floor.spaces.len()).sum());
    let sheets = match item {
        Item::Oneshot(kit) => 7 + kit.party.members.len(),
        Item::PlayerKit(kit) => 2 + kit.party.members.len(),
        Item::Campaign(season) => 8 + 3 * season.nights.len() + season.party.members.len(),
        Item::PlayerCampaign(season) => 2 + season.party.members.len(),
        Item::Party(party) => party.members.len(),
        Item::Rules(_) => 8,
        Item::Character(_)
        | Item::Wanderer(_)
        | Item::Dungeon(_)
        | Item::Shrine(_)
        | Item::Oracle(_)
        | Item::Spellbook(_)
        | Item::Relic(_)
        | Item::Monster(_)
        | Item::PlayerMap(_) => 1,
    };
    let pages_a_sheet = match layout {
        Layout::Sheet | Layout::TwoUp => 1,
        Layout::Cards if matches!(item, Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_)) => 1,
        Layout::Cards => 6,
        Layout::Digest | Layout::Booklet | Layout::Zine => 2,
    };
    (sheets + rooms / 5) * pages_a_sheet
}

/// The same in pages alone, where several finds or cards share one.
pub(crate) fn sheets_of(item: &Item, layout: Layout) -> f64 {
    let shares_a_page =
        layout == Layout::Cards || matches!(item, Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_));
    pages_of(item, layout) as f64 / if shares_a_page { 8.0 } else { 1.0 }
}

/// The items that go into one file.
#[derive(Default)]
struct Volume {
    items: Vec<Item>,
    pages: usize,
    /// The volumes and the items that came before it.
    earlier: usize,
    done: usize,
    /// How many there will be at the rate of the first, so that all are numbered to one width.
    expected: Option<usize>,
}

impl Volume {
    fn expected(&self, count: usize) -> usize {
        self.expected.unwrap_or(count.div_ceil(self.items.len()))
    }
}

impl Courier<'_> {
    fn pages_a_volume(&self) -> usize {
        match (self.output.format, self.output.layout()) {
            (Format::Typst, _) => usize::MAX,
            (_, Layout::Digest | Layout::Booklet) => PAGES_A_DIGEST,
            (_, Layout::Cards) => CARDS_A_VOLUME,
            _ => PAGES_A_VOLUME,
        }
    }

    pub fn in_volumes(&self, printer: &Printer, supply: &Supply, stem: &str) -> Result<()> {
        let mut volume = Volume::default();
        in_order(
            supply.count,
            self.jobs,
            |index| supply.item(index),
            |item| {
                let item = item?;
                let pages = pages_of(&item, self.output.layout());
                if volume.pages + pages > self.pages_a_volume() && !volume.items.is_empty() {
                    self.bind(printer, &volume, supply, stem)?;
                    volume = Volume {
                        earlier: volume.earlier + 1,
                        done: volume.done + volume.items.len(),
                        expected: Some(volume.expected(supply.count)),
                        ..Volume::default()
                    };
                }
                volume.pages += pages;
                volume.items.push(item);
                Result::Ok(())
            },
        )?;
        self.bind(printer, &volume, supply, stem)
    }

    fn bind(
        &self,
        printer: &Printer,
        volume @ Volume { items, earlier, done, .. }: &Volume,
        supply: &Supply,
        stem: &str,
    ) -> Result<()> {
        let is_alone = items.len() == supply.count;
        if *earlier == 0 && !is_alone {
            self.sink
                .note("One file this long would need too much memory, so it is written as numbered volumes.");
        }
        let part = (!is_alone).then(|| names::padded(earlier + 1, volume.expected(supply.count)));
        if self.output.format == Format::Typst {
            return self.write(stem, part.as_deref(), printer.source(items)?);
        }
        let pages = printer.pages_unless_stopped(items, &mut |share| {
            self.advance(supply, done + (share * items.len() as f64) as usize)
        })?;
        self.sink.warn(pages.warnings());
        if self.output.format == Format::Pdf {
            return self.write(stem, part.as_deref(), pages.pdf()?);
        }
        self.write_pictures(&pages, stem, part.as_deref())
    }

    fn write_pictures(&self, pages: &Pages, stem: &str, volume: Option<&str>) -> Result<()> {
        let draw = |page: usize| match self.output.format {
            Format::Png => pages.png(page, self.output.dpi()),
            _ => pages.svg(page).map(String::into_bytes),
        };
        let mut written = 0;
        in_order(pages.count(), self.jobs_a_file, draw, |picture| {
            written += 1;
            let part = names::joined(&[volume.unwrap_or(""), &names::padded(written, pages.count())]);
            let is_one_of_several = pages.count() > 1 || volume.is_some();
            self.write(stem, is_one_of_several.then_some(&*part), picture?)
        })
    }
}
