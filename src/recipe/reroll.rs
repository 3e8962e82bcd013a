//! The parts that can be rolled again.

use std::fmt;

use super::Recipe;
use crate::base::keyword::slug;
use crate::base::vocabulary::Game;
use crate::document::Kind;
use crate::{Diagnostic, Result};

const MOST_REROLLS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reroll {
    Name,
    Stats,
    Traits,
    Spellbook,
    Hook,
    Events,
    Twist,
    Map,
    Shrine,
    Oracle,
    /// By its number, from 1.
    Room(u32),
    Member(u32),
    Night(u32),
}

const NAMED: [Reroll; 10] = [
    Reroll::Name,
    Reroll::Stats,
    Reroll::Traits,
    Reroll::Spellbook,
    Reroll::Hook,
    Reroll::Events,
    Reroll::Twist,
    Reroll::Map,
    Reroll::Shrine,
    Reroll::Oracle,
];

impl fmt::Display for Reroll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name => out.write_str("name"),
            Self::Stats => out.write_str("stats"),
            Self::Traits => out.write_str("traits"),
            Self::Spellbook => out.write_str("spellbook"),
            Self::Hook => out.write_str("hook"),
            Self::Events => out.write_str("events"),
            Self::Twist => out.write_str("twist"),
            Self::Map => out.write_str("map"),
            Self::Shrine => out.write_str("shrine"),
            Self::Oracle => out.write_str("oracle"),
            Self::Room(number) => write!(out, "room-{number}"),
            Self::Member(number) => write!(out, "member-{number}"),
            Self::Night(number) => write!(out, "night-{number}"),
        }
    }
}

impl Reroll {
    pub(super) fn read(typed: &str) -> Option<Self> {
        let part = slug(typed);
        let number_after = |word: &str| part.strip_prefix(word)?.trim_start_matches('-').parse().ok();
        let named = NAMED.into_iter().find(|named| named.to_string() == part);
        named
            .or(number_after("room").map(Self::Room))
            .or(number_after("member").map(Self::Member))
            .or(number_after("night").map(Self::Night))
    }
}

/// `night-3-twist` as its night and the rest.
pub(super) fn of_a_night(typed: &str) -> Option<(u32, String)> {
    let typed = slug(typed);
    let (number, own) = typed.strip_prefix("night")?.trim_start_matches('-').split_once('-')?;
    Some((number.parse().ok()?, own.to_owned())).filter(|_| !own.starts_with("night"))
}

/// What one recipe has to reroll.
struct Parts {
    named: &'static [Reroll],
    rooms: u32,
    members: u32,
    nights: u32,
}

impl Parts {
    fn of(recipe: &Recipe) -> Option<Self> {
        use Reroll::{Events, Hook, Map, Name, Oracle, Shrine, Spellbook, Stats, Traits, Twist};
        let (of_a_dungeon, of_a_kit): (&[Reroll], &[Reroll]) = match recipe.seed.edition() {
            1 => (&[Name, Hook, Events], &[Name, Hook, Events]),
            _ => (&[Name, Hook, Events, Twist, Map], &[Name, Hook, Events, Twist, Map, Shrine, Oracle]),
        };
        let (named, rooms, members): (&[Reroll], u32, u32) = match recipe.kind {
            Kind::Character if recipe.game == Game::Wiles => (&[Name, Stats, Traits], 0, 0),
            Kind::Character | Kind::Hireling => (&[Name, Stats, Traits, Spellbook], 0, 0),
            Kind::Party => (&[], 0, recipe.size),
            Kind::Dungeon | Kind::PlayerMap => (of_a_dungeon, recipe.rooms, 0),
            Kind::Oneshot | Kind::PlayerKit => (of_a_kit, recipe.rooms, recipe.size),
            Kind::Campaign | Kind::PlayerCampaign if recipe.night.is_some() => {
                (of_a_kit, recipe.rooms, recipe.size)
            }
            Kind::Campaign | Kind::PlayerCampaign => (&[], 0, recipe.size),
            Kind::Shrine | Kind::Oracle | Kind::Spellbook | Kind::Relic | Kind::Monster | Kind::Rules => {
                return None;
            }
        };
        Some(Self {
            named,
            rooms,
            members,
            nights: if recipe.kind.is_a_season() { recipe.nights } else { 0 },
        })
    }

    fn has(&self, part: Reroll) -> bool {
        match part {
            Reroll::Room(number) => (1..=self.rooms).contains(&number),
            Reroll::Member(number) => (1..=self.members).contains(&number),
            Reroll::Night(number) => (1..=self.nights).contains(&number),
            named => self.named.contains(&named),
        }
    }

    fn refusal(&self, typed: &str) -> Diagnostic {
        let mut choices: Vec<String> = self.named.iter().map(ToString::to_string).collect();
        for (word, count) in [("room", self.rooms), ("member", self.members), ("night", self.nights)] {
            if count > 0 {
                choices.push(format!("{word}-1 to {word}-{count}"));
            }
        }
        choices.extend((self.nights > 0).then(|| "a night's own part, such as night-1-twist".to_owned()));
        Diagnostic::wrong_call(format!("cannot reroll `{}`", typed.escape_debug()))
            .hint(format!("the choices are {}", choices.join(", ")))
    }
}

impl Recipe {
    /// The parts that are rolled again, in order.
    pub(crate) fn rerolled(&self) -> impl Iterator<Item = Reroll> {
        self.rerolls.iter().filter_map(|typed| Reroll::read(typed))
    }

    /// Every part that could be rolled again.
    pub(crate) fn rerollable(&self) -> Vec<Reroll> {
        let Some(Parts { named, rooms, members, nights }) = Parts::of(self) else { return Vec::new() };
        let members = (1..=members).filter(|_| self.party_files.is_empty());
        named
            .iter()
            .copied()
            .chain((1..=rooms).map(Reroll::Room))
            .chain(members.map(Reroll::Member))
            .chain((1..=nights).map(Reroll::Night))
            .collect()
    }

    /// How many times this part is rolled again.
    pub(crate) fn times(&self, part: Reroll) -> usize {
        self.rerolled().filter(|reroll| *reroll == part).count()
    }

    /// The recipe of a one-shot's dungeon or party, with the rerolls that are its own.
    pub(crate) fn for_part(&self, kind: Kind) -> Self {
        let owner = |part: &Reroll| match part {
            Reroll::Member(_) => Kind::Party,
            Reroll::Shrine | Reroll::Oracle => Kind::Oneshot,
            Reroll::Night(_) => Kind::Campaign,
            _ => Kind::Dungeon,
        };
        let own = self.rerolled().filter(|part| owner(part) == kind);
        let party_files = if kind == Kind::Party { self.party_files.clone() } else { Vec::new() };
        let party = if kind == Kind::Party { self.party.clone() } else { Vec::new() };
        Self {
            kind,
            rerolls: own.map(|part| part.to_string()).collect(),
            forecast: false,
            party,
            party_files,
            ..self.clone()
        }
    }

    /// The rerolls as a footer writes them, or the reason that one cannot be made.
    pub(super) fn settled_rerolls(&self) -> Result<Vec<String>> {
        if self.rerolls.is_empty() {
            return Ok(Vec::new());
        }
        if self.rerolls.len() > MOST_REROLLS {
            return Err(Diagnostic::wrong_call(format!("a recipe has at most {MOST_REROLLS} rerolls")));
        }
        let Some(parts) = Parts::of(self) else {
            return Err(Diagnostic::wrong_call(format!("a {} has no parts to reroll", self.kind))
                .hint("try another seed"));
        };
        let settle = |typed: &String| {
            if let Some((number, own)) =
                of_a_night(typed).filter(|(number, _)| parts.has(Reroll::Night(*number)))
            {
                let alone = Self { night: Some(number), rerolls: vec![own], ..self.clone() };
                return Ok(alone.settled_rerolls()?.concat());
            }
            let part =
                Reroll::read(typed).filter(|part| parts.has(*part)).ok_or_else(|| parts.refusal(typed))?;
            // A night's own part is written the same way in its kit and in the season's book.
            Ok(match (self.night.filter(|_| parts.nights > 0), part) {
                (None, _) | (_, Reroll::Member(_) | Reroll::Night(_)) => part.to_string(),
                (Some(number), _) => format!("{}-{part}", Reroll::Night(number)),
            })
        };
        self.rerolls.iter().map(settle).collect()
    }
}
