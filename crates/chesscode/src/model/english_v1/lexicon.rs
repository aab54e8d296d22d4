//! Words: their frequencies, which kinds follow which, and the spelling of the rest.

use std::{collections::HashMap, sync::LazyLock};

use super::flat::LONGEST;
use crate::coding::arithmetic::Channel;

/// The closed classes. Every other word of the table is in a tenth, open class.
const CLOSED: [&str; 9] = [
    "the a an my your his its our their every",
    "of in for on with at by from about into over after through between under against without during",
    "to",
    "i he she we they i'm i've i'll i'd we're we'll we've he's she's they're you're it's that's there's",
    "me him us them",
    "it you there this that",
    "is was be are were been am being",
    "have has had will would can could should may might must do does did don't can't didn't doesn't won't",
    "and but or if so as when because while what which who how where why",
];
const OPEN: usize = CLOSED.len();
/// Stands in for the previous word's class at the start of a sentence.
pub(super) const SENTENCE_START: usize = OPEN + 1;
/// Stands in for the previous word's class after other punctuation.
pub(super) const CLAUSE_START: usize = OPEN + 2;
/// The class that numbers count as.
pub(super) const CONTENT: usize = OPEN;

/// How much likelier than usual each class is after each other, in tenths. Word frequencies
/// say nothing about order, so these are estimates from English grammar.
const AFTER: [[u32; 10]; 12] = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 19],
    [34, 2, 1, 2, 20, 11, 1, 1, 1, 10],
    [14, 1, 1, 1, 18, 5, 15, 8, 1, 14],
    [3, 1, 1, 1, 1, 1, 35, 50, 2, 11],
    [12, 22, 35, 4, 1, 8, 4, 3, 20, 6],
    [8, 6, 10, 12, 2, 7, 45, 30, 5, 9],
    [16, 9, 9, 2, 1, 8, 3, 1, 2, 13],
    [9, 2, 13, 8, 3, 14, 35, 8, 1, 12],
    [14, 4, 3, 35, 1, 22, 5, 8, 4, 9],
    [8, 19, 17, 6, 14, 9, 12, 9, 17, 8],
    [14, 6, 2, 55, 1, 22, 3, 5, 12, 7],
    [10, 7, 4, 25, 1, 12, 5, 5, 35, 8],
];

/// The 26 letters, and a word's edge.
const SYMBOLS: usize = 27;

#[derive(Default)]
struct Class {
    words: Vec<&'static str>,
    /// Running sums of the weights, from 0 to the total.
    starts: Vec<u32>,
}

pub(super) struct Lexicon {
    classes: [Class; 10],
    places: HashMap<&'static str, (usize, usize)>,
    /// Weights for the next symbol after each two, counted over the table's words.
    spelling: Vec<[u32; SYMBOLS]>,
}

/// A word that has been coded.
pub(super) struct Word {
    pub text: String,
    pub class: usize,
    /// Occurrences in 10^8 words, or 0 if it was spelt out.
    pub weight: u32,
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let closed = CLOSED
        .iter()
        .enumerate()
        .flat_map(|(class, words)| words.split(' ').map(move |word| (word, class)));
    let closed: HashMap<&str, usize> = closed.collect();
    let mut lexicon = Lexicon {
        classes: std::array::from_fn(|_| Class { words: Vec::new(), starts: vec![0] }),
        places: HashMap::with_capacity(40_000),
        spelling: vec![[1; SYMBOLS]; SYMBOLS * SYMBOLS],
    };
    for line in include_str!("../../../assets/models/english-1.txt").lines() {
        let mut words = line.split(' ');
        let Some(weight) = words.next().and_then(|weight| weight.parse::<u32>().ok()) else {
            continue;
        };
        words.for_each(|word| lexicon.add(word, closed.get(word).copied().unwrap_or(OPEN), weight));
    }
    lexicon
});

fn symbol(letter: Option<&u8>) -> usize {
    letter.map_or(0, |letter| usize::from(letter - b'a') + 1)
}

impl Lexicon {
    fn add(&mut self, word: &'static str, class: usize, weight: u32) {
        let Class { words, starts } = &mut self.classes[class];
        self.places.insert(word, (class, words.len()));
        starts.push(starts[words.len()] + weight);
        words.push(word);
        if !word.contains('\'') {
            (0..=word.len()).map(|at| symbol(word.as_bytes().get(at))).fold(0, |context, next| {
                self.spelling[context][next] += 3;
                context % SYMBOLS * SYMBOLS + next
            });
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.places.contains_key(word)
    }

    /// Codes a lower-case word that follows one of class `after`. A word outside the table has only letters.
    pub fn code(&self, channel: &mut Channel, after: usize, word: &str) -> Option<Word> {
        let mut weights = [0; 11];
        for ((weight, class), factor) in weights.iter_mut().zip(&self.classes).zip(AFTER[after]) {
            *weight = class.starts[class.words.len()] / 10 * factor;
        }
        let spelt = OPEN + 1;
        weights[spelt] = weights[OPEN] / 24;
        let (class, place) = self.places.get(word).copied().unwrap_or((spelt, 0));
        let class = channel.choose(&weights, class);
        let Some(Class { words, starts }) = self.classes.get(class) else {
            return Some(Word { text: self.spell(channel, word)?, class: OPEN, weight: 0 });
        };
        let place = channel.choose_by_sums(starts, place);
        Some(Word {
            text: words[place].to_owned(),
            class,
            weight: starts[place + 1] - starts[place],
        })
    }

    fn spell(&self, channel: &mut Channel, word: &str) -> Option<String> {
        let (mut text, mut context) = (String::new(), 0);
        while text.len() <= LONGEST {
            let next =
                channel.choose(&self.spelling[context], symbol(word.as_bytes().get(text.len())));
            if next == 0 {
                return (!text.is_empty()).then_some(text);
            }
            text.push(char::from(b'a' + next as u8 - 1));
            context = context % SYMBOLS * SYMBOLS + next;
        }
        None
    }
}
