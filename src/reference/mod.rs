//! The rules in words, and their tables, from the content that the generators use. Nothing here is rolled.

mod tables;

use self::tables::Tables;
pub(crate) use self::tables::casting_odds;
use crate::Result;
use crate::base::english::curled;
use crate::base::keyword::keywords;
use crate::content::{Content, records};
use crate::document::{Chapter, Entry};

keywords! {
    /// A set of chapters. A brief one fills a page, and a player's one fits on a character's sheet.
    Book, "book" {
        Cairn = "cairn", CairnBrief = "cairn-brief", CairnPlayer = "cairn-player",
        Witchcraft = "witchcraft", WitchPlayer = "witch-player",
        Wiles = "wiles", WilesBrief = "wiles-brief", WilesPlayer = "wiles-player",
        /// What the full rules have gained since they were frozen with edition 1.
        CairnAddenda = "cairn-addenda", WitchcraftAddenda = "witchcraft-addenda",
        /// The few lines that fit on half a sheet.
        CairnPocket = "cairn-pocket", WilesPocket = "wiles-pocket",
        /// Travel, and the week between a season's nights.
        CairnSeason = "cairn-season", WilesSeason = "wiles-season",
    }
}

impl Book {
    pub fn chapters(self, content: &Content, with_witchcraft: bool) -> Result<Vec<Chapter>> {
        let mut chapters: Vec<&records::Chapter> = content.with_prefix(self.word()).collect();
        chapters.retain(|chapter| *chapter.book == *self.word());
        chapters.sort_by_key(|chapter| chapter.order);
        let tables = Tables {
            content,
            with_witchcraft,
            is_brief: matches!(self, Self::CairnBrief | Self::WilesBrief),
        };
        let written_out = |chapter: &records::Chapter| {
            let entries = chapter.entries.iter().map(|rule| Entry {
                name: curled(&rule.term),
                text: curled(&rule.text),
                house: rule.house,
            });
            let tables = chapter.tables.iter().map(|id| tables.named(id)).collect::<Result<Vec<_>>>()?;
            Ok(Chapter { title: curled(&chapter.title), entries: entries.collect(), tables: tables.concat() })
        };
        chapters.into_iter().map(written_out).collect()
    }
}
