//! Writes PGN's export format.

use std::fmt;

use crate::{
    board::Color,
    chess::Play,
    game::{Game, ROSTER, Token},
    notation::text::fen,
};

const WIDTH: usize = 79;

impl Game {
    /// The moves with their comments and variations, and the result, on one line.
    pub fn movetext(&self) -> String {
        let (mut text, mut needs_number) = (String::new(), true);
        for token in self.tokens() {
            match token {
                Token::Move(node) => {
                    let ply = &self.plies()[node - 1];
                    if ply.color == Color::White || needs_number {
                        text += &format!("{} ", ply.label());
                    }
                    text += &ply.san;
                }
                Token::Comment(comment) => text += &format!("{{ {comment} }}"),
                Token::Glyph(number) => text += &format!("${number}"),
                Token::Open => text.push('('),
                Token::Close => text.push(')'),
            }
            text.push(' ');
            needs_number = !matches!(token, Token::Move(_) | Token::Glyph(_));
        }
        text + &self.outcome().to_string()
    }

    fn all_tags(&self) -> Vec<(&str, String)> {
        let mut tags: Vec<_> = ROSTER
            .iter()
            .map(|&(name, unknown)| (name, self.tag(name).unwrap_or(unknown).to_owned()))
            .collect();
        tags.push(("Result", self.outcome().to_string()));
        let is_further = |(name, _): &&(String, String)| {
            !ROSTER.iter().any(|(other, _)| other.eq_ignore_ascii_case(name))
        };
        tags.extend(
            self.tags.iter().filter(is_further).map(|(name, value)| (name.as_str(), value.clone())),
        );
        if self.tag("Variant").is_none()
            && Play::new(&self.start).is_some_and(|play| play.is_chess960())
        {
            tags.push(("Variant", "Chess960".to_owned()));
        }
        if let Some(fen) = fen::write(&self.position(0)).ok().filter(|_| self.is_set_up()) {
            tags.extend([("SetUp", "1".to_owned()), ("FEN", fen.text)]);
        }
        tags
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.all_tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let mut column = WIDTH;
        for word in self.movetext().split(' ') {
            // At the start of a line, these would make it an escape or a tag.
            let may_lead = !word.starts_with(['%', '[']);
            let breaks = column + 1 + word.len() > WIDTH && may_lead;
            write!(f, "{}{word}", if breaks { '\n' } else { ' ' })?;
            column = word.len() + if breaks { 0 } else { column + 1 };
        }
        Ok(())
    }
}
