//! Each scheme, and why it read nothing, for solvers who go on by hand.

use chesscode::notation::ByteForm;
use leptos::{prelude::*, task::spawn_local};

use crate::{
    components::widgets::{Announcement, Choice},
    stores::{MessageStore, sentence},
    worker::{
        client::{Ticket, ask},
        messages::Try,
    },
};

/// A name, what came of it, and the bytes of each board or game.
type Row = (&'static str, String, Vec<Vec<u8>>);

fn written(bytes: &[u8], form: usize) -> String {
    let letter =
        |&byte: &u8| if byte == b' ' || byte.is_ascii_graphic() { char::from(byte) } else { '·' };
    match form {
        0 | 1 => ByteForm::ALL[form].write(bytes),
        _ => bytes.iter().map(letter).collect(),
    }
}

#[component]
pub fn Tried() -> impl IntoView {
    let message = expect_context::<MessageStore>();
    let (rows, failure, form) =
        (RwSignal::new(Vec::<Row>::new()), RwSignal::new(String::new()), RwSignal::new(0));
    let subject = Memo::new(move |_| {
        message.state.with(|state| (state.seen.carriers.clone(), state.passphrase.clone()))
    });
    Effect::new(move |earlier: Option<Ticket>| {
        earlier.iter().for_each(Ticket::cancel);
        let (occupied, ticket) = (subject.read().0.occupied_squares(), Ticket::default());
        let (job, own) = (Try(message.reading()), ticket.clone());
        spawn_local(async move {
            let reply = ask(&job, &own).await;
            if own.is_cancelled() {
                return;
            }
            failure.try_set(reply.as_ref().err().map_or(String::new(), |why| sentence(why)));
            let trials = reply
                .into_iter()
                .flatten()
                .map(|trial| (trial.scheme.name(), sentence(&trial.to_string()), trial.raw));
            let words = "A bit for each square that has a piece, from a8 to h1.";
            let occupied =
                (!occupied.is_empty()).then(|| ("Occupied squares", words.to_owned(), occupied));
            rows.try_set(trials.chain(occupied).collect());
        });
        ticket
    });
    let row = move |(name, words, raw): Row| {
        let code = |bytes: &Vec<u8>| view! { <code>{written(bytes, form.get())}</code> }.into_any();
        view! { <dt>{name}</dt><dd>{words}{raw.iter().map(code).collect::<Vec<_>>()}</dd> }
            .into_any()
    };
    view! {
        <Announcement class="error" text=failure />
        <dl class="tried">{move || rows.get().into_iter().map(row).collect::<Vec<_>>()}</dl>
        <Choice name="Show the bytes as" options=["Hex", "Bits", "Text"] chosen=form on_choose=move |place| form.set(place) />
    }
}
