//! From a recipe to an item: check it, choose its generator, add the forecast, and stamp the result.

use crate::base::vocabulary::Game;
use crate::chance::{Seed, Stream};
use crate::content::Content;
use crate::document::{Campaign, Character, Dungeon, Item, Kind, Made, Oneshot};
use crate::generate::{Dealt, Tale};
use crate::recipe::{Flag, Reroll, USUAL_PARTY};
use crate::{Diagnostic, Recipe, Result, edition1, forecast, generate};

impl Seed {
    /// Three short words that differ every time.
    pub fn fresh(content: &Content) -> Result<Self> {
        generate::three_words(content, &mut Stream::unrepeatable())
    }
}

impl Recipe {
    /// Makes the item. The same recipe and content always give the same one.
    pub fn make(&self, content: &Content) -> Result<Item> {
        self.make_on(1, content)
    }

    /// The same, on up to `jobs` threads.
    pub(crate) fn make_on(&self, jobs: usize, content: &Content) -> Result<Item> {
        let content = self.content(content);
        let recipe = &self.settled(content)?;
        Ok(match recipe.kind {
            Kind::Character if recipe.game == Game::Wiles => {
                Item::Wanderer(generate::wanderer(content, recipe)?.into())
            }
            Kind::Character | Kind::Hireling => Item::Character(generate::character(content, recipe)?.into()),
            Kind::Party => Item::Party(generate::party(content, recipe)?.into()),
            Kind::Dungeon if !recipe.players => {
                Item::Dungeon(dungeon_with_forecast(content, recipe, jobs)?.into())
            }
            Kind::Oneshot if !recipe.players => {
                Item::Oneshot(oneshot_with_forecast(content, recipe, jobs)?.into())
            }
            Kind::Dungeon | Kind::PlayerMap => {
                Item::PlayerMap(dungeon(content, recipe)?.0.for_players().into())
            }
            Kind::Oneshot | Kind::PlayerKit => {
                Item::PlayerKit(oneshot(content, recipe)?.for_players().into())
            }
            Kind::Campaign if !recipe.players => season(content, recipe, jobs)?,
            Kind::Campaign | Kind::PlayerCampaign => {
                season(content, &Self { forecast: false, ..recipe.clone() }, jobs)?.for_players()
            }
            Kind::Shrine => Item::Shrine(generate::shrine(content, recipe)?.into()),
            Kind::Oracle => Item::Oracle(generate::oracle(content, recipe)?.into()),
            Kind::Spellbook => Item::Spellbook(generate::spellbook(content, recipe)?.into()),
            Kind::Relic => Item::Relic(generate::relic(content, recipe)?.into()),
            Kind::Monster => Item::Monster(generate::monster(content, recipe)?.into()),
            Kind::Rules => Item::Rules(generate::rules(content, recipe)?.into()),
        })
    }

    /// What the user should be told of rerolls that could not do all that was asked. `item` is what this recipe made.
    pub fn warnings(&self, item: &Item) -> Vec<Diagnostic> {
        if let Item::Campaign(season) = item {
            return self.season_warnings(season);
        }
        if self.rerolled().any(|part| part == Reroll::Name) && self.name.is_some() && item.dungeon().is_none()
        {
            let warning = Diagnostic::new("--name gives the name, so --reroll name changes nothing");
            return vec![warning.hint("drop one of them")];
        }
        let own = self.night.map(|number| self.for_night(number, Kind::Dungeon));
        let rerolls = own.iter().chain([self]).flat_map(Self::rerolled);
        rerolls.filter_map(|part| kept_room(item.dungeon()?, part, "twist")).collect()
    }

    fn season_warnings(&self, season: &Campaign) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for (night, number) in season.nights.iter().zip(1..) {
            let (own, twist) = (self.for_night(number, Kind::Dungeon), format!("night-{number}-twist"));
            warnings.extend(own.rerolled().filter_map(|part| kept_room(&night.dungeon, part, &twist)));
        }
        let unmet =
            season.nights.last().map(|last| generate::unmet_by(self, &last.dungeon)).unwrap_or_default();
        if !unmet.is_empty() {
            let warning =
                format!("the last night is {}'s own, and does not meet {unmet}", season.village.name);
            warnings.push(Diagnostic::new(warning).hint("`barrow list villages` shows the others"));
        }
        warnings
    }

    /// What the user should be told before a batch of so many is made.
    pub(crate) fn forewarnings(&self, count: usize, content: &Content) -> Vec<Diagnostic> {
        let content = self.content(content);
        let Some(recipe) =
            self.settled(content).ok().filter(|_| self.kind.takes(Flag::Story) && !self.kind.is_a_season())
        else {
            return Vec::new();
        };
        if recipe.seed.edition() > 1 {
            return [1, count]
                .into_iter()
                .filter_map(|last| generate::repeat_warning(content, &recipe.item(last)))
                .take(1)
                .collect();
        }
        let unscaled =
            Diagnostic::new("edition 1 does not scale a dungeon to --size").hint("take @1 off the seed");
        Vec::from_iter((recipe.ignores_size() && recipe.size != USUAL_PARTY).then_some(unscaled))
    }

    /// A recipe for each spellbook, relic, monster or god's shrine that there is, in order.
    pub fn each(&self, content: &Content) -> Vec<Self> {
        let subjects = generate::subjects(content.in_edition(self.seed.edition()), self).into_iter();
        subjects.map(|subject| Self { subject: Some(subject), ..self.clone() }).collect()
    }
}

/// A warning if this is the reroll of a room that had to stay.
fn kept_room(dungeon: &Dungeon, part: Reroll, twist: &str) -> Option<Diagnostic> {
    let Reroll::Room(number) = part else { return None };
    let room = dungeon.room(number).filter(|room| room.retraced)?;
    let reason = if room.essential {
        "is essential to the story"
    } else {
        "has no other room that can take its place"
    };
    let message = format!("room {number} {reason}, so it keeps its part and gets a new trace and layout");
    Some(Diagnostic::new(message).hint(format!("--reroll {twist} changes what is going on")))
}

/// The one place where a dungeon's generator is chosen.
fn dungeon(content: &Content, recipe: &Recipe) -> Result<(Dungeon, Tale)> {
    if recipe.seed.edition() == 1 {
        return edition1::dungeon(content, recipe, None);
    }
    match generate::deal(content, recipe)? {
        Dealt::Story(story) => generate::dungeon(content, recipe, story),
        Dealt::Thread(thread) => {
            if let Some(part) = recipe.rerolled().find(|part| matches!(part, Reroll::Twist | Reroll::Map)) {
                let fault = Diagnostic::wrong_call(format!(
                    "{thread} is a story in four scenes, and its {part} cannot be rerolled"
                ));
                return Err(fault.hint("try another seed"));
            }
            edition1::dungeon(content, recipe, Some(thread))
        }
    }
}

fn oneshot(content: &Content, recipe: &Recipe) -> Result<Oneshot> {
    let (dungeon, tale) = dungeon(content, &recipe.for_part(Kind::Dungeon))?;
    generate::oneshot(content, recipe, dungeon, tale)
}

fn dungeon_with_forecast(content: &Content, recipe: &Recipe, jobs: usize) -> Result<Dungeon> {
    let (mut dungeon, _) = dungeon(content, recipe)?;
    if !recipe.party.is_empty() {
        add_forecast(&mut dungeon, recipe.party.iter(), &recipe.seed, jobs);
    } else if recipe.forecast {
        let size = if recipe.ignores_size() { USUAL_PARTY } else { recipe.size };
        let (without, gentle) = (recipe.without.clone(), recipe.gentle);
        let party = Recipe {
            witchcraft: recipe.witchcraft,
            size,
            without,
            gentle,
            ..Recipe::new(Kind::Party, recipe.seed.clone())
        };
        add_forecast(&mut dungeon, generate::party(content, &party)?.characters(), &recipe.seed, jobs);
    }
    Ok(dungeon)
}

fn oneshot_with_forecast(content: &Content, recipe: &Recipe, jobs: usize) -> Result<Oneshot> {
    let mut kit = oneshot(content, recipe)?;
    if recipe.game == Game::Cairn {
        add_forecast(&mut kit.dungeon, kit.party.characters(), &recipe.seed, jobs);
    }
    Ok(kit.stamped(&recipe.seed, recipe.arguments(content)))
}

/// A whole season, or with `--night` the kit for one.
fn season(content: &Content, recipe: &Recipe, jobs: usize) -> Result<Item> {
    let (mut season, mut tales) = generate::campaign(content, recipe)?;
    let is_forecast = |number: u32| {
        recipe.game == Game::Cairn
            && !recipe.players
            && recipe.night.map_or(recipe.forecast, |night| night == number)
    };
    for night in season.nights.iter_mut().filter(|night| is_forecast(night.week.number)) {
        add_forecast(&mut night.dungeon, season.party.characters(), &recipe.seed, jobs);
    }
    let Some(number) = recipe.night else {
        return Ok(Item::Campaign(season.stamped(&recipe.seed, recipe.arguments(content)).into()));
    };
    let (night, tale) =
        (season.nights.swap_remove(number as usize - 1), tales.swap_remove(number as usize - 1));
    let kit = generate::oneshot(content, &recipe.for_night(number, Kind::Oneshot), night.dungeon, tale)?;
    Ok(Item::Oneshot(
        Oneshot { week: Some(night.week), ..kit }.stamped(&recipe.seed, recipe.arguments(content)).into(),
    ))
}

fn add_forecast<'a>(
    dungeon: &mut Dungeon,
    party: impl Iterator<Item = &'a Character>,
    seed: &Seed,
    jobs: usize,
) {
    dungeon.forecast = Some(forecast::delves(dungeon, &party.collect::<Vec<_>>(), seed, jobs));
    dungeon.seal();
}
