//! Typst's compiler, stopped after its first layout.
//!
//! Typst lays a document out again until all that it looked up about itself has settled, and measuring a heading counts
//! as looking it up. Our own loose pages measure much and look nothing up, so their second layout would match the first.

use comemo::Track;
use typst::World;
use typst::diag::{SourceResult, Warned};
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{Output, StyleChain, Target, TargetElem};
use typst::introspection::{EmptyIntrospector, Introspector};
use typst::utils::Protected;
use typst_layout::PagedDocument;

/// Nothing, if there is an error. Typst's own compiler explains those.
pub(super) fn compile(world: &dyn World) -> Option<Warned<SourceResult<PagedDocument>>> {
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
    sink.delayed().is_empty().then(|| Warned { output: Ok(document), warnings: sink.warnings() })
}
