//! `barrow list`.

use barrow::{Result, answer};
use clap::Args;

use super::files::to_stdout;
use super::flags::Packs;
use super::terminal::Terminal;

#[derive(Args)]
pub struct List {
    /// stories, tags, themes, backgrounds, roles, monsters, relics, spellbooks, gods, tables, items… [default: a summary]
    kind: Option<String>,
    /// text or json
    #[arg(long, default_value = "text", value_parser = ["text", "json"], hide_possible_values = true)]
    format: String,
    #[command(flatten)]
    packs: Packs,
}

impl List {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let list = answer::list(&self.packs.load(terminal)?, self.kind.as_deref())?;
        to_stdout(list.written(self.format.parse()?, 0, 1)?)
    }
}
