//! Which pictures an item gets: its cover, and the spots that fill a page's spare room.

use serde::Serialize;

use crate::art::{self, Scene};
use crate::base::vocabulary::{Plan, Tone};
use crate::chance::Stream;
use crate::document::{Chart, Dungeon, Item};

/// For what has no story to choose its own.
const EVERYDAY: [&str; 9] =
    ["lantern", "key", "sword", "chest", "book", "candle", "helmet", "goblet", "raven"];

/// A picture depends on its item's name, which players' copies have too.
fn chance(name: &str, part: &str) -> Stream {
    Stream::named(name, &format!("picture/{part}"))
}

/// What an item's pictures show, the most telling first.
fn figures(item: &Item) -> Vec<&str> {
    let mut own: Vec<&str> = Vec::new();
    for dungeon in item.dungeon().into_iter() {
        let others = dungeon
            .monsters
            .iter()
            .map(|monster| &monster.figure)
            .chain(dungeon.relics.iter().map(|relic| &relic.figure));
        for name in dungeon.pictures.iter().chain(others.flatten()) {
            own.extend(Some(&**name).filter(|name| !own.contains(name) && !art::figure(name).is_empty()));
        }
    }
    if own.is_empty() { everyday_figures(item.name()) } else { own }
}

/// What names no figure gets one from its name, or else an emblem that will not be taken for its likeness.
pub(super) fn card_figure<'a>(own: Option<&'a str>, name: &str, emblems: &[&'a str]) -> &'a str {
    let mut words = name.rsplit(|letter: char| !letter.is_alphabetic());
    let named = words.find_map(|word| art::figure_names().find(|figure| figure.eq_ignore_ascii_case(word)));
    own.or(named).unwrap_or_else(|| *chance(name, "emblem").pick(emblems))
}

fn everyday_figures(name: &str) -> Vec<&'static str> {
    chance(name, "figures").shuffled(EVERYDAY)
}

fn scene(item: &Item) -> Scene {
    let by_plan = |chart: Chart| match chart.plan {
        Plan::Halls => Scene::Crypt,
        Plan::Tunnels => Scene::Mine,
        Plan::Caves => Scene::Cave,
        Plan::House => Scene::Mansion,
        Plan::Hull => Scene::Ship,
        Plan::Tower => Scene::Tower,
        Plan::Forest => Scene::Forest,
    };
    match item.dungeon().map(|dungeon| &*dungeon.theme) {
        Some("ruin") => Scene::Ruin,
        Some("temple") => Scene::Temple,
        Some("farmhouse") => Scene::Farmhouse,
        _ => item.chart().map_or(Scene::Country, by_plan),
    }
}

/// One dungeon's own scene, or for a collection the scene that its items share, or else open country.
pub(super) fn cover(items: &[Item]) -> String {
    let first = &items[0];
    let scene = Some(scene(first)).filter(|own| items.iter().all(|item| scene(item) == *own));
    let name = first.seed().map_or(first.name().to_owned(), |seed| format!("{seed} {}", first.name()));
    let chance = &mut chance(&name, &format!("cover/{}", items.len()));
    let tone =
        first.dungeon().and_then(|dungeon: &Dungeon| dungeon.tone).unwrap_or_else(|| *chance.pick(Tone::ALL));
    art::cover(chance, scene.unwrap_or(Scene::Country), tone, art::figure(figures(first)[0]))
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
        Self::showing(figures(item), item.name(), place)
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
        let beside = 1 + place / count % 2;
        Self {
            spot: art::still_life(chance, &figures[..count.min(1 + beside)]),
            plate: art::still_life(chance, &figures[count - 1..]),
        }
    }
}
