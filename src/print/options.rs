//! How results are put on paper. None of it changes a result.

use super::Book;
use crate::base::keyword::keywords;
use crate::{Diagnostic, Result};

keywords! {
    /// The paper in the printer.
    #[derive(Default)]
    Paper, "paper" { #[default] A4 = "a4", Letter = "letter" }
}

keywords! {
    /// How pages are set and arranged. docs/printing.md has a picture of each.
    #[derive(Default)]
    Layout, "layout" {
        #[default]
        Sheet = "sheet",
        TwoUp = "two-up",
        Digest = "digest",
        Booklet = "booklet",
        Zine = "zine",
        Cards = "cards",
    }
}

keywords! {
    /// The edge on which a printer turns a booklet's sheets.
    #[derive(Default)]
    Flip, "flip" { #[default] Short = "short", Long = "long" }
}

keywords! {
    /// A map with no key.
    MapSize, "map size" {
        /// As large as the paper allows.
        Paper = "paper",
        /// On a page cut to fit it, four squares to the inch.
        Trimmed = "trimmed",
    }
}

/// Start from `Options::default()` and set what differs.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Options {
    pub paper: Paper,
    pub layout: Layout,
    pub flip: Flip,
    /// Print only the maps.
    pub map: Option<MapSize>,
    /// A folder of templates, fonts and pictures to use over the built-in ones.
    pub templates: Option<std::path::PathBuf>,
    pub book: Book,
    /// Make a digest for a print shop.
    pub press: bool,
    /// The threads that one call may use. 0 means 1.
    pub jobs: usize,
}

impl Options {
    /// Whether the pages can be put together as asked.
    pub(crate) fn check(&self) -> Result<()> {
        self.book.check()?;
        if self.press && self.layout != Layout::Digest {
            return Err(Diagnostic::wrong_call("a print shop takes a digest")
                .hint("--press goes with no other --layout"));
        }
        if !self.book.is_empty()
            && (self.map.is_some()
                || !matches!(self.layout.set_as(), Layout::Sheet | Layout::Digest | Layout::Zine))
        {
            let fault =
                Diagnostic::wrong_call("these pages have no cover to put a title, author or introduction on");
            return Err(fault.hint("use --layout sheet, digest, booklet or zine, without --map"));
        }
        if self.book.intro.is_some() && self.layout == Layout::Zine {
            return Err(Diagnostic::wrong_call("a zine has no panel to spare for --intro")
                .hint("use --layout booklet"));
        }
        Ok(())
    }
}

impl Layout {
    /// Whether its pages are rearranged on the paper after Typst has set them.
    pub fn is_imposed(self) -> bool {
        !matches!(self, Self::Sheet | Self::Digest)
    }

    /// The layout that templates are told of. A booklet's pages are the digest's.
    pub(super) fn set_as(self) -> Self {
        if self == Self::Booklet { Self::Digest } else { self }
    }
}
