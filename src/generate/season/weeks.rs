//! One night of a season, with the week that leads to it and all that can follow.

use super::bill::Bill;
use crate::Result;
use crate::base::english::{capitalised, curled};
use crate::content::season::{CLUES, INN};
use crate::content::story::Prose;
use crate::document::{Dungeon, Entry, Inn, Lead, Night, Route, Talk, Week};
use crate::generate::Tale;
use crate::generate::dungeon::{Commission, District, Scene, Teller};

/// Puts the next site's clue where this story has a place for one.
fn plant_lead(bill: &Bill, index: usize, teller: &Teller, dungeon: &mut Dungeon) -> Option<Lead> {
    let (own, onward) = (&bill.nights[index].joins.lead, bill.onward(index)?);
    let clues = [&onward.joins.paper, &onward.joins.word].map(|clue| teller.say(clue));
    let stand_ins: Vec<(&str, String)> = CLUES.into_iter().zip(clues).collect();
    let text = teller.tell(&own.text, Scene { stand_ins: &stand_ins, ..Scene::default() }).text;
    let room = teller.number(&own.room)?;
    dungeon.rooms.get_mut(room as usize - 1)?.details.push(Entry::new("Lead", capitalised(&text)));
    let night = (index + 1 < bill.nights.len()).then_some(index as u32 + 2);
    Some(Lead { room, site: curled(&onward.joins.site), story: onward.id.into(), night })
}

fn news(bill: &Bill, index: usize, chronicler: &Teller) -> Entry {
    let mut told = bill.village.trouble.weeks.iter().filter(|week| week.from as usize <= bill.nights.len());
    let [name, text] = told
        .nth(index)
        .map(|week| [&week.name, &week.text].map(|text| chronicler.say(text)))
        .unwrap_or_default();
    Entry::new(name, text)
}

/// One truth and one lie, if the story has them.
fn rumours(tale: &Tale, night: u32) -> Vec<Talk> {
    let heard =
        [true, false].into_iter().filter_map(|truth| tale.rumours.iter().find(|rumour| rumour.1 == truth));
    heard.map(|(text, is_true)| Talk { text: text.clone(), is_true: *is_true, night }).collect()
}

/// The help on the last night of everyone who has brought a job before it.
fn friends(bill: &Bill, chronicler: &Teller) -> Vec<Entry> {
    let first_jobs = (0..bill.nights.len() - 1).filter(|index| bill.earlier_jobs(*index) == 0);
    let patrons = first_jobs.map(|index| bill.nights[index].patron);
    patrons
        .filter_map(|who| Some(Entry::new(curled(&who.name), chronicler.say(who.favours.first()?))))
        .collect()
}

/// A kit of Will, Wiles, Wits has the village's inn, where its story's leads are sold.
fn move_the_inn(bill: &Bill, chronicler: &Teller, tale: &mut Tale) {
    let (Some(extras), Some(place)) = (&mut tale.extras, bill.village.place(INN)) else { return };
    let say = |prose: &Prose| chronicler.say(prose);
    extras.inn = extras.inn.take().map(|inn| Inn {
        name: curled(&place.name),
        look: say(&place.text),
        keeper: say(&bill.village.inn.keeper),
        fare: say(&bill.village.inn.fare),
        ..inn
    });
}

/// `chronicler` tells the village's own text.
pub(super) fn night(
    bill: &Bill,
    index: usize,
    commission: &Commission,
    district: &District,
    chronicler: &Teller,
    watches: u32,
) -> Result<(Night, Tale)> {
    let (job, teller) = (&bill.nights[index], &Teller::first(commission, district));
    let (number, is_last, earlier) =
        (index as u32 + 1, index + 1 == bill.nights.len(), bill.earlier_jobs(index));
    let (mut dungeon, mut tale) = commission.write(std::slice::from_ref(district))?;
    tale.notice.signed = curled(&job.patron.name);
    move_the_inn(bill, chronicler, &mut tale);
    // The last night's hook is by the village's own writer, and needs nothing round it.
    let of_the_patron =
        |text: Option<&Prose>| text.filter(|_| !is_last).map_or(String::new(), |text| chronicler.say(text));
    let endings = job.story.endings.iter().filter(|ending| !teller.say(&ending.text).is_empty());
    let week = Week {
        number,
        village: curled(&bill.village.name),
        news: news(bill, index, chronicler),
        asking: of_the_patron(job.patron.asks.get(earlier.min(1))),
        request: tale.notice.clone(),
        rumours: rumours(&tale, number),
        route: Route {
            site: curled(&job.joins.site),
            lies: job.joins.lies,
            watches,
            landmark: Entry::new(curled(&job.joins.landmark.name), teller.say(&job.joins.landmark.text)),
            meeting: teller.say(&job.joins.meeting),
        },
        outcomes: endings
            .map(|ending| Entry::new(teller.say(&ending.name), teller.say(&ending.after)))
            .collect(),
        ignored: teller.say(&job.joins.ignored),
        lead: plant_lead(bill, index, teller, &mut dungeon),
        favour: of_the_patron(job.patron.favours.get(earlier)),
        friends: if is_last { friends(bill, chronicler) } else { Vec::new() },
    };
    Ok((Night { patron: curled(&job.patron.name), week, dungeon }, tale))
}
