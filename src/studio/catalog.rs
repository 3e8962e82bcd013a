//! What can be asked for, so that the app's form follows the library.

use serde_json::{Value, json};

use super::all_as_data;
use crate::content::tags::Tag;
use crate::document::Kind;
use crate::request::Format;
use crate::{Content, Flag, Recipe, Result, Takes};

/// The app sets these by other means than a field.
const UNLISTED: [Flag; 2] = [Flag::Reroll, Flag::Needs];

fn option(flag: Flag, usual: &Recipe, content: &Content) -> Value {
    let (takes, range) = match flag.takes(usual.kind) {
        Takes::Nothing => ("nothing", None),
        Takes::Text => ("text", None),
        Takes::Texts => ("several", None),
        Takes::Number(range) => ("number", Some([*range.start(), *range.end()])),
        Takes::Word(_) | Takes::Record(_) => ("one", None),
    };
    let usual_value = match flag {
        Flag::Game => usual.game.to_string(),
        Flag::Danger => usual.danger.to_string(),
        Flag::Rooms => usual.rooms.to_string(),
        Flag::Nights => usual.nights.to_string(),
        Flag::Size => usual.size.to_string(),
        Flag::Hirelings => usual.hireling_count().to_string(),
        Flag::Scars => usual.scars.to_string(),
        _ => String::new(),
    };
    json!({ "flag": flag, "takes": takes, "range": range, "choices": flag.choices(usual.kind, content), "usual": usual_value })
}

fn kind(kind: Kind, content: &Content) -> Option<Value> {
    let usual = Recipe::new(kind, content.seed("usual").ok()?);
    let flags = Flag::ALL.iter().filter(|flag| kind.takes(**flag) && !UNLISTED.contains(flag));
    let options: Vec<Value> = flags.map(|flag| option(*flag, &usual, content)).collect();
    let is_made = !matches!(kind, Kind::PlayerMap | Kind::PlayerKit | Kind::PlayerCampaign);
    Some(
        json!({ "kind": kind, "isMade": is_made, "options": options, "layouts": kind.layouts(), "hasAll": kind.subject_record().is_some() }),
    )
}

pub(super) fn choices(content: &Content) -> Value {
    json!({
        "kinds": Kind::ALL.iter().filter_map(|each| kind(*each, content)).collect::<Value>(),
        "formats": Format::ALL,
        "tags": content.all::<Tag>().map(|(id, tag)| json!({ "id": id, "about": tag.about })).collect::<Value>(),
        "tables": content.ids("table").collect::<Value>(),
        "packs": content.packs().iter().map(ToString::to_string).collect::<Value>(),
    })
}

pub(super) fn checked_packs(content: &Content, has_its_own: bool, jobs: usize) -> Result<Value> {
    if has_its_own {
        content.check_thoroughly(jobs)?;
    }
    let report =
        content.pack_report().into_iter().map(|(file, lines)| format!("{file}: {}", lines.join("; ")));
    Ok(json!({ "report": report.collect::<Value>(), "warnings": all_as_data(&content.pack_warnings()) }))
}
