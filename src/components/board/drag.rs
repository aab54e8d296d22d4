//! The pointer: mouse, touch and pen alike. Squares are found by arithmetic.

use chesscode::{
    board::{Color, Piece, Square},
    render::{Layout, Themes},
};
use gloo_timers::callback::Timeout;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::picture::{on_screen, piece_uri};
use crate::{
    platform::dom,
    state::{Edit, Hand, Pairing, PocketEdit, Tool},
    stores::{Editor, Tools},
};

/// How far a press may slip, in pixels, and still be a tap.
const SLACK: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grip {
    Square(Square),
    /// With the right button, whatever the tool.
    Marking(Square),
    Palette(Piece),
    /// In a player's hand.
    Pocket(Piece),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    pub grip: Grip,
    pub has_moved: bool,
    pointer: i32,
    start: (i32, i32),
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub(super) editor: Editor,
    pub(super) tools: Tools,
    pub(super) themes: RwSignal<Themes>,
    pub layout: Memo<Layout>,
    pub grid: NodeRef<html::Div>,
    pub press: RwSignal<Option<Press>>,
    /// The square under the pointer.
    pub hover: RwSignal<Option<Square>>,
    ghost: NodeRef<html::Img>,
}

impl Drag {
    pub fn new(editor: Editor) -> Drag {
        let layout =
            Memo::new(move |_| Layout::of(&editor.document.read(), &on_screen(editor.style.get())));
        let drag = Drag {
            editor,
            tools: editor.tools,
            themes: expect_context(),
            layout,
            grid: NodeRef::new(),
            press: RwSignal::new(None),
            hover: RwSignal::new(None),
            ghost: NodeRef::new(),
        };
        let listen = |name, handle: fn(Drag, &PointerEvent)| {
            dom::listen(&window(), name, move |event| handle(drag, event.unchecked_ref()))
        };
        listen("pointermove", Drag::follow);
        listen("pointerup", Drag::release);
        listen("pointercancel", Drag::cancel);
        drag
    }

    fn square_at(self, event: &PointerEvent) -> Option<Square> {
        let (bounds, layout) =
            (self.grid.get_untracked()?.get_bounding_client_rect(), self.layout.read_untracked());
        let side = bounds.width() / f64::from(layout.size.files());
        let place = |at: i32, edge: f64| ((f64::from(at) + 0.5 - edge) / side).floor() as i32;
        layout.square_at(
            place(event.client_x(), bounds.left()),
            place(event.client_y(), bounds.top()),
        )
    }

    fn start(self, grip: Grip, event: &PointerEvent) {
        let start = (event.client_x(), event.client_y());
        self.press.set(Some(Press { grip, has_moved: false, pointer: event.pointer_id(), start }));
    }

    pub fn start_on_board(self, event: &PointerEvent) {
        match (
            self.square_at(event).filter(|_| event.is_primary() || !event.is_trusted()),
            event.button(),
        ) {
            (Some(square), 0) => self.start(Grip::Square(square), event),
            (Some(square), 2) => self.start(Grip::Marking(square), event),
            _ => {}
        }
    }

    pub fn start_in_palette(self, event: &PointerEvent) {
        let name = dom::closest(event, "[data-piece], [data-drags]").and_then(|source| {
            source.get_attribute("data-piece").or(source.get_attribute("data-drags"))
        });
        if let Some(piece) = name.and_then(|name| name.parse().ok()).filter(|_| event.button() == 0)
        {
            self.start(Grip::Palette(piece), event);
        }
    }

    pub fn start_in_pocket(self, piece: &Piece, event: &PointerEvent) {
        if event.button() == 0 {
            self.start(Grip::Pocket(piece.clone()), event);
        }
    }

    fn own_press(self, event: &PointerEvent) -> Option<Press> {
        self.press.get_untracked().filter(|press| press.pointer == event.pointer_id())
    }

    fn set_hover(self, square: Option<Square>) {
        if self.hover.get_untracked() != square {
            self.hover.set(square);
        }
    }

    fn follow(self, event: &PointerEvent) {
        let Some(press) = self.own_press(event) else {
            return self
                .set_hover(dom::closest(event, ".squares").and_then(|_| self.square_at(event)));
        };
        self.set_hover(self.square_at(event));
        let (x, y) = (event.client_x(), event.client_y());
        if !press.has_moved && (x - press.start.0).abs().max((y - press.start.1).abs()) > SLACK {
            self.press.set(Some(Press { has_moved: true, ..press }));
        }
        // Only the ghost moves, on a layer of its own, so the size of the board does not matter.
        if let (Some(ghost), Some(grid)) = (self.ghost.get_untracked(), self.grid.get_untracked()) {
            let side = (grid.client_width() / i32::from(self.layout.read_untracked().size.files()))
                .max(32);
            let style = web_sys::HtmlElement::style(&ghost);
            drop(style.set_property("width", &format!("{side}px")));
            drop(style.set_property(
                "transform",
                &format!("translate({}px, {}px)", x - side / 2, y - side / 2),
            ));
        }
    }

    fn cancel(self, event: &PointerEvent) {
        if self.own_press(event).is_some() {
            self.press.set(None);
        }
        if event.pointer_type() == "touch" {
            self.set_hover(None);
        }
    }

    fn release(self, event: &PointerEvent) {
        let (Some(press), to) = (self.own_press(event), self.square_at(event)) else { return };
        self.cancel(event);
        if let Grip::Square(from) = press.grip {
            if to == Some(from) && self.examines(from) {
                return;
            }
            let editor = self.editor;
            let hand = self.tools.hand.read_untracked();
            // A finger that slides over empty squares was meant to scroll.
            let is_idle = hand.tool != Tool::Mark
                && hand.lifts(&editor.document.read_untracked().diagram, from).is_none();
            if is_idle && to != Some(from) && event.pointer_type() == "touch" {
                return;
            }
        }
        let (diagram, pocket) =
            (self.editor.document.read_untracked().diagram.clone(), pocket_at(event));
        self.act(&|hand, pairing| match (&press.grip, to) {
            (Grip::Square(from), None)
                if let Some(color) = pocket
                    && hand.lifts(&diagram, *from).is_some() =>
            {
                Some(Edit::Pocket(PocketEdit::Take(*from, color)))
            }
            (Grip::Palette(piece), None) => {
                Some(Edit::Pocket(PocketEdit::Add(piece.clone(), pocket?)))
            }
            (Grip::Pocket(piece), Some(to)) => {
                Some(Edit::Pocket(PocketEdit::Drop(piece.clone(), to)))
            }
            // In its own hand it stays, and the click that follows is a tap.
            (Grip::Pocket(piece), None) if pocket != Some(piece.home()) && press.has_moved => {
                Some(Edit::Pocket(if pocket.is_some() {
                    PocketEdit::Pass
                } else {
                    PocketEdit::Discard
                }(piece.clone())))
            }
            (Grip::Square(from), _) => hand.release(&diagram, *from, to, pairing),
            (Grip::Marking(from), Some(to)) => Some(hand.mark(*from, to)),
            (Grip::Palette(piece), Some(to)) => {
                hand.tool = Tool::Place(piece.clone());
                Some(Edit::Place(to, piece.clone(), pairing))
            }
            _ => None,
        });
    }

    /// A tap without a pointer: Enter, or the click that a screen reader sends.
    pub fn tap(self, square: Square) {
        if self.examines(square) {
            return;
        }
        let diagram = self.editor.document.read_untracked().diagram.clone();
        self.act(&|hand, pairing| hand.tap(&diagram, square, pairing));
    }

    pub fn tap_pocket(self, color: Color, piece: Option<&Piece>) {
        self.act(&|hand, _| hand.tap_pocket(color, piece));
        if let Some(held) = self.tools.hand.get_untracked().held {
            self.editor.say(&format!("Picked the {held} in hand. Now tap where it goes."));
        }
    }

    /// A tap on a doubtful square shows its part of the picture.
    fn examines(self, square: Square) -> bool {
        let (editor, work) = (self.editor, self.editor.work());
        let (hand, review) = (self.tools.hand.get_untracked(), editor.review.get_untracked());
        let is_doubtful =
            review.doubts.contains(&(work.boards.place(), square)) && review.shown(&work).is_some();
        let examines = is_doubtful && hand.tool == Tool::Move && hand.picked.is_none();
        if examines {
            // The click that ends this tap would otherwise land in the dialog.
            Timeout::new(60, move || _ = self.tools.examined.try_set(Some(square))).forget();
        }
        examines
    }

    fn act(self, gesture: &dyn Fn(&mut Hand, Pairing) -> Option<Edit>) {
        let editor = self.editor;
        let edit = gesture(&mut self.tools.hand.write(), editor.pairing.get_untracked());
        let Hand { picked, tool, .. } = self.tools.hand.get_untracked();
        match (edit, picked) {
            (Some(Edit::Move(from, to)), _) if tool == Tool::Play => {
                let side = |square| {
                    editor.document.read_untracked().diagram.man(square).map(|man| man.color)
                };
                // A tap on another of one's own pieces picks that instead.
                if !editor.play(from, to, None) && side(from) == side(to) {
                    editor.say("");
                    self.tools.hand.write().picked = Some(to);
                }
            }
            // A piece that is let go beside the board is no move.
            (Some(Edit::Remove(..)), _) if tool == Tool::Play => {}
            (Some(edit), _) => editor.edit(&edit),
            (None, Some(square)) => editor.say(&format!("Picked {square}. Now tap where it goes.")),
            (None, None) => {}
        }
    }

    /// The piece that is being carried, and the square that it left.
    pub fn carried(self) -> Option<(Piece, Option<Square>)> {
        match self.press.get().filter(|press| press.has_moved)?.grip {
            Grip::Palette(piece) | Grip::Pocket(piece) => Some((piece, None)),
            Grip::Square(from) => Some((
                self.tools.hand.read().lifts(&self.editor.document.read().diagram, from)?.clone(),
                Some(from),
            )),
            Grip::Marking(_) => None,
        }
    }
}

/// The player whose hand is under the pointer. A finger's events stay with where it came down.
fn pocket_at(event: &PointerEvent) -> Option<Color> {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    let name = under.get_attribute("data-hand")?;
    Color::ALL.into_iter().find(|color| color.to_string() == name)
}

/// The piece that follows the pointer.
#[component]
pub fn Ghost(drag: Drag) -> impl IntoView {
    let editor = drag.editor;
    let source = Memo::new(move |_| {
        drag.carried().map(|(piece, _)| piece_uri(&piece, editor.style.get(), &drag.themes.read()))
    });
    view! { <img class="ghost" alt="" node_ref=drag.ghost src=move || source.get() hidden=move || source.read().is_none() /> }
}

/// The square that an event happened on.
pub fn target_square(event: &Event) -> Option<Square> {
    dom::closest(event, "[data-square]")?.get_attribute("data-square")?.parse().ok()
}
