//! Offers the other ways to read the letters of a board that came from text.

use chesscode::{board::Dialect, variant::Variant};
use leptos::prelude::*;

use super::{Editor, Notices, sentence};

fn accept(editor: Editor, dialect: Dialect) {
    let Some(document) = editor.from_text.get_untracked() else { return };
    editor.change_step(None, |step| {
        step.replace(|work| {
            *work.boards.current_mut() = document.with_letters(&dialect.letters());
            work.style = Variant::of_dialect(dialect)
                .map_or(work.style.clone(), |variant| variant.styled(&work.style));
        })
    });
    editor.say("Read the letters anew. To see what they mean, open Position and then Variants.");
}

/// Each offer stands until the work changes.
pub fn offer_other_letters(editor: Editor, notices: Notices) {
    Effect::new(move |shown: Option<Vec<String>>| {
        shown.iter().flatten().for_each(|words| notices.dismiss(words));
        let offer = |dialect: Dialect| {
            let words = sentence(&dialect.offer());
            notices.offer(&words, "Read it so", move || accept(editor, dialect));
            words
        };
        editor
            .from_text
            .read()
            .iter()
            .flat_map(|document| document.other_readings())
            .map(offer)
            .collect::<Vec<_>>()
    });
}
