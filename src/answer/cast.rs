//! Casting: a witch's spell, a spell from a book, or one rolled for Will, Wiles, Wits.

use serde_json::json;

use super::{Answer, bar_chart, faces, verdict};
use crate::base::english::counted;
use crate::base::vocabulary::{Game, Practical};
use crate::content::{Content, Phrasebook};
use crate::document::{Item, Kind};
use crate::rules::cairn::{self, Body, Scores};
use crate::rules::wiles::{self, Residue};
use crate::rules::witchcraft::{
    self, Casting, FelEnergy, MOST_DICE, Mishap, POWDER_USES, Scroll, Spell, Witch,
};
use crate::{Diagnostic, Recipe, Result, Seed, generate};

/// What each mishap adds, from doubles up.
const MISHAPS: [(Mishap, &str); 4] = [
    (Mishap::Doubles, "Doubles: take 1 Fatigue."),
    (Mishap::Triples, "Triples: no more casting until a short rest."),
    (Mishap::Quadruples, "Quadruples: lose 1 STR."),
    (Mishap::Quintuples, "Quintuples: the witch dies."),
];

/// A witch's spell, and how it is cast.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Cast {
    pub spell: Spell,
    /// Her MD. With none given, she is taken to have enough.
    pub pool: Option<u32>,
    pub powder: u32,
    pub element: Option<String>,
    pub tricks: Vec<String>,
    pub in_combat: bool,
    pub from_scroll: bool,
    /// She throws the extra die that a 6 offers.
    pub explodes: bool,
}

fn fel_outcome(fel: &FelEnergy, successes: u32) -> String {
    let each = fel.damage_each(successes);
    let mut sentences = Vec::new();
    if !fel.harmless {
        sentences.push(match (fel.shape, fel.extra_targets) {
            (Some(shape), _) => format!("{each} damage to all in the {shape}."),
            (None, 0) => format!("{each} damage."),
            (None, _) => {
                format!("{} damage to share out, at most {each} each.", fel.damage_in_all(successes))
            }
        });
    }
    if fel.tricks > 0 {
        sentences.push("Targets must save against each trick.".to_owned());
    }
    sentences.join(" ")
}

impl Cast {
    pub fn new(spell: Spell) -> Self {
        Self {
            spell,
            pool: None,
            powder: POWDER_USES,
            element: None,
            tricks: Vec::new(),
            in_combat: false,
            from_scroll: false,
            explodes: true,
        }
    }

    fn witch(&self) -> Result<Witch> {
        if !(1..=MOST_DICE).contains(&self.spell.cost()) {
            return Err(Diagnostic::wrong_call(format!(
                "a spell has from 1 to {MOST_DICE} MD, and this has {}",
                self.spell.cost()
            )));
        }
        let pool = self.pool.unwrap_or(self.spell.cost());
        let witch = Witch {
            explodes: self.explodes,
            exhausted: (pool == 0).into(),
            ..Witch::new(pool.saturating_sub(1), self.powder)
        };
        if self.from_scroll { Ok(witch) } else { witch.can_cast(&self.spell).map(|()| witch) }
    }

    fn outcome(&self, successes: u32) -> String {
        let rounds = if self.in_combat { "round" } else { "turn" };
        let each = |noun: &str| counted(successes, noun);
        match self.spell {
            _ if successes == 0 => "The spell fails.".to_owned(),
            Spell::Fel(fel) => fel_outcome(&fel, successes),
            Spell::Practical(Practical::DetectMagic, _) => {
                format!("She can tell whether {} magical.", each("[object is|objects are]"))
            }
            Spell::Practical(Practical::Identify, _) => {
                format!("She reads {}.", each("[page or item|pages or items]"))
            }
            Spell::Practical(Practical::CureMalady, _) => format!("She lifts {}.", each("minor ill")),
            Spell::Practical(Practical::OpenClose, _) => format!("It holds for {}.", each(rounds)),
            Spell::Practical(Practical::Suggestion, dice) => {
                format!("{successes} HD of people save with WIL or obey for {}.", counted(dice, rounds))
            }
            Spell::FreeForm(_) => format!("The Warden says what {} can do.", each("success[|es]")),
        }
    }

    /// The cost, the throw and what comes of it.
    pub fn roll(&self, content: &Content, seed: &Seed) -> Result<Answer> {
        let (spell, dice) = (&self.spell, &mut seed.stream("cast"));
        let mut witch = self.witch()?;
        let casting = if self.from_scroll {
            Scroll::of(*spell).read(dice)
        } else {
            witch.cast(spell, self.in_combat, dice)?
        };
        let Casting { faces: thrown, successes, powder_spent, mishap } = casting;
        let effect = generate::spell_effect(content, spell, self.element.as_deref(), &self.tricks)?;
        let outcome = self.outcome(successes);
        let mut lines = vec![
            effect.clone(),
            format!("Cost: {}", spell.sum()),
            format!(
                "Rolled {} for {}+: {}.",
                faces(&thrown),
                spell.needs(),
                counted(successes, "success[|es]")
            ),
            outcome.clone(),
        ];
        if powder_spent > 0 {
            lines.push(format!("Spend {} of powder.", counted(powder_spent, "use")));
        }
        for (least, text) in MISHAPS {
            if mishap >= least {
                lines.push(text.to_owned());
            }
        }
        let data = json!({ "effect": effect, "cost": spell.cost(), "needs": spell.needs(), "faces": thrown, "successes": successes,
            "outcome": outcome, "powder_spent": powder_spent, "mishap": format!("{mishap:?}").to_lowercase(),
        });
        Ok(Answer { text: lines.join("\n") + "\n", data })
    }

    /// The exact chances, at the spell's own number or at `needs`.
    pub fn odds(&self, needs: Option<u32>) -> Result<Answer> {
        self.witch()?;
        let (dice, needs) = (self.spell.cost(), needs.unwrap_or(self.spell.needs()));
        let mut odds = witchcraft::odds(dice, needs);
        if self.from_scroll {
            odds = witchcraft::Odds {
                success: odds.success,
                powder: 0.0,
                doubles: 0.0,
                triples: 0.0,
                quadruples: 0.0,
                quintuples: 0.0,
            };
        } else if self.in_combat && self.spell.burns_powder_in_combat() {
            odds.powder = 1.0;
        }
        let names = [
            "any success",
            "spends powder",
            "doubles or worse",
            "triples or worse",
            "quadruples or worse",
            "quintuples",
        ];
        let chart = bar_chart(&names.map(str::to_owned).into_iter().zip(odds.chances()).collect::<Vec<_>>());
        Ok(Answer {
            text: format!("{dice} MD at {needs}+\n{chart}"),
            data: json!({ "dice": dice, "needs": needs, "odds": odds }),
        })
    }
}

/// Reading from one of Cairn's spellbooks.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct SpellbookCast {
    /// Its name or number.
    pub book: String,
    /// The reader's WIL, if they are in danger or Deprived and so must save.
    pub wil_at_risk: Option<u32>,
}

impl SpellbookCast {
    pub fn roll(&self, content: &Content, seed: &Seed) -> Result<Answer> {
        let recipe =
            Recipe { subject: Some(self.book.clone()), ..Recipe::new(Kind::Spellbook, seed.clone()) };
        let Item::Spellbook(book) = recipe.make(content)? else {
            return Err(Diagnostic::wrong_call("that is not a spellbook"));
        };
        let mut reader = Body::new(Scores::new(10, 10, self.wil_at_risk.unwrap_or(10)), 1, 0);
        let save =
            cairn::cast_spellbook(&mut reader, self.wil_at_risk.is_some(), &mut seed.stream("cast")).save;
        let risk = save.map_or("With time and safety, the spell may be enhanced.".to_owned(), |save| {
            format!("The WIL save {} ({} against {}).", verdict(save.passed), save.roll, save.score)
        });
        let fatigue = reader.load.fatigue;
        let data = json!({ "spell": book.name, "effect": book.effect, "passed": save.map(|save| save.passed), "fatigue": fatigue });
        Ok(Answer { text: format!("{}: {}\n{risk} Add {fatigue} Fatigue.\n", book.name, book.effect), data })
    }
}

/// A spell rolled and tried in Will, Wiles, Wits.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct WilesCast {
    /// The caster's Sign. With none, the roll is shown and judged for each Sign.
    pub sign: Option<u32>,
    /// The optional rule: roll at or under the spell's strength.
    pub by_strength: bool,
    pub burdens: u32,
    /// What the place holds already.
    pub residue: u32,
}

impl WilesCast {
    pub fn roll(&self, content: &Content, seed: &Seed) -> Result<Answer> {
        let (dice, mut place) = (&mut seed.stream("cast"), Residue::of(self.residue));
        let spell = wiles::Spell::roll(dice);
        let sign = (!self.by_strength).then_some(self.sign.unwrap_or(0));
        let wiles::Attempt { test, changes_place } = wiles::cast(spell, sign, self.burdens, &mut place, dice);
        let prompt = generate::spell_prompt(&Phrasebook::new(content, Game::Wiles), spell, dice)?;
        let is_judged = self.by_strength || self.sign.is_some() || test.passed;
        let judgement = match (is_judged, test.passed) {
            (true, true) => "it works".to_owned(),
            (true, false) => "it fails, and brings a complication".to_owned(),
            (false, _) if test.total > 4 => "it fails for any Sign, and brings a complication".to_owned(),
            (false, _) => format!("it works for a Sign of {} or more", test.total),
        };
        let against = if test.target > 0 {
            format!(" against {} {}", if self.by_strength { "strength" } else { "Sign" }, test.target)
        } else {
            String::new()
        };
        let change = changes_place
            .map_or(String::new(), |threshold| format!(" At {threshold}, the place changes for good."));
        let text = format!(
            "{} (rolled {}): {}\nThe test is {}{against}: {judgement}.\nResidue here grows by {}, to {}.{change}\n",
            prompt.words,
            faces(&prompt.dice),
            prompt.text,
            test.total,
            spell.strength,
            place.amount(),
        );
        let data = json!({
            "spell": prompt, "strength": spell.strength, "roll": test.roll, "total": test.total, "target": (test.target > 0).then_some(test.target),
            "passed": is_judged.then_some(test.passed), "residue": place.amount(), "changes_place": changes_place,
        });
        Ok(Answer { text, data })
    }
}
