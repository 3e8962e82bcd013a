//! Monsters as Cairn publishes them: `4 HP, 1 Armor, 8 STR, 11 DEX, 14 WIL, dagger (d6)`.

use super::wording::plain;
use super::{Scrap, Snag, snag};
use crate::base::keyword::Id;
use crate::content::check::LARGEST_NUMBER;
use crate::content::records::{Attack, Monster};
use crate::dice::Dice;

/// What Cairn gives a score that is not written.
const USUAL_SCORE: u32 = 10;
const NUMBERS: [&str; 5] = ["HP", "Armor", "STR", "DEX", "WIL"];

#[derive(Debug, Clone)]
pub(crate) struct Beast {
    pub id: Id,
    pub at: usize,
    pub monster: Monster,
}

impl Beast {
    pub(super) fn of(heading: &Scrap, line: &Scrap, notes: Vec<String>) -> Result<Self, Snag> {
        let id = Id::from(&heading.text);
        if id.is_empty() {
            return Err(snag(
                line.at,
                "this monster has no name",
                "put a heading above it, as in # Fen Swarm",
            ));
        }
        let mut monster = stat_line(&line.text).map_err(|(within, fault)| (line.at + within, fault))?;
        monster.name.clone_from(&heading.text);
        for note in notes.iter().map(|note| plain(note)) {
            match note.split_once(':') {
                Some((lead, effect))
                    if lead.eq_ignore_ascii_case("critical damage") && monster.critical.is_empty() =>
                {
                    effect.trim().trim_end_matches('.').clone_into(&mut monster.critical);
                }
                _ => monster.notes.push(note),
            }
        }
        Ok(Self { id, at: heading.at, monster })
    }
}

/// The stretches of a line between its commas and `or`s, leaving brackets whole.
fn parts(line: &str) -> Vec<Scrap> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, letter) in line.char_indices() {
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth == 0 && (",;|".contains(letter) || letter == ')') {
            parts.push(Scrap::new(start, &line[start..at + usize::from(letter == ')')]));
            start = at + 1;
        }
    }
    parts.push(Scrap::new(start, &line[start..]));
    for part in &mut parts {
        let bare = part.text.trim_matches(['.', '_', '*', ' ']);
        part.text = ["or ", "and ", "& "]
            .iter()
            .find_map(|joint| bare.strip_prefix(joint))
            .unwrap_or(bare)
            .to_owned();
    }
    parts.retain(|part| !part.text.is_empty());
    parts
}

/// Takes `4 HP` or `HP: 4` off the front of `text`. It gives the number's place in [`NUMBERS`], and its value.
fn take_number(text: &mut &str) -> Option<(usize, u32)> {
    fn run(text: &str, is_of_it: fn(&char) -> bool) -> (&str, &str) {
        let text = text.trim_start_matches(|letter: char| letter.is_whitespace() || ":=*".contains(letter));
        text.split_at(text.chars().take_while(is_of_it).count())
    }
    let (digits, word, rest) = match run(text, char::is_ascii_digit) {
        ("", _) => {
            let (word, rest) = run(text, char::is_ascii_alphabetic);
            let (digits, rest) = run(rest, char::is_ascii_digit);
            (digits, word, rest)
        }
        (digits, rest) => {
            let (word, rest) = run(rest, char::is_ascii_alphabetic);
            (digits, word, rest)
        }
    };
    let word = word.to_lowercase().replace("armour", "armor").replace("will", "wil");
    let found = (NUMBERS.iter().position(|name| name.eq_ignore_ascii_case(&word))?, digits.parse().ok()?);
    // Some files have a full stop where a comma was meant.
    *text = rest.strip_prefix('.').unwrap_or(rest).trim_start();
    Some(found)
}

/// Whether a line is a monster's numbers, and no sentence that mentions them.
pub(crate) fn has_hit_protection(line: &str) -> bool {
    let parts = parts(line);
    let first = |part: &Scrap| take_number(&mut &*part.text).map(|(name, _)| name);
    parts.first().and_then(first).is_some() && parts.iter().any(|part| first(part) == Some(0))
}

/// Nothing, if its brackets hold no dice.
fn attack(part: &str, at: usize) -> Result<Option<Attack>, Snag> {
    let Some((name, inside)) = part.split_once('(') else { return Ok(None) };
    let (mut damage, mut qualities) = (None, Vec::new());
    for quality in
        inside.trim_end_matches(')').split([',', ';']).map(|quality| quality.trim().replace(['_', '*'], ""))
    {
        let (first, rest) = quality.split_at(
            quality
                .find(|letter: char| !"0123456789dD+ ".contains(letter))
                .map_or(quality.len(), |end| quality[..end].rfind(' ').unwrap_or(0)),
        );
        // Two weapons are two dice, of which the higher counts, however they are written.
        match first.replace("1d", "d").parse::<Dice>() {
            Ok(dice) if damage.is_none() && first.contains(['d', 'D']) => {
                damage = Some(dice);
                qualities.push(rest.trim().to_owned());
            }
            _ => qualities.push(quality),
        }
    }
    let Some(damage) = damage else { return Ok(None) };
    if damage.weapon_dice().is_none() {
        return Err(snag(
            at,
            format!("{damage} is not a weapon's damage"),
            "use one die, or two as in d8+d8",
        ));
    }
    let mut has = |words: &[&str]| {
        qualities.extract_if(.., |quality| words.contains(&&*quality.to_lowercase())).count() > 0
    };
    let (blast, ranged, ignores_armor) =
        (has(&["blast"]), has(&["ranged"]), has(&["ignores armor", "ignores armour", "ignore armor"]));
    has(&[""]);
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("attack").to_owned();
    Ok(Some(Attack { name, damage, blast, ranged, ignores_armor, note: qualities.join(", ") }))
}

/// A monster with no name yet. What is neither a number nor an attack becomes a note. A fault's place is within the line.
pub(crate) fn stat_line(line: &str) -> Result<Monster, Snag> {
    let (mut numbers, mut monster) = ([None; 5], Monster::default());
    for part in parts(line) {
        let mut rest = &*part.text;
        while let Some((name, value)) = take_number(&mut rest) {
            if u64::from(value) > LARGEST_NUMBER {
                return Err(snag(
                    part.at,
                    format!("{value} is past the limit of {LARGEST_NUMBER}"),
                    "use a smaller number",
                ));
            } else if numbers[name].replace(value).is_some() {
                return Err(snag(
                    part.at,
                    format!("this monster has its {} twice", NUMBERS[name]),
                    "give each number once",
                ));
            }
        }
        let is_a_score = |word: &str| NUMBERS.iter().any(|name| name.eq_ignore_ascii_case(word));
        if rest.trim_matches(['(', ')', '_', '*']).eq_ignore_ascii_case("detachment") {
            monster.detachment = true;
        } else if let Some(attack) = attack(rest, part.at)? {
            monster.attacks.push(attack);
        } else if rest.len() == part.text.len()
            && rest.split(' ').count() <= 2
            && rest.split([' ', ':']).any(is_a_score)
        {
            return Err(snag(
                part.at,
                format!("`{rest}` needs one whole number"),
                "write it as in 4 HP, 1 Armor, 8 STR",
            ));
        } else if !rest.is_empty() {
            monster.notes.push(plain(&part.text));
        }
    }
    let [hp, armor, str, dex, wil] = numbers;
    let hp = hp.ok_or_else(|| {
        snag(0, "this monster has no HP", "write it as in 4 HP, 8 STR, 11 DEX, 14 WIL, dagger (d6)")
    })?;
    let [str, dex, wil] = [str, dex, wil].map(|score| score.unwrap_or(USUAL_SCORE));
    Ok(Monster { hp, armor: armor.unwrap_or(0), str, dex, wil, ..monster })
}
