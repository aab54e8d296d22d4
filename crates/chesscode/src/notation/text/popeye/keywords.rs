//! Popeye's commands, and how far each may be cut.

use crate::board::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Author,
    Origin,
    Award,
    Title,
    Remark,
    Protocol,
    Stipulation,
    StructuredStipulation,
    Condition,
    Options,
    Pieces,
    Forsyth,
    GameArray,
    Latex,
    LatexPieces,
    Begin,
    Next,
    End,
    Twin,
    ZeroPosition,
}

/// Popeye tries those before `Next` first, so that `t` is a title and not a twin.
const COMMANDS: [(Command, [&str; 3]); 20] = [
    (Command::Author, ["Author", "Autor", "Auteur"]),
    (Command::Origin, ["Origin", "Quelle", "Source"]),
    (Command::Award, ["Award", "Auszeichnung", "Prix"]),
    (Command::Title, ["Title", "Titel", "Titre"]),
    (Command::Remark, ["Remark", "Bemerkung", "Remarque"]),
    (Command::Protocol, ["Protocol", "Protokoll", "Protocol"]),
    (Command::Stipulation, ["Stipulation", "Forderung", "Enonce"]),
    (Command::StructuredStipulation, ["SStipulation", "SForderung", "SEnonce"]),
    (Command::Condition, ["Condition", "Bedingung", "Condition"]),
    (Command::Options, ["Option"; 3]),
    (Command::Pieces, ["Pieces", "Steine", "Pieces"]),
    (Command::Forsyth, ["Forsyth"; 3]),
    (Command::GameArray, ["InitialGameArray", "PartieAnfangsStellung", "PositionInitialePartie"]),
    (Command::Latex, ["LaTeX"; 3]),
    (Command::LatexPieces, ["LaTeXPieces", "LaTeXSteine", "PiecesLaTeX"]),
    (Command::Begin, ["BeginProblem", "AnfangProblem", "DebutProbleme"]),
    (Command::Next, ["NextProblem", "WeiteresProblem", "aSuivre"]),
    (Command::End, ["EndProblem", "EndeProblem", "FinProbleme"]),
    (Command::Twin, ["Twin", "Zwilling", "Jumeau"]),
    (Command::ZeroPosition, ["ZeroPosition", "NullStellung", "ZeroPosition"]),
];
/// Beginnings of commands that begin conditions or options too. In a list of those, Popeye takes them for such.
const SHARED: [&str; 3] =
    ["con pro prot", "wei aus pro prot par part parti partie nul null", "con pro sen"];
pub(super) const INVISIBLE: [&str; 3] = ["TotalInvisible", "TotalUnsichtbar", "TotalInvisible"];

pub(super) fn begins(keyword: &str, word: &str) -> bool {
    !word.is_empty()
        && keyword.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// The entries that a word may be short for. One that the others only lengthen counts alone.
pub(super) fn matching<T: Copy>(
    entries: impl Iterator<Item = (T, &'static str)>,
    word: &str,
) -> Vec<(T, &'static str)> {
    let mut found: Vec<_> = entries.filter(|(_, keyword)| begins(keyword, word)).collect();
    if found.iter().all(|(_, keyword)| begins(keyword, found[0].1)) {
        found.truncate(1);
    }
    found
}

impl Command {
    pub fn keyword(self, language: Language) -> &'static str {
        COMMANDS[self as usize].1[language as usize]
    }

    /// The commands that a word may be short for.
    pub fn matching(word: &str, language: Language) -> Vec<(Command, &'static str)> {
        let (first, second) = COMMANDS.split_at(Command::Next as usize);
        let among = |commands: &[(Command, [&'static str; 3])]| {
            matching(
                commands.iter().map(|(command, keywords)| (*command, keywords[language as usize])),
                word,
            )
        };
        let mut found = among(first);
        // `in` is a word of any sentence, and would set up 32 men.
        found.retain(|&(command, _)| command != Command::GameArray || word.len() > 2);
        Some(found).filter(|found| !found.is_empty()).unwrap_or_else(|| among(second))
    }

    pub fn find(word: &str, language: Language) -> Option<Command> {
        if let [(command, _)] = Command::matching(word, language)[..] {
            Some(command)
        } else {
            None
        }
    }

    /// The command that a word is, where it stands in a list of conditions or options.
    pub fn after_list(word: &str, language: Language) -> Option<Command> {
        let is_shared =
            SHARED[language as usize].split(' ').any(|shared| shared.eq_ignore_ascii_case(word));
        Command::find(word, language).filter(|&command| {
            !is_shared && (word.len() > 2 || word.len() == 2 && command == Command::Twin)
        })
    }

    /// The same among a twin's changes, which has stipulations and conditions of its own, and `Remove`.
    pub fn after_twin(word: &str, language: Language) -> Option<Command> {
        Command::after_list(word, language).filter(|command| match command {
            Command::Stipulation | Command::StructuredStipulation | Command::Condition => false,
            Command::Remark => language == Language::German || word.len() > 3,
            _ => true,
        })
    }

    /// Whether the rest of the line is its text.
    pub fn takes_line(self) -> bool {
        self as usize <= Command::Protocol as usize
    }
}

/// The language whose first command a word is.
pub(super) fn language_begun_by(word: &str) -> Option<Language> {
    let is_it = |language: &&Language| {
        word.len() > 2 && Command::find(word, **language) == Some(Command::Begin)
    };
    Language::ALL.iter().find(is_it).copied()
}
