//! How results are put on paper. None of it changes a result.

use crate::base::keyword::keywords;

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
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    pub paper: Paper,
    pub layout: Layout,
    pub flip: Flip,
    /// Print only the maps.
    pub map: Option<MapSize>,
    /// A folder of templates, fonts and pictures to use over the built-in ones.
    pub templates: Option<std::path::PathBuf>,
    /// The threads that one call may use. 0 means 1.
    pub jobs: usize,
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
