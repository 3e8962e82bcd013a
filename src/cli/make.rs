//! The commands that turn a seed into a document.

use std::path::PathBuf;

use barrow::document::Kind;
use barrow::{Danger, Recipe, Result};
use clap::{Args, Subcommand};

use super::deliver::{Supply, deliver};
use super::flags::{Chance, People, choice, saved_party};
use super::output::Output;
use super::terminal::Terminal;

/// A command's own flags, and then those that all of them share.
#[derive(Args)]
pub struct With<Own: Args> {
    #[command(flatten)]
    own: Own,
    #[command(flatten)]
    chance: Chance,
    /// Roll one part again and keep the rest: name, stats, traits, spellbook, hook, events, room-4, member-2. Repeatable
    #[arg(long, value_name = "PART")]
    reroll: Vec<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args)]
pub struct Band {
    /// How many characters
    #[arg(long, value_name = "N", default_value_t = 4)]
    pub size: u32,
    #[command(flatten)]
    pub people: People,
}

#[derive(Args)]
pub struct Hire {
    /// A trade, such as torchbearer. `barrow list roles` names them
    #[arg(long, value_name = "NAME")]
    role: Option<String>,
    /// A character's background, instead of a trade
    #[arg(long, value_name = "NAME")]
    background: Option<String>,
    /// Instead of a rolled name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Option<String>,
    /// Keep the attributes in the order rolled
    #[arg(long)]
    no_swap: bool,
}

#[derive(Args)]
pub struct Site {
    /// From 4 to 60
    #[arg(long, value_name = "N", default_value_t = 8)]
    rooms: u32,
    /// cave, crypt, farmhouse, mansion, mine, ruin, ship, temple, or one from a pack
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// A careful party of four loses someone in about 10%, 30% or 60% of simulated delves
    #[arg(long, default_value = "fair", ignore_case = true, value_parser = choice!(Danger))]
    danger: Danger,
    /// Only what players may see
    #[arg(long)]
    players: bool,
    /// Simulate delves, and print how they went. A one-shot always does
    #[arg(long)]
    forecast: bool,
}

#[derive(Args)]
pub struct Delve {
    #[command(flatten)]
    site: Site,
    /// Forecast for the characters in this saved document
    #[arg(long, value_name = "FILE")]
    party: Option<PathBuf>,
}

#[derive(Args)]
pub struct Night {
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    band: Band,
}

#[derive(Args)]
pub struct Subject {
    /// Look this one up instead of rolling
    #[arg(value_name = "NAME")]
    words: Vec<String>,
    /// Every one that there is
    #[arg(long, conflicts_with_all = ["words", "count"])]
    all: bool,
}

#[derive(Args)]
pub struct Asked {
    /// complication, impact, goal, reaction, spell or npc [default: a page of each]
    question: Option<String>,
}

#[derive(Args)]
pub struct Nothing {}

#[derive(Subcommand)]
pub enum Make {
    /// A whole game night: hook, dungeon, map, handouts, shrine, oracles, rules and party
    #[command(
        after_help = "Examples:\n  barrow oneshot --seed ashen-heron-mile\n  barrow oneshot --theme ship --size 5 --layout booklet\n  barrow oneshot --game wiles"
    )]
    Oneshot(With<Night>),
    /// A character, with gear and a hireling
    #[command(
        after_help = "Examples:\n  barrow character --background witch\n  barrow character --count 30 --layout two-up\n  barrow character --seed moth --reroll name"
    )]
    Character(With<People>),
    /// Characters who set out together
    #[command(after_help = "Examples:\n  barrow party --size 5 --scars 1\n  barrow party -o party.toml")]
    Party(With<Band>),
    /// Someone to hire
    #[command(
        after_help = "Examples:\n  barrow hireling --role torchbearer\n  barrow hireling --count 8 --layout cards"
    )]
    Hireling(With<Hire>),
    /// A mapped and stocked site
    #[command(
        after_help = "Examples:\n  barrow dungeon --theme crypt --forecast\n  barrow dungeon --rooms 6 --layout zine\n  barrow dungeon --seed moth --players --format png --map"
    )]
    Dungeon(With<Delve>),
    /// A shrine to one of the six gods, and a scene to play there
    #[command(after_help = "Examples:\n  barrow shrine\n  barrow shrine krea --game wiles")]
    Shrine(With<Subject>),
    /// Prompts for when you need an answer
    #[command(after_help = "Examples:\n  barrow oracle\n  barrow oracle complication --format text")]
    Oracle(With<Asked>),
    /// A spellbook, rolled or by name or number
    #[command(
        after_help = "Examples:\n  barrow spellbook 73 --format text\n  barrow spellbook --all --layout cards"
    )]
    Spellbook(With<Subject>),
    /// A relic, rolled or by name or number
    #[command(
        after_help = "Examples:\n  barrow relic --format text\n  barrow relic --count 8 --layout cards"
    )]
    Relic(With<Subject>),
    /// A monster, rolled or by name or number
    #[command(
        after_help = "Examples:\n  barrow monster goblin --format text\n  barrow monster --all --layout booklet"
    )]
    Monster(With<Subject>),
    /// The rules, as a reference to print
    #[command(
        after_help = "Examples:\n  barrow rules --witchcraft\n  barrow rules --game wiles --layout zine"
    )]
    Rules(With<Nothing>),
}

/// Flags that fill in a recipe.
trait Flags: Args {
    fn apply(self, recipe: &mut Recipe, terminal: &Terminal) -> Result<()>;

    fn wants_all(&self) -> bool {
        false
    }
}

impl Flags for People {
    fn apply(self, recipe: &mut Recipe, _: &Terminal) -> Result<()> {
        self.fill(recipe);
        Ok(())
    }
}

impl Flags for Band {
    fn apply(self, recipe: &mut Recipe, terminal: &Terminal) -> Result<()> {
        recipe.size = self.size;
        self.people.apply(recipe, terminal)
    }
}

impl Flags for Hire {
    fn apply(self, recipe: &mut Recipe, _: &Terminal) -> Result<()> {
        (recipe.role, recipe.background, recipe.name, recipe.no_swap) =
            (self.role, self.background, self.name, self.no_swap);
        Ok(())
    }
}

impl Site {
    fn fill(self, recipe: &mut Recipe) {
        (recipe.rooms, recipe.theme, recipe.danger) = (self.rooms, self.theme, self.danger);
        (recipe.players, recipe.forecast) = (self.players, self.forecast);
    }
}

impl Flags for Delve {
    fn apply(self, recipe: &mut Recipe, terminal: &Terminal) -> Result<()> {
        self.site.fill(recipe);
        recipe.party = self.party.map(|path| saved_party(&path, terminal)).transpose()?.unwrap_or_default();
        Ok(())
    }
}

impl Flags for Night {
    fn apply(self, recipe: &mut Recipe, terminal: &Terminal) -> Result<()> {
        self.site.fill(recipe);
        self.band.apply(recipe, terminal)
    }
}

impl Flags for Subject {
    fn apply(self, recipe: &mut Recipe, _: &Terminal) -> Result<()> {
        recipe.subject = (!self.words.is_empty()).then(|| self.words.join(" "));
        Ok(())
    }

    fn wants_all(&self) -> bool {
        self.all
    }
}

impl Flags for Asked {
    fn apply(self, recipe: &mut Recipe, _: &Terminal) -> Result<()> {
        recipe.subject = self.question;
        Ok(())
    }
}

impl Flags for Nothing {
    fn apply(self, _: &mut Recipe, _: &Terminal) -> Result<()> {
        Ok(())
    }
}

fn run<Own: Flags>(
    kind: Kind,
    With { own, chance, reroll, output }: With<Own>,
    terminal: &Terminal,
) -> Result<()> {
    let (content, wants_all) = (chance.packs.load()?, own.wants_all());
    let mut recipe = chance.recipe(kind, chance.seed(&content)?);
    recipe.rerolls = reroll;
    own.apply(&mut recipe, terminal)?;
    let every = if wants_all { recipe.each(&content) } else { Vec::new() };
    let make = |index: usize| {
        every.get(index).map_or_else(|| recipe.item(index + 1).make(&content), |one| one.make(&content))
    };
    let count = if wants_all { every.len() } else { chance.count()? };
    let plan = output.plan(count, terminal)?;
    let first = make(0)?;
    let is_rolled = recipe.players || first.recipe().iter().any(|word| word == "--seed");
    let supply = Supply { count, first: &first, make: &make };
    deliver(&plan, &supply, terminal)?;
    if is_rolled {
        chance.show(&recipe.seed, terminal);
    }
    Ok(())
}

impl Make {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Oneshot(flags) => run(Kind::Oneshot, flags, terminal),
            Self::Character(flags) => run(Kind::Character, flags, terminal),
            Self::Party(flags) => run(Kind::Party, flags, terminal),
            Self::Hireling(flags) => run(Kind::Hireling, flags, terminal),
            Self::Dungeon(flags) => run(Kind::Dungeon, flags, terminal),
            Self::Shrine(flags) => run(Kind::Shrine, flags, terminal),
            Self::Oracle(flags) => run(Kind::Oracle, flags, terminal),
            Self::Spellbook(flags) => run(Kind::Spellbook, flags, terminal),
            Self::Relic(flags) => run(Kind::Relic, flags, terminal),
            Self::Monster(flags) => run(Kind::Monster, flags, terminal),
            Self::Rules(flags) => run(Kind::Rules, flags, terminal),
        }
    }
}
