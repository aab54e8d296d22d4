//! Gives the selected piece a suffix, a rotation or a second figure.

use chesscode::{
    board::{Attribute, Color, Figure, Join, Kind, Piece, Role, Rotation, Suffix},
    render::Themes,
};
use leptos::prelude::*;

use crate::{
    components::{
        board::piece_uri,
        widgets::{Choice, Picture, Select, ValueField},
    },
    state::Tool,
    stores::{Editor, Tools},
};

/// How many of the problemists' pieces are common.
const COMMON: usize = 12;

/// The built-in kinds, those of shogi, the common ones of problems, and then what the loaded themes add.
pub fn kinds(themes: &Themes) -> Vec<Kind> {
    let mut kinds: Vec<Kind> =
        Kind::built_in().chain(Kind::of_shogi()).chain(Kind::of_problems().take(COMMON)).collect();
    for kind in themes.extra_kinds() {
        if !kinds.contains(kind) {
            kinds.push(kind.clone());
        }
    }
    kinds
}

type Figures = (Figure, Option<(Join, Figure)>);

fn angles() -> Vec<(String, String)> {
    (0..8).map(|steps| (steps.to_string(), format!("{}°", steps * 45))).collect()
}

fn steps(figure: &Figure) -> String {
    (figure.rotation.degrees() / 45).to_string()
}

fn turn(figure: &mut Figure, steps: &str) {
    figure.rotation = Rotation::steps(steps.parse().unwrap_or(0));
}

fn suffixes() -> Vec<(String, String)> {
    let marks = Suffix::ALL.map(|suffix| {
        (suffix.symbol().to_string(), format!("{}  {}", suffix.symbol(), suffix.title()))
    });
    [(String::new(), "none".to_owned())].into_iter().chain(marks).collect()
}

#[component]
pub fn Workshop() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let tools = expect_context::<Tools>();
    let themes = expect_context::<RwSignal<Themes>>();
    let held = move || tools.hand.read().piece();
    let hold = move |piece: Piece| tools.hand.write().tool = Tool::Place(piece);
    let rework = move |change: &dyn Fn(&mut Figures)| {
        let mut figures = untrack(held).parts();
        change(&mut figures);
        hold(untrack(held).with_parts(figures.0, figures.1));
    };
    let set_suffix = move |symbol: String| {
        rework(&|(front, _)| {
            front.kind = front.kind.with_suffix(symbol.chars().next().and_then(Suffix::from_symbol))
        })
    };
    let set_join = move |place: usize| {
        rework(&|(front, partner)| {
            let second =
                partner.take().map_or(Role::Queen.of(front.color).into(), |(_, figure)| figure);
            *partner =
                [None, Some(Join::Behind), Some(Join::Stacked)][place].map(|join| (join, second));
        });
    };
    let second = move |read: fn(&Figure) -> String| {
        Signal::derive(move || {
            held().parts().1.map(|(_, figure)| read(&figure)).unwrap_or_default()
        })
    };
    let set_second = move |change: fn(&mut Figure, &str)| {
        Callback::new(move |value: String| {
            rework(&|(_, partner)| {
                partner.iter_mut().for_each(|(_, figure)| change(figure, &value))
            })
        })
    };
    let names = move || {
        kinds(&themes.read()).iter().map(|kind| (kind.root(), kind.to_string())).collect::<Vec<_>>()
    };
    let attributes = || {
        let names = Attribute::all()
            .map(|attribute| (attribute.name().to_owned(), attribute.name().to_owned()));
        [(String::new(), "none".to_owned())].into_iter().chain(names).collect::<Vec<_>>()
    };
    let colors = || Color::ALL.map(|color| (color.to_string(), color.to_string())).to_vec();
    view! {
        <div class="workshop">
            <div class="row fields">
                <Picture class="held" source=move || piece_uri(&held(), editor.style.get(), &themes.read()) />
                <ValueField
                    label="Selected piece"
                    value=move || held().name()
                    apply=move |name: String| name.trim().parse().map(hold).map_err(|error| error.to_string())
                    attributes=[("class", "code")]
                />
                <Select
                    name="Suffix"
                    options=suffixes
                    chosen=move || held().parts().0.kind.suffix().map_or(String::new(), |suffix| suffix.symbol().into())
                    on_choose=set_suffix
                />
                <Select name="Rotation" options=angles chosen=move || steps(&held().parts().0) on_choose=move |steps: String| rework(&|(front, _)| turn(front, &steps)) />
                <Select
                    name="Attribute"
                    options=attributes
                    chosen=move || held().attributes().next().map_or("", Attribute::name).to_owned()
                    on_choose=move |name: String| hold(untrack(held).with_attributes(Attribute::named(&name)))
                />
            </div>
            <Choice
                name="Compound"
                options=["Single", "Another behind", "Another below"]
                chosen=move || held().parts().1.map_or(0, |(join, _)| join as usize + 1)
                on_choose=set_join
            />
            <Show when=move || held().parts().1.is_some()>
                <div class="row fields">
                    <Select
                        name="Second piece"
                        options=names
                        chosen=second(|figure| figure.kind.root())
                        on_choose=set_second(|figure, root| figure.kind = Kind::parse(root).unwrap_or(figure.kind.clone()))
                    />
                    <Select
                        name="Its colour"
                        options=colors
                        chosen=second(|figure| figure.color.to_string())
                        on_choose=set_second(|figure, name| figure.color = Color::ALL[usize::from(name == "black")])
                    />
                    <Select name="Its rotation" options=angles chosen=second(steps) on_choose=set_second(turn) />
                </div>
            </Show>
        </div>
    }
}
