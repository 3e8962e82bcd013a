//! What is hidden in rooms: rewards for dead ends, relics, spellbooks and witches' things.

use super::Draft;
use crate::Result;
use crate::base::english::word_count;
use crate::base::vocabulary::{Game, RoomKind};
use crate::chance::Stream;
use crate::content::Dealer;
use crate::content::records::{Relic, Spellbook};
use crate::generate::finds;

/// The contents of one room's hiding place.
#[derive(Debug, Clone, Default)]
pub(super) struct Cache {
    pub things: Vec<String>,
    pub has_treasure: bool,
    /// The rooms whose doors its keys open.
    pub refers_to: Vec<u32>,
}

/// Where things lie that a room's own hiding place may be too small for.
pub(super) const BULKY_CACHE: &str = "In a corner";

/// In either game's word for it.
pub(super) fn is_bulky(thing: &str) -> bool {
    thing.contains("bulky") || thing.contains("heavy)")
}

impl Draft<'_> {
    /// The words that hiding `thing` here would add.
    fn cost_of_hiding(&self, room: usize, thing: &str) -> usize {
        let filling = self.fillings[room];
        let place = filling
            .settings()
            .chain([filling])
            .map(|filling| word_count(filling.cache()))
            .fold(word_count(BULKY_CACHE), usize::max);
        word_count(thing) + if self.caches[room].things.is_empty() { place } else { 1 }
    }

    /// Hides `thing` in the first of `rooms` with words to spare for it.
    pub(super) fn hide(&mut self, thing: String, mut rooms: impl Iterator<Item = usize>) -> Option<usize> {
        let room = rooms.find(|&room| self.can_afford(room, self.cost_of_hiding(room, &thing)))?;
        self.spend(room, self.cost_of_hiding(room, &thing));
        self.caches[room].things.push(thing);
        Some(room)
    }

    /// Hides a treasure where it has to be earned: behind a secret door, a trap or a guard.
    fn bury(&mut self, thing: String, stream: &mut Stream) -> bool {
        let mut rooms = stream.shuffled(self.brief.layout.rooms().filter(|&room| room != 0));
        rooms.sort_by_key(|&room| {
            let is_guarded = self.dungeon.rooms[room].hidden
                || matches!(
                    self.fillings[room].kind(),
                    RoomKind::Trap | RoomKind::Creatures | RoomKind::Vault
                );
            (self.caches[room].things.len(), !is_guarded)
        });
        self.hide(thing, rooms.into_iter()).map(|room| self.caches[room].has_treasure = true).is_some()
    }

    pub(super) fn reward_dead_ends(&mut self, stream: &mut Stream) -> Result<()> {
        let brief = self.brief;
        let mut treasures = stream.shuffled(&brief.theme.treasures).into_iter().cycle();
        for room in brief.layout.rooms().filter(|&room| brief.layout.is_dead_end(room)) {
            if let Some(treasure) = treasures.next().filter(|_| !self.dungeon.rooms[room].treasure) {
                let treasure = brief.phrases.say(treasure, stream)?;
                self.caches[room].has_treasure = self.hide(treasure, [room].into_iter()).is_some();
                self.is_cramped |= !self.caches[room].has_treasure;
            }
            self.is_cramped |= self.dungeon.rooms[room].hidden && self.dungeon.rooms[room].foes.is_some();
        }
        Ok(())
    }

    pub(super) fn leave_finds(&mut self, stream: &mut Stream) -> Result<()> {
        let brief = self.brief;
        let (phrases, rooms) = (&brief.phrases, brief.layout.spaces.len());
        let suited = phrases.content.near_theme::<Relic>(brief.theme_id);
        let mut relics = stream.shuffled(suited.filter(|(_, relic)| {
            relic.suits.is_empty() || brief.theme.is_among(brief.theme_id, &relic.suits)
        }));
        let prefers_own = stream.percent(50);
        relics.sort_by_key(|(_, relic)| prefers_own && relic.suits.is_empty());
        // Four rooms are all story, and their prize is treasure enough.
        for (id, _) in relics.into_iter().take((rooms + 7) / 12) {
            let relic = finds::artefact(phrases, id, stream)?;
            if self.bury(format!("the {} (relic)", relic.name.trim_start_matches("The ")), stream) {
                self.dungeon.relics.push(relic);
            }
        }
        for _ in (0..(rooms + 6) / 15).filter(|_| phrases.game == Game::Cairn) {
            let book = finds::book(phrases, phrases.content.any::<Spellbook>(stream)?.0, stream)?;
            if !self.dungeon.spellbooks.contains(&book)
                && self.bury(format!("the spellbook {}", book.name), stream)
            {
                self.dungeon.spellbooks.push(book);
            }
        }
        let mut dealer = Dealer::default();
        for _ in (0..rooms.div_ceil(10)).filter(|_| brief.recipe.witchcraft) {
            let thing = dealer.deal(phrases, "witch-treasure", stream)?;
            self.is_cramped |= !self.bury(thing, stream);
        }
        Ok(())
    }
}
