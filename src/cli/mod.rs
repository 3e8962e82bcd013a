//! Arguments, files, progress and exit codes.

mod cast;

mod fight;
mod files;
mod flags;
mod interrupt;
mod list;
mod make;

mod output;
mod pack;
mod reply;
mod reprint;
mod roll;
mod serve;
mod terminal;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use barrow::document::Document;
use barrow::{Content, Result};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use self::terminal::Terminal;

const HOW_TO_START: &str = "\
Start here:
  barrow serve --open                         make and run a night in your browser
  barrow oneshot                              a whole game night, as a PDF in output/
  barrow party --size 5 --paper letter        characters to hand out
  barrow dungeon --count 12 --layout booklet  a zine of dungeons
  barrow roll 3d6                             dice, on the terminal

The command in a page's footer makes that page again. `barrow help COMMAND` tells more.";

/// Turns a seed into a Cairn game night, ready to print
#[derive(Parser)]
#[command(name = "barrow", bin_name = "barrow", version, after_help = HOW_TO_START, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Say nothing but warnings and errors
    #[arg(long, short, global = true, help_heading = "Running")]
    quiet: bool,
    /// Threads to use [default: one for each core]
    #[arg(long, short, global = true, value_name = "N", help_heading = "Running", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Read %27 and the like in the other arguments as the characters they stand for. A footer adds this when
    /// no quotes would suit both bash and PowerShell
    #[arg(long, global = true, hide_short_help = true, help_heading = "Running")]
    escaped: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Schema {
    Document,
    Pack,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Make(Box<make::Make>),
    /// Roll dice, a save or a table
    #[command(after_help = roll::EXAMPLES)]
    Roll(roll::Roll),
    /// Cast a spell, or give its odds
    #[command(after_help = cast::EXAMPLES)]
    Cast(cast::Cast),
    /// Play out a fight, or give its odds
    #[command(after_help = fight::EXAMPLES)]
    Fight(fight::Fight),
    /// Print saved documents again, edited or not
    #[command(after_help = reprint::EXAMPLES)]
    Print(reprint::Print),
    /// Use Barrow in a browser
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Serve),
    /// Show the themes, tables, monsters and so on that are loaded
    #[command(
        after_help = "Examples:\n  barrow list\n  barrow list monsters\n  barrow list tables --pack my-pack"
    )]
    List(list::List),
    /// Start a pack of your own content, or check one
    #[command(subcommand, after_help = "Examples:\n  barrow pack new my-pack\n  barrow pack check my-pack")]
    Pack(pack::Pack),
    /// Write out the built-in templates, to change and use with --templates
    #[command(after_help = "Examples:\n  barrow templates my-look\n  barrow character --templates my-look")]
    Templates {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write the JSON Schema of saved documents or of a pack's files
    #[command(after_help = "Examples:\n  barrow schema document > document.schema.json")]
    Schema { of: Schema },
    /// Write a script that lets a shell complete these commands
    #[command(
        after_help = "Examples:\n  barrow completions bash >> ~/.bash_completion\n\nIn PowerShell, put this line in your $PROFILE:\n  barrow completions powershell | Out-String | Invoke-Expression"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Make(make) => make.run(terminal),
            Self::Roll(roll) => roll.run(terminal),
            Self::Cast(cast) => cast.run(terminal),
            Self::Fight(fight) => fight.run(terminal),
            Self::Print(print) => print.run(terminal),
            Self::List(list) => list.run(terminal),
            Self::Serve(serve) => serve.run(terminal),
            Self::Pack(pack) => pack.run(terminal),
            Self::Templates { folder } => {
                files::fill_folder(&folder, barrow::print::TEMPLATES)?;
                terminal.say(format!(
                    "Wrote the templates to {}. Keep those that you change, and give it as --templates.",
                    folder.display()
                ));
                Ok(())
            }
            Self::Schema { of: Schema::Document } => files::to_stdout(format!("{:#}\n", Document::schema())),
            Self::Schema { of: Schema::Pack } => files::to_stdout(format!("{:#}\n", Content::schema())),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "barrow", &mut script);
                files::to_stdout(script)
            }
        }
    }
}

fn arguments() -> Vec<OsString> {
    let typed: Vec<OsString> = std::env::args_os().collect();
    if typed.iter().all(|word| word != "--escaped") {
        return typed;
    }
    let decoded = |word: &OsString| {
        percent_encoding::percent_decode(word.as_encoded_bytes()).decode_utf8_lossy().into_owned().into()
    };
    typed.iter().map(decoded).collect()
}

/// A stray word is most often part of the value before it.
fn with_a_tip(mut error: clap::Error, typed: &[OsString]) -> clap::Error {
    let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    if error.kind() != ErrorKind::UnknownArgument || stray.starts_with('-') {
        return error;
    }
    let tip = match typed.windows(2).any(|pair| pair[0] == "--players" && pair[1] == *stray) {
        true => "--players gives the players' pages, and --size says how many play",
        false => {
            "a value of several words needs quotes or hyphens, as in --seed \"my first night\" or --reroll room-3"
        }
    };
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}

pub fn run() -> ExitCode {
    let typed = arguments();
    let cli = Cli::try_parse_from(&typed).unwrap_or_else(|error| with_a_tip(error, &typed).exit());
    let terminal = Terminal::new(cli.quiet, cli.jobs);
    let outcome = match cli.command {
        Some(command) => command.run(&terminal),
        None => files::to_stdout(Cli::command().render_help().to_string()),
    };
    match outcome {
        // The reader of standard output has seen enough, which is no failure.
        Err(fault) if fault.io_kind() == Some(std::io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(fault) => {
            terminal.fail(&fault);
            ExitCode::from(if fault.wrong_call { 2 } else { 1 })
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}
