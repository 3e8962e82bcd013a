//! Which templates an item needs in each layout, and in what order.

use std::ops::Range;

use serde_json::{Value, json};

use super::views::{cards, find, is_find, oracle, origin, shrine, with};
use super::{Layout, MapSize, Options, people, sites};
use crate::art;
use crate::content::english::{capitalised, spelled, with_article};
use crate::document::{
    Chapter, Character, Dungeon, Handout, Item, Kind, Made, Member, Oneshot, Oracle, Party, Rumour, Shrine,
    Wanderer,
};
use crate::terms::{Game, Plan};
use crate::{Diagnostic, Result};

const MOST_ROOMS_IN_A_ZINE: usize = 6;

/// A template, and what it is given.
pub(super) struct Piece {
    pub template: &'static str,
    pub given: Value,
}

/// Whose recipe a page carries. Players' maps and handouts carry none.
#[derive(Clone, Copy)]
pub(super) enum Footer<'a> {
    Nobody,
    Item(&'a Item),
    Member(&'a Member),
}

/// Pages that can be set apart from the rest.
#[derive(Clone)]
pub(super) enum Matter<'a> {
    Character(&'a Character, Vec<&'a str>),
    Wanderer(&'a Wanderer, Vec<&'a str>),
    Opening(&'a Oneshot),
    /// The levels on its map, and whether it is part of a one-shot.
    Dungeon(&'a Dungeon, Range<usize>, bool),
    Prompts(Option<&'a Shrine>, Option<&'a Oracle>),
    Rules(&'a str, &'a [Chapter], bool),
    Map(&'a Item, bool),
    Handouts(Vec<&'a Handout>, &'a [Rumour], Option<&'a Oneshot>),
    Finds(&'a [Item]),
    Cards(&'a Item),
}

pub(super) type Part<'a> = (Matter<'a>, Footer<'a>);

fn layouts_for(kind: Kind) -> &'static [Layout] {
    use Layout::{Booklet, Cards, Digest, Sheet, Zine};
    match kind {
        Kind::Character | Kind::Hireling | Kind::Party => Layout::ALL,
        Kind::Dungeon | Kind::Shrine | Kind::Oracle => &[Sheet, Digest, Booklet, Zine, Cards],
        Kind::Oneshot | Kind::Spellbook | Kind::Relic | Kind::Monster => &[Sheet, Digest, Booklet, Cards],
        Kind::Rules => &[Sheet, Digest, Booklet, Zine],
        Kind::PlayerMap | Kind::PlayerKit => &[Sheet, Digest, Booklet],
    }
}

/// The name of one item, or of a collection: `Twelve Dungeons`.
pub(super) fn title(items: &[Item]) -> String {
    match items {
        [only] => only.name().to_owned(),
        [first, ..] if items.iter().all(|item| item.kind() == first.kind()) => {
            let kinds = match first.kind() {
                Kind::Party => "Parties".to_owned(),
                Kind::Rules => "Rulebooks".to_owned(),
                Kind::PlayerMap => "Maps".to_owned(),
                Kind::Oneshot | Kind::PlayerKit => "Game Nights".to_owned(),
                kind => capitalised(kind.word()) + "s",
            };
            format!("{} {kinds}", capitalised(&spelled(items.len() as u32)))
        }
        _ => "A Barrow Miscellany".to_owned(),
    }
}

/// Art drawn from the seed or, for what has none, from the name.
fn cover_art(items: &[Item]) -> Result<String> {
    let seed = items[0].seed().cloned().map_or_else(|| "barrow".parse(), Ok)?;
    let is_at_sea = items.iter().all(|item| item.chart().is_some_and(|chart| chart.plan == Plan::Hull));
    Ok(art::cover(&mut seed.stream(&format!("cover/{}", title(items))), is_at_sea))
}

fn members<'a>(party: &'a Party, footer: Option<Footer<'a>>) -> impl Iterator<Item = Part<'a>> {
    party.members.iter().enumerate().map(move |(index, member)| {
        let matter = match member {
            Member::Cairn(character) => Matter::Character(character, party.ties_of(index)),
            Member::Wiles(wanderer) => Matter::Wanderer(wanderer, party.ties_of(index)),
        };
        (matter, footer.unwrap_or(Footer::Member(member)))
    })
}

pub(super) struct Planner<'a> {
    pub options: &'a Options,
}

impl Planner<'_> {
    fn check(&self, item: &Item) -> Result<()> {
        let (kind, layout) = (item.kind(), self.options.layout);
        let layouts = if self.options.map.is_some() { &[Layout::Sheet] } else { layouts_for(kind) };
        if self.options.map.is_some() && item.chart().is_none() {
            return Err(Diagnostic::wrong_call(format!("this {kind} has no map"))
                .hint("--map goes with a dungeon or a oneshot"));
        } else if !layouts.contains(&layout) {
            let what = match kind {
                _ if self.options.map.is_some() => "a map alone".to_owned(),
                Kind::Rules => "the rules".to_owned(),
                Kind::PlayerMap | Kind::PlayerKit => "the players' pages".to_owned(),
                _ => with_article(kind.word(), (kind == Kind::Oneshot).then_some("a")),
            };
            let choices: Vec<&str> = layouts.iter().map(|layout| layout.word()).collect();
            let fault = Diagnostic::wrong_call(format!("the {layout} layout cannot hold {what}"));
            return Err(fault.hint(format!("the choices are {}", choices.join(", "))));
        }
        match item {
            Item::Dungeon(dungeon)
                if layout == Layout::Zine && dungeon.rooms.len() > MOST_ROOMS_IN_A_ZINE =>
            {
                let message = format!(
                    "a zine holds up to {MOST_ROOMS_IN_A_ZINE} rooms, and this dungeon has {}",
                    dungeon.rooms.len()
                );
                Err(Diagnostic::wrong_call(message)
                    .hint(format!("use --rooms {MOST_ROOMS_IN_A_ZINE}, or --layout booklet")))
            }
            _ => Ok(()),
        }
    }

    fn parts_of<'a>(&self, item: &'a Item) -> Vec<Part<'a>> {
        let own = |matter: Matter<'a>| (matter, Footer::Item(item));
        let levels = |dungeon: &'a Dungeon, in_kit: bool| {
            sites::pictures(&dungeon.chart())
                .into_iter()
                .map(move |levels| own(Matter::Dungeon(dungeon, levels, in_kit)))
        };
        let players_map = (Matter::Map(item, true), Footer::Nobody);
        match item {
            _ if self.options.map.is_some() => vec![own(Matter::Map(item, false))],
            _ if self.options.layout == Layout::Cards => vec![own(Matter::Cards(item))],
            Item::Character(character) => vec![own(Matter::Character(character, Vec::new()))],
            Item::Wanderer(wanderer) => vec![own(Matter::Wanderer(wanderer, Vec::new()))],
            Item::Party(party) => members(party, Some(Footer::Item(item))).collect(),
            Item::Dungeon(dungeon) => levels(dungeon, false).collect(),
            Item::Oneshot(kit) => {
                let pages = [
                    own(Matter::Prompts(Some(&kit.shrine), Some(&kit.oracle))),
                    own(Matter::Rules("The Rules in Brief", &kit.rules, true)),
                    players_map,
                    (
                        Matter::Handouts(vec![&kit.notice, &kit.writing], &kit.rumours, Some(kit)),
                        Footer::Nobody,
                    ),
                ];
                [own(Matter::Opening(kit))]
                    .into_iter()
                    .chain(levels(&kit.dungeon, true))
                    .chain(pages)
                    .chain(members(&kit.party, None))
                    .collect()
            }
            Item::PlayerKit(kit) => {
                let handouts = (Matter::Handouts(vec![&kit.notice], &kit.rumours, None), Footer::Nobody);
                [handouts, players_map].into_iter().chain(members(&kit.party, None)).collect()
            }
            Item::PlayerMap(_) => vec![players_map],
            Item::Shrine(shrine) => vec![own(Matter::Prompts(Some(shrine), None))],
            Item::Oracle(oracle) => vec![own(Matter::Prompts(None, Some(oracle)))],
            Item::Rules(rules) if self.options.layout == Layout::Zine => {
                vec![own(Matter::Rules(&rules.name, &rules.brief, true))]
            }
            Item::Rules(rules) => vec![own(Matter::Rules(&rules.name, &rules.chapters, false))],
            Item::Spellbook(_) | Item::Relic(_) | Item::Monster(_) => {
                vec![(Matter::Finds(std::slice::from_ref(item)), Footer::Nobody)]
            }
        }
    }

    /// Finds that follow one another share their pages.
    pub fn parts<'a>(&self, items: &'a [Item]) -> Result<Vec<Part<'a>>> {
        items.first().ok_or_else(|| Diagnostic::wrong_call("there is nothing to print"))?;
        items.iter().try_for_each(|item| self.check(item))?;
        let runs = items.chunk_by(|a, b| is_find(a) && is_find(b) && self.options.layout != Layout::Cards);
        Ok(runs
            .flat_map(|run| {
                if run.len() > 1 {
                    vec![(Matter::Finds(run), Footer::Nobody)]
                } else {
                    self.parts_of(&run[0])
                }
            })
            .collect())
    }

    /// `id` is the part's place. That of a dungeon's first part tells its rooms' labels from other dungeons'.
    pub fn piece(&self, (matter, footer): &Part, id: usize) -> Result<Piece> {
        let (template, given) = match matter {
            Matter::Character(character, ties) => ("character.typ", people::sheet(character, ties)),
            Matter::Wanderer(wanderer, ties) => {
                ("wanderer.typ", json!({ "character": people::wanderer(wanderer), "ties": ties }))
            }
            Matter::Opening(kit) => ("opening.typ", sites::opening(kit)),
            Matter::Dungeon(dungeon, levels, in_kit) => (
                "dungeon.typ",
                with(sites::dungeon(dungeon, levels), json!({ "in_kit": in_kit, "site": id - levels.start })),
            ),
            Matter::Prompts(god, prompts) => {
                ("prompts.typ", json!({ "shrine": god.map(shrine), "oracle": prompts.map(oracle) }))
            }
            Matter::Rules(name, chapters, is_brief) => {
                ("rules.typ", json!({ "name": name, "chapters": chapters, "brief": is_brief }))
            }
            Matter::Map(item, for_players) => {
                let chart = match item {
                    Item::Oneshot(kit) if *for_players => Some(kit.dungeon.for_players().chart),
                    _ => item.chart(),
                };
                let trimmed = self.options.map == Some(MapSize::Trimmed);
                let in_kit = *for_players && item.party().is_some();
                (
                    "map.typ",
                    json!({ "name": item.name(), "levels": chart.as_ref().map(sites::maps), "trimmed": trimmed, "in_kit": in_kit }),
                )
            }
            Matter::Handouts(papers, rumours, kit) => {
                let hirelings = kit
                    .iter()
                    .flat_map(|kit| kit.party.characters())
                    .flat_map(|character| &character.hirelings);
                let cards: Vec<Value> = kit
                    .iter()
                    .flat_map(|kit| sites::finds(&kit.dungeon))
                    .chain(hirelings.map(people::character))
                    .collect();
                ("handouts.typ", json!({ "papers": papers, "rumours": rumours, "cards": cards }))
            }
            Matter::Finds(items) => (
                "finds.typ",
                json!({ "name": title(items), "finds": items.iter().map(find).collect::<Vec<_>>() }),
            ),
            Matter::Cards(item) => ("cards.typ", json!({ "cards": cards(item) })),
        };
        let given = match footer {
            Footer::Item(item)
                if self.options.layout == Layout::Zine || matches!(matter, Matter::Opening(_)) =>
            {
                with(given, json!({ "art": cover_art(std::slice::from_ref(item))? }))
            }
            _ => given,
        };
        let origin = match footer {
            Footer::Nobody => origin(&[], false),
            Footer::Item(item) => origin(item.recipe(), item.is_edited()),
            Footer::Member(Member::Cairn(character)) => origin(&character.recipe, character.is_edited()),
            Footer::Member(Member::Wiles(wanderer)) => origin(&wanderer.recipe, wanderer.is_edited()),
        };
        Ok(Piece { template, given: with(given, origin) })
    }

    /// Every part's pieces in order, between covers if the layout has them.
    pub fn as_one_source(&self, parts: &[Part], items: &[Item]) -> Result<Vec<Piece>> {
        let mut pieces =
            parts.iter().enumerate().map(|(id, part)| self.piece(part, id)).collect::<Result<Vec<_>>>()?;
        if self.options.layout.set_as() == Layout::Digest {
            let (name, has_key) =
                (title(items), parts.iter().any(|(matter, _)| matches!(matter, Matter::Dungeon(..))));
            let game =
                if items.iter().all(|item| item.game() == Game::Wiles) { Game::Wiles } else { Game::Cairn };
            let given = json!({ "name": name, "game": game, "kind": items[0].kind(), "count": items.len(), "has_key": has_key });
            pieces.insert(
                0,
                Piece {
                    template: "front.typ",
                    given: with(given.clone(), json!({ "art": cover_art(items)? })),
                },
            );
            pieces.push(Piece { template: "back.typ", given });
        }
        Ok(pieces)
    }
}
