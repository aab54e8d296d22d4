//! Whatever comes in: pasted text, a link in the address bar, and files. Each goes to its reader.

use chesscode::{
    import::{self, Item},
    link::Link,
    notation::{Note, Reading},
    wording::counted,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    DiagramLists, OpenFile, Outcome, Pictures, Studio, Tab, TextDraft, ThemeShelf, address,
    open_file::show_contents, sentence,
};
use crate::{
    platform::{dom, files},
    state::{Tool, Work, position_file::Content, stored_v1::Stored},
    worker::{
        client::{Ticket, ask, ask_with},
        files::{FileKind, Identify, Paste, Pasted},
        themes::is_zip,
    },
};

pub type Reader = fn(Opener, Input);

pub enum Input {
    Text(String),
    Files(Vec<File>),
}

#[derive(Clone, Copy)]
pub struct Opener {
    /// `Opener::read`, once its code has been downloaded, and what came in before that.
    reader: StoredValue<Result<Reader, Vec<Input>>, LocalStorage>,
    studio: Studio,
    lists: DiagramLists,
    themes: ThemeShelf,
    file: OpenFile,
    pictures: Pictures,
    /// The text of the paste box.
    pub pasted: TextDraft,
    /// The readings of bytes that only the user can decide about.
    pub choices: RwSignal<Vec<Reading>>,
    /// The puzzle whose player’s page is shown in place of the editor.
    pub playing: RwSignal<Option<Link>>,
}

impl Opener {
    pub fn new(
        studio: Studio,
        lists: DiagramLists,
        themes: ThemeShelf,
        file: OpenFile,
        pictures: Pictures,
    ) -> Opener {
        Opener {
            reader: StoredValue::new_local(Err(Vec::new())),
            studio,
            lists,
            themes,
            file,
            pictures,
            pasted: TextDraft::new(studio.revision),
            choices: RwSignal::default(),
            playing: RwSignal::new(None),
        }
    }

    pub fn open(self, input: Input) {
        if matches!(input, Input::Files(_)) {
            self.studio.popup.set(None);
        }
        let read = match &mut *self.reader.write_value() {
            Ok(read) => *read,
            Err(waiting) => {
                if let Input::Text(text) = &input {
                    self.pasted.keep(text.clone(), Ok("Reading…".to_owned()));
                }
                return waiting.push(input);
            }
        };
        read(self, input);
    }

    pub fn start_reading(self, read: Reader) {
        let old = std::mem::replace(&mut *self.reader.write_value(), Ok(read));
        old.err().into_iter().flatten().for_each(|input| read(self, input));
    }

    pub fn read(self, input: Input) {
        match input {
            Input::Text(text) => self.open_text(text),
            Input::Files(files) => self.open_files(files),
        }
    }

    pub fn notes_text(notes: &[Note]) -> String {
        notes.iter().map(|note| sentence(&note.to_string())).collect::<Vec<_>>().join(" ")
    }

    fn open_link(self, link: Link) {
        if link.puzzle {
            // The address then opens the player's page, and Back returns to the editor.
            return drop(location().set_hash(&link.to_string()));
        }
        let (studio, piece, work) = (self.studio, link.piece.clone(), Work::from(link));
        if work != studio.work() {
            self.lists.keep_before_link(&studio.work());
        }
        studio.open(work, "Opened the link. Undo brings back what you had.");
        if let Some(piece) = piece {
            studio.hand.write().tool = Tool::Place(piece);
            studio.exports_piece.set(true);
        }
    }

    /// Opens the link in the address bar, if there is one.
    pub fn open_address(self) {
        let linked = address::linked().map(|text| text.parse::<Link>());
        let puzzle = linked.clone().and_then(Result::ok).filter(|link| link.puzzle);
        self.playing.set(puzzle);
        match linked {
            None => {}
            // It stays in the address, for a reload, and out of the visitor's own work.
            Some(Ok(link)) if link.puzzle => self.themes.want(&link.style.theme),
            Some(Ok(link)) => {
                self.open_link(link);
                // Otherwise a reload would open the link again, over whatever has been done since.
                address::clear();
            }
            Some(Err(error)) => {
                self.studio.notices.show(&format!(
                    "This link could not be opened: {error}. Its text is in the paste box."
                ));
                self.pasted.keep(location().href().unwrap_or_default(), Err(error.to_string()));
            }
        }
    }

    /// Shows the outcome in the paste box, and under the board if the box is out of sight.
    fn conclude(self, text: String, outcome: Outcome) {
        if self.studio.tab.get_untracked() != Tab::Notations
            || document().active_element().is_none_or(|field| field.tag_name() != "TEXTAREA")
        {
            self.studio.say(&sentence(outcome.as_ref().unwrap_or_else(|error| error)));
        }
        self.pasted.keep(text, outcome);
    }

    fn open_text(self, text: String) {
        self.choices.set(Vec::new());
        if text.trim().is_empty() {
            return self.pasted.keep(text, Ok(String::new()));
        } else if Stored::is_ours(&text) {
            let outcome = self.import_list(&text);
            return self.conclude(text, outcome);
        } else if import::is_list(&text) {
            self.conclude(text.clone(), Ok("Reading…".to_owned()));
            return spawn_local(self.open_list(text));
        }
        let outcome =
            import::item(&text, self.studio.models.get_untracked()).map(|item| match item {
                Item::Link(link) => {
                    self.open_link(link);
                    "Opened the link, with its style.".to_owned()
                }
                Item::Position(reading) => self.load(reading),
                Item::Choice(readings) => {
                    let question = if readings.len() > 1 {
                        "These bytes are different positions in several codes. Which is it?"
                    } else {
                        "Most bytes are some position in this code. Is it the one?"
                    };
                    self.choices.set(readings);
                    self.studio.tab.set(Tab::Notations);
                    question.to_owned()
                }
                _ => String::new(),
            });
        self.conclude(text, outcome.map_err(|error| error.to_string()));
    }

    pub fn load(self, reading: Reading) -> String {
        let name =
            if reading.document.operations.is_empty() { reading.notation.name() } else { "EPD" };
        let summary = format!("Read as {name}. {}", Opener::notes_text(&reading.notes));
        self.studio.fill(reading.document, Some("paste"));
        summary.trim_end().to_owned()
    }

    async fn open_list(self, text: String) {
        let reply = ask(&Paste(text.clone()), &Ticket::default()).await;
        // The user may have gone on meanwhile.
        if untrack(|| self.pasted.text()).as_ref() != Some(&text) {
            return;
        }
        let outcome = reply.and_then(|pasted| match pasted {
            Some(pasted) => self.show_pasted(pasted),
            None => {
                self.file.error.set(String::new());
                self.file.open(
                    vec![("Pasted text".to_owned(), files::blob(text.as_bytes(), "text/plain"))],
                    text.contains("1."),
                );
                Ok("Opened the text as a file.".to_owned())
            }
        });
        self.conclude(text, outcome);
    }

    /// A board that is missing would spoil the list, but a game is worth having up to its fault, and a problem without the others.
    fn show_pasted(self, Pasted { contents, errors, notes }: Pasted) -> Outcome {
        let more = if errors.len() > 1 {
            format!(" (and {} more)", errors.len() - 1)
        } else {
            String::new()
        };
        let error = errors.first().map(|first| format!("{first}{more}"));
        let stands_alone = |content: &Content| match content {
            Content::Position(document) => document.problem.is_some(),
            content => matches!(content, Content::Game(_)),
        };
        let count = contents.len();
        if count == 0 || error.is_some() && !contents.iter().any(stands_alone) {
            return Err(error.unwrap_or_else(|| "the text holds no position or game".to_owned()));
        }
        let noun = match &contents[..] {
            // One more board of a message goes into the board in view, as a FEN does.
            [Content::Position(document)] => {
                self.studio.fill(document.clone(), Some("paste"));
                "Position"
            }
            _ => show_contents(self.studio, contents),
        };
        let summary = match noun {
            "Puzzle" => "Read a Lichess puzzle, and made the opponent’s move. The next moves are its solution.".to_owned(),
            _ => format!("Read {}.", counted(count, if noun == "Game" { "game" } else { "board" })),
        };
        error.map_or(
            Ok(notes
                .iter()
                .take(5)
                .fold(summary, |text, note| format!("{text} {}", sentence(note)))),
            Err,
        )
    }

    fn import_list(self, text: &str) -> Outcome {
        let stored = Stored::parse(text)
            .map_err(|error| format!("this is no list of diagrams that can be read: {error}"))?;
        let cut = if stored.is_cut_short {
            " The list was cut short, so its end is missing."
        } else {
            ""
        };
        let records: Vec<_> = stored.into_saved().collect();
        let offered = records.iter().filter(|record| record.is_listed()).count();
        let added = self.lists.save(records).ok_or("the list could not be stored")?;
        let known = if added < offered {
            format!(
                "; {} in the list already",
                if offered - added == 1 {
                    "1 was".to_owned()
                } else {
                    format!("{} were", offered - added)
                }
            )
        } else {
            String::new()
        };
        self.studio.tab.set(Tab::Saved);
        Ok(format!("Imported {}{known}.{cut}", counted(added, "diagram")))
    }

    /// Takes only exported lists, and names any other file.
    pub fn open_lists(self, chosen: Vec<File>) {
        spawn_local(self.sort_out(chosen, Wanted::Lists));
    }

    /// SVG files and zips are a theme. The rest are told by what they hold.
    fn open_files(self, chosen: Vec<File>) {
        let is_theme = |file: &File| {
            is_zip(&file.name())
                || file.name().to_ascii_lowercase().ends_with(".svg")
                || file.name() == "theme.txt"
        };
        let (theme, others): (Vec<_>, Vec<_>) = chosen.into_iter().partition(is_theme);
        if !theme.is_empty() {
            self.studio.tab.set(Tab::Style);
            spawn_local(async move {
                let notes = self.themes.import(theme).await.unwrap_or_else(|error| vec![error]);
                self.studio.notices.show(&sentence(&notes[..notes.len().min(6)].join("; ")));
            });
        }
        let (pictures, others): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|file| file.type_().starts_with("image/"));
        if !pictures.is_empty() {
            self.pictures.open(pictures);
        }
        if !others.is_empty() {
            spawn_local(self.sort_out(others, Wanted::Anything));
        }
    }

    async fn sort_out(self, chosen: Vec<File>, wanted: Wanted) {
        let (mut texts, mut has_games, mut errors) = (Vec::new(), false, Vec::new());
        let mut pictures = Vec::new();
        self.file.error.set(String::new());
        for file in chosen {
            let outcome = match ask_with(&Identify, &file, &Ticket::default()).await {
                Ok(FileKind::SavedList(text)) => {
                    self.import_list(&text).map(|remark| self.studio.say(&remark))
                }
                Ok(FileKind::Unreadable(why)) | Err(why) => Err(why),
                Ok(_) if wanted == Wanted::Lists => self.import_list("").map(drop),
                Ok(FileKind::Picture) => {
                    pictures.push(file.clone());
                    Ok(())
                }
                Ok(kind) => {
                    has_games |= matches!(kind, FileKind::Games);
                    texts.push((file.name(), file.clone().into()));
                    Ok(())
                }
            };
            errors.extend(outcome.err().map(|why| format!("{}: {}", file.name(), sentence(&why))));
        }
        self.file.error.set(errors.join(" "));
        dom::show_soon(".file .card-head");
        if !pictures.is_empty() {
            self.pictures.open(pictures);
        }
        if !texts.is_empty() {
            self.file.open(texts, has_games);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Lists,
    Anything,
}
