//! `render`.

use std::{io::Read, path::Path};

use super::{
    Failure, Report,
    input::{self, Results},
    moment::Moment,
    output::{ending, replace_file},
    records::Content,
    themes::load_themes,
};
use crate::{
    board::Document,
    import,
    link::{Format, ImageQuery, Link, Subject},
    render::{self, Animation, Image, RenderError, Style, Themes},
};

const LARGEST_INPUT: usize = 2 << 20;

pub(super) struct Request<'a> {
    pub query: &'a str,
    pub output: &'a Path,
    pub at: Option<Moment>,
    pub style: Option<&'a str>,
    pub themes: Option<&'a Path>,
}

pub(super) fn encode(image: Image, format: Format) -> Result<Vec<u8>, RenderError> {
    match format {
        Format::Png => image.png(),
        Format::Svg => Ok(image.svg.into_bytes()),
    }
}

type Encoder = fn(Image) -> Result<Vec<u8>, RenderError>;

/// A style with the keys of a query laid over it.
pub(super) fn restyled(style: &Style, keys: &str) -> Result<Style, Failure> {
    let old = ImageQuery::new(Subject::Board(Document::default()), style.clone());
    let query = format!("{old}&{}", keys.trim_start_matches('?'));
    Ok(query.parse::<ImageQuery>().map_err(Failure::input)?.style)
}

/// The one position or game in a text.
fn content(text: &str, report: &mut Report) -> Result<Content, Failure> {
    let mut contents: Vec<_> = import::all(text)
        .into_iter()
        .filter_map(|record| Content::of(record.entry, None, report))
        .collect();
    if contents.len() > 1 {
        report.say(
            "warning",
            None,
            &format!("drew the first of {} positions or games", contents.len()),
        );
    }
    contents.truncate(1);
    contents.pop().ok_or_else(|| Failure::input("the input has no position"))
}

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
    let mut text = request.query.to_owned();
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
    let is_query = (import::names_a_diagram(&text)
        || text.contains("fen=") && text.parse::<ImageQuery>().is_ok())
        && !import::is_list(&text)
        || text.contains('=') && !text.contains(['/', ' ', '%']);
    let linked = text.parse::<Link>().ok().filter(|_| is_query);
    let mut style = linked.as_ref().map(|link| link.style.clone()).unwrap_or_default();
    if let Some(keys) = request.style {
        style = restyled(&style, keys)?;
    }
    let themes = load_themes(request.themes, report)?;
    let shows_a_game = linked.is_some_and(|link| !link.games.is_empty())
        && (format.is_none() || request.at.is_some());
    let drawn = if is_query && !shows_a_game {
        let query: ImageQuery = text.parse().map_err(Failure::input)?;
        still(&ImageQuery { style, ..query }, format.ok_or_else(wrong_ending)?, &themes, report)
    } else {
        let content = content(&text, report)?;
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
