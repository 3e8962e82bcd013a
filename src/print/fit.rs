//! Which layouts can hold which items.

use super::{Layout, Options};
use crate::document::{Item, Kind};
use crate::{Diagnostic, Result};

const MOST_ROOMS_IN_A_ZINE: usize = 6;

impl Kind {
    /// The layouts that can hold it.
    pub fn layouts(self) -> &'static [Layout] {
        use Layout::{Booklet, Cards, Digest, Sheet, Zine};
        match self {
            Self::Character | Self::Hireling | Self::Party => Layout::ALL,
            Self::Dungeon | Self::Shrine | Self::Oracle => &[Sheet, Digest, Booklet, Zine, Cards],
            Self::Oneshot | Self::Campaign | Self::Spellbook | Self::Relic | Self::Monster => {
                &[Sheet, Digest, Booklet, Cards]
            }
            Self::Rules => &[Sheet, Digest, Booklet, Zine],
            Self::PlayerMap | Self::PlayerKit | Self::PlayerCampaign => &[Sheet, Digest, Booklet],
        }
    }
}

fn named(kind: Kind) -> String {
    match kind {
        Kind::Rules => "the rules".to_owned(),
        Kind::PlayerMap | Kind::PlayerKit | Kind::PlayerCampaign => "the players' pages".to_owned(),
        Kind::Oracle => "an oracle".to_owned(),
        Kind::Character
        | Kind::Hireling
        | Kind::Party
        | Kind::Dungeon
        | Kind::Oneshot
        | Kind::Campaign
        | Kind::Shrine
        | Kind::Spellbook
        | Kind::Relic
        | Kind::Monster => format!("a {kind}"),
    }
}

pub(super) fn check(item: &Item, Options { layout, map, .. }: &Options) -> Result<()> {
    let kind = item.kind();
    if map.is_some() && item.chart().is_none() && !item.is_a_season() {
        return Err(Diagnostic::wrong_call(format!("this {kind} has no map"))
            .hint("--map goes with a dungeon, a oneshot or a campaign"));
    }
    let (what, layouts) = if map.is_some() {
        ("a map alone".to_owned(), &[Layout::Sheet][..])
    } else {
        (named(kind), kind.layouts())
    };
    if !layouts.contains(layout) {
        let choices: Vec<&str> = layouts.iter().map(|layout| layout.word()).collect();
        let fault = Diagnostic::wrong_call(format!("the {layout} layout cannot hold {what}"));
        return Err(fault.hint(format!("the choices are {}", choices.join(", "))));
    }
    let rooms = item.dungeon().map_or(0, |dungeon| dungeon.rooms.len());
    if *layout == Layout::Zine && rooms > MOST_ROOMS_IN_A_ZINE {
        let fault = Diagnostic::wrong_call(format!(
            "a zine holds up to {MOST_ROOMS_IN_A_ZINE} rooms, and this dungeon has {rooms}"
        ));
        return Err(fault.hint(format!("use --rooms {MOST_ROOMS_IN_A_ZINE}, or --layout booklet")));
    }
    Ok(())
}
