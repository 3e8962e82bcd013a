//! Writing the answers of `roll`, `cast` and `fight`.

use std::path::{Path, PathBuf};

use barrow::answer::Answer;
use barrow::request::Format;
use barrow::{Result, Seed};
use clap::Args;

use super::files::{Draft, Target};
use super::flags::{Chance, format_choice};
use super::terminal::Terminal;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Reply {
    /// Give the chances instead of rolling
    #[arg(long)]
    pub odds: bool,
    /// text or json [default: by the extension of -o, or else text]
    #[arg(long, ignore_case = true, hide_possible_values = true, value_parser = format_choice())]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(short, long = "output", value_name = "PATH")]
    out: Option<PathBuf>,
}

impl Reply {
    /// Writes `count` answers.
    pub fn give(&self, count: usize, answer: impl Fn(usize) -> Result<Answer>) -> Result<()> {
        let path = self.out.clone().filter(|path| path != Path::new("-"));
        let format = match (self.format, &path) {
            (None, Some(path)) => Format::of(path)?,
            (format, _) => format,
        };
        let written = |index: usize| answer(index)?.written(format.unwrap_or(Format::Text), index, count);
        // No file is begun for a request that cannot be met.
        let first = written(0)?;
        let mut draft = Draft::begin(&path.map_or(Target::Stdout, Target::Exactly))?;
        draft.add(first)?;
        for index in 1..count {
            draft.add(written(index)?)?;
        }
        draft.finish().map(drop)
    }

    /// Writes an answer for each seed of the batch.
    pub fn roll(
        &self,
        chance: &Chance,
        seed: &Seed,
        terminal: &Terminal,
        answer: impl Fn(&Seed) -> Result<Answer>,
    ) -> Result<()> {
        self.give(chance.count()?, |index| {
            let own = seed.item(index + 1);
            let mut answer = answer(&own)?;
            answer.data["seed"] = own.to_string().into();
            Ok(answer)
        })?;
        chance.show(seed, terminal);
        Ok(())
    }
}
