//! Which pictures an item gets: its cover, and the spots that fill a page's spare room.

use serde::Serialize;

use crate::art::{self, Scene};
use crate::base::vocabulary::{Plan, Sight, Tone};
use crate::chance::{Seed, Stream};
use crate::document::{Dungeon, Item};

/// For what has no story to choose its own.
const EVERYDAY: [&str; 9] =
    ["lantern", "key", "sword", "chest", "book", "candle", "helmet", "goblet", "raven"];

/// A picture depends on its item's name, which players' copies have too.
fn chance(name: &str, part: &str) -> Stream {
    Stream::named(name, &format!("picture/{part}"))
}

/// What the pictures of something with this name show, the most telling first. A season has its last night's.
fn figures<'a>(dungeon: Option<&'a Dungeon>, name: &str) -> Vec<&'a str> {
    let mut own: Vec<&str> = Vec::new();
    if let Some(Dungeon { pictures, monsters, relics, .. }) = dungeon {
        let others =
            monsters.iter().map(|monster| &monster.figure).chain(relics.iter().map(|relic| &relic.figure));
        for name in pictures.iter().chain(others.flatten()) {
            own.extend(Some(&**name).filter(|name| !own.contains(name) && !art::figure(name).is_empty()));
        }
    }
    if own.is_empty() { everyday_figures(name) } else { own }
}

fn everyday_figures(name: &str) -> Vec<&'static str> {
    chance(name, "figures").shuffled(EVERYDAY)
}

fn scene(theme: &str, plan: Plan) -> Scene {
    match (theme.parse(), plan) {
        (Ok(Sight::Ruin), _) => Scene::Ruin,
        (Ok(Sight::Temple), _) => Scene::Temple,
        (Ok(Sight::Farmhouse), _) => Scene::Farmhouse,
        (_, Plan::Halls) => Scene::Crypt,
        (_, Plan::Tunnels) => Scene::Mine,
        (_, Plan::Caves) => Scene::Cave,
        (_, Plan::House) => Scene::Mansion,
        (_, Plan::Hull) => Scene::Ship,
        (_, Plan::Tower) => Scene::Tower,
        (_, Plan::Forest) => Scene::Forest,
    }
}

fn scene_of(item: &Item) -> Scene {
    match item.dungeons().pop() {
        Some(dungeon) => scene(&dungeon.theme, dungeon.plan),
        None => item.chart().map_or(Scene::Country, |chart| scene("", chart.plan)),
    }
}

fn woodcut(scene: Scene, dungeon: Option<&Dungeon>, name: &str, seed: Option<&Seed>, count: usize) -> String {
    let chance = &mut chance(
        &seed.map_or(name.to_owned(), |seed| format!("{seed} {name}")),
        &format!("cover/{count}"),
    );
    let tone = dungeon.and_then(|dungeon| dungeon.tone).unwrap_or_else(|| *chance.pick(Tone::ALL));
    art::cover(chance, scene, tone, art::figure(figures(dungeon, name)[0]))
}

/// One dungeon's own scene, or for a collection the scene that its items share, or else open country.
pub(super) fn cover(items: &[Item]) -> String {
    let first = &items[0];
    let scene = Some(scene_of(first)).filter(|own| items.iter().all(|item| scene_of(item) == *own));
    woodcut(scene.unwrap_or(Scene::Country), first.dungeons().pop(), first.name(), first.seed(), items.len())
}

/// The scene of one of a season's nights.
pub(super) fn frontispiece(dungeon: &Dungeon) -> String {
    woodcut(scene(&dungeon.theme, dungeon.plan), Some(dungeon), &dungeon.name, dungeon.seed.as_ref(), 1)
}

/// Pictures for one page.
#[derive(Serialize)]
pub(super) struct Spots {
    /// A wide still life, for the foot of a page.
    spot: String,
    /// One figure, for a page that would be blank.
    plate: String,
}

impl Spots {
    pub fn of(item: &Item, place: usize) -> Self {
        Self::showing(figures(item.dungeons().pop(), item.name()), item.name(), place)
    }

    pub fn of_a_night(dungeon: &Dungeon, place: usize) -> Self {
        Self::showing(figures(Some(dungeon), &dungeon.name), &dungeon.name, place)
    }

    /// For a key, whose one figure is none of those on the story's page before it.
    pub fn of_a_key(dungeon: &Dungeon, place: usize) -> Self {
        let figures = figures(Some(dungeon), &dungeon.name);
        let place = place + 2 * figures.len() - 2;
        Self::showing(figures, &dungeon.name, place)
    }

    /// For pages that go to players, which show nothing of the story.
    pub fn everyday(name: &str, place: usize) -> Self {
        Self::showing(everyday_figures(name), name, place)
    }

    /// Pages at different `place`s have different figures in front.
    fn showing(mut figures: Vec<&str>, name: &str, place: usize) -> Self {
        let count = figures.len();
        figures.rotate_left(place % count);
        let chance = &mut chance(name, &format!("spot/{place}"));
        // Two figures are kept back, for this page's plate and the next's.
        let beside = (1 + place / count % 2).min(count.saturating_sub(3)).max(1);
        Self {
            spot: art::still_life(chance, &figures[..count.min(1 + beside)]),
            plate: art::still_life(chance, &figures[count - 1..]),
        }
    }
}
