//! A puzzle's words and rules as the value of one key. It is masked, so that neither the address
//! bar nor a glance at the link gives a hint or a card's text away. That is no encryption.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};

use super::{Parameters, QueryError, keys::SIDES};
use crate::puzzle::{Brief, Card, Method};

fn masked(bytes: &[u8]) -> Vec<u8> {
    let masks =
        std::iter::successors(Some(0x5a_u8), |mask| Some(mask.wrapping_mul(29).wrapping_add(71)));
    bytes.iter().zip(masks).map(|(byte, mask)| byte ^ mask).collect()
}

/// Nothing for a brief that says nothing.
pub(super) fn write(brief: &Brief) -> String {
    let mut keys = Parameters::default();
    keys.put("title", &brief.title);
    keys.put("story", &brief.story);
    for (hint, number) in brief.given_hints().zip(1..) {
        keys.put(&format!("hint{number}"), hint);
    }
    keys.put_if(brief.forbids_reveal, "noreveal", 1);
    keys.put_if(brief.is_locked, "locked", 1);
    keys.put("scheme", brief.scheme.map_or("", |scheme| scheme.id()));
    if let Some(card) = brief.card() {
        keys.put("card", card.pieces.map_or("all".to_owned(), |color| color.to_string()));
        keys.put("text", &card.text);
        keys.put_if(card.is_shown, "shown", 1);
    }
    keys.put_if(brief.method == Method::Moves, "by", "moves");
    keys.put_if(brief.method == Method::Story, "by", "story");
    keys.put("answers", &brief.answers);
    keys.put("success", &brief.success);
    keys.put_if(brief.is_in_room, "room", 1);
    keys.put_if(brief.has_reader, "reader", 1);
    // A space is written in one byte, which keeps a story's QR code small.
    BASE64_URL_SAFE_NO_PAD.encode(masked(keys.to_string().replace("%20", "+").as_bytes()))
}

pub(super) fn read(parameters: &Parameters) -> Result<Brief, QueryError> {
    let unmasked = parameters.read("brief", |value| {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(value).ok().map(|bytes| masked(&bytes));
        let text = bytes
            .filter(|bytes| bytes.iter().all(u8::is_ascii_graphic))
            .and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| "it is damaged; ask for the link again".to_owned())
    })?;
    let keys = Parameters::parse(&unmasked.unwrap_or_default());
    let hints = (1..=Brief::MOST_HINTS)
        .map(|number| keys.text(&format!("hint{number}"), Brief::LONGEST_HINT));
    let method = match (keys.get("card"), keys.get("by")) {
        (Some(pieces), _) => Method::Card(Card {
            text: keys.text("text", Brief::LONGEST_HINT)?.unwrap_or_default(),
            pieces: if pieces == "all" { None } else { keys.choice("card", SIDES)? },
            is_shown: keys.flag("shown")?,
        }),
        (None, Some("moves")) => Method::Moves,
        (None, Some("story")) => Method::Story,
        (None, _) => Method::Message,
    };
    Ok(Brief {
        title: keys.text("title", Brief::LONGEST_TITLE)?.unwrap_or_default(),
        story: keys.text("story", Brief::LONGEST_STORY)?.unwrap_or_default(),
        hints: hints.filter_map(Result::transpose).collect::<Result<_, _>>()?,
        forbids_reveal: keys.flag("noreveal")?,
        is_locked: keys.flag("locked")?,
        scheme: keys.parsed("scheme")?,
        method,
        answers: keys.text("answers", Brief::LONGEST_STORY)?.unwrap_or_default(),
        success: keys.text("success", Brief::LONGEST_STORY)?.unwrap_or_default(),
        is_in_room: keys.flag("room")?,
        has_reader: keys.flag("reader")?,
    })
}
