//! Dungeons: the story first, then the plan, then what stands in each room, then the doors between.

mod doors;
mod events;
mod furnish;
mod layout;
mod placement;
mod reroll;
mod rooms;
mod story;
mod treasure;

use self::placement::Filling;
use self::story::Strand;
use crate::base::english::word_count;
use crate::base::vocabulary::{Plan, Temper};
use crate::chance::Stream;
use crate::content::sites::{Stocking, Theme, Thread};
use crate::content::{Content, Phrasebook};
use crate::document::{Dungeon, Link, LinkKind, Made, WayIn};
use crate::floor_plan::FloorPlan;
use crate::generate::Tale;
use crate::{Recipe, Result};

/// The most words in one room's entry, its name and exits included.
const MOST_WORDS: usize = 80;

/// Ways of casting the rooms that are tried before the last is kept, whatever its length.
const ATTEMPTS: usize = 60;
/// How many of those are also turned down for a room on the wrong level.
const FUSSY_ATTEMPTS: usize = 4;

/// What every stage works from.
struct Brief<'a> {
    recipe: &'a Recipe,
    phrases: Phrasebook<'a>,
    theme_id: &'a str,
    theme: &'a Theme,
    stocking: &'a Stocking,
    layout: FloorPlan,
}

/// One casting of the rooms, as it is worked up into a dungeon.
struct Draft<'a> {
    brief: &'a Brief<'a>,
    stories: Vec<Strand<'a>>,
    fillings: Vec<Filling<'a>>,
    /// What lies in each room's hiding place.
    caches: Vec<treasure::Cache>,
    /// The words that each room has left, allowing for its longest setting.
    spare: Vec<i32>,
    /// Something that must be there found no room with words to spare.
    is_cramped: bool,
    dungeon: Dungeon,
}

fn level_names(layout: &FloorPlan) -> Vec<String> {
    let count = layout.levels.iter().max().map_or(0, |last| last + 1);
    let names: &[&str] = match (layout.plan, count) {
        (Plan::House, _) => &["Ground floor", "First floor", "Second floor", "Attics"],
        (Plan::Hull, 1) => &["Below deck"],
        (Plan::Hull, 2) => &["Upper deck", "Hold"],
        (Plan::Hull, _) => &["Upper deck", "Lower deck", "Hold"],
        _ => &["Level 1", "Level 2", "Level 3", "Level 4"],
    };
    names.iter().take(count).map(|name| (*name).to_owned()).collect()
}

impl<'a> Brief<'a> {
    /// The plan with its rooms unwritten and every way open.
    fn shell(&self, stream: &mut Stream) -> Result<Dungeon> {
        let Self { layout, theme, phrases, .. } = self;
        let number = |room: usize| room as u32 + 1;
        let links = layout.passages.iter().map(|passage| {
            let kind = if passage.is_stairs() { LinkKind::Stairs } else { LinkKind::Open };
            Link::bare(number(passage.ends[0]), number(passage.ends[1]), kind, passage.path.clone())
        });
        let ways_in = layout.openings.iter().zip([&theme.entrances, &theme.back_ways]);
        let ways_in = ways_in.map(|((room, path), texts)| {
            Ok(WayIn {
                room: number(*room),
                text: phrases.one_of(texts, stream)?,
                path: path.clone(),
                door: false,
            })
        });
        Ok(Dungeon {
            entrances: layout.openings.iter().map(|(room, _)| number(*room)).collect(),
            goal: number(layout.goal),
            levels: level_names(layout),
            links: links.collect(),
            ways_in: ways_in.collect::<Result<_>>()?,
            ..Dungeon::bare(self.recipe.game, self.theme_id, layout.plan, self.recipe.danger, &theme.door)
        })
    }

    /// Settles everything that spans rooms. It ignores rerolls, so that they change only what they name.
    fn draft(&'a self, mut stories: Vec<Strand<'a>>, attempt: usize) -> Result<Draft<'a>> {
        let stream = &mut self.recipe.seed.stream(&format!("dungeon/casting/{attempt}"));
        let hidden = self.hidden_rooms(stream);
        let fillings = self.fill_rooms(&mut stories, &hidden, stream)?;
        let caches = vec![treasure::Cache::default(); fillings.len()];
        let mut draft = Draft {
            brief: self,
            stories,
            fillings,
            caches,
            spare: Vec::new(),
            is_cramped: false,
            dungeon: self.shell(stream)?,
        };
        for room in self.layout.rooms() {
            let written = draft.room(room, draft.fillings[room])?;
            draft.dungeon.rooms.push(crate::document::Room { hidden: hidden.contains(&room), ..written });
        }
        for room in self.layout.rooms() {
            let written = &draft.dungeon.rooms[room];
            let longest =
                draft.fillings[room].settings().map(|filling| Ok(draft.room(room, filling)?.own_words()));
            let growth = longest
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .max()
                .unwrap_or(0)
                .saturating_sub(written.own_words());
            draft.spare.push(MOST_WORDS as i32 - (draft.dungeon.words_in(written) + growth) as i32);
        }
        draft.reward_dead_ends(stream)?;
        draft.hide_doors(stream)?;
        draft.leave_finds(stream)?;
        draft.lock_doors(stream)?;
        draft.hang_doors(stream)?;
        draft.is_cramped |= draft.spare.iter().any(|words| *words < 0);
        let is_astray = |room: usize| {
            matches!(draft.fillings[room], Filling::Room(..)) && self.is_misplaced(draft.fillings[room], room)
        };
        draft.is_cramped |= attempt < FUSSY_ATTEMPTS && self.layout.rooms().any(is_astray);
        Ok(draft)
    }
}

impl Draft<'_> {
    fn can_afford(&self, room: usize, words: usize) -> bool {
        self.spare[room] >= words as i32
    }

    fn spend(&mut self, room: usize, words: usize) {
        self.spare[room] -= words as i32;
    }

    /// Writes each room as it now stands, and the signs at its doors.
    fn write_key(&mut self) -> Result<()> {
        for room in self.brief.layout.rooms() {
            let hidden = self.dungeon.rooms[room].hidden;
            let features = self.brief.furnish(room, self.fillings[room]);
            self.dungeon.rooms[room] =
                crate::document::Room { hidden, features, ..self.room(room, self.fillings[room])? };
        }
        let has_door = |link: &Link| {
            matches!(link.kind, LinkKind::Door | LinkKind::Stuck | LinkKind::Locked | LinkKind::Blocked)
        };
        let doors: Vec<usize> =
            (0..self.dungeon.links.len()).filter(|&index| has_door(&self.dungeon.links[index])).collect();
        let dungeon = &mut self.dungeon;
        for &index in &doors {
            dungeon.links[index].sign = dungeon.rooms[dungeon.links[index].to as usize - 1].sign.clone();
        }
        // Where an entry has words left, an open way warns of creatures beyond it, and a door's far side gets its sign.
        let is_open = |index: &usize| dungeon.links[*index].kind == LinkKind::Open;
        let open = (0..dungeon.links.len()).filter(is_open).flat_map(|index| [(index, true), (index, false)]);
        for (index, is_onward) in
            open.chain(doors.into_iter().map(|index| (index, false))).collect::<Vec<_>>()
        {
            let link = &dungeon.links[index];
            let ends = if is_onward { [link.from, link.to] } else { [link.to, link.from] };
            let [here, beyond] = ends.map(|number| &dungeon.rooms[number as usize - 1]);
            let is_dangerous = beyond.foes.as_ref().is_some_and(|foes| {
                foes.temper == Temper::Hostile || foes.monster == self.stories[0].thread.threat
            });
            if (has_door(link) || is_dangerous)
                && dungeon.words_in(here) + word_count(&beyond.sign) <= MOST_WORDS
            {
                let link = &mut dungeon.links[index];
                (if is_onward { &mut link.sign } else { &mut link.back_sign }).clone_from(&beyond.sign);
            }
        }
        Ok(())
    }
}

/// A dungeon, and the parts of its story that only a one-shot prints. A later edition deals its own `lead` thread.
pub(crate) fn dungeon(content: &Content, recipe: &Recipe, lead: Option<&str>) -> Result<(Dungeon, Tale)> {
    let (theme_id, theme) = match lead {
        Some(lead) => content.find(&content.get::<Thread>(lead)?.theme)?,
        None => story::theme(content, recipe)?,
    };
    let layout = FloorPlan::carve(
        theme.plan,
        recipe.rooms as usize,
        &mut recipe.seed.stream(&format!("dungeon/plan/{theme_id}")),
    )?;
    let brief = Brief {
        recipe,
        phrases: Phrasebook::new(content, recipe.game),
        theme_id,
        theme,
        stocking: content.get(recipe.danger.word())?,
        layout,
    };
    let stories = brief.stories(lead)?;
    let mut draft = brief.draft(stories.clone(), 0)?;
    for attempt in 1..ATTEMPTS {
        if !draft.is_cramped {
            break;
        }
        draft = brief.draft(stories.clone(), attempt)?;
    }
    draft.reroll_rooms()?;
    draft.write_key()?;
    let tale = draft.tell()?;
    draft.write_events()?;
    Ok((draft.dungeon.stamped(&recipe.seed, recipe.arguments(content)), tale))
}
