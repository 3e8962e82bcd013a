//! `barrow list`.

use barrow::{Content, Diagnostic, Id, Result};
use clap::Args;
use serde_json::{Map, Value};

use super::files::to_stdout;
use super::flags::Packs;

#[derive(Args)]
pub struct List {
    /// themes, backgrounds, roles, monsters, relics, spellbooks, gods, tables, items… [default: a summary]
    kind: Option<String>,
    /// text or json
    #[arg(long, default_value = "text", value_parser = ["text", "json"], hide_possible_values = true)]
    format: String,
    #[command(flatten)]
    packs: Packs,
}

/// Every name where they are few. Where they are many, those that packs brought.
fn summary(content: &Content) -> String {
    let built_in = Content::built_in();
    let line = |kind: &&str| {
        let (ids, own): (Vec<&str>, Vec<&str>) = (content.ids(kind).collect(), built_in.ids(kind).collect());
        let added: Vec<&str> = ids.iter().copied().filter(|id| own.binary_search(id).is_err()).collect();
        let names = match (ids.len(), added.is_empty()) {
            (..=20, _) => ids.join(", "),
            (_, true) => format!("see `barrow list {kind}s`"),
            (_, false) => format!("from packs, {}", added.join(", ")),
        };
        format!("{:>4} {:12} {names}\n", ids.len(), format!("{kind}s"))
    };
    Content::kinds()
        .iter()
        .map(line)
        .chain(content.packs().iter().map(|pack| format!("Pack: {pack}\n")))
        .collect()
}

impl List {
    pub fn run(self) -> Result<()> {
        let content = self.packs.load()?;
        let named = |typed: String| {
            let id = Id::from(&typed);
            let kind =
                Content::kinds().iter().copied().find(|kind| *kind == id.strip_suffix('s').unwrap_or(&id));
            kind.ok_or_else(|| Diagnostic::unknown("kind", &typed, Content::kinds().iter().copied()))
        };
        let kind = self.kind.map(named).transpose()?;
        if self.format == "json" {
            let kinds = Content::kinds().iter().filter(|each| kind.is_none_or(|kind| kind == **each));
            let lists: Map<String, Value> =
                kinds.map(|kind| (format!("{kind}s"), content.ids(kind).collect())).collect();
            return to_stdout(format!("{:#}\n", Value::from(lists)));
        }
        to_stdout(match kind {
            // These can be looked up by their place in this list.
            Some(kind @ ("monster" | "relic")) => content
                .ids(kind)
                .zip(1..)
                .map(|(id, number): (_, u32)| format!("{number:>3} {id}\n"))
                .collect(),
            Some(kind) => content.ids(kind).map(|id| format!("{id}\n")).collect(),
            None => summary(&content),
        })
    }
}
