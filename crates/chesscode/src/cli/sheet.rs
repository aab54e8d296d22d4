//! `sheet`.

use std::path::Path;

use super::{
    Failure, Report,
    arguments::Sheet,
    input::{self, Opened, Results},
    output::{ending, replace_file},
    read::{self, Pictures, Seen},
    themes::load_themes,
};
use crate::{
    board::{Document, Letters},
    commands::{Content, Moment, Remarks, moment, restyled},
    game::Game,
    import::{Entry, Record, Records, Source},
    picture,
    render::{self, Themes},
    sheet::{Selection, Task, Worksheet},
};

/// Gathers the tasks that are selected.
struct Picker {
    selection: Selection,
    at: Option<Moment>,
    letters: Letters,
    /// How many records have had the theme and the rating.
    admitted: u32,
    tasks: Vec<Task>,
}

impl Picker {
    fn is_done(&self) -> bool {
        self.selection.numbers.as_ref().is_some_and(|numbers| self.admitted >= *numbers.end())
    }

    fn wants(&mut self, game: Option<&Game>) -> bool {
        self.selection.admits(game) && {
            self.admitted += 1;
            self.selection.numbers.as_ref().is_none_or(|numbers| numbers.contains(&self.admitted))
        }
    }

    fn add(
        &mut self,
        content: Content,
        line: Option<u64>,
        report: &mut Report,
    ) -> Result<(), Failure> {
        let at = match (&content, self.at) {
            (Content::Puzzle(_), None | Some(Moment::Task)) => Some(Moment::Plies(1)),
            (_, at) => at,
        };
        match content {
            Content::Position(board) if self.wants(None) => self.tasks.push(Task::at(board)),
            Content::Position(_) => {}
            content => {
                let Some(game) = content.game(line, report).filter(|game| self.wants(Some(game)))
                else {
                    return Ok(());
                };
                match moment::nodes(&game, at) {
                    Ok(nodes) => {
                        self.tasks.extend(nodes.into_iter().map(|node| Task::in_game(&game, node)))
                    }
                    Err(cause) => report.failure(line, &cause),
                }
            }
        }
        if self.tasks.len() > Worksheet::MOST_TASKS {
            return Err(Failure::input(
                "a sheet has a limit of 500 diagrams; choose some with --range, such as --range 1-500",
            ));
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, report: &mut Report) -> Result<(), Failure> {
        match input::open_any(Some(path), Results::AtTheEnd, report)? {
            Opened::Picture(bytes) => {
                let (Seen::Still(boards) | Seen::Frames(boards)) =
                    Pictures::new(1, report).look(path, bytes, report)?;
                for (place, scan) in picture::scan(&boards, None, None).into_iter().enumerate() {
                    read::remark(&read::board_name(path, place, boards.len()), &scan, report);
                    // A picture does not say whose move it is, but diagrams have the mover at the bottom.
                    let board = Document { turn: scan.view, ..scan.diagram.into() };
                    self.add(Content::Position(board), None, report)?;
                }
            }
            Opened::Text(text) => {
                let mut records =
                    Records::new(text, Source::Auto).with_letters(self.letters.clone());
                while !self.is_done()
                    && let Some(Record { line, entry }) =
                        records.next().transpose().map_err(input::unreadable)?
                {
                    // A game with a wrong move would print a wrong key.
                    let is_faulty =
                        matches!(&entry, Entry::Game(reading) if reading.fault.is_some());
                    if let Some(content) =
                        Content::of(entry, Some(line), report).filter(|_| !is_faulty)
                    {
                        self.add(content, Some(line), report)?;
                    }
                }
            }
        }
        report.progress.finish_and_clear();
        Ok(())
    }
}

fn images(sheet: &Worksheet, themes: &Themes) -> Result<Vec<u8>, render::RenderError> {
    let (style, mut files) = (sheet.image_style(), Vec::new());
    for task in &sheet.tasks {
        files.push((&task.board, render::board(&task.board, &style, themes)?.png()?));
    }
    render::zip(&files, "png")
}

pub(super) fn sheet(arguments: &Sheet, report: &mut Report) -> Result<(), Failure> {
    let (output, title) = (&arguments.output, arguments.title.clone());
    if !["pdf", "zip"].contains(&&ending(output)[..]) {
        return Err(Failure::Usage(format!(
            "{} must end in .pdf, or for images in .zip",
            output.display()
        )));
    } else if title.chars().count() > Worksheet::LONGEST_TITLE {
        return Err(Failure::Usage("the title is over the limit of 120 characters".to_owned()));
    }
    let style = restyled(&Worksheet::default().style, &arguments.style).map_err(Failure::input)?;
    let themes = load_themes(arguments.themes.as_deref(), report)?;
    let selection = Selection {
        theme: arguments.theme.clone(),
        rating: arguments.rating.clone(),
        numbers: arguments.range.clone(),
    };
    let mut picker = Picker {
        selection,
        at: arguments.at,
        letters: arguments.letters.letters.clone(),
        admitted: 0,
        tasks: Vec::new(),
    };
    for path in &arguments.files {
        match picker.add_file(path, report) {
            Err(failure) if picker.tasks.len() <= Worksheet::MOST_TASKS => {
                report.failure(None, &failure)
            }
            outcome => outcome?,
        }
    }
    if picker.tasks.is_empty() {
        let which = if picker.selection == Selection::default() {
            ""
        } else {
            " with that range, theme and rating"
        };
        return Err(Failure::input(format!(
            "the input has no position{which}, so no file was written"
        )));
    }
    let sheet = Worksheet {
        title,
        name_line: !arguments.no_name,
        per_page: arguments.per_page,
        answer_lines: arguments.answer_lines,
        key: !arguments.no_key,
        paper: arguments.paper,
        style,
        tasks: picker.tasks,
    };
    let file = if ending(output) == "zip" {
        images(&sheet, &themes)
    } else {
        let pages = sheet.pages(&themes);
        let mut notes: Vec<&String> = pages.iter().flat_map(|page| &page.notes).collect();
        notes.dedup();
        notes.iter().for_each(|note| report.say("warning", None, note));
        render::pdf(&pages)
    };
    replace_file(output, &file.map_err(Failure::input)?)
}
