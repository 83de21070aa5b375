//! mdBook only logs some faults, such as an unclosed tag. Here they fail the build.

use std::fmt::Debug;
use std::sync::mpsc::{self, Sender};

use anyhow::{Result, ensure};
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

struct Collector(Sender<String>);

impl<S: Subscriber> Layer<S> for Collector {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if *event.metadata().level() <= Level::WARN
            && event.metadata().target().starts_with("mdbook")
        {
            let mut message = String::new();
            event.record(&mut |_: &Field, value: &dyn Debug| message += &format!("{value:?}"));
            // The receiver outlives the work.
            let _ = self.0.send(message);
        }
    }
}

/// Does some work, and fails if mdBook warned of anything meanwhile.
pub(crate) fn denied<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let (sender, receiver) = mpsc::channel();
    let value = tracing::subscriber::with_default(
        tracing_subscriber::registry().with(Collector(sender)),
        work,
    )?;
    let warnings: Vec<String> = receiver.try_iter().collect();
    ensure!(warnings.is_empty(), "mdBook found faults:\n{}", warnings.join("\n"));
    Ok(value)
}
