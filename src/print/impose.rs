//! Arranges finished pages on sheets of paper. Text stays text, and fonts stay shared.

use typst::layout::{Angle, Frame, FrameItem, Point, Size, Transform};
use typst::syntax::Span;
use typst::visualize::Geometry;
use typst_layout::Page;

use super::{Flip, Layout};

/// The pages of a zine in each row of its sheet, counting from 0. The top row is upside down.
const ZINE: [usize; 8] = [4, 3, 2, 1, 5, 6, 7, 0];
pub(super) const ZINE_PAGES: usize = ZINE.len();

/// One side of a sheet: its pages row by row, each with whether it is turned over.
type Side = Vec<(usize, bool)>;

fn sides(layout: Layout, flip: Flip, pages: usize) -> Vec<Side> {
    let in_order = |each: usize| {
        (0..pages)
            .step_by(each)
            .map(|first| (first..pages.min(first + each)).map(|page| (page, false)).collect())
            .collect()
    };
    match layout {
        Layout::Booklet => {
            let side = |inner: usize| match (inner % 2, flip, pages - 1 - inner) {
                (0, _, outer) => vec![(outer, false), (inner, false)],
                (_, Flip::Short, outer) => vec![(inner, false), (outer, false)],
                (_, Flip::Long, outer) => vec![(outer, true), (inner, true)],
            };
            (0..pages / 2).map(side).collect()
        }
        Layout::Zine => {
            let sheet = |first: usize| {
                ZINE.iter().enumerate().map(|(panel, page)| (first + page, panel < 4)).collect()
            };
            (0..pages).step_by(ZINE_PAGES).map(sheet).collect()
        }
        Layout::Cards => in_order(8),
        _ => in_order(2),
    }
}

/// The frame less its links and tags, which describe a reading order that imposing undoes.
fn ink_alone(frame: &Frame) -> Frame {
    let mut ink = frame.clone();
    ink.retain(|item| {
        if let FrameItem::Group(group) = item {
            group.frame = ink_alone(&group.frame);
        }
        !matches!(item, FrameItem::Link(..) | FrameItem::Tag(_))
    });
    ink
}

/// Lays `pages` in the middle of copies of `sheet`, which bears the fold and cut marks.
pub(super) fn impose(pages: &[Page], sheet: &Page, layout: Layout, flip: Flip) -> Vec<Page> {
    let (columns, rows) = if matches!(layout, Layout::Zine | Layout::Cards) { (4, 2) } else { (2, 1) };
    let (paper, marks) = (sheet.frame.size(), ink_alone(&sheet.frame));
    let lay = |side: Side| {
        let mut frame = Frame::hard(paper);
        for (slot, (index, is_turned)) in side.into_iter().enumerate() {
            let (page, mut ink) = (&pages[index], ink_alone(&pages[index].frame));
            let Size { x: width, y: height } = ink.size();
            if let Some(fill) = page.fill_or_transparent() {
                ink.prepend(
                    Point::zero(),
                    FrameItem::Shape(Geometry::Rect(ink.size()).filled(fill), Span::detached()),
                );
            }
            if is_turned {
                ink.transform(Transform::rotate_at(Angle::deg(180.0), width / 2.0, height / 2.0));
            }
            let (right, down) = (
                (slot % columns) as f64 - columns as f64 / 2.0,
                (slot / columns) as f64 - f64::from(rows) / 2.0,
            );
            frame.push_frame(Point::new(paper.x / 2.0 + width * right, paper.y / 2.0 + height * down), ink);
        }
        frame.push_frame(Point::zero(), marks.clone());
        Page { frame, ..sheet.clone() }
    };
    sides(layout, flip, pages.len()).into_iter().map(lay).collect()
}

/// Puts each sheet's back after it. If any has one, the rest get a blank, so that all can be printed on both sides.
pub(super) fn with_backs(sheets: Vec<Page>, backs: Vec<Option<Page>>) -> Vec<Page> {
    if backs.iter().all(Option::is_none) {
        return sheets;
    }
    let both_sides = |(sheet, back): (Page, Option<Page>)| {
        let back = back.unwrap_or_else(|| Page { frame: Frame::hard(sheet.frame.size()), ..sheet.clone() });
        [sheet, Page { frame: ink_alone(&back.frame), ..back }]
    };
    sheets.into_iter().zip(backs).flat_map(both_sides).collect()
}
