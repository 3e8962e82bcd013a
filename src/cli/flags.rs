//! The library's options as command-line arguments, and the flags that several commands share.

use std::path::PathBuf;

use barrow::document::{Document, Kind};
use barrow::request::{Format, batch_size};
use barrow::{Content, Flag, Recipe, Result, Seed, Takes};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::terminal::Terminal;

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

/// The same for formats, which also go by their extensions.
pub fn format_choice() -> impl TypedValueParser<Value = Format> {
    let formats =
        Format::ALL.iter().map(|format| PossibleValue::new(format.word()).alias(format.extension()));
    PossibleValuesParser::new(formats).try_map(|name| Format::named(&name))
}

pub fn argument(flag: Flag, kind: Kind) -> Arg {
    let argument = Arg::new(flag.word()).help(flag.help(kind));
    if flag == Flag::Subject {
        return argument.value_name("NAME").action(ArgAction::Append);
    }
    let argument = argument.long(flag.word());
    match flag.takes(kind) {
        Takes::Nothing => argument.action(ArgAction::SetTrue),
        Takes::Number(_) => argument.value_name("N").value_parser(clap::value_parser!(u32)),
        Takes::Word(words) => argument.value_name("WORD").ignore_case(true).value_parser(words),
        Takes::Record(_) => argument.value_name("NAME"),
        Takes::Texts if matches!(flag, Flag::With | Flag::Without) => {
            argument.value_name("TAG").action(ArgAction::Append)
        }
        Takes::Texts => argument.value_name("TEXT").action(ArgAction::Append),
        _ => argument.value_name("TEXT").allow_hyphen_values(true),
    }
}

/// Whichever of the library's options were typed. It adds no arguments itself.
pub struct Given(Vec<(Flag, String)>);

impl FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut given = Vec::new();
        for &flag in Flag::ALL.iter().filter(|flag| matches.ids().any(|id| id == flag.word())) {
            if matches.value_source(flag.word()) != Some(ValueSource::CommandLine) {
                continue;
            }
            let values = matches
                .get_raw(flag.word())
                .into_iter()
                .flatten()
                .map(|value| value.to_string_lossy().into_owned());
            if flag == Flag::Subject {
                given.push((flag, values.collect::<Vec<_>>().join(" ")));
            } else {
                given.extend(values.map(|value| (flag, value)));
            }
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

impl Args for Given {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

#[derive(Args)]
pub struct Packs {
    /// A folder of your own content. Repeatable
    #[arg(long = "pack", value_name = "DIR")]
    folders: Vec<PathBuf>,
    #[arg(id = "stamps", long = "needs", value_name = "NAME:FINGERPRINT", hide_short_help = true, help = Flag::Needs.help(Kind::Rules))]
    needs: Vec<String>,
}

impl Packs {
    pub fn load(&self, terminal: &Terminal) -> Result<Content> {
        let content =
            if self.folders.is_empty() { Content::built_in() } else { Content::with_packs(&self.folders)? };
        terminal.warn(&content.pack_warnings());
        content.satisfies(&self.needs)?;
        Ok(content)
    }
}

/// What every roll depends on.
#[derive(Args)]
#[command(next_help_heading = "Chance", args = [Flag::Seed, Flag::Game, Flag::Witchcraft].map(|flag| argument(flag, Kind::Rules).display_order(0)))]
pub struct Chance {
    #[command(flatten)]
    given: Given,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    pub packs: Packs,
}

impl Chance {
    pub fn count(&self) -> Result<usize> {
        batch_size(self.count)
    }

    /// A recipe with every option that was typed, and a fresh seed if none was.
    pub fn recipe(&self, kind: Kind, content: &Content) -> Result<Recipe> {
        let seed = self.seed().map_or_else(|| Seed::fresh(content), str::parse)?;
        let mut recipe = Recipe::new(kind, seed);
        for (flag, value) in &self.given.0 {
            recipe.set(*flag, value)?;
        }
        Ok(recipe)
    }

    fn seed(&self) -> Option<&str> {
        self.given.0.iter().find(|given| given.0 == Flag::Seed).map(|given| &*given.1)
    }

    /// Shows a seed that the user did not choose.
    pub fn show(&self, seed: &Seed, terminal: &Terminal) {
        if self.seed().is_none() {
            terminal.say(format!("Seed: {seed}"));
        }
    }
}

/// Gives the recipe everyone in these files.
pub fn bring_party(recipe: &mut Recipe, paths: &[PathBuf], terminal: &Terminal) -> Result<()> {
    for path in paths {
        let (document, warnings) = Document::read(path)?;
        terminal.warn(&warnings);
        recipe.bring(&path.display().to_string(), &document)?;
    }
    Ok(())
}
