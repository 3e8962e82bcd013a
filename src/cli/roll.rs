//! `barrow roll`.

use std::path::{Path, is_separator};

use barrow::content::TableFile;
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
  barrow roll reaction       also fate, event, scar, and all of `barrow list tables`
  barrow roll loot.txt       a table as it was published, in text, Markdown or CSV
  barrow roll inn.md lodgers --count 3 --unique";

#[derive(Args)]
pub struct Roll {
    /// Dice, `save SCORE`, `test QUALITY`, a table's name, or a file and one of its tables
    #[arg(required = true)]
    what: Vec<String>,
    /// With --count, no row comes twice
    #[arg(long, conflicts_with = "odds")]
    unique: bool,
    #[command(flatten)]
    chance: Chance,
    #[command(flatten)]
    reply: Reply,
}

/// A table's name has no ending and no folder.
fn names_a_file(word: &str) -> bool {
    let path = Path::new(word);
    let has_an_ending = path
        .extension()
        .is_some_and(|ending| ending.as_encoded_bytes().first().is_some_and(u8::is_ascii_alphabetic));
    has_an_ending || word.contains(is_separator) && path.exists()
}

impl Roll {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let mut content = self.chance.packs.load(terminal)?;
        let Recipe { game, seed, .. } = self.chance.recipe(Kind::Rules, &content)?;
        let mut typed = self.what.join(" ");
        if let [path, table @ ..] = &self.what[..]
            && names_a_file(path)
        {
            let (id, warnings) = TableFile::open(path)?
                .load(&mut content, (!table.is_empty()).then(|| table.join(" ")).as_deref())?;
            terminal.warn(&warnings);
            typed = id;
        }
        let roll = answer::Roll::read(&content, game, &typed)?;
        if self.reply.odds {
            return self.reply.give(1, |_| Ok(roll.odds()));
        }
        if self.unique {
            let answers = roll.without_repeats(&seed, self.chance.count()?)?;
            self.reply.give(answers.len(), |index| Ok(answers[index].clone()))?;
            self.chance.show(&seed, terminal);
            return Ok(());
        }
        self.reply.roll(&self.chance, &seed, terminal, |seed| roll.roll(seed))
    }
}
