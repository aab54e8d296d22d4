//! The page's controls. Each has one body for all its callers, which keeps the download small.

use std::sync::Arc;

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlInputElement};

use super::platform::files;

/// A value that is read inside a view, and followed.
pub(super) type Live<T> = Arc<dyn Fn() -> T + Send + Sync>;
pub(super) type Action = Arc<dyn Fn() + Send + Sync>;

pub(super) fn live<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Arc::new(read)
}

/// An element with a class and children.
#[inline(never)]
pub(super) fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    html::custom(tag).class((!class.is_empty()).then_some(class)).child(children).into_any()
}

pub(super) fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

/// An element that holds only text.
#[inline(never)]
pub(super) fn text(tag: &'static str, class: &'static str, words: &str) -> AnyView {
    element(tag, class, vec![words.to_owned().into_any()])
}

pub(super) fn hint(words: &str) -> AnyView {
    text("p", "hint", words)
}

/// Views that are built anew whenever what they read changes.
pub(super) fn dynamic(build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    #[inline(never)]
    fn erased(build: Live<Vec<AnyView>>) -> AnyView {
        // Leptos would otherwise patch the old elements, and keep their listeners' captured values.
        let generation = StoredValue::new(0u32);
        (move || {
            generation.update_value(|count| *count = count.wrapping_add(1));
            let views = std::cell::Cell::new(build());
            leptos::tachys::view::keyed::keyed(
                [generation.get_value()],
                |key| *key,
                move |_, _| (|_| {}, views.take()),
            )
        })
        .into_any()
    }
    erased(Arc::new(build))
}

/// Views that exist only while a condition holds.
pub(super) fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static,
) -> AnyView {
    #[inline(never)]
    fn erased(holds: Live<bool>, build: Live<Vec<AnyView>>) -> AnyView {
        let holds = Memo::new(move |_| holds());
        dynamic(move || if holds.get() { untrack(|| build()) } else { Vec::new() })
    }
    erased(Arc::new(holds), Arc::new(build))
}

/// An element whose text follows a value.
#[inline(never)]
pub(super) fn live_text(tag: &'static str, class: &'static str, words: Live<String>) -> AnyView {
    element(tag, class, vec![(move || words()).into_any()])
}

/// Like [`live_text`], and read out by screen readers when it changes.
#[inline(never)]
pub(super) fn announcement(class: &'static str, words: Live<String>) -> AnyView {
    view! { <p class=class role="status">{move || words()}</p> }.into_any()
}

#[inline(never)]
pub(super) fn image(class: &'static str, alt: &'static str, source: Live<String>) -> AnyView {
    view! { <img class=class alt=alt draggable="false" src=move || Some(source()).filter(|source| !source.is_empty()) /> }.into_any()
}

/// A bar filled to a percentage. The figure always stands beside it in words.
#[inline(never)]
pub(super) fn bar(percent: Live<usize>) -> AnyView {
    view! { <span class="bar" aria-hidden="true"><span style:width=move || format!("{}%", percent().min(100))></span></span> }.into_any()
}

/// A named group of controls.
#[inline(never)]
pub(super) fn group(class: &'static str, name: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name>{children}</div> }.into_any()
}

/// A heading and what belongs under it.
pub(super) fn section(title: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, text("h2", "", title));
    element("section", "part", children)
}

/// Options that stay out of the way. They are built when it is first opened.
#[inline(never)]
pub(super) fn disclosure(title: &'static str, build: Live<Vec<AnyView>>) -> AnyView {
    let opened = RwSignal::new(false);
    view! {
        <details on:toggle=move |_| opened.set(true)>
            <summary>{title}</summary>
            {when(move || opened.get(), move || build())}
        </details>
    }
    .into_any()
}

pub(super) struct Button {
    name: String,
    class: &'static str,
    face: Option<AnyView>,
    piece: Option<String>,
    enabled: Option<Live<bool>>,
    pressed: Option<Live<bool>>,
    action: Action,
}

pub(super) fn button(name: &str, action: impl Fn() + Send + Sync + 'static) -> Button {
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

#[inline(never)]
fn tick(
    name: String,
    radio_group: Option<&'static str>,
    checked: Live<bool>,
    action: Action,
) -> AnyView {
    view! {
        <label class="tick">
            <input
                type=if radio_group.is_some() { "radio" } else { "checkbox" }
                name=radio_group
                autocomplete="off"
                prop:checked=move || checked()
                on:change=move |_| action()
            />
            <span>{name}</span>
        </label>
    }
    .into_any()
}

pub(super) fn checkbox(
    name: &str,
    checked: impl Fn() -> bool + Send + Sync + 'static,
    toggle: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    tick(name.to_owned(), None, Arc::new(checked), Arc::new(toggle))
}

/// Radio buttons side by side. No two groups on the page may share a name.
#[inline(never)]
pub(super) fn choice(
    name: &'static str,
    options: &[&str],
    chosen: Live<usize>,
    choose: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let option = |(place, label): (usize, &&str)| {
        let (chosen, choose) = (Arc::clone(&chosen), Arc::clone(&choose));
        tick(
            (*label).to_owned(),
            Some(name),
            Arc::new(move || chosen() == place),
            Arc::new(move || choose(place)),
        )
    };
    group("choice", name, options.iter().enumerate().map(option).collect())
}

/// A labelled list of `(value, label)` options.
#[inline(never)]
pub(super) fn select(
    name: &'static str,
    options: Live<Vec<(String, String)>>,
    chosen: Live<String>,
    choose: Arc<dyn Fn(String) + Send + Sync>,
) -> AnyView {
    let options = Memo::new(move |_| options());
    let option = move |(value, label): (String, String)| {
        let (chosen, own) = (Arc::clone(&chosen), value.clone());
        view! { <option value=value prop:selected=move || chosen().eq_ignore_ascii_case(&own)>{label}</option> }.into_any()
    };
    view! {
        <label class="labelled">
            <span>{name}</span>
            <select aria-label=name on:change=move |event| choose(event_target_value(&event))>
                {dynamic(move || options.get().into_iter().map(&option).collect())}
            </select>
        </label>
    }
    .into_any()
}

/// What a file button asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Accept {
    Files(&'static str),
    Folder,
}

#[inline(never)]
pub(super) fn file_button(
    name: &'static str,
    accept: Accept,
    take: Arc<dyn Fn(Vec<File>) + Send + Sync>,
) -> AnyView {
    let chosen = move |event: Event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        let chosen = files::listed(input.files());
        // Choosing the same file again should count as a change.
        input.set_value("");
        if !chosen.is_empty() {
            take(chosen);
        }
    };
    let endings = if let Accept::Files(endings) = accept { Some(endings) } else { None };
    let input = html::input()
        .r#type("file")
        .multiple(true)
        .accept(endings)
        .attr("webkitdirectory", accept == Accept::Folder);
    view! { <label class="button">{name}{input.on(leptos::ev::change, chosen)}</label> }.into_any()
}

/// Something that lights up squares of the board while it is pointed at or has the focus.
#[inline(never)]
pub(super) fn pointer(
    class: &'static str,
    highlight: RwSignal<u64>,
    squares: u64,
    children: Vec<AnyView>,
) -> AnyView {
    on_cleanup(move || {
        highlight.try_maybe_update(|lit| (std::mem::take(lit) != 0, ())).unwrap_or(())
    });
    let light = move |squares: u64| move |_: Event| highlight.set(squares);
    let event = |name: &'static str| leptos::ev::Custom::<Event>::new(name);
    html::li()
        .class(class)
        .tabindex("0")
        .child(children)
        .on(event("pointerenter"), light(squares))
        .on(event("focus"), light(squares))
        .on(event("pointerleave"), light(0))
        .on(event("blur"), light(0))
        .into_any()
}

/// A modal dialog, which exists only while it is open.
#[inline(never)]
pub(super) fn dialog(
    class: &'static str,
    title: &'static str,
    open: RwSignal<bool>,
    build: Live<Vec<AnyView>>,
) -> AnyView {
    when(
        move || open.get(),
        move || {
            let node = NodeRef::<html::Dialog>::new();
            node.on_load(|dialog| drop(dialog.show_modal()));
            let close = button("Close", move || {
                node.get_untracked().iter().for_each(|dialog| dialog.close())
            });
            let head = div("dialog-head", vec![text("h2", "", title), close.view()]);
            vec![view! { <dialog class=class aria-label=title node_ref=node on:close=move |_| open.set(false)>{head}{build()}</dialog> }.into_any()]
        },
    )
}

pub(super) mod icons {
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
    pub const REDO: &str = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";
    pub const FLIP: &str = "M8 20V4M4 8l4-4 4 4m4-4v16m-4-4 4 4 4-4";
    pub const COORDINATES: &str = "M8 4h12v12H8zM14 4v12M8 10h12M4 6v2m0 4v2m6 6h2m4 0h2";
    pub const MOVE: &str = "M6 3v16l4.5-4 2.8 6 2.7-1.3-2.8-5.7H19z";
    pub const ERASE: &str = "m13 4 7 7-9 9H7l-4-4v-2zM8 9l7 7m-4 4h9";
    pub const ARROW: &str = "M5 19 19 5m-9 0h9v9";
    pub const HOLE: &str = "M4 4h16v16H4zm0 8 8-8M4 20 20 4m-8 16 8-8";
    pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
    pub const INSPECT: &str = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zm5 11.5L20 20";
    pub const CLOSE: &str = "m6 6 12 12m0-12L6 18";
    pub const PLUS: &str = "M12 5v14M5 12h14";
    pub const MINUS: &str = "M5 12h14";
}
