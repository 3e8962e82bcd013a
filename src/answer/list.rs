//! What is loaded: `barrow list`.

use serde_json::{Map, Value};

use super::Answer;
use crate::base::english::inflect;
use crate::base::keyword::slug;
use crate::content::records::{Monster, Relic};
use crate::content::story::Story;
use crate::content::{Content, RecordKind};
use crate::{Diagnostic, Result};

/// A kind with more ids than this is summed up by those that packs brought.
const MOST_NAMED: usize = 20;

/// What `--theme` takes is either a site or a theme of four-scene dungeons.
fn ids<'a>(content: &'a Content, kind: &str) -> Vec<&'a str> {
    if kind == "theme" { content.themes() } else { content.ids(kind).collect() }
}

fn summary(content: &Content) -> String {
    let built_in = Content::built_in();
    let mut text = String::new();
    for kind in Content::kinds() {
        let ids = ids(content, kind);
        let own: Vec<&str> = built_in.ids(kind).collect();
        let added: Vec<&str> = ids.iter().copied().filter(|id| own.binary_search(id).is_err()).collect();
        let names = if ids.len() <= MOST_NAMED {
            ids.join(", ")
        } else if added.is_empty() {
            format!("see `barrow list {}`", plural(kind))
        } else {
            format!("from packs, {}", added.join(", "))
        };
        text += &format!("{:>4} {:12} {names}\n", ids.len(), plural(kind));
    }
    text.extend(content.packs().iter().map(|pack| format!("Pack: {pack}\n")));
    text
}

fn plural(kind: &str) -> String {
    inflect(if kind == "story" { "stor[y|ies]" } else { kind }, true)
}

fn lines(content: &Content, kind: &str) -> String {
    // These can be looked up by their place in the list.
    if [Monster::NAME, Relic::NAME].contains(&kind) {
        return content
            .numbered(kind)
            .iter()
            .zip(1_u32..)
            .map(|(id, number)| format!("{number:>3} {id}\n"))
            .collect();
    }
    if kind == Story::NAME {
        return content
            .all::<Story>()
            .map(|(id, story)| {
                format!("{id} ({}, {} {})\n    {}\n", story.theme, story.tone, story.plot, story.pitch)
            })
            .collect();
    }
    ids(content, kind).iter().map(|id| format!("{id}\n")).collect()
}

fn ids_by_kind(content: &Content, kinds: &[&str]) -> Value {
    kinds.iter().map(|kind| (plural(kind), ids(content, kind).into())).collect::<Map<_, _>>().into()
}

/// The ids of one kind of record, named in the singular or the plural, or else a summary of every kind.
pub fn list(content: &Content, kind: Option<&str>) -> Result<Answer> {
    let Some(typed) = kind else {
        return Ok(Answer { text: summary(content), data: ids_by_kind(content, Content::kinds()) });
    };
    let wanted = slug(typed);
    let Some(kind) = Content::kinds().iter().find(|kind| **kind == wanted || plural(kind) == wanted) else {
        return Err(Diagnostic::unknown("kind", typed, Content::kinds().iter().copied()));
    };
    Ok(Answer { text: lines(content, kind), data: ids_by_kind(content, &[kind]) })
}
