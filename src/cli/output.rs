//! The flags that say what file to make, checked against one another.

use std::path::{Path, PathBuf};

use barrow::print::{Flip, Layout, MapSize, Options, Paper};
use barrow::{Diagnostic, Result};
use clap::{Args, ValueEnum};

use super::files::Target;
use super::flags::choice;
use super::terminal::Terminal;

const MOST_ITEMS_AS_PAGES: usize = 10_000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Pdf,
    Png,
    Svg,
    #[value(alias = "typ")]
    Typst,
    Json,
    Toml,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "txt")]
    Text,
    Uvtt,
    Kettlewright,
}

impl Format {
    pub fn extension(self) -> &'static str {
        ["pdf", "png", "svg", "typ", "json", "toml", "md", "txt", "uvtt", "json"][self as usize]
    }

    pub fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg | Self::Typst)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Json | Self::Toml | Self::Markdown | Self::Text)
    }

    /// The format that a file's extension asks for, if it has one.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let known = |ending: &std::ffi::OsStr| {
            Self::from_str(&ending.to_string_lossy(), true).map_err(|_| {
                let fault =
                    Diagnostic::wrong_call(format!("cannot tell a format from the name {}", path.display()));
                fault.hint(
                    "end it with .pdf, .png, .svg, .typ, .json, .toml, .md, .txt or .uvtt, or give --format",
                )
            })
        };
        path.extension().map(known).transpose()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The file to write, or - for standard output [default: a name in output/, or standard output for text and data]
    #[arg(short, long = "output", value_name = "PATH")]
    out: Option<PathBuf>,
    /// [default: by the extension of -o, or else pdf]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// The paper in the printer
    #[arg(long, env = "BARROW_PAPER", default_value = "a4", ignore_case = true, value_parser = choice!(Paper))]
    paper: Paper,
    /// How pages are set and arranged
    #[arg(long, default_value = "sheet", ignore_case = true, value_parser = choice!(Layout))]
    layout: Layout,
    /// The edge on which the printer turns a booklet's sheets [default: short]
    #[arg(long, ignore_case = true, value_parser = choice!(Flip))]
    flip: Option<Flip>,
    /// A file for each item, in the folder that -o names
    #[arg(long)]
    split: bool,
    /// The map alone
    #[arg(long)]
    map: bool,
    /// Pixels to the inch for png [default: 200], or to the square for uvtt [default: 70]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// A folder of your own templates, fonts and pictures
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Open the file when it is written
    #[arg(long)]
    open: bool,
}

pub enum Destination {
    Stdout,
    File(PathBuf),
    Folder(PathBuf),
}

/// Output flags that are known to make sense together.
pub struct Plan {
    pub format: Format,
    pub destination: Destination,
    pub options: Options,
    pub split: bool,
    pub dpi: u32,
    pub open: bool,
}

impl Output {
    fn refusal(&self, format: Format, count: usize, is_stdout: bool) -> Option<(&'static str, &'static str)> {
        let refusals = [
            (
                self.layout != Layout::Sheet && !format.has_pages(),
                "this format has no pages to lay out",
                "--layout goes with pdf, png, svg and typst",
            ),
            (
                self.flip.is_some() && self.layout != Layout::Booklet,
                "only a booklet is flipped",
                "--flip goes with --layout booklet",
            ),
            (
                self.map && !format.has_pages() && format != Format::Uvtt,
                "this format cannot hold a map",
                "--map goes with pdf, png, svg, typst and uvtt",
            ),
            (
                self.dpi.is_some() && !matches!(format, Format::Png | Format::Uvtt | Format::Svg),
                "this format has no pixels",
                "--dpi goes with png and uvtt",
            ),
            (
                self.dpi.is_some_and(|dpi| !(10..=1200).contains(&dpi)),
                "--dpi runs from 10 to 1200",
                "300 suits a printer",
            ),
            (self.split && is_stdout, "--split writes a file for each item", "give -o a folder"),
            (self.open && is_stdout, "standard output cannot be opened", "give -o a file, or drop --open"),
            (
                count > MOST_ITEMS_AS_PAGES && !format.is_text() && format != Format::Kettlewright,
                "the limit is 10,000 items as pages",
                "make fewer, or up to 100,000 as json, toml, markdown or text",
            ),
        ];
        refusals.into_iter().find(|refusal| refusal.0).map(|(_, cause, hint)| (cause, hint))
    }

    pub fn plan(self, count: usize, terminal: &Terminal) -> Result<Plan> {
        let is_folder = |path: &Path| {
            self.split || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        let destination = match self.out.clone() {
            Some(path) if path == Path::new("-") => Destination::Stdout,
            Some(path) if is_folder(&path) => Destination::Folder(path),
            Some(path) => Destination::File(path),
            None if self.format.is_some_and(Format::is_text) && !self.split => Destination::Stdout,
            None => Destination::Folder("output".into()),
        };
        let format = match (self.format, &destination) {
            (None, Destination::File(path)) => Format::of(path)?,
            (format, _) => format,
        };
        let format = format.unwrap_or(Format::Pdf);
        if let Some((cause, hint)) = self.refusal(format, count, matches!(destination, Destination::Stdout)) {
            return Err(Diagnostic::wrong_call(cause).hint(hint));
        }
        let mut options = Options::default();
        (options.paper, options.layout, options.flip) =
            (self.paper, self.layout, self.flip.unwrap_or_default());
        options.map = self.map.then_some(if matches!(format, Format::Png | Format::Svg) {
            MapSize::Trimmed
        } else {
            MapSize::Paper
        });
        (options.templates, options.jobs) =
            (self.templates, if self.split && count > 1 { 1 } else { terminal.jobs });
        let dpi = self.dpi.unwrap_or(if format == Format::Uvtt { 70 } else { 200 });
        Ok(Plan { format, destination, options, split: self.split, dpi, open: self.open })
    }
}

impl Plan {
    /// Where a file goes. `stem` is its name if the user gave none, and `part` tells it from others of the same result.
    pub fn target(&self, stem: &str, part: Option<&str>) -> Result<Target> {
        Ok(match (&self.destination, part) {
            (Destination::Stdout, None) => Target::Stdout,
            (Destination::Stdout, Some(_)) => {
                return Err(Diagnostic::wrong_call(
                    "this makes several files, and standard output holds one",
                )
                .hint("give -o a name, or leave it out"));
            }
            (Destination::File(path), _) => {
                Target::Exactly(part.map_or(path.clone(), |part| super::files::suffixed(path, part)))
            }
            (Destination::Folder(folder), _) => {
                let layout =
                    if self.options.layout == Layout::Sheet { "" } else { self.options.layout.word() };
                let name = super::names::joined(&[
                    stem,
                    layout,
                    if self.options.map.is_some() { "map" } else { "" },
                    part.unwrap_or(""),
                ]);
                Target::Beside(folder.join(name).with_added_extension(self.format.extension()))
            }
        })
    }

    /// How to get the layout off a home printer.
    pub fn advice(&self) -> Option<String> {
        let steps = match self.options.layout {
            Layout::Booklet => format!("on both sides, flipping on the {} edge. Fold the stack in half and staple the fold", self.options.flip),
            Layout::Zine => "on one side. Fold on the dotted lines, cut the solid one, push the ends together and close it like a book".to_owned(),
            Layout::Cards => "on one side, on card if you have it. Cut between the marks".to_owned(),
            Layout::TwoUp => "on one side. Cut on the dashed line".to_owned(),
            _ => return None,
        };
        Some(format!("Print at actual size, {steps}."))
    }
}
