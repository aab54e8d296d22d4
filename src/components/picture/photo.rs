//! The picture with its grid, whose corners can be moved.

use chesscode::{board::Square, picture::vision::Grid, wording::decimal};
use gloo_timers::callback::Timeout;
use leptos::{html, prelude::*};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use crate::{
    components::widgets::Picture,
    platform::dom,
    state::Finding,
    stores::{Editor, Pictures, Tools},
};

/// The picture's width and height in the overlay's units.
pub const UNITS: f32 = 10_000.0;
const CORNERS: [&str; 4] =
    ["Top left corner", "Top right corner", "Bottom right corner", "Bottom left corner"];
/// Milliseconds after the last arrow key at which the grid is read again.
const PAUSE: u32 = 400;

/// The points of a block of squares, for a polygon.
pub fn outline(grid: &Grid, column: u8, row: u8, side: u8) -> String {
    let point = |(across, down): (u8, u8)| {
        let [x, y] = grid.point(f32::from(column + across), f32::from(row + down));
        format!("{},{} ", (x * UNITS) as i32, (y * UNITS) as i32)
    };
    [(0, 0), (side, 0), (side, side), (0, side)].map(point).concat()
}

fn overlay(editor: Editor, finding: &Finding, grid: &Grid) -> String {
    let review = editor.review.read();
    let doubts = finding.place.map_or(Vec::new(), |place| review.doubts_on(place));
    let others = review
        .findings
        .iter()
        .filter(|other| other.picture == finding.picture && *other != finding);
    let mut shapes: String = others
        .map(|other| {
            format!(r#"<polygon class="other" points="{}"/>"#, outline(&other.grid(), 0, 0, 8))
        })
        .collect();
    for square in
        (0..64).map(|number| Square::new(number % 8, number / 8)).filter(|_| grid.is_convex())
    {
        let (column, row) =
            finding.read.as_ref().map_or((square.file, square.rank), |read| read.1.place(square));
        let class = if doubts.contains(&square) { "doubt" } else { "" };
        shapes += &format!(
            r#"<polygon class="{class}" data-seen="{square}" points="{}"/>"#,
            outline(grid, column, row, 1)
        );
    }
    format!(r#"<svg viewBox="0 0 10000 10000" preserveAspectRatio="none">{shapes}</svg>"#)
}

#[component]
fn Corner(
    corner: usize,
    grid: RwSignal<Grid>,
    frame: NodeRef<html::Div>,
    on_moved: Callback<u32>,
) -> impl IntoView {
    // Where the pointer took hold, from the corner, so that a finger need not cover it.
    let grip = StoredValue::new(None::<[f32; 2]>);
    let share = move |event: &PointerEvent| {
        let bounds = frame.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        Some([x as f32, ((f64::from(event.client_y()) - bounds.top()) / bounds.height()) as f32])
    };
    let place = move |point: [f32; 2]| {
        grid.write().corners[corner] = point.map(|share| share.clamp(-0.04, 1.04))
    };
    let press = move |event: PointerEvent| {
        let [x, y] = grid.get_untracked().corners[corner];
        grip.set_value(share(&event).map(|at| [at[0] - x, at[1] - y]));
        drop(event_target::<Element>(&event).set_pointer_capture(event.pointer_id()));
    };
    let follow = move |event: PointerEvent| {
        if let (Some(grip), Some([x, y])) = (grip.get_value(), share(&event)) {
            place([x - grip[0], y - grip[1]]);
        }
    };
    let release =
        move |_: PointerEvent| grip.write_value().take().iter().for_each(|_| on_moved.run(0));
    let step = move |event: KeyboardEvent| {
        let far = if event.shift_key() { 0.04 } else { 0.004 };
        let [x, y] = grid.get_untracked().corners[corner];
        place(match event.key().as_str() {
            "ArrowLeft" => [x - far, y],
            "ArrowRight" => [x + far, y],
            "ArrowUp" => [x, y - far],
            "ArrowDown" => [x, y + far],
            _ => return,
        });
        event.prevent_default();
        on_moved.run(PAUSE);
    };
    let percent = move |axis: usize| {
        format!("calc({}% / 100)", (grid.read().corners[corner][axis] * UNITS) as i32)
    };
    view! {
        <button
            type="button"
            class="corner"
            aria-label=CORNERS[corner]
            aria-describedby="corner-help"
            style:left=move || percent(0)
            style:top=move || percent(1)
            on:pointerdown=press
            on:pointermove=follow
            on:pointerup=release
            on:pointercancel=release
            on:keydown=step
        ></button>
    }
}

#[component]
pub fn Photo(shown: Memo<(usize, Finding)>) -> impl IntoView {
    let pictures = expect_context::<Pictures>();
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let (frame, grid) = (pictures.photo, RwSignal::new(shown.read_untracked().1.grid()));
    let wait = StoredValue::new_local(None::<Timeout>);
    // A reading that arrives while a corner is on its way must not pull it back.
    let asked = StoredValue::new(None::<Grid>);
    Effect::new(move || {
        let found = shown.read().1.grid();
        if asked.write_value().take() != Some(found) {
            grid.set(found);
        }
    });
    let on_moved = Callback::new(move |pause| {
        let read = move || {
            let (Some((index, finding)), Some(grid)) =
                (shown.try_get_untracked(), grid.try_get_untracked())
            else {
                return;
            };
            if grid != finding.grid() {
                asked.set_value(Some(grid));
                pictures.move_grid(index, grid);
            }
        };
        wait.set_value(Some(Timeout::new(pause, read)));
    });
    let examine = move |event: MouseEvent| {
        let name =
            dom::closest(&event, "[data-seen]").and_then(|shape| shape.get_attribute("data-seen"));
        tools.examined.set(
            name.and_then(|name| name.parse().ok())
                .filter(|_| shown.read_untracked().1.place.is_some()),
        );
    };
    let ratio = move || {
        let [width, height] = pictures.picture(&shown.read().1).size;
        decimal(width.into(), height.into(), 5)
    };
    let corner = move |corner| view! { <Corner corner grid frame on_moved /> }.into_any();
    view! {
        <div class="photo" style=("--ratio", ratio) node_ref=frame>
            <Picture alt="The picture that was read" source=move || pictures.picture(&shown.read().1).address.to_string() />
            <div aria-hidden="true" inner_html=move || overlay(editor, &shown.read().1, &grid.read()) on:click=examine></div>
            {(0..4).map(corner).collect::<Vec<_>>()}
        </div>
    }
}
