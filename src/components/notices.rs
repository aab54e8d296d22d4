//! The notices, in a corner of the window.

use leptos::prelude::*;

use super::widgets::{Button, Each, icons};
use crate::stores::{Notice, Studio};

const BOARD: &str = ".squares [tabindex='0']";

#[component]
pub fn NoticeList() -> impl IntoView {
    let notices = expect_context::<Studio>().notices;
    let notice = move |Notice { words, action }| {
        let text = words.clone();
        let dismiss = Callback::new(move |()| notices.dismiss(&words));
        let button = action.map(|(name, action)| {
            let on_press = move |()| {
                dismiss.run(());
                action();
            };
            view! { <Button name class="primary" then_focus=BOARD on_press /> }.into_any()
        });
        view! {
            <div class="notice">
                <p>{text}</p>
                {Vec::from_iter(button)}
                <Button name="Dismiss" icon=icons::CLOSE then_focus=BOARD on_press=dismiss />
            </div>
        }
        .into_any()
    };
    view! { <div class="notices" role="alert"><Each of={move |()| notices.shown.get().into_iter().map(notice).collect::<Vec<_>>()} /></div> }
}
