//! Items: made from a recipe, or opened from a file.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::belongings::File;
use super::parts::about;
use super::{MOST_PAGES, all_as_data};
use crate::document::{Document, Item, Kind};
use crate::generate::{self, Dealt};
use crate::print::Layout;
use crate::request::sheets_of;
use crate::{Content, Diagnostic, Flag, Recipe, Result, Seed};

/// Enough fresh seeds to find the last story of a hundred.
const TRIES: usize = 2000;
/// The option whose value names a file of characters.
const PARTY: &str = "party";

/// A recipe as the app's form and its address hold it.
#[derive(Serialize, Deserialize)]
pub(super) struct Order {
    kind: Kind,
    options: Vec<(String, String)>,
}

impl Order {
    pub fn of(recipe: &Recipe) -> Self {
        let flags = Flag::ALL.iter().filter(|flag| recipe.kind.takes(**flag));
        let options =
            flags.flat_map(|flag| recipe.given(*flag).into_iter().map(|value| (flag.to_string(), value)));
        let files = recipe.party_files.iter().map(|file| (PARTY.to_owned(), file.clone()));
        Self { kind: recipe.kind, options: options.chain(files).collect() }
    }

    fn recipe(&self, content: &Content, characters: &[File]) -> Result<Recipe> {
        let mut recipe = Recipe::new(self.kind, Seed::fresh(content)?);
        for (flag, value) in self.options.iter().filter(|(flag, _)| flag != PARTY) {
            recipe.set(flag.parse()?, value)?;
        }
        for (_, name) in self.options.iter().filter(|(flag, _)| flag == PARTY) {
            let missing = || {
                Diagnostic::wrong_call(format!("this recipe needs the characters in {name}"))
                    .hint("drop that file on the page")
            };
            let file = characters.iter().find(|file| file.name == *name).ok_or_else(missing)?;
            recipe.bring(name, &Document::from_bytes(name, &file.bytes)?.0)?;
        }
        Ok(recipe)
    }
}

/// A command from a page's footer.
#[derive(Deserialize)]
pub(super) struct Read {
    line: String,
}

impl Read {
    pub fn answer(&self, content: &Content) -> Result<Value> {
        let recipe: Recipe = self.line.parse()?;
        content.satisfies(&recipe.needs)?;
        Ok(json!(Order::of(&recipe)))
    }
}

/// One item of a batch.
#[derive(Deserialize)]
pub(super) struct Make {
    order: Order,
    #[serde(default)]
    characters: Vec<File>,
    #[serde(default)]
    index: usize,
    /// With none, it is one of every spellbook, relic, monster or shrine.
    count: Option<usize>,
    /// Stories that a fresh seed should not give.
    #[serde(default)]
    avoid: Vec<String>,
}

pub(super) fn within_the_limit(pages: usize) -> Result<()> {
    if pages > MOST_PAGES {
        let fault = Diagnostic::wrong_call(format!(
            "this would be about {pages} pages, and the app makes at most {MOST_PAGES}"
        ));
        return Err(fault.hint("make fewer, or use the command line"));
    }
    Ok(())
}

impl Make {
    /// How many of the stories that a recipe would give have been had.
    fn repeats(&self, recipe: &Recipe, content: &Content) -> Result<usize> {
        let ids = match generate::deal(content, recipe)? {
            _ if recipe.kind.is_a_season() => generate::season_stories(content, recipe)?,
            Dealt::Story(id) => vec![id],
            Dealt::Thread(_) => Vec::new(),
        };
        Ok(ids.into_iter().filter(|id| self.avoid.iter().any(|had| had == id)).count())
    }

    /// Gives the recipe a fresh seed whose stories are as new as can be found.
    fn avoid_stories(&self, recipe: &mut Recipe, content: &Content) -> Result<()> {
        let is_free = recipe.kind.takes(Flag::Story)
            && self.order.options.iter().all(|(flag, _)| !["seed", "story"].contains(&flag.as_str()));
        let (mut trial, mut fewest) = (recipe.settled(content)?, usize::MAX);
        for _ in 0..if is_free { TRIES } else { 0 } {
            let repeats = self.repeats(&trial, content)?;
            if repeats < fewest {
                (fewest, recipe.seed) = (repeats, trial.seed.clone());
            }
            if fewest == 0 {
                break;
            }
            trial.seed = Seed::fresh(content)?;
        }
        Ok(())
    }

    pub fn answer(&self, content: &Content, jobs: usize) -> Result<Value> {
        let mut recipe = self.order.recipe(content, &self.characters)?;
        if !self.avoid.is_empty() {
            self.avoid_stories(&mut recipe, content)?;
        }
        let every = if self.count.is_none() { recipe.each(content) } else { Vec::new() };
        let count = crate::request::batch_size(self.count.unwrap_or(every.len()))?;
        let own = every.into_iter().nth(self.index).unwrap_or_else(|| recipe.item(self.index.min(count) + 1));
        let item = own.make_on(jobs, content)?;
        within_the_limit((count as f64 * sheets_of(&item, Layout::Sheet)) as usize)?;
        let forewarnings = if self.index == 0 { recipe.forewarnings(count, content) } else { Vec::new() };
        let warnings = all_as_data(&[forewarnings, own.warnings(&item)].concat());
        Ok(
            json!({ "seed": recipe.seed, "count": count, "about": about(&item), "item": item, "warnings": warnings }),
        )
    }
}

/// A saved document or a Kettlewright export, checked.
#[derive(Deserialize)]
pub(super) struct Open {
    file: File,
}

impl Open {
    pub fn answer(&self) -> Result<Value> {
        let (document, warnings) = Document::from_bytes(&self.file.name, &self.file.bytes)?;
        within_the_limit(
            document.items.iter().map(|item| sheets_of(item, Layout::Sheet)).sum::<f64>() as usize
        )?;
        let is_a_party =
            |item: &Item| matches!(item, Item::Character(_) | Item::Wanderer(_) | Item::Party(_));
        Ok(json!({
            "about": document.items.iter().map(about).collect::<Value>(),
            "isAParty": document.items.iter().all(is_a_party),
            "items": document.items,
            "warnings": all_as_data(&warnings),
        }))
    }
}
