//! Where on a page each part of an item stands. A template marks one by giving its block a label that starts with `part-`.

use serde::Serialize;
use typst::layout::{Frame, FrameItem, Transform};

const PREFIX: &str = "part-";

#[derive(Serialize)]
pub(crate) struct Region {
    pub part: String,
    /// Its left, top, width and height, in points.
    pub area: [f64; 4],
}

pub(super) fn gather(frame: &Frame, place: Transform, found: &mut Vec<Region>) {
    for (at, item) in frame.items() {
        let FrameItem::Group(group) = item else { continue };
        let place = place.pre_concat(Transform::translate(at.x, at.y)).pre_concat(group.transform);
        match group.label.and_then(|label| Some(label.resolve().strip_prefix(PREFIX)?.to_owned())) {
            Some(part) => {
                let [start, end] = [Default::default(), group.frame.size().to_point()]
                    .map(|corner: typst::layout::Point| corner.transform(place));
                let area = [
                    start.x.min(end.x),
                    start.y.min(end.y),
                    (end.x - start.x).abs(),
                    (end.y - start.y).abs(),
                ];
                found.push(Region { part, area: area.map(|length| length.to_pt()) });
            }
            None => gather(&group.frame, place, found),
        }
    }
}
