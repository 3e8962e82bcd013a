//! The flags that say what files to make, and where they go.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use barrow::print::{Flip, Intro, Layout, Paper};
use barrow::request::{self, FileName, Format, OpenFile, Order, Request, Sink};
use barrow::{Content, Diagnostic, Folder, Result};
use clap::Args;

use super::files::{self, Draft, Target};
use super::flags::{choice, format_choice};
use super::interrupt;
use super::terminal::Terminal;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The file to write, or - for standard output [default: a name in output/, or standard output for text and data]
    #[arg(short, long = "output", value_name = "PATH")]
    out: Option<PathBuf>,
    /// [default: by the extension of -o, or else pdf]
    #[arg(long, ignore_case = true, value_parser = format_choice())]
    format: Option<Format>,
    /// The paper in the printer [default: BARROW_PAPER, or else a4]
    #[arg(long, ignore_case = true, value_parser = choice!(Paper))]
    paper: Option<Paper>,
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
    /// As png, the very picture that a uvtt file holds
    #[arg(long)]
    tabletop: bool,
    /// Pixels to the inch for png [default: 200], or to the square for uvtt and --tabletop [default: 100]
    #[arg(long, value_name = "N")]
    dpi: Option<u32>,
    /// A folder of your own templates, fonts and pictures
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// The book's title, for its cover
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Who made the book
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,
    /// An introduction, in Markdown
    #[arg(long, value_name = "FILE")]
    intro: Option<PathBuf>,
    /// A digest for a print shop, with bleed and in one ink
    #[arg(long)]
    press: bool,
    /// Open the file when it is written
    #[arg(long)]
    open: bool,
}

enum Destination {
    Stdout,
    File(PathBuf),
    Folder(PathBuf),
}

fn usual_paper() -> Result<Paper> {
    match std::env::var("BARROW_PAPER").unwrap_or_default().trim() {
        "" => Ok(Paper::default()),
        named => named.parse().map_err(|fault: Diagnostic| {
            Diagnostic::wrong_call(format!("BARROW_PAPER names an {}", fault.message))
                .hint(fault.hint.unwrap_or_default())
        }),
    }
}

impl Output {
    fn destination(&self) -> Result<Destination> {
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
        match destination {
            Destination::Stdout if self.split => {
                Err(Diagnostic::wrong_call("--split writes a file for each item").hint("give -o a folder"))
            }
            Destination::Stdout if self.open => {
                Err(Diagnostic::wrong_call("standard output cannot be opened")
                    .hint("give -o a file, or drop --open"))
            }
            _ => Ok(destination),
        }
    }

    fn wanted(&self, destination: &Destination) -> Result<request::Output> {
        let format = match (self.format, destination) {
            (None, Destination::File(path)) => Format::of(path)?,
            (format, _) => format,
        };
        let mut output = request::Output::default();
        output.format = format.unwrap_or(if self.tabletop { Format::Png } else { Format::Pdf });
        output.paper = self.paper.map_or_else(usual_paper, Ok)?;
        output.tabletop = self.tabletop;
        output.layout = self.layout;
        output.flip = self.flip;
        output.split = self.split;
        output.map = self.map;
        output.dpi = self.dpi;
        output.press = self.press;
        output.book.title.clone_from(&self.title);
        output.book.author.clone_from(&self.author);
        output.book.intro = self.intro.as_ref().map(Intro::open).transpose()?;
        if output.format.has_pages() || output.format == Format::Uvtt {
            output.templates = self.templates.as_ref().map(Folder::open).transpose()?;
        }
        Ok(output)
    }

    pub fn deliver(&self, order: Order, content: &Content, terminal: &Terminal) -> Result<()> {
        let disk = Disk {
            destination: self.destination()?,
            terminal,
            first_file: OnceLock::new(),
            replaced: Mutex::default(),
        };
        let mut request = Request::new(order);
        request.output = self.wanted(&disk.destination)?;
        request.jobs = terminal.jobs;
        request.deliver(content, &disk)?;
        terminal.end_progress();
        for line in files::written_so_far().into_iter().chain(request.output.advice()) {
            terminal.say(line);
        }
        match &disk.replaced.lock().unwrap_or_else(PoisonError::into_inner)[..] {
            [] => {}
            [only] => terminal
                .warn(&[Diagnostic::new(format!("replaced {}, which was there already", only.display()))]),
            [first, rest @ ..] => {
                terminal.warn(&[Diagnostic::new(format!(
                    "replaced {} and {} more, which were there already",
                    first.display(),
                    rest.len()
                ))]);
            }
        }
        if self.open
            && let Some(path) = disk.first_file.get()
            && open::that_detached(path).is_err()
        {
            terminal.warn(&[Diagnostic::new(format!("found no program to open {}", path.display()))]);
        }
        Ok(())
    }
}

struct Disk<'a> {
    destination: Destination,
    terminal: &'a Terminal,
    first_file: OnceLock<PathBuf>,
    /// Numbered files, whose names the user never typed.
    replaced: Mutex<Vec<PathBuf>>,
}

impl Sink for Disk<'_> {
    fn begin(&self, name: &FileName) -> Result<Box<dyn OpenFile + '_>> {
        let target = match (&self.destination, name.part()) {
            (Destination::Stdout, None) => Target::Stdout,
            (Destination::Stdout, Some(_)) => {
                let fault = Diagnostic::wrong_call("this makes several files, and standard output holds one");
                return Err(fault.hint("give -o a name, or leave it out"));
            }
            (Destination::File(path), None) => Target::Exactly(path.clone()),
            (Destination::File(path), Some(part)) => {
                let path = files::suffixed(path, part);
                self.replaced
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .extend(path.exists().then(|| path.clone()));
                Target::Exactly(path)
            }
            (Destination::Folder(folder), _) => Target::Beside(folder.join(name.to_string())),
        };
        Ok(Box::new(Writing { draft: Draft::begin(&target)?, first_file: &self.first_file }))
    }

    fn warn(&self, warnings: &[Diagnostic]) {
        self.terminal.warn(warnings);
    }

    fn note(&self, message: &str) {
        self.terminal.say(message);
    }

    fn progress(&self, done: usize, count: usize) -> Result<()> {
        self.terminal.progress(done, count);
        interrupt::check()
    }
}

struct Writing<'a> {
    draft: Draft,
    first_file: &'a OnceLock<PathBuf>,
}

impl OpenFile for Writing<'_> {
    fn add(&mut self, bytes: &[u8]) -> Result<()> {
        self.draft.add(bytes)
    }

    fn finish(self: Box<Self>) -> Result<()> {
        if let Some(path) = self.draft.finish()? {
            self.first_file.get_or_init(|| path);
        }
        Ok(())
    }
}
