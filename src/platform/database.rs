//! Imported themes in IndexedDB, since they can outgrow local storage.
//!
//! Version 1 has one store. A key is a theme's name; its value lists `[file name, bytes]` pairs as
//! they were imported, so that each load passes through the present sanitiser.

use gloo_events::EventListener;
use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "chesscode:themes";
const STORE: &str = "themes";

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let opening = request.clone();
    let _upgrade = EventListener::new(&request, "upgradeneeded", move |_| {
        drop(opening.result().and_then(|database| {
            database.unchecked_into::<IdbDatabase>().create_object_store(STORE)
        }));
    });
    JsFuture::from(Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    }))
    .await?;
    Ok(request.result()?.unchecked_into())
}

/// Makes one request, and waits until its transaction is on disk: a full disk shows only then.
async fn transact(
    ask: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction =
        database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
    let request = ask(&transaction.object_store(STORE)?)?;
    database.close();
    JsFuture::from(Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    }))
    .await?;
    request.result()
}

pub async fn names() -> Result<Vec<String>, JsValue> {
    Ok(Array::from(&transact(&IdbObjectStore::get_all_keys).await?)
        .iter()
        .filter_map(|key| key.as_string())
        .collect())
}

pub async fn get(name: &str) -> Result<JsValue, JsValue> {
    transact(&|store| store.get(&name.into()))
        .await
        .and_then(|value| if value.is_array() { Ok(value) } else { Err(value) })
}

/// Fails if the name is taken: another tab may have stored a theme since the names were read.
pub async fn add(name: &str, files: &Array) -> Result<JsValue, JsValue> {
    transact(&|store| store.add_with_key(files, &name.into())).await
}

pub async fn delete(name: &str) -> Result<JsValue, JsValue> {
    transact(&|store| store.delete(&name.into())).await
}
