//! The commands that turn a seed into a document.

use std::path::PathBuf;

use barrow::document::Kind;
use barrow::request::Order;
use barrow::{Flag, Result};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::flags::{Chance, argument, bring_party};
use super::output::Output;
use super::terminal::Terminal;

/// Each command's kind, what it makes, and examples of its arguments.
#[rustfmt::skip]
const COMMANDS: [(Kind, &str, &[&str]); 12] = [
    (Kind::Oneshot, "A whole game night: hook, dungeon, map, handouts, shrine, oracles, rules and party",
        &["--seed ashen-heron-mile", "--theme ship --size 5 --layout booklet", "--game wiles"]),
    (Kind::Campaign, "A season as one book: a village, the country round it, six nights and a party",
        &["--layout booklet", "--gentle --nights 4", "--seed moth --night 3 --party heroes.toml"]),
    (Kind::Character, "A character, with gear and a hireling",
        &["--background witch", "--count 30 --layout two-up", "--seed moth --reroll name"]),
    (Kind::Party, "Characters who set out together", &["--size 5 --scars 1", "-o party.toml"]),
    (Kind::Hireling, "Someone to hire", &["--role torchbearer", "--count 8 --layout cards"]),
    (Kind::Dungeon, "A mapped and stocked site",
        &["--theme crypt --forecast", "--rooms 6 --layout zine", "--seed moth --players --format png --map"]),
    (Kind::Shrine, "A shrine to one of the six gods, and a scene to play there", &["", "krea --game wiles"]),
    (Kind::Oracle, "Prompts for when you need an answer: complication, impact, goal, reaction, spell or npc",
        &["", "complication --format text"]),
    (Kind::Spellbook, "A spellbook, rolled or by name or number", &["73 --format text", "--all --layout cards"]),
    (Kind::Relic, "A relic, rolled or by name or number", &["--format text", "--count 8 --layout cards"]),
    (Kind::Monster, "A monster, rolled or by name or number", &["goblin --format text", "--all --layout booklet"]),
    (Kind::Rules, "The rules, as a reference to print", &["--witchcraft", "--game wiles --layout zine"]),
];

pub struct Make {
    kind: Kind,
    wants_all: bool,
    party: Vec<PathBuf>,
    chance: Chance,
    output: Output,
}

fn command(kind: Kind, about: &'static str, examples: &[&str]) -> Command {
    let mut command = Command::new(kind.word()).args(kind.flags().iter().map(|flag| argument(*flag, kind)));
    if kind.subject_record().is_some() {
        let all = Arg::new("all").long("all").action(ArgAction::SetTrue).help("Every one that there is");
        command = command.arg(all.conflicts_with_all([Flag::Subject.word(), "count"]));
    }
    if kind.flags().contains(&Flag::Story) {
        let party =
            Arg::new("party").long("party").value_name("FILE").value_parser(clap::value_parser!(PathBuf));
        let aim = if kind == Kind::Dungeon { "Forecast for" } else { "Build it round" };
        let help = format!("{aim} the characters in this saved document or Kettlewright export. Repeatable");
        command = command.arg(party.action(ArgAction::Append).help(help));
    }
    command = Chance::augment_args(command).arg(argument(Flag::Reroll, kind).value_name("PART"));
    let examples: Vec<String> =
        examples.iter().map(|example| format!("  barrow {kind} {example}").trim_end().to_owned()).collect();
    Output::augment_args(command)
        .about(about)
        .long_about(None)
        .after_help(format!("Examples:\n{}", examples.join("\n")))
}

impl FromArgMatches for Make {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let unknown = || clap::Error::new(ErrorKind::InvalidSubcommand);
        let (name, own) = matches.subcommand().ok_or_else(unknown)?;
        Ok(Self {
            kind: name.parse().map_err(|_| unknown())?,
            wants_all: own.try_get_one("all").ok().flatten() == Some(&true),
            party: own.try_get_many("party").ok().flatten().into_iter().flatten().cloned().collect(),
            chance: Chance::from_arg_matches(own)?,
            output: Output::from_arg_matches(own)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|make| *self = make)
    }
}

impl Subcommand for Make {
    fn augment_subcommands(barrow: Command) -> Command {
        barrow.subcommands(COMMANDS.map(|(kind, about, examples)| command(kind, about, examples)))
    }

    fn augment_subcommands_for_update(barrow: Command) -> Command {
        Self::augment_subcommands(barrow)
    }

    fn has_subcommand(name: &str) -> bool {
        COMMANDS.iter().any(|(kind, ..)| kind.word() == name)
    }
}

impl Make {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let content = self.chance.packs.load(terminal)?;
        let mut recipe = self.chance.recipe(self.kind, &content)?;
        bring_party(&mut recipe, &self.party, terminal)?;
        let seed = recipe.seed.clone();
        let is_rolled = recipe.is_rolled() && (!self.wants_all || self.kind == Kind::Shrine);
        let order =
            if self.wants_all { Order::Every(recipe) } else { Order::Batch(recipe, self.chance.count()?) };
        self.output.deliver(order, &content, terminal)?;
        if is_rolled {
            self.chance.show(&seed, terminal);
        }
        Ok(())
    }
}
