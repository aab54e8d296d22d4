//! Whatever comes in: pasted text, a link in the address bar, and files. The library says what each is.

use chesscode::{
    Models,
    import::{self, Content, FileKind, Item},
    link::Link,
    notation::{AnyNotation, Reading},
    trail,
    verdict::Carriers,
    wording::counted,
};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    DiagramLists, Editor, MessageStore, Notices, OpenFile, Panels, Pictures, Popup, Screen, Tab,
    ThemeShelf, address, sentence, sentences,
};
use crate::{
    platform::files,
    state::{PastedList, Refusals, Run, Tool, Work, stored_v1::Stored},
    worker::{
        client::{Ticket, ask, ask_with},
        files::{Identify, Unpack},
        games::ReadCode,
    },
};

/// More than a browser’s local storage could hold.
const LARGEST_LIST: f64 = 10e6;
/// The label of the field in Open.
const FIELD: &str = "Text to open";

/// What came of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// With notes on what was repaired.
    Whole(String),
    /// Up to this fault.
    Partly(String),
    Refused(String),
    /// Bytes that only the user can decide about.
    Undecided(Vec<Reading>),
}

#[derive(Clone, Copy)]
pub struct Opener {
    editor: Editor,
    message: MessageStore,
    pictures: Pictures,
    /// The reader has none, and takes nothing but boards and games.
    file: Option<OpenFile>,
    lists: DiagramLists,
    themes: ThemeShelf,
    panels: Panels,
    notices: Notices,
    models: RwSignal<Models>,
    refusals: RwSignal<Refusals>,
    /// The text that is to be opened, the notation that the user has named for it, and what came of it.
    pub text: RwSignal<String>,
    pub named: RwSignal<Option<AnyNotation>>,
    pub outcome: RwSignal<Option<Opened>>,
    /// The notice about the last thing that could not be opened.
    complaint: StoredValue<String>,
}

impl Opener {
    pub fn new(
        editor: Editor,
        message: MessageStore,
        pictures: Pictures,
        file: Option<OpenFile>,
    ) -> Opener {
        let refusals: RwSignal<Refusals> = expect_context();
        let (text, why) =
            refusals.read_untracked().of(FIELD, "").filter(|_| file.is_some()).unzip();
        Opener {
            editor,
            message,
            pictures,
            file,
            refusals,
            lists: expect_context(),
            themes: expect_context(),
            panels: expect_context(),
            notices: expect_context(),
            models: expect_context(),
            text: RwSignal::new(text.unwrap_or_default()),
            named: RwSignal::new(None),
            outcome: RwSignal::new(why.map(Opened::Refused)),
            complaint: StoredValue::default(),
        }
    }

    fn open_link(self, link: Link) {
        if link.puzzle {
            // The address then opens the player's page, and Back returns here.
            return drop(location().set_hash(&link.to_string()));
        }
        let (editor, piece, work) = (self.editor, link.piece.clone(), Work::from(link));
        if self.file.is_some() && work != editor.work() {
            self.lists.keep_before_link(&editor.work());
        }
        let is_makers = work.brief != Default::default() || !work.others.is_empty();
        editor.open(
            work,
            if is_makers {
                "Opened a puzzle as its maker has it, with its answers."
            } else {
                "Opened the link."
            },
        );
        self.panels.puzzle_maker.update(|open| *open |= is_makers);
        piece.into_iter().for_each(|piece| editor.tools.hand.write().tool = Tool::Place(piece));
    }

    /// Shows the screen that the address bar names, and opens any link there.
    pub fn open_address(self) {
        // `location.hash` would drop a last `#`, which may be a caption's sign of mate.
        let href = location().href().unwrap_or_default();
        let sealed = trail::find(&href).map(str::to_owned);
        let linked = import::address(&href).filter(|_| sealed.is_none());
        let unsealed = linked.clone().and_then(Result::ok).filter(|link| link.puzzle);
        let puzzle = sealed.or(unsealed.map(|link| link.to_string()));
        let is_named = |screen: &Screen| {
            location().hash().is_ok_and(|hash| hash.eq_ignore_ascii_case(screen.fragment()))
        };
        let named = [Screen::Reader, Screen::Worksheet].into_iter().find(is_named);
        let screen = puzzle.as_ref().map(|_| Screen::Player).or(named).unwrap_or_default();
        self.panels.popup.set(None);
        self.panels.puzzle.set(puzzle);
        self.panels.is_player_reading.set(false);
        self.panels.screen.set(screen);
        match linked.filter(|_| named.is_none()) {
            None => {}
            // It stays in the address, for a reload, and out of the visitor's own work.
            Some(Ok(link)) if link.puzzle => {}
            Some(Ok(link)) => {
                self.open_link(link);
                // Otherwise a reload would open the link again, over whatever has been done since.
                address::clear();
            }
            Some(Err(error)) => {
                self.text.set(href);
                self.outcome.set(Some(Opened::Refused(error.to_string())));
                self.complain(&format!("This link could not be opened: {error}."), "Mend it");
            }
        }
    }

    /// Says why something did not open, in place of any earlier complaint. A button leads to its text.
    fn complain(self, words: &str, button: &'static str) {
        self.notices
            .dismiss(&std::mem::replace(&mut *self.complaint.write_value(), words.to_owned()));
        match (words, button) {
            ("", _) => {}
            (_, "") => self.notices.show(words),
            _ => {
                self.notices.offer(words, button, move || self.panels.popup.set(Some(Popup::Open)))
            }
        }
    }

    /// Opens text that was pasted outside any field. The reader shows it in its own.
    pub fn paste(self, text: String) {
        self.text.set(text);
        self.named.set(None);
        spawn_local(async move {
            match self.open_text(None).await.filter(|_| self.file.is_some()) {
                Some(Opened::Refused(why)) => self.complain(&sentence(&why), "Mend the text"),
                Some(Opened::Undecided(_)) => self.panels.popup.set(Some(Popup::Open)),
                _ => {}
            }
        });
    }

    /// Shows what the text holds. There is no outcome if the user has gone on to another meanwhile.
    pub async fn open_text(self, run: Run) -> Option<Opened> {
        let text = self.text.get_untracked();
        self.outcome.set(None);
        let opened =
            if text.trim().is_empty() { return None } else { self.show(&text, run).await? };
        self.conclude(opened.clone());
        Some(opened)
    }

    /// Takes one of the readings that were offered.
    pub fn choose(self, reading: Reading) {
        self.editor.fill(None, |_| reading.document.clone());
        self.conclude(Opened::Whole(read_as(&reading)));
    }

    fn conclude(self, opened: Opened) {
        if self.file.is_some() {
            let why = if let Opened::Refused(why) = &opened { Some(why) } else { None };
            self.refusals.write().note(FIELD, "", &self.text.read_untracked(), why);
            self.complain("", "");
            match &opened {
                Opened::Whole(notes) => {
                    self.editor.say(notes);
                    self.text.set(String::new());
                    self.named.set(None);
                    return self.outcome.set(None);
                }
                Opened::Partly(fault) => self.complain(&sentence(fault), "Mend the text"),
                Opened::Refused(_) | Opened::Undecided(_) => {}
            }
        }
        self.outcome.set(Some(opened));
    }

    async fn show(self, text: &str, run: Run) -> Option<Opened> {
        if let Some(fragment) = trail::find(text) {
            drop(location().set_hash(fragment));
            return Some(Opened::Whole(String::new()));
        }
        let models = self.models.get_untracked();
        let content = match self.named.get_untracked() {
            None => import::text(text, models),
            Some(AnyNotation::Position(notation)) => {
                notation.read_with(text, models).map(Content::Position)
            }
            Some(AnyNotation::Game(notation)) => {
                let game =
                    ask(&ReadCode(notation as usize, text.to_owned()), &Ticket::default()).await;
                return match game.and_then(|game| game) {
                    Ok(game) => self
                        .take(vec![Item::Game(game)], text, run)
                        .await
                        .map(|()| Opened::Whole(format!("Read as {}.", notation.name()))),
                    Err(why) => Some(Opened::Refused(why)),
                };
            }
        };
        Some(match content {
            Err(error) => Opened::Refused(error.to_string()),
            Ok(Content::Position(reading)) => {
                self.take(vec![Item::Position(reading.document.clone())], text, run).await?;
                Opened::Whole(read_as(&reading))
            }
            Ok(Content::Link(link)) => {
                self.open_link(link);
                Opened::Whole("Opened the link, with its style.".to_owned())
            }
            Ok(Content::Choice(readings)) => Opened::Undecided(readings),
            Ok(Content::SavedList) => {
                self.import_list(text).map_or_else(Opened::Refused, Opened::Whole)
            }
            Ok(Content::List(list)) => match (ask(&list, &Ticket::default()).await, self.file) {
                _ if *self.text.read_untracked() != text => return None,
                (Err(why), _) => Opened::Refused(why),
                (Ok(None), None) => Opened::Refused(
                    "a message has at most 64 boards or games; open longer lists in the studio"
                        .to_owned(),
                ),
                (Ok(None), Some(file)) => {
                    file.open_pasted(text);
                    Opened::Whole("Opened the text as a file.".to_owned())
                }
                (Ok(Some(PastedList { items, outcome })), _) if items.is_empty() => {
                    Opened::Refused(outcome.err().unwrap_or_default())
                }
                (Ok(Some(PastedList { items, outcome })), _) => {
                    self.take(items, text, run).await?;
                    outcome.map_or_else(Opened::Partly, |notes| Opened::Whole(sentences(notes)))
                }
            },
        })
    }

    /// Puts in what a text holds, if that is still the text.
    async fn take(self, items: Vec<Item>, text: &str, run: Run) -> Option<()> {
        let (editor, mut new) = (self.editor, Carriers::default());
        items.iter().for_each(|item| drop(new.add(item.clone(), None, None)));
        let joins = self.message.is_joined_by(new, run).await;
        if *self.text.read_untracked() != text {
            return None;
        }
        let is_awaited = untrack(|| editor.with_base(run, |work| work.boards.awaits_one()));
        match &items[..] {
            _ if joins => editor.change_step(run, |step| step.add_parts(items)),
            // In the studio, a lone position leaves the other boards and a puzzle's story alone.
            [item @ (Item::Position(_) | Item::Game(_))]
                if item.moves().is_none() && (self.file.is_some() || is_awaited) =>
            {
                editor.fill(run, |_| item.clone().into_board())
            }
            _ => editor.change_step(run, |step| step.open_items(items)),
        }
        Some(())
    }

    fn import_list(self, text: &str) -> Result<String, String> {
        self.file.ok_or("this is a list of saved diagrams, which the studio opens")?;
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
        let known = match offered - added {
            0 => String::new(),
            1 => "; 1 was in the list already".to_owned(),
            known => format!("; {known} were in the list already"),
        };
        self.panels.tab.set(Tab::Saved);
        Ok(format!("Imported {}{known}.{cut}", counted(added, "diagram")))
    }

    async fn open_list(self, file: &File) -> Result<(), String> {
        if file.size() > LARGEST_LIST {
            return Err("the list is over the limit of 10 MB".to_owned());
        }
        self.import_list(&files::read_text(file).await?).map(|remark| self.editor.say(&remark))
    }

    fn show_errors(self, errors: Vec<(&File, String)>) {
        let named = errors.iter().map(|(file, why)| format!("{}: {}", file.name(), sentence(why)));
        self.complain(&named.collect::<Vec<_>>().join(" "), "");
    }

    /// Takes only exported lists, and names any other file.
    pub fn open_lists(self, chosen: Vec<File>) {
        spawn_local(async move {
            let mut errors = Vec::new();
            for file in &chosen {
                errors.extend(self.open_list(file).await.err().map(|why| (file, why)));
            }
            self.show_errors(errors);
        });
    }

    pub fn open_files(self, chosen: Vec<File>) {
        self.panels.popup.set(None);
        spawn_local(self.sort_out(chosen));
    }

    async fn sort_out(self, chosen: Vec<File>) {
        let (mut texts, mut pictures, mut theme) = (Vec::new(), Vec::new(), Vec::new());
        let (mut unpacked, mut errors) = (Vec::new(), Vec::new());
        for file in &chosen {
            let kind = match files::read_start(file).await {
                Ok(start) => match ask(&Identify(file.name(), start), &Ticket::default()).await {
                    Ok(kind) => Ok(kind),
                    Err(why) => return self.complain(&sentence(&why), ""),
                },
                Err(why) => Err(why),
            };
            match kind {
                Ok(FileKind::Text) if self.file.is_some() => {
                    texts.push((file.name(), file.clone().into()))
                }
                Ok(FileKind::Text) => {
                    match ask_with(&Unpack, file, &Ticket::default()).await.and_then(|text| text) {
                        Ok(text) => unpacked.push(text),
                        Err(why) => errors.push((file, why)),
                    }
                }
                // The picture reader knows best what to say of a PDF.
                Ok(FileKind::Picture | FileKind::Pdf) => pictures.push(file.clone()),
                Ok(FileKind::Theme) if self.file.is_some() => theme.push(file.clone()),
                Ok(FileKind::Puzzle) => match files::read_text(file).await {
                    Ok(text) => trail::find(&text)
                        .into_iter()
                        .for_each(|fragment| drop(location().set_hash(fragment))),
                    Err(why) => errors.push((file, why)),
                },
                Ok(FileKind::SavedList) => {
                    errors.extend(self.open_list(file).await.err().map(|why| (file, why)))
                }
                Ok(other) => errors
                    .push((file, format!("this is {other}, not text with positions or games"))),
                Err(why) => errors.push((file, why)),
            }
        }
        self.show_errors(errors);
        if !pictures.is_empty() {
            self.pictures.open(pictures);
        }
        if !unpacked.is_empty() {
            self.paste(unpacked.join("\n\n"));
        }
        if let Some(file) = self.file.filter(|_| !texts.is_empty()) {
            file.open(texts);
        }
        if !theme.is_empty() {
            self.panels.tab.set(Tab::Style);
            let notes = self.themes.import(theme).await.unwrap_or_else(|error| vec![error]);
            self.notices.show(&sentence(&notes[..notes.len().min(6)].join("; ")));
        }
    }
}

fn read_as(reading: &Reading) -> String {
    let name = if reading.document.operations.is_empty() { reading.notation.name() } else { "EPD" };
    format!("Read as {name}. {}", sentences(&reading.notes)).trim_end().to_owned()
}
