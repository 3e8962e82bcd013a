//! What a collection is called, and the pages round it.

use serde::Serialize;

use super::templates::TemplateCall;
use crate::base::english::{capitalised, spelled};
use crate::base::vocabulary::{Game, Plan};
use crate::document::{Item, Kind};
use crate::{Result, art};

fn plural(kind: Kind) -> &'static str {
    match kind {
        Kind::Character => "Characters",
        Kind::Hireling => "Hirelings",
        Kind::Party => "Parties",
        Kind::Dungeon => "Dungeons",
        Kind::Oneshot | Kind::PlayerKit => "Game Nights",
        Kind::Shrine => "Shrines",
        Kind::Oracle => "Oracles",
        Kind::Spellbook => "Spellbooks",
        Kind::Relic => "Relics",
        Kind::Monster => "Monsters",
        Kind::Rules => "Rulebooks",
        Kind::PlayerMap => "Maps",
    }
}

/// The name of one item, or of a collection: `Twelve Dungeons`.
pub(super) fn title(items: &[Item]) -> String {
    match items {
        [only] => only.name().to_owned(),
        [first, ..] if items.iter().all(|item| item.kind() == first.kind()) => {
            format!("{} {}", capitalised(&spelled(items.len() as u32)), plural(first.kind()))
        }
        _ => "A Barrow Miscellany".to_owned(),
    }
}

/// Art drawn from the seed or, for what has none, from the name.
pub(super) fn cover_art(items: &[Item]) -> Result<String> {
    let seed = items[0].seed().cloned().map_or_else(|| "barrow".parse(), Ok)?;
    let is_at_sea = items.iter().all(|item| item.chart().is_some_and(|chart| chart.plan == Plan::Hull));
    Ok(art::cover(&mut seed.stream(&format!("cover/{}", title(items))), is_at_sea))
}

#[derive(Serialize)]
struct Cover {
    name: String,
    game: Game,
    kind: Kind,
    count: usize,
    has_key: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    art: Option<String>,
}

/// A digest's front and back.
pub(super) fn covers(items: &[Item]) -> Result<[TemplateCall; 2]> {
    let mut cover = Cover {
        name: title(items),
        game: if items.iter().all(|item| item.game() == Game::Wiles) { Game::Wiles } else { Game::Cairn },
        kind: items[0].kind(),
        count: items.len(),
        has_key: items.iter().any(|item| item.dungeon().is_some()),
        art: None,
    };
    let back = TemplateCall::new("back.typ", &cover)?;
    cover.art = Some(cover_art(items)?);
    Ok([TemplateCall::new("front.typ", &cover)?, back])
}
