//! The page's worker, which does whatever could hold up a key press.

use wasm_bindgen::prelude::*;

fn main() {
    chesscode::web::use_embedded_model();
}

/// The reply to one request of the page.
#[wasm_bindgen]
pub fn answer(request: &JsValue, attachment: &JsValue) -> JsValue {
    chesscode::web::answer(request, attachment)
}
