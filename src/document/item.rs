//! Any one result, and what can be asked of every kind. Each match names every kind, so a new one cannot be forgotten.

use schemars::JsonSchema;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{
    Campaign, Character, Chart, Dungeon, Kind, Landscape, Made, Member, Monster, Oneshot, Oracle, Party,
    PlayerCampaign, PlayerKit, PlayerMap, Relic, Rules, Shrine, Spellbook, Wanderer, file,
};
use crate::base::vocabulary::Game;

/// Any one result.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Item {
    /// A Cairn character or hireling.
    Character(Box<Character>),
    /// A character for Will, Wiles, Wits.
    Wanderer(Box<Wanderer>),
    Party(Box<Party>),
    Dungeon(Box<Dungeon>),
    Oneshot(Box<Oneshot>),
    Shrine(Box<Shrine>),
    Oracle(Box<Oracle>),
    Spellbook(Box<Spellbook>),
    Relic(Box<Relic>),
    Monster(Box<Monster>),
    Rules(Box<Rules>),
    PlayerMap(Box<PlayerMap>),
    PlayerKit(Box<PlayerKit>),
    Campaign(Box<Campaign>),
    PlayerCampaign(Box<PlayerCampaign>),
}

macro_rules! whichever {
    ($item:expr, $inner:ident => $then:expr) => {
        whichever!($item, $inner => $then; Character Wanderer Party Dungeon Oneshot Shrine Oracle Spellbook Relic Monster Rules PlayerMap PlayerKit Campaign PlayerCampaign)
    };
    ($item:expr, $inner:ident => $then:expr; $($variant:ident)+) => {
        match $item { $(Item::$variant($inner) => $then),+ }
    };
}

impl Item {
    pub fn kind(&self) -> Kind {
        whichever!(self, inner => inner.origin().kind)
    }

    /// Its name or title.
    pub fn name(&self) -> &str {
        whichever!(self, inner => &inner.name)
    }

    /// Its seed. What players are given has none.
    pub fn seed(&self) -> Option<&crate::Seed> {
        whichever!(self, inner => inner.origin().seed)
    }

    /// The arguments after `barrow` that remake it.
    pub fn recipe(&self) -> &[String] {
        whichever!(self, inner => inner.origin().recipe)
    }

    /// Its recipe as a line to paste into bash or PowerShell.
    pub fn command(&self) -> String {
        crate::recipe::command_line(self.recipe())
    }

    /// The game that it is written for. An oracle or a map, which suits both, gives Cairn.
    pub fn game(&self) -> Game {
        match self {
            Self::Wanderer(wanderer) => wanderer.game,
            Self::Party(party) => party.game,
            Self::Dungeon(dungeon) => dungeon.game,
            Self::Oneshot(kit) => kit.game,
            Self::PlayerKit(kit) => kit.game,
            Self::Campaign(season) => season.game,
            Self::PlayerCampaign(season) => season.game,
            Self::Shrine(shrine) => shrine.game,
            Self::Relic(relic) => relic.game,
            Self::Rules(rules) => rules.game,
            Self::Monster(monster) if monster.hp.is_none() => Game::Wiles,
            Self::Character(_)
            | Self::Oracle(_)
            | Self::Spellbook(_)
            | Self::Monster(_)
            | Self::PlayerMap(_) => Game::Cairn,
        }
    }

    /// Whether it has been changed since its recipe made it.
    pub fn is_edited(&self) -> bool {
        whichever!(self, inner => inner.is_edited())
    }

    /// The player characters in it, for Cairn.
    pub fn characters(&self) -> Vec<&Character> {
        if let Self::Character(character) = self {
            return vec![character];
        }
        self.party().into_iter().flat_map(Party::characters).collect()
    }

    pub(crate) fn party(&self) -> Option<&Party> {
        match self {
            Self::Party(party) => Some(party),
            Self::Oneshot(kit) => Some(&kit.party),
            Self::PlayerKit(kit) => Some(&kit.party),
            Self::Campaign(season) => Some(&season.party),
            Self::PlayerCampaign(season) => Some(&season.party),
            Self::Character(_)
            | Self::Wanderer(_)
            | Self::Dungeon(_)
            | Self::Shrine(_)
            | Self::Oracle(_)
            | Self::Spellbook(_)
            | Self::Relic(_)
            | Self::Monster(_)
            | Self::Rules(_)
            | Self::PlayerMap(_) => None,
        }
    }

    fn site(&self) -> Option<Mapped<'_>> {
        match self {
            Self::Dungeon(dungeon) => Some(Mapped::Keyed(dungeon)),
            Self::Oneshot(kit) => Some(Mapped::Keyed(&kit.dungeon)),
            Self::PlayerMap(map) => Some(Mapped::Unkeyed(&map.chart)),
            Self::PlayerKit(kit) => Some(Mapped::Unkeyed(&kit.map.chart)),
            Self::Character(_)
            | Self::Wanderer(_)
            | Self::Party(_)
            | Self::Shrine(_)
            | Self::Oracle(_)
            | Self::Spellbook(_)
            | Self::Relic(_)
            | Self::Monster(_)
            | Self::Rules(_)
            | Self::Campaign(_)
            | Self::PlayerCampaign(_) => None,
        }
    }

    pub(crate) fn dungeon(&self) -> Option<&Dungeon> {
        match self.site()? {
            Mapped::Keyed(dungeon) => Some(dungeon),
            Mapped::Unkeyed(_) => None,
        }
    }

    /// Its own dungeon, or that of each of its nights.
    pub(crate) fn dungeons(&self) -> Vec<&Dungeon> {
        match self {
            Self::Campaign(season) => season.nights.iter().map(|night| &night.dungeon).collect(),
            _ => Vec::from_iter(self.dungeon()),
        }
    }

    /// A season's maps of its village and of its country.
    pub(crate) fn landscapes(&self) -> Option<[&Landscape; 2]> {
        match self {
            Self::Campaign(season) => Some([&season.village.map, &season.country]),
            Self::PlayerCampaign(season) => Some([&season.village, &season.country]),
            _ => None,
        }
    }

    pub(crate) fn is_a_season(&self) -> bool {
        self.landscapes().is_some()
    }

    /// Its floor plan, if it has one.
    pub fn chart(&self) -> Option<Chart> {
        match self.site()? {
            Mapped::Keyed(dungeon) => Some(dungeon.chart()),
            Mapped::Unkeyed(chart) => Some(chart.clone()),
        }
    }

    /// What players may see of it. It has no seed, since a dungeon may have been made with the same one.
    #[must_use]
    pub fn for_players(&self) -> Self {
        let mut shown = self.clone();
        match &mut shown {
            Self::Dungeon(dungeon) => return Self::PlayerMap(dungeon.for_players().into()),
            Self::Oneshot(kit) => return Self::PlayerKit(kit.for_players().into()),
            Self::Campaign(season) => return Self::PlayerCampaign(season.for_players().into()),
            Self::Character(character) => character.unstamp_with_hirelings(),
            Self::Party(party) => party.members.iter_mut().for_each(Member::unstamp),
            Self::Wanderer(_)
            | Self::Shrine(_)
            | Self::Oracle(_)
            | Self::Spellbook(_)
            | Self::Relic(_)
            | Self::Monster(_)
            | Self::Rules(_)
            | Self::PlayerMap(_)
            | Self::PlayerKit(_)
            | Self::PlayerCampaign(_) => {}
        }
        whichever!(&mut shown, inner => inner.unstamp());
        shown
    }

    /// The checksum of the item as its recipe made it.
    pub(crate) fn checksum(&self) -> &str {
        whichever!(self, inner => inner.origin().checksum)
    }

    /// Whether it agrees with itself well enough to be printed.
    pub(crate) fn is_sound(&self) -> bool {
        let mut findings = super::check::Findings::default();
        findings.item("", &mut self.clone());
        findings.faults.is_empty()
    }

    /// The player characters in it, for either game.
    pub fn members(&self) -> Vec<Member> {
        match (self, self.party()) {
            (Self::Character(character), _) => vec![Member::Cairn(character.clone())],
            (Self::Wanderer(wanderer), _) => vec![Member::Wiles(wanderer.clone())],
            (_, party) => party.map_or(Vec::new(), |party| party.members.clone()),
        }
    }
}

/// The place that an item maps.
enum Mapped<'a> {
    Keyed(&'a Dungeon),
    Unkeyed(&'a Chart),
}

/// Separates the path of a value from the complaint about it, in a message that passes through serde.
pub(super) const PATH_MARK: char = '\u{1}';

/// Reads a value whose type was chosen by looking at it. The path of a fault rides along in the message.
fn chosen<T: DeserializeOwned, E: serde::de::Error>(value: &Value) -> Result<T, E> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| E::custom(format!("{}{PATH_MARK}{}", error.path(), error.inner())))
}

#[derive(Deserialize)]
struct Heading {
    kind: Kind,
    #[serde(default)]
    game: Game,
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let value = &file::tidied(Value::deserialize(input)?);
        let Heading { kind, game } = chosen(value)?;
        match kind {
            Kind::Character if game == Game::Wiles => chosen(value).map(Self::Wanderer),
            Kind::Character | Kind::Hireling => chosen(value).map(Self::Character),
            Kind::Party => chosen(value).map(Self::Party),
            Kind::Dungeon => chosen(value).map(Self::Dungeon),
            Kind::Oneshot => chosen(value).map(Self::Oneshot),
            Kind::Shrine => chosen(value).map(Self::Shrine),
            Kind::Oracle => chosen(value).map(Self::Oracle),
            Kind::Spellbook => chosen(value).map(Self::Spellbook),
            Kind::Relic => chosen(value).map(Self::Relic),
            Kind::Monster => chosen(value).map(Self::Monster),
            Kind::Rules => chosen(value).map(Self::Rules),
            Kind::PlayerMap => chosen(value).map(Self::PlayerMap),
            Kind::PlayerKit => chosen(value).map(Self::PlayerKit),
            Kind::Campaign => chosen(value).map(Self::Campaign),
            Kind::PlayerCampaign => chosen(value).map(Self::PlayerCampaign),
        }
    }
}

impl<'de> Deserialize<'de> for Member {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match Item::deserialize(input)? {
            Item::Character(character) => Ok(Self::Cairn(character)),
            Item::Wanderer(wanderer) => Ok(Self::Wiles(wanderer)),
            other => Err(D::Error::custom(format!(
                "a {} cannot join a party; a member is a character",
                other.kind()
            ))),
        }
    }
}
