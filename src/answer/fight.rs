//! One fight blow by blow, or the odds of many.

use serde_json::json;

use super::narrator::Narrator;
use super::{Answer, bar_chart, foes};
use crate::chance::Stream;
use crate::content::Content;
use crate::document::{Character, Monster};
use crate::rules::cairn::{self, Beat, Combatant, Condition, Outcome, Part};
use crate::{Diagnostic, Result, Seed, forecast};

/// Enough for a chance to be within a point of the truth 19 times in 20.
const FIGHTS: u32 = 10_000;

/// A party against foes from the bestiary.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Fight {
    /// They bring their hirelings.
    pub party: Vec<Character>,
    /// As typed: `3 goblins`, `goblin:3`, `ogre`, or a stat line such as `2 wolves: 6 HP, 12 STR, bite (d8)`.
    pub foes: Vec<String>,
    /// Each kind of foe is a large group that fights as one.
    pub detachment: bool,
    /// The first foe leads the rest, and saves for their morale.
    pub leader: bool,
    pub may_retreat: bool,
    pub distant: bool,
    pub ambush: bool,
}

/// Both sides as they stand at the start, and their names.
struct Lineup {
    sides: [Vec<Combatant>; 2],
    names: [Vec<String>; 2],
    kinds: Vec<(u32, Monster)>,
}

impl Fight {
    fn line_up(&self, content: &Content, seed: &Seed) -> Result<Lineup> {
        if self.party.is_empty() {
            return Err(Diagnostic::wrong_call("a fight needs a party"));
        }
        let people = forecast::party(&self.party.iter().collect::<Vec<_>>());
        let (party_names, party) =
            people.into_iter().map(|(who, combatant)| (who.name.clone(), combatant)).unzip();
        let (kinds, mut foes, mut foe_names) =
            (foes::read(&self.foes, content, seed)?, Vec::new(), Vec::new());
        for (count, monster) in &kinds {
            for number in 1..=*count {
                let detachment = self.detachment || monster.detachment;
                let name =
                    if detachment { format!("{} detachment", monster.name) } else { monster.name.clone() };
                foe_names.push(if *count > 1 { format!("{name} {number}") } else { name });
                foes.push(Combatant {
                    detachment,
                    leader: self.leader && foes.is_empty(),
                    ..forecast::foe(monster)
                });
            }
        }
        Ok(Lineup { sides: [party, foes], names: [party_names, foe_names], kinds })
    }

    /// The outcome, and the party as the fight leaves it.
    fn play(
        &self,
        lineup: &Lineup,
        dice: &mut Stream,
        tell: &mut impl FnMut(&cairn::Fight, Beat),
    ) -> (Outcome, Vec<Combatant>) {
        let [mut party, mut foes] = lineup.sides.clone();
        let mut fight = cairn::Fight::new(&mut party, &mut foes);
        (fight.may_retreat, fight.distant, fight.ambush) = (self.may_retreat, self.distant, self.ambush);
        let outcome = fight.play(dice, tell);
        // Winners tend their fallen. Nobody else's get aid within the hour.
        if matches!(outcome, Outcome::Lost | Outcome::Retreated) {
            party.iter_mut().for_each(|one| one.body.hour_without_aid());
        }
        (outcome, party)
    }

    fn introduce(&self, lineup: &Lineup) -> String {
        let people = self.party.iter().chain(self.party.iter().flat_map(|who| &who.hirelings));
        let people =
            people.map(|who| format!("  {}, {}: {}\n", who.name, who.title.to_lowercase(), who.stat_line()));
        let foes = lineup
            .kinds
            .iter()
            .map(|(count, monster)| format!("  {count} × {}: {}\n", monster.name, monster.stat_line()));
        format!("The party\n{}Against\n{}\n", people.collect::<String>(), foes.collect::<String>())
    }

    pub fn tell(&self, content: &Content, seed: &Seed) -> Result<Answer> {
        let lineup = self.line_up(content, seed)?;
        let mut narrator = Narrator::new(content, &lineup.names);
        let (outcome, party) =
            self.play(&lineup, &mut seed.stream("fight"), &mut |fight, beat| narrator.tell(fight, &beat));
        let (ending, after) = (narrator.ending(outcome, &party), party.iter().zip(&lineup.names[0]));
        let after = after.map(|(one, name)| {
            let condition = format!("{:?}", one.body.condition).to_lowercase();
            json!({ "name": name, "hp": one.body.hp, "str": one.body.scores[crate::Attribute::Str], "condition": condition, "fled": one.fled, "scars": one.scars })
        });
        let data = json!({ "outcome": format!("{outcome:?}").to_lowercase(), "party": after.collect::<Vec<_>>(), "log": narrator.lines });
        Ok(Answer {
            text: format!("{}{}\n\n{ending}", self.introduce(&lineup), narrator.lines.join("\n")),
            data,
        })
    }

    /// The chances that the party wins, that the foes run, and that a player character is scarred or dies.
    pub fn odds(&self, content: &Content, seed: &Seed) -> Result<Answer> {
        let (lineup, dice, mut tally) = (self.line_up(content, seed)?, &mut seed.stream("fight"), [0_u32; 4]);
        for _ in 0..FIGHTS {
            let (outcome, party) = self.play(&lineup, dice, &mut |_, _| {});
            let befell =
                |fate: fn(&Combatant) -> bool| party.iter().any(|one| one.part == Part::Player && fate(one));
            let (scar, death) =
                (befell(|one| one.scars > 0), befell(|one| one.body.condition == Condition::Dead));
            let happened =
                [matches!(outcome, Outcome::Won | Outcome::Routed), outcome == Outcome::Routed, scar, death];
            tally.iter_mut().zip(happened).for_each(|(count, did)| *count += u32::from(did));
        }
        let chances @ [win, rout, scar, death] = tally.map(|count| f64::from(count) / f64::from(FIGHTS));
        let names = ["the party wins", "and the foes run", "a character is scarred", "a character dies"]
            .map(str::to_owned);
        let chart = bar_chart(&names.into_iter().zip(chances).collect::<Vec<_>>());
        let data =
            json!({ "fights": FIGHTS, "odds": { "win": win, "rout": rout, "scar": scar, "death": death } });
        Ok(Answer {
            text: format!("{}A simulation of {FIGHTS} fights\n{chart}", self.introduce(&lineup)),
            data,
        })
    }
}
