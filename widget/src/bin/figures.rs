//! The WASM module for figures.

fn main() {}

/// What `boards.js` calls.
#[cfg(target_arch = "wasm32")]
pub mod exports {
    use hexbook_figure::Figure;
    use hexbook_figure::drawing::Scene;
    use hexbook_figure::link::BoardLink;
    use hexbook_figure::words::Scheme;
    use hexbook_widget::view::MountedFigure;
    use wasm_bindgen::prelude::*;

    /// A figure from its spec in JSON, or from an analysis board's link, starting at its `#`.
    fn read(source: &str) -> Result<Figure, JsError> {
        let Some(link) = source.strip_prefix('#').map(BoardLink::read) else {
            return Ok(serde_json::from_str(source)?);
        };
        Ok(match &link.faults {
            None => link.figure(),
            Some(faults) => Figure {
                caption: format!("This link is damaged. {faults}"),
                ..BoardLink { is_exercise: false, ..link }.figure()
            },
        })
    }

    /// A live figure, for the prose to play moves on.
    #[wasm_bindgen]
    pub struct LiveFigure(MountedFigure);

    #[wasm_bindgen]
    impl LiveFigure {
        /// Wakes a figure in an element. `seed` drives its random choices.
        #[wasm_bindgen(constructor)]
        pub fn new(
            root: web_sys::HtmlElement,
            source: &str,
            seed: u32,
        ) -> Result<LiveFigure, JsValue> {
            MountedFigure::new(root, read(source)?, seed.into()).map(Self)
        }

        /// Plays some cells, with spaces between them, from the figure's start.
        pub fn replay(&self, moves: &str) {
            self.0.replay(moves);
        }
    }

    /// A figure's first position as an SVG file.
    #[wasm_bindgen]
    pub fn picture(source: &str, scheme: &str) -> Result<String, JsError> {
        let scheme = Scheme::from_key(scheme).unwrap_or_default();
        Ok(Scene::of_board(read(source)?.start.board).picture(scheme, ""))
    }
}
