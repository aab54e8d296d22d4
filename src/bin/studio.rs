//! The page.

use chesscode_studio::screens::{SECOND_HALF, SecondHalf, start_page};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// The code that only this function leads to goes into `split_later.wasm`.
#[wasm_split(later, fallible)]
fn download_parts() -> Result<SecondHalf, SplitLoaderError> {
    Ok(SECOND_HALF)
}

fn main() {
    start_page(|| Box::pin(async { download_parts().await.ok() }));
}
