//! Which pages an item needs in each layout, in what order, and the template for each.

use std::ops::Range;

use serde::Serialize;

use super::covers::{covers, title};
use super::pictures::{self, Spots};
use super::templates::TemplateCall;
use super::views::Origin;
use super::views::cards::{Deck, FindsPage};
use super::views::dungeons::KeyPage;
use super::views::kits::{HandoutsPage, OpeningPage};
use super::views::maps::{self, MapPage, Picture};
use super::views::people::{CharacterSheet, WandererSheet};
use super::views::prompts::{PromptsPage, RulesPage};
use super::views::stories::{StoryPage, StoryView};
use super::{Layout, MapSize, Options, fit};
use crate::document::{
    Character, Dungeon, Item, Member, Oneshot, Oracle, Party, PlayerKit, Shrine, Wanderer,
};
use crate::{Diagnostic, Result};

/// Pages that can be set apart from the rest.
pub(super) struct Section<'a> {
    topic: Topic<'a>,
    footer: Footer<'a>,
}

/// Whose recipe a page carries. Players' maps and handouts carry none.
#[derive(Clone, Copy)]
enum Footer<'a> {
    Nobody,
    Item(&'a Item),
    Member(&'a Member),
}

enum Topic<'a> {
    /// With their ties to the rest of a party.
    Character(&'a Character, Vec<&'a str>),
    Wanderer(&'a Wanderer, Vec<&'a str>),
    Opening(&'a Oneshot),
    Key {
        dungeon: &'a Dungeon,
        levels: Range<usize>,
        in_kit: bool,
        /// How many of this dungeon's sections come before it.
        earlier: usize,
    },
    Story {
        dungeon: &'a Dungeon,
        district: usize,
        in_kit: bool,
    },
    /// A story's panels, and the back of their sheet.
    Zine(&'a Dungeon),
    Prompts(Option<&'a Shrine>, Option<&'a Oracle>),
    /// The prompts and the shrine that a one-shot's story wrote.
    Night(&'a Oneshot),
    Rules(RulesPage<'a>),
    Map(&'a Item),
    PlayersMap(&'a Item),
    Handouts(&'a Oneshot),
    PlayersHandouts(&'a PlayerKit),
    Finds(&'a [Item]),
    Cards(&'a Item),
}

impl<'a> Topic<'a> {
    fn under(self, footer: Footer<'a>) -> Section<'a> {
        Section { topic: self, footer }
    }
}

/// A sheet each. With no `footer`, each has its own.
fn members<'a>(party: &'a Party, footer: Option<Footer<'a>>) -> impl Iterator<Item = Section<'a>> {
    party.members.iter().enumerate().map(move |(index, member)| {
        let topic = match member {
            Member::Cairn(character) => Topic::Character(character, party.ties_of(index)),
            Member::Wiles(wanderer) => Topic::Wanderer(wanderer, party.ties_of(index)),
        };
        topic.under(footer.unwrap_or(Footer::Member(member)))
    })
}

fn dungeon_sections<'a>(dungeon: &'a Dungeon, in_kit: bool, footer: Footer<'a>) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    for (index, levels) in maps::pictures(&dungeon.chart()).into_iter().enumerate() {
        if dungeon.has_story() && index <= dungeon.districts.len() {
            sections.push(Topic::Story { dungeon, district: index, in_kit }.under(footer));
        }
        sections.push(Topic::Key { dungeon, levels, in_kit, earlier: sections.len() }.under(footer));
    }
    sections
}

fn kit_sections<'a>(item: &'a Item, kit: &'a Oneshot) -> Vec<Section<'a>> {
    let own = Footer::Item(item);
    let mut sections = vec![Topic::Opening(kit).under(own)];
    sections.extend(dungeon_sections(&kit.dungeon, true, own));
    let prompts = if kit.dungeon.has_story() {
        Topic::Night(kit)
    } else {
        Topic::Prompts(Some(&kit.shrine), Some(&kit.oracle))
    };
    sections.extend([
        prompts.under(own),
        Topic::Rules(RulesPage { name: "The Rules in Brief", chapters: kit.rules.clone(), brief: true })
            .under(own),
        Topic::PlayersMap(item).under(Footer::Nobody),
        Topic::Handouts(kit).under(Footer::Nobody),
    ]);
    sections.extend(members(&kit.party, None));
    sections
}

fn sections_of<'a>(item: &'a Item, options: &Options) -> Vec<Section<'a>> {
    let own = Footer::Item(item);
    let topic = match item {
        _ if options.map.is_some() => Topic::Map(item),
        _ if options.layout == Layout::Cards => Topic::Cards(item),
        Item::Character(character) => Topic::Character(character, Vec::new()),
        Item::Wanderer(wanderer) => Topic::Wanderer(wanderer, Vec::new()),
        Item::Shrine(shrine) => Topic::Prompts(Some(shrine), None),
        Item::Oracle(oracle) => Topic::Prompts(None, Some(oracle)),
        Item::Rules(rules) => {
            let brief = options.layout == Layout::Zine;
            Topic::Rules(RulesPage {
                name: &rules.name,
                chapters: if brief { rules.brief.clone() } else { rules.in_full() },
                brief,
            })
        }
        Item::Party(party) => return members(party, Some(own)).collect(),
        Item::Dungeon(dungeon) if dungeon.has_story() && options.layout == Layout::Zine => {
            Topic::Zine(dungeon)
        }
        Item::Dungeon(dungeon) => return dungeon_sections(dungeon, false, own),
        Item::Oneshot(kit) => return kit_sections(item, kit),
        Item::PlayerKit(kit) => {
            let unsigned = [Topic::PlayersHandouts(kit), Topic::PlayersMap(item)]
                .map(|topic| topic.under(Footer::Nobody));
            return unsigned.into_iter().chain(members(&kit.party, None)).collect();
        }
        Item::PlayerMap(_) => return vec![Topic::PlayersMap(item).under(Footer::Nobody)],
        Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_) => {
            return vec![Topic::Finds(std::slice::from_ref(item)).under(Footer::Nobody)];
        }
    };
    vec![topic.under(own)]
}

/// The part that each of an item's sections on whole sheets is about, if it is about one.
pub(crate) fn leaves_of(item: &Item) -> Vec<Option<String>> {
    sections_of(item, &Options::default()).iter().map(|section| section.part_of(item)).collect()
}

/// Every item's sections. Finds that follow one another share theirs.
pub(super) fn sections<'a>(items: &'a [Item], options: &Options) -> Result<Vec<Section<'a>>> {
    if items.is_empty() {
        return Err(Diagnostic::wrong_call("there is nothing to print"));
    }
    let mut sections: Vec<Section> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        fit::check(item, options)?;
        for section in sections_of(item, options) {
            match (sections.last_mut().map(|last| &mut last.topic), &section.topic) {
                (Some(Topic::Finds(run)), Topic::Finds(_)) => *run = &items[index - run.len()..=index],
                _ => sections.push(section),
            }
        }
    }
    Ok(sections)
}

/// What every page is given, round its own `view`.
#[derive(Serialize)]
struct Page<View> {
    #[serde(flatten)]
    view: View,
    #[serde(flatten)]
    origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    art: Option<String>,
    #[serde(flatten)]
    spots: Option<Spots>,
    /// For a zine's front, if its maker gave them.
    title: Option<String>,
    author: Option<String>,
}

impl Section<'_> {
    /// Roughly how much it leaves in Typst's caches, against a character's sheet.
    pub fn weight(&self) -> usize {
        if matches!(self.topic, Topic::Key { .. } | Topic::Story { .. } | Topic::Zine(_)) { 4 } else { 1 }
    }

    /// The item whose recipe it carries.
    pub fn item(&self) -> Option<&Item> {
        if let Footer::Item(item) = self.footer { Some(item) } else { None }
    }

    /// The id of the part of `item` that stands for all of it that has no label of its own.
    pub fn part_of(&self, item: &Item) -> Option<String> {
        let is_shown = |member: &Member| match (member, &self.topic) {
            (Member::Cairn(one), Topic::Character(who, _)) => std::ptr::eq(&**one, *who),
            (Member::Wiles(one), Topic::Wanderer(who, _)) => std::ptr::eq(&**one, *who),
            _ => false,
        };
        if let Some(index) = item.party().and_then(|party| party.members.iter().position(is_shown)) {
            return Some(format!("member-{}", index + 1));
        }
        match self.topic {
            Topic::Story { dungeon, district: further @ 1.., .. } => {
                Some(format!("story-{}", dungeon.districts[further - 1].story))
            }
            Topic::Story { .. } | Topic::Key { .. } | Topic::Zine(_) => Some("story".into()),
            Topic::Night(_) => Some("oracle".into()),
            Topic::Prompts(Some(_), Some(_)) => Some("shrine".into()),
            Topic::Rules(_) | Topic::Map(_) | Topic::PlayersMap(_) | Topic::Cards(_) => None,
            _ => Some("whole".into()),
        }
    }

    fn spots(&self, place: usize) -> Option<Spots> {
        match self.topic {
            Topic::Character(..) | Topic::Wanderer(..) | Topic::Map(_) | Topic::Cards(_) => None,
            Topic::PlayersMap(item) => Some(Spots::of(item, place)),
            Topic::Handouts(Oneshot { name, .. }) | Topic::PlayersHandouts(PlayerKit { name, .. }) => {
                Some(Spots::everyday(name, place))
            }
            Topic::Finds(items) => Some(Spots::of(&items[0], place)),
            _ => self.item().map(|item| Spots::of(item, place)),
        }
    }

    fn page(
        &self,
        options: &Options,
        place: usize,
        template: &'static str,
        view: impl Serialize,
    ) -> Result<TemplateCall> {
        let origin = match self.footer {
            Footer::Nobody => Origin::default(),
            Footer::Item(item) => Origin::of_item(item),
            Footer::Member(Member::Cairn(character)) => Origin::of(&**character),
            Footer::Member(Member::Wiles(wanderer)) => Origin::of(&**wanderer),
        };
        let has_an_overview =
            matches!(self.topic, Topic::Story { dungeon, district: 0, .. } if dungeon.overview.is_some());
        let has_art =
            options.layout == Layout::Zine || has_an_overview || matches!(self.topic, Topic::Opening(_));
        let art = self.item().filter(|_| has_art).map(|item| pictures::cover(std::slice::from_ref(item)));
        let (title, author) = (options.book.title.clone(), options.book.author.clone());
        TemplateCall::new(template, &Page { view, origin, art, spots: self.spots(place), title, author })
    }

    fn map_page(&self, options: &Options, item: &Item, in_kit: bool) -> Result<TemplateCall> {
        let levels = item.chart().map(|chart| Picture::all(&chart)).unwrap_or_default();
        let trimmed = options.map == Some(MapSize::Trimmed);
        self.page(options, 0, "map.typ", MapPage { name: item.name(), levels, trimmed, in_kit })
    }

    /// What goes on the back of its sheet, in a zine.
    pub fn back(&self, options: &Options) -> Result<Option<TemplateCall>> {
        let Topic::Zine(dungeon) = self.topic else { return Ok(None) };
        self.page(options, 0, "zine-back.typ", StoryView::for_a_zine(dungeon)).map(Some)
    }

    /// `place` is the section's place among all of them.
    pub fn call(&self, options: &Options, place: usize) -> Result<TemplateCall> {
        match &self.topic {
            Topic::Character(character, ties) => {
                self.page(options, place, "character.typ", CharacterSheet::of(character, ties))
            }
            Topic::Wanderer(who, ties) => {
                self.page(options, place, "wanderer.typ", WandererSheet::of(who, ties))
            }
            Topic::Opening(kit) => self.page(options, place, "opening.typ", OpeningPage::of(kit)),
            Topic::Key { dungeon, levels, in_kit, earlier } => self.page(
                options,
                place,
                "dungeon.typ",
                KeyPage::of(dungeon, levels, *in_kit, place - earlier),
            ),
            Topic::Story { dungeon, district, in_kit } => {
                let page = StoryPage::of(dungeon, *district, *in_kit, place - 2 * district);
                self.page(options, place, "story.typ", StoryView { page, level: None })
            }
            Topic::Zine(dungeon) => self.page(options, place, "zine.typ", StoryView::for_a_zine(dungeon)),
            Topic::Prompts(shrine, oracle) => {
                self.page(options, place, "prompts.typ", PromptsPage::of(*shrine, *oracle))
            }
            Topic::Night(kit) => {
                self.page(options, place, "night.typ", PromptsPage::of(Some(&kit.shrine), Some(&kit.oracle)))
            }
            Topic::Rules(rules) => self.page(options, place, "rules.typ", rules),
            Topic::Map(item) => self.map_page(options, item, false),
            Topic::PlayersMap(item) => {
                self.map_page(options, &item.for_players(), matches!(item, Item::Oneshot(_)))
            }
            Topic::Handouts(kit) => self.page(options, place, "handouts.typ", HandoutsPage::of(kit)),
            Topic::PlayersHandouts(kit) => {
                self.page(options, place, "handouts.typ", HandoutsPage::for_players(kit))
            }
            Topic::Finds(items) => self.page(options, place, "finds.typ", FindsPage::of(title(items), items)),
            Topic::Cards(item) => self.page(options, place, "cards.typ", Deck::of(item)),
        }
    }
}

/// Every section's template in order, between covers if the layout has them.
pub(super) fn as_one_source(items: &[Item], options: &Options) -> Result<Vec<TemplateCall>> {
    let sections = sections(items, options)?;
    let mut calls = sections
        .iter()
        .enumerate()
        .map(|(place, section)| section.call(options, place))
        .collect::<Result<Vec<_>>>()?;
    if options.layout.set_as() == Layout::Digest {
        let [front, back] = covers(items, &options.book)?;
        calls.insert(0, front);
        calls.push(back);
    } else if !options.book.is_empty() {
        let [front, _] = covers(items, &options.book)?;
        calls.insert(0, front);
    }
    Ok(calls)
}
