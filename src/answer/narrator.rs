//! A fight's beats in words.

use super::{faces, verdict};
use crate::base::english::{counted, listed};
use crate::content::Content;

use crate::base::vocabulary::Attribute;
use crate::rules::cairn::{Beat, Blow, Combatant, Condition, Fight, Outcome, Save, Who};
use crate::rules::witchcraft::Mishap;

pub(super) struct Narrator<'a> {
    content: &'a Content,
    /// The party's, then the foes'.
    names: &'a [Vec<String>; 2],
    pub lines: Vec<String>,
}

fn rolled(attribute: &str, save: Save) -> String {
    format!("{} the {attribute} save ({} against {})", verdict(save.passed), save.roll, save.score)
}

impl<'a> Narrator<'a> {
    pub fn new(content: &'a Content, names: &'a [Vec<String>; 2]) -> Self {
        Self { content, names, lines: Vec::new() }
    }

    fn name(&self, (side, place): Who) -> &str {
        &self.names[side as usize][place]
    }

    fn strike(&self, rolls: &[(usize, u32)], who: Who, target: &Combatant, blow: Blow) -> String {
        let side = who.0.other();
        let attackers: Vec<String> =
            rolls.iter().map(|(place, roll)| format!("{} ({roll})", self.name((side, *place)))).collect();
        let (hp, str) = (target.body.hp, target.body.scores[Attribute::Str]);
        let result = match blow {
            Blow::Glancing(0) => "no damage gets through".to_owned(),
            Blow::Glancing(lost) | Blow::ToZero(lost) => format!("{lost} damage, leaving {hp} HP"),
            Blow::Wounding(_, save) => format!("STR falls to {str}, but {}", rolled("STR", save)),
            Blow::Critical(_, save) => {
                let fate = match target.body.condition {
                    Condition::Dying => "is down and dying",
                    Condition::Dead => "dies",
                    _ => "breaks and runs",
                };
                format!("STR falls to {str}; {} and {fate}", rolled("STR", save))
            }
            Blow::Fatal => "STR falls to 0, which kills".to_owned(),
        };
        format!(
            "{} {} {}: {result}.",
            listed(&attackers),
            if rolls.len() == 1 { "hits" } else { "hit" },
            self.name(who)
        )
    }

    pub fn tell(&mut self, fight: &Fight, beat: &Beat) {
        let saves = |who: Who, attribute: &str, save: Save, [passed, failed]: [&str; 2]| {
            format!(
                "{} {} and {}.",
                self.name(who),
                rolled(attribute, save),
                if save.passed { passed } else { failed }
            )
        };
        let line = match *beat {
            Beat::Round(round) => return self.lines.push(format!("Round {round}")),
            Beat::Hesitates(who, Some(save)) => saves(who, "DEX", save, ["acts", "is too slow to act"]),
            Beat::Hesitates(who, None) => format!("{} is panicking.", self.name(who)),
            Beat::Closes(who) => format!("{} closes in.", self.name(who)),
            Beat::Strikes(rolls, who, blow) => self.strike(rolls, who, fight.combatant(who), blow),
            Beat::Scarred(who, scar) => {
                let told =
                    self.content.scar(scar.row).map_or(String::new(), |scar| format!(": {}", scar.name));
                format!("{} takes scar {}{told}.", self.name(who), scar.row)
            }
            Beat::Casts(who, fel, casting) => {
                let mishap = if casting.mishap == Mishap::None {
                    String::new()
                } else {
                    format!(", with {:?}", casting.mishap).to_lowercase()
                };
                let (spell, successes) = (
                    if fel.harmless { "a trick" } else { "a blast" },
                    counted(casting.successes, "success[|es]"),
                );
                format!("{} casts {spell} ({}): {successes}{mishap}.", self.name(who), faces(&casting.faces))
            }
            Beat::Resists(who, save) => saves(who, "STR", save, ["shrugs off the trick", "loses a turn"]),
            Beat::Steadies(who, save) => saves(who, "WIL", save, ["stops panicking", "goes on panicking"]),
            Beat::Morale(who, save) => saves(who, "morale", save, ["stands firm", "flees"]),
            Beat::Retreats(who, save) => saves(who, "DEX", save, ["gets away", "is cut off"]),
        };
        self.lines.push(format!("  {line}"));
    }

    pub fn ending(&self, outcome: Outcome, party: &[Combatant]) -> String {
        let headline = match outcome {
            Outcome::Won => "The party wins.",
            Outcome::Routed => "The party wins, and the last foes run.",
            Outcome::Retreated => "The party retreats.",
            Outcome::Lost => "The party is beaten.",
            Outcome::Stalemate => "Neither side can finish the other, and the fight is called off.",
        };
        let state = |(one, name): (&Combatant, &String)| match one.body.condition {
            Condition::Standing if one.fled => format!("  {name}: fled\n"),
            Condition::Standing => {
                format!("  {name}: {} HP, STR {}\n", one.body.hp, one.body.scores[Attribute::Str])
            }
            condition => format!("  {name}: {}\n", format!("{condition:?}").to_lowercase()),
        };
        format!("{headline}\n{}", party.iter().zip(&self.names[0]).map(state).collect::<String>())
    }
}
