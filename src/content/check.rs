//! Finds what is wrong with content that parsed: bad phrases, dangling names, gaps, and lists too short to draw from.

use std::collections::BTreeSet;

use serde_json::Value;

use super::nesting::Nesting;
use super::phrase::{self, Draw, Part};
use super::read::{Definition, File, MOST_FAULTS};
use super::records::{Background, Goods, Scar, Spellbook};
use super::sites::{CHARGES, Depth, EMBLEMS, MOST_PIECES, Occupants, Pieces, Room, Theme, Thread, Trap};
use super::table::Totals;
use super::{Content, Record, Table};
use crate::Diagnostic;
use crate::dice::Dice;
use crate::keyword::Id;

use crate::terms::{Plan, RoomKind};

/// A full inventory, which means 0 HP.
const SLOTS: u32 = 10;
/// Lists that a record can do without.
const MAY_BE_EMPTY: &[&str] = &[
    "features",
    "tags",
    "some_of",
    "tricks",
    "entries",
    "tables",
    "crossings",
    "attacks",
    "gear",
    "bullets",
    "rows",
];

/// Tables that are dealt from without repeats, and the fewest rows for that.
const DEALT: &[(&str, usize)] = &[
    ("tie", 3),
    ("wiles-item", 3),
    ("inn-gossip", 3),
    ("inn-lead", 3),
    ("oracle-faction", 2),
    ("witch-treasure", 2),
];

/// The largest number of any kind in a record.
const LARGEST_NUMBER: u64 = 100_000;

/// The names that a generator binds when it draws on one of its own tables.
pub(crate) fn variables_of(table: &str) -> &'static [&'static str] {
    let is_prompt = ["complication-", "impact-", "attitude-", "goal-", "inn-", "residue-", "timer-"];
    match table {
        "portrait" => &["physique", "skin", "hair", "face", "speech", "clothing", "virtue", "vice"],
        "tie" => &["first", "second"],
        _ if is_prompt.iter().any(|start| table.starts_with(start)) => {
            &["person", "faction", "rival", "place", "threat"]
        }
        _ => &[],
    }
}

/// Some of a record's variables have a value only in some of its keys.
fn is_bound_at(path: &str, name: &str) -> bool {
    let mut steps = path.split('.');
    match (steps.next(), steps.nth(1)) {
        (Some("theme"), key) => key == Some("crossings"),
        (Some("trap"), key) => key == Some("effect"),
        (Some("thread"), Some("cast")) => false,
        (Some("thread"), key) if name == "foes" => key == Some("scenes"),
        _ => true,
    }
}

pub(super) struct Checker<'a> {
    content: &'a Content,
    nesting: Nesting<'a>,
    /// Records that were named but could not be read. References to them are not faults as well.
    unread: BTreeSet<String>,
    /// Each fault in the file at hand, with the dotted path of its value.
    found: Vec<(String, Diagnostic)>,
    /// Faults in earlier files.
    reported: usize,
}

impl<'a> Checker<'a> {
    pub fn run(content: &'a Content, files: &'a [File], faults: &mut Vec<Diagnostic>) {
        let definitions = || files.iter().flat_map(|file| &file.definitions);
        let tables = definitions()
            .filter(|found| found.kind == "table" && content.entry("table", &found.id).is_some());
        let nesting = Nesting::of(content, tables.map(|table| &*table.id).collect());
        let mut cycles = nesting.cycles();
        let unread = definitions().filter(|found| found.record.is_none()).map(Definition::name).collect();
        let mut checker = Self { content, nesting, unread, found: Vec::new(), reported: 0 };
        for file in files {
            checker.reported = faults.len();
            for definition in &file.definitions {
                let through_it =
                    |cycle: &mut Vec<&str>| definition.kind == "table" && cycle.contains(&&*definition.id);
                for cycle in cycles.extract_if(.., through_it) {
                    let ring = format!("{} → {}", cycle[..cycle.len().min(8)].join(" → "), cycle[0]);
                    checker.fault(
                        definition.name(),
                        format!("tables draw on each other in a cycle: {ring}"),
                        "break the ring",
                    );
                }
                checker.definition(definition);
            }
            file.place(std::mem::take(&mut checker.found), faults);
        }
    }

    fn fault(&mut self, path: String, message: impl Into<String>, hint: impl Into<String>) {
        self.found.push((path, Diagnostic::new(message).hint(hint)));
    }

    fn knows(&self, kind: &str, id: &str) -> bool {
        self.content.entry(kind, id).is_some() || self.unread.contains(&format!("{kind}.{id}"))
    }

    fn refers(&mut self, path: String, kind: &str, id: &str, others: &[&str]) {
        // Finding the nearest name is slow, so it stops with the reporting.
        if !self.knows(kind, id) && !others.contains(&id) && self.reported + self.found.len() < MOST_FAULTS {
            self.found.push((
                path,
                Diagnostic::unknown(kind, id, self.content.ids(kind).chain(others.iter().copied())),
            ));
        }
    }

    fn all_refer(&mut self, path: &str, kind: &str, ids: &[Id], others: &[&str]) {
        ids.iter()
            .enumerate()
            .for_each(|(index, id)| self.refers(format!("{path}.{index}"), kind, id, others));
    }

    fn definition(&mut self, definition: &Definition) {
        let Some(record) = &definition.record else { return };
        let (at, id) = (definition.name(), &*definition.id);
        let plans: Vec<&str> = Plan::ALL.iter().map(|plan| plan.word()).collect();
        let mut variables: Vec<String> = Vec::new();
        match record {
            Record::Table(table) => {
                variables.extend(variables_of(id).iter().map(|name| (*name).to_owned()));
                self.table(&at, id, table);
            }
            Record::Goods(goods) => {
                self.weapon(format!("{at}.damage"), goods.damage.as_ref());
                let carries = |background: &Background| {
                    background.gear.iter().chain(&background.some_of).any(|item| **item == *id)
                };
                let overloaded = self
                    .content
                    .all::<Background>()
                    .filter(|(other, _)| {
                        self.content.entry("background", other).is_some_and(|entry| entry.built_in.is_some())
                    })
                    .map(|(_, background)| background)
                    .find(|background| carries(background) && self.most_slots(background) >= SLOTS);
                if let Some(background) = overloaded {
                    self.fault(
                        format!("{at}.slots"),
                        format!("with this, a {} can fill all ten slots", background.name),
                        "give it fewer",
                    );
                }
            }
            Record::Background(background) => {
                self.all_refer(&format!("{at}.some_of"), "item", &background.some_of, &[]);
                self.gear(&at, &background.gear, self.most_slots(background));
            }
            Record::Role(role) => {
                self.gear(&at, &role.gear, self.slots(&role.gear).fold(0, u32::saturating_add))
            }
            Record::Spellbook(book) => {
                let twin = self
                    .content
                    .all::<Spellbook>()
                    .find(|(other, twin)| *other != id && twin.number == book.number);
                if let Some((other, _)) = twin {
                    self.fault(
                        format!("{at}.number"),
                        format!("{other} is also number {}", book.number),
                        "Barrow's own books are 1 to 100",
                    );
                }
            }
            Record::Relic(relic) => self.all_refer(&format!("{at}.for"), "theme", &relic.suits, &plans),
            Record::Monster(monster) => {
                for (index, attack) in monster.attacks.iter().enumerate() {
                    self.weapon(format!("{at}.attacks.{index}.damage"), Some(&attack.damage));
                }
            }
            Record::God(god) if !EMBLEMS.contains(&&*god.emblem) && !CHARGES.contains(&&*god.emblem) => {
                let fault = Diagnostic::unknown("emblem", &god.emblem, CHARGES.iter().copied());
                self.found.push((format!("{at}.emblem"), fault));
            }
            Record::Scar(_) => {
                variables.push("place".into());
                if let Some(number) =
                    (1..=12).find(|number| self.content.all::<Scar>().all(|(_, scar)| scar.number != *number))
                {
                    self.fault(
                        format!("{at}.number"),
                        format!("no scar has the number {number}"),
                        "keep the number of the scar that this replaces",
                    );
                }
            }
            Record::Chapter(chapter) => {
                let special = ["scar", "marketplace", "backgrounds", "spellbooks", "casting-odds", "god"];
                self.all_refer(&format!("{at}.tables"), "table", &chapter.tables, &special);
            }
            Record::Theme(theme) => {
                variables.extend(["first".into(), "second".into()]);
                self.theme(&at, id, theme);
            }
            Record::Thread(thread) => {
                variables.extend(thread.cast.keys().map(Id::to_string).chain(["foes".into()]));
                variables.extend(thread.scenes.iter().map(|scene| format!("@{}", scene.id)));
                self.thread(&at, thread);
            }
            Record::Room(room) => {
                variables.extend(room.foes.as_ref().map(|_| "foes".into()));
                self.all_refer(&format!("{at}.for"), "theme", &room.suits, &plans);
                self.occupants(&at, room.kind, room.foes.as_ref(), room);
                self.pieces(&at, room.features.iter());
            }
            Record::Trap(trap) => {
                variables.push("harm".into());
                self.all_refer(&format!("{at}.for"), "theme", &trap.suits, &plans);
                self.pieces(&at, trap.features.iter());
            }
            _ => {}
        }
        let variables: Vec<&str> = variables.iter().map(String::as_str).collect();
        self.values(&mut at.clone(), &serde_json::to_value(record).unwrap_or_default(), &variables);
    }

    /// Checks every phrase, list and number in a record, whatever its kind.
    fn values(&mut self, path: &mut String, value: &Value, variables: &[&str]) {
        let mut within = |step: &dyn std::fmt::Display, inner: &Value, checker: &mut Self| {
            let length = path.len();
            path.push_str(&format!(".{step}"));
            checker.values(path, inner, variables);
            path.truncate(length);
        };
        match value {
            Value::Object(keys) => keys.iter().for_each(|(key, inner)| within(key, inner, self)),
            Value::Array(list) if !list.is_empty() => {
                list.iter().enumerate().for_each(|(index, inner)| within(&index, inner, self))
            }
            Value::Array(_) => {
                let (kind, key) =
                    (path.split('.').next().unwrap_or_default(), path.rsplit('.').next().unwrap_or_default());
                if !MAY_BE_EMPTY.contains(&key)
                    && ![("relic", "for"), ("scar", "places"), ("theme", "rumours")].contains(&(kind, key))
                {
                    self.fault(path.clone(), format!("`{key}` is empty"), "give it at least one entry");
                }
            }
            Value::String(text) => {
                let bound: Vec<&str> =
                    variables.iter().copied().filter(|name| is_bound_at(path, name)).collect();
                self.phrase(path, text, &bound);
            }
            Value::Number(number)
                if number.as_u64() > Some(LARGEST_NUMBER) && !path.starts_with("table.") =>
            {
                self.fault(
                    path.clone(),
                    format!("{number} is past the limit of {LARGEST_NUMBER}"),
                    "use a smaller number",
                );
            }
            _ => {}
        }
    }

    fn phrase(&mut self, path: &str, text: &str, variables: &[&str]) {
        for (_, part) in phrase::parse(text) {
            match part {
                Err(fault) => self.found.push((path.to_owned(), fault)),
                Ok(Part::Scene(scene)) if !variables.contains(&&*format!("@{scene}")) => {
                    let scenes = variables.iter().filter_map(|name| name.strip_prefix('@'));
                    self.found.push((path.to_owned(), Diagnostic::unknown("scene", &scene, scenes)));
                }
                Ok(Part::Draw(Draw { name, tags, .. })) if !variables.contains(&&*name) => {
                    self.refers(path.to_owned(), "table", &name, variables);
                    let table = self.content.entry("table", &name).and_then(|entry| entry.get::<Table>());
                    let is_named = |variable: &str| {
                        table.is_some_and(|table| {
                            table
                                .rows
                                .iter()
                                .any(|row| row.text.to_lowercase().contains(&format!("{variable}}}")))
                        })
                    };
                    if let Some(needed) = variables_of(&name)
                        .iter()
                        .find(|needed| !variables.contains(needed) && is_named(needed))
                    {
                        self.fault(
                            path.to_owned(),
                            format!("the table `{name}` needs {{{needed}}}, which has no value here"),
                            "draw on another table",
                        );
                    }
                    if let Some(table) = table
                        .filter(|table| !tags.is_empty() && !table.rows.iter().any(|row| row.has_tags(&tags)))
                    {
                        let known: BTreeSet<&str> =
                            table.rows.iter().flat_map(|row| &row.tags).map(|tag| &**tag).collect();
                        let wanted: Vec<&str> = tags.iter().map(|tag| &**tag).collect();
                        let hint = Diagnostic::unknown("tag", wanted[0], known.iter().copied())
                            .hint
                            .filter(|_| !known.is_empty());
                        let message = format!("the tag `{}` matches no row of {name}", wanted.join(" #"));
                        self.fault(
                            path.to_owned(),
                            message,
                            hint.unwrap_or("add tags = [\"…\"] to its rows".into()),
                        );
                    }
                }
                _ => {}
            }
        }
        self.found.extend(self.nesting.phrase(text).fault().map(|fault| (path.to_owned(), fault)));
    }

    fn table(&mut self, at: &str, id: &str, own: &Table) {
        let whole = self.content.get::<Table>(id).unwrap_or(own);
        let fewest = DEALT.iter().find(|(dealt, _)| *dealt == id).map_or(1, |dealt| dealt.1);
        if own.rows.is_empty() {
            return self.fault(at.to_owned(), format!("the table {id} has no rows"), "give it at least one");
        } else if whole.rows.len() < fewest {
            self.fault(
                at.to_owned(),
                format!("{id} is too small: {fewest} rows are drawn from it with no repeats"),
                "add rows, or extend it",
            );
        }
        for (index, row) in own.rows.iter().enumerate() {
            let at = format!("{at}.rows.{index}");
            if row.weight == Some(0) {
                self.fault(
                    format!("{at}.weight"),
                    "a row of weight 0 is never drawn",
                    "give it 1 or more, or remove it",
                );
            } else if row.weight.is_some() && whole.roll.is_some() {
                self.fault(
                    format!("{at}.weight"),
                    "a table with `roll` has no weights",
                    "give the row a wider `on`",
                );
            }
            if row.on.is_some() && whole.roll.is_none() {
                self.fault(
                    format!("{at}.on"),
                    "`on` needs dice to be read against",
                    "add roll = \"d6\", or the like, to the table",
                );
            }
        }
        let Some(dice) = &whole.roll else { return };
        let inherited = whole.rows.len().saturating_sub(own.rows.len());
        let mut ranges: Vec<(Totals, usize)> =
            (0..whole.rows.len()).map(|index| (whole.totals(index), index)).collect();
        ranges.sort_by_key(|(totals, _)| totals.0);
        let mut next = dice.lowest();
        for (totals @ Totals(low, high), index) in ranges {
            let at = format!("{at}.rows.{}.on", index.saturating_sub(inherited));
            if low < dice.lowest() || high > dice.highest() {
                self.fault(
                    at,
                    format!("{dice} cannot roll all of {totals}"),
                    format!("it runs from {} to {}", dice.lowest(), dice.highest()),
                );
            } else if low > next {
                self.fault(
                    at,
                    format!("there is a gap: no row covers {}", Totals(next, low - 1)),
                    "widen a range, or add a row",
                );
            } else if low < next {
                self.fault(
                    at,
                    format!("rows overlap on {}", Totals(low, high.min(next - 1))),
                    "give each total to one row",
                );
            }
            next = next.max(high + 1);
        }
        if next <= dice.highest() {
            let message = format!("there is a gap: no row covers {}", Totals(next, dice.highest()));
            self.fault(format!("{at}.rows.{}", own.rows.len() - 1), message, "widen a range, or add a row");
        }
    }

    fn weapon(&mut self, path: String, damage: Option<&Dice>) {
        if let Some(dice) = damage.filter(|dice| dice.weapon_dice().is_none()) {
            self.fault(path, format!("{dice} is not a weapon's damage"), "use one die, or two as in d8+d8");
        }
    }

    fn slots(&self, gear: &[Id]) -> impl Iterator<Item = u32> {
        gear.iter().filter_map(|id| self.content.entry("item", id)?.get::<Goods>()).map(|goods| goods.slots)
    }

    /// With its spellbooks and its two largest extras.
    fn most_slots(&self, background: &Background) -> u32 {
        let mut extras: Vec<u32> = self.slots(&background.some_of).collect();
        extras.sort_unstable();
        self.slots(&background.gear)
            .chain(extras.into_iter().rev().take(2))
            .fold(background.spellbooks, u32::saturating_add)
    }

    fn gear(&mut self, at: &str, gear: &[Id], slots: u32) {
        self.all_refer(&format!("{at}.gear"), "item", gear, &[]);
        if slots >= SLOTS {
            self.fault(
                format!("{at}.gear"),
                "this can fill all ten slots, which means starting at 0 HP",
                "drop an item",
            );
        }
    }

    fn occupants(
        &mut self,
        at: &str,
        kind: RoomKind,
        foes: Option<&Occupants>,
        record: &impl serde::Serialize,
    ) {
        let names_them =
            || serde_json::to_string(record).is_ok_and(|text| text.to_lowercase().contains("{foes}"));
        match foes {
            Some(foes) => self.refers(format!("{at}.foes.monster"), "monster", &foes.monster, &[]),
            None if kind == RoomKind::Creatures || names_them() => {
                self.fault(
                    at.to_owned(),
                    "this room has creatures, but no `foes`",
                    "add foes = { monster = \"…\", temper = \"wary\" }",
                );
            }
            None => {}
        }
    }

    fn pieces<'b>(&mut self, at: &str, pieces: impl Iterator<Item = &'b Pieces>) {
        if pieces.map(|pieces| pieces.count).sum::<u32>() > MOST_PIECES {
            self.fault(
                format!("{at}.features"),
                format!("a room has floor for {MOST_PIECES} pieces"),
                "draw fewer",
            );
        }
    }

    fn theme(&mut self, at: &str, id: &str, theme: &Theme) {
        self.all_refer(&format!("{at}.wanderers"), "monster", &theme.wanderers, &[]);
        let ([fewest, most], limit) = (theme.rooms, if theme.plan == Plan::Hull { 24 } else { 60 });
        if fewest < 4 || fewest > most || most > limit {
            self.fault(
                format!("{at}.rooms"),
                format!("this plan holds 4 to {limit} rooms"),
                "give the fewest, then the most",
            );
        }
        let has_thread = self.content.near_theme::<Thread>(id).any(|(_, thread)| *thread.theme == *id);
        if !has_thread && !self.unread.iter().any(|name| name.starts_with("thread.")) {
            self.fault(
                at.to_owned(),
                "this theme has no story",
                format!("add a [thread.…] with theme = \"{id}\""),
            );
        }
        let rooms = self
            .content
            .near_theme::<Room>(id)
            .filter(|(_, room)| !room.witchcraft && theme.is_among(id, &room.suits));
        let traps = self.content.near_theme::<Trap>(id).filter(|(_, trap)| theme.is_among(id, &trap.suits));
        let entries = 4 + rooms.count() + traps.count();
        if entries < most.min(limit) as usize {
            self.fault(
                format!("{at}.rooms"),
                format!("there are entries for only {entries} rooms with no repeats"),
                "write more rooms, or lower the most",
            );
        }
    }

    fn thread(&mut self, at: &str, thread: &Thread) {
        self.refers(format!("{at}.theme"), "theme", &thread.theme, &[]);
        self.refers(format!("{at}.threat"), "monster", &thread.threat, &[]);
        for (index, faction) in thread.factions.iter().enumerate() {
            self.refers(format!("{at}.factions.{index}.monster"), "monster", &faction.monster, &[]);
        }
        if !thread.cast.contains_key(&thread.talker) {
            self.found.push((
                format!("{at}.talker"),
                Diagnostic::unknown("role", &thread.talker, thread.cast.keys().map(|role| &**role)),
            ));
        }
        for (index, (scene, depth)) in thread.scenes.iter().zip(Depth::ALL).enumerate() {
            let at = format!("{at}.scenes.{index}");
            if scene.at != *depth {
                self.fault(
                    format!("{at}.at"),
                    format!("this scene should be at \"{depth}\""),
                    "scenes go near, middle, far, goal",
                );
            }
            self.occupants(&at, scene.kind, scene.foes.as_ref(), scene);
            for (index, setting) in scene.settings.iter().enumerate() {
                self.pieces(
                    &format!("{at}.settings.{index}"),
                    setting.features.iter().chain(&scene.features),
                );
            }
        }
    }
}
