//! Local and session storage, where the browser allows them.

use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    /// Shared by all tabs, and kept between visits.
    Local,
    /// This tab's own, and kept over a reload.
    Session,
}

impl Store {
    fn open(self) -> Option<Storage> {
        if self == Store::Local { window().local_storage() } else { window().session_storage() }
            .ok()?
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    /// Returns whether that worked.
    pub fn set(self, key: &str, text: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    pub fn remove(self, key: &str) {
        self.open().iter().for_each(|storage| drop(storage.remove_item(key)));
    }

    /// All keys, in ascending order.
    pub fn keys(self) -> Vec<String> {
        let keys = self.open().map(|storage| js_sys::Object::keys(&storage).sort());
        keys.iter().flat_map(|keys| keys.iter()).filter_map(|key| key.as_string()).collect()
    }
}

/// Asks the browser not to clear this site's storage when the disk runs low.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if let Some(asking) = (!manager.is_undefined()).then(|| manager.persist().ok()).flatten() {
        wasm_bindgen_futures::spawn_local(async {
            drop(wasm_bindgen_futures::JsFuture::from(asking).await)
        });
    }
}
