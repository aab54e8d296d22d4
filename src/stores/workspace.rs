//! A desk with the stores that work on it. The studio has one and the reader another, so reading a
//! board cannot touch the visitor's own work.

use leptos::prelude::*;

use super::{Editor, MessageStore, OpenFile, Opener, Pictures};

#[derive(Clone, Copy)]
pub struct Workspace {
    pub editor: Editor,
    pub message: MessageStore,
    pictures: Pictures,
    pub opener: Opener,
}

impl Workspace {
    /// Only the studio keeps a file open.
    pub fn new(editor: Editor, file: Option<OpenFile>) -> Workspace {
        let message = MessageStore::new(editor);
        let pictures = Pictures::new(editor, message);
        Workspace {
            editor,
            message,
            pictures,
            opener: Opener::new(editor, message, pictures, file),
        }
    }

    /// Makes these the stores that the components below find.
    pub fn provide(self) {
        self.editor.provide();
        provide_context(self.message);
        provide_context(self.pictures);
        provide_context(self.opener);
    }
}
