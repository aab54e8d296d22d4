//! `sheet`.

use std::path::Path;

use chesscode::{
    board::{Document, Letters},
    import::{Item, ItemError, Record, Source, TaskPicker},
    message, picture,
    render::{self, Themes},
    sheet::{Selection, Worksheet},
};

use crate::{
    arguments::Sheet,
    input::{self, Opened, Results},
    output::{ending, replace_file},
    read::{self, Pictures, Seen},
    remarks::Listener,
    report::{Failure, Report},
    themes::load_themes,
};

fn is_full(picker: &TaskPicker) -> bool {
    picker.tasks.len() > Worksheet::MOST_TASKS
}

fn add_file(
    picker: &mut TaskPicker,
    path: &Path,
    letters: &Letters,
    report: &mut Report,
) -> Result<(), Failure> {
    match input::open_any(Some(path), Results::AtTheEnd, report)? {
        Opened::Picture(bytes) => {
            let (Seen::Still(boards) | Seen::Frames(boards)) =
                Pictures::new(1, report).look(path, bytes, report)?;
            for (place, scan) in
                picture::scan(&boards, None, message::Reader::new(None)).into_iter().enumerate()
            {
                let name = read::board_name(path, place, boards.len());
                if scan.diagram.has_unnamed() {
                    report.failure(None, format!("{name}: {}", read::REAL));
                    continue;
                }
                read::remark(&name, &scan, report);
                // A picture does not say whose move it is, but diagrams have the mover at the bottom.
                drop(picker.add(Item::Position(Document { turn: scan.view, ..scan.document() })));
            }
        }
        Opened::Chess(_) if picker.is_done() => {}
        Opened::Chess(data) => {
            let records =
                data.reader(Source::Auto, letters)?.with_progress(Results::AtTheEnd, report)?;
            records.for_each(|record| {
                let item = record.item.filter(|_| record.fault.is_none());
                report.with_item(Record { item, ..record }, |item| match picker.add(item) {
                    Err(ItemError::TooManyTasks) => Ok(()),
                    outcome => outcome,
                });
                !picker.is_done() && !is_full(picker)
            })?;
        }
    }
    report.progress.finish_and_clear();
    Ok(())
}

fn images(sheet: &Worksheet, themes: &Themes) -> Result<Vec<u8>, render::RenderError> {
    let mut files = Vec::new();
    for task in &sheet.tasks {
        files.push((
            task.board.clone(),
            render::board(&task.board, &sheet.image_style(task), themes)?.png()?,
        ));
    }
    render::zip(&files, "png")
}

pub fn sheet(arguments: &Sheet, report: &mut Report) -> Result<(), Failure> {
    let (output, title) = (&arguments.output, arguments.title.clone());
    if !["pdf", "zip"].contains(&&ending(output)[..]) {
        return Err(Failure::Usage(format!(
            "{} must end in .pdf, or for images in .zip",
            output.display()
        )));
    } else if title.chars().count() > Worksheet::LONGEST_TITLE {
        return Err(Failure::Usage("the title is over the limit of 120 characters".to_owned()));
    }
    let style = Worksheet::default().style.with_keys(&arguments.style).map_err(Failure::input)?;
    let themes = load_themes(arguments.themes.as_deref(), report)?;
    let selection = Selection {
        theme: arguments.theme.clone(),
        rating: arguments.rating.clone(),
        numbers: arguments.range.clone(),
    };
    let mut picker = TaskPicker::new(selection.clone(), arguments.at);
    for path in &arguments.files {
        add_file(&mut picker, path, &arguments.letters.letters, report)
            .unwrap_or_else(|failure| report.failure(None, failure));
        if is_full(&picker) {
            return Err(Failure::input(format!(
                "{}; choose some with --range, such as --range 1-500",
                ItemError::TooManyTasks
            )));
        }
    }
    if picker.tasks.is_empty() {
        let which = if selection == Selection::default() {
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
        move_letters: arguments.moves,
        address: String::new(),
        tasks: picker.tasks,
    };
    let file = if ending(output) == "zip" {
        images(&sheet, &themes)
    } else {
        let pages = sheet.pages(&themes);
        let mut notes: Vec<&String> = pages.iter().flat_map(|page| &page.notes).collect();
        notes.dedup();
        notes.iter().for_each(|note| report.warn(None, note));
        render::pdf(&pages)
    };
    replace_file(output, &file.map_err(Failure::input)?)
}
