//! Characters and their sheets.

use std::sync::LazyLock;

use serde::Serialize;

use super::Pictured;
use crate::base::vocabulary::Game;
use crate::content::Content;
use crate::document::{Chapter, Character, Gear, RulesTable, Signature, Wanderer};
use crate::reference::{Book, casting_odds};
use crate::rules::cairn::{BACKPACK_SLOTS, SLOTS, coin_slots};
use crate::{Result, art};

/// The most MD that a sheet gives odds for.
const MOST_ODDS: u32 = 8;

#[derive(Clone, Serialize)]
struct GearView {
    name: String,
    figures: String,
    uses: Option<u32>,
    note: String,
    label: String,
}

impl GearView {
    fn of(item: &Gear) -> Self {
        Self {
            name: item.name.clone(),
            figures: item.figures().join(", "),
            uses: item.uses,
            note: item.note.clone(),
            label: item.label(),
        }
    }
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Slot {
    Holds(GearView),
    Continued { continues: &'static str },
    Empty {},
}

/// A line for each slot: hands and body, then the backpack. An overfull inventory gets more lines.
fn slots(character: &Character) -> (Vec<Slot>, Vec<Slot>) {
    let purse = Gear { name: "Coins".into(), slots: coin_slots(character.gold), ..Gear::default() };
    let mut items: Vec<&Gear> =
        character.items.iter().chain([&purse]).filter(|item| item.slots > 0 && item.is_at_hand()).collect();
    items.sort_by_key(|item| !item.ready);
    let (on_hand, in_pack) = ((SLOTS - BACKPACK_SLOTS) as usize, BACKPACK_SLOTS as usize);
    let (mut hands, mut pack) = (Vec::new(), Vec::new());
    for item in items {
        let slots = item.slots.min(SLOTS) as usize;
        let is_held = (item.ready || pack.len() + slots > in_pack) && hands.len() + slots <= on_hand;
        let lines = if is_held { &mut hands } else { &mut pack };
        lines.push(Slot::Holds(GearView::of(item)));
        let further = Slot::Continued { continues: if slots == 2 { "bulky" } else { "the same" } };
        lines.extend(std::iter::repeat_n(further, slots - 1));
    }
    hands.resize(on_hand, Slot::Empty {});
    pack.resize(pack.len().max(in_pack), Slot::Empty {});
    (hands, pack)
}

#[derive(Serialize)]
pub(in crate::print) struct CharacterView<'a> {
    #[serde(flatten)]
    character: &'a Character,
    stat_line: String,
    slots: u32,
    magic_dice: Option<u32>,
    gear: Vec<GearView>,
    hirelings: Vec<Self>,
    spells: &'a [Signature],
    picture: String,
}

impl<'a> CharacterView<'a> {
    pub fn of(character: &'a Character) -> Self {
        Self {
            character,
            stat_line: character.stat_line(),
            slots: character.slots(),
            magic_dice: character.magic_dice(),
            gear: character.items.iter().map(GearView::of).collect(),
            hirelings: character.hirelings.iter().map(Self::of).collect(),
            spells: &character.spells,
            picture: art::crest(&character.crest),
        }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct CharacterSheet<'a> {
    character: CharacterView<'a>,
    hands: Vec<Slot>,
    backpack: Vec<Slot>,
    petty: Vec<GearView>,
    /// What an animal or a cart carries.
    stowed: Vec<GearView>,
    ties: &'a [&'a str],
    odds: Option<RulesTable>,
    pocket_rules: &'static [Chapter],
}

impl<'a> CharacterSheet<'a> {
    pub fn of(who: &'a Character, ties: &'a [&'a str]) -> Self {
        let (hands, backpack) = slots(who);
        let petty =
            who.items.iter().filter(|item| item.slots == 0 && item.is_at_hand()).map(GearView::of).collect();
        let stowed = who.items.iter().filter(|item| !item.is_at_hand()).map(GearView::of).collect();
        let odds = who.magic_dice().map(|pool| casting_odds(pool.min(MOST_ODDS)));
        Self {
            character: CharacterView::of(who),
            hands,
            backpack,
            petty,
            stowed,
            ties,
            odds,
            pocket_rules: pocket_rules(Game::Cairn),
        }
    }
}

pub(in crate::print) fn wanderer(wanderer: &Wanderer) -> Pictured<'_, Wanderer> {
    Pictured { item: wanderer, picture: art::crest(&wanderer.crest) }
}

#[derive(Serialize)]
pub(in crate::print) struct WandererSheet<'a> {
    character: Pictured<'a, Wanderer>,
    ties: &'a [&'a str],
    pocket_rules: &'static [Chapter],
}

impl<'a> WandererSheet<'a> {
    pub fn of(who: &'a Wanderer, ties: &'a [&'a str]) -> Self {
        Self { character: wanderer(who), ties, pocket_rules: pocket_rules(Game::Wiles) }
    }
}

/// The rules for a sheet that has just one small page. Like the others on a sheet, they are always the built-in ones.
fn pocket_rules(game: Game) -> &'static [Chapter] {
    static RULES: LazyLock<[Vec<Chapter>; 2]> = LazyLock::new(|| {
        let content = Content::built_in();
        [Book::CairnPocket, Book::WilesPocket].map(|book| book.chapters(&content, false).unwrap_or_default())
    });
    &RULES[game as usize]
}

#[derive(Serialize)]
struct Reminders {
    cairn: Vec<Chapter>,
    witch: Vec<Chapter>,
    wiles: Vec<Chapter>,
}

/// What the module that every page imports is given.
#[derive(Serialize)]
pub(in crate::print) struct Module {
    reminders: Reminders,
}

impl Module {
    /// The rules on characters' sheets are always the built-in ones, so that a saved document prints the same anywhere.
    pub fn new() -> Result<Self> {
        let content = Content::built_in();
        let [cairn, witch, wiles] = [Book::CairnPlayer, Book::WitchPlayer, Book::WilesPlayer]
            .map(|book| book.chapters(&content, true));
        Ok(Self { reminders: Reminders { cairn: cairn?, witch: witch?, wiles: wiles? } })
    }
}
