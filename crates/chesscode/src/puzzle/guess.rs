//! Whether a player is right.

use unicode_normalization::UnicodeNormalization;

/// A text as a letter card has it: in capitals, and without spaces.
pub(super) fn printed(text: &str) -> String {
    text.nfkc().filter(|one| !one.is_whitespace()).collect::<String>().to_uppercase()
}

/// The form in which answers are compared. Keys of trails are derived from it, so it never changes.
pub(crate) fn normal_v1(text: &str) -> String {
    let text = printed(text).replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    // Letter cards of old had dots for gaps.
    let bare = text.replace(['.', '·', '•'], "");
    if bare.is_empty() { text } else { bare }
}

/// Whether a guess is the answer, but for letter case, spaces, dots and the curl of quotation marks.
pub fn is_answer(guess: &str, answer: &str) -> bool {
    !answer.trim().is_empty() && normal_v1(guess) == normal_v1(answer)
}
