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
        let mut text = String::new();
        for (place, token) in self.tokens().iter().enumerate() {
            self.write_token(token, &self.tokens()[..place], &mut text);
            text.push(' ');
        }
        text + &self.outcome().to_string()
    }

    /// Adds a token to a text. Those before it tell whether a move of Black's needs its number.
    pub(crate) fn write_token(&self, token: &Token, before: &[Token], text: &mut String) {
        match token {
            Token::Move(node) => {
                let ply = &self.plies()[node - 1];
                if ply.color == Color::White
                    || !matches!(before.last(), Some(Token::Move(_) | Token::Glyph(_)))
                {
                    text.extend([&ply.label(), " "]);
                }
                *text += &ply.san;
            }
            Token::Comment(comment) => text.extend(["{ ", comment, " }"]),
            Token::Glyph(number) => *text += &format!("${number}"),
            Token::Open => text.push('('),
            Token::Close => text.push(')'),
        }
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
        if Play::new(&self.start).is_some_and(|play| play.is_chess960()) {
            match tags.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("Variant")) {
                Some((_, variant)) => "Chess960".clone_into(variant),
                None => tags.push(("Variant", "Chess960".to_owned())),
            }
        }
        // In Chess960 the ordinary array is one of many.
        if self.is_set_up() || self.tag("Variant") == Some("Chess960") {
            tags.extend([
                ("SetUp", "1".to_owned()),
                ("FEN", fen::write_position(&self.start).text),
            ]);
        }
        tags
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.all_tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let movetext = self.movetext();
        let mut rest = &movetext[..];
        while !rest.is_empty() {
            let (line, after) = rest.split_at(line_end(rest));
            write!(f, "\n{line}")?;
            // Only a space before it keeps such a word from being an escape or a tag.
            rest = after.strip_prefix(' ').filter(|next| may_lead(next)).unwrap_or(after);
        }
        Ok(())
    }
}

fn may_lead(text: &str) -> bool {
    !text.starts_with(['%', '['])
}

/// Where the first line of some movetext ends. A word that is longer than a line stays whole.
fn line_end(text: &str) -> usize {
    let spaces = || text.match_indices(' ').map(|(at, _)| at).filter(|&at| at > 0);
    let fitting = || spaces().take_while(|&at| at <= WIDTH);
    let end = || {
        fitting()
            .filter(|&at| may_lead(&text[at + 1..]))
            .last()
            .or(fitting().last())
            .or(spaces().next())
    };
    (text.len() > WIDTH).then(end).flatten().unwrap_or(text.len())
}
