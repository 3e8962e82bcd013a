//! Themes, threads and what stands in rooms.

use super::Checker;
use crate::Diagnostic;
use crate::base::vocabulary::{Plan, RoomKind};
use crate::content::phrase;
use crate::content::sites::{Depth, MOST_PIECES, Occupants, Pieces, Room, Theme, Thread, Trap};

impl Checker<'_> {
    pub(super) fn occupants(
        &mut self,
        at: &str,
        kind: RoomKind,
        foes: Option<&Occupants>,
        texts: &[&String],
    ) {
        let names_them = || texts.iter().any(|text| phrase::draws_on(text, "foes"));
        match foes {
            Some(foes) => self.refers(format!("{at}.foes.monster"), "monster", &foes.monster, &[]),
            None if kind == RoomKind::Creatures || names_them() => {
                self.fault(
                    at.to_owned(),
                    "this room has creatures, but no `foes`",
                    "add foes = { monster = \"…\", temper = \"wary\" }",
                );
            }
            None => {}
        }
    }

    pub(super) fn pieces<'b>(&mut self, at: &str, pieces: impl Iterator<Item = &'b Pieces>) {
        if pieces.map(|pieces| pieces.count).sum::<u32>() > MOST_PIECES {
            self.fault(
                format!("{at}.features"),
                format!("a room has floor for {MOST_PIECES} pieces"),
                "draw fewer",
            );
        }
    }

    pub(super) fn theme(&mut self, at: &str, id: &str, theme: &Theme) {
        self.all_refer(&format!("{at}.wanderers"), "monster", &theme.wanderers, &[]);
        if matches!(theme.plan, Plan::Tower | Plan::Forest) {
            let message = format!("only a site has the plan of a {}", theme.plan);
            self.fault(format!("{at}.plan"), message, "use halls, tunnels, caves, house or hull");
        }
        let ([fewest, most], limit) = (theme.rooms, if theme.plan == Plan::Hull { 24 } else { 60 });
        if fewest < 4 || fewest > most || most > limit {
            self.fault(
                format!("{at}.rooms"),
                format!("this plan holds 4 to {limit} rooms"),
                "give the fewest, then the most",
            );
        }
        let has_thread = self.content.near_theme::<Thread>(id).any(|(_, thread)| *thread.theme == *id);
        if !has_thread && !self.unread.iter().any(|name| name.starts_with("thread.")) {
            self.fault(
                at.to_owned(),
                "this theme has no story",
                format!("add a [thread.…] with theme = \"{id}\""),
            );
        }
        let rooms = self
            .content
            .near_theme::<Room>(id)
            .filter(|(_, room)| !room.witchcraft && theme.is_among(id, &room.suits));
        let traps = self.content.near_theme::<Trap>(id).filter(|(_, trap)| theme.is_among(id, &trap.suits));
        let entries = 4 + rooms.count() + traps.count();
        if entries < most.min(limit) as usize {
            self.fault(
                format!("{at}.rooms"),
                format!("there are entries for only {entries} rooms with no repeats"),
                "write more rooms, or lower the most",
            );
        }
    }

    pub(super) fn thread(&mut self, at: &str, thread: &Thread) {
        self.refers(format!("{at}.theme"), "theme", &thread.theme, &[]);
        self.refers(format!("{at}.threat"), "monster", &thread.threat, &[]);
        for (index, faction) in thread.factions.iter().enumerate() {
            self.refers(format!("{at}.factions.{index}.monster"), "monster", &faction.monster, &[]);
        }
        if !thread.cast.contains_key(&thread.talker) {
            self.found.push((
                format!("{at}.talker"),
                Diagnostic::unknown("role", &thread.talker, thread.cast.keys().map(|role| &**role)),
            ));
        }
        for (index, (scene, depth)) in thread.scenes.iter().zip(Depth::ALL).enumerate() {
            let at = format!("{at}.scenes.{index}");
            if scene.at != *depth {
                self.fault(
                    format!("{at}.at"),
                    format!("this scene should be at \"{depth}\""),
                    "scenes go near, middle, far, goal",
                );
            }
            let mut texts: Vec<&String> =
                scene.bullets.iter().chain([&scene.glance]).chain(&scene.sign).collect();
            texts.extend(
                scene.settings.iter().flat_map(|setting| [&setting.glance, &setting.bullet, &setting.sign]),
            );
            self.occupants(&at, scene.kind, scene.foes.as_ref(), &texts);
            for (index, setting) in scene.settings.iter().enumerate() {
                self.pieces(
                    &format!("{at}.settings.{index}"),
                    setting.features.iter().chain(&scene.features),
                );
            }
        }
    }
}
