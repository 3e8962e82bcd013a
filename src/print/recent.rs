//! The sections that were set last, for a front end that shows pages and is then asked for their PDF.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::templates::TemplateCall;
use super::typesetter::SetPages;
use crate::Result;

/// Room for a season. Those of a longer batch are not kept.
const MOST_SECTIONS: usize = 48;

/// For each place among a batch's sections, what was last set there.
#[derive(Default)]
pub(super) struct Recent(Mutex<BTreeMap<usize, (TemplateCall, SetPages)>>);

impl Recent {
    pub fn get_or_set(
        &self,
        place: usize,
        call: TemplateCall,
        set: impl FnOnce(&TemplateCall) -> Result<SetPages>,
    ) -> Result<SetPages> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pages)) = kept().get(&place).filter(|(known, _)| *known == call) {
            return Ok(pages.clone());
        }
        let pages = set(&call)?;
        if place < MOST_SECTIONS {
            kept().insert(place, (call, pages.clone()));
        }
        Ok(pages)
    }
}
