//! For whoever stands at a real board, phone in hand.

use chesscode::{
    board::{Color, Document, Man, Piece, Role, Square},
    message::Scheme,
    render::Themes,
    wording::list,
};
use leptos::prelude::*;

use crate::{
    components::{
        board::{Board, piece_uri},
        picture::{Shot, Viewfinder},
        widgets::{Announcement, Button, Choice, Hint, Picture, Select, Text, icons},
    },
    stores::Editor,
};

/// With more wrong squares than this, it is another board.
const MOST_NAMED: usize = 6;

fn figure(piece: &Piece, words: String) -> AnyView {
    let (editor, themes) = (expect_context::<Editor>(), expect_context::<RwSignal<Themes>>());
    let source = piece_uri(piece, editor.style.get(), &themes.read());
    view! { <li><Picture source /><span>{words}<span class="unseen">" "{piece.to_string()}</span></span></li> }.into_any()
}

/// What the camera makes of the board, or nothing while it cannot tell yet.
fn verdict(shot: &Shot, wanted: &Document, scheme: Option<Scheme>) -> Option<String> {
    let (_, scan) = shot.board.as_ref().filter(|(board, _)| board.colors.is_some())?;
    let fault = |(square, seen): (Square, Option<Color>)| {
        let seen =
            seen.map_or("is empty", |color| ["has a light man", "has a dark man"][color as usize]);
        let wanted = wanted.diagram.get(square).piece();
        format!(
            "{square} {seen}, and should {}",
            wanted.map_or("be empty".to_owned(), |piece| format!("have the {piece}"))
        )
    };
    let wrong = shot.watch.differences(&wanted.diagram)?;
    Some(match wrong.len() {
        0 if scheme == Some(Scheme::Tabletop) => {
            scan.is_checked.then_some("The message reads.")?.to_owned()
        }
        0 => {
            "No light or dark man is seen out of place. The camera cannot tell which men they are."
                .to_owned()
        }
        1..=MOST_NAMED => wrong.into_iter().map(fault).collect::<Vec<_>>().join("; ") + ".",
        _ => format!(
            "Many squares differ. Look at {} first.",
            list(wrong[..3].iter().map(|one| one.0))
        ),
    })
}

#[component]
fn Check() -> impl IntoView {
    let (editor, said) = (expect_context::<Editor>(), RwSignal::new(String::new()));
    let on_shot = move |shot: Shot| {
        let scheme =
            editor.message.with_untracked(|state| state.has_message().then_some(state.scheme));
        said.set(verdict(&shot, &editor.document.read_untracked(), scheme).unwrap_or_default());
    };
    view! {
        <Announcement class="checked" text=Memo::new(move |_| said.get()) />
        <Viewfinder on_shot otherwise="You can still check the board by eye, a rank at a time." />
    }
}

#[component]
pub fn SetUp() -> impl IntoView {
    let (editor, themes) = (expect_context::<Editor>(), expect_context::<RwSignal<Themes>>());
    let (side, is_checking) = (RwSignal::new(Color::White), RwSignal::new(false));
    let ranks = move || editor.document.read().diagram.size().ranks();
    // From the far side, so that no arm reaches over men that stand. 0 is the whole board.
    let step = RwSignal::new(0u8);
    let rank = move || {
        step.get()
            .checked_sub(1)
            .map(|far| [ranks().saturating_sub(far + 1), far][side.get() as usize])
    };
    let document = Signal::derive(move || Document::from(editor.document.read().diagram.clone()));
    let style = Signal::derive(move || {
        let mut style = editor.style.get();
        (style.view, style.coordinates, style.turn_marker) = (side.get().into(), true, false);
        style
    });
    let men = move || {
        let diagram = &document.read().diagram;
        let count =
            |man: Man| diagram.pieces().filter(|(_, piece)| piece.man() == Some(man)).count();
        let Some(rank) = rank() else {
            let used = Color::ALL
                .into_iter()
                .flat_map(|color| Role::DESCENDING.map(|role| role.of(color)))
                .filter(|&man| count(man) > 0);
            return used.map(|man| figure(&man.into(), format!("{} ×", count(man)))).collect();
        };
        let mut row: Vec<_> = diagram.pieces().filter(|(square, _)| square.rank == rank).collect();
        if side.get() == Color::Black {
            row.reverse();
        }
        row.into_iter().map(|(square, piece)| figure(piece, square.to_string())).collect::<Vec<_>>()
    };
    let title =
        move || rank().map_or("Take from the box".to_owned(), |rank| format!("Rank {}", rank + 1));
    let share = move |rows: u8| format!("{}%", f32::from(rows) * 100.0 / f32::from(ranks()));
    let count = move || editor.with_work(|work| work.boards.all().len());
    let numbers = move || {
        (1..=count())
            .map(|number| (number.to_string(), format!("Board {number} of {}", count())))
            .collect::<Vec<_>>()
    };
    let has_several = move || count() > 1;
    let is_orthodox = move || document.read().diagram.size().squares().count() == 64;
    view! {
        <div class="row fields">
            <Choice name="Where you stand" options=["White’s side", "Black’s side"] chosen=move || side.get() as usize on_choose=move |place: usize| side.set(Color::ALL[place]) />
            <Show when=has_several>
                <Select name="Board" options=numbers chosen=move || editor.with_work(|work| work.boards.place() + 1).to_string() on_choose=move |number: String| editor.select(number.parse().map_or(0, |number: usize| number - 1)) />
            </Show>
        </div>
        <Show when=move || is_checking.get()><Check /></Show>
        <Board document style themes=themes>
            <div class="overlay veil" hidden=move || rank().is_none()>
                <div style:height=move || share(step.get().saturating_sub(1))></div>
                <div style:height=move || share(ranks().saturating_sub(step.get()))></div>
            </div>
        </Board>
        <div class="row stepper">
            <Button name="Previous rank" icon=icons::BACK enabled=move || step.get() != 0 on_press=move |()| *step.write() -= 1 />
            <h3 aria-live="polite"><Text of=title /></h3>
            <Button name="Next rank" icon=icons::FORWARD enabled=move || step.get() != ranks() on_press=move |()| *step.write() += 1 />
        </div>
        <ul class="men" aria-live="polite">{men}</ul>
        <Show when=is_orthodox>
            <Button name="Check with the camera" pressed=is_checking on_press=move |()| is_checking.update(|on| *on ^= true) />
        </Show>
        <Show when=move || editor.message.with(|state| state.has_message() && state.scheme == Scheme::Tabletop)>
            <Hint text="Only the colours count, so any men will do, or draughts or coins. It reads from all four sides." />
        </Show>
    }
}
