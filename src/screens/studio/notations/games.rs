//! The rows of the game's notations. The worker writes and reads them.

use chesscode::{game::Game, notation::GameNotation};
use leptos::{prelude::*, task::spawn_local};

use super::row::{Row, description};
use crate::{
    stores::{Editor, TextDraft, revision_of, sentence},
    worker::{
        client::{Ticket, ask},
        games::{ReadCode, WriteCodes},
    },
};

#[component]
pub fn GameRows() -> impl IntoView {
    let editor = expect_context::<Editor>();
    let codes = RwSignal::new(Vec::new());
    Effect::new(move |last: Option<Ticket>| {
        let ticket = Ticket::default();
        last.iter().for_each(Ticket::cancel);
        codes.set(Vec::new());
        if let Some(game) = editor.game.get() {
            let ticket = ticket.clone();
            spawn_local(async move {
                let reply = ask(&WriteCodes(game), &ticket).await;
                if !ticket.is_cancelled() {
                    codes.try_set(reply.unwrap_or_else(|error| {
                        GameNotation::all().map(|_| Err(error.clone())).collect()
                    }));
                }
            });
        }
        ticket
    });
    let revision = revision_of(editor.game);
    let panel = move |(place, notation): (usize, GameNotation)| {
        let draft = TextDraft::new(revision);
        let on_input = move |text: String| {
            draft.keep(text.clone(), Ok(String::new()));
            spawn_local(async move {
                let game = ask(&ReadCode(place, text.clone()), &Ticket::default())
                    .await
                    .and_then(|game| game);
                if untrack(|| draft.text()).as_ref() == Some(&text) {
                    let show = |game: Game| {
                        let node = game.main_node();
                        editor.change(Some(notation.id()), |work| {
                            work.games.clone().into_iter().for_each(|games| {
                                work.show(games.with_current(game.clone()).at(node))
                            })
                        })
                    };
                    draft.keep(text, game.map(show).map(|()| String::new()));
                }
            });
        };
        let note = move || match codes.read().get(place) {
            Some(Err(error)) => sentence(error),
            None => "Working…".to_owned(),
            _ => description(
                notation.summary(),
                notation.drops().iter().map(|part| part.name()).collect(),
            ),
        };
        view! {
            <Row
                id=notation.id()
                name=notation.name()
                written=Signal::derive(move || codes.read().get(place)?.clone().ok())
                full_bits=6000
                note
                draft
                on_input
                rows=(notation == GameNotation::Pgn).then_some("2")
            />
        }
        .into_any()
    };
    view! { <div class="panels">{GameNotation::all().enumerate().map(panel).collect::<Vec<_>>()}</div> }
}
