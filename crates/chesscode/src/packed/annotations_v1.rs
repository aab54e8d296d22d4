//! A game's clocks, comments and variations as lists beside its main line.
//!
//! The first item of `comments` and of `variations` is for the start, and the first of `clocks` for the first move.

use crate::{
    game::{Game, Token},
    import::cells::played,
};

/// Where a comment had the clock, if it has more than that.
const CLOCK: &str = "[%clk]";
const CLOCK_ALONE: &str = "{ [%clk] }";

/// Each list ends at its last item that says something.
#[derive(Default)]
pub(super) struct Annotations {
    /// In seconds.
    pub clocks: Vec<Option<f64>>,
    /// The glyphs and comments after a move, as PGN.
    pub comments: Vec<String>,
    /// All that follows from its first variation on, as PGN.
    pub variations: Vec<String>,
}

fn clock_text(seconds: f64) -> String {
    let thousandths = (seconds * 1000.0).round() as u64;
    let (whole, fraction) = (thousandths / 1000, format!(".{:03}", thousandths % 1000));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("[%clk {}:{:02}:{:02}{fraction}]", whole / 3600, whole / 60 % 60, whole % 60)
}

/// Takes the clock out of a move's comments, if it is spelt as usual.
fn take_clock(comments: &mut String) -> Option<f64> {
    let (time, _) =
        comments.split_once("[%clk ").filter(|_| !comments.contains(CLOCK))?.1.split_once(']')?;
    let seconds =
        time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    let seconds = (seconds * 1000.0).round() / 1000.0;
    let rest =
        Some(comments.replacen(&clock_text(seconds), CLOCK, 1)).filter(|rest| rest != comments)?;
    *comments = if rest == CLOCK_ALONE { String::new() } else { rest };
    Some(seconds)
}

fn trim<T: Default + PartialEq>(list: &mut Vec<T>) {
    list.truncate(list.iter().rposition(|item| *item != T::default()).map_or(0, |last| last + 1));
}

impl Annotations {
    pub fn of(game: &Game) -> Annotations {
        let (mut comments, mut variations) = (vec![String::new()], vec![String::new()]);
        for (place, token) in game.tokens().iter().enumerate() {
            let last = comments.len() - 1;
            let text = match token {
                Token::Move(node) if game.plies()[node - 1].depth == 0 => {
                    comments.push(String::new());
                    variations.push(String::new());
                    continue;
                }
                _ if *token == Token::Open || !variations[last].is_empty() => &mut variations[last],
                _ => &mut comments[last],
            };
            text.extend((!text.is_empty()).then_some(' '));
            game.write_token(token, &game.tokens()[..place], text);
        }
        let mut clocks = comments[1..].iter_mut().map(take_clock).collect();
        trim(&mut clocks);
        trim(&mut comments);
        trim(&mut variations);
        Annotations { clocks, comments, variations }
    }

    /// The game that they make of a bare main line, unless they do not fit it.
    pub fn added_to(&self, bare: Game) -> Option<Game> {
        let longest = self.comments.len().max(self.variations.len());
        if longest == 0 && self.clocks.is_empty() {
            return Some(bare);
        } else if longest.max(self.clocks.len() + 1) > bare.plies().len() + 1 {
            return None;
        }
        let mut text = String::new();
        for node in 0..=bare.plies().len() {
            if node > 0 {
                bare.write_token(&Token::Move(node), &[], &mut text);
            }
            let [comments, variations] = [&self.comments, &self.variations]
                .map(|list| list.get(node).map_or("", |text| text));
            let comments = match node.checked_sub(1).and_then(|place| *self.clocks.get(place)?) {
                Some(seconds) if comments.is_empty() => format!("{{ {} }}", clock_text(seconds)),
                Some(seconds) => comments.replacen(CLOCK, &clock_text(seconds), 1),
                None => comments.to_owned(),
            };
            text.extend([" ", &comments, " ", variations, " "]);
        }
        let Game { plies, tokens, .. } = played(&(text + "*"), bare.start)?;
        let game = Game { plies, tokens, ..bare.clone() };
        game.main_moves().eq(bare.main_moves()).then_some(game)
    }
}
