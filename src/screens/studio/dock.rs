//! A small board that stays in sight on a phone while the large one is scrolled away.

use chesscode::render::Themes;
use leptos::prelude::*;

use crate::{
    components::{
        board::Board,
        widgets::{Button, Text},
    },
    platform::dom,
    stores::{Editor, Landmarks},
};

/// Its height in the style sheet, in pixels.
const HEIGHT: f64 = 132.0;

#[component]
pub fn Dock() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let themes = expect_context::<RwSignal<Themes>>();
    let is_away = RwSignal::new(false);
    let stage = expect_context::<Landmarks>().stage;
    let look = move || {
        let bounds = stage.get_untracked().map(|stage| stage.get_bounding_client_rect());
        // It takes over when a fifth of the large board is gone, and only then covers anything.
        let away = bounds.is_some_and(|bounds| {
            bounds.top() < 0.0 && bounds.bottom() < (bounds.height() * 0.8).max(HEIGHT)
        });
        if is_away.get_untracked() != away {
            is_away.set(away);
        }
    };
    look();
    for name in ["scroll", "resize"] {
        dom::listen(&window(), name, move |_| look());
    }
    view! {
        <Show when=move || is_away.get()>
            <aside class="dock" aria-label="Small board">
                <Board document=editor.pictured style=editor.style themes=themes />
                <div>
                    <p class="hint" aria-hidden="true"><Text of=editor.remark /></p>
                    <Button name="Back to the board" class="small" on_press=move |()| window().scroll_to_with_x_and_y(0.0, 0.0) />
                </div>
            </aside>
        </Show>
    }
}
