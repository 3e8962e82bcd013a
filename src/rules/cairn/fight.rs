//! A whole fight, round by round. docs/rules.md says how each side chooses what to do.

use super::{Blow, Combatant, Condition, Part, Save, Scar, damage, morale_is_due, save};
use crate::base::vocabulary::{Attribute, SpellShape};
use crate::dice::Roller;
use crate::rules::witchcraft::{Casting, FelEnergy, Spell};

/// A fight that has run this long is called off, so that every fight ends.
const MOST_ROUNDS: u32 = 100;

/// A forecast plays thousands of fights, and would spend half its time making lists on the heap.
type Few<T> = smallvec::SmallVec<[T; 16]>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Party,
    Foes,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Party { Self::Foes } else { Self::Party }
    }
}

/// A combatant, by side and place in that side's list.
pub type Who = (Side, usize);

/// One thing that happened, for whoever is telling the fight.
#[derive(Debug)]
#[non_exhaustive]
pub enum Beat<'a> {
    Round(u32),
    /// Failed the first round's DEX save, or was panicked and had none.
    Hesitates(Who, Option<Save>),
    /// Each attacker's place and roll, the target, and what the highest roll did.
    Strikes(&'a [(usize, u32)], Who, Blow),
    Scarred(Who, Scar),
    /// Out of reach in the first round, and closing.
    Closes(Who),
    Casts(Who, &'a FelEnergy, &'a Casting),
    /// A save against a trick. Failing it costs the next turn.
    Resists(Who, Save),
    /// A save to shake off panic.
    Steadies(Who, Save),
    /// A morale save. Whoever fails it flees.
    Morale(Who, Save),
    /// A DEX save to get away.
    Retreats(Who, Save),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every foe fell.
    Won,
    /// The party holds the field, and some foes ran.
    Routed,
    /// Those of the party who could got away.
    Retreated,
    Lost,
    /// Neither side could finish the other.
    Stalemate,
}

/// Two sides, and the circumstances in which they meet.
#[derive(Debug)]
#[non_exhaustive]
pub struct Fight<'a> {
    pub party: &'a mut [Combatant],
    pub foes: &'a mut [Combatant],
    /// The party has a safe place to run to, and runs once half its player characters are down and it is not the larger side.
    pub may_retreat: bool,
    /// The first round is at long range: only ranged weapons attack, and they are impaired.
    pub distant: bool,
    /// The party is ready, and needs no DEX save to act in the first round.
    pub ambush: bool,
}

fn out_of_it(side: &[Combatant]) -> usize {
    side.iter().filter(|one| !one.is_fighting()).count()
}

impl<'a> Fight<'a> {
    pub fn new(party: &'a mut [Combatant], foes: &'a mut [Combatant]) -> Self {
        Self { party, foes, may_retreat: false, distant: false, ambush: false }
    }

    fn side(&self, side: Side) -> &[Combatant] {
        if side == Side::Party { self.party } else { self.foes }
    }

    pub fn combatant(&self, (side, place): Who) -> &Combatant {
        &self.side(side)[place]
    }

    fn at(&mut self, (side, place): Who) -> &mut Combatant {
        if side == Side::Party { &mut self.party[place] } else { &mut self.foes[place] }
    }

    fn fighting(&self, side: Side) -> Few<usize> {
        let mut places = Few::new();
        for (place, one) in self.side(side).iter().enumerate() {
            if one.is_fighting() {
                places.push(place);
            }
        }
        places
    }

    /// Fights to the end, passing each beat to `tell`.
    pub fn play(&mut self, dice: &mut impl Roller, tell: &mut impl FnMut(&Self, Beat)) -> Outcome {
        self.party.iter_mut().for_each(|one| one.hindered = false);
        let (mut retreating, absent) = (false, out_of_it(self.party));
        for round in 1..=MOST_ROUNDS {
            if let Some(outcome) = self.outcome(retreating) {
                return outcome;
            }
            tell(self, Beat::Round(round));
            let players = || self.party.iter().filter(|one| one.part == Part::Player);
            let beaten = players().filter(|one| !one.is_fighting()).count() * 2 >= players().count();
            retreating |= self.may_retreat
                && round > 1
                && beaten
                && self.foes.len() - out_of_it(self.foes) >= self.party.len() - out_of_it(self.party);
            if retreating {
                self.retreat(dice, tell);
            } else {
                self.turn(Side::Party, round, 0, dice, tell);
            }
            self.turn(Side::Foes, round, absent, dice, tell);
        }
        self.outcome(retreating).unwrap_or(Outcome::Stalemate)
    }

    fn outcome(&self, retreating: bool) -> Option<Outcome> {
        if out_of_it(self.party) == self.party.len() {
            let escaped = retreating && self.party.iter().any(|one| one.fled && one.part == Part::Player);
            return Some(if escaped { Outcome::Retreated } else { Outcome::Lost });
        }
        let ran = self.foes.iter().any(|foe| foe.fled);
        (out_of_it(self.foes) == self.foes.len()).then_some(if ran { Outcome::Routed } else { Outcome::Won })
    }

    fn retreat(&mut self, dice: &mut impl Roller, tell: &mut impl FnMut(&Self, Beat)) {
        for place in self.fighting(Side::Party) {
            let save = self.party[place].body.save(Attribute::Dex, dice);
            self.party[place].fled = save.passed;
            tell(self, Beat::Retreats((Side::Party, place), save));
        }
    }

    /// Whether someone has this turn to attack in.
    fn is_free(
        &mut self,
        who: Who,
        round: u32,
        dice: &mut impl Roller,
        tell: &mut impl FnMut(&Self, Beat),
    ) -> bool {
        let one = *self.combatant(who);
        if std::mem::take(&mut self.at(who).hindered) {
            return false;
        }
        let beat = match (round, one.body.panicked) {
            (1, true) => Beat::Hesitates(who, None),
            (2, true) => Beat::Steadies(who, self.at(who).body.save_against_panic(dice)),
            (1, _) if self.distant && !one.weapon.ranged => Beat::Closes(who),
            (1, _) if one.part == Part::Player && !self.ambush => match one.body.save(Attribute::Dex, dice) {
                save if save.passed => return true,
                save => Beat::Hesitates(who, Some(save)),
            },
            _ => return true,
        };
        tell(self, beat);
        false
    }

    /// One side declares, then all its attacks resolve together. `absent` targets were out before the fight began.
    fn turn(
        &mut self,
        side: Side,
        round: u32,
        absent: usize,
        dice: &mut impl Roller,
        tell: &mut impl FnMut(&Self, Beat),
    ) {
        let (enemy, distant) = (side.other(), self.distant && round == 1);
        let targets = self.fighting(enemy);
        if targets.is_empty() {
            return;
        }
        let (losses, had_hp) = (self.side(enemy).len() - targets.len(), self.side(enemy)[0].body.hp > 0);
        let mut rolls: Few<(usize, usize, u32)> = Few::new();
        for (order, &place) in self.fighting(side).iter().enumerate() {
            if !self.is_free((side, place), round, dice, tell) {
                continue;
            }
            // The party spreads its blows, since only the highest on a target counts. Foes pick at random.
            let first = if side == Side::Party || targets.len() == 1 {
                order
            } else {
                dice.die(targets.len() as u32) as usize - 1
            };
            let (passed, ahead) = targets.split_at(first % targets.len());
            let aimed = ahead.iter().chain(passed).copied();
            if !distant && self.cast((side, place), aimed.clone(), &mut rolls, dice, tell) {
                continue;
            }
            let attacker = self.combatant((side, place));
            let blasts = targets.len() > 1 && attacker.blasts(self.combatant((enemy, ahead[0])));
            let caught = match (blasts, attacker.detachment) {
                (false, _) => 1,
                (true, true) => targets.len(),
                (true, false) => attacker.weapon.blast_count(dice) as usize,
            };
            for target in aimed.take(caught) {
                let edge = attacker.edge_against(self.combatant((enemy, target)), distant);
                rolls.push((target, place, damage(attacker.weapon, edge, dice)));
            }
        }
        rolls.sort_by_key(|roll| roll.0);
        let mut blows = Few::new();
        for on_one in rolls.chunk_by(|a, b| a.0 == b.0) {
            blows.clear();
            blows.extend(on_one.iter().map(|&(_, attacker, roll)| (attacker, roll)));
            self.strike(&blows, (enemy, on_one[0].0), dice, tell);
        }
        let (size, now) = (self.side(enemy).len() - absent, out_of_it(self.side(enemy)) - absent);
        let lone_at_zero = enemy == Side::Foes && size == 1 && had_hp && self.foes[0].body.hp == 0;
        if lone_at_zero || morale_is_due(size, losses - absent, now) {
            self.morale(enemy, dice, tell);
        }
    }

    fn strike(
        &mut self,
        blows: &[(usize, u32)],
        who: Who,
        dice: &mut impl Roller,
        tell: &mut impl FnMut(&Self, Beat),
    ) {
        let armor = self.combatant(who).body.armor.min(super::MOST_ARMOR);
        let against_armor = |&(attacker, roll): &(usize, u32)| {
            roll + if self.combatant((who.0.other(), attacker)).weapon.ignores_armor { armor } else { 0 }
        };
        let hardest = blows.iter().map(against_armor).max().unwrap_or(0);
        let target = self.at(who);
        let blow = target.body.take_damage(hardest, dice);
        if target.body.condition == Condition::Dying && (target.part == Part::Foe || target.detachment) {
            (target.fled, target.body.condition) =
                if target.detachment { (true, Condition::Standing) } else { (false, Condition::Dead) };
        }
        tell(self, Beat::Strikes(blows, who, blow));
        let target = self.at(who);
        if let (Blow::ToZero(lost), Part::Player) = (blow, target.part) {
            target.scars += 1;
            let scar = Scar::suffer(&mut target.body, lost, dice);
            tell(self, Beat::Scarred(who, scar));
        }
    }

    /// Each saves alone, unless a leader stands and saves for all.
    fn morale(&mut self, side: Side, dice: &mut impl Roller, tell: &mut impl FnMut(&Self, Beat)) {
        let leader = self.side(side).iter().find(|one| one.leader && one.is_fighting());
        let shared = leader.map(|leader| leader.body.save(Attribute::Wil, dice));
        for place in self.fighting(side) {
            let one = self.at((side, place));
            if one.part != Part::Player {
                let save = shared.unwrap_or_else(|| one.body.save(Attribute::Wil, dice));
                one.fled = !save.passed;
                tell(self, Beat::Morale((side, place), save));
            }
        }
    }

    /// A witch who can casts with her whole pool: a blast at an unarmored crowd, or else a trick.
    fn cast(
        &mut self,
        who: Who,
        targets: impl Iterator<Item = usize>,
        rolls: &mut Few<(usize, usize, u32)>,
        dice: &mut impl Roller,
        tell: &mut impl FnMut(&Self, Beat),
    ) -> bool {
        let Some(mut witch) = self.combatant(who).witch else { return false };
        let targets: Few<usize> = targets.collect();
        let (enemy, pool) = (who.0.other(), witch.pool());
        let mut fel = FelEnergy::default();
        if pool >= 2 && targets.len() > 2 && self.combatant((enemy, targets[0])).body.armor == 0 {
            (fel.shape, fel.extra_damage) = (Some(SpellShape::Blast), pool - 2);
        } else {
            (fel.harmless, fel.tricks) = (true, 1);
            fel.extra_targets = pool.clamp(1, targets.len() as u32) - 1;
            fel.weaken = pool.saturating_sub(1 + fel.extra_targets);
        }
        let Ok(casting) = witch.cast(&Spell::Fel(fel), true, dice) else { return false };
        let caster = self.at(who);
        caster.witch = Some(witch);
        casting.mishap.afflict(&mut caster.body);
        tell(self, Beat::Casts(who, &fel, &casting));
        if casting.successes > 0 && !fel.harmless {
            rolls.extend(targets.iter().map(|&target| (target, who.1, fel.damage_each(casting.successes))));
        } else if casting.successes > 0 {
            for &target in targets.iter().take(1 + fel.extra_targets as usize) {
                let victim = self.at((enemy, target));
                let save = save(victim.body.scores[Attribute::Str].saturating_sub(fel.weaken), dice);
                victim.hindered |= !save.passed;
                tell(self, Beat::Resists((enemy, target), save));
            }
        }
        true
    }
}
