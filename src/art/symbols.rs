//! What a map draws besides floor and walls. Each symbol fills a box of 100 by 100, as a feature does.

use super::features::FEATURES;
use super::pen::drawing;
use crate::document::LinkKind;

/// Doors hang from left to right. An entrance has the outside above it.
#[rustfmt::skip]
const FITTINGS: &[(&str, &str)] = &[
    ("entrance", "<path d='M50 92 14 34H36V4H64V34H86Z' fill='#000' stroke='none'/>"),
    ("door", "<path d='M0 50H100' stroke-width='12'/><path d='M12 31H88V69H12Z' stroke-width='8'/>"),
    ("stuck", "<path d='M0 50H100' stroke-width='12'/><path d='M12 31H88V69H12Z' stroke-width='8'/><path d='M12 31H88L12 69Z' fill='#000'/>"),
    ("locked", "<path d='M0 50H100' stroke-width='12'/><path d='M12 31H88V69H12Z' fill='#000' stroke-width='8'/>"),
    ("blocked", "<path d='M14 22 86 78M86 22 14 78' stroke-width='15' stroke-linecap='round'/>"),
    ("secret", "<path d='M0 50H100' stroke-width='12'/><circle cx='50' cy='50' r='44' stroke='none'/><path d='M69 27C55 8 24 20 33 38 39 50 62 49 68 62 76 82 43 92 29 73' fill='none' stroke-width='12' stroke-linecap='round'/>"),
    ("window", "<path d='M0 37H100V63H0Z'/><path d='M0 50H100' stroke-width='4'/>"),
    ("stairs up", "<path d='M4 4H96V96H4Z'/><path d='M42 22H58M33 41H67M24 60H76M15 79H85' stroke-width='10'/>"),
    ("stairs down", "<path d='M4 4H96V96H4Z' fill='#000'/><path d='M15 22H85M24 41H76M33 60H67M42 79H58' stroke='#fff' stroke-width='10'/>"),
    ("steps", "<path d='M10 14H90M20 38H80M30 62H70M40 86H60' stroke-width='10'/>"),
    ("to another district", "<circle cx='50' cy='50' r='46' fill='#000'/><path d='M24 28 46 50 24 72M52 28 74 50 52 72' fill='none' stroke='#fff' stroke-width='11'/>"),
    ("water", "<path d='M18 36q8-12 16 0t16 0 16 0 16 0M18 66q8-12 16 0t16 0 16 0 16 0' fill='none' stroke-width='5'/>"),
    ("north", "<path d='M50 4 80 94 50 72 20 94Z'/><path d='M50 4 80 94 50 72Z' fill='#000'/>"),
];

pub(super) fn symbol(name: &str) -> &'static str {
    drawing(FITTINGS, name).or_else(|| drawing(FEATURES, name)).unwrap_or_default()
}

/// Fittings in their own order, then features.
pub(super) fn legend_order(name: &str) -> (usize, &str) {
    (FITTINGS.iter().position(|(known, _)| *known == name).unwrap_or(FITTINGS.len()), name)
}

pub(super) fn door_symbol(kind: LinkKind) -> Option<&'static str> {
    (!matches!(kind, LinkKind::Open | LinkKind::Stairs)).then(|| kind.word())
}
