//! `pack check` for stories: every choice of rooms has a plan, and the longest fits its pages.

use crate::base::threads::in_order;
use crate::base::vocabulary::{Danger, Game};
use crate::content::season::Village;
use crate::content::story::Story;
use crate::content::{Content, RecordKind};
use crate::document::{Dungeon, Item, Kind};
use crate::generate::longest_tellings;
use crate::print::{Layout, Options, Paper, Printer};
use crate::{Diagnostic, Recipe, Result};

/// The most rooms that take two pages, and that make a zine.
const ROOMS_ON_TWO_PAGES: u32 = 8;
const ROOMS_IN_A_ZINE: u32 = 6;

fn key_length(dungeon: &Dungeon) -> usize {
    let room_length = |room| {
        let exits: usize = dungeon.key_to(room).exits.iter().map(|exit| exit.text().len()).sum();
        exits
            + room.glance.len()
            + room.details.iter().map(|detail| detail.name.len() + detail.text.len()).sum::<usize>()
    };
    dungeon.rooms.iter().map(room_length).sum::<usize>()
        + dungeon.relics.iter().map(|relic| relic.effect.len() + relic.recharge.len()).sum::<usize>()
}

fn front_length(dungeon: &Dungeon) -> usize {
    serde_json::to_string(&(dungeon.all_districts(), &dungeon.monsters)).map_or(0, |text| text.len())
}

/// The dungeons with the longest key and with the most before it.
fn longest(dungeons: &[Dungeon]) -> Vec<&Dungeon> {
    let mut longest: Vec<&Dungeon> = [key_length, front_length]
        .iter()
        .filter_map(|length| dungeons.iter().max_by_key(|dungeon| length(dungeon)))
        .collect();
    longest.dedup();
    longest
}

struct Presses {
    sheets: Vec<(Paper, Printer)>,
    zines: Vec<(Paper, Printer)>,
}

impl Presses {
    fn new() -> Result<Self> {
        let for_each_paper = |layout: Layout| {
            Paper::ALL
                .iter()
                .map(|&paper| Ok((paper, Printer::new(Options { paper, layout, ..Options::default() })?)))
                .collect::<Result<_>>()
        };
        Ok(Self { sheets: for_each_paper(Layout::Sheet)?, zines: for_each_paper(Layout::Zine)? })
    }

    fn check(&self, dungeon: &Dungeon, is_a_zine: bool) -> Result<()> {
        let items = [Item::Dungeon(dungeon.clone().into())];
        for (paper, printer) in if is_a_zine { &self.zines } else { &self.sheets } {
            let pages = printer
                .pages(&items)
                .and_then(|pages| pages.warnings().first().cloned().map_or(Ok(pages.count()), Err));
            let fault = match pages {
                Ok(2) => continue,
                Ok(pages) => format!("takes {pages} pages of {paper}, and should take 2"),
                Err(fault) => format!("does not print whole on {paper}: {}", fault.message),
            };
            let rooms: Vec<&str> = dungeon.rooms.iter().map(|room| &*room.name).collect();
            let fault = Diagnostic::new(format!(
                "with the twist {} and {}, this story {fault}",
                dungeon.twist,
                rooms.join(", ")
            ));
            return Err(fault.hint("shorten its longest rooms, or what comes before them"));
        }
        Ok(())
    }
}

fn prove(content: &Content, presses: &Presses, id: &str, story: &Story) -> Result<()> {
    let most = ROOMS_ON_TWO_PAGES.min(story.rooms.len() as u32);
    for rooms in 4..=most {
        for &game in Game::ALL {
            let (is_a_zine, is_fullest) = (rooms == ROOMS_IN_A_ZINE.min(most), rooms == most);
            // A plan is the same in both games.
            if game == Game::Wiles && !is_a_zine && !is_fullest {
                continue;
            }
            let witchcraft = game == Game::Cairn;
            let recipe = Recipe {
                rooms,
                game,
                witchcraft,
                danger: Danger::Deadly,
                ..Recipe::new(Kind::Dungeon, content.seed("proof")?)
            };
            for dungeon in longest(&longest_tellings(content, &recipe, id, story)?) {
                // A village's last night has no hook of its own, and is never printed alone.
                if is_a_zine && !story.hooks.is_empty() {
                    presses.check(dungeon, true)?;
                }
                if is_fullest {
                    presses.check(dungeon, false)?;
                }
            }
        }
    }
    Ok(())
}

impl Content {
    /// Plans every choice of up to eight rooms of each story, and sets the longest on both papers in both games.
    /// With packs loaded, it takes only their stories. The error holds every problem found.
    pub fn prove_stories(&self, jobs: usize) -> Result<()> {
        let stories = self.to_be_checked::<Story>().map(|(id, story)| (Story::NAME, id, story));
        let villages = self.to_be_checked::<Village>().map(|(id, own)| (Village::NAME, id, &own.last_night));
        let stories: Vec<_> = stories.chain(villages).collect();
        if stories.is_empty() {
            return Ok(());
        }
        if jobs <= 1 {
            crate::base::threads::keep_typst_on_this_thread();
        }
        let presses = Presses::new()?;
        let mut faults = Vec::new();
        let prove = |index: usize| {
            let (kind, id, story) = stories[index];
            prove(self, &presses, id, story).map_err(|fault| self.point_at(kind, id, fault))
        };
        in_order(stories.len(), jobs, prove, |proved| {
            faults.extend(proved.err());
            Result::Ok(())
        })?;
        Diagnostic::gather(faults, usize::MAX)
    }
}
