//! A dialog that is open while the panels name it.

use leptos::prelude::*;

use super::widgets::Dialog;
use crate::stores::{Panels, Popup};

#[component]
pub fn PopupDialog(
    popup: Popup,
    class: &'static str,
    title: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let shown = expect_context::<Panels>().popup;
    // Another may have taken its place already.
    let on_close = move |()| shown.update(|shown| _ = shown.take_if(|shown| *shown == popup));
    view! { <Dialog class title is_open=move || shown.get() == Some(popup) on_close>{children()}</Dialog> }
}
