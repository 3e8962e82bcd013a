//! Flags that several commands share.

use std::path::{Path, PathBuf};

use barrow::document::{Character, Document, Kind};
use barrow::{Content, Diagnostic, Game, Recipe, Result, Seed};
use clap::Args;

use super::terminal::Terminal;

/// The most items as data. Pages have a lower limit of their own.
const MOST_ITEMS: u64 = 100_000;

/// A parser for one of the library's sets of words, which help and completions can list.
macro_rules! choice {
    ($type:ty) => {
        clap::builder::TypedValueParser::try_map(
            clap::builder::PossibleValuesParser::new(<$type>::ALL.iter().map(|value| value.word())),
            |word| word.parse::<$type>(),
        )
    };
}
pub(super) use choice;

#[derive(Args)]
pub struct Packs {
    /// A folder of your own content. Repeatable
    #[arg(long = "pack", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// Stop unless this very pack is loaded. A recipe that used packs has one for each
    #[arg(long, value_name = "NAME:FINGERPRINT", hide_short_help = true)]
    needs: Vec<String>,
}

impl Packs {
    pub fn load(&self) -> Result<Content> {
        let content =
            if self.folders.is_empty() { Content::built_in() } else { Content::with_packs(&self.folders)? };
        let loaded: Vec<String> = content.packs().iter().map(ToString::to_string).collect();
        let needed: Vec<String> = self.needs.iter().map(|stamp| stamp.trim().to_lowercase()).collect();
        if let Some(missing) = needed.iter().find(|stamp| !loaded.contains(stamp)) {
            let name = missing.split(':').next().unwrap_or_default();
            return Err(match content.packs().iter().find(|pack| pack.name == name) {
                Some(pack) => Diagnostic::new(format!(
                    "this recipe needs the pack {missing}, and yours is different: {pack}"
                ))
                .hint("get the same version, or drop --needs for a different result"),
                None => Diagnostic::new(format!("this recipe needs the pack {missing}, which is missing"))
                    .hint("give its folder with --pack DIR"),
            });
        } else if !needed.is_empty() && needed != loaded {
            let fault = Diagnostic::new(format!(
                "this recipe needs just these packs, in this order: {}",
                needed.join(", ")
            ));
            return Err(fault.hint(format!("you gave {}", loaded.join(", "))));
        }
        Ok(content)
    }
}

/// What every roll depends on.
#[derive(Args)]
#[command(next_help_heading = "Chance")]
pub struct Chance {
    /// Any text. The same seed gives the same result [default: three fresh words]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Cairn, or Will, Wiles, Wits
    #[arg(long, default_value = "cairn", ignore_case = true, value_parser = choice!(Game))]
    pub game: Game,
    /// Witches, powder and witch scrolls join Cairn's tables
    #[arg(long)]
    pub witchcraft: bool,
    #[command(flatten)]
    pub packs: Packs,
}

impl Chance {
    pub fn count(&self) -> Result<usize> {
        if !(1..=MOST_ITEMS).contains(&self.count) {
            return Err(Diagnostic::wrong_call(format!(
                "--count runs from 1 to 100,000, and {} is outside that",
                self.count
            )));
        }
        Ok(self.count as usize)
    }

    pub fn seed(&self, content: &Content) -> Result<Seed> {
        self.seed.as_ref().map_or_else(|| Seed::fresh(content), |typed| typed.parse())
    }

    /// Shows a seed that the user did not choose.
    pub fn show(&self, seed: &Seed, terminal: &Terminal) {
        if self.seed.is_none() {
            terminal.say(format!("Seed: {seed}"));
        }
    }

    pub fn recipe(&self, kind: Kind, seed: Seed) -> Recipe {
        let mut recipe = Recipe::new(kind, seed);
        (recipe.game, recipe.witchcraft) = (self.game, self.witchcraft);
        recipe
    }
}

/// How characters are rolled.
#[derive(Args)]
pub struct People {
    /// Instead of a rolled name. In a party, the first member's
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Option<String>,
    /// fighter, thief, magic-user, cleric or witch. In a party, the first member's
    #[arg(long, value_name = "NAME")]
    background: Option<String>,
    /// How many hirelings come along [default: 1 with a character, 2 with a party]
    #[arg(long, value_name = "N")]
    hirelings: Option<u32>,
    /// Keep the attributes in the order rolled
    #[arg(long)]
    no_swap: bool,
    /// Make veterans, with this many healed scars each
    #[arg(long, value_name = "N", default_value_t = 0)]
    scars: u32,
}

impl People {
    pub fn fill(self, recipe: &mut Recipe) {
        (recipe.name, recipe.background, recipe.hirelings) = (self.name, self.background, self.hirelings);
        (recipe.no_swap, recipe.scars) = (self.no_swap, self.scars);
    }
}

/// The Cairn characters in a saved document.
pub fn saved_party(path: &Path, terminal: &Terminal) -> Result<Vec<Character>> {
    let (document, warnings) = Document::read(path)?;
    terminal.warn(&warnings);
    let party: Vec<Character> = document.items.iter().flat_map(|item| item.characters()).cloned().collect();
    let size = party.iter().map(|who| 1 + who.hirelings.len()).sum::<usize>();
    if !(1..=100).contains(&size) {
        let fault = Diagnostic::new(format!(
            "{} holds {size} Cairn characters and hirelings, and a party has 1 to 100",
            path.display()
        ));
        return Err(fault.hint("save one with `barrow party -o party.toml`"));
    }
    Ok(party)
}
