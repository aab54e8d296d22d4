//! The service worker: the offline copy, and new releases.

use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::crash;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The offline copy is whole.
    Ready,
    /// A download for it has stalled or failed.
    Stalled,
    /// A new release waits for [`update`].
    Update,
}

fn container() -> ServiceWorkerContainer {
    window().navigator().service_worker()
}

/// Keeps the offline copy whole from now on, and returns a way to check it again. Without a service
/// worker (an insecure address, a private window) the page still works online.
pub fn keep(report: impl Fn(News) + 'static) -> Rc<dyn Fn()> {
    if container().is_undefined() {
        return Rc::new(|| {});
    }
    let report: Rc<dyn Fn(News)> = Rc::new(report);
    let hears = Rc::clone(&report);
    EventListener::new(&container(), "message", move |event| {
        match event.unchecked_ref::<MessageEvent>().data().as_string().as_deref() {
            Some("offline-ready") => hears(News::Ready),
            Some("offline-stalled") => hears(News::Stalled),
            _ => {}
        }
    })
    .forget();
    let check: Rc<dyn Fn()> = Rc::new(move || {
        let report = Rc::clone(&report);
        spawn_local(async move { _ = register(report).await })
    });
    // An installed app may stay open for weeks.
    for (target, name) in
        [(&**document() as &web_sys::EventTarget, "visibilitychange"), (&window(), "online")]
    {
        let check = Rc::clone(&check);
        EventListener::new(target, name, move |_| {
            if !document().hidden() {
                check()
            }
        })
        .forget();
    }
    check();
    check
}

/// A first installation that failed leaves no registration, so every check registers.
async fn register(report: Rc<dyn Fn(News)>) -> Option<()> {
    let registration: ServiceWorkerRegistration =
        JsFuture::from(container().register("service-worker.js")).await.ok()?.dyn_into().ok()?;
    registration.active().iter().for_each(|active| drop(active.post_message(&"check".into())));
    // Offline, this fails and that is fine.
    drop(JsFuture::from(registration.update().ok()?).await);
    let installing = registration.installing();
    let report_if_waiting = move || {
        if registration.waiting().is_some() && registration.active().is_some() {
            report(News::Update);
        }
    };
    report_if_waiting();
    EventListener::new(installing?.as_ref(), "statechange", move |_| report_if_waiting()).forget();
    Some(())
}

pub async fn update() {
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
