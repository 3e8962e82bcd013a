//! Which pages an item needs in each layout, in what order, and the template for each.

use std::ops::Range;

use super::covers::covers;
use super::templates::TemplateCall;
use super::views::maps;
use super::views::prompts::RulesPage;
use super::{Layout, Options, fit};
use crate::document::{
    Campaign, Character, Dungeon, Item, Member, Oneshot, Oracle, Party, PlayerKit, Shrine, Wanderer, Week,
};
use crate::recipe::Reroll;
use crate::{Diagnostic, Result};

/// Pages that can be set apart from the rest.
pub(super) struct Section<'a> {
    pub topic: Topic<'a>,
    pub footer: Footer<'a>,
}

/// The parts of an item that a section is about.
#[derive(Default)]
pub(crate) struct Subject {
    /// The id of the part that stands for all of it that has no label of its own.
    pub whole: Option<String>,
    /// What starts each id, for one of a season's nights.
    pub prefix: String,
}

/// Whose recipe a page carries. Players' maps and handouts carry none.
#[derive(Clone, Copy)]
pub(super) enum Footer<'a> {
    Nobody,
    Item(&'a Item),
    Member(&'a Member),
}

pub(super) enum Topic<'a> {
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
    Season(&'a Campaign),
    Village(&'a Campaign),
    Villagers(&'a Campaign),
    Country(&'a Campaign),
    Week {
        week: &'a Week,
        dungeon: &'a Dungeon,
        in_kit: bool,
    },
    /// A season's map of its village, or of its country, with no more than its key.
    Land {
        item: &'a Item,
        is_the_country: bool,
        for_players: bool,
    },
    Finds(&'a [Item]),
    Cards(&'a Item),
}

impl<'a> Topic<'a> {
    /// The dungeon that it is all about.
    pub fn dungeon(&self) -> Option<&'a Dungeon> {
        match self {
            Self::Key { dungeon, .. } | Self::Story { dungeon, .. } | Self::Week { dungeon, .. } => {
                Some(dungeon)
            }
            _ => None,
        }
    }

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
    sections.extend(
        kit.week.iter().map(|week| Topic::Week { week, dungeon: &kit.dungeon, in_kit: true }.under(own)),
    );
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

fn lands<'a>(item: &'a Item, for_players: bool, footer: Footer<'a>) -> impl Iterator<Item = Section<'a>> {
    [false, true]
        .into_iter()
        .map(move |is_the_country| Topic::Land { item, is_the_country, for_players }.under(footer))
}

fn season_sections<'a>(item: &'a Item, season: &'a Campaign) -> Vec<Section<'a>> {
    let own = Footer::Item(item);
    let front = [Topic::Season, Topic::Village, Topic::Villagers, Topic::Country];
    let mut sections = Vec::from(front.map(|topic| topic(season).under(own)));
    for night in &season.nights {
        sections.push(Topic::Week { week: &night.week, dungeon: &night.dungeon, in_kit: false }.under(own));
        sections.extend(dungeon_sections(&night.dungeon, true, own));
    }
    sections.extend(lands(item, true, Footer::Nobody).chain(members(&season.party, None)));
    sections
}

fn sections_of<'a>(item: &'a Item, options: &Options) -> Vec<Section<'a>> {
    let own = Footer::Item(item);
    let topic = match item {
        _ if options.map.is_some() && item.is_a_season() => return lands(item, false, own).collect(),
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
        Item::Campaign(season) => return season_sections(item, season),
        Item::PlayerCampaign(season) => {
            return lands(item, false, Footer::Nobody).chain(members(&season.party, None)).collect();
        }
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
    sections_of(item, &Options::default()).iter().map(|section| section.subject(item).whole).collect()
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

impl Section<'_> {
    /// Roughly how much it leaves in Typst's caches, against a character's sheet.
    pub fn weight(&self) -> usize {
        let is_a_map = matches!(self.topic, Topic::Village(_) | Topic::Country(_) | Topic::Land { .. });
        if is_a_map || matches!(self.topic, Topic::Key { .. } | Topic::Story { .. } | Topic::Zine(_)) {
            4
        } else {
            1
        }
    }

    /// The item whose recipe it carries.
    pub fn item(&self) -> Option<&Item> {
        if let Footer::Item(item) = self.footer { Some(item) } else { None }
    }

    pub fn subject(&self, item: &Item) -> Subject {
        let is_its_own = |night: &&Dungeon| self.topic.dungeon().is_some_and(|own| std::ptr::eq(own, *night));
        let night = item.dungeons().iter().position(is_its_own).filter(|_| item.is_a_season());
        let prefix = night.map_or(String::new(), |index| format!("{}-", Reroll::Night(index as u32 + 1)));
        Subject { whole: self.part_of(item), prefix }
    }

    fn part_of(&self, item: &Item) -> Option<String> {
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
            Topic::Week { .. } => Some("week".into()),
            Topic::Season(_) | Topic::Village(_) | Topic::Villagers(_) => Some("village".into()),
            Topic::Country(_) | Topic::Land { .. } => None,
            Topic::Night(_) => Some("oracle".into()),
            Topic::Prompts(Some(_), Some(_)) => Some("shrine".into()),
            Topic::Rules(_) | Topic::Map(_) | Topic::PlayersMap(_) | Topic::Cards(_) => None,
            _ => Some("whole".into()),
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
