//! The words around a problem's diagram.

use chesscode::board::{Language, Problem};
use leptos::prelude::*;

use crate::{
    components::widgets::{Checkbox, Choice, Disclosure, Hint, ValueField},
    stores::Editor,
};

#[component]
pub fn ProblemOptions() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let problem = Memo::new(move |_| editor.document.read().problem.clone());
    let words = move || problem.get().unwrap_or_default();
    let change = move |run, change: &dyn Fn(&mut Problem)| {
        editor.change(run, |work| change(work.boards.current_mut().problem.get_or_insert_default()))
    };
    let field = move |label: &'static str,
                      example: &'static str,
                      rows: Option<&'static str>,
                      text: fn(&mut Problem) -> &mut String| {
        let apply = move |new: String| {
            if new.len() > Problem::LONGEST_TEXT {
                return Err(format!(
                    "the text is over the limit of {} bytes",
                    Problem::LONGEST_TEXT
                ));
            }
            change(Some(label), &|problem| text(problem).clone_from(&new));
            Ok(())
        };
        let attributes: Vec<_> =
            [("placeholder", example)].into_iter().chain(rows.map(|rows| ("rows", rows))).collect();
        view! { <ValueField label value=move || std::mem::take(text(&mut words())) apply attributes /> }
    };
    let toggle = move |()| {
        let words = problem
            .read_untracked()
            .is_none()
            .then(|| editor.last(|work| work.boards.current().problem.clone()));
        editor.change(None, |work| {
            work.boards.current_mut().problem = words.map(Option::unwrap_or_default)
        });
    };
    view! {
        <div class="part">
            <Checkbox name="Draw it as a problem" checked=move || problem.read().is_some() on_change=toggle />
            <div class="problem-fields">
                {field("Author", "", Some("1"), |problem| &mut problem.author)}
                {field("Source", "", Some("1"), |problem| &mut problem.source)}
                {field("Stipulation", "h#2", None, |problem| &mut problem.stipulation)}
                {field("Conditions", "Circe", Some("1"), |problem| &mut problem.conditions)}
            </div>
            {field("Twins, one a line", "Move a1 a2", Some("2"), |problem| &mut problem.twins)}
            <Hint text="The count and the legend follow from the board. More pieces finds the grasshopper and the others by name. Popeye’s input is under Notations." />
            <Disclosure title="Award, title, and more for Popeye">
                <div class="problem-fields">
                    {field("Award", "", Some("1"), |problem| &mut problem.award)}
                    {field("Title or dedication", "", Some("1"), |problem| &mut problem.title)}
                    {field("Popeye’s options", "Variation", Some("1"), |problem| &mut problem.options)}
                    {field("Remarks", "", Some("1"), |problem| &mut problem.remarks)}
                </div>
                <div class="row">
                    <Choice
                        name="Language of the keywords"
                        options={Language::ALL.iter().map(|language| language.name()).collect::<Vec<_>>()}
                        chosen=move || words().language as usize
                        on_choose=move |place: usize| change(None, &|problem| problem.language = Language::ALL[place])
                    />
                    <Checkbox name="Zero position" checked=move || words().is_zero_position on_change=move |()| change(None, &|problem| problem.is_zero_position ^= true) />
                </div>
            </Disclosure>
        </div>
    }
}
