//! The elements to which other parts of the page send the focus, or the eye.

use leptos::{html, prelude::*};

use crate::platform::dom::FieldRef;

#[derive(Clone, Copy, Default)]
pub struct Landmarks {
    pub heading: NodeRef<html::H1>,
    /// The first button of the screen that opens something.
    pub open_button: NodeRef<html::Button>,
    /// The input that opens any file.
    pub files: NodeRef<html::Input>,
    /// The large board, and the square of it at which Tab stops.
    pub stage: NodeRef<html::Div>,
    pub square: NodeRef<html::Div>,
    pub message_box: FieldRef,
    pub puzzle_maker: NodeRef<html::Details>,
    /// The button of the tab that is open.
    pub tab: NodeRef<html::Button>,
}
