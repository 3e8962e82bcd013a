//! `barrow roll`.

use barrow::document::Kind;
use barrow::{Recipe, Result, answer};
use clap::Args;

use super::flags::Chance;
use super::reply::Reply;
use super::terminal::Terminal;

pub const EXAMPLES: &str = "\
Examples:
  barrow roll 2d20+10
  barrow roll d8+d8 --odds   as in Cairn, the higher of the two
  barrow roll save 12        a d20 at or under 12
  barrow roll save 12 9      a joint save, on the lowest score
  barrow roll test 3 1       Will, Wiles, Wits: a quality of 3, with one Burden
  barrow roll reaction       also fate, event, scar, and all of `barrow list tables`";

#[derive(Args)]
pub struct Roll {
    /// Dice, `save SCORE`, `test QUALITY`, or a table's name
    #[arg(required = true)]
    what: Vec<String>,
    #[command(flatten)]
    chance: Chance,
    #[command(flatten)]
    reply: Reply,
}

impl Roll {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let content = self.chance.packs.load()?;
        let Recipe { game, seed, .. } = self.chance.recipe(Kind::Rules, &content)?;
        let roll = answer::Roll::read(&content, game, &self.what.join(" "))?;
        if self.reply.odds {
            return self.reply.give(1, |_| Ok(roll.odds()));
        }
        self.reply.roll(&self.chance, &seed, terminal, |seed| roll.roll(seed))
    }
}
