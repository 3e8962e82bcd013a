//! `barrow fight`.

use std::path::PathBuf;

use barrow::document::Kind;
use barrow::{Diagnostic, Game, Result, answer};
use clap::Args;

use super::flags::{Chance, argument, bring_party};
use super::reply::Reply;
use super::terminal::Terminal;

pub const EXAMPLES: &str = "\
Examples:
  barrow fight 5 goblins
  barrow fight ogre goblin:3 --leader --odds
  barrow fight goblin --detachment --party party.toml
  barrow fight '3 bog hounds: 4 HP, 1 Armor, 12 STR, 14 DEX, 8 WIL, bite (d8)'";

#[derive(Args)]
#[command(args = Kind::Party.flags().iter().map(|flag| argument(*flag, Kind::Party)))]
pub struct Fight {
    /// Monsters from `barrow list monsters` or stat lines, each with its count
    #[arg(required = true, value_name = "FOE")]
    foes: Vec<String>,
    /// Each foe is a large group that fights as one
    #[arg(long)]
    detachment: bool,
    /// The first foe leads the rest, and saves for their morale
    #[arg(long)]
    leader: bool,
    /// The party runs once half its characters are down and it has no more fighters than the foe
    #[arg(long)]
    retreat: bool,
    /// The first round is at long range
    #[arg(long)]
    distant: bool,
    /// The party is ready, and needs no DEX save to act first
    #[arg(long)]
    ambush: bool,
    /// The characters in a saved document or a Kettlewright export. Repeatable [default: the party of the same seed]
    #[arg(long, value_name = "FILE", conflicts_with_all = Kind::Party.flags().iter().map(|flag| flag.word()))]
    party: Vec<PathBuf>,

    #[command(flatten)]
    chance: Chance,
    #[command(flatten)]
    reply: Reply,
}

impl Fight {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let content = self.chance.packs.load(terminal)?;
        let mut recipe = self.chance.recipe(Kind::Party, &content)?;
        if recipe.game == Game::Wiles {
            return Err(Diagnostic::wrong_call("Will, Wiles, Wits has no rounds of combat")
                .hint("settle it with `barrow roll test 3`"));
        }
        let mut fight = answer::Fight::default();
        bring_party(&mut recipe, &self.party, terminal)?;
        fight.party = std::mem::take(&mut recipe.party);
        (fight.foes, fight.detachment, fight.leader) = (self.foes, self.detachment, self.leader);
        (fight.may_retreat, fight.distant, fight.ambush) = (self.retreat, self.distant, self.ambush);
        self.reply.roll(&self.chance, &recipe.seed, terminal, |seed| {
            let (mut fight, mut recipe) = (fight.clone(), recipe.clone());
            if fight.party.is_empty() {
                recipe.seed = seed.clone();
                fight.party = recipe.make(&content)?.characters().into_iter().cloned().collect();
            }
            if self.reply.odds { fight.odds(&content, seed) } else { fight.tell(&content, seed) }
        })
    }
}
