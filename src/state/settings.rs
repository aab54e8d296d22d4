//! Choices that are no part of the diagram.

use chesscode::{game::MoveLetters, link::Parameters, message::Scheme, notation::Notation};

use super::Pairing;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub pairing: Pairing,
    /// The scheme that the user chose, or none for auto.
    pub scheme: Option<Scheme>,
    /// The notations whose switch is on.
    pub variants: Vec<Notation>,
    /// The address of an image service, or empty for the default.
    pub service: String,
    /// Whether that is a real fen2.php.
    pub is_fen2: bool,
    /// How moves are shown and printed.
    pub move_letters: MoveLetters,
}

impl Settings {
    /// A value that a later version wrote falls back to its default: no setting is worth the work beside it.
    pub(super) fn read(parameters: &Parameters) -> Settings {
        let get = |key| parameters.get(key).unwrap_or_default();
        Settings {
            pairing: Pairing::named(get("pairs")),
            // Classic was once the default, so it counts only where it is marked as a choice.
            scheme: get("scheme")
                .parse()
                .ok()
                .filter(|&scheme| scheme != Scheme::Classic || get("chosen") == "1"),
            variants: get("variants").split(',').filter_map(|id| id.parse().ok()).collect(),
            service: get("service").to_owned(),
            is_fen2: get("fen2") == "1",
            move_letters: MoveLetters::ALL
                .into_iter()
                .find(|one| one.name() == get("moves"))
                .unwrap_or_default(),
        }
    }

    pub(super) fn to_parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        parameters.put("pairs", self.pairing.word());
        parameters.put("scheme", self.scheme.map_or("auto", Scheme::id));
        parameters.put("chosen", if self.scheme == Some(Scheme::Classic) { "1" } else { "" });
        parameters.put(
            "variants",
            self.variants.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(","),
        );
        parameters.put("service", &self.service);
        parameters.put("fen2", if self.is_fen2 { "1" } else { "" });
        let is_usual = self.move_letters == MoveLetters::default();
        parameters.put("moves", if is_usual { "" } else { self.move_letters.name() });
        parameters
    }
}
