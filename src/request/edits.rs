//! Edits to a saved item that its pages do not show.
//!
//! The item is made again from its recipe, and each value that differs is tried alone on that original.

use serde_json::Value;

use crate::document::Item;
use crate::{Content, Diagnostic, Recipe};

/// Each costs a filling of the templates.
const MOST_EDITS: usize = 40;
/// Reading a document has warned of these already, or they only say where an item came from.
const PASSED_OVER: [&str; 7] = ["checksum", "recipe", "seed", "forecast", "armor", "background", "traits"];

/// The path of each value that differs. A list of another length differs as a whole.
fn differences(before: &Value, after: &Value, path: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    let mut within = |step: String, before: &Value, after: &Value| {
        path.push(step);
        differences(before, after, path, found);
        path.pop();
    };
    match (before, after) {
        _ if before == after => {}
        (Value::Object(old), Value::Object(new)) => {
            let keys = old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)));
            keys.filter(|key| !PASSED_OVER.contains(&key.as_str()))
                .for_each(|key| within(key.clone(), &before[key], &after[key]));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter()
                .zip(new)
                .enumerate()
                .for_each(|(index, (old, new))| within(index.to_string(), old, new));
        }
        _ => found.push(path.clone()),
    }
}

/// With the one edit at `path`, and with no recipe, so that no footer says that it was edited.
fn with_one_edit(original: &Value, edited: &Value, path: &[String]) -> Option<Item> {
    fn unsign(value: &mut Value) {
        match value {
            Value::Object(keys) => {
                keys.remove("recipe");
                keys.values_mut().for_each(unsign);
            }
            Value::Array(list) => list.iter_mut().for_each(unsign),
            _ => {}
        }
    }
    let mut item = original.clone();
    if let Some((last, outer)) = path.split_last() {
        let holder: String = outer.iter().map(|step| format!("/{step}")).collect();
        match (item.pointer_mut(&holder)?, edited.pointer(&format!("{holder}/{last}")).cloned()) {
            (Value::Object(keys), None) => _ = keys.remove(last),
            (Value::Object(keys), Some(value)) => _ = keys.insert(last.clone(), value),
            (list, value) => *list.get_mut(last.parse::<usize>().ok()?)? = value?,
        }
    }
    unsign(&mut item);
    serde_json::from_value(item).ok().filter(Item::is_sound)
}

/// The entry of a list that a path lies in, such as its room.
fn entry(path: &[String]) -> &[String] {
    &path[..path.iter().position(|step| step.parse::<usize>().is_ok()).map_or(path.len(), |index| index + 1)]
}

fn warning(item: &Item, edited: &Value, path: &[String]) -> Diagnostic {
    let pointer: String = entry(path).iter().map(|step| format!("/{step}")).collect();
    let (field, place) = match edited
        .pointer(&pointer)
        .and_then(|entry| entry["number"].as_u64())
        .filter(|_| pointer.contains("/rooms/"))
    {
        Some(number) => (&path[entry(path).len()..], format!("room {number} of {}", item.name())),
        None => (path, item.name().to_owned()),
    };
    Diagnostic::new(format!("`{}` was changed in {place}, and is not printed", field.join(".")))
        .hint("change the words that tell of it too")
}

fn in_one(
    item: &Item,
    content: &Content,
    wording: &dyn Fn(&Item) -> Option<String>,
) -> Option<Vec<Diagnostic>> {
    wording(item)?;
    // Another release may word it otherwise, and a pack or a party may be missing.
    let remade = Recipe::from_arguments(item.recipe()).and_then(|recipe| recipe.make(content)).ok();
    let Some(original) = remade.filter(|original| original.checksum() == item.checksum()) else {
        let warning = Diagnostic::new(format!("{} cannot be made again to see what was edited", item.name()));
        return item
            .dungeon()
            .map(|_| vec![warning.hint("a room prints its words, and not its `foes` or `trap`")]);
    };
    let (original, edited, mut paths) =
        (serde_json::to_value(original).ok()?, serde_json::to_value(item).ok()?, Vec::new());
    differences(&original, &edited, &mut Vec::new(), &mut paths);
    let unedited = wording(&with_one_edit(&original, &edited, &[])?)?;
    let is_hidden = |path: &Vec<String>| {
        with_one_edit(&original, &edited, path).and_then(|item| wording(&item)).as_ref() == Some(&unedited)
    };
    let (hidden, shown): (Vec<_>, Vec<_>) = paths.into_iter().take(MOST_EDITS).partition(is_hidden);
    // Whoever rewrote a room's words along with its numbers needs no telling.
    let is_unexplained = |path: &&Vec<String>| shown.iter().all(|other| entry(other) != entry(path));
    Some(hidden.iter().filter(is_unexplained).map(|path| warning(item, &edited, path)).collect())
}

/// A warning for each edit that makes no difference to the `wording`.
pub(super) fn unprinted(
    items: &[Item],
    content: &Content,
    wording: &dyn Fn(&Item) -> Option<String>,
) -> Vec<Diagnostic> {
    items
        .iter()
        .filter(|item| item.is_edited())
        .take(MOST_EDITS)
        .filter_map(|item| in_one(item, content, wording))
        .flatten()
        .collect()
}
