//! One fight blow by blow, or the odds of many.

use serde_json::json;

use super::narrator::Narrator;
use super::{Answer, bar_chart};
use crate::base::english::spelled;
use crate::base::vocabulary::Game;
use crate::chance::Stream;
use crate::content::published::{has_hit_protection, stat_line};
use crate::content::{Content, Phrasebook};
use crate::document::{Character, Kind, Monster};
use crate::rules::cairn::{self, Beat, Combatant, Condition, Outcome, Part};
use crate::{Diagnostic, Recipe, Result, Seed, forecast, generate};

/// Enough for a chance to be within a point of the truth 19 times in 20.
const FIGHTS: u32 = 10_000;
const MOST_FOES: u32 = 100;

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

/// Splits `goblin:3`, `3 goblins`, `3xgoblin`, `goblin 3` or `goblin x3` into a count and a name.
fn counted_name(typed: &str) -> (Option<&str>, &str) {
    let (is_digit, marks) = (|letter: char| letter.is_ascii_digit(), [':', '=', '*', '×']);
    let (after, before) = (typed.trim_start_matches(is_digit), typed.trim_end_matches(is_digit));
    if after.len() < typed.len() {
        (
            Some(&typed[..typed.len() - after.len()]),
            after.strip_prefix('x').unwrap_or(after).trim_start_matches(marks),
        )
    } else if let Some(name) =
        before.strip_suffix(" x").or_else(|| before.strip_suffix(marks)).or_else(|| before.strip_suffix(' '))
    {
        (Some(&typed[before.len()..]), name)
    } else {
        (None, typed)
    }
}

/// A word with any count in it as digits: `three` is `3`.
fn in_digits(word: &str) -> String {
    let word = if ["a", "an"].contains(&&*word.to_lowercase()) { "one" } else { word };
    (1..=12)
        .find(|number| spelled(*number).eq_ignore_ascii_case(word))
        .map_or_else(|| word.to_owned(), |number| number.to_string())
}

fn is_a_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Takes the longest run of `words` that names a monster, and gives its count and id.
fn next_foe(content: &Content, words: &mut &[&str], counts_follow: bool) -> Result<(Option<String>, String)> {
    let before_next_count = 1 + words[1..]
        .iter()
        .take(6)
        .take_while(|word| !in_digits(word).starts_with(|letter: char| letter.is_ascii_digit()))
        .count();
    let longest = (before_next_count + usize::from(counts_follow)).min(words.len());
    let read = |length: usize| {
        let as_typed = words[..length].join(" ");
        let counted = words[..length].iter().map(|word| in_digits(word)).collect::<Vec<_>>().join(" ");
        let mut readings = [as_typed, counted].map(|typed| {
            let (count, name) = counted_name(&typed);
            Ok((length, count.map(str::to_owned), content.look_up("monster", name.trim())?.to_owned()))
        });
        readings.sort_by_key(|reading: &Result<_>| reading.is_ok());
        let [_, best] = readings;
        best
    };
    let (length, count, id) = read(longest)
        .or_else(|fault: Diagnostic| (1..longest).rev().find_map(|length| read(length).ok()).ok_or(fault))?;
    *words = &words[length..];
    Ok((count, id))
}

fn count_of(typed: Option<&str>) -> Result<u32> {
    let count =
        typed.map_or(Some(1), |count| count.parse().ok()).filter(|count| (1..=MOST_FOES).contains(count));
    count.ok_or_else(|| {
        Diagnostic::wrong_call(format!("a count of foes runs from 1 to {MOST_FOES}"))
            .hint("for an army, use --detachment")
    })
}

/// Monsters of the bestiary, each with its count before or after it.
fn named_foes(content: &Content, seed: &Seed, typed: &str) -> Result<Vec<(u32, Monster)>> {
    let mut kinds = Vec::new();
    for group in typed.split(',') {
        let mut words: &[&str] =
            &group.split_whitespace().filter(|word| !["and", "&", "+"].contains(word)).collect::<Vec<_>>();
        let counts_follow = words.last().is_some_and(|last| is_a_number(&in_digits(last)));
        while !words.is_empty() {
            let has_its_count = is_a_number(&in_digits(words[0]));
            let (count, id) = next_foe(content, &mut words, counts_follow && !has_its_count)?;
            let recipe = Recipe { subject: Some(id), ..Recipe::new(Kind::Monster, seed.clone()) };
            kinds.push((count_of(count.as_deref())?, generate::monster(content, &recipe)?));
        }
    }
    Ok(kinds)
}

/// The byte at which a stat line starts, if there is one after any count and name.
fn start_of_numbers(typed: &str) -> Option<usize> {
    let starts =
        || [0].into_iter().chain(typed.match_indices([' ', ':', ',', '(']).map(|(at, _)| at + 1)).take(30);
    let is_a_line = |start: &usize| has_hit_protection(&typed[*start..]);
    // In `3 HP 4, STR 8` the 3 is a count, so the start that leaves every part a number or an attack comes first.
    starts()
        .filter(is_a_line)
        .find(|start| {
            stat_line(&typed[*start..])
                .is_ok_and(|monster| monster.notes.iter().all(|note| !is_a_number(note)))
        })
        .or_else(|| starts().find(is_a_line))
}

/// A monster that is given by its numbers.
fn written_foe(content: &Content, seed: &Seed, typed: &str, start: usize) -> Result<(u32, Monster)> {
    let mut record = stat_line(&typed[start..])
        .map_err(|(at, fault)| Diagnostic { wrong_call: true, ..fault }.at("", typed, start + at))?;
    let lead: Vec<String> = typed[..start]
        .trim_end_matches([' ', ':', ',', '(', '.', '-'])
        .split_whitespace()
        .map(in_digits)
        .collect();
    let lead = lead.join(" ");
    let (count, name) = counted_name(&lead);
    record.name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("foe").to_owned();
    let monster = generate::finds::written_up(
        &Phrasebook::new(content, Game::Cairn),
        &record.name,
        &record,
        &mut seed.stream("words"),
    )?;
    Ok((count_of(count)?, monster))
}

/// Both sides as they stand at the start, and their names.
struct Lineup {
    sides: [Vec<Combatant>; 2],
    names: [Vec<String>; 2],
    kinds: Vec<(u32, Monster)>,
}

impl Fight {
    fn kinds(&self, content: &Content, seed: &Seed) -> Result<Vec<(u32, Monster)>> {
        // A stat line may be one argument among names, or may itself have been typed without quotes.
        let is_quoted = |typed: &String| typed.contains(' ') && start_of_numbers(typed).is_some();
        let (mut kinds, mut loose) = (Vec::new(), String::new());
        for typed in self.foes.iter().map(Some).chain([None]) {
            if let Some(word) = typed.filter(|typed| !is_quoted(typed)) {
                loose = format!("{loose} {word}");
                continue;
            }
            let before = std::mem::take(&mut loose);
            let is_a_count = typed.is_some() && is_a_number(&in_digits(before.trim()));
            let stretches = if is_a_count {
                vec![format!("{before} {}", typed.map_or("", |line| line))]
            } else {
                [before].into_iter().chain(typed.cloned()).collect()
            };
            for stretch in stretches.iter().map(|stretch| stretch.trim()) {
                match start_of_numbers(stretch) {
                    Some(start) => kinds.push(written_foe(content, seed, stretch, start)?),
                    None => kinds.extend(named_foes(content, seed, stretch)?),
                }
            }
        }
        if kinds.is_empty() || kinds.iter().map(|kind| kind.0).sum::<u32>() > MOST_FOES {
            return Err(Diagnostic::wrong_call(format!("a fight needs 1 to {MOST_FOES} foes"))
                .hint("try `barrow fight 3 goblins`"));
        }
        Ok(kinds)
    }

    fn line_up(&self, content: &Content, seed: &Seed) -> Result<Lineup> {
        if self.party.is_empty() {
            return Err(Diagnostic::wrong_call("a fight needs a party"));
        }
        let people = forecast::party(&self.party.iter().collect::<Vec<_>>());
        let (party_names, party) =
            people.into_iter().map(|(who, combatant)| (who.name.clone(), combatant)).unzip();
        let (kinds, mut foes, mut foe_names) = (self.kinds(content, seed)?, Vec::new(), Vec::new());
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
