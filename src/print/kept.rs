//! `kept(body, width)`, a function for our own templates: an entry that is measured and then placed is laid out once.
//!
//! Typst remembers a layout by its content, its styles and where it stands. A kept entry stands nowhere and knows nothing
//! of its page, so it is found again when it is placed, and when a reroll sets the same page with another footer.

use comemo::Tracked;
use typst::diag::{At, SourceResult};
use typst::engine::Engine;
use typst::foundations::{
    Binding, Content, Context, Dict, Module, NativeElement, Packed, Scope, Smart, StyleChain, StyledElem,
    Styles, dict, func,
};
use typst::introspection::{Location, Locator};
use typst::layout::{Abs, Axes, BlockElem, ColumnsElem, Frame, Length, PageElem, Region, Size};
use typst::syntax::Span;
use typst::{Library, LibraryExt};

fn lay_out(entry: &Packed<StyledElem>, engine: &mut Engine, width: Abs) -> SourceResult<Frame> {
    let nowhere = Locator::synthesize(Location::new(typst::utils::hash128(entry)));
    let column = Region::new(Size::new(width, Abs::inf()), Axes::new(true, false));
    typst_layout::layout_frame(engine, &entry.child, nowhere, StyleChain::new(&entry.styles), column)
}

/// Gives the `body` as one unbreakable block of this width, and its `height`.
#[func(contextual)]
fn kept(
    engine: &mut Engine,
    context: Tracked<Context>,
    span: Span,
    body: Content,
    width: Length,
) -> SourceResult<Dict> {
    let mut styles = Styles::new();
    for style in context.styles().at(span)?.to_map().iter() {
        if style.element() != Some(PageElem::ELEM) {
            styles.push(style.clone());
        }
    }
    let entry = Packed::new(StyledElem::new(body, styles));
    let height = lay_out(&entry, engine, width.abs)?.height();
    let block =
        BlockElem::single_layouter(entry, |entry, engine, _, _, room| lay_out(entry, engine, room.size.x));
    Ok(dict! { "body" => block.with_width(Smart::Custom(width.into())).pack(), "height" => height })
}

/// Typst's own library, with `std.kept`. Typst hashes all of it at every start, so it is without the thousands of
/// symbols, which our templates never name.
pub(super) fn library() -> Library {
    let mut library = Library::default();
    let (mut global, mut std) = (Scope::new(), Scope::new());
    for (name, binding) in library.global.scope().iter() {
        if !["sym", "emoji", "math", "std"].contains(&name.as_str()) {
            global.bind(name.clone(), binding.clone());
        }
    }
    std.define_elem::<ColumnsElem>();
    std.define_func::<kept>();
    library.global = Module::new("global", global);
    library.math = Module::new("math", Scope::new());
    library.std = Binding::detached(Module::new("std", std));
    library
}
