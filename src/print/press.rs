//! A finished PDF made ready for a print shop: all its ink is grey, and each page has a bleed box.

use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream};

use crate::{Diagnostic, Result};

/// An eighth of an inch, in points.
pub(super) const BLEED: f64 = 9.0;

/// How light a colour is, from its one or three parts.
fn lightness(parts: &[Object]) -> Option<f32> {
    let parts: Vec<f32> = parts.iter().map(|part| part.as_float().ok()).collect::<Option<_>>()?;
    match parts[..] {
        [grey] => Some(grey),
        [red, green, blue] => Some(((299.0 * red + 587.0 * green + 114.0 * blue).round() / 1000.0).min(1.0)),
        _ => None,
    }
}

/// The same drawing step in grey. One that only names a colour space is not needed, since grey names its own.
fn in_grey(step: Operation) -> Option<Operation> {
    let names_a_pattern =
        step.operands.first().is_some_and(|name| name.as_name().is_ok_and(|name| name == b"Pattern"));
    let operator = match &*step.operator {
        "cs" | "CS" if !names_a_pattern => return None,
        "rg" | "sc" | "scn" => "g",
        "RG" | "SC" | "SCN" => "G",
        _ => return Some(step),
    };
    Some(lightness(&step.operands).map_or(step, |grey| Operation::new(operator, vec![grey.into()])))
}

fn redraw_in_grey(stream: &mut Stream) -> lopdf::Result<()> {
    let steps = Content::decode(&stream.get_plain_content()?)?.operations;
    stream.set_plain_content(
        Content { operations: steps.into_iter().filter_map(in_grey).collect::<Vec<_>>() }.encode()?,
    );
    stream.compress()
}

/// Forgets the colour spaces that a page or a group of drawings used.
fn forget_colours(keys: &mut Dictionary) {
    if keys.get(b"ColorSpace").is_ok_and(|spaces| spaces.as_dict().is_ok()) {
        keys.remove(b"ColorSpace");
    }
    if keys.has(b"CS") {
        keys.set("CS", "DeviceGray");
    }
    keys.iter_mut().filter_map(|(_, inner)| inner.as_dict_mut().ok()).for_each(forget_colours);
}

fn prepare(pdf: &[u8]) -> lopdf::Result<Vec<u8>> {
    let mut document = Document::load_mem(pdf)?;
    let mut drawings = Vec::new();
    for page in document.page_iter().collect::<Vec<_>>() {
        drawings.extend(document.get_page_contents(page));
        let page = document.get_dictionary_mut(page)?;
        page.set("BleedBox", page.get(b"MediaBox")?.clone());
    }
    for (id, object) in &mut document.objects {
        match object {
            Object::Dictionary(keys) => forget_colours(keys),
            Object::Stream(stream) => {
                forget_colours(&mut stream.dict);
                let is_a_form =
                    stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|name| name == b"Form");
                if is_a_form || drawings.contains(id) {
                    redraw_in_grey(stream)?;
                }
            }
            _ => {}
        }
    }
    document.prune_objects();
    let mut bytes = Vec::new();
    document.save_to(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn for_the_press(pdf: &[u8]) -> Result<Vec<u8>> {
    prepare(pdf).map_err(|error| Diagnostic::new(format!("cannot make this PDF ready for a press: {error}")))
}
