//! What the boards say, as far as the page can tell without the worker.

use crate::{
    board::{Diagram, Document},
    chess::Board,
    message::{Scheme, classic},
    web::worker::protocol::{Offer, pack},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::web) struct Finding {
    /// The clean reading, if there is one.
    pub reading: Option<(Scheme, String)>,
    /// Why there is none, or what else there is to know.
    pub remark: String,
    /// Whether a search for slips makes sense, and has not been made.
    pub can_search: bool,
    /// Whether the boards are only a part of a message.
    pub is_incomplete: bool,
}

impl Finding {
    pub fn remarking(remark: String) -> Finding {
        Finding { remark, ..Finding::default() }
    }

    /// The classic reading or its absence, and whether the checked schemes could find more.
    pub fn at_a_glance(
        diagrams: &[Diagram],
        scheme: Scheme,
        has_passphrase: bool,
    ) -> (Finding, bool) {
        let boards = match diagrams.iter().map(Board::try_from).collect::<Result<Vec<_>, _>>() {
            Ok(boards) => boards,
            Err(why) => {
                return (
                    Finding::remarking(format!(
                        "Messages rest, since {why}. Typing one replaces the diagram."
                    )),
                    false,
                );
            }
        };
        let unread = Finding::remarking(match has_passphrase {
            true => "No message for this passphrase.".to_owned(),
            false => {
                "No message: the check fails. A piece may be misplaced, or a passphrase needed."
                    .to_owned()
            }
        });
        let finding = match boards[..] {
            [board] if board.occupied() == 0 => return (Finding::default(), false),
            [board] => match (classic::decode_clean(&board), classic::decode(&board)) {
                (Ok(message), _) => {
                    Finding { reading: Some((Scheme::Classic, message.text)), ..Finding::default() }
                }
                _ if has_passphrase || scheme != Scheme::Classic => unread,
                (Err(why), Ok(lenient)) if !lenient.text.is_empty() => Finding::remarking(format!(
                    "No message: {why}. The original Chesscode would show “{}”.",
                    lenient.text
                )),
                (Err(why), _) => Finding::remarking(format!("No message: {why}.")),
            },
            _ => unread,
        };
        (finding, true)
    }
}

/// The turns after which a lone board reads cleanly as classic.
pub(super) fn turns(documents: &[Document]) -> Vec<Offer> {
    let [document] = documents else { return Vec::new() };
    let readings = Board::try_from(&document.diagram)
        .map_or(Vec::new(), |board| classic::turned_readings(&board));
    let offer = |(turn, text): (crate::board::symmetry::Transform, String)| Offer {
        text,
        advice: format!("turn the board {}", turn.angle()),
        boards: pack(&[document.transformed(turn)]),
        marks: Vec::new(),
    };
    readings.into_iter().map(offer).collect()
}
