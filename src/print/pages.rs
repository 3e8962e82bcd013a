//! Finished pages, and the files that they become.

use typst::layout::{Abs, Sides, Transform};
use typst::model::DocumentInfo;
use typst_layout::{Page, PagedDocument};
use typst_pdf::{PdfOptions, PdfStandard, PdfStandards};
use typst_render::RenderOptions;

use super::Options;
use super::letters::Letters;
use super::press::{BLEED, for_the_press};
use super::regions::{self, Region};
use super::typesetter::SetPages;
use crate::{Diagnostic, Result};

/// A gigabyte of picture.
const MOST_PIXELS: f64 = 250e6;
const INCHES_A_METRE: f64 = 1.0 / 0.0254;

/// Pages, set and imposed.
pub struct Pages {
    document: PagedDocument,
    /// Screen readers need tags, but an imposed sheet has no reading order to tag.
    is_tagged: bool,
    is_for_the_press: bool,
    warnings: Vec<Diagnostic>,
}

impl Pages {
    pub(super) fn bind(
        SetPages { mut pages, warnings, .. }: SetPages,
        title: &str,
        options: &Options,
    ) -> Self {
        for (page, number) in pages.iter_mut().zip(1..) {
            page.number = number;
            if options.press {
                page.bleed = Sides::splat(Abs::pt(BLEED));
            }
        }
        let info = DocumentInfo {
            title: Some(options.book.title.as_deref().unwrap_or(title).into()),
            author: options.book.author.iter().map(Into::into).collect(),
            ..DocumentInfo::default()
        };
        Self {
            document: PagedDocument::new(pages.into_iter().collect(), info),
            is_tagged: !options.layout.is_imposed() && !options.press,
            is_for_the_press: options.press,
            warnings,
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.document.pages().len()
    }

    /// Characters that no font can draw, text that leaves the page, and Typst's own warnings.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn page(&self, index: usize) -> Result<&Page> {
        self.document
            .pages()
            .get(index)
            .ok_or_else(|| Diagnostic::wrong_call(format!("there is no page at index {index}")))
    }

    /// A page's width and height, in points.
    pub(crate) fn size(&self, index: usize) -> Result<[f64; 2]> {
        let frame = &self.page(index)?.frame;
        Ok([frame.width().to_pt(), frame.height().to_pt()])
    }

    /// The parts on a page, after the `whole` page if that is one.
    pub(crate) fn regions(&self, index: usize, whole: Option<&str>) -> Result<Vec<Region>> {
        let [width, height] = self.size(index)?;
        let mut found = Vec::from_iter(
            whole.map(|part| Region { part: part.to_owned(), area: [0.0, 0.0, width, height] }),
        );
        regions::gather(&self.page(index)?.frame, Transform::identity(), &mut found);
        Ok(found)
    }

    pub fn pdf(&self) -> Result<Vec<u8>> {
        let written = |standards| {
            typst_pdf::pdf(
                &self.document,
                &PdfOptions { tagged: self.is_tagged, standards, ..PdfOptions::default() },
            )
        };
        // Our own pages meet PDF/UA-1. A user's template need not, and nor does a letter that no font has.
        let accessible = PdfStandards::new(&[PdfStandard::Ua_1]).ok().filter(|_| self.is_tagged);
        let pdf = accessible
            .and_then(|standards| written(standards).ok())
            .map_or_else(|| written(PdfStandards::default()), Ok)
            .map_err(|faults| Diagnostic::new(format!("cannot make a PDF: {}", faults[0].message)))?;
        if self.is_for_the_press { for_the_press(&pdf) } else { Ok(pdf) }
    }

    /// One page, counting from 0.
    pub fn svg(&self, index: usize) -> Result<String> {
        Ok(typst_svg::svg(self.page(index)?, &typst_svg::SvgOptions::default()))
    }

    /// The same, with its letters apart from it.
    pub(crate) fn svg_and_letters(&self, index: usize) -> Result<(String, Letters)> {
        let mut page = self.page(index)?.clone();
        let letters = Letters::lift(&mut page.frame);
        Ok((typst_svg::svg(&page, &typst_svg::SvgOptions::default()), letters))
    }

    /// One page, counting from 0, at this many pixels to the inch.
    pub fn png(&self, index: usize, dpi: u32) -> Result<Vec<u8>> {
        let (page, scale) = (self.page(index)?, f64::from(dpi) / 72.0);
        if page.frame.width().to_pt() * page.frame.height().to_pt() * scale * scale > MOST_PIXELS {
            return Err(Diagnostic::wrong_call(format!(
                "at {dpi} dpi this page is past the limit of 250 megapixels"
            ))
            .hint("lower --dpi"));
        }
        let picture = typst_render::render(
            page,
            &RenderOptions { pixel_per_pt: scale.into(), ..RenderOptions::default() },
        );
        let (mut file, dots) = (Vec::new(), (f64::from(dpi) * INCHES_A_METRE).round() as u32);
        let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: dots, yppu: dots, unit: png::Unit::Meter }));
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&picture.take_demultiplied()));
        written.map_err(|error| Diagnostic::new(format!("cannot make a PNG: {error}")))?;
        Ok(file)
    }
}
