//! The worker's WASM module. `worker.js` feeds it questions, and runs each in slices.

fn main() {
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| exports::log_error(&panic.to_string())));
}

/// What `worker.js` calls.
#[cfg(target_arch = "wasm32")]
pub mod exports {
    use hexbook_worker::protocol::Failure;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = console, js_name = error)]
        pub(super) fn log_error(text: &str);
    }

    /// See [`hexbook_worker::Computer`].
    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Computer(hexbook_worker::Computer);

    /// A job, or why it could not start.
    #[wasm_bindgen]
    pub struct Job(Result<hexbook_worker::Job, Failure>);

    #[wasm_bindgen]
    impl Computer {
        /// A computer with no weights yet.
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Takes the network's weights, and returns whether they are sound.
        pub fn load(&mut self, weights: &[u8]) -> bool {
            self.0.load(weights).is_ok()
        }

        /// Starts on a question.
        pub fn start(&mut self, kind: &str, question: &[u8], seed: u32) -> Job {
            Job(self.0.start(kind, question, seed.into()))
        }

        /// Ends a job with the best reply so far.
        pub fn finish(&mut self, job: Job) -> Vec<u8> {
            job.0.map(|job| self.0.finish(job)).unwrap_or_default()
        }
    }

    #[wasm_bindgen]
    impl Job {
        /// Why it could not start.
        pub fn failure(&self) -> Option<Failure> {
            self.0.as_ref().err().copied()
        }

        /// How many milliseconds it may take, if it is timed.
        pub fn allowance(&self) -> Option<u32> {
            self.0.as_ref().ok()?.allowance
        }

        /// Does one slice of the work. Returns whether any is left.
        pub fn advance(&mut self) -> bool {
            self.0.as_mut().is_ok_and(|job| job.advance())
        }

        /// What long work has found so far.
        pub fn progress(&self) -> Option<Vec<u8>> {
            self.0.as_ref().ok()?.progress()
        }

        /// A question that another worker could answer for it.
        pub fn errand(&mut self) -> Option<Vec<u8>> {
            self.0.as_mut().ok()?.errand()
        }

        /// Takes the reply to an errand.
        pub fn deliver(&mut self, reply: &[u8]) {
            self.0.iter_mut().for_each(|job| job.deliver(reply));
        }
    }
}
