//! The theme drawn for this project. One picture serves both colours.

use super::{Rgb, art::Art, glyphs};
use crate::board::{Kind, Suffix};

macro_rules! pictures {
    ($prefix:literal: $($name:literal)*) => {
        [$(($name, include_str!(concat!("../../assets/", $prefix, $name, ".svg")))),*]
    };
}

const PIECES: [(&str, &str); 34] = pictures!("pieces/w":
    "king" "queen" "rook" "bishop" "knight" "pawn" "archbishop" "chancellor" "amazon" "ferz" "wazir"
    "dabbaba" "camel" "zebra" "elephant" "alibaba" "tiger" "lion" "ox" "hawk" "man" "silvergeneral"
    "goldgeneral" "wildebeest" "wazirknight" "ferzknight" "dragonking" "dragonhorse" "wizard"
    "champion" "cannon" "nightrider" "dabbabarider" "dragon"
);

const SHOGI: [(&str, &str); 6] = pictures!("pieces/w":
    "shogilance" "shogiknight" "tokin" "promotedlance" "promotedknight" "promotedsilver"
);

/// In the order of [`Suffix::ALL`].
const MARKS: [(&str, &str); 7] =
    pictures!("marks/": "plus" "cross" "star" "rider" "knight" "hop" "bang");

/// These files are our own, in a box of 100, so only the root element has to go.
fn art(file: &str) -> Art {
    let inner = file
        .split_once('>')
        .and_then(|(_, rest)| rest.rsplit_once('<'))
        .map_or("", |(inner, _)| inner);
    Art { markup: inner.trim().to_owned(), interior: vec![Rgb::WHITE] }
}

pub(super) fn piece(kind: &Kind) -> Option<Art> {
    match (kind, kind.entry()) {
        (_, Some(entry)) => {
            PIECES.iter().find(|(name, _)| *name == entry.name).map(|(_, file)| art(file))
        }
        (Kind::Id(letter, None), _) => Some(disc(*letter)),
        _ => None,
    }
}

/// The pieces that have a name but no ID. Any theme that has such a name goes first.
pub(super) fn named(name: &str) -> Option<Art> {
    SHOGI.iter().find(|(other, _)| *other == name).map(|(_, file)| art(file))
}

pub(super) fn mark(suffix: Suffix) -> Art {
    art(MARKS[suffix as usize].1)
}

pub(super) fn disc(letter: char) -> Art {
    let ring =
        r##"<circle cx="50" cy="52" r="36" fill="#ffffff" stroke="#000000" stroke-width="3.2"/>"##;
    let markup = format!("{ring}{}", glyphs::text(&letter.to_string(), (50, 52), 33, "#010101"));
    Art { markup, interior: vec![Rgb::WHITE] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{board::catalog, render::sanitize::sanitize};

    #[test]
    fn every_piece_of_the_catalogue_has_its_own_safe_picture() {
        for (entry, (name, file)) in catalog::ENTRIES.iter().zip(PIECES) {
            assert_eq!(entry.name, name);
            let elements =
                |markup: &str| markup.matches('<').count() - markup.matches("</").count();
            let kept = sanitize(file).unwrap().markup;
            assert!(elements(&kept) >= elements(&art(file).markup), "{name}");
            assert!(file.contains(r#"viewBox="0 0 100 100""#) && !file.contains("style"), "{name}");
        }
    }
}
