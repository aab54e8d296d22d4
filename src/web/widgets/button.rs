//! Buttons.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Action, Live};
use crate::web::platform;

pub(in crate::web) struct Button {
    name: String,
    class: &'static str,
    face: Option<AnyView>,
    piece: Option<String>,
    enabled: Option<Live<bool>>,
    pressed: Option<Live<bool>>,
    action: Action,
}

pub(in crate::web) fn button(name: &str, action: impl Fn() + Send + Sync + 'static) -> Button {
    Button {
        name: name.to_owned(),
        class: "",
        face: None,
        piece: None,
        enabled: None,
        pressed: None,
        action: Arc::new(action),
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    /// Shows this in place of the name, which becomes the label and the tooltip.
    pub fn face(self, face: AnyView) -> Button {
        Button { face: Some(face), ..self }
    }

    /// Shows strokes in a box of 24 in place of the name.
    #[inline(never)]
    pub fn icon(self, path: &'static str) -> Button {
        self.class("icon").face(
            view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }.into_any(),
        )
    }

    /// For a button that goes away when it is pressed: where the focus goes then.
    #[inline(never)]
    pub fn then_focus(self, selector: &'static str) -> Button {
        let action = Arc::clone(&self.action);
        let both = move || {
            action();
            platform::focus_soon(selector);
        };
        Button { action: Arc::new(both), ..self }
    }

    pub fn piece(self, name: String) -> Button {
        Button { piece: Some(name), ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { pressed: Some(Arc::new(pressed)), ..self }
    }

    #[inline(never)]
    pub fn view(self) -> AnyView {
        let Button { name, class, face, piece, enabled, pressed, action } = self;
        let label = face.is_some().then(|| name.clone());
        view! {
            <button
                type="button"
                class=class
                title=label.clone()
                aria-label=label
                data-piece=piece
                disabled=move || enabled.as_ref().is_some_and(|enabled| !enabled())
                aria-pressed=move || pressed.as_ref().map(|pressed| pressed().to_string())
                on:click=move |_| action()
            >
                {face.unwrap_or_else(|| name.into_any())}
            </button>
        }
        .into_any()
    }
}
