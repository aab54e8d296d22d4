//! What the letters of a variant's FEN mean.

use chesscode::{
    board::{Color, Figure, Kind, Letters, Piece},
    render::Themes,
};
use leptos::prelude::*;

use crate::{
    components::widgets::{Hint, Part, Select, ValueField},
    screens::studio::workshop::kinds,
    stores::Editor,
};

/// The field and the lists are one run. So while two letters mean the same, on the way to swapping
/// them, their pieces can still be told apart.
const RUN: Option<&str> = Some("letters");

fn set(editor: Editor, text: &str) -> Result<(), String> {
    let letters = text.parse::<Letters>().map_err(|error| error.to_string())?;
    editor.change(RUN, |work| {
        *work.boards.current_mut() = work.boards.current().with_letters(&letters)
    });
    Ok(())
}

#[component]
pub fn LetterMeanings() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let themes = expect_context::<RwSignal<Themes>>();
    let text = move || editor.document.read().letters.to_string();
    // Each letter on the board that is no orthodox man's, with what it means now.
    let meanings = Memo::new(move |_| {
        let document = editor.with_base(RUN, |work| work.boards.current().clone());
        let (now, mut meanings) = (editor.document.read(), Vec::<(String, Kind)>::new());
        for (square, piece) in document.diagram.pieces() {
            let kind = piece.parts().0.kind;
            let is_orthodox = |letter: &String| {
                Piece::new(Figure::upright(Color::White, kind.clone()), None).man().is_some()
                    && Letters::default().spelling(&kind).as_ref() == Some(letter)
            };
            let letter = document.letters.spelling(&kind).filter(|letter| {
                !is_orthodox(letter) && meanings.iter().all(|(other, _)| other != letter)
            });
            if let Some(letter) = letter {
                let kind =
                    now.diagram.get(square).piece().map_or(kind, |piece| piece.parts().0.kind);
                meanings
                    .insert(meanings.partition_point(|(other, _)| *other < letter), (letter, kind));
            }
        }
        meanings
    });
    let letters = Memo::new(move |_| {
        meanings.get().into_iter().map(|(letter, _)| letter).collect::<Vec<_>>()
    });
    let choice = move |letter: String| {
        let (name, own) = (format!("Every {letter} is"), letter.clone());
        let meaning = Memo::new(move |_| {
            meanings.read().iter().find(|(other, _)| *other == own).map(|(_, kind)| kind.clone())
        });
        let options = move || {
            let mut kinds = kinds(&themes.read());
            kinds.extend(meaning.get_untracked().filter(|kind| !kinds.contains(kind)));
            kinds.iter().map(|kind| (kind.root(), kind.to_string())).collect::<Vec<_>>()
        };
        let choose = move |root: String| {
            let (old, start) = (untrack(text), format!("{letter}="));
            let others: Vec<_> = old.split(',').filter(|item| !item.starts_with(&start)).collect();
            editor.end_run();
            drop(set(editor, &format!("{},{start}{root}", others.join(","))));
        };
        view! { <Select name options chosen=move || meaning.get().map(|kind| kind.root()).unwrap_or_default() on_choose=choose /> }.into_any()
    };
    view! {
        <Part title="Letters">
            <div class="row fields"><For each=move || letters.get() key=String::clone children=choice /></div>
            <ValueField
                label="What letters mean"
                value=text
                apply=move |text: String| set(editor, &text)
                attributes=[("class", "code"), ("placeholder", "A=archbishop, C=chancellor")]
            />
            <Hint text="Variants use the same letter for different pieces. The Variant FEN under Notations is read and written with these." />
        </Part>
    }
}
