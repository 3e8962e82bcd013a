//! The parts of a story that only a one-shot prints.

use super::Checker;
use super::references::Scope;
use crate::content::story::Kit;

impl Checker<'_> {
    pub(super) fn kit<'s>(&mut self, at: &str, kit: &'s Kit, scope: &Scope<'s>) {
        self.all_prose(&format!("{at}.stakes"), &kit.stakes, scope);
        self.all_prose(&format!("{at}.strangers"), &kit.strangers, scope);
        if let Some(shrine) = &kit.shrine {
            self.prose(&format!("{at}.shrine.text"), &shrine.text, scope);
            if let Some(room) = &shrine.room {
                self.once(&format!("{at}.shrine.room"), scope.room(room));
            }
        }
        if let Some(inn) = &kit.inn {
            for (key, prose) in
                [("name", &inn.name), ("look", &inn.look), ("keeper", &inn.keeper), ("fare", &inn.fare)]
            {
                self.prose(&format!("{at}.inn.{key}"), prose, scope);
            }
            self.all_prose(&format!("{at}.inn.leads"), &inn.leads, scope);
        }
    }
}
