//! The state of play, the size of the board, and changes to all of it at once.

use chesscode::board::{Color, Document, Size, Square, Transform, Wing};
use leptos::prelude::*;

use super::{problem::ProblemOptions, variant::VariantOptions};
use crate::{
    components::widgets::{
        Announcement, Button, Checkbox, Choice, Disclosure, Field, Group, Hint, Part, Select,
        ValueField, number,
    },
    state::Edit,
    stores::{Editor, Panels, sentence},
};

#[component]
pub fn PositionTab() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let [whole, variant, problem] = expect_context::<Panels>().position_parts;
    view! {
        <div class="part"><div class="row"><Button name="Start position" on_press=move |()| editor.open_board(Document::start(), "The start position.") /></div></div>
        <StateOfPlay />
        <Disclosure title="Size, mirror and turn" open=whole><BoardSize /><WholeBoard /></Disclosure>
        <Disclosure title="Variants" open=variant><VariantOptions /></Disclosure>
        <Disclosure title="A composed problem" open=problem><ProblemOptions /></Disclosure>
    }
}

#[component]
fn StateOfPlay() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let document = editor.document;
    let passed = move || {
        let Document { diagram, turn, .. } = &*document.read();
        let squares =
            diagram.size().squares().filter(|&square| diagram.allows_en_passant(*turn, square));
        [(String::new(), "none".to_owned())]
            .into_iter()
            .chain(squares.map(|square| (square.to_string(), square.to_string())))
            .collect::<Vec<_>>()
    };
    let counter = move |label: &'static str, least: u32, counter: fn(&mut Document) -> &mut u32| {
        let apply = move |text: String| {
            number(&text, least, u32::MAX).map(|value| {
                editor.change(Some(label), |work| *counter(work.boards.current_mut()) = value)
            })
        };
        view! { <ValueField label numeric=true value=move || counter(&mut document.get()).to_string() apply /> }
    };
    view! {
        <Part title="Whose move, and what is allowed">
            <Choice
                name="Turn"
                options=["White to move", "Black to move"]
                chosen=move || document.read().turn as usize
                on_choose=move |place: usize| editor.edit(&Edit::SetTurn(Color::ALL[place]))
            />
            <Castling />
            <div class="row fields">
                <Select
                    name="En passant"
                    options=passed
                    chosen=move || document.read().en_passant.map_or(String::new(), |square| square.to_string())
                    on_choose=move |name: String| editor.edit(&Edit::SetEnPassant(name.parse().ok()))
                />
                {counter("Halfmove clock", 0, |document| &mut document.halfmove)}
                {counter("Move number", 1, |document| &mut document.fullmove)}
            </div>
            <Operations />
        </Part>
    }
}

/// A box for each rook that could castle, which covers Chess960.
#[component]
fn Castling() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let rooks = Memo::new(move |_| {
        let diagram = &editor.document.read().diagram;
        diagram
            .pieces()
            .filter_map(|(square, _)| Some((square, diagram.castling_right(square)?)))
            .collect::<Vec<_>>()
    });
    let right = move |(rook, (color, wing)): (Square, (Color, Wing))| {
        let name = format!(
            "{} {} ({rook})",
            color.player(),
            if wing == Wing::King { "O-O" } else { "O-O-O" }
        );
        view! { <Checkbox name checked=move || editor.document.read().castling.contains(&rook) on_change=move |()| editor.edit(&Edit::ToggleCastling(rook)) /> }.into_any()
    };
    view! {
        <Group class="row" name="Castling">
            <For each=move || rooks.get() key=|&(rook, (color, wing))| format!("{rook} {} {}", color as u8, wing as u8) children=right />
            <Show when=move || rooks.read().is_empty()><Hint text="No castling: that needs a king and a rook on their back rank." /></Show>
        </Group>
    }
}

/// The size changes only on request: on the way to 10, a field passes through 1.
#[component]
fn BoardSize() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let [files, ranks, error] = [(); 3].map(|()| RwSignal::new(String::new()));
    let present = Memo::new(move |_| editor.document.read().diagram.size());
    Effect::new(move || {
        files.set(present.get().files().to_string());
        ranks.set(present.get().ranks().to_string());
    });
    let resize = Callback::new(move |()| {
        let [files, ranks] =
            [files, ranks].map(|side| number(&side.get_untracked(), 1, Size::LIMIT.into()));
        let size = files.and_then(|files| {
            Size::new(files as usize, ranks? as usize).map_err(|error| error.to_string())
        });
        error.set(
            size.map(|size| editor.edit(&Edit::Transform(Transform::Resize(size))))
                .err()
                .map_or(String::new(), |error| sentence(&error)),
        );
    });
    let side = move |label, value: RwSignal<String>| {
        view! { <Field label labelled=true value on_input=move |text| value.set(text) on_enter=resize attributes=[("inputmode", "numeric"), ("class", "number")] /> }
    };
    view! {
        <Part title="Board size">
            <div class="row fields">{side("Files", files)}{side("Ranks", ranks)}<Button name="Resize" on_press=resize /></div>
            <Announcement class="error" text=error />
        </Part>
    }
}

#[component]
fn WholeBoard() -> impl IntoView {
    let editor = expect_context::<Editor>();
    use Transform::{MirrorFiles, MirrorRanks, Shift, TurnAround, TurnLeft, TurnRight};
    let buttons = move |transforms: &[(&str, Transform)]| {
        let button = |&(name, transform): &(&str, Transform)| {
            view! { <Button name on_press=move |()| editor.edit(&Edit::Transform(transform)) /> }
                .into_any()
        };
        transforms.iter().map(button).collect::<Vec<_>>()
    };
    view! {
        <Part title="Whole board">
            <div class="row">
                {buttons(&[("Mirror files", MirrorFiles), ("Mirror ranks", MirrorRanks)])}
                <Button name="Swap colours" on_press=move |()| editor.edit(&Edit::SwapColors) />
            </div>
            <div class="row">{buttons(&[("Rotate left", TurnLeft), ("Rotate right", TurnRight), ("Rotate 180°", TurnAround)])}</div>
            <div class="row">
                {buttons(&[("Shift left", Shift(-1, 0)), ("Shift right", Shift(1, 0)), ("Shift up", Shift(0, 1)), ("Shift down", Shift(0, -1))])}
            </div>
            <Hint text="Directions are as White sees them. What is shifted off one edge comes back at the other." />
        </Part>
    }
}

#[component]
fn Operations() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let apply = move |text: String| {
        let mut document = editor.document.get_untracked();
        document.set_operations(&text).map_err(|error| error.to_string())?;
        editor.change(Some("operations"), |work| {
            work.boards.current_mut().operations = document.operations
        });
        Ok(())
    };
    view! {
        <div class="part">
            <ValueField
                label="EPD operations"
                value=move || editor.document.read().operations_text()
                apply
                attributes=[("class", "code"), ("placeholder", "bm Nf3; id \"study 1\";")]
            />
            <Hint text="A best move (bm) shows as a green arrow, and one to avoid (am) as a red one. Style can hide them." />
        </div>
    }
}
