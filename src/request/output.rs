//! What files to make, and the choices that make no sense together.

use std::path::Path;

use crate::base::keyword::keywords;
use crate::print::{Book, Flip, Layout, MapSize, Options, Paper};
use crate::{Diagnostic, Folder, Result};

const MOST_ITEMS_AS_PAGES: usize = 10_000;

keywords! {
    /// A kind of file.
    #[derive(Default)]
    Format, "format" {
        #[default] Pdf = "pdf", Png = "png", Svg = "svg", Typst = "typst", Json = "json", Toml = "toml",
        Markdown = "markdown", Text = "text", Uvtt = "uvtt", Kettlewright = "kettlewright", Html = "html",
    }
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Typst => "typ",
            Self::Markdown => "md",
            Self::Text => "txt",
            Self::Kettlewright => "json",
            Self::Pdf | Self::Png | Self::Svg | Self::Json | Self::Toml | Self::Uvtt | Self::Html => {
                self.word()
            }
        }
    }

    pub fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg | Self::Typst)
    }

    /// Whether it is words or data that a terminal can show.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Json | Self::Toml | Self::Markdown | Self::Text)
    }

    pub(super) fn needs_typst(self) -> bool {
        self.has_pages() || self == Self::Uvtt
    }

    /// The format with this word or extension, in any case.
    pub fn named(name: &str) -> Result<Self> {
        let by_extension = Self::ALL.iter().find(|format| format.extension().eq_ignore_ascii_case(name));
        by_extension.map_or_else(|| name.parse(), |format| Ok(*format))
    }

    /// The format that a file's extension asks for, if it has one.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let Some(ending) = path.extension() else { return Ok(None) };
        Self::named(&ending.to_string_lossy()).map(Some).map_err(|_| {
            Diagnostic::wrong_call(format!("cannot tell a format from the name {}", path.display())).hint(
                "end it with .pdf, .png, .svg, .typ, .json, .toml, .md, .txt, .html or .uvtt, or give --format",
            )
        })
    }
}

/// Each field is the flag of the same name. None of them changes a result.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Output {
    pub format: Format,
    pub paper: Paper,
    pub layout: Layout,
    pub flip: Option<Flip>,
    /// A file for each item.
    pub split: bool,
    /// The map alone.
    pub map: bool,
    /// As a PNG, the picture that a Universal VTT file holds.
    pub tabletop: bool,
    pub dpi: Option<u32>,
    pub templates: Option<Folder>,
    /// Its title, author and introduction.
    pub book: Book,
    /// A digest for a print shop. It stands in for the usual layout.
    pub press: bool,
}

impl Output {
    pub(crate) fn check(&self, count: usize) -> Result<()> {
        let refuse = |cause: &str, hint: &str| Err(Diagnostic::wrong_call(cause).hint(hint));
        if self.layout != Layout::Sheet && !self.format.has_pages() {
            return refuse(
                "this format has no pages to lay out",
                "--layout goes with pdf, png, svg and typst",
            );
        }
        if !self.book.is_empty() && !self.format.has_pages() {
            return refuse(
                "this format has no cover",
                "--title, --author and --intro go with pdf, png, svg and typst",
            );
        }
        if self.press && (self.format != Format::Pdf || self.map) {
            return refuse(
                "a print shop takes a book as a PDF",
                "--press goes with no --map, and no other --format",
            );
        }
        if self.tabletop
            && (!matches!(self.format, Format::Png | Format::Uvtt) || self.layout != Layout::Sheet)
        {
            return refuse(
                "a tabletop's picture is one PNG",
                "--tabletop goes with --format png, and no --layout",
            );
        }
        if self.flip.is_some() && self.layout != Layout::Booklet {
            return refuse("only a booklet is flipped", "--flip goes with --layout booklet");
        }
        if self.map && !self.format.needs_typst() {
            return refuse("this format cannot hold a map", "--map goes with pdf, png, svg, typst and uvtt");
        }
        if self.dpi.is_some() && !matches!(self.format, Format::Png | Format::Uvtt | Format::Svg) {
            return refuse("this format has no pixels", "--dpi goes with png and uvtt");
        }
        if !(10..=1200).contains(&self.dpi()) {
            return refuse("--dpi runs from 10 to 1200", "300 suits a printer");
        }
        if count > MOST_ITEMS_AS_PAGES && (self.format.needs_typst() || self.format == Format::Html) {
            return refuse(
                "the limit is 10,000 items as pages",
                "make fewer, or up to 100,000 as json, toml, markdown or text",
            );
        }
        Ok(())
    }

    pub(super) fn layout(&self) -> Layout {
        if self.press && self.layout == Layout::Sheet { Layout::Digest } else { self.layout }
    }

    pub(super) fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(if self.format == Format::Uvtt || self.tabletop { 100 } else { 200 })
    }

    pub(crate) fn options(&self, jobs: usize) -> Options {
        let size =
            if matches!(self.format, Format::Png | Format::Svg) { MapSize::Trimmed } else { MapSize::Paper };
        let Self { paper, press, .. } = *self;
        Options {
            paper,
            layout: self.layout(),
            book: self.book.clone(),
            press,
            flip: self.flip.unwrap_or_default(),
            map: self.map.then_some(size),
            templates: None,
            jobs,
        }
    }

    /// How to get the layout off a home printer, if that needs saying.
    pub fn advice(&self) -> Option<String> {
        let flip = self.flip.unwrap_or_default();
        let steps = match self.layout {
            Layout::Booklet => &format!(
                "on both sides, flipping on the {flip} edge. Fold the stack in half and staple the fold"
            ),
            Layout::Zine => {
                "with any map page on the back of its sheet. Fold on the dotted lines, cut the solid one, push the ends together and close it like a book"
            }
            Layout::Cards => "on one side, on card if you have it. Cut between the marks",
            Layout::TwoUp => "on one side. Cut on the dashed line",
            Layout::Sheet | Layout::Digest => return None,
        };
        Some(format!("Print at actual size, {steps}."))
    }
}
