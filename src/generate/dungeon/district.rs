//! Everything that is drawn for one story: its twist, hook, events, rooms and plan.

use super::deal::meets;
use super::plan::{self, Needs, Order, Planned};
use super::wishes::Wish;
use crate::base::vocabulary::Plan;
use crate::chance::Stream;
use crate::content::Content;
use crate::content::story::{Chamber, ESSENTIAL_ROOMS, Gift, Prose, Request, Site, Story, Twist};
use crate::floor_plan::loops_wanted;
use crate::recipe::Reroll;
use crate::{Diagnostic, Recipe, Result};

/// The sizes from which a site has a second and a third district.
const MORE_DISTRICTS: [u32; 2] = [20, 40];
const MOST_ENTRANCES: usize = 3;
/// With fewer further rooms than this, no more than one is quiet.
const ROOM_FOR_TWO_QUIET: usize = 7;

/// What was asked for, and the kind of place that it is in.
pub(in crate::generate) struct Commission<'a> {
    pub content: &'a Content,
    pub recipe: &'a Recipe,
    pub theme: &'a str,
    pub site: &'a Site,
    /// In a season, the hook that its patron brings, and what stands for them and their village.
    pub hook: Option<&'a Request>,
    pub cast: Vec<(&'static str, String)>,
}

/// A room that has been drawn.
#[derive(Clone, Copy)]
pub(super) struct Drawn<'a> {
    pub room: &'a Chamber,
    pub is_plain: bool,
    /// Its place among the story's shuffled traces, if it has one.
    pub trace: Option<usize>,
    /// It was rerolled, and had to stay.
    pub retraced: bool,
}

impl<'a> Drawn<'a> {
    pub fn own(room: &'a Chamber) -> Self {
        Self { room, is_plain: false, trace: None, retraced: false }
    }
}

/// One story's share of a dungeon. Its rooms are in the order of their numbers.
#[derive(Clone)]
pub(in crate::generate) struct District<'a> {
    pub id: &'a str,
    pub story: &'a Story,
    pub title: &'a Prose,
    pub twist: &'a Twist,
    pub hook: &'a Request,
    /// The rows of its events table, after the encounters.
    pub events: [&'a Prose; 5],
    pub(super) rooms: Vec<Drawn<'a>>,
    pub(super) planned: Planned,
    pub loops: usize,
    /// The second ways in that it may have.
    pub back_ways: usize,
}

impl District<'_> {
    pub(super) fn has(&self, drawn: &Drawn) -> bool {
        self.rooms.iter().any(|own| std::ptr::eq(own.room, drawn.room))
    }
}

fn plain_rooms<'a>(site: &'a Site, story: &Story) -> impl Iterator<Item = &'a Chamber> {
    site.plain
        .iter()
        .filter(|room| !story.extras.no_plain.contains(&room.id) && story.room(&room.id).is_none())
}

pub(super) fn districts_wanted(site: &Site, rooms: u32) -> usize {
    1 + MORE_DISTRICTS.iter().filter(|least| site.has_districts() && rooms >= **least).count()
}

/// The ways in that a story has whatever further rooms are drawn.
fn sure_entrances(story: &Story) -> usize {
    1 + story.rooms.iter().filter(|room| room.essential && room.back_way.is_some()).count()
}

/// The most rooms that a story's district can have.
fn district_capacity(site: &Site, story: &Story) -> usize {
    story.rooms.len() + plain_rooms(site, story).count()
}

/// The most rooms that a dungeon which begins with this story can have. A site that can be divided has no limit of its own here.
pub(super) fn capacity(site: &Site, story: &Story) -> usize {
    let alone = district_capacity(site, story);
    if site.has_districts() && alone >= 30 { 60 } else { alone }
}

/// Where a district's plain rooms are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlainLevels {
    Balanced,
    /// For a story whose own rooms leave no gap above or below, as when a deck adjoins both bow and stern.
    Middle,
}

/// Whether one more room of this kind leaves most of a house or ship on its main level and under its roof.
fn keeps_the_balance(plan: Plan, room: &Chamber, drawn: &[Drawn], count: usize) -> bool {
    let alike =
        |is_alike: &dyn Fn(&Chamber) -> bool| drawn.iter().filter(|other| is_alike(other.room)).count();
    let level_is_full =
        plan.is_built() && room.level.is_some() && alike(&|other| other.level == room.level) >= count / 4;
    let outdoors_is_full = room.outdoors && alike(&|other| other.outdoors) >= count / 4;
    !level_is_full && !outdoors_is_full
}

impl<'a> Commission<'a> {
    pub fn new(content: &'a Content, recipe: &'a Recipe, story: &Story) -> Result<Self> {
        let (theme, site) = content.find::<Site>(&story.theme)?;
        Ok(Self { content, recipe, theme, site, hook: None, cast: Vec::new() })
    }

    pub fn stream(&self, story: &str, part: &str) -> Stream {
        self.recipe.seed.stream(&format!("dungeon/{story}/{part}"))
    }

    /// One of `choices` for a part that can be rerolled: the next in a shuffled deck each time.
    pub fn turn_up<T>(&self, story: &str, part: Reroll, list: &str, choices: &'a [T]) -> &'a T {
        self.stream(story, &format!("{part}/{list}")).shuffled(choices)
            [self.recipe.times(part) % choices.len()]
    }

    fn sure_entrances(&self, id: &str) -> usize {
        self.content.get(id).map_or(1, sure_entrances)
    }

    /// The first of these stories, and up to so many in all, passing over any that would make a way in too many.
    fn with_few_entrances<'b>(&self, ids: &[&'b str], wanted: usize) -> Result<Vec<&'b str>> {
        let (mut taken, mut entrances) = (vec![ids[0]], self.sure_entrances(ids[0]));
        for id in &ids[1..] {
            if taken.len() < wanted && entrances + self.sure_entrances(id) <= MOST_ENTRANCES {
                entrances += self.sure_entrances(id);
                taken.push(id);
            }
        }
        let holds_its_share = |id: &&str| {
            Ok(district_capacity(self.site, self.content.get(id)?) * taken.len()
                >= self.recipe.rooms as usize)
        };
        let has_room =
            taken.iter().map(holds_its_share).collect::<Result<Vec<bool>>>()?.iter().all(|holds| *holds);
        Ok(if has_room { taken } else { ids[..wanted.min(ids.len())].to_vec() })
    }

    /// The first story, and as many of its neighbours as the size calls for.
    pub fn districts(&self, first: &str) -> Result<Vec<District<'a>>> {
        let rooms = self.recipe.rooms as usize;
        let mut ids = self.stream(first, "neighbours").shuffled(self.content.stories_of(self.theme));
        ids.sort_by_key(|id| *id != first);
        let wanted = districts_wanted(self.site, self.recipe.rooms);
        if wanted > 1 {
            let wishes = Wish::all_of(self.recipe);
            ids.retain(|id| meets(self.content, id, wishes.iter().filter(|wish| wish.is_a_limit())));
            // The first meets every wish, and the others have its tone if they can.
            ids.sort_by_key(|id| {
                !meets(self.content, id, wishes.iter().filter(|wish| matches!(wish, Wish::Tone(_))))
            });
        }
        let ids = self.with_few_entrances(&ids, wanted)?;
        let mut back_ways = MOST_ENTRANCES.saturating_sub(ids.iter().map(|id| self.sure_entrances(id)).sum());
        let mut districts = Vec::new();
        for (index, id) in ids.iter().enumerate() {
            let count = (rooms + ids.len() - 1 - index) / ids.len();
            let loops = loops_wanted(count).max((loops_wanted(rooms) * count).div_ceil(rooms));
            let mut district =
                self.drawn(id, self.content.get(id)?, [count, back_ways, loops], &districts)?;
            let with_one = || district.rooms.iter().filter(|drawn| drawn.room.back_way.is_some());
            back_ways = back_ways.saturating_sub(with_one().filter(|drawn| !drawn.room.essential).count());
            district.back_ways = if ids.len() == 1 { MOST_ENTRANCES - 1 } else { with_one().count() };
            districts.push(district);
        }
        Ok(districts)
    }

    pub(super) fn lone_district(&self, id: &'a str, story: &'a Story) -> Result<District<'a>> {
        let count = self.recipe.rooms as usize;
        let back_ways = MOST_ENTRANCES.saturating_sub(sure_entrances(story));
        self.drawn(id, story, [count, back_ways, loops_wanted(count)], &[])
    }

    fn drawn(
        &self,
        id: &'a str,
        story: &'a Story,
        [count, back_ways, loops]: [usize; 3],
        neighbours: &[District],
    ) -> Result<District<'a>> {
        let attempt = |levels: PlainLevels| {
            self.district(id, story, self.draw_rooms(id, story, count, back_ways, neighbours, levels)?, loops)
        };
        attempt(PlainLevels::Balanced).or_else(|_| attempt(PlainLevels::Middle))
    }

    /// The rooms that a district could take besides those it has, the story's own first.
    pub(super) fn spare_rooms(
        &self,
        story: &'a Story,
        drawn: &[Drawn],
        stream: &mut Stream,
    ) -> Vec<Drawn<'a>> {
        let own = stream.shuffled(&story.rooms).into_iter().map(Drawn::own);
        let plain = stream
            .shuffled(plain_rooms(self.site, story))
            .into_iter()
            .map(|room| Drawn { is_plain: true, ..Drawn::own(room) });
        own.chain(plain).filter(|spare| drawn.iter().all(|other| other.room.id != spare.room.id)).collect()
    }

    fn draw_rooms(
        &self,
        id: &str,
        story: &'a Story,
        count: usize,
        back_ways: usize,
        neighbours: &[District],
        levels: PlainLevels,
    ) -> Result<Vec<Drawn<'a>>> {
        let essential = story.rooms.iter().filter(|room| room.essential);
        let mut drawn: Vec<Drawn> = essential.map(Drawn::own).collect();
        let mut spare = self.spare_rooms(story, &drawn, &mut self.stream(id, "rooms"));
        while drawn.len() < count {
            let has = |is_so: fn(&Chamber) -> bool| drawn.iter().filter(|other| is_so(other.room)).count();
            let quiet_is_full = count < ESSENTIAL_ROOMS + ROOM_FOR_TWO_QUIET
                && has(|room| room.gives == Some(Gift::Quiet)) > 0;
            let reluctance = |next: &Drawn| {
                let is_a_way_too_many = next.room.back_way.is_some()
                    && has(|room| room.back_way.is_some() && !room.essential) >= back_ways;
                let upsets = if next.is_plain && levels == PlainLevels::Middle {
                    next.room.level.is_some()
                } else if next.is_plain {
                    !keeps_the_balance(self.site.plan, next.room, &drawn, count)
                } else {
                    quiet_is_full && next.room.gives == Some(Gift::Quiet)
                };
                (
                    is_a_way_too_many,
                    next.is_plain,
                    neighbours.iter().any(|district| district.has(next)),
                    upsets,
                )
            };
            let Some(best) = (0..spare.len()).min_by_key(|&place| reluctance(&spare[place])) else {
                let fault = Diagnostic::wrong_call(format!(
                    "the story {id} and its site have only {} rooms",
                    drawn.len()
                ));
                return Err(fault.hint("ask for fewer, or write more plain rooms"));
            };
            let mut next = spare.remove(best);
            next.trace = next.is_plain.then(|| drawn.iter().filter(|other| other.is_plain).count());
            drawn.push(next);
        }
        Ok(drawn)
    }

    pub(super) fn district(
        &self,
        id: &'a str,
        story: &'a Story,
        rooms: Vec<Drawn<'a>>,
        loops: usize,
    ) -> Result<District<'a>> {
        let (rooms, planned) = self.mapped(id, story, rooms, loops, 0)?;
        let lists = &story.events;
        let lists = [
            ("sign", &lists.sign),
            ("environment", &lists.environment),
            ("loss", &lists.loss),
            ("exhaustion", &lists.exhaustion),
            ("quiet", &lists.quiet),
        ];
        Ok(District {
            id,
            story,
            title: self.turn_up(id, Reroll::Name, "", &story.titles),
            twist: self.turn_up(id, Reroll::Twist, "", &story.twists),
            hook: self.hook.unwrap_or_else(|| self.turn_up(id, Reroll::Hook, "", &story.hooks)),
            events: lists.map(|(list, texts)| self.turn_up(id, Reroll::Events, list, texts)),
            rooms,
            planned,
            loops,
            back_ways: MOST_ENTRANCES - 1,
        })
    }

    pub(super) fn needs(&self, story: &Story, rooms: &[Drawn<'a>], loops: usize) -> Needs<'a> {
        Needs::new(self.site.plan, story, rooms.iter().map(|drawn| drawn.room).collect(), loops)
    }

    /// The rooms in walking order, and their plan. `version` counts the maps that came before this one.
    pub(super) fn mapped(
        &self,
        id: &str,
        story: &Story,
        mut rooms: Vec<Drawn<'a>>,
        loops: usize,
        version: usize,
    ) -> Result<(Vec<Drawn<'a>>, Planned)> {
        // The planner takes the essential rooms as they were written.
        rooms.sort_by_key(|drawn| {
            story.rooms.iter().position(|room| room.id == drawn.room.id).unwrap_or(usize::MAX)
        });
        let needs = self.needs(story, &rooms, loops);
        let stream = &mut self.stream(id, &format!("map/{version}"));
        let Some(planned) = plan::plan(&needs, Order::Any, &self.recipe.seed, stream) else {
            let ids: Vec<&str> = rooms.iter().map(|drawn| &*drawn.room.id).collect();
            let fault = Diagnostic::new(format!(
                "no plan meets the needs of these rooms of {id}: {}",
                ids.join(", ")
            ));
            return Err(fault.hint("ease their `size`, `beside`, `far_from`, `over`, `barred` or `draw`"));
        };
        let order = planned.walking_order(&needs, stream);
        Ok((order.iter().map(|&room| rooms[room]).collect(), planned.renumbered(&order)))
    }
}
