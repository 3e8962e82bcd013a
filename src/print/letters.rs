//! A page's letters as outlines and places, apart from the rest of it. A browser paints them on a canvas in a fraction of
//! the time that it takes to read them as SVG.

use std::collections::HashMap;
use std::fmt::Write as _;

use serde::Serialize;
use ttf_parser::{GlyphId, OutlineBuilder};
use typst::layout::{Em, Frame, FrameItem, Ratio, Transform};
use typst::text::color::should_outline;
use typst::text::{FontInstance, TextItem};
use typst::visualize::Paint;

#[derive(Default, Serialize)]
pub(crate) struct Letters {
    /// Each as SVG path data, in its font's units.
    shapes: Vec<String>,
    runs: Vec<Run>,
    #[serde(skip)]
    known: HashMap<FontInstance, HashMap<u16, i32>>,
}

#[derive(Serialize)]
struct Run {
    ink: String,
    /// From the font's units to points on the page.
    matrix: [f32; 6],
    /// Each letter's shape, x and y in turn.
    letters: Vec<i32>,
}

#[derive(Default)]
struct PathData(String);

impl PathData {
    fn step(&mut self, command: char, numbers: &[f32]) {
        self.0.push(command);
        numbers.iter().for_each(|number| _ = write!(self.0, "{} ", number.round() as i32));
    }
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.step('M', &[x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.step('L', &[x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.step('Q', &[x1, y1, x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.step('C', &[x1, y1, x2, y2, x, y]);
    }

    fn close(&mut self) {
        self.step('Z', &[]);
    }
}

#[comemo::memoize]
fn outline(font: &FontInstance, glyph: u16) -> String {
    let mut outline = PathData::default();
    font.ttf().outline_glyph(GlyphId(glyph), &mut outline);
    outline.0
}

impl Letters {
    /// Takes them out of `frame`. Those that are clipped, stroked or many-coloured stay.
    pub(super) fn lift(frame: &mut Frame) -> Self {
        let mut letters = Self::default();
        letters.lift_from(frame, Transform::identity());
        letters
    }

    fn lift_from(&mut self, frame: &mut Frame, place: Transform) {
        let mut places =
            frame.items().map(|(at, _)| Transform::translate(at.x, at.y)).collect::<Vec<_>>().into_iter();
        frame.retain(|item| {
            let place = place.pre_concat(places.next().unwrap_or_default());
            match item {
                FrameItem::Text(text) => self.add(text, place).is_none(),
                FrameItem::Group(group) if group.clip.is_none() => {
                    self.lift_from(&mut group.frame, place.pre_concat(group.transform));
                    !group.frame.is_empty()
                }
                FrameItem::Tag(_) => false,
                _ => true,
            }
        });
    }

    fn add(&mut self, text: &TextItem, place: Transform) -> Option<()> {
        let (Paint::Solid(ink), None) = (&text.fill, &text.stroke) else { return None };
        let (units, known) = (text.font.units_per_em(), self.known.entry(text.font.clone()).or_default());
        let (mut x, mut y, mut letters) = (Em::zero(), Em::zero(), Vec::with_capacity(3 * text.glyphs.len()));
        for glyph in &text.glyphs {
            let shape = match known.get(&glyph.id) {
                Some(shape) => *shape,
                None if should_outline(&text.font, GlyphId(glyph.id)) => {
                    self.shapes.push(outline(&text.font, glyph.id));
                    *known.entry(glyph.id).or_insert(self.shapes.len() as i32 - 1)
                }
                None => return None,
            };
            let [across, up] =
                [x + glyph.x_offset, y + glyph.y_offset].map(|em| (em.get() * units).round() as i32);
            letters.extend([shape, across, up]);
            (x, y) = (x + glyph.x_advance, y + glyph.y_advance);
        }
        let scale = Ratio::new(text.size.to_pt() / units);
        let Transform { sx, ky, kx, sy, tx, ty } = place.pre_concat(Transform::scale(scale, -scale));
        let matrix = [sx.get(), ky.get(), kx.get(), sy.get(), tx.to_pt(), ty.to_pt()].map(|part| part as f32);
        self.runs.push(Run { ink: ink.to_hex().into(), matrix, letters });
        Some(())
    }
}
