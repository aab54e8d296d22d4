//! The service worker: the offline copy, and the offer of a new release.

use std::sync::Arc;

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::crash;
use crate::web::notices::Notices;

fn container() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

/// Without a service worker (an insecure address, a private window) the page still works online.
pub(in crate::web) async fn install(notices: Notices) {
    if container().is_undefined() {
        return;
    }
    let Ok(registration) = JsFuture::from(container().register("service-worker.js")).await else {
        return;
    };
    let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return };
    let offer_if_waiting = move |registration: &ServiceWorkerRegistration| {
        if registration.waiting().is_some() && registration.active().is_some() {
            let words = "A new version of Chesscode Studio is ready. Your work will be kept.";
            notices.offer(words, Some(("Update", Arc::new(|| spawn_local(update())))));
        }
    };
    let watch = move |registration: &ServiceWorkerRegistration| {
        offer_if_waiting(registration);
        if let Some(installing) = registration.installing() {
            let registration = registration.clone();
            EventListener::new(&installing, "statechange", move |_| {
                offer_if_waiting(&registration)
            })
            .forget();
        }
    };
    watch(&registration);
    let watched = registration.clone();
    EventListener::new(&registration, "updatefound", move |_| watch(&watched)).forget();
    // An installed app may stay open for weeks. Offline, the check fails and that is fine.
    let check = move |_: &_| {
        if let Ok(checking) = registration.update() {
            spawn_local(async { drop(JsFuture::from(checking).await) });
        }
    };
    EventListener::new(&document(), "visibilitychange", check).forget();
}

async fn update() {
    let registration = JsFuture::from(container().get_registration()).await.ok();
    match registration
        .and_then(|found| found.dyn_into::<ServiceWorkerRegistration>().ok()?.waiting())
    {
        Some(waiting) => {
            let new = waiting.clone();
            let reload_when_active = move |_: &_| {
                if new.state() == web_sys::ServiceWorkerState::Activated {
                    crash::reload();
                }
            };
            EventListener::new(&waiting, "statechange", reload_when_active).forget();
            drop(waiting.post_message(&"activate".into()));
        }
        // Another tab has taken the update already.
        None => crash::reload(),
    }
}
