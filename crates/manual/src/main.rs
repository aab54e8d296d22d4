//! Markdown on standard input, HTML on standard output. scripts/website/manual.py does the rest.

use std::io;

use pulldown_cmark::{Event, Options, Parser, html};

fn main() -> io::Result<()> {
    let markdown = io::read_to_string(io::stdin())?;
    // The documents have no HTML, so angle brackets are text.
    let events = Parser::new_ext(&markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    html::write_html_io(io::stdout().lock(), events)
}
