//! Writing the answers of `roll`, `cast` and `fight`.

use std::path::{Path, PathBuf};

use barrow::answer::Answer;
use barrow::{Content, Diagnostic, Result, Seed};
use clap::Args;

use super::files::{Draft, Target};
use super::flags::Chance;
use super::output::Format;
use super::terminal::Terminal;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Reply {
    /// Give the chances instead of rolling
    #[arg(long)]
    pub odds: bool,
    /// text or json [default: by the extension of -o, or else text]
    #[arg(long, ignore_case = true, hide_possible_values = true)]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(short, long = "output", value_name = "PATH")]
    out: Option<PathBuf>,
}

impl Reply {
    /// Writes `count` answers. As JSON, one is an object and several are its `items`.
    pub fn give(&self, count: usize, answer: impl Fn(usize) -> Result<Answer>) -> Result<()> {
        let path = self.out.clone().filter(|path| path != Path::new("-"));
        let format = match (self.format, &path) {
            (None, Some(path)) => Format::of(path)?,
            (format, _) => format,
        };
        let is_json = match format {
            None | Some(Format::Text) => false,
            Some(Format::Json) => true,
            Some(_) => {
                return Err(Diagnostic::wrong_call("an answer is not a document")
                    .hint("its formats are text and json"));
            }
        };
        let (head, tail) = if is_json && count > 1 { ("{\"items\": [\n", "]}\n") } else { ("", "") };
        let mut draft = Draft::begin(&path.map_or(Target::Stdout, Target::Exactly))?;
        for index in 0..count {
            let (Answer { text, data, .. }, is_last) = (answer(index)?, index + 1 == count);
            let body = match (is_json, is_last) {
                (true, _) => format!("{data:#}{}\n", if is_last { "" } else { "," }),
                (false, false) if text.lines().count() > 1 => text + "\n",
                (false, _) => text,
            };
            draft
                .add([if index == 0 { head } else { "" }, &body, if is_last { tail } else { "" }].concat())?;
        }
        draft.finish().map(drop)
    }

    /// Writes an answer for each seed of the batch.
    pub fn roll(
        &self,
        chance: &Chance,
        content: &Content,
        terminal: &Terminal,
        answer: impl Fn(&Seed) -> Result<Answer>,
    ) -> Result<()> {
        let seed = chance.seed(content)?;
        self.give(chance.count()?, |index| {
            let own = seed.item(index + 1);
            let mut answer = answer(&own)?;
            answer.data["seed"] = own.to_string().into();
            Ok(answer)
        })?;
        chance.show(&seed, terminal);
        Ok(())
    }
}
