//! A witch's signature spells, and what any spell does in words.

use crate::Result;
use crate::base::english::{capitalised, counted, curled, listed};
use crate::base::vocabulary::SpellShape;
use crate::chance::Stream;
use crate::content::{Content, Phrasebook, Table, records};
use crate::document::Signature;
use crate::rules::witchcraft::{FelEnergy, Spell};

fn spell(record: &records::Signature) -> Spell {
    let records::Signature { extra_damage, powerful, extra_targets, shape, sight, harmless, weaken, .. } =
        *record;
    let (elemental, tricks) = (record.element.is_some(), record.tricks.len() as u32);
    let fel = FelEnergy {
        extra_damage,
        powerful,
        extra_targets,
        shape,
        elemental,
        sight,
        tricks,
        harmless,
        weaken,
    };
    record.practical.map_or(Spell::Fel(fel), |practical| Spell::Practical(practical, record.dice))
}

/// What a spell does if it works.
pub(crate) fn spell_effect(
    content: &Content,
    spell: &Spell,
    element: Option<&str>,
    tricks: &[String],
) -> Result<String> {
    let fel = match spell {
        Spell::Fel(fel) => fel,
        Spell::FreeForm(_) => {
            return Ok(
                "Free-form magic: the grander the effect, the more successes the Warden asks for.".into()
            );
        }
        Spell::Practical(practical, _) => {
            let row = content.get::<Table>("practical-spell")?.at(*practical as i64 + 1);
            return Ok(curled(&format!("{}. {}", row.text, row.note.as_deref().unwrap_or_default())));
        }
    };
    let whom = match fel.shape {
        Some(SpellShape::Line) => "all in a line 40 ft long".to_owned(),
        Some(SpellShape::Cone) => "all in a 15 ft cone".to_owned(),
        Some(SpellShape::Blast) => "all in a 10 ft radius".to_owned(),
        None => counted(fel.extra_targets + 1, "foe"),
    };
    let kind = element.map_or(String::new(), |element| format!("{element} "));
    let damage = match fel.extra_damage {
        0 => format!("1 {kind}damage"),
        extra => format!("1 {kind}damage a success, up to {}", extra + 1),
    };
    let lowered = if fel.weaken > 0 { format!(" at {} lower", fel.weaken) } else { String::new() };
    let effects = [
        (!fel.harmless).then_some(damage),
        (!tricks.is_empty()).then(|| format!("{} unless they save{lowered}", listed(tricks))),
    ];
    let range = match (fel.sight, fel.shape) {
        (true, _) => ", within sight",
        (_, Some(_)) => ", from melee range",
        _ => " in melee range",
    };
    Ok(capitalised(&format!(
        "{whom}{range}: {}.",
        effects.into_iter().flatten().collect::<Vec<_>>().join("; ")
    )))
}

/// Three spells within the pool: one that deals damage, one practical, and any other.
pub(super) fn signatures(phrases: &Phrasebook, pool: u32, stream: &mut Stream) -> Result<Vec<Signature>> {
    let affordable = phrases
        .content
        .all::<records::Signature>()
        .map(|(_, record)| record)
        .filter(|record| spell(record).cost() <= pool);
    let mut deck = stream.shuffled(affordable);
    let wanted: [fn(&records::Signature) -> bool; 3] = [
        |spell| spell.practical.is_none() && !spell.harmless,
        |spell| spell.practical.is_some(),
        |spell| !spell.tricks.is_empty(),
    ];
    let mut spells = Vec::new();
    for is_wanted in wanted.into_iter().take(deck.len()) {
        let record = deck.remove(deck.iter().position(|record| is_wanted(record)).unwrap_or(0));
        let spell = spell(record);
        spells.push(Signature {
            name: curled(&record.name),
            dice: spell.cost(),
            needs: spell.needs(),
            effect: spell_effect(phrases.content, &spell, record.element.as_deref(), &record.tricks)?,
            look: phrases.say(&record.look, stream)?,
        });
    }
    Ok(spells)
}
