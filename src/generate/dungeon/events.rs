//! The events table, the encounter table, and the stat lines that they and the rooms need.

use super::Draft;
use crate::Result;
use crate::content::Table;
use crate::content::english::capitalised;
use crate::content::records::Monster;
use crate::content::sites::Occupants;
use crate::document::{Encounter, Event};
use crate::generate::finds;
use crate::keyword::Id;
use crate::terms::Temper;

impl Draft<'_> {
    pub(super) fn write_events(&mut self) -> Result<()> {
        let (site, dungeon) = (self.site, &mut self.dungeon);
        let (voice, theme, main) = (&site.voice, site.theme, &self.stories[0]);
        let (content, times) = (voice.content, site.recipe.times("events"));
        let stream = &mut site.recipe.seed.stream(&format!("dungeon/events/{times}"));

        let factions = self
            .stories
            .iter()
            .take(2)
            .flat_map(|story| &story.thread.factions)
            .map(|faction| &faction.monster);
        let wanderers = site.recipe.seed.stream("dungeon/wanderers").shuffled(&theme.wanderers);
        let mut about: Vec<&Id> = factions.collect();
        let strangers: Vec<&Id> =
            wanderers.iter().copied().filter(|monster| !about.contains(monster)).collect();
        let wanderers = if strangers.is_empty() { wanderers } else { strangers };
        about.extend(wanderers.iter().cycle().skip(times).take(about.len() / 2));
        let span = 6 / about.len() as u32;
        for (monster, row) in about.iter().zip(0..) {
            let occupants = Occupants { monster: (*monster).clone(), temper: Temper::Wary, lone: false };
            let (foes, name) = site.muster(&occupants, site.stocking.wandering, [1, u32::MAX], stream)?;
            let text = format!("{name}, {}", voice.say(&content.get::<Monster>(monster)?.wandering, stream)?);
            dungeon.encounters.push(Encounter { on: [row * span + 1, (row + 1) * span], text, foes });
        }

        let passer_by: &Id =
            site.turn_up::<&Id>("events", "sign", &[&main.thread.threat, about[0], about[1]]);
        let passer_by = content.get::<Monster>(passer_by)?;
        let environment = if times == 0 {
            &main.thread.clock
        } else {
            site.turn_up("events", "environment", &theme.environments)
        };
        let texts = [
            "Roll d6.".to_owned(),
            format!("{} ({}).", capitalised(&voice.say(&passer_by.sign, stream)?), passer_by.called(false)),
            main.voice.say(environment, stream)?,
            voice.say(site.turn_up::<String>("events", "loss", &theme.losses), stream)?,
            voice.say(
                &format!(
                    "{} Rest, eat or take {{fatigue}}.",
                    site.turn_up("events", "exhaustion", &theme.exhaustions)
                ),
                stream,
            )?,
            voice.say(site.turn_up::<String>("events", "quiet", &theme.quiets), stream)?,
        ];
        let table = content.get::<Table>("event")?;
        for (text, roll) in texts.into_iter().zip(1..) {
            dungeon.events.push(Event { roll, name: voice.say_row(table.at(roll.into()), stream)?, text });
        }

        let in_rooms = dungeon.rooms.iter().filter_map(|room| Some(&room.foes.as_ref()?.monster));
        for id in in_rooms.chain(about).chain([&dungeon.threat]) {
            if !dungeon.monsters.iter().any(|monster| monster.id == *id) {
                dungeon.monsters.push(finds::creature(
                    voice,
                    id,
                    &mut site.recipe.seed.stream(&format!("dungeon/monster/{id}")),
                )?);
            }
        }
        Ok(())
    }
}
