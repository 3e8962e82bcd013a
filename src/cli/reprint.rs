//! `barrow print`: saved documents, printed again.

use std::path::PathBuf;

use barrow::Result;
use barrow::document::{Document, Item};
use barrow::request::Order;
use clap::Args;

use super::flags::Packs;
use super::output::Output;
use super::terminal::Terminal;

pub const EXAMPLES: &str = "\
Examples:
  barrow dungeon -o crypt.toml
  barrow print crypt.toml
  barrow print crypt.toml party.toml --layout booklet";

#[derive(Args)]
pub struct Print {
    /// Documents saved with --format toml or json, or Kettlewright's exports
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only what players may see of dungeons and one-shots
    #[arg(long)]
    players: bool,
    // A document needs no pack, but a command that was edited from the one that made it may still name some.
    #[command(flatten)]
    packs: Packs,
    #[command(flatten)]
    output: Output,
}

impl Print {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let content = self.packs.load(terminal)?;
        let mut items = Vec::new();
        for path in &self.files {
            let (document, warnings) = Document::read(path)?;
            terminal.warn(&warnings);
            items.extend(document.items);
        }
        if self.players {
            items = items.iter().map(Item::for_players).collect();
        }
        self.output.deliver(Order::Saved(items), &content, terminal)
    }
}
