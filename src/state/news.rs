//! What the message box knows, in words. The studio and the reader show all of it.

use chesscode::message::{DecodeError, Medium, Mended, Message, Repair, Scheme};

use super::{
    Withheld,
    message_box::{MessageBox, Question, Setback},
};

/// The library's lower-case phrases, with a capital and a full stop.
pub fn sentence(phrase: &str) -> String {
    let mut sentence = phrase.to_owned();
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    if phrase.is_empty() || phrase.ends_with(['.', '?', '…']) { sentence } else { sentence + "." }
}

pub fn sentences(phrases: impl IntoIterator<Item = impl ToString>) -> String {
    let sentences = phrases.into_iter().map(|phrase| sentence(&phrase.to_string()));
    sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct News {
    /// Why there is no text, or what is doubtful about it.
    pub remark: String,
    /// The readings that are not in the box, each with its line.
    pub others: Vec<(String, Message)>,
    pub repairs: Vec<(String, Repair)>,
}

fn problem(state: &MessageBox) -> String {
    let (verdict, has_passphrase) = (&state.verdict, !state.passphrase.is_empty());
    let cause = match &verdict.problem {
        Some(DecodeError::NotOrthodox { .. }) if state.seen.carriers.boards.len() == 1 => {
            let more =
                if state.seen.is_reading { "" } else { ", so typing one replaces this diagram" };
            format!("a message needs an 8×8 board of ordinary pieces{more}")
        }
        Some(DecodeError::NoMessage { .. } | DecodeError::WrongPassphrase) if verdict.is_plain => {
            String::new()
        }
        Some(DecodeError::NoMessage { .. }) if has_passphrase => {
            "no message for this passphrase".to_owned()
        }
        Some(DecodeError::NoMessage { .. }) if !verdict.guesses.is_empty() => String::new(),
        Some(DecodeError::NoMessage { medium: Medium::Games, .. }) => {
            "no message in these moves, unless it needs a passphrase".to_owned()
        }
        Some(DecodeError::NoMessage { classic_cause: Some(why), .. })
            if state.choice == Some(Scheme::Classic) && !state.seen.is_reading =>
        {
            let original = verdict.as_original.iter();
            let original =
                original.map(|text| format!(". The original Chesscode would show “{text}”"));
            format!(
                "no message, unless it needs a passphrase. As classic, {why}{}",
                original.collect::<String>()
            )
        }
        Some(DecodeError::NoMessage { .. }) if state.seen.is_reading => {
            "no message yet. A piece may be missing or misplaced, or it may need a passphrase"
                .to_owned()
        }
        Some(DecodeError::NoMessage { .. }) => {
            "no message here, unless it needs a passphrase".to_owned()
        }
        problem => problem.as_ref().map_or(String::new(), DecodeError::to_string),
    };
    match &state.setback {
        Some(Setback::ReadFailed(why)) => format!("only classic could be tried: {why}"),
        Some(Setback::SearchFailed(why)) => why.clone(),
        Some(Setback::NoSlipFound) if !state.seen.is_reading => {
            cause + ". No single slip explains it"
        }
        _ => cause,
    }
}

fn remark(state: &MessageBox) -> String {
    let (verdict, first) = (&state.verdict, state.verdict.messages.first());
    let awaits_passphrase = state.typed_passphrase != state.passphrase && state.draft.is_none();
    if awaits_passphrase || state.is_being_read() && first.is_none() {
        return "Reading…".to_owned();
    }
    let doubts = [
        (verdict.is_plain, "this reads without the passphrase, so anyone can read it"),
        (
            first.is_some_and(|first| first.scheme == Scheme::Classic) && !state.seen.is_own,
            "this kind of board has no check, so a misplaced piece would change the text",
        ),
        (
            first.is_some_and(|first| first.has_open_end),
            "the game goes on after the message, so its last characters may be wrong",
        ),
    ];
    let mut remarks: Vec<String> = doubts
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, doubt)| (*doubt).to_owned())
        .collect();
    remarks.push(problem(state));
    if state.question == Some(Question::Search) {
        remarks.push("looking for a misplaced piece…".to_owned());
    }
    if state.withheld() == Some(Withheld::OtherPassphrase)
        && !verdict.is_plain
        && !state.seen.is_reading
    {
        remarks.push("change or empty the passphrase to share this board".to_owned());
    }
    remarks.extend(state.rival.iter().map(|(scheme, text)| {
        let own = state.scheme.name();
        format!("a reader is shown the {scheme} reading “{text}” first. Change a character, or tell them to choose {own}")
    }));
    sentences(remarks)
}

fn other(reading: &Message, shown: Option<&Message>) -> (String, Message) {
    let scheme = reading.scheme;
    let content = match &reading.file {
        Some(file) => format!("a file of {} bytes", file.len()),
        None => format!("“{}”", reading.text),
    };
    let line = match shown {
        None if scheme == Scheme::Classic => format!(
            "Check the marked squares first: one wrong piece changes the text. As it stands, it reads {content}."
        ),
        None => {
            format!("It may say {content}. That is how {scheme} reads it, but it could be chance.")
        }
        Some(shown) if shown.places == reading.places => {
            format!("It also reads as {scheme}: {content}.")
        }
        Some(_) => {
            let numbers: Vec<_> = reading.places.iter().map(|place| place + 1).collect();
            format!("Another message, on {}: {content}.", scheme.medium().named(&numbers))
        }
    };
    (line, reading.clone())
}

fn repair(repair: &Repair) -> (String, Repair) {
    let result = match &repair.outcome {
        Mended::Text(text) => format!("reads “{text}”"),
        Mended::Unread(DecodeError::Missing { .. }) => {
            "passes its check, with more boards to come".to_owned()
        }
        Mended::Unread(lack) => format!("passes its check, but {lack}"),
    };
    (format!("A guess: {}, and it {result}.", repair.advice), repair.clone())
}

impl News {
    pub fn of(state: &MessageBox) -> News {
        let verdict = &state.verdict;
        let further =
            verdict.messages.iter().skip(1).map(|one| other(one, verdict.messages.first()));
        News {
            remark: remark(state),
            others: further.chain(verdict.guesses.iter().map(|guess| other(guess, None))).collect(),
            repairs: verdict.offers.iter().map(repair).collect(),
        }
    }
}
