//! The key of a dungeon that a story owns. Its text marks each reference to a room as `[4]`.

use super::{Exit, Run};
use crate::base::english::capitalised;
use crate::base::grid::{Cell, Direction, Rect};
use crate::base::vocabulary::{Plan, RunKind};
use crate::document::{Course, Dungeon, Link, LinkKind, Room};

/// Splits `text` round its references. One to a room that is not there, as after an edit, stays plain text.
pub(super) fn runs(dungeon: &Dungeon, text: &str, bold: bool) -> Vec<Run> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for (open, _) in text.match_indices('[') {
        let Some((number, _)) = text[open + 1..].split_once(']') else { break };
        if let Some(room) = number.parse().ok().and_then(|number| dungeon.room(number)) {
            // A line never breaks between a name and its number.
            let before = &text[start..open];
            let before =
                before.strip_suffix(' ').map_or(format!("{before}["), |words| format!("{words}\u{a0}["));
            runs.extend([Run::Text { text: before, bold }, Run::Room { room: room.number }]);
            start = open + 1 + number.len();
        }
    }
    runs.push(Run::Text { text: text[start..].to_owned(), bold });
    runs
}

/// The square inside a way out, and the wall that it is in. Stairs have none.
fn doorway(path: &[Cell], is_from_its_start: bool) -> Option<(Cell, Direction)> {
    let (inside, next) = if is_from_its_start {
        (path.first()?, path.get(1)?)
    } else {
        (path.last()?, path.iter().nth_back(1)?)
    };
    Some((*inside, inside.toward(*next)))
}

/// The wall that a way is in, and which end of it if another is in the same wall.
fn bearing(own: Option<(Cell, Direction)>, all: &[(Cell, Direction)]) -> (String, &'static str) {
    let Some((cell, side)) = own else { return (String::new(), "") };
    let others = || all.iter().filter(|other| other.1 == side).map(|other| other.0);
    let end =
        match (others().any(|other| other < cell), others().any(|other| other > cell), side.runs_east_west())
        {
            (false, false, _) => "",
            (true, true, _) => " (middle)",
            (false, true, true) => " (north end)",
            (true, false, true) => " (south end)",
            (false, true, false) => " (west end)",
            (true, false, false) => " (east end)",
        };
    (capitalised(side.word()), end)
}

/// Which side of a chasm or channel a way is on, if the room has ways on both and its wall does not tell.
fn bank(room: &Room, own: Option<(Cell, Direction)>, all: &[(Cell, Direction)]) -> Option<String> {
    let gap = room.features.iter().find(|feature| feature.runs_from_wall_to_wall())?;
    let (cell, wall) = own?;
    let side = gap.side_with(cell).filter(|side| *side != wall)?;
    let name = if gap.label.is_empty() { &*gap.kind } else { gap.label.as_str() };
    all.iter()
        .any(|other| gap.side_with(other.0) != Some(side))
        .then(|| format!("{} of the {name}", side.word()))
}

/// Where a flight stands among the others that join its room to the same level, if there are any.
fn among_flights(dungeon: &Dungeon, link: &Link, room: &Room, beyond: &Room) -> Option<&'static str> {
    let joins_the_same = |other: &&Link| {
        let end = other.beyond(room.number).and_then(|number| dungeon.room(number));
        other.kind == LinkKind::Stairs && end.is_some_and(|end| end.level == beyond.level)
    };
    let flights = || dungeon.links.iter().filter(joins_the_same).filter_map(|flight| flight.path.first());
    let spread =
        flights().map(|at| at.square()).reduce(Rect::joined).filter(|spread| spread.squares() > 1)?;
    let (own, is_wide) = (link.path.first()?, spread.width >= spread.height);
    let along = |at: &Cell| if is_wide { (at.0, at.1) } else { (at.1, at.0) };
    let [first, last] = if is_wide { ["western", "eastern"] } else { ["northern", "southern"] };
    Some(match (flights().any(|at| along(at) < along(own)), flights().any(|at| along(at) > along(own))) {
        (true, true) => "middle",
        (true, false) => last,
        (false, _) => first,
    })
}

fn stairs(dungeon: &Dungeon, link: &Link, room: &Room, beyond: &Room) -> String {
    if dungeon.district_of(room.level) != dungeon.district_of(beyond.level) {
        return format!("{} to", link.note);
    }
    let flight = if dungeon.plan == Plan::Hull { "ladder" } else { "stairs" };
    let flight = among_flights(dungeon, link, room, beyond)
        .map_or(flight.to_owned(), |place| format!("{place} {flight}"));
    let way = if (beyond.level > room.level) == dungeon.plan.climbs() { "up" } else { "down" };
    let door = if link.door { format!(", with a {},", dungeon.door) } else { String::new() };
    format!("{} {way}{door} to", capitalised(&flight))
}

fn along(dungeon: &Dungeon, room: &Room, kind: RunKind) -> String {
    let course = dungeon.courses.iter().find(|course| course.kind == kind && course.level == room.level);
    format!("along the {}", course.map_or(kind.word(), Course::called))
}

fn lead(
    dungeon: &Dungeon,
    link: &Link,
    room: &Room,
    beyond: &Room,
    doorways: &[(Cell, Direction)],
) -> String {
    let own = doorway(&link.path, link.from == room.number);
    let (side, end) = bearing(own, doorways);
    let (door, is_a_forest) = (&dungeon.door, dungeon.plan == Plan::Forest);
    // A glade's trail ends at a hut's door.
    let is_a_glade = is_a_forest && room.outdoors;
    let shut = format!("{door} {}", link.kind.word());
    let trail = format!("{side} {}", if link.trail.is_empty() { "trail" } else { &link.trail });
    let (way, state) = match link.kind {
        LinkKind::Stairs => return stairs(dungeon, link, room, beyond),
        LinkKind::Open if is_a_forest => (trail, None),
        LinkKind::Open => (side, None),
        LinkKind::Door if is_a_glade => (trail, None),
        LinkKind::Stuck | LinkKind::Locked if is_a_glade => (trail, Some(&*shut)),
        LinkKind::Door => (format!("{side} {door}"), None),
        LinkKind::Stuck | LinkKind::Locked => (format!("{side} {door}"), Some(link.kind.word())),
        LinkKind::Blocked | LinkKind::Secret => (side, Some(link.kind.word())),
    };
    let slopes = if is_a_forest { ["downhill", "uphill"] } else { ["down steps", "up steps"] };
    let slope = dungeon.climb(room, beyond).map(|is_up| slopes[usize::from(is_up)]);
    let run = link.run.map(|kind| along(dungeon, room, kind));
    // Otherwise its two ends would seem to disagree.
    let ends = doorway(&link.path, true).zip(doorway(&link.path, false));
    let bend = ends.is_some_and(|(one, other)| one.1 != other.1.turned(2)).then_some("round a bend");
    let bank = bank(room, own, doorways);
    let particulars: Vec<&str> =
        [state, bank.as_deref(), slope, run.as_deref(), bend].into_iter().flatten().collect();
    if particulars.is_empty() {
        format!("{way}{end} to")
    } else {
        format!("{way}{end}, {}, to", particulars.join(", "))
    }
}

/// What is sensed through a way, and how it yields.
fn rest(link: &Link, is_near_side: bool, is_a_dead_end: bool) -> (String, &str) {
    let sign = if is_near_side { &link.sign } else { &link.back_sign };
    let stop = if sign.trim_end_matches('”').ends_with(['.', '!', '?']) { "" } else { "." };
    let sensed = if sign.is_empty() { ".".to_owned() } else { format!(": {sign}{stop}") };
    // How a way yields is told once, on the side that is met first.
    match (link.note.is_empty() || link.kind == LinkKind::Stairs, is_near_side) {
        (true, _) => (sensed, ""),
        (false, true) => (sensed, &link.note),
        (false, false) if is_a_dead_end => (sensed, ""),
        (false, false) => (format!(" (see there){sensed}"), ""),
    }
}

/// Every way out of a room, those to the outside first.
pub(super) fn exits(dungeon: &Dungeon, room: &Room) -> Vec<Exit> {
    let ways_in: Vec<_> = dungeon.ways_in.iter().filter(|way| way.room == room.number).collect();
    let links: Vec<(&Link, &Room)> = dungeon
        .links
        .iter()
        .filter_map(|link| Some((link, dungeon.room(link.beyond(room.number)?)?)))
        .collect();
    let doorway_of = |link: &Link| doorway(&link.path, link.from == room.number);
    let doorways: Vec<_> = ways_in
        .iter()
        .map(|way| doorway(&way.path, true))
        .chain(links.iter().map(|(link, _)| doorway_of(link)))
        .flatten()
        .collect();
    let exit = |lead: String, to: Option<u32>, (sensed, ruling): (String, &str)| Exit {
        lead,
        to,
        runs: runs(dungeon, &sensed, false),
        ruling: if ruling.is_empty() { Vec::new() } else { runs(dungeon, ruling, false) },
        rest: format!("{sensed} {ruling}").trim_end().to_owned(),
    };
    let mut exits = Vec::new();
    for way in ways_in {
        let own = doorway(&way.path, true);
        let (side, end) = bearing(own, &doorways);
        let bank = bank(room, own, &doorways).map(|bank| format!(", {bank}")).unwrap_or_default();
        exits.push(exit(format!("{side} entrance{end}{bank}"), None, (format!(": {}.", way.text), "")));
    }
    for &(link, beyond) in &links {
        let lead = lead(dungeon, link, room, beyond, &doorways);
        exits.push(exit(lead, Some(beyond.number), rest(link, link.from == room.number, links.len() == 1)));
    }
    exits
}
