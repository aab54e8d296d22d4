//! The editor in a real browser. Each test mounts its own.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    Element, Event, EventInit, HtmlElement, HtmlInputElement, PointerEvent, PointerEventInit,
};

wasm_bindgen_test_configure!(run_in_browser);

const MESSAGE: &str = "[aria-label=Message]";

struct Editor {
    root: HtmlElement,
    _mounted: Box<dyn std::any::Any>,
}

async fn settle() {
    TimeoutFuture::new(0).await;
}

impl Editor {
    async fn mount() -> Editor {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        let styles =
            [include_str!("../style/base.css"), include_str!("../style/board.css")].concat();
        root.set_inner_html(&format!("<style>{styles}</style>"));
        document().body().unwrap().prepend_with_node_1(&root).unwrap();
        let editor = Editor {
            _mounted: Box::new(chesscode_studio::screens::mount_editor(root.clone())),
            root,
        };
        settle().await;
        editor
    }

    fn find(&self, selector: &str) -> Element {
        self.root
            .query_selector(selector)
            .unwrap()
            .unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    /// An input or a textarea: their value and selection work alike.
    fn field(&self, selector: &str) -> HtmlInputElement {
        self.find(selector).unchecked_into()
    }

    fn panel(&self, id: &str) -> String {
        self.field(&format!("[data-notation={id}]")).value()
    }

    fn placement(&self) -> String {
        self.panel("fen").split(' ').take(1).collect()
    }

    fn says(&self, words: &str) -> bool {
        self.root.inner_text().contains(words)
    }

    async fn enter(&self, selector: &str, text: &str, caret: u32) {
        let (field, options) = (self.field(selector), EventInit::new());
        options.set_bubbles(true);
        field.set_value(text);
        field.set_selection_range(caret, caret).unwrap();
        field.dispatch_event(&Event::new_with_event_init_dict("input", &options).unwrap()).unwrap();
        settle().await;
    }

    async fn press(&self, name: &str) {
        let buttons = self.root.query_selector_all("button").unwrap();
        let mut buttons = (0..buttons.length())
            .map(|place| buttons.get(place).unwrap().unchecked_into::<HtmlElement>());
        buttons
            .find(|button| {
                button.get_attribute("aria-label").or(button.text_content()).as_deref()
                    == Some(name)
            })
            .unwrap()
            .click();
        settle().await;
    }

    /// Drags to a square, or off the board for `None`.
    async fn drag(&self, from: &str, to: Option<&str>) {
        let square = |name: &str| self.find(&format!("[data-square={name}]"));
        for (kind, at) in [("pointerdown", Some(from)), ("pointermove", to), ("pointerup", to)] {
            let options = PointerEventInit::new();
            options.set_bubbles(true);
            if let Some(bounds) = at.map(|name| square(name).get_bounding_client_rect()) {
                options.set_client_x((bounds.x() + bounds.width() / 2.0) as i32);
                options.set_client_y((bounds.y() + bounds.height() / 2.0) as i32);
            }
            square(from)
                .dispatch_event(&PointerEvent::new_with_event_init_dict(kind, &options).unwrap())
                .unwrap();
            settle().await;
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.root.remove();
    }
}

#[wasm_bindgen_test]
async fn a_message_becomes_a_board_and_a_move_changes_it() {
    let editor = Editor::mount().await;
    editor.enter(MESSAGE, "a", 1).await;
    assert_eq!(editor.panel("fen"), "8/8/8/8/8/8/2K5/8 w - - 0 1");
    assert_eq!(
        editor.find("[data-square=c2]").get_attribute("aria-label").unwrap(),
        "c2, white king"
    );
    assert!(editor.says("1 of 23"));
    editor.drag("c2", Some("d2")).await;
    assert_eq!(
        (editor.field(MESSAGE).value(), editor.panel("gap")),
        ("B".to_owned(), "c0f00f3360".to_owned())
    );
}

#[wasm_bindgen_test]
async fn a_bad_message_is_named_and_the_board_stays() {
    let editor = Editor::mount().await;
    editor.enter(MESSAGE, "A", 1).await;
    editor.enter(MESSAGE, "Aü", 2).await;
    assert!(editor.says("“ü” (character 2)"));
    assert_eq!(
        (editor.field(MESSAGE).value(), editor.placement()),
        ("Aü".to_owned(), "8/8/8/8/8/8/2K5/8".to_owned())
    );
}

#[wasm_bindgen_test]
async fn a_pair_is_placed_and_undone_as_one() {
    let editor = Editor::mount().await;
    editor.press("New diagram").await;
    editor.press("white knight").await;
    editor.drag("b1", Some("b1")).await;
    assert_eq!(editor.placement(), "1n6/8/8/8/8/8/8/1N6");
    editor.press("Undo").await;
    assert_eq!(editor.placement(), "8/8/8/8/8/8/8/8");
    editor.press("Redo").await;
    assert_eq!(editor.placement(), "1n6/8/8/8/8/8/8/1N6");
}

#[wasm_bindgen_test]
async fn dragging_captures_and_removes() {
    let editor = Editor::mount().await;
    editor.press("Open").await;
    editor.press("The start position").await;
    editor.drag("h1", Some("h8")).await;
    editor.drag("a2", None).await;
    assert_eq!(editor.panel("fen"), "rnbqkbnR/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBN1 w Qq - 0 1");
}

#[wasm_bindgen_test]
async fn hex_fills_the_board_and_keeps_the_counters_that_it_lacks() {
    let editor = Editor::mount().await;
    editor.enter("[data-notation=fen]", "8/8/8/8/8/8/8/8 w - - 12 90", 0).await;
    editor.enter("[data-notation=gap]", "C1 F0 FF 3E 60", 0).await;
    assert_eq!(editor.panel("fen"), "k7/8/8/8/8/8/8/7K b - - 12 90");
    editor.enter("[data-notation=gap]", "C1 F0 FF", 0).await;
    assert!(editor.says("Byte offset 3") && editor.panel("lichess") == "0100000000000080fa0cb301");
}

#[wasm_bindgen_test]
async fn typing_in_the_middle_leaves_the_caret_there() {
    let editor = Editor::mount().await;
    for (selector, before, after) in [
        (MESSAGE, "helo", "hello"),
        ("[data-notation=fen]", "k7/8/8/8/8/8/8/7K", "k7/44/8/8/8/8/8/7K"),
    ] {
        editor.enter(selector, before, 0).await;
        editor.enter(selector, after, 4).await;
        let field = editor.field(selector);
        assert_eq!((field.value(), field.selection_start().unwrap()), (after.to_owned(), Some(4)));
    }
}
