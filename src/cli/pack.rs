//! `barrow pack new` and `barrow pack check`.

use std::path::PathBuf;

use barrow::content::EXAMPLE_PACK;
use barrow::{Content, Result};
use clap::Subcommand;

use super::files;
use super::terminal::Terminal;

#[derive(Subcommand)]
pub enum Pack {
    /// Write a small, commented pack to start from
    #[command(after_help = "Examples:\n  barrow pack new my-pack\n  barrow roll omen --pack my-pack")]
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Report every problem in some packs, loaded in order
    #[command(after_help = "Examples:\n  barrow pack check my-pack\n  barrow pack check base-pack my-pack")]
    Check {
        /// With none, Barrow's own content is checked
        #[arg(value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
}

impl Pack {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::New { folder } => {
                files::fill_folder(&folder, EXAMPLE_PACK)?;
                terminal
                    .say(format!("Wrote a pack to {}. Its pack.toml says what to try.", folder.display()));
            }
            Self::Check { folders } if folders.is_empty() => {
                Content::check_built_in()?;
                let content = Content::built_in();
                terminal.warn(&content.untagged_words());
                content.check_thoroughly(terminal.jobs)?;
                terminal.say("The built-in content has no problems.");
            }
            Self::Check { folders } => {
                let content = Content::with_packs(&folders)?;
                for (file, lines) in content.pack_report() {
                    terminal.say(format!(
                        "{file}\n  {}",
                        if lines.is_empty() { "nothing".to_owned() } else { lines.join("\n  ") }
                    ));
                }
                let warnings = [content.pack_warnings(), content.untagged_words()].concat();
                terminal.warn(&warnings);
                content.check_thoroughly(terminal.jobs)?;
                let verdict =
                    if warnings.is_empty() { "has no problems" } else { "loads, with the warnings above" };
                content.packs().iter().for_each(|pack| terminal.say(format!("{pack} {verdict}.")));
            }
        }
        Ok(())
    }
}
