//! A story's prose as finished text, once its twist, rooms and game are known.

use super::district::{Commission, District};
use crate::Recipe;
use crate::base::english::{capitalised, curled, inflect, push_curled, spelled, with_article};
use crate::base::keyword::Id;
use crate::base::vocabulary::{Danger, Game};
use crate::content::story::{ByDanger, Condition, Creature, Group, Hazard, Passage, Person, Prose};
use crate::content::term::Term;
use crate::dice::Dice;
use crate::document::{Entry, Foes, Trap};
use crate::recipe::USUAL_PARTY;

const DIE_SIZES: [u32; 6] = [4, 6, 8, 10, 12, 20];

/// What the text of one room or encounter can name besides the story's rooms and people.
#[derive(Default, Clone, Copy)]
pub(in crate::generate) struct Scene<'a> {
    pub foes: Option<&'a Group>,
    pub trap: Option<&'a Hazard>,
    /// Who `{first}` and `{second}` are in a site's dealings, or what a lead's clue is.
    pub stand_ins: &'a [(&'a str, String)],
}

#[derive(Default)]
pub(in crate::generate) struct Told {
    pub text: String,
    pub bold: Vec<String>,
    /// The rooms that it refers to.
    pub rooms: Vec<u32>,
    bold_from: Option<usize>,
}

pub(in crate::generate) struct Teller<'a> {
    cast: &'a [(&'a str, String)],
    pub district: &'a District<'a>,
    pub recipe: &'a Recipe,
    /// The numbers of its first room and its first level.
    pub first_room: u32,
    pub first_level: u32,
}

impl Told {
    /// `Coffin: It is locked.` as a name and a text, unless nothing is left of it.
    pub fn as_a_point(&self) -> Option<Entry> {
        let text = &self.text;
        let (name, text) =
            text.split_once(": ").or(text.strip_suffix(':').map(|name| (name, ""))).unwrap_or(("", text));
        (!text.is_empty()).then(|| Entry::new(name, capitalised(text)))
    }

    fn is_at_a_sentence_s_start(&self) -> bool {
        self.text.is_empty() || [". ", "! ", "? ", "\n", ".” "].iter().any(|end| self.text.ends_with(end))
    }

    fn push_name(&mut self, name: &str, is_capital: bool) {
        self.text +=
            &if is_capital || self.is_at_a_sentence_s_start() { capitalised(name) } else { name.to_owned() };
    }

    fn push_words(&mut self, words: &str) {
        // A passage that was dropped leaves the spaces that stood on each side of it.
        if words.starts_with([' ', '\n']) {
            self.text.truncate(self.text.trim_end_matches(' ').len());
        }
        let words = if self.text.is_empty() { words.trim_start() } else { words };
        push_curled(&mut self.text, words);
    }
}

impl<'a> Teller<'a> {
    /// For the district that a dungeon begins with.
    pub fn first(commission: &'a Commission, district: &'a District<'a>) -> Self {
        Self { cast: &commission.cast, district, recipe: commission.recipe, first_room: 1, first_level: 1 }
    }

    /// One for each district, with the rooms and levels numbered on from one to the next.
    pub fn for_each(commission: &'a Commission, districts: &'a [District<'a>]) -> Vec<Self> {
        let (mut first_room, mut first_level) = (1, 1);
        let teller = |district: &'a District<'a>| {
            let teller = Self { first_room, first_level, ..Self::first(commission, district) };
            first_room += district.rooms.len() as u32;
            first_level += district.planned.floor.levels.iter().max().map_or(0, |last| *last as u32 + 1);
            teller
        };
        districts.iter().map(teller).collect()
    }

    pub fn number_at(&self, place: usize) -> u32 {
        self.first_room + place as u32
    }

    pub fn number(&self, room: &Id) -> Option<u32> {
        self.district.rooms.iter().position(|drawn| drawn.room.id == *room).map(|place| self.number_at(place))
    }

    /// Whether this room or twist was drawn.
    pub fn has(&self, id: &Id) -> bool {
        self.district.twist.id == *id || self.number(id).is_some()
    }

    /// The story's people who are in this telling.
    pub fn people(&self) -> impl Iterator<Item = &'a Person> {
        self.district.story.people.iter().filter(|person| person.with.as_ref().is_none_or(|id| self.has(id)))
    }

    /// What the person who deals with outsiders is called.
    pub fn envoy(&self) -> String {
        let story = self.district.story;
        story.person(&story.extras.envoy).map_or(String::new(), |envoy| envoy.called.clone())
    }

    /// A creature's id among the dungeon's monsters, where two stories may each have a `guard`.
    pub fn monster_id(&self, creature: &Id) -> Id {
        if self.first_room == 1 {
            creature.clone()
        } else {
            format!("{}-{creature}", self.district.id).into()
        }
    }

    /// A number that a story gives for a party of four, as it is for this one. One that is fixed is a fact of the story.
    fn scaled(&self, number: &ByDanger, least: u32) -> u32 {
        let written = number.at(self.recipe.danger);
        let (usual, actual) = (USUAL_PARTY, self.recipe.size);
        match number {
            ByDanger::Always(_) => written,
            ByDanger::Each(_) => ((written * actual + usual / 2) / usual).max(written.min(least)),
        }
    }

    /// Several stay several, since the words round them are plural.
    fn count(&self, group: &Group) -> u32 {
        if group.count.at(self.recipe.danger) == 1 { 1 } else { self.scaled(&group.count, 2) }
    }

    /// One that is met alone is tougher for a larger party, where a group would be more.
    pub fn hit_protection(&self, creature: &Creature) -> u32 {
        if self.district.story.comes_in_numbers(&creature.id) {
            creature.hp.at(self.recipe.danger)
        } else {
            self.scaled(&creature.hp, 1)
        }
    }

    pub fn foes(&self, group: &Group) -> Foes {
        Foes { monster: self.monster_id(&group.creature), count: self.count(group), temper: group.temper }
    }

    /// `three deputies`, `a deputy`, or `the hostess` of whom there is only one.
    pub fn counted(&self, id: &Id, count: u32) -> String {
        let story = self.district.story;
        let Some(creature) = story.creature(id) else { return String::new() };
        let name = curled(&inflect(&creature.name, count != 1));
        if count != 1 {
            return format!("{} {name}", spelled(count));
        }
        let is_the_only_one = story.threat == *id || !story.comes_in_numbers(id);
        with_article(&name, creature.article.as_deref().or(is_the_only_one.then_some("the")))
            .trim()
            .to_owned()
    }

    pub fn trap(&self, hazard: &Hazard) -> Trap {
        let size = hazard
            .damage
            .weapon_dice()
            .and_then(|(die, second)| DIE_SIZES.iter().position(|size| *size == die && second.is_none()));
        let stepped = size.map(|size| match self.recipe.danger {
            Danger::Mild => size.saturating_sub(1),
            Danger::Fair => size,
            Danger::Deadly => size.max((size + 1).min(DIE_SIZES.len() - 2)),
        });
        let damage = stepped.map_or(hazard.damage.clone(), |size| Dice::one(DIE_SIZES[size]));
        Trap { save: hazard.save, attribute: hazard.harms, damage, armor: hazard.armor }
    }

    pub fn say(&self, prose: &Prose) -> String {
        self.tell(prose, Scene::default()).text
    }

    /// The same, less what has no text left.
    pub fn say_all(&self, texts: &[Prose]) -> Vec<String> {
        texts.iter().map(|prose| self.say(prose)).filter(|text| !text.is_empty()).collect()
    }

    pub fn points(&self, texts: &[Prose]) -> Vec<Entry> {
        texts.iter().filter_map(|prose| self.tell(prose, Scene::default()).as_a_point()).collect()
    }

    pub fn tell(&self, prose: &Prose, scene: Scene) -> Told {
        let mut told = Told::default();
        self.push(&mut told, &prose.passages, scene);
        told.text.truncate(told.text.trim_end().len());
        told
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Game(game) => self.recipe.game == *game,
            Condition::Witchcraft => self.recipe.witchcraft,
            Condition::Drawn(id) => self.has(id),
        }
    }

    fn push_trap(&self, text: &mut String, hazard: &Hazard) {
        let (Trap { save, attribute, damage, armor }, game) = (self.trap(hazard), self.recipe.game);
        text.push_str("pass a ");
        Term::Save(save).push_to(text, game);
        text.push_str(" or lose ");
        Term::Loss(damage, attribute).push_to(text, game);
        if game == Game::Cairn {
            text.push_str(if armor { ", less Armor" } else { ", ignoring Armor" });
        }
    }

    /// Content checks have proved that every reference has something to refer to.
    fn push(&self, told: &mut Told, passages: &[Passage], scene: Scene) {
        for passage in passages {
            match passage {
                Passage::Words(words) => told.push_words(words),
                Passage::Term(term) => term.push_to(&mut told.text, self.recipe.game),
                Passage::Bold => match told.bold_from.take() {
                    Some(start) => told.bold.extend(told.text.get(start..).map(str::to_owned)),
                    None => told.bold_from = Some(told.text.len()),
                },
                Passage::Room(id) => {
                    let number = self.number(id).unwrap_or(self.first_room);
                    told.text += &format!("[{number}]");
                    told.rooms.push(number);
                }
                Passage::Person { id, capital } => {
                    let own = self.district.story.person(id).map(|person| &person.called);
                    let stand_in =
                        |names: &'_ [(&str, String)]| names.iter().position(|name| *name.0 == **id);
                    let called = stand_in(scene.stand_ins)
                        .map(|place| &scene.stand_ins[place].1)
                        .or(own)
                        .or_else(|| stand_in(self.cast).map(|place| &self.cast[place].1));
                    told.push_name(&curled(called.map_or("", String::as_str)), *capital);
                }
                Passage::Foes { capital } => {
                    let name = scene.foes.map(|group| self.counted(&group.creature, self.count(group)));
                    told.push_name(&name.unwrap_or_default(), *capital);
                }
                Passage::Trap => {
                    scene.trap.into_iter().for_each(|hazard| self.push_trap(&mut told.text, hazard))
                }
                Passage::Slot(id) => self.push(
                    told,
                    self.district.twist.slots.get(id).map_or(&[], |prose| &prose.passages),
                    scene,
                ),
                Passage::Only { condition, wanted, passages } if self.holds(condition) == *wanted => {
                    self.push(told, passages, scene)
                }
                Passage::Only { .. } => {}
            }
        }
    }
}
