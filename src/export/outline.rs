//! An item as headings, paragraphs and lists: what plain text, Markdown and HTML have in common.

use crate::base::english::{counted, truth_mark};
use crate::document::{
    Chapter, Character, Dungeon, Encounter, Entry, Event, Handout, Item, Member, Monster, Oneshot, Oracle,
    Party, Relic, Room, RulesTable, Rumour, Shrine, Spellbook, Wanderer, score,
};

/// Runs of text, each with whether it is bold.
pub(super) type Runs = Vec<(String, bool)>;

pub(super) enum Block {
    Heading(usize, String),
    Paragraph(Runs),
    Bullet(Runs),
    Table(RulesTable),
    /// These four are only in an outline for play. A room has the level of its heading, and its number.
    Room(usize, u32),
    /// A step of the timeline, and its turn.
    Step(u32, String),
    /// Something that may come true, and stay so.
    Tick(String, String),
    /// Someone's numbers that go down.
    Tracker(String, Vec<(&'static str, u32)>),
}

#[derive(Default)]
pub(super) struct Outline {
    pub blocks: Vec<Block>,
    pub is_for_play: bool,
}

fn led(lead: &str, text: &str) -> Runs {
    if lead.is_empty() {
        vec![(text.to_owned(), false)]
    } else {
        vec![(format!("{lead}:"), true), (format!(" {text}"), false)]
    }
}

impl Outline {
    pub fn heading(&mut self, level: usize, text: &str) {
        self.blocks.push(Block::Heading(level, text.to_owned()));
    }

    /// A paragraph after its bold lead, unless there is nothing to say.
    pub fn say(&mut self, lead: &str, text: &str) {
        self.blocks.extend((!text.trim().is_empty()).then(|| Block::Paragraph(led(lead, text.trim()))));
    }

    pub fn bullet(&mut self, lead: &str, text: &str) {
        self.blocks.extend((!text.trim().is_empty()).then(|| Block::Bullet(led(lead, text.trim()))));
    }

    pub fn tick(&mut self, lead: &str, text: &str) {
        if self.is_for_play && !text.is_empty() {
            self.blocks.push(Block::Tick(lead.to_owned(), text.to_owned()));
        } else {
            self.bullet(lead, text);
        }
    }

    pub fn of(item: &Item) -> Self {
        Self::default().with(item)
    }

    pub fn for_play(item: &Item) -> Self {
        Self { is_for_play: true, ..Self::default() }.with(item)
    }

    fn track(&mut self, name: &str, numbers: &[(&'static str, u32)]) {
        self.blocks.extend(self.is_for_play.then(|| Block::Tracker(name.to_owned(), numbers.to_vec())));
    }

    fn with(self, item: &Item) -> Self {
        let mut outline = self;
        match item {
            Item::Character(character) => outline.character(1, character),
            Item::Wanderer(wanderer) => outline.wanderer(1, wanderer),
            Item::Party(party) => outline.party(1, party),
            Item::Dungeon(dungeon) => {
                outline.heading(1, &dungeon.name);
                outline.dungeon(dungeon);
            }
            Item::Oneshot(kit) => outline.oneshot(kit),
            Item::Campaign(season) => {
                outline.season(season);
                // In play, each night stands beside its own map.
                if !outline.is_for_play {
                    season.nights.iter().for_each(|night| outline.night(night));
                }
            }
            Item::PlayerCampaign(season) => {
                outline.heading(1, &season.name);
                outline.say("", &season.arrival);
                outline.places("The village", &season.village);
                outline.places("The country", &season.country);
                outline.party(2, &season.party);
            }
            Item::Shrine(shrine) => outline.shrine(1, shrine),
            Item::Oracle(oracle) => outline.oracle(1, oracle),
            Item::Spellbook(book) => outline.spellbook(1, book),
            Item::Relic(relic) => outline.relic(1, relic),
            Item::Monster(monster) => outline.monster(1, monster),
            Item::Rules(rules) => outline.rules(1, &rules.name, &rules.in_full()),
            Item::PlayerMap(map) => outline.heading(1, &map.name),
            Item::PlayerKit(kit) => {
                outline.heading(1, &kit.name);
                outline.handout(&kit.notice);
                outline.stakes(&kit.stakes);
                outline.rumours(&kit.rumours);
                outline.party(2, &kit.party);
            }
        }
        outline
    }

    pub fn character(&mut self, level: usize, who: &Character) {
        self.heading(level, &who.name);
        let age = if who.age > 0 { format!(", aged {}", who.age) } else { String::new() };
        self.say("", &format!("{}{age}. {}", who.title, who.portrait));
        let pool = who.magic_dice().map_or(String::new(), |pool| format!(", {pool} MD"));
        let (hp, armor, [str, dex, wil], gold) =
            (score((who.hp, who.hp_max)), who.armor, who.scores().map(score), who.gold);
        let slots = who.slots();
        self.say("", &format!("{hp} HP, {armor} Armor, STR {str}, DEX {dex}, WIL {wil}{pool}, {gold} gp, {slots} of 10 slots"));
        self.track(&who.name, &[("HP", who.hp), ("STR", who.str), ("DEX", who.dex), ("WIL", who.wil)]);
        for item in &who.items {
            self.bullet(
                "",
                &format!("{}{}{}", item.label(), if item.note.is_empty() { "" } else { ". " }, item.note),
            );
        }
        for Spellbook { name, effect, quirk, .. } in &who.spellbooks {
            self.say(
                name,
                &if quirk.is_empty() { effect.clone() } else { format!("{effect} The book: {quirk}") },
            );
        }
        for spell in &who.spells {
            self.say(
                &spell.name,
                &format!("{} MD, {}+. {} {}", spell.dice, spell.needs, spell.effect, spell.look),
            );
        }
        self.say("Bond", &who.bond);
        who.notes.iter().for_each(|note| self.say(&note.name, &note.text));
        who.scars.iter().for_each(|scar| {
            self.say(
                &scar.name,
                &format!("{} {}{}", scar.story, scar.effect, if scar.effect.is_empty() { "" } else { "." }),
            )
        });
        if let Some(service) = &who.service {
            self.say(
                &format!("Hired at {} gp a day", service.wage),
                &format!("{} {} {}", service.skill, service.motive, service.line),
            );
        }
        who.hirelings.iter().for_each(|hireling| self.character(level + 1, hireling));
    }

    fn wanderer(&mut self, level: usize, who: &Wanderer) {
        self.heading(level, &who.name);
        self.say("", &format!("{} {}", who.portrait, who.backstory));
        let Wanderer { will, wiles, wits, sign, .. } = who;
        self.say(
            "",
            &format!(
                "Will {will}, Wiles {wiles}, Wits {wits}, Sign {sign}, {}",
                counted(who.wounds, "Wound")
            ),
        );
        self.track(&who.name, &[("Wounds", who.wounds)]);
        for (lead, text) in [
            ("Sign", &who.omen),
            ("Items", &who.items.join("; ")),
            ("Burden", &who.burden),
            ("Objective", &who.objective),
        ] {
            self.bullet(lead, text);
        }
        who.stories.iter().for_each(|story| self.bullet("Story", story));
    }

    pub fn party(&mut self, level: usize, party: &Party) {
        self.heading(level, &party.name);
        party.ties.iter().for_each(|tie| self.bullet("", &tie.text));
        for member in &party.members {
            match member {
                Member::Cairn(character) => self.character(level + 1, character),
                Member::Wiles(wanderer) => self.wanderer(level + 1, wanderer),
            }
        }
    }

    pub fn room(&mut self, level: usize, dungeon: &Dungeon, room: &Room) {
        if self.is_for_play {
            return self.blocks.push(Block::Room(level, room.number));
        }
        self.heading(level, &format!("{}. {}", room.number, room.name));
        self.blocks.push(Block::Paragraph(
            room.spans().iter().map(|(text, is_bold)| ((*text).to_owned(), *is_bold)).collect(),
        ));
        room.details.iter().for_each(|detail| self.bullet(&detail.name, &detail.text));
        self.bullet(
            "Exits",
            &dungeon.key_to(room).exits.iter().map(|exit| exit.text()).collect::<Vec<_>>().join(" "),
        );
    }

    pub fn events(&mut self, level: usize, events: &[Event], encounters: &[Encounter]) {
        self.heading(level, "Events (d6)");
        for (index, event) in events.iter().enumerate() {
            let rows = encounters
                .iter()
                .filter(|_| index == 0)
                .map(|row| format!(" {}: {}", row.rolls(), row.sentence()));
            self.bullet(
                &format!("{}, {}", event.roll, event.name),
                &(event.text.clone() + &rows.collect::<String>()),
            );
        }
    }

    fn four_scenes(&mut self, dungeon: &Dungeon) {
        self.say("", &format!("{} {}", dungeon.history, dungeon.wants(0)));
        dungeon.subplots().iter().for_each(|subplot| self.say("Also", subplot));
        self.bullet("Hook", &dungeon.hook);
        self.bullet("Prize", &format!("{} ({})", dungeon.prize, dungeon.goal));
        self.bullet("Will talk", &dungeon.talker);
        self.bullet("Too much to fight", dungeon.monster(&dungeon.threat).map_or("", |threat| &threat.name));
        for (name, level) in dungeon.levels.iter().zip(1..) {
            self.heading(2, if dungeon.levels.len() > 1 { name } else { "Rooms" });
            dungeon
                .rooms
                .iter()
                .filter(|room| room.level == level)
                .for_each(|room| self.room(3, dungeon, room));
        }
        self.events(2, &dungeon.events, &dungeon.encounters);
        self.heading(2, "Denizens and finds");
        dungeon.monsters.iter().for_each(|monster| self.monster(3, monster));
    }

    pub fn dungeon(&mut self, dungeon: &Dungeon) {
        if dungeon.has_story() {
            self.story(dungeon);
        } else {
            self.four_scenes(dungeon);
        }
        dungeon.relics.iter().for_each(|relic| self.relic(3, relic));
        dungeon.spellbooks.iter().for_each(|book| self.spellbook(3, book));
        if let Some(forecast) = &dungeon.forecast {
            self.heading(2, "Forecast");
            let name = format!("A simulation of {} delves", forecast.delves);
            let (columns, rows) = (
                ["Party", "Careful", "Reckless"].map(str::to_owned).into(),
                forecast.rows().into_iter().map(Vec::from).collect(),
            );
            self.blocks.push(Block::Table(RulesTable { name, columns, rows }));
            self.say("", &dungeon.forecast_caution());
        }
    }

    fn handout(&mut self, handout: &Handout) {
        self.heading(2, &format!("Handout: {}", handout.title));
        self.say("", &handout.text);
        self.say("Signed", &handout.signed);
        self.say("Found in", &handout.found_in.map_or(String::new(), |room| format!("room {room}")));
    }

    fn stakes(&mut self, stakes: &[Entry]) {
        if !stakes.is_empty() {
            self.heading(2, "Stakes");
        }
        stakes.iter().for_each(|stake| self.bullet(&stake.name, &stake.text));
    }

    fn rumours(&mut self, rumours: &[Rumour]) {
        self.heading(2, "Rumours");
        for rumour in rumours {
            self.bullet(
                &rumour.heard_by,
                &format!("{} {}", rumour.text, rumour.is_true.map_or("", truth_mark)),
            );
        }
    }

    fn oneshot(&mut self, kit: &Oneshot) {
        self.heading(1, &kit.name);
        if let Some(week) = &kit.week {
            self.before(week);
            self.heading(2, "The story");
        }
        self.dungeon(&kit.dungeon);
        kit.week.iter().for_each(|week| self.afterwards(week));
        self.heading(2, "Objectives");
        kit.objectives.iter().for_each(|objective| self.bullet("", objective));
        self.stakes(&kit.stakes);
        self.rumours(&kit.rumours);
        [&kit.notice, &kit.writing].into_iter().for_each(|handout| self.handout(handout));
        if let Some(inn) = &kit.inn {
            self.heading(2, &inn.name);
            self.say("", &format!("{} {} {}", inn.look, inn.keeper, inn.fare));
            inn.gossip.iter().for_each(|gossip| self.bullet("Gossip", gossip));
            inn.leads.iter().for_each(|lead| self.bullet("Lead", lead));
        }
        if let Some(threat) = &kit.threat {
            self.heading(2, &format!("The threat: {}", threat.name));
            self.bullet(
                &format!("A timer of {}, {} impact", threat.segments, threat.impact),
                &threat.portents,
            );
            self.bullet("When it fills", &threat.end);
        }
        kit.residue
            .iter()
            .for_each(|stage| self.bullet(&format!("At residue {} (house rule)", stage.name), &stage.text));
        self.shrine(2, &kit.shrine);
        self.oracle(2, &kit.oracle);
        self.party(2, &kit.party);
        self.rules(2, "The rules in brief", &kit.rules);
    }

    pub fn shrine(&mut self, level: usize, shrine: &Shrine) {
        self.heading(level, &shrine.name);
        self.say(
            "",
            &format!(
                "{}, {}. Domain: {}. Symbol: {}.",
                shrine.deity, shrine.title, shrine.domain, shrine.symbol
            ),
        );
        self.say("", &format!("{} {} {}", shrine.place, shrine.idol, shrine.state));
        self.bullet("Found in", &shrine.room.map_or(String::new(), |room| format!("room {room}")));
        self.bullet("Keeper", &shrine.keeper);
        self.bullet("Just now", &shrine.scene);
        self.bullet("Offer", &format!("{}.", shrine.offering));
        self.bullet(&shrine.blessing.name, &shrine.blessing.text);
        self.bullet(&format!("Never {}", shrine.taboo), &shrine.displeasure);
        for (lead, answer) in [
            ("A bold tale", &shrine.bold),
            ("A creative tale", &shrine.creative),
            ("A moral tale", &shrine.moral),
        ] {
            self.bullet(lead, answer);
        }
    }

    fn oracle(&mut self, level: usize, oracle: &Oracle) {
        if oracle.prompts.len() > 1 {
            self.heading(level, &oracle.name);
        }
        for group in oracle.prompts.chunk_by(|a, b| a.question == b.question) {
            if oracle.prompts.len() > 1 {
                self.heading(level + 1, group[0].question.heading());
            }
            for prompt in group {
                let dice: Vec<String> = prompt.dice.iter().map(u32::to_string).collect();
                let is_rolled = !prompt.words.is_empty() && !dice.is_empty();
                let rolled = if is_rolled { format!(" (rolled {})", dice.join(", ")) } else { String::new() };
                self.bullet(&format!("{}{rolled}", prompt.words), &prompt.text);
            }
        }
    }

    fn spellbook(&mut self, level: usize, book: &Spellbook) {
        self.heading(level, &book.name);
        self.say(
            &if book.number > 0 { format!("Spellbook {}", book.number) } else { "Spellbook".into() },
            &book.effect,
        );
        self.say("The book", &book.quirk);
    }

    fn relic(&mut self, level: usize, relic: &Relic) {
        self.heading(level, &relic.name);
        let particulars = relic.particulars();
        self.say(
            "",
            &if particulars.is_empty() {
                relic.look.clone()
            } else {
                format!("{} ({particulars})", relic.look)
            },
        );
        self.bullet("Effect", &relic.effect);
        self.bullet("Recharge", &relic.recharge);
    }

    pub fn monster(&mut self, level: usize, monster: &Monster) {
        self.heading(level, &monster.name);
        self.say("", &monster.stat_line());
        if let Some((hp, str)) = monster.hp.zip(monster.str) {
            self.track(&monster.name, &[("HP", hp), ("STR", str)]);
        }
        self.say("", &format!("{} {}", monster.look, monster.trick));
        monster.rulings().iter().for_each(|point| self.bullet(&point.name, &point.text));
        monster.notes.iter().for_each(|note| self.bullet("", note));
        self.bullet("Casting", monster.casting());
        self.bullet("Wants", &monster.want);
        self.bullet("Sign", &monster.sign);
        self.bullet(if monster.hp.is_some() { "Critical damage" } else { "At its worst" }, &monster.critical);
    }

    pub fn rules(&mut self, level: usize, name: &str, chapters: &[Chapter]) {
        self.heading(level, name);
        for chapter in chapters {
            self.heading(level + 1, &chapter.title);
            for entry in &chapter.entries {
                self.say(
                    &format!("{}{}", entry.name, if entry.house { " (house rule)" } else { "" }),
                    &entry.text,
                );
            }
            self.blocks.extend(chapter.tables.iter().cloned().map(Block::Table));
        }
    }
}
