//! One square of the picture, with what it may show.

use chesscode::{
    board::{Cell, Man, Square},
    picture::vision::Grid,
    render::Themes,
};
use leptos::prelude::*;

use super::photo::UNITS;
use crate::{
    components::{
        board::piece_uri,
        widgets::{Button, Dialog, Group, Hint, Picture},
    },
    platform::dom::Target,
    stores::{Editor, Pictures, Tools},
};

const LIKELIEST: usize = 3;

/// The part of the picture around a square, as SVG.
fn crop(address: &str, grid: &Grid, (column, row): (u8, u8)) -> String {
    let corners = [(-0.1, -0.1), (1.1, -0.1), (1.1, 1.1), (-0.1, 1.1)]
        .map(|(across, down)| grid.point(f32::from(column) + across, f32::from(row) + down));
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let values = corners.map(|corner| (corner[axis] * UNITS) as i32);
        let least = values.into_iter().min().unwrap_or(0);
        (least, values.into_iter().max().unwrap_or(0) - least)
    });
    let stretched = r#"preserveAspectRatio="none""#;
    let image = format!(r#"<image href="{address}" width="10000" height="10000" {stretched}/>"#);
    format!(r#"<svg viewBox="{left} {top} {width} {height}" {stretched}>{image}</svg>"#)
}

fn option(square: Square, man: Option<Man>) -> AnyView {
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let themes = expect_context::<RwSignal<Themes>>();
    let Pictures { doubts, turn, .. } = expect_context();
    let cell = man.map_or(Cell::Empty, Cell::from);
    let (name, pressed) =
        (cell.to_string(), *editor.document.read_untracked().diagram.get(square) == cell);
    let on_press = move |()| {
        editor.review_with(|review, work| {
            work.boards.current_mut().diagram.set(square, cell.clone());
            review.doubts.retain(|&doubt| doubt != (work.boards.place(), square));
        });
        editor.say(&format!("On {square}: {cell}."));
        tools.examined.set(None);
    };
    let then_focus =
        Target::new(move || doubts.try_get_untracked()??.first_element_child()).or(turn);
    match man.map(|man| piece_uri(&man.into(), editor.style.get_untracked(), &themes.read_untracked())) {
        Some(source) => view! { <Button name class="piece" pressed then_focus on_press><Picture source /></Button> }.into_any(),
        None => view! { <Button name="Empty" class="piece" pressed then_focus on_press /> }.into_any(),
    }
}

#[component]
pub fn SquareDialog() -> impl IntoView {
    let examined = expect_context::<Tools>().examined;
    view! {
        <Dialog class="square" title="Check a square" is_open=move || examined.read().is_some() on_close=move |()| examined.set(None)>
            <SquareChoice />
        </Dialog>
    }
}

#[component]
fn SquareChoice() -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let review = editor.review.get();
    let finding = review.shown(&editor.work()).map(|index| &review.findings[index]);
    let view = finding.zip(tools.examined.get()).and_then(|(finding, square)| {
        let (board, scan) = finding.read.as_ref()?;
        let mut likeliest: Vec<_> = scan.candidates(board, square).into_iter().map(|man| option(square, man)).collect();
        let others = likeliest.split_off(LIKELIEST);
        let markup = crop(&pictures.picture(finding).address, &board.grid, scan.place(square));
        let view = view! {
            <div class="examined">
                <div class="crop" role="img" aria-label=format!("{square} in the picture") inner_html=markup></div>
                <div>
                    <Hint text=format!("What stands on {square}? These are the likeliest:") />
                    <Group class="likeliest" name="Likeliest">{likeliest}</Group>
                </div>
            </div>
            <Group class="unlikely" name="Others">{others}</Group>
        };
        Some(view.into_any())
    });
    Vec::from_iter(view)
}
