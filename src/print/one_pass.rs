//! Typst's compiler, stopped after its first layout.
//!
//! Typst lays a document out again until all that it looked up about itself has settled, and measuring a heading counts
//! as looking it up. Our own loose pages measure much and look nothing up, so their second layout would match the first.

use comemo::Track;
use typst::World;

use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{Output, StyleChain, Target, TargetElem};
use typst::introspection::{EmptyIntrospector, Introspector};
use typst::syntax::{FileId, Source};
use typst::utils::Protected;
use typst_layout::PagedDocument;

/// A source whose every part is at the same place in it. Typst then knows a part that it has met in an earlier source,
/// however the text before it has changed.
pub(super) fn source(id: FileId, text: &str) -> Source {
    let mut root = typst::syntax::parse(text);
    root.synthesize(Source::new(id, String::new()).root().span());
    Source::with_root(id, text.to_owned(), root)
}

/// Nothing, if there is an error or a warning. Typst's own compiler explains those.
pub(super) fn compile(world: &dyn World) -> Option<PagedDocument> {
    let (library, traced, mut sink) = (world.library(), Traced::default(), Sink::new());
    let main = world.source(world.main()).ok()?;
    let module = typst_eval::eval(
        world.track(),
        library,
        traced.track(),
        sink.track_mut(),
        Route::default().track(),
        &main,
    );
    let mut engine = Engine {
        library,
        world: world.track(),
        introspector: Protected::new((&EmptyIntrospector as &dyn Introspector).track()),
        traced: traced.track(),
        sink: sink.track_mut(),
        route: Route::default(),
    };
    let (base, target) = (StyleChain::new(&library.styles), TargetElem::target.set(Target::Paged).wrap());
    let document = PagedDocument::create(&mut engine, &module.ok()?.content(), base.chain(&target)).ok()?;
    (sink.delayed().is_empty() && sink.warnings().is_empty()).then_some(document)
}
