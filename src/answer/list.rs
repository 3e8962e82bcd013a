//! What is loaded: `barrow list`.

use serde_json::{Map, Value, json};

use super::Answer;
use crate::base::english::{counted, curled, inflect};
use crate::base::keyword::slug;
use crate::content::records::{Monster, Relic};
use crate::content::season::Village;
use crate::content::story::{Prose, Story};
use crate::content::tags::Tag;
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

fn story_lines(id: &str, pitch: &Prose, story: &Story) -> String {
    let tags: Vec<&str> = story.tags.iter().map(|tag| &**tag).collect();
    let gentle = if story.gentle { ", gentle" } else { "" };
    let card = format!("{}, {} {}{gentle}", story.theme, story.tone, story.plot);
    format!("{id} ({card})\n    {}\n    Tags: {}\n", curled(&pitch.to_string()), tags.join(", "))
}

fn story_card((id, story): (&str, &Story)) -> Value {
    let Story { theme, tone, plot, tags, gentle, .. } = story;
    let [title, pitch] = [&story.titles[0], &story.pitch].map(|prose| curled(&prose.to_string()));
    json!({
        "id": id, "title": title, "theme": theme, "tone": tone, "plot": plot, "tags": tags, "gentle": gentle, "pitch": pitch,
    })
}

fn village_card((id, village): (&str, &Village)) -> Value {
    let mut card = story_card((id, &village.last_night));
    (card["title"], card["pitch"]) =
        (curled(&village.name).into(), curled(&village.pitch.to_string()).into());
    card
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
        return content.all::<Story>().map(|(id, story)| story_lines(id, &story.pitch, story)).collect();
    }
    if kind == Village::NAME {
        return content
            .all::<Village>()
            .map(|(id, own)| story_lines(id, &own.pitch, &own.last_night))
            .collect();
    }
    if kind == Tag::NAME {
        let line = |(id, tag): (&str, &Tag)| {
            let stories = content.all::<Story>().filter(|(_, story)| story.has_tag(id)).count();
            format!("{id:14} {:>11}  {}\n", counted(stories as u32, "stor[y|ies]"), tag.about)
        };
        return content.all::<Tag>().map(line).collect();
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
    let mut data = ids_by_kind(content, &[kind]);
    if *kind == Story::NAME {
        data["items"] = content.all::<Story>().map(story_card).collect();
    } else if *kind == Village::NAME {
        data["items"] = content.all::<Village>().map(village_card).collect();
    }
    Ok(Answer { text: lines(content, kind), data })
}
