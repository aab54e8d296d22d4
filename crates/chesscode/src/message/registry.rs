//! The code behind each scheme. It stands apart from the facts about them, so that a program which
//! only lists the schemes links none of it.

use super::{
    Scheme, carrier::Carrier, dense_v1, frame_v2, natural_v1, numbered::Numbered,
    tabletop_v1::Tabletop,
};

pub(super) static DENSE: Numbered = Numbered {
    scheme: Scheme::Dense,
    number: dense_v1::rank,
    board: dense_v1::board,
    to_document: |board| board.to_diagram().into(),
    one: dense_v1::PACKING,
    two: frame_v2::DENSE,
};

pub(super) static NATURAL: Numbered = Numbered {
    scheme: Scheme::Natural,
    number: natural_v1::number,
    board: natural_v1::board,
    to_document: natural_v1::to_document,
    one: natural_v1::PACKING,
    two: frame_v2::NATURAL,
};

/// The carrier of one scheme, or those of all, the strongest check first.
pub(super) fn carriers(named: Option<Scheme>) -> impl Iterator<Item = &'static dyn Carrier> {
    [&Tabletop as &dyn Carrier, &DENSE, &NATURAL]
        .into_iter()
        .filter(move |carrier| named.is_none_or(|named| named == carrier.scheme()))
}
