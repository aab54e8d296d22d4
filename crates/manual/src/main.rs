//! Markdown on standard input, HTML on standard output. scripts/website/manual.py does the rest.

use std::io;

use pulldown_cmark::{Options, Parser, html};

fn main() -> io::Result<()> {
    let markdown = io::read_to_string(io::stdin())?;
    html::write_html_io(io::stdout().lock(), Parser::new_ext(&markdown, Options::ENABLE_TABLES))
}
