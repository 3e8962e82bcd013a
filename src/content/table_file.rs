//! A file of tables, to be rolled on with no pack.

use std::collections::BTreeSet;
use std::path::Path;

use super::check::Checker;
use super::pack::{FORMAT, LARGEST_FILE_MB};
use super::published::{ENDINGS, Listing, Reading};
use super::read::{self, Definition, MOST_FAULTS};
use super::{Content, Entry};
use crate::base::keyword::{Id, slug};
use crate::input::{Source, extension};
use crate::{Diagnostic, Result};

/// What reads across the columns of a table that has no title.
const WHOLE_ROW: &str = "row";

/// Tables in text, Markdown, a spreadsheet or TOML.
#[derive(Debug, Clone)]
pub struct TableFile(Source);

fn refuse_unread(path: &Path) -> Result<()> {
    let hint = match &*extension(path) {
        ending if ENDINGS.contains(&ending) || matches!(ending, "" | "toml") => return Ok(()),
        "xlsx" | "xls" | "ods" | "numbers" => "save it as CSV",
        _ => "paste the table into a .txt file; .md, .csv, .tsv and .toml are read too",
    };
    Err(Diagnostic::new(format!("{} is not a kind of file that tables are read from", path.display()))
        .hint(hint))
}

/// A table for each run of columns, to be read across.
fn whole_rows(listings: &[Listing]) -> Vec<Listing> {
    let mut taken: BTreeSet<Id> = listings.iter().map(|listing| listing.id.clone()).collect();
    let named = |whole: Listing| {
        let id = [whole.title.clone(), format!("{} {WHOLE_ROW}", whole.title)]
            .map(Id::from)
            .into_iter()
            .find(|id| !id.is_empty() && taken.insert(id.clone()))?;
        Some(Listing { id, ..whole })
    };
    listings.chunk_by(|_, next| next.is_beside).filter_map(Listing::across).filter_map(named).collect()
}

impl TableFile {
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        refuse_unread(path.as_ref())?;
        Source::read(path.as_ref(), LARGEST_FILE_MB).map(Self)
    }

    /// The same, for a file that is in memory.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self> {
        refuse_unread(Path::new(name))?;
        Source::decode(name.to_owned(), bytes, LARGEST_FILE_MB).map(Self)
    }

    /// The place among `ids` of the table that was asked for. `title` is that of a file's only table.
    fn choose(&self, ids: &[&str], title: [&str; 2], wanted: Option<&str>) -> Result<usize> {
        let (name, wanted_id) = (&self.0.name, wanted.map(slug));
        let listed = || ids.iter().take(100).copied().collect::<Vec<_>>().join(", ");
        match (ids, wanted_id) {
            ([], _) => Err(Diagnostic::new(format!("{name} has no table in it"))
                .hint("a table is numbered rows, a list, or columns")),
            ([_], None) => Ok(0),
            ([_], Some(wanted)) if title.iter().any(|title| slug(title) == wanted) => Ok(0),
            (_, None) => Err(Diagnostic::wrong_call(format!("{name} holds several tables"))
                .hint(format!("name one after the file: {}", listed()))),
            (_, Some(id)) => [&*id, id.trim_end_matches('s')]
                .iter()
                .find_map(|id| ids.iter().position(|known| known == id))
                .ok_or_else(|| {
                    Diagnostic::unknown_or(
                        "table",
                        wanted.unwrap_or_default(),
                        ids,
                        &format!("the choices are {}", listed()),
                    )
                }),
        }
    }

    fn in_toml(&self, content: &mut Content, wanted: Option<&str>) -> Result<String> {
        let mut faults = Vec::new();
        let mut file = read::toml(self.0.clone(), FORMAT, &mut faults);
        file.definitions.retain(|definition| definition.kind == "table");
        content.lay_over(&file.definitions);
        Checker::run(content, &[&file], &mut faults);
        Diagnostic::gather(faults, MOST_FAULTS)?;
        let ids: Vec<&str> = file.definitions.iter().map(|definition| &*definition.id).collect();
        Ok(ids[self.choose(&ids, [""; 2], wanted)?].to_owned())
    }

    /// Lays its tables over `content`, and gives the id of the one that is `wanted`, with any warnings about it.
    /// A fault in another of its tables is passed over.
    pub fn load(&self, content: &mut Content, wanted: Option<&str>) -> Result<(String, Vec<Diagnostic>)> {
        let source = &self.0;
        if extension(Path::new(&source.name)) == "toml" {
            return Ok((self.in_toml(content, wanted)?, Vec::new()));
        }
        let Reading { mut listings, snags, .. } = Reading::of(source);
        if let Some((at, fault)) = snags.into_iter().next() {
            return Err(source.point(fault, at));
        }
        listings.extend(whole_rows(&listings));
        let ids: Vec<&str> = listings.iter().map(|listing| &*listing.id).collect();
        let chosen =
            self.choose(&ids, listings.first().map_or([""; 2], |only| [&only.title, &only.column]), wanted)?;
        let own: BTreeSet<&str> = ids.iter().copied().collect();
        let is_known = |name: &str| own.contains(name) || content.has("table", name);
        let mut doubts = Vec::new();
        if let (_, Some((at, fault))) = listings[chosen].definition(&is_known, &mut doubts) {
            return Err(source.point(fault, at));
        }
        let all: Vec<Definition> =
            listings.iter().map(|listing| listing.definition(&is_known, &mut Vec::new()).0).collect();
        content.lay_over(&all);
        Ok((ids[chosen].to_owned(), doubts.into_iter().map(|(at, doubt)| source.point(doubt, at)).collect()))
    }
}

impl Content {
    /// Adds tables that win over any of the same name.
    fn lay_over(&mut self, tables: &[Definition]) {
        let entry = |table: &Definition| {
            Some((table.kind, Entry::from_a_file(&table.id, table.record.clone()?, table.written.clone())))
        };
        self.shelve(tables.iter().filter_map(entry).collect());
    }
}
