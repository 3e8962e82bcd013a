//! What each section's template is given.

use serde::Serialize;

use super::covers::title;
use super::pictures::{self, Spots};
use super::sections::{Footer, Section, Topic};
use super::templates::TemplateCall;
use super::views::Origin;
use super::views::cards::{Deck, FindsPage};
use super::views::dungeons::KeyPage;
use super::views::kits::{HandoutsPage, OpeningPage};
use super::views::maps::{MapPage, Picture};
use super::views::people::{CharacterSheet, WandererSheet};
use super::views::prompts::PromptsPage;
use super::views::seasons::{LandPage, MappedPage, SeasonPage, VillagePage, WeekPage};
use super::views::stories::{StoryPage, StoryView};
use super::{Layout, MapSize, Options};
use crate::Result;
use crate::document::{Item, Member, Oneshot, PlayerKit};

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
    in_season: bool,
    /// For a zine's front, if its maker gave them.
    title: Option<String>,
    author: Option<String>,
}

impl Section<'_> {
    fn spots(&self, place: usize) -> Option<Spots> {
        match self.topic {
            Topic::Character(..) | Topic::Wanderer(..) | Topic::Map(_) | Topic::Cards(_) => None,
            Topic::Land { .. } => None,
            Topic::Key { dungeon, .. } if dungeon.has_story() => Some(Spots::of_a_key(dungeon, place)),
            Topic::Key { dungeon, .. } | Topic::Story { dungeon, .. } | Topic::Week { dungeon, .. } => {
                Some(Spots::of_a_night(dungeon, place))
            }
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
        let has_art = options.layout == Layout::Zine
            || has_an_overview
            || matches!(self.topic, Topic::Opening(_) | Topic::Season(_));
        let art = match self.topic {
            Topic::Week { dungeon, .. } => Some(pictures::frontispiece(dungeon)),
            _ => self.item().filter(|_| has_art).map(|item| pictures::cover(std::slice::from_ref(item))),
        };
        let (title, author) = (options.book.title.clone(), options.book.author.clone());
        TemplateCall::new(
            template,
            &Page {
                view,
                origin,
                art,
                spots: self.spots(place),
                in_season: self.item().is_some_and(Item::is_a_season),
                title,
                author,
            },
        )
    }

    fn map_page(&self, options: &Options, item: &Item, in_kit: bool) -> Result<TemplateCall> {
        let levels = item.chart().map(|chart| Picture::all(&chart)).unwrap_or_default();
        let trimmed = options.map == Some(MapSize::Trimmed);
        self.page(options, 0, "map.typ", MapPage { name: item.name(), levels, trimmed, in_kit })
    }

    fn land_page(
        &self,
        options: &Options,
        item: &Item,
        is_the_country: bool,
        in_book: bool,
    ) -> Result<TemplateCall> {
        let (village, arrival) = match item {
            Item::Campaign(season) => (&*season.village.name, &*season.village.arrival),
            Item::PlayerCampaign(season) => (&*season.name, &*season.arrival),
            _ => Default::default(),
        };
        let (name, words) = if is_the_country {
            (format!("The Country Round {village}"), "")
        } else {
            (village.to_owned(), arrival)
        };
        let (map, trimmed) = (
            item.landscapes().map(|maps| maps[usize::from(is_the_country)]),
            options.map == Some(MapSize::Trimmed),
        );
        self.page(options, 0, "land.typ", map.map(|map| LandPage::of(name, words, map, trimmed, in_book)))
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
            Topic::Season(season) => self.page(options, place, "season.typ", SeasonPage::of(season)),
            Topic::Village(season) => {
                self.page(options, place, "village.typ", MappedPage::of(season, &season.village.map))
            }
            Topic::Villagers(season) => self.page(options, place, "villagers.typ", VillagePage::of(season)),
            Topic::Country(season) => {
                self.page(options, place, "country.typ", MappedPage::of(season, &season.country))
            }
            Topic::Week { week, dungeon, in_kit } => {
                self.page(options, place, "week.typ", WeekPage::of(week, dungeon, *in_kit))
            }
            Topic::Land { item, is_the_country, for_players: true } => {
                self.land_page(options, &item.for_players(), *is_the_country, true)
            }
            Topic::Land { item, is_the_country, .. } => self.land_page(options, item, *is_the_country, false),
            Topic::Finds(items) => self.page(options, place, "finds.typ", FindsPage::of(title(items), items)),
            Topic::Cards(item) => self.page(options, place, "cards.typ", Deck::of(item)),
        }
    }
}
