//! The opening book: how often each early move was made in its position.

use std::collections::BTreeMap;

use chesscode::internals::{Choice, book_row};

/// Rarer moves are left out, to keep the file small.
const RAREST: u32 = 4;

pub struct Book(BTreeMap<u32, u32>);

impl Book {
    pub fn of<'a>(choices: impl Iterator<Item = &'a (Choice, Option<usize>)>) -> Book {
        let mut counts = BTreeMap::new();
        for key in
            choices.filter_map(|(choice, played)| Some(choice.book_keys.as_ref()?[(*played)?]))
        {
            *counts.entry(key).or_insert(0) += 1;
        }
        counts.retain(|_, count| *count >= RAREST);
        Book(counts)
    }

    /// Each move's row. A game that is in the book must not see its `own` move there, or the network
    /// would trust the book more than new games bear out.
    pub fn rows(&self, choice: &Choice, own: Option<usize>) -> Vec<u16> {
        let count = |place: usize| {
            let all = self.0.get(&choice.book_keys.as_ref()?[place])?;
            Some(all - u32::from(own == Some(place))).filter(|&count| count >= RAREST)
        };
        let counts: Vec<u32> =
            (0..choice.moves.len()).map(|place| count(place).unwrap_or(0)).collect();
        counts.iter().map(|&count| book_row(count, counts.iter().sum())).collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let byte =
            |count: u32| if count < 128 { count } else { 128 + (count - 128).isqrt().min(127) };
        self.0.iter().flat_map(|(key, &count)| (key << 8 | byte(count)).to_be_bytes()).collect()
    }
}
