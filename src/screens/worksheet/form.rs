//! The diagram that is being edited.

use chesscode::board::{Color, Document};
use leptos::prelude::*;

use crate::{
    components::widgets::{Button, Choice, Field, ValueField},
    stores::{Editor, Panels, Popup, Screen, WorksheetStore},
};

#[component]
pub fn TaskForm() -> impl IntoView {
    let (store, editor) = (expect_context::<WorksheetStore>(), expect_context::<Editor>());
    let panels = expect_context::<Panels>();
    let task = Memo::new(move |_| store.task());
    let set_caption = move |text: String| {
        if text.chars().count() > Document::LONGEST_CAPTION {
            return Err(format!("a caption has room for {} characters", Document::LONGEST_CAPTION));
        }
        store.change_task(Some("task caption"), &|task| task.board.caption.clone_from(&text));
        Ok(())
    };
    let lend = move |()| {
        let task = task.get_untracked();
        editor.change_step(None, |step| {
            step.open_boards(vec![task.board.clone()]);
            step.work.style = step.work.style.on(task.surface);
        });
        store.lent.set(store.editing.get_untracked().map(|place| (place, task)));
        Screen::Studio.open();
    };
    let set_turn = move |place: usize| {
        store.change_task(None, &|task| {
            task.board.turn = Color::ALL[place];
            task.board.drop_impossible_rights();
        })
    };
    view! {
        <div class="part task-form">
            <ValueField label="Caption of the diagram" value=move || task.get().board.caption apply=set_caption attributes=[("rows", "2")] />
            <Field
                label="Solution, for the key"
                labelled=true
                value=move || task.get().solution
                on_input=move |text: String| store.change_task(Some("task solution"), &|task| task.solution.clone_from(&text))
            />
            <div class="row">
                <Button name="Play the solution" on_press=move |()| panels.popup.set(Some(Popup::Solution)) />
                <Button name="Put it on the board" on_press=lend />
                <Choice name="Side to move in the diagram" options=["White to move", "Black to move"] chosen=move || task.read().board.turn as usize on_choose=set_turn />
            </div>
        </div>
    }
}
