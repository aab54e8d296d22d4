//! `render`.

use std::{io::Read, path::Path};

use chesscode::{
    board::{Document, Letters},
    game::Moment,
    import::{Drawing, Item, Record, Source},
    link::Format,
    render::{self, Animation, Image, RenderError, Style, Themes},
};

use crate::{
    arguments::Render,
    input::{self, Results},
    output::{ending, replace_file},
    records::Data,
    remarks::Listener,
    report::{Failure, Report},
    themes::load_themes,
};

const LARGEST_INPUT: usize = 2 << 20;
const MOST_ROWS: usize = 10_000;

pub fn encode(image: Image, format: Format) -> Result<Vec<u8>, RenderError> {
    match format {
        Format::Png => image.png(),
        Format::Svg => Ok(image.svg.into_bytes()),
    }
}

type Encoder = fn(Image) -> Result<Vec<u8>, RenderError>;

fn animate(frames: &[Document], style: &Style, themes: &Themes) -> Result<Vec<u8>, RenderError> {
    let first = render::board(&frames[0], style, themes)?;
    let mut animation = Animation::new(first.width, first.height)?;
    frames
        .iter()
        .try_for_each(|frame| animation.add(render::board(frame, style, themes)?.pixels()?))?;
    animation.finish()
}

fn standard_input(letters: &Letters, report: &mut Report) -> Result<Drawing, Failure> {
    let text = match input::open_chess(None, Results::AtTheEnd, report)? {
        Data::Text(text) => text,
        parquet => {
            let mut records: Vec<Record> = Vec::new();
            parquet.reader(Source::Auto, letters)?.for_each(|record| {
                records.push(record);
                records.len() < MOST_ROWS
            })?;
            if records.len() == MOST_ROWS {
                return Err(Failure::input(
                    "the file has many rows, and render draws one; unpack --range picks it",
                ));
            }
            return Drawing::of(records).map_err(Failure::input);
        }
    };
    let mut bytes = Vec::new();
    text.take(LARGEST_INPUT as u64 + 1).read_to_end(&mut bytes).map_err(input::unreadable)?;
    if bytes.len() > LARGEST_INPUT {
        return Err(Failure::input("the input is over 2 MiB; render draws one position or game"));
    }
    Drawing::read(&String::from_utf8_lossy(&bytes), letters).map_err(Failure::input)
}

/// Reads the argument, or for `-` standard input.
fn read(text: &str, letters: &Letters, report: &mut Report) -> Result<Drawing, Failure> {
    let mut drawing = if text == "-" {
        standard_input(letters, report)?
    } else if !text.contains('=') && Path::new(text).is_file() {
        return Err(Failure::Usage(format!(
            "{text} is a file; to draw what it holds, use render - < FILE"
        )));
    } else {
        Drawing::read(text, letters).map_err(Failure::input)?
    };
    for record in std::mem::take(&mut drawing.records) {
        report.notes(None, record.notes);
        record.fault.into_iter().for_each(|fault| report.failure(Some(fault.line), fault.cause));
    }
    Ok(drawing)
}

pub fn render(request: &Render, report: &mut Report) -> Result<(), Failure> {
    let wrong_ending = || {
        Failure::Usage(format!(
            "{} must end in .png, .svg or .pdf, or for a game in .gif",
            request.output.display()
        ))
    };
    let format: Option<Encoder> = match &ending(&request.output)[..] {
        "png" => Some(|image| encode(image, Format::Png)),
        "svg" => Some(|image| encode(image, Format::Svg)),
        "pdf" => Some(|image| render::pdf(&[image])),
        "gif" => None,
        _ => return Err(wrong_ending()),
    };
    let mut drawing = read(&request.query, &request.letters.letters, report)?;
    if let Some(keys) = &request.style {
        drawing.style = drawing.style.with_keys(keys).map_err(Failure::input)?;
    }
    let themes = load_themes(request.themes.as_deref(), report)?;
    let drawn = match (format, request.at) {
        (None, _) if matches!(drawing.item, Item::Position(_)) => return Err(wrong_ending()),
        (None, at) => {
            let frames = drawing.item.positions(at.or(Some(Moment::Every)));
            animate(&frames.map_err(Failure::input)?, &drawing.style, &themes)
        }
        (Some(_), Some(Moment::Every)) => {
            return Err(Failure::Usage("--at every needs a file that ends in .gif".to_owned()));
        }
        (Some(encoder), at) => {
            let image = drawing
                .still(at)
                .map_err(Failure::input)?
                .render(&themes)
                .map_err(Failure::input)?;
            image.notes.iter().for_each(|note| report.remark(note));
            encoder(image)
        }
    };
    replace_file(&request.output, &drawn.map_err(Failure::input)?)
}

pub fn url(
    text: &str,
    service: &str,
    letters: &Letters,
    report: &mut Report,
) -> Result<(), Failure> {
    let query = read(text, letters, report)?.still(None).map_err(Failure::input)?.for_fen2();
    query.warnings.iter().for_each(|warning| report.warn(None, warning));
    let service = service.trim_end_matches(['?', '&']);
    report.result(&format!(
        "{service}{}{}",
        if service.contains('?') { '&' } else { '?' },
        query.query
    ))
}
