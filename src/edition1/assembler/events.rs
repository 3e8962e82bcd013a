//! The events table, the encounter table, and the stat lines that they and the rooms need.

use super::Draft;
use crate::Result;
use crate::base::english::capitalised;
use crate::base::keyword::Id;
use crate::base::vocabulary::Temper;
use crate::content::Table;
use crate::content::records::Monster;
use crate::content::sites::Occupants;
use crate::document::{Encounter, Event};
use crate::generate::finds;
use crate::recipe::Reroll;

impl Draft<'_> {
    pub(super) fn write_events(&mut self) -> Result<()> {
        let (brief, dungeon) = (self.brief, &mut self.dungeon);
        let (phrases, theme, main) = (&brief.phrases, brief.theme, &self.stories[0]);
        let (content, times) = (phrases.content, brief.recipe.times(Reroll::Events));
        let stream = &mut brief.recipe.seed.stream(&format!("dungeon/events/{times}"));

        let factions = self
            .stories
            .iter()
            .take(2)
            .flat_map(|story| &story.thread.factions)
            .map(|faction| &faction.monster);
        let wanderers = brief.recipe.seed.stream("dungeon/wanderers").shuffled(&theme.wanderers);
        let mut about: Vec<&Id> = factions.collect();
        let strangers: Vec<&Id> =
            wanderers.iter().copied().filter(|monster| !about.contains(monster)).collect();
        let wanderers = if strangers.is_empty() { wanderers } else { strangers };
        about.extend(wanderers.iter().cycle().skip(times).take(about.len() / 2));
        let span = 6 / about.len() as u32;
        for (monster, row) in about.iter().zip(0..) {
            let occupants = Occupants { monster: (*monster).clone(), temper: Temper::Wary, lone: false };
            let (foes, name) =
                brief.count_foes(&occupants, brief.stocking.wandering, [1, u32::MAX], stream)?;
            let doing = phrases.say(&content.get::<Monster>(monster)?.wandering, stream)?;
            let text = if doing.is_empty() { name } else { format!("{name}, {doing}") };
            dungeon.encounters.push(Encounter { on: [row * span + 1, (row + 1) * span], text, foes });
        }

        let passer_by: &Id =
            brief.turn_up::<&Id>(Reroll::Events, "sign", &[&main.thread.threat, about[0], about[1]]);
        let passer_by = content.get::<Monster>(passer_by)?;
        let sign = if passer_by.sign.is_empty() { "fresh tracks" } else { &passer_by.sign };
        let environment = if times == 0 {
            &main.thread.clock
        } else {
            brief.turn_up(Reroll::Events, "environment", &theme.environments)
        };
        let texts = [
            "Roll d6.".to_owned(),
            format!("{} ({}).", capitalised(&phrases.say(sign, stream)?), passer_by.called(false)),
            main.phrases.say(environment, stream)?,
            phrases.say(brief.turn_up::<String>(Reroll::Events, "loss", &theme.losses), stream)?,
            phrases.say(
                &format!(
                    "{} Rest, eat or take {{fatigue}}.",
                    brief.turn_up(Reroll::Events, "exhaustion", &theme.exhaustions)
                ),
                stream,
            )?,
            phrases.say(brief.turn_up::<String>(Reroll::Events, "quiet", &theme.quiets), stream)?,
        ];
        let table = content.get::<Table>("event")?;
        for (text, roll) in texts.into_iter().zip(1..) {
            dungeon.events.push(Event { roll, name: phrases.say_row(table.at(roll.into()), stream)?, text });
        }

        let in_rooms = dungeon.rooms.iter().filter_map(|room| Some(&room.foes.as_ref()?.monster));
        for id in in_rooms.chain(about).chain([&dungeon.threat]) {
            if !dungeon.monsters.iter().any(|monster| monster.id == *id) {
                dungeon.monsters.push(finds::creature(
                    phrases,
                    id,
                    &mut brief.recipe.seed.stream(&format!("dungeon/monster/{id}")),
                )?);
            }
        }
        Ok(())
    }
}
