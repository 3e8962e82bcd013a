//! What rooms ask of a floor plan, and the sites that they stand in. `pack check` goes on to make the plans.

use super::Checker;
use super::references::Scope;
use crate::Diagnostic;
use crate::base::keyword::Id;
use crate::base::vocabulary::{Height, Plan};
use crate::content::story::{
    Anchor, Chamber, ESSENTIAL_ROOMS, Footprint, Hindrance, Outline, Site, Spot, Story,
};

const MOST_BACK_WAYS: usize = 2;
const MOST_THINGS: u32 = 20;

impl Checker<'_> {
    pub(super) fn site(&mut self, at: &str, site: &Site) {
        if site.most_rooms.is_some_and(|most| !(4..=60).contains(&most)) {
            self.fault(format!("{at}.most_rooms"), "a site holds 4 to 60 rooms", "change the number");
        }
        let scope = Scope::default();
        self.all_prose(&format!("{at}.names"), &site.names, &scope);
        self.prose(&format!("{at}.history"), &site.history, &scope);
        self.prose(&format!("{at}.crossing"), &site.crossing, &scope);
        self.all_prose(&format!("{at}.finds"), &site.finds, &scope);
        self.all_prose(
            &format!("{at}.dealings"),
            &site.dealings,
            &Scope { stand_ins: &["first", "second"], ..Scope::default() },
        );
        self.distinct(
            site.plain.iter().enumerate().map(|(index, room)| (format!("{at}.plain.{index}"), &room.id)),
        );
        for (index, room) in site.plain.iter().enumerate() {
            let at = format!("{at}.plain.{index}");
            self.chamber(&at, room, &scope);
            self.own_needs(&at, room, Some(site));
            let has_a_way = room.entrance.is_some() || room.back_way.is_some() || room.barred.is_some();
            if room.essential || has_a_way || neighbours_named(room).next().is_some() {
                self.fault(
                    at,
                    "a plain room has no part in a story",
                    "give it only a size, level, shape, doors and things to draw",
                );
            }
        }
    }

    pub(super) fn story_needs(&mut self, at: &str, story: &Story, site: Option<&Site>) {
        let rooms = format!("{at}.rooms");
        let count = |has: fn(&Chamber) -> bool| story.rooms.iter().filter(|room| has(room)).count();
        let essential = count(|room| room.essential);
        if essential != ESSENTIAL_ROOMS {
            self.fault(
                rooms.clone(),
                format!("{essential} rooms are essential"),
                format!("give exactly {ESSENTIAL_ROOMS} essential = true"),
            );
        }
        if count(|room| room.entrance.is_some()) != 1
            || count(|room| room.entrance.is_some() && room.essential) != 1
        {
            self.fault(
                rooms.clone(),
                "a story has one entrance",
                "give `entrance` to exactly one room, which is essential",
            );
        }
        if count(|room| room.back_way.is_some()) > MOST_BACK_WAYS {
            self.fault(
                rooms.clone(),
                format!("a story has at most {MOST_BACK_WAYS} back ways"),
                "remove a `back_way`",
            );
        }
        for (index, room) in story.rooms.iter().enumerate() {
            let at = format!("{rooms}.{index}");
            self.own_needs(&at, room, site);
            self.barred(&at, room, story);
            for (key, id) in neighbours_named(room) {
                self.other_room(format!("{at}.{key}"), story, id, Some(&room.id));
            }
        }
        for (index, obstacle) in story.extras.obstacles.iter().enumerate() {
            if obstacle.kind.is_of_a_door() && site.is_some_and(|site| site.plan == Plan::Forest) {
                self.fault(
                    format!("{at}.extras.obstacles.{index}"),
                    "a trail has no door",
                    "make this blocked or secret",
                );
            }
        }
        for (index, run) in story.runs.iter().enumerate() {
            for (step, id) in run.through.iter().enumerate() {
                self.other_room(
                    format!("{at}.runs.{index}.through.{step}"),
                    story,
                    id,
                    run.through[..step].iter().find(|earlier| *earlier == id),
                );
            }
        }
    }

    fn other_room(&mut self, path: String, story: &Story, id: &Id, not: Option<&Id>) {
        if story.room(id).is_none() {
            self.found
                .push((path, Diagnostic::unknown("room", id, story.rooms.iter().map(|room| &*room.id))));
        } else if not == Some(id) {
            self.fault(path, format!("`{id}` cannot be its own neighbour"), "name another room");
        }
    }

    fn needs_of_its_plan(&mut self, at: &str, room: &Chamber, plan: Plan) {
        let has_a_shut_door = room.barred.as_ref().is_some_and(|barred| barred.kind.is_of_a_door());
        match plan {
            Plan::Tower if room.entrance.is_some() && room.level.is_some() => {
                self.fault(format!("{at}.level"), "a tower is entered on the ground", "leave `level` out");
            }
            Plan::Tower if room.outdoors && room.level != Some(Height::High) => {
                let hint = "give it level = \"high\", or leave `outdoors` out";
                self.fault(format!("{at}.outdoors"), "only a tower's roof is outdoors", hint);
            }
            Plan::Forest if has_a_shut_door && room.doors != Some(true) => {
                let hint = "make it blocked or secret, or make this a hut with doors = true";
                self.fault(format!("{at}.barred"), "a glade has no door", hint);
            }
            _ => {}
        }
    }

    fn own_needs(&mut self, at: &str, room: &Chamber, site: Option<&Site>) {
        if let Some(site) = site {
            self.needs_of_its_plan(at, room, site.plan);
        }
        if let (Some(shape), Some(site)) = (room.shape, site) {
            let suits = match shape {
                Outline::Plain => true,
                Outline::Bow | Outline::Stern => site.plan == Plan::Hull,
                _ => !site.plan.is_built() && site.plan != Plan::Forest,
            };
            if !suits {
                self.fault(
                    format!("{at}.shape"),
                    format!("a plan of {} has no {shape} rooms", site.plan),
                    "leave `shape` out",
                );
            }
        }
        let count = |footprint: Footprint| {
            room.draw.iter().filter(|drawing| drawing.footprint() == footprint).count()
        };
        if count(Footprint::WallToWall) > 1 || count(Footprint::Bridge) > count(Footprint::WallToWall) {
            self.fault(
                format!("{at}.draw"),
                "a room has at most one chasm or channel, and a bridge crosses that",
                "draw one of each",
            );
        }
        for (index, drawing) in room.draw.iter().enumerate() {
            let lacks = match drawing.spot {
                Spot::On(Anchor::Thing(thing)) | Spot::By(Anchor::Thing(thing))
                    if room.draw[..index].iter().all(|earlier| earlier.thing != thing) =>
                {
                    thing
                }
                Spot::Across if count(Footprint::WallToWall) == 0 => "chasm or channel",
                Spot::Bow | Spot::Stern if site.is_some_and(|site| site.plan != Plan::Hull) => "ship's end",
                Spot::Entrance if room.entrance.is_none() && room.back_way.is_none() => "way in",
                _ => continue,
            };
            self.fault(
                format!("{at}.draw.{index}"),
                format!("there is no {lacks} to place this by"),
                "give the room one, earlier in its list",
            );
        }
        if room.draw.iter().map(|drawing| drawing.count).sum::<u32>() > MOST_THINGS {
            self.fault(
                format!("{at}.draw"),
                format!("a room has floor for {MOST_THINGS} things"),
                "draw fewer",
            );
        }
    }

    fn barred(&mut self, at: &str, room: &Chamber, story: &Story) {
        let Some(barred) = &room.barred else { return };
        let at = format!("{at}.barred");
        let can_hold_a_key =
            |id: &Id| story.room(id).is_some_and(|holder| holder.essential && holder.barred.is_none());
        if room.entrance.is_some() || room.back_way.is_some() {
            self.fault(
                at,
                "a barred room is a dead end, with no way in from outside",
                "remove one or the other",
            );
        } else if barred.kind == Hindrance::Secret && room.essential {
            self.fault(at, "an essential room is never secret", "make it locked, stuck or blocked");
        } else if (barred.kind == Hindrance::Locked) != barred.key_in.is_some() {
            self.fault(at, "a lock has a key, and nothing else has", "give `key_in` to a locked room only");
        } else if barred.key_in.as_ref().is_some_and(|id| !can_hold_a_key(id)) {
            self.fault(
                format!("{at}.key_in"),
                "this key could be out of reach",
                "name an essential room that is not barred",
            );
        }
    }
}

/// Each other room that its needs name, with the key that does so.
fn neighbours_named(room: &Chamber) -> impl Iterator<Item = (&'static str, &Id)> {
    let beside = room.beside.iter().map(|id| ("beside", id));
    let far_from = room.far_from.iter().map(|id| ("far_from", id));
    let toward = room
        .draw
        .iter()
        .filter_map(|drawing| if let Spot::Toward(id) = &drawing.spot { Some(("draw", id)) } else { None });
    beside.chain(far_from).chain(toward).chain(room.over.iter().map(|id| ("over", id)))
}
