//! `render`.

use std::{io::Read, path::Path};

use super::{
    Failure, Report,
    input::{self, Results},
    output::{ending, replace_file},
    themes::load_themes,
};
use crate::{
    board::{Document, Letters},
    commands::{Content, Drawing, Moment, Remarks, restyled},
    link::{Format, ImageQuery, Subject},
    render::{self, Animation, Image, RenderError, Style, Themes},
};

const LARGEST_INPUT: usize = 2 << 20;

pub(super) struct Request<'a> {
    pub query: &'a str,
    pub output: &'a Path,
    pub at: Option<Moment>,
    pub style: Option<&'a str>,
    pub letters: &'a Letters,
    pub themes: Option<&'a Path>,
}

pub(super) fn encode(image: Image, format: Format) -> Result<Vec<u8>, RenderError> {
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

fn still(
    query: &ImageQuery,
    encoder: Encoder,
    themes: &Themes,
    report: &mut Report,
) -> Result<Vec<u8>, RenderError> {
    let image = query.render(themes)?;
    image.notes.iter().for_each(|note| report.say("note", None, note));
    encoder(image)
}

/// The argument, or for `-` standard input.
fn given(argument: &str, report: &mut Report) -> Result<String, Failure> {
    let mut text = argument.to_owned();
    if text == "-" {
        let mut bytes = Vec::new();
        input::open_chess(None, Results::AtTheEnd, report)?
            .take(LARGEST_INPUT as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(input::unreadable)?;
        if bytes.len() > LARGEST_INPUT {
            return Err(Failure::input(
                "the input is over 2 MiB; render draws one position or game",
            ));
        }
        text = String::from_utf8_lossy(&bytes).into_owned();
    } else if !text.contains('=') && Path::new(&text).is_file() {
        return Err(Failure::Usage(format!(
            "{text} is a file; to draw what it holds, use render - < FILE"
        )));
    }
    Ok(text)
}

pub(super) fn render(request: &Request, report: &mut Report) -> Result<(), Failure> {
    let wrong_ending = || {
        Failure::Usage(format!(
            "{} must end in .png, .svg or .pdf, or for a game in .gif",
            request.output.display()
        ))
    };
    let format: Option<Encoder> = match &ending(request.output)[..] {
        "png" => Some(|image| encode(image, Format::Png)),
        "svg" => Some(|image| encode(image, Format::Svg)),
        "pdf" => Some(|image| render::pdf(&[image])),
        "gif" => None,
        _ => return Err(wrong_ending()),
    };
    let text = given(request.query, report)?;
    let mut drawing = Drawing::new(&text, request.letters);
    if let Some(keys) = request.style {
        drawing.style = restyled(&drawing.style, keys).map_err(Failure::input)?;
    }
    let (themes, style) = (load_themes(request.themes, report)?, drawing.style.clone());
    let drawn = if let Some(query) = drawing.query(format.is_none() || request.at.is_some()) {
        still(&query.map_err(Failure::input)?, format.ok_or_else(wrong_ending)?, &themes, report)
    } else {
        let Some(content) = drawing.content(report) else { return Ok(()) };
        let at = match (format, &content) {
            (None, Content::Position(_)) => return Err(wrong_ending()),
            (None, _) => request.at.or(Some(Moment::Every)),
            (Some(_), _) if request.at == Some(Moment::Every) => {
                return Err(Failure::Usage("--at every needs a file that ends in .gif".to_owned()));
            }
            (Some(_), _) => request.at,
        };
        let Some(mut positions) = content.positions(at, None, report) else { return Ok(()) };
        match format {
            Some(format) => still(
                &ImageQuery::new(Subject::Board(positions.swap_remove(0)), style),
                format,
                &themes,
                report,
            ),
            None => animate(&positions, &style, &themes),
        }
    };
    replace_file(request.output, &drawn.map_err(Failure::input)?)
}

pub(super) fn url(
    text: &str,
    service: &str,
    letters: &Letters,
    report: &mut Report,
) -> Result<(), Failure> {
    let text = given(text, report)?;
    let Some(query) = Drawing::new(&text, letters).still(None, report) else { return Ok(()) };
    let query = query.for_fen2();
    query.warnings().iter().for_each(|warning| report.say("warning", None, warning));
    let service = service.trim_end_matches(['?', '&']);
    report.result(&format!(
        "{service}{}{}",
        if service.contains('?') { '&' } else { '?' },
        query.query
    ))
}
