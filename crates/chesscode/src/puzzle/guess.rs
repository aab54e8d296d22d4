//! Whether a player is right.

/// Whether a guess is the answer, but for letter case, extra spaces and the curl of quotation marks.
pub fn is_answer(guess: &str, answer: &str) -> bool {
    let plain = |text: &str| {
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // Capitals, since a letter card prints ß as SS.
        words.to_uppercase().replace(['‘', '’'], "'").replace(['“', '”'], "\"")
    };
    !answer.trim().is_empty() && plain(guess) == plain(answer)
}
