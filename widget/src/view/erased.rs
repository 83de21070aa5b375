//! Leptos compiles its machinery again for each closure that it is given, at about a kilobyte of
//! download each time. Behind these, all closures with the same result share one copy.

use leptos::prelude::*;

type Erased<T> = Box<dyn Fn() -> T + Send + Sync>;

/// A value that follows its signals.
pub(super) fn live<T>(value: impl Fn() -> T + Send + Sync + 'static) -> Erased<T> {
    Box::new(value)
}

/// A view that follows its signals.
pub(super) fn shown<V: IntoView + 'static>(
    view: impl Fn() -> V + Send + Sync + 'static,
) -> Erased<AnyView> {
    Box::new(move || view().into_any())
}

/// Work that is done again when its signals change.
pub(super) fn effect(work: impl Fn() + 'static) {
    Effect::new(Box::new(work) as Box<dyn Fn()>);
}
