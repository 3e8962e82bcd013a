//! Documents' people and monsters as the rules' combatants.

use crate::dice::Dice;
use crate::document::{Character, Kind, Monster, Supply};
use crate::rules::cairn::{Body, Combatant, Load, Part, Scores, Weapon};
use crate::rules::witchcraft::{POWDER_USES, Witch};

/// The weapon that hits hardest, or bare hands.
fn best_weapon<'a>(attacks: impl Iterator<Item = (&'a Dice, [bool; 3])>) -> Weapon {
    let weapons = attacks.filter_map(|(damage, [blast, ranged, ignores_armor])| {
        let (die, second) = damage.weapon_dice()?;
        Some(Weapon { die, second, blast, ranged, ignores_armor })
    });
    weapons
        .max_by_key(|weapon| (weapon.die + if weapon.blast { 3 } else { 0 }, weapon.second, weapon.ranged))
        .unwrap_or(Weapon::UNARMED)
}

fn person(character: &Character) -> Combatant {
    let mut body =
        Body::new(Scores::new(character.str, character.dex, character.wil), character.hp, character.armor);
    body.max_hp = character.hp_max.unwrap_or(character.hp).max(character.hp);
    body.load = Load::carrying(character.slots());
    let weapon = best_weapon(
        character
            .items
            .iter()
            .filter(|item| item.is_at_hand())
            .filter_map(|item| Some((item.damage.as_ref()?, [item.blast, item.ranged, false]))),
    );
    let mut combatant = Combatant::new(
        if character.kind == Kind::Hireling { Part::Hireling } else { Part::Player },
        body,
        weapon,
    );
    combatant.witch =
        character.magic_dice().map(|pool| Witch::new(pool - 1, character.uses_of(Supply::Powder)));
    combatant
}

/// The characters, then their hirelings, each with the document that they came from.
pub(crate) fn party<'a>(characters: &[&'a Character]) -> Vec<(&'a Character, Combatant)> {
    let hirelings = characters.iter().flat_map(|character| &character.hirelings);
    characters.iter().copied().chain(hirelings).map(|character| (character, person(character))).collect()
}

pub(crate) fn foe(monster: &Monster) -> Combatant {
    let [str, dex, wil] = [monster.str, monster.dex, monster.wil].map(|score| score.unwrap_or(10));
    let body = Body::new(Scores::new(str, dex, wil), monster.hp.unwrap_or(3), monster.armor.unwrap_or(0));
    let weapon = best_weapon(
        monster
            .attacks
            .iter()
            .map(|attack| (&attack.damage, [attack.blast, attack.ranged, attack.ignores_armor])),
    );
    let mut combatant = Combatant::new(Part::Foe, body, weapon);
    combatant.detachment = monster.detachment;
    combatant.witch =
        monster.magic_dice.checked_sub(1).map(|accoutrements| Witch::new(accoutrements, POWDER_USES));
    combatant
}
