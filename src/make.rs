//! From a recipe to an item: check the request, generate, add the forecast, and stamp the result.

use crate::content::Content;
use crate::content::records::{Background, God, Role};
use crate::content::sites::Theme;
use crate::document::{Character, Dungeon, Item, Kind, Made, Question};
use crate::keyword::slug;
use crate::seed::{LONGEST_TEXT, Seed, Stream};
use crate::terms::Game;
use crate::{Diagnostic, Recipe, Result, forecast, generate};

/// The most members, hirelings or scars.
const MOST_PEOPLE: u32 = 20;
const MOST_REROLLS: usize = 200;

fn within(flag: &str, number: u32, fewest: u32, most: u32) -> Result<()> {
    if (fewest..=most).contains(&number) {
        return Ok(());
    }
    Err(Diagnostic::wrong_call(format!(
        "--{flag} runs from {fewest} to {most}, and {number} is outside that"
    )))
}

impl Seed {
    /// Three short words that differ every time.
    pub fn fresh(content: &Content) -> Result<Self> {
        generate::three_words(content, &mut Stream::unrepeatable())
    }
}

impl Recipe {
    /// Makes the item. The same recipe and content always give the same one.
    pub fn make(&self, content: &Content) -> Result<Item> {
        let recipe = &self.settled(content)?;
        Ok(match recipe.kind {
            Kind::Character if recipe.game == Game::Wiles => {
                Item::Wanderer(generate::wanderer(content, recipe)?.into())
            }
            Kind::Character | Kind::Hireling => Item::Character(generate::character(content, recipe)?.into()),
            Kind::Party => Item::Party(generate::party(content, recipe)?.into()),
            Kind::Dungeon => {
                let mut dungeon = generate::dungeon(content, recipe)?.0;
                if recipe.players {
                    return Ok(Item::PlayerMap(dungeon.for_players().into()));
                } else if !recipe.party.is_empty() {
                    add_forecast(&mut dungeon, recipe, recipe.party.iter());
                } else if recipe.forecast {
                    let party =
                        Self { witchcraft: recipe.witchcraft, ..Self::new(Kind::Party, recipe.seed.clone()) };
                    add_forecast(&mut dungeon, recipe, generate::party(content, &party)?.characters());
                }
                Item::Dungeon(dungeon.into())
            }
            Kind::Oneshot => {
                let mut kit = generate::oneshot(content, recipe)?;
                if recipe.players {
                    return Ok(Item::PlayerKit(kit.for_players().into()));
                } else if recipe.game == Game::Cairn {
                    add_forecast(&mut kit.dungeon, recipe, kit.party.characters());
                }
                Item::Oneshot(kit.stamped(&recipe.seed, recipe.arguments(content)).into())
            }
            Kind::Shrine => Item::Shrine(generate::shrine(content, recipe)?.into()),
            Kind::Oracle => Item::Oracle(generate::oracle(content, recipe)?.into()),
            Kind::Spellbook => Item::Spellbook(generate::spellbook(content, recipe)?.into()),
            Kind::Relic => Item::Relic(generate::relic(content, recipe)?.into()),
            Kind::Monster => Item::Monster(generate::monster(content, recipe)?.into()),
            Kind::Rules => Item::Rules(generate::rules(content, recipe)?.into()),
            Kind::PlayerMap => Self { kind: Kind::Dungeon, players: true, ..recipe.clone() }.make(content)?,
            Kind::PlayerKit => Self { kind: Kind::Oneshot, players: true, ..recipe.clone() }.make(content)?,
        })
    }

    /// A recipe for each spellbook, relic, monster or god's shrine that there is, in order.
    pub fn each(&self, content: &Content) -> Vec<Self> {
        let subjects = generate::subjects(content, self).into_iter();
        subjects.map(|subject| Self { subject: Some(subject), ..self.clone() }).collect()
    }

    /// The same request with its names as ids, or the reason that it cannot be met.
    fn settled(&self, content: &Content) -> Result<Self> {
        fn id<T: crate::content::Kind>(content: &Content, name: Option<&String>) -> Result<Option<String>> {
            name.map(|name| Ok(content.find::<T>(name)?.0.to_owned())).transpose()
        }
        within("rooms", self.rooms, 4, 60)?;
        within("size", self.size, 1, MOST_PEOPLE)?;
        within("hirelings", self.hirelings.unwrap_or(0), 0, MOST_PEOPLE)?;
        within("scars", self.scars, 0, MOST_PEOPLE)?;
        if self
            .name
            .as_ref()
            .is_some_and(|name| name.trim().is_empty() || name.chars().count() > LONGEST_TEXT)
        {
            return Err(Diagnostic::wrong_call(format!("a name has from 1 to {LONGEST_TEXT} characters")));
        }
        if self.role.is_some() && self.background.is_some() {
            return Err(
                Diagnostic::wrong_call("a hireling has a role or a background").hint("give just one of them")
            );
        }
        self.suits_its_game()?;
        let subject = match (self.kind, self.subject.as_ref()) {
            (_, None) => None,
            (Kind::Shrine, god) => id::<God>(content, god)?,
            (Kind::Oracle, Some(question)) => Some(question.parse::<Question>()?.to_string()),
            (kind, Some(name)) => generate::looked_up(content, kind, name)?,
        };
        Ok(Self {
            subject,
            background: id::<Background>(content, self.background.as_ref())?,
            role: id::<Role>(content, self.role.as_ref())?,
            theme: id::<Theme>(content, self.theme.as_ref())?,
            rerolls: self.rerolled_parts()?,
            ..self.clone()
        })
    }

    fn suits_its_game(&self) -> Result<()> {
        let cairn_only = [
            ("a hireling", self.kind == Kind::Hireling || self.hirelings.is_some_and(|count| count > 0)),
            ("a spellbook", self.kind == Kind::Spellbook),
            ("--witchcraft", self.witchcraft),
            ("--background", self.background.is_some()),
            ("--scars", self.scars > 0),
            ("--no-swap", self.no_swap),
            ("a forecast", self.forecast || !self.party.is_empty()),
        ];
        match cairn_only.iter().find(|(_, is_asked)| *is_asked && self.game == Game::Wiles) {
            Some((what, _)) => Err(Diagnostic::wrong_call(format!("{what} belongs to Cairn"))
                .hint("drop it, or drop --game wiles")),
            None => Ok(()),
        }
    }

    fn rerolled_parts(&self) -> Result<Vec<String>> {
        if self.rerolls.is_empty() {
            return Ok(Vec::new());
        } else if self.rerolls.len() > MOST_REROLLS {
            return Err(Diagnostic::wrong_call(format!("a recipe has at most {MOST_REROLLS} rerolls")));
        }
        let (named, rooms, members): (&[&str], u32, u32) = match (self.kind, self.game) {
            (Kind::Character, Game::Wiles) => (&["name", "stats", "traits"], 0, 0),
            (Kind::Character | Kind::Hireling, _) => (&["name", "stats", "traits", "spellbook"], 0, 0),
            (Kind::Party, _) => (&[], 0, self.size),
            (Kind::Dungeon, _) => (&["name", "hook", "events"], self.rooms, 0),
            (Kind::Oneshot, _) => (&["name", "hook", "events"], self.rooms, self.size),
            (kind, _) => {
                return Err(Diagnostic::wrong_call(format!("a {kind} has no parts to reroll"))
                    .hint("try another seed"));
            }
        };
        let numbered = [("room", rooms), ("member", members)].into_iter().filter(|(_, count)| *count > 0);
        let settle = |typed: &String| {
            let part = slug(typed);
            let number = |(word, count): (&str, u32)| {
                let number = part.strip_prefix(word)?.trim_start_matches('-').parse().ok()?;
                (1..=count).contains(&number).then(|| format!("{word}-{number}"))
            };
            named
                .contains(&&*part)
                .then(|| part.to_string())
                .or_else(|| numbered.clone().find_map(number))
                .ok_or_else(|| {
                    let ranges = numbered.clone().map(|(word, count)| format!("{word}-1 to {word}-{count}"));
                    let choices: Vec<String> =
                        named.iter().map(|name| (*name).to_owned()).chain(ranges).collect();
                    Diagnostic::wrong_call(format!("cannot reroll `{}`", typed.escape_debug()))
                        .hint(format!("the choices are {}", choices.join(", ")))
                })
        };
        self.rerolls.iter().map(settle).collect()
    }
}

fn add_forecast<'a>(dungeon: &mut Dungeon, recipe: &Recipe, party: impl Iterator<Item = &'a Character>) {
    dungeon.forecast = Some(forecast::delves(dungeon, &party.collect::<Vec<_>>(), &recipe.seed));
    dungeon.seal();
}
