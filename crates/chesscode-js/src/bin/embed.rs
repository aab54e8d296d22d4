//! What `<chess-diagram>` needs, and no more: a query in, an SVG and its description out.

use chesscode::{link::ImageQuery, render::Themes};
use wasm_bindgen::prelude::*;

fn main() {}

/// The SVG, and the same in words.
#[wasm_bindgen]
pub fn draw(query: &str) -> Result<Vec<String>, JsError> {
    let query: ImageQuery = query.parse()?;
    Ok(vec![query.render(&Themes::default())?.svg, query.description()])
}
