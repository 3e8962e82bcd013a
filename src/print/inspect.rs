//! Faults that Typst does not warn of: characters that no font has, and text that leaves the page.

use std::collections::BTreeSet;

use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst_layout::Page;

use crate::Diagnostic;

#[derive(Default)]
struct Findings {
    missing: BTreeSet<char>,
    astray: Option<String>,
}

impl Findings {
    fn look(&mut self, frame: &Frame, place: Transform, page: Size) {
        for (at, item) in frame.items() {
            match item {
                FrameItem::Group(group) => {
                    self.look(
                        &group.frame,
                        place.pre_concat(Transform::translate(at.x, at.y)).pre_concat(group.transform),
                        page,
                    );
                }
                FrameItem::Text(run) => {
                    let blanks = run.glyphs.iter().filter(|glyph| glyph.id == 0);
                    self.missing
                        .extend(blanks.filter_map(|glyph| run.text.get(glyph.range())).flat_map(str::chars));
                    let is_off = |end: Point| {
                        end.x < Abs::zero() || end.y < Abs::zero() || end.x > page.x || end.y > page.y
                    };
                    if run.text.contains(char::is_alphanumeric)
                        && [*at, *at + Point::with_x(run.width())]
                            .iter()
                            .any(|end| is_off(end.transform(place)))
                    {
                        self.astray.get_or_insert_with(|| {
                            run.text.as_str().replace('\u{a0}', " ").chars().take(30).collect()
                        });
                    }
                }
                _ => {}
            }
        }
    }
}

pub(super) fn faults(pages: &[Page]) -> impl Iterator<Item = Diagnostic> {
    let mut found = Findings::default();
    pages.iter().for_each(|page| found.look(&page.frame, Transform::identity(), page.frame.size()));
    let named: Vec<String> = found
        .missing
        .iter()
        .map(|letter| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(*letter)))
        .collect();
    let missing = (!named.is_empty()).then(|| {
        Diagnostic::new(format!("no font can draw {}", named.join(", ")))
            .hint("put a font that can in a folder, and give it as --templates")
    });
    missing.into_iter().chain(
        found
            .astray
            .map(|text| Diagnostic::new(format!("text runs off the page at `{}`", text.escape_debug()))),
    )
}
