//! Phrases, and the names that they draw on.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Checker;
use crate::Diagnostic;
use crate::content::phrase::{self, Draw, Token};
use crate::content::{Record, Table};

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
    "notes",
];

/// The largest number of any kind in a record.
pub(crate) const LARGEST_NUMBER: u64 = 100_000;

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

/// The names that a record's phrases can use besides tables.
pub(super) fn variables_in(id: &str, record: &Record) -> Vec<String> {
    let names: &[&str] = match record {
        Record::Table(_) => variables_of(id),
        Record::Scar(_) => &["place"],
        Record::Theme(_) => &["first", "second"],
        Record::Room(room) if room.foes.is_some() => &["foes"],
        Record::Trap(_) => &["harm"],
        Record::Thread(thread) => {
            let roles = thread.cast.keys().map(ToString::to_string);
            let scenes = thread.scenes.iter().map(|scene| format!("@{}", scene.id));
            return roles.chain(["foes".to_owned()]).chain(scenes).collect();
        }
        _ => &[],
    };
    names.iter().map(|name| (*name).to_owned()).collect()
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

impl Checker<'_> {
    /// Checks every phrase, list and number in a record, whatever its kind.
    pub(super) fn values(&mut self, path: &mut String, value: &Value, variables: &[&str]) {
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

    pub(super) fn phrase(&mut self, path: &str, text: &str, variables: &[&str]) {
        for (_, token) in phrase::parse(text) {
            match token {
                Err(fault) => self.found.push((path.to_owned(), fault)),
                Ok(Token::Scene(scene)) if !variables.contains(&&*format!("@{scene}")) => {
                    let scenes = variables.iter().filter_map(|name| name.strip_prefix('@'));
                    self.found.push((path.to_owned(), Diagnostic::unknown("scene", &scene, scenes)));
                }
                Ok(Token::Draw(draw)) if !variables.contains(&&*draw.name) => {
                    self.draw(path, &draw, variables)
                }
                _ => {}
            }
        }
        self.found.extend(self.nesting.phrase(text).fault().map(|fault| (path.to_owned(), fault)));
    }

    fn draw(&mut self, path: &str, Draw { name, tags, .. }: &Draw, variables: &[&str]) {
        self.refers(path.to_owned(), "table", name, variables);
        let Some(table) = self.content.entry("table", name).and_then(|entry| entry.get::<Table>()) else {
            return;
        };
        let is_named = |variable: &str| table.rows.iter().any(|row| phrase::draws_on(&row.text, variable));
        if let Some(needed) =
            variables_of(name).iter().find(|needed| !variables.contains(needed) && is_named(needed))
        {
            let fault =
                Diagnostic::new(format!("the table `{name}` needs {{{needed}}}, which has no value here"));
            self.found.push((path.to_owned(), fault.hint("draw on another table").about(name)));
        }
        if !tags.is_empty() && !table.rows.iter().any(|row| row.has_tags(tags)) {
            let known: BTreeSet<&str> =
                table.rows.iter().flat_map(|row| &row.tags).map(|tag| &**tag).collect();
            let wanted: Vec<&str> = tags.iter().map(|tag| &**tag).collect();
            let fault = Diagnostic::unknown_or(
                "tag",
                wanted[0],
                &Vec::from_iter(known),
                "add tags = [\"…\"] to its rows",
            );
            let message = format!("the tag `{}` matches no row of {name}", wanted.join(" #"));
            self.found.push((path.to_owned(), Diagnostic { message, wrong_call: false, ..fault }));
        }
    }
}
