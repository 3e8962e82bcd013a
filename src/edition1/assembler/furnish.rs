//! Where a room's furniture stands.

use super::{Brief, Filling};
use crate::base::grid::{Cell, Rect};
use crate::chance::Stream;
use crate::content::sites::Pieces;
use crate::document::Feature;
use crate::floor_plan::Furnishing;

/// Drawn two squares wide when there is just one, and room for it.
const LARGE: &[&str] = &[
    "boat",
    "cart",
    "fountain",
    "pit",
    "pool",
    "roots",
    "rug",
    "sarcophagus",
    "table",
    "tree",
    "web",
    "well",
    "wheel",
];

/// Places one kind of piece, leaving floor for the `later` ones.
fn place(floor: &mut Furnishing, Pieces { count, kind }: &Pieces, later: usize, features: &mut Vec<Feature>) {
    let block = |cell: Cell| Rect { x: cell.0, y: cell.1, width: 2, height: 2 };
    let may_be_large =
        *count == 1 && LARGE.contains(kind) && floor.free.len() >= later + 4 + floor.doors.len();
    let large = floor
        .free
        .iter()
        .copied()
        .find(|corner| may_be_large && block(*corner).cells().all(|cell| floor.is_clear(cell)));
    if let Some(at) = large {
        floor.free.retain(|cell| !block(at).contains(*cell));
        features.push(Feature { large: true, ..Feature::new(kind, at) });
    } else {
        features.extend(floor.place(*count, kind).into_iter().map(|at| Feature::new(kind, at)));
    }
}

impl Brief<'_> {
    /// Every piece that the entry names, clear of the stairs and the room's number.
    pub(super) fn furnish(&self, room: usize, filling: Filling) -> Vec<Feature> {
        let one = |kind: &'static str| Pieces { count: 1, kind };
        let mut pieces: Vec<Pieces> = match filling {
            Filling::Scene { scene, setting, .. } => {
                [&scene.settings[setting].features[..], &scene.features].concat()
            }
            Filling::Room(_, record) => record.features.clone(),
            Filling::Trap(_, trap) => trap
                .features
                .iter()
                .filter(|pieces| pieces.kind != "trap")
                .cloned()
                .chain([one("trap")])
                .collect(),
            Filling::Shrine(..) => vec![one("statue")],
        };
        pieces.sort_by_key(|pieces| (!LARGE.contains(&pieces.kind), std::cmp::Reverse(pieces.count)));
        let space = &self.layout.spaces[room];
        let stream: &mut Stream = &mut self.recipe.seed.stream(&format!("room/{}/furniture", room + 1));
        let (stairs, doors): (Vec<_>, Vec<_>) =
            self.layout.doorways(room).partition(|(_, next)| next.is_none());
        let is_free = |cell: &Cell| {
            space.holds(*cell) && *cell != space.area.centre() && stairs.iter().all(|stair| stair.0 != *cell)
        };
        let mut floor = Furnishing {
            space,
            free: stream.shuffled(space.area.cells().filter(is_free)),
            doors: doors.iter().map(|door| door.0).collect(),
        };
        let mut features = Vec::new();
        for (index, these) in pieces.iter().enumerate() {
            place(
                &mut floor,
                these,
                pieces[index + 1..].iter().map(|later| later.count as usize).sum(),
                &mut features,
            );
        }
        features
    }
}
