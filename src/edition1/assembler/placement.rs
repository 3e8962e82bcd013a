//! Which scene, room or trap goes where.

use super::{Brief, FloorPlan, Strand};
use crate::base::vocabulary::{RoomKind, Temper};
use crate::chance::Stream;
use crate::content::records::God;
use crate::content::sites::{Room, Scene, Storey, Trap};
use crate::{Diagnostic, Result};

/// Every dungeon with the rooms for it has one of each of these before the danger level has its say.
const QUOTA: [RoomKind; 5] =
    [RoomKind::Creatures, RoomKind::Trap, RoomKind::Meddle, RoomKind::Breather, RoomKind::Lore];

/// What a room is written from.
#[derive(Clone, Copy)]
pub(super) enum Filling<'a> {
    Scene { story: usize, scene: &'a Scene, setting: usize },
    Room(&'a str, &'a Room),
    Trap(&'a str, &'a Trap),
    Shrine(&'a str, &'a God),
}

impl<'a> Filling<'a> {
    pub fn kind(self) -> RoomKind {
        match self {
            Self::Scene { scene, .. } => scene.kind,
            Self::Room(_, room) => room.kind,
            Self::Trap(..) => RoomKind::Trap,
            Self::Shrine(..) => RoomKind::Breather,
        }
    }

    pub fn is_witchcraft(self) -> bool {
        matches!(self, Self::Room(_, room) if room.witchcraft)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Room(_, Room { foes: Some(foes), .. }) if foes.temper == Temper::Hostile)
    }

    /// A scene in each of its settings. Anything else has none.
    pub fn settings(self) -> impl Iterator<Item = Self> {
        let scene = if let Self::Scene { story, scene, .. } = self { Some((story, scene)) } else { None };
        scene.into_iter().flat_map(|(story, scene)| {
            (0..scene.settings.len()).map(move |setting| Self::Scene { story, scene, setting })
        })
    }

    /// Its room's name, which no other room should share.
    pub fn name(self) -> &'a str {
        match self {
            Self::Scene { scene, setting, .. } => &scene.settings[setting].name,
            Self::Room(_, room) => &room.name,
            Self::Trap(_, trap) => &trap.name,
            Self::Shrine(_, god) => &god.name,
        }
    }

    /// The phrase for its hiding place.
    pub fn cache(self) -> &'a str {
        match self {
            Self::Scene { scene, setting, .. } => &scene.settings[setting].cache,
            Self::Room(_, room) => &room.cache,
            Self::Trap(_, trap) => &trap.cache,
            Self::Shrine(..) => "Behind the shrine",
        }
    }
}

impl<'a> Brief<'a> {
    /// Whether this would put a bilge on the upper deck, or the like.
    pub(super) fn is_misplaced(&self, filling: Filling, room: usize) -> bool {
        let storey = match filling {
            Filling::Scene { scene, setting, .. } => scene.settings[setting].level,
            Filling::Room(_, record) => record.level,
            _ => None,
        };
        let FloorPlan { plan, levels, .. } = &self.layout;
        let last = levels.iter().copied().max().unwrap_or(0);
        storey.is_some_and(|storey| {
            levels[room] != if (storey == Storey::Top) == plan.climbs() { last } else { 0 }
        })
    }

    /// Everything outside the stories that suits this theme. Its own entries tend to come before shared ones.
    pub(super) fn stock(&self, stream: &mut Stream) -> Vec<Filling<'a>> {
        let (content, id) = (self.phrases.content, self.theme_id);
        let rooms =
            content.near_theme::<Room>(id).filter(|(_, room)| self.recipe.witchcraft || !room.witchcraft);
        let rooms = rooms.map(|(name, room)| (&room.suits, Filling::Room(name, room)));
        let traps =
            content.near_theme::<Trap>(id).map(|(name, trap)| (&trap.suits, Filling::Trap(name, trap)));
        let suited = rooms.chain(traps).filter(|(suits, _)| self.theme.is_among(id, suits));
        let suited: Vec<_> =
            suited.map(|(suits, filling)| (suits.iter().any(|place| **place == *id), filling)).collect();
        // Shared entries are spread thinner the more they outnumber the theme's own.
        let thinness = (2 * suited.len() / suited.iter().filter(|entry| entry.0).count().max(1)).max(4);
        let mut stock: Vec<_> = suited
            .into_iter()
            .map(|(is_own, filling)| (stream.below(1000 * if is_own { 1 } else { thinness }), filling))
            .collect();
        stock.sort_by_key(|entry| entry.0);
        stock.into_iter().map(|entry| entry.1).collect()
    }

    /// Dead ends that only a secret door leads to. In a house or a hull the gap in the plan would give them away.
    pub(super) fn hidden_rooms(&self, stream: &mut Stream) -> Vec<usize> {
        let layout = &self.layout;
        let can_hide = |&room: &usize| {
            room != layout.goal
                && layout.is_dead_end(room)
                && layout.doorways(room).all(|(_, next)| next.is_some())
        };
        let most = if layout.plan.is_built() { 0 } else { (layout.spaces.len() + 5) / 12 };
        stream
            .shuffled(layout.rooms().filter(can_hide))
            .into_iter()
            .take(most)
            .filter(|_| stream.percent(65))
            .collect()
    }

    /// Puts each story's scenes in rooms at their depths, and tells the story where they are.
    fn stage(
        &self,
        stories: &mut [Strand<'a>],
        fillings: &mut [Option<Filling<'a>>],
        hidden: &[usize],
        stream: &mut Stream,
    ) {
        let layout = &self.layout;
        let steps = layout.steps_from(0);
        let count = stories.len();
        let mut taken: Vec<usize> = hidden.iter().copied().chain([layout.goal]).collect();
        for (index, story) in stories.iter_mut().enumerate() {
            // The main story runs the whole depth. Each other keeps to its own stretch of the key.
            let stretch = layout.spaces.len() / count.saturating_sub(1).max(1);
            let (start, length) =
                if index == 0 { (0, layout.spaces.len()) } else { ((index - 1) * stretch, stretch) };
            for depth in 0..4 {
                let aim = start + length * (2 * depth + 1) / 8;
                let awkwardness = |room: &usize| {
                    2 * room.abs_diff(aim)
                        + 3 * layout.exits(*room).saturating_sub(2)
                        + 3 * usize::from(layout.is_dead_end(*room))
                        + stream.below(6)
                };
                let free = layout.rooms().filter(|room| !taken.contains(room));
                story.rooms[depth] = if (index, depth) == (0, 3) {
                    layout.goal
                } else {
                    free.min_by_key(awkwardness).unwrap_or(0)
                };
                taken.push(story.rooms[depth]);
            }
            story.rooms[..if index == 0 { 3 } else { 4 }].sort_by_key(|&room| (steps[room], room));
            for (scene, room) in story.thread.scenes.iter().zip(story.rooms) {
                let settings = stream.shuffled(Filling::Scene { story: index, scene, setting: 0 }.settings());
                let is_new = |setting: &&Filling| {
                    fillings.iter().flatten().all(|other| other.name() != setting.name())
                };
                fillings[room] = settings
                    .iter()
                    .min_by_key(|setting| (!is_new(setting), self.is_misplaced(**setting, room)))
                    .copied();
                story.phrases.bind(format!("@{}", scene.id), (room + 1).to_string());
            }
        }
    }

    /// Draws `count` entries by quota and then by the danger level's mix, with no name twice.
    fn deal(&self, staged: &[Filling<'a>], count: usize, stream: &mut Stream) -> Result<Vec<Filling<'a>>> {
        let mut stock = self.stock(stream);
        stock.retain(|filling| staged.iter().all(|scene| scene.name() != filling.name()));
        stock.sort_by_key(|filling| self.stocking.prefers_hostile && !filling.is_hostile());
        let lacking = QUOTA.into_iter().filter(|kind| staged.iter().all(|scene| scene.kind() != *kind));
        let mut kinds = lacking.chain(self.stocking.mix.iter().copied().cycle()).take(20 * count);
        let mut witches = if self.recipe.witchcraft { count.div_ceil(20) } else { 0 };
        let mut shrines = usize::from(stream.percent(30 + 3 * count));
        let mut hand: Vec<Filling> = Vec::new();
        while hand.len() < count {
            let kind = kinds.next();
            let is_last_call = count - hand.len() <= witches;
            let is_wanted = |filling: &Filling| match kind {
                _ if witches > 0 && (is_last_call || kind == Some(RoomKind::Creatures)) => {
                    filling.is_witchcraft()
                }
                Some(kind) => filling.kind() == kind && !filling.is_witchcraft(),
                None => true,
            };
            // One of each kind is held back for a reroll, until nothing else is left.
            let plenty = kind.is_none()
                || hand.iter().all(|held| Some(held.kind()) != kind)
                || stock.iter().filter(|filling| is_wanted(filling)).count() > 1;
            let drawn = stock.iter().copied().find(is_wanted).filter(|_| plenty);
            if kind == Some(RoomKind::Breather)
                && !is_last_call
                && (shrines > 0 || (drawn.is_none() && hand.len() < QUOTA.len()))
            {
                let (id, god) = self.phrases.content.any::<God>(stream)?;
                hand.push(Filling::Shrine(id, god));
                shrines = 0;
            } else if let Some(drawn) = drawn {
                witches -= usize::from(drawn.is_witchcraft() && witches > 0);
                stock.retain(|filling| filling.name() != drawn.name());
                hand.push(drawn);
            } else if is_last_call {
                witches = 0;
            } else if kind.is_none() {
                return Err(Diagnostic::new(format!(
                    "the {} theme has too few entries for this many rooms",
                    self.theme_id
                )));
            }
        }
        Ok(hand)
    }

    pub(super) fn fill_rooms(
        &self,
        stories: &mut [Strand<'a>],
        hidden: &[usize],
        stream: &mut Stream,
    ) -> Result<Vec<Filling<'a>>> {
        let layout = &self.layout;
        let mut fillings = vec![None; layout.spaces.len()];
        self.stage(stories, &mut fillings, hidden, stream);
        let staged: Vec<Filling> = fillings.iter().flatten().copied().collect();
        let mut free = stream.shuffled(layout.rooms().filter(|&room| fillings[room].is_none()));
        let mut hand = self.deal(&staged, free.len(), stream)?;
        // The choosiest go first: nothing alive is sealed in, vaults lie at dead ends, and traps bar the way.
        let pecking_order = [RoomKind::Creatures, RoomKind::Vault, RoomKind::Trap];
        hand.sort_by_key(|filling| {
            pecking_order.iter().position(|kind| *kind == filling.kind()).unwrap_or(3)
        });
        for filling in hand {
            let misfit = |&index: &usize| {
                let (room, is_hidden) = (free[index], hidden.contains(&free[index]));
                let is_entrance = layout.openings.iter().any(|opening| opening.0 == room);
                let is_dead_end = i32::from(layout.is_dead_end(room));
                5 * i32::from(self.is_misplaced(filling, room))
                    + match filling.kind() {
                        RoomKind::Creatures => {
                            9 * i32::from(is_hidden)
                                + is_dead_end
                                + i32::from(is_entrance)
                                + i32::from(layout.spaces[room].area.squares() < 20)
                        }
                        RoomKind::Vault => 3 * i32::from(is_entrance) - i32::from(is_hidden) - is_dead_end,
                        RoomKind::Trap => 2 * i32::from(is_hidden) + is_dead_end + i32::from(room == 0),
                        _ => 0,
                    }
            };
            let best = (0..free.len()).min_by_key(misfit).unwrap_or(0);
            fillings[free.remove(best)] = Some(filling);
        }
        Ok(fillings.into_iter().flatten().collect())
    }
}
