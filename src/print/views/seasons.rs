//! The pages of a season that are not its nights' own.

use serde::Serialize;

use super::people::CharacterView;
use super::{Pictured, prompts};
use crate::Game;
use crate::art::Vista;
use crate::base::english::mid_sentence;
use crate::document::{Campaign, Chapter, Dungeon, Entry, Landscape, Mark, Shrine, Village, Week};

#[derive(Serialize)]
struct NightLine<'a> {
    number: u32,
    /// With a full stop, unless it has its own.
    name: String,
    pitch: &'a str,
    patron: &'a str,
    /// `dread hunt, fair`.
    card: String,
    week: &'a Week,
    /// Its landmark's letter on the country's map.
    landmark: &'a str,
}

/// What the first page and the country's are given.
#[derive(Serialize)]
pub(in crate::print) struct SeasonPage<'a> {
    name: &'a str,
    game: Game,
    village: &'a Village,
    rules: &'a [Chapter],
    nights: Vec<NightLine<'a>>,
    content_notes: String,
    /// The inn's name, as it stands in a sentence.
    inn: String,
    /// The trouble's paragraphs.
    truth: Vec<&'a str>,
}

impl<'a> SeasonPage<'a> {
    pub fn of(season: &'a Campaign) -> Self {
        let nights = season.nights.iter().map(|night| {
            let Dungeon { name, pitch, tone, plot, danger, .. } = &night.dungeon;
            let is_its_landmark = |mark: &&Mark| mark.minor && mark.name == night.week.route.landmark.name;
            NightLine {
                number: night.week.number,
                name: if name.ends_with(['?', '!', '.']) { name.clone() } else { format!("{name}.") },
                pitch,
                patron: &night.patron,
                card: format!("{} {}, {danger}", tone.unwrap_or_default(), plot.unwrap_or_default()),
                week: &night.week,
                landmark: season.country.marks.iter().find(is_its_landmark).map_or("", |mark| &mark.key),
            }
        });
        Self {
            name: &season.name,
            game: season.game,
            village: &season.village,
            rules: &season.rules,
            nights: nights.collect(),
            inn: mid_sentence(&season.village.inn.name),
            content_notes: season.content_notes(),
            truth: season.village.trouble.text.lines().filter(|line| !line.trim().is_empty()).collect(),
        }
    }
}

/// The same with a map.
#[derive(Serialize)]
pub(in crate::print) struct MappedPage<'a> {
    #[serde(flatten)]
    season: SeasonPage<'a>,
    map: Vista,
}

impl<'a> MappedPage<'a> {
    pub fn of(season: &'a Campaign, map: &Landscape) -> Self {
        Self { season: SeasonPage::of(season), map: Vista::of(map) }
    }
}

/// The same with the village's people, and all that can be had there.
#[derive(Serialize)]
pub(in crate::print) struct VillagePage<'a> {
    #[serde(flatten)]
    season: SeasonPage<'a>,
    /// Each one's text with their home, as it follows their name.
    people: Vec<String>,
    hirelings: Vec<CharacterView<'a>>,
    shrine: Pictured<'a, Shrine>,
    /// Each rule of the week between, and the village's own part in it.
    between: Vec<(&'a Entry, &'a str)>,
}

impl<'a> VillagePage<'a> {
    pub fn of(season: &'a Campaign) -> Self {
        let village = &season.village;
        Self {
            season: SeasonPage::of(season),
            people: village.people.iter().map(|who| who.after_the_name()).collect(),
            hirelings: village.hirelings.iter().map(CharacterView::of).collect(),
            shrine: prompts::shrine(&village.shrine),
            between: season.week_between(),
        }
    }
}

#[derive(Serialize)]
pub(in crate::print) struct WeekPage<'a> {
    week: &'a Week,
    heading: String,
    dungeon: &'a Dungeon,
    in_kit: bool,
    /// The site's name, as it stands in a sentence.
    site: String,
    journey: String,
    lead: String,
}

impl<'a> WeekPage<'a> {
    pub fn of(week: &'a Week, dungeon: &'a Dungeon, in_kit: bool) -> Self {
        let lead = week.lead.as_ref().map(|lead| lead.sentence()).unwrap_or_default();
        Self {
            week,
            heading: week.title(),
            dungeon,
            in_kit,
            site: mid_sentence(&week.route.site),
            journey: week.route.journey(),
            lead,
        }
    }
}

/// One map with no more than its key.
#[derive(Serialize)]
pub(in crate::print) struct LandPage<'a> {
    name: String,
    words: &'a str,
    map: Vista,
    key: Vec<[&'a str; 2]>,
    trimmed: bool,
    in_book: bool,
}

impl<'a> LandPage<'a> {
    pub fn of(name: String, words: &'a str, map: &'a Landscape, trimmed: bool, in_book: bool) -> Self {
        Self { name, words, map: Vista::of(map), key: map.key(), trimmed, in_book }
    }
}
