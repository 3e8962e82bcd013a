//! What a one-shot takes from its dungeon's first story.

use super::district::Commission;
use super::teller::Teller;
use crate::base::english::curled;
use crate::content::story::Person;
use crate::document::{Dungeon, Handout, Inn};
use crate::generate::Tale;
use crate::generate::kit::{Extras, Halt};

fn kit_extras(teller: &Teller) -> Extras {
    let (story, kit) = (teller.district.story, &teller.district.story.kit);
    let voice = |person: &Person| {
        let name = curled(&person.name);
        teller.say_all(&person.says).into_iter().map(move |line| (name.clone(), line))
    };
    Extras {
        complications: teller.say_all(&story.extras.complications),
        voices: teller.people().flat_map(voice).collect(),
        strangers: teller.say_all(&kit.strangers),
        stakes: teller.say_all(&kit.stakes),
        shrine: kit.shrine.as_ref().map(|shrine| Halt {
            god: shrine.god.to_string(),
            text: teller.say(&shrine.text),
            room: shrine.room.as_ref().and_then(|room| teller.number(room)),
        }),
        inn: kit.inn.as_ref().map(|inn| Inn {
            name: teller.say(&inn.name),
            look: teller.say(&inn.look),
            keeper: teller.say(&inn.keeper),
            fare: teller.say(&inn.fare),
            gossip: Vec::new(),
            leads: teller.say_all(&inn.leads),
        }),
    }
}

pub(super) fn tale(commission: &Commission, teller: &Teller, dungeon: &Dungeon) -> Tale {
    let (district, extras) = (teller.district, &teller.district.story.extras);
    let rumours = commission.stream(district.id, "rumours").shuffled(&extras.rumours).into_iter();

    let essential = dungeon.rooms.iter().take(district.rooms.len()).filter(|room| room.essential);
    Tale {
        notice: Handout {
            title: teller.say(&district.hook.title),
            text: teller.say(&district.hook.notice),
            signed: teller.say(&district.hook.signed),
            found_in: None,
        },
        writing: Handout {
            title: teller.say(&extras.handout.title),
            text: teller.say(&extras.handout.text),
            signed: String::new(),
            found_in: teller.number(&extras.handout.room),
        },
        rumours: rumours
            .map(|rumour| (teller.say(&rumour.text), rumour.is_true))
            .filter(|rumour| !rumour.0.is_empty())
            .collect(),
        objectives: teller.say_all(&extras.objectives),
        extras: Some(kit_extras(teller)),
        clock: String::new(),
        talker: curled(&teller.envoy()),
        threat: teller.counted(&district.story.threat, 1),
        places: essential.map(|room| room.name.clone()).collect(),
    }
}
