//! The boards and their style as a query. The second board's keys end in 2, and so on.

use crate::{
    board::{Cell, Diagram, Document, Size, Square},
    editor::Boards,
    image_query::{
        ImageQuery, QueryError, Subject,
        keys::{self, SIDES},
        parameters::Parameters,
    },
    message::BOARD_LIMIT,
    notation::epd,
    render::Style,
};

/// Everything that undo restores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Work {
    pub boards: Boards,
    pub style: Style,
    /// Whether the message stays hidden until the solver asks.
    pub puzzle: bool,
}

fn suffix(place: usize) -> String {
    if place == 0 { String::new() } else { (place + 1).to_string() }
}

impl Work {
    /// Reads a link to the editor, or any fen2 query.
    pub fn from_address(text: &str) -> Result<Work, QueryError> {
        let parameters = Parameters::of_address(text)?;
        // The editor's links have `n` near their start. Cut at a slash, one would open as a smaller board.
        if parameters.get("n").is_some()
            && parameters.get("v").is_some()
            && parameters.get("end").is_none()
        {
            let cause = "it is missing, so the link was cut short; ask for all of it".to_owned();
            return Err(QueryError::Parameter { key: "end".to_owned(), cause });
        }
        Work::from_parameters(&parameters)
    }

    /// Reads what [`Work::fragment`] wrote, at any length.
    pub fn from_fragment(fragment: &str) -> Result<Work, QueryError> {
        Work::from_parameters(&Parameters::parse(fragment))
    }

    pub(super) fn from_parameters(parameters: &Parameters) -> Result<Work, QueryError> {
        parameters.read("v", |version| match version {
            "1" => Ok(()),
            _ => Err("this was made by a newer version; reload the page to update".to_owned()),
        })?;
        let ImageQuery { subject, style, .. } = ImageQuery::from_parameters(parameters)?;
        let mut documents = vec![match subject {
            Subject::Board(document) => document,
            Subject::Piece(piece) => {
                Diagram::from_cells(Size::SINGLE, vec![Cell::Piece(piece)]).into()
            }
        }];
        while let Some(document) = keys::read_board(parameters, &suffix(documents.len()))? {
            if documents.len() == BOARD_LIMIT {
                return Err(QueryError::Parameter {
                    key: "f65".to_owned(),
                    cause: "the limit is 64 boards".to_owned(),
                });
            }
            documents.push(document);
        }

        if let Some(count) = parameters
            .number("n", 1, BOARD_LIMIT as u32)?
            .filter(|&n| n as usize != documents.len())
        {
            let cause = format!("the link should have {count} boards but has {}", documents.len());
            return Err(QueryError::Parameter { key: "n".to_owned(), cause });
        }
        for (place, document) in documents.iter_mut().enumerate() {
            read_state(parameters, &suffix(place), document)?;
        }
        Ok(Work { boards: Boards::new(documents), style, puzzle: parameters.flag("puzzle")? })
    }

    pub(super) fn to_parameters(&self) -> Parameters {
        let (mut parameters, boards) = (Parameters::default(), self.boards.all());
        parameters.put("v", 1);
        parameters.put_if(self.puzzle, "puzzle", 1);
        parameters.put("n", boards.len());
        for (place, document) in boards.iter().enumerate() {
            keys::write_board(document, &suffix(place), &mut parameters);
            write_state(document, &suffix(place), &mut parameters);
        }
        keys::write_style(&self.style, boards[0].turn, &mut parameters);
        parameters
    }

    /// What follows the `#` of a link.
    pub fn fragment(&self) -> String {
        format!("{}&end=1", self.to_parameters())
    }
}

fn read_state(
    parameters: &Parameters,
    suffix: &str,
    document: &mut Document,
) -> Result<(), QueryError> {
    let key = |name: &str| format!("{name}{suffix}");
    parameters.read(&key("ops"), |text| {
        epd::set_operations(text, document).map_err(|error| error.to_string())
    })?;
    let squares = |text: &str| {
        text.split(',').map(|name| name.parse::<Square>().map_err(|e| e.to_string())).collect()
    };
    if let Some(rooks) = parameters.read(&key("castling"), squares)? {
        document.castling = rooks;
    }
    document.turn = parameters.choice(&key("side"), SIDES)?.unwrap_or(document.turn);
    document.en_passant = parameters.parsed(&key("ep"))?.or(document.en_passant);
    document.halfmove = parameters.number(&key("clock"), 0, u32::MAX)?.unwrap_or(document.halfmove);
    document.fullmove = parameters.number(&key("move"), 1, u32::MAX)?.unwrap_or(document.fullmove);
    document.drop_impossible_rights();
    Ok(())
}

fn write_state(document: &Document, suffix: &str, parameters: &mut Parameters) {
    let key = |name: &str| format!("{name}{suffix}");
    parameters.put_if(document.turn != Default::default(), &key("side"), document.turn.letter());
    parameters.put(
        &key("castling"),
        document.castling.iter().map(Square::to_string).collect::<Vec<_>>().join(","),
    );
    parameters
        .put(&key("ep"), document.en_passant.map_or(String::new(), |square| square.to_string()));
    parameters.put_if(document.halfmove != 0, &key("clock"), document.halfmove);
    parameters.put_if(document.fullmove != 1, &key("move"), document.fullmove);
    parameters.put(&key("ops"), epd::write_operations(document));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_was_cut_anywhere_does_not_open() {
        let work = Work::from_address("f=k2/3/2K&s=33&caption=Mate").unwrap();
        let link = format!("https://example.org/#{}", work.fragment());
        assert_eq!(Work::from_address(&link), Ok(work));
        assert!((0..link.len()).all(|length| Work::from_address(&link[..length]).is_err()));
    }

    #[test]
    fn a_name_that_starts_like_a_colour_survives_its_link() {
        let work = Work::from_address("p=<wknh|bwk").unwrap();
        assert_eq!(Work::from_fragment(&work.fragment()), Ok(work));
    }
}
