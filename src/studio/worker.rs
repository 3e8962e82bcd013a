//! The studio as a WebAssembly module. web/app/worker.js is its other half.
//!
//! It has no fonts of its own, so that the first page need not wait for the ten megabytes that it does not use.

use std::cell::RefCell;

use super::Studio;
use crate::{Folder, Result};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn progress(done: usize, count: usize);
    safe fn reply(start: *const u8, length: usize);
    fn fill_at_random(start: *mut u8, length: usize);
}

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Default)]
struct Desk {
    /// What the page has written for the next call.
    inbox: Vec<u8>,
    fonts: Vec<Vec<u8>>,
    studio: Option<Studio>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// Where `getrandom` gets its bytes.
#[unsafe(no_mangle)]
unsafe extern "Rust" fn __getrandom_v03_custom(
    start: *mut u8,
    length: usize,
) -> std::result::Result<(), getrandom::Error> {
    // SAFETY: `getrandom` passes a buffer of this length.
    unsafe { fill_at_random(start, length) };
    Ok(())
}

/// Room for the page to write a font or a question in.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    DESK.with_borrow_mut(|desk| {
        desk.inbox = vec![0; length];
        desk.inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn add_font() {
    DESK.with_borrow_mut(|desk| {
        desk.fonts.push(std::mem::take(&mut desk.inbox));
        desk.studio = None;
    });
}

fn studio(fonts: &[Vec<u8>]) -> Result<Studio> {
    let mut folder = Folder::new("fonts");
    fonts.iter().enumerate().for_each(|(index, font)| folder.add(&format!("{index:02}.otf"), font));
    Studio::new(Vec::new(), Some(folder), 1)
}

#[unsafe(no_mangle)]
extern "C" fn answer() {
    DESK.with_borrow_mut(|desk| {
        desk.studio = desk.studio.take().or_else(|| studio(&desk.fonts).ok());
        let tell = |done, count| {
            progress(done, count);
            Ok(())
        };
        let answer = desk.studio.as_ref().map(|studio| studio.answer(&desk.inbox, &tell)).unwrap_or_default();
        reply(answer.as_ptr(), answer.len());
    });
}
