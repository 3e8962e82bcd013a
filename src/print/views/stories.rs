//! The page that is read before a district's key.

use serde::Serialize;

use super::dungeons::Level;
use super::finds::MonsterView;
use crate::base::english::listed_people;
use crate::document::{District, Dungeon, Entry, Forecast, Monster};
use crate::key::Run;

/// A line with a bold lead.
#[derive(Serialize)]
struct Line {
    name: String,
    runs: Vec<Run>,
    /// The bullets under it.
    points: Vec<Line>,
}

impl Line {
    fn new(dungeon: &Dungeon, name: &str, text: &str, points: &[Entry]) -> Self {
        let points = points.iter().map(|point| Self::new(dungeon, &point.name, &point.text, &[]));
        Self { name: name.to_owned(), runs: dungeon.runs(text), points: points.collect() }
    }
}

#[derive(Serialize)]
struct Creature<'a> {
    #[serde(flatten)]
    monster: MonsterView<'a>,
    /// Its name, or that of the one person who it is.
    lead: String,
    /// The other people who use its numbers.
    people: String,
    /// Whether others are met who have them too.
    is_a_group: bool,
    /// Its look and trick, and its critical effect.
    runs: Vec<Run>,
    critical_runs: Vec<Run>,
    /// Its points and its spells.
    rulings: Vec<Line>,
    #[serde(skip)]
    is_only_numbers: bool,
}

impl<'a> Creature<'a> {
    fn of(monster: &'a Monster, dungeon: &Dungeon, district: &District) -> Self {
        let in_rooms = dungeon.rooms.iter().filter_map(|room| room.foes.as_ref());
        let groups = in_rooms.chain(district.encounters.iter().map(|row| &row.foes));
        let most = groups.filter(|foes| foes.monster == monster.id).map(|foes| foes.count).max().unwrap_or(0);
        let mut people = district.people_who_are(monster);
        let is_a_person = most <= 1 && monster.is_just(&people);
        let is_only_numbers = most == 0 && !people.is_empty();
        let lead = if is_a_person { people.remove(0) } else { monster.name.clone() };
        let words = format!("{} {}", monster.look, monster.trick);
        let ruling = |point: &Entry| Line::new(dungeon, &point.name, &point.text, &[]);
        Self {
            monster: MonsterView::of(monster),
            lead,
            // With no numbers to lend, it would seem to lend them its wants.
            people: if monster.hp.is_none() && most > 1 { String::new() } else { listed_people(&people) },
            is_a_group: most > 1,
            runs: dungeon.runs(words.trim()),
            critical_runs: dungeon.runs(&monster.critical),
            rulings: monster.rulings().iter().map(ruling).collect(),
            is_only_numbers: is_only_numbers && monster.hp.is_none() && words.trim().is_empty(),
        }
    }

    fn has_a_use(&self) -> bool {
        !self.is_only_numbers || !self.rulings.is_empty()
    }
}

#[derive(Serialize)]
struct Contents {
    name: String,
    pitch: String,
    first_room: u32,
    last_room: u32,
}

#[derive(Serialize)]
struct OverviewView {
    history: Vec<Run>,
    districts: Vec<Contents>,
    dealings: Vec<Vec<Run>>,
    neighbours: Vec<Line>,
}

impl OverviewView {
    fn of(dungeon: &Dungeon, districts: &[District]) -> Option<Self> {
        let overview = dungeon.overview.as_ref()?;
        let contents = |(index, district): (usize, &District)| {
            let numbers = || {
                dungeon
                    .rooms
                    .iter()
                    .filter(move |room| dungeon.district_of(room.level) == index)
                    .map(|room| room.number)
            };
            Contents {
                name: district.name.clone(),
                pitch: district.pitch.clone(),
                first_room: numbers().min().unwrap_or(0),
                last_room: numbers().max().unwrap_or(0),
            }
        };
        let neighbours = districts
            .iter()
            .zip(&overview.neighbours)
            .map(|(district, text)| Line::new(dungeon, &district.name, text, &[]));
        Some(Self {
            history: dungeon.runs(&overview.history),
            districts: districts.iter().enumerate().map(contents).collect(),
            dealings: dungeon.asides.iter().map(|aside| dungeon.runs(aside)).collect(),
            neighbours: neighbours.collect(),
        })
    }
}

#[derive(Serialize)]
pub(in crate::print) struct StoryPage<'a> {
    dungeon: &'a Dungeon,
    /// Its words are given again below, with their references picked out.
    district: District,
    /// For the first district of several.
    overview: Option<OverviewView>,
    first: bool,
    in_kit: bool,
    site: usize,
    rooms: usize,
    content_notes: String,
    forecast_caution: String,
    /// How a spell is cast, if a creature has any.
    casting: &'static str,
    history: Vec<Vec<Run>>,
    hook: Vec<Run>,
    arrival: Vec<Run>,
    rule: Option<Line>,
    people: Vec<Line>,
    timeline: Vec<Line>,
    endings: Vec<Line>,
    events: Vec<Line>,
    encounters: Vec<Line>,
    creatures: Vec<Creature<'a>>,
    forecast: Option<Vec<[String; 3]>>,
}

#[derive(Serialize)]
pub(in crate::print) struct StoryView<'a> {
    pub page: StoryPage<'a>,
    /// A zine has the map and key too.
    pub level: Option<Level<'a>>,
}

impl<'a> StoryView<'a> {
    pub fn for_a_zine(dungeon: &'a Dungeon) -> Self {
        Self { page: StoryPage::of(dungeon, 0, false, 0), level: Some(Level::for_a_zine(dungeon)) }
    }
}

impl<'a> StoryPage<'a> {
    pub fn of(dungeon: &'a Dungeon, index: usize, in_kit: bool, site: usize) -> Self {
        let mut districts = dungeon.all_districts();
        let overview = OverviewView::of(dungeon, &districts).filter(|_| index == 0);
        let district = districts.swap_remove(index);
        let line = |name: &str, text: &str| Line::new(dungeon, name, text, &[]);
        let entry = |entry: &Entry| line(&entry.name, &entry.text);
        let monsters = || dungeon.monsters.iter().filter(|monster| district.monsters.contains(&monster.id));
        let creature = |monster: &'a Monster| Creature::of(monster, dungeon, &district);
        Self {
            dungeon,
            overview,
            first: index == 0,
            in_kit,
            site,
            rooms: dungeon.rooms.iter().filter(|room| dungeon.district_of(room.level) == index).count(),
            history: district
                .history
                .lines()
                .filter(|paragraph| !paragraph.trim().is_empty())
                .map(|paragraph| dungeon.runs(paragraph))
                .collect(),
            hook: dungeon.runs(&district.hook),
            arrival: dungeon.runs(&district.arrival),
            rule: district
                .rule
                .as_ref()
                .map(|rule| Line::new(dungeon, &rule.name, &rule.text, &district.rulings)),
            people: district
                .people
                .iter()
                .map(|person| Line::new(dungeon, &person.name, &person.after_the_name(), &person.points))
                .collect(),
            timeline: district.timeline.iter().map(|step| line(&step.turn.to_string(), &step.text)).collect(),
            endings: district.endings.iter().map(entry).collect(),
            events: district.events.iter().map(|event| line(&event.name, &event.text)).collect(),
            encounters: district.encounters.iter().map(|row| line(&row.rolls(), &row.sentence())).collect(),
            content_notes: dungeon.content_notes(),
            forecast_caution: dungeon.forecast_caution(),
            casting: monsters().map(Monster::casting).max().unwrap_or_default(),
            creatures: monsters().map(creature).filter(Creature::has_a_use).collect(),
            forecast: dungeon.forecast.as_ref().filter(|_| index == 0).map(Forecast::rows),
            district,
        }
    }
}
