//! One delve, turn by turn.

use super::combatants;
use crate::base::vocabulary::Temper;
use crate::chance::Stream;
use crate::dice::Roller;
use crate::document::{Character, Dungeon, Foes, LinkKind, Room, Supply};
use crate::rules::cairn::{
    self, Body, Combatant, Condition, Event, Exhaustion, Fight, Light, Outcome, Part, Reaction, Trap, Turn,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    /// Searches, talks, rests and retreats.
    Careful,
    /// Hurries, forces doors, and fights whatever does not speak first.
    Reckless,
}

/// What every delve starts from.
pub(super) struct Expedition<'a> {
    pub dungeon: &'a Dungeon,
    pub manner: Manner,
    party: Vec<Combatant>,
    supplies: Supplies,
    /// Each room in the order it is entered, with the kind of way that leads there.
    route: Vec<(&'a Room, LinkKind)>,
}

#[derive(Clone, Copy)]
struct Supplies {
    light: Light,
    rations: u32,
    bandages: u32,
}

/// How a delve went.
#[derive(Default)]
pub(super) struct Report {
    pub turns: u32,
    pub lightings: u32,
    pub deaths: usize,
    pub all_died: bool,
    pub reached_goal: bool,
    /// The rooms whose own trap or occupants killed a player character.
    pub fatal_rooms: Vec<u32>,
}

impl<'a> Expedition<'a> {
    pub fn new(dungeon: &'a Dungeon, characters: &[&Character], manner: Manner) -> Self {
        let party = combatants::party(characters);
        let uses = |supply: Supply| {
            party.iter().map(|(character, _)| character.uses_of(supply)).fold(0, u32::saturating_add)
        };
        let light = Light::new(uses(Supply::Torches).saturating_add(uses(Supply::Oil)));
        let supplies = Supplies { light, rations: uses(Supply::Rations), bandages: uses(Supply::Bandages) };
        let party = party.into_iter().map(|(_, combatant)| combatant).collect();
        Self { dungeon, manner, party, supplies, route: route(dungeon, manner) }
    }
}

/// The key's order, but for doors whose keys have not been found yet. Only the careful find secret doors.
fn route(dungeon: &Dungeon, manner: Manner) -> Vec<(&Room, LinkKind)> {
    let mut route: Vec<(&Room, LinkKind)> =
        dungeon.rooms.iter().take(1).map(|room| (room, LinkKind::Open)).collect();
    loop {
        let is_seen = |number: u32| route.iter().any(|(room, _)| room.number == number);
        let easiest_way_into = |room: &Room| {
            let ways = dungeon.links.iter().filter(|link| {
                link.beyond(room.number).is_some_and(is_seen) && link.key_in.is_none_or(is_seen)
            });
            ways.map(|link| link.kind)
                .filter(|kind| *kind != LinkKind::Secret || manner == Manner::Careful)
                .min()
        };
        let mut unseen = dungeon.rooms.iter().filter(|room| !is_seen(room.number));
        match unseen.find_map(|room| Some((room, easiest_way_into(room)?))) {
            Some(next) => route.push(next),
            None => return route,
        }
    }
}

pub(super) struct Delve<'a> {
    expedition: &'a Expedition<'a>,
    dice: &'a mut Stream,
    party: Vec<Combatant>,
    supplies: Supplies,
    level: u32,
    is_lit: bool,
    /// The party has run from a fight, or lost one.
    is_over: bool,
    report: Report,
}

fn bodies(party: &mut [Combatant]) -> impl Iterator<Item = &mut Body> {
    party.iter_mut().filter(|one| one.is_fighting()).map(|one| &mut one.body)
}

impl<'a> Delve<'a> {
    pub fn new(expedition: &'a Expedition<'a>, dice: &'a mut Stream) -> Self {
        Self {
            expedition,
            dice,
            party: expedition.party.clone(),
            supplies: expedition.supplies,
            level: expedition.route.first().map_or(1, |(room, _)| room.level),
            is_lit: true,
            is_over: false,
            report: Report::default(),
        }
    }

    fn is_careful(&self) -> bool {
        self.expedition.manner == Manner::Careful
    }

    fn players(&self) -> impl Iterator<Item = &Combatant> {
        self.party.iter().filter(|one| one.part == Part::Player)
    }

    fn dead(&self) -> usize {
        self.players().filter(|one| one.body.condition == Condition::Dead).count()
    }

    pub fn play(mut self) -> Report {
        for &(room, way) in &self.expedition.route {
            if self.is_over || !self.players().any(Combatant::is_fighting) {
                break;
            }
            self.get_past(way);
            let new_area = std::mem::replace(&mut self.level, room.level) != room.level;
            self.take(Turn { hurries: !self.is_careful(), new_area, ..Turn::default() });
            self.report.reached_goal |= room.number == self.expedition.dungeon.goal && !self.is_over;
            self.explore(room);
        }
        let deaths = self.dead();
        Report {
            deaths,
            all_died: deaths == self.players().count(),
            lightings: self.supplies.light.needed,
            ..self.report
        }
    }

    /// Spends a turn, and meets whatever event it brings.
    fn take(&mut self, turn: Turn) {
        if self.is_over {
            return;
        }
        self.report.turns += 1;
        let was_lit = std::mem::replace(&mut self.is_lit, self.supplies.light.burn());
        for body in bodies(&mut self.party).filter(|body| body.panicked || (was_lit && !self.is_lit)) {
            body.save_against_panic(self.dice);
        }
        let mut event = turn.event(self.dice);
        while let Some(now) = event.take() {
            match now {
                Event::Encounter => self.encounter(),
                Event::Loss => self.supplies.light.blow_out(),
                Event::Exhaustion => event = self.tire(),
                Event::Sign | Event::Environment | Event::Quiet => {}
            }
        }
        // Anyone would drop something rather than walk about at 0 HP.
        bodies(&mut self.party).filter(|body| body.load.is_full()).for_each(|body| _ = body.load.drop_item());
    }

    fn encounter(&mut self) {
        let die = self.dice.die(6);
        let met = self
            .expedition
            .dungeon
            .perils(self.level)
            .0
            .iter()
            .find(|row| (row.on[0]..=row.on[1]).contains(&die));
        if met.is_some_and(|row| self.meet(&row.foes)) {
            self.catch_breath();
        }
    }

    /// Meets Exhaustion, and gives the further event that resting brings.
    fn tire(&mut self) -> Option<Event> {
        let choice = match self.expedition.manner {
            Manner::Reckless => Exhaustion::Fatigue,
            Manner::Careful if self.supplies.rations as usize >= self.party.len() => Exhaustion::Ration,
            Manner::Careful if cairn::can_rest(self.is_lit, false) => Exhaustion::Rest,
            Manner::Careful => Exhaustion::Fatigue,
        };
        if choice == Exhaustion::Rest {
            self.report.turns += 1;
        }
        cairn::exhaustion(choice, bodies(&mut self.party), &mut self.supplies.rations, self.dice)
    }

    fn get_past(&mut self, way: LinkKind) {
        let works_at_it = Turn { lingers: true, ..Turn::default() };
        match way {
            LinkKind::Stuck if !self.is_careful() => {
                for _ in 0..3 {
                    self.take(Turn { loud: true, ..works_at_it });
                    if cairn::force_door(bodies(&mut self.party).take(2).map(|body| &*body), self.dice).passed
                    {
                        break;
                    }
                }
            }
            LinkKind::Stuck | LinkKind::Blocked | LinkKind::Secret => self.take(works_at_it),
            _ => {}
        }
    }

    fn explore(&mut self, room: &Room) {
        if self.is_over {
            return;
        }
        let dead_before = self.dead();
        if let Some(trap) =
            room.trap.as_ref().filter(|_| Trap::is_sprung(self.is_careful() && self.is_lit, self.dice))
        {
            let damage = trap.damage.throw(self.dice).total.max(0) as u32;
            let trap = Trap { save: trap.save, harms: trap.attribute, armor_helps: trap.armor };
            bodies(&mut self.party).take(1).for_each(|leader| _ = trap.spring(leader, damage, self.dice));
        }
        let fought = room.foes.as_ref().is_some_and(|foes| self.meet(foes));
        if self.dead() > dead_before {
            self.report.fatal_rooms.push(room.number);
        }
        if fought {
            self.catch_breath();
        }
        if self.is_careful() || fought {
            self.take(Turn { lingers: true, loud: fought, ..Turn::default() });
        }
    }

    /// Talks, slips by or fights, and says whether it came to a fight.
    fn meet(&mut self, foes: &Foes) -> bool {
        let dungeon = self.expedition.dungeon;
        let Some(monster) = dungeon.monster(&foes.monster) else { return false };
        let fights = match (foes.temper, self.expedition.manner) {
            (Temper::Hostile, _) => true,
            (Temper::Talks, _) => false,
            (Temper::Wary, Manner::Careful) => {
                foes.monster != *dungeon.perils(self.level).1
                    && cairn::reaction(self.dice) == Reaction::Hostile
            }
            (Temper::Wary, Manner::Reckless) => {
                !matches!(cairn::reaction(self.dice), Reaction::Kind | Reaction::Helpful)
            }
        };
        if !fights || self.is_over {
            return false;
        }
        let (mut foes, careful) = (vec![combatants::foe(monster); foes.count as usize], self.is_careful());
        let mut fight = Fight::new(&mut self.party, &mut foes);
        fight.may_retreat = careful;
        let holds_the_field = matches!(
            fight.play(self.dice, &mut |_, _| {}),
            Outcome::Won | Outcome::Routed | Outcome::Stalemate
        );
        self.is_over = !holds_the_field;
        for one in &mut self.party {
            if holds_the_field && one.body.condition == Condition::Dying && self.supplies.bandages > 0 {
                self.supplies.bandages -= 1;
                one.body.bandage();
            }
            one.body.hour_without_aid();
        }
        true
    }

    /// The careful rest for a turn after a fight.
    fn catch_breath(&mut self) {
        if self.is_careful() && !self.is_over && cairn::can_rest(self.is_lit, false) {
            bodies(&mut self.party).for_each(Body::short_rest);
            self.party.iter_mut().filter_map(|one| one.witch.as_mut()).for_each(|witch| witch.short_rest());
            self.take(Turn { lingers: true, ..Turn::default() });
        }
    }
}
