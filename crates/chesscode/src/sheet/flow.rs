//! Pages that fill from the top. All lengths are in points.

use qrcodegen::QrCode;

use super::Paper;
use crate::{
    board::Document,
    render::{self, Font, Image, Layout, NAMESPACES, Style, Themes, escape, wrap},
    wording::decimal,
};

/// Wide enough for any office printer.
pub(super) const MARGIN: u32 = 42;

const POINTS_PER_METRE: u32 = 2835;

/// How a text is set.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub size: u32,
    pub is_bold: bool,
    pub is_centred: bool,
}

impl Type {
    pub const fn plain(size: u32) -> Type {
        Type { size, is_bold: false, is_centred: false }
    }

    pub const fn bold(self) -> Type {
        Type { is_bold: true, ..self }
    }

    pub const fn centred(self) -> Type {
        Type { is_centred: true, ..self }
    }

    pub const fn leading(self) -> u32 {
        self.size * 4 / 3
    }

    /// Breaks a text into lines of this width.
    pub fn lines(self, text: &str, width: u32) -> Vec<String> {
        wrap(text, width, Font { size: self.size, is_bold: self.is_bold })
    }
}

pub(super) const TITLE: Type = Type::plain(20).bold().centred();
pub(super) const HEADING: Type = Type::plain(12).bold();
pub(super) const BODY: Type = Type::plain(11);
pub(super) const SMALL: Type = Type::plain(9);

pub(super) struct Flow<'a> {
    paper: Paper,
    themes: &'a Themes,
    pages: Vec<Image>,
    /// The page in hand, and the drawings of pieces that it has.
    markup: String,
    definitions: Vec<String>,
    notes: Vec<String>,
    /// What had to be left out of any page. It joins the notes of the first.
    pub omissions: Vec<String>,
    /// Where the next thing goes.
    pub y: u32,
}

impl<'a> Flow<'a> {
    pub fn new(paper: Paper, themes: &'a Themes) -> Flow<'a> {
        Flow {
            paper,
            themes,
            pages: Vec::new(),
            markup: String::new(),
            definitions: Vec::new(),
            notes: Vec::new(),
            omissions: Vec::new(),
            y: MARGIN,
        }
    }

    /// The width between the margins.
    pub fn width(&self) -> u32 {
        self.paper.points()[0] - 2 * MARGIN
    }

    /// The height that is left on this page.
    pub fn room(&self) -> u32 {
        (self.paper.points()[1] - MARGIN).saturating_sub(self.y)
    }

    /// Ends the page, unless it is empty.
    pub fn turn_page(&mut self) {
        self.y = MARGIN;
        if self.markup.is_empty() {
            return;
        }
        let [width, height] = self.paper.points();
        let svg = format!(
            r#"<svg {NAMESPACES} width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">{}{}</svg>"#,
            std::mem::take(&mut self.definitions).concat(),
            std::mem::take(&mut self.markup)
        );
        let mut page = Image::of_svg(svg, width, height);
        (page.notes, page.pixels_per_metre) =
            (std::mem::take(&mut self.notes), Some(POINTS_PER_METRE));
        self.pages.push(page);
    }

    /// Turns the page unless this much is left on it.
    pub fn keep_together(&mut self, height: u32) {
        if self.room() < height {
            self.turn_page();
        }
    }

    pub fn finish(mut self) -> Vec<Image> {
        self.turn_page();
        if let Some(first) = self.pages.first_mut() {
            first.notes.append(&mut self.omissions);
        }
        self.pages
    }

    /// Sets lines in a column, and returns the height below them.
    pub fn lines_at(
        &mut self,
        lines: &[String],
        [x, mut y]: [u32; 2],
        width: u32,
        set: Type,
    ) -> u32 {
        let (x, anchor) =
            if set.is_centred { (x + width / 2, r#" text-anchor="middle""#) } else { (x, "") };
        let weight = if set.is_bold { r#" font-weight="bold""# } else { "" };
        for line in lines {
            let (base, size) = (y + set.size, set.size);
            self.markup += &format!(
                r#"<text x="{x}" y="{base}" font-size="{size}"{anchor}{weight}>{}</text>"#,
                escape(line)
            );
            y += set.leading();
        }
        y
    }

    pub fn text_at(&mut self, text: &str, at: [u32; 2], width: u32, set: Type) -> u32 {
        self.lines_at(&set.lines(text, width), at, width, set)
    }

    /// Sets a text across the page, and on over the next if it is long.
    pub fn paragraph(&mut self, text: &str, set: Type) {
        let lines = set.lines(text, self.width());
        for line in &lines {
            self.keep_together(set.leading());
            self.y = self.lines_at(std::slice::from_ref(line), [MARGIN, self.y], self.width(), set);
        }
        self.y += if lines.is_empty() { 0 } else { set.size * 2 / 3 };
    }

    /// Strokes a path. A dashed one is for the scissors.
    pub fn stroke(&mut self, path: &str, dashes: &str) {
        self.markup += &format!(
            r##"<path d="{path}" fill="none" stroke="#000000" stroke-width=".6" stroke-dasharray="{dashes}"/>"##
        );
    }

    pub fn fill(&mut self, path: &str, color: &str, transform: &str) {
        self.markup += &format!(r#"<path d="{path}" fill="{color}" transform="{transform}"/>"#);
    }

    /// The QR code of an address, if there is one and it fits, and the side that it needs.
    pub fn link_code(&mut self, address: &str) -> Option<(QrCode, u32)> {
        let code = QrCode::encode_text(
            Some(address).filter(|address| !address.is_empty())?,
            qrcodegen::QrCodeEcc::Low,
        );
        if code.is_err() {
            self.omissions
                .push("the link is too long for a QR code, so the handout has none".to_owned());
        }
        // Half a millimetre a module is what phones read from an office print.
        code.ok()
            .map(|code| (code.size() as u32 * 3 / 2, code))
            .map(|(side, code)| (code, side.max(90)))
    }

    /// Draws a QR code with its top left corner at a point.
    pub fn code(&mut self, code: &QrCode, [left, top]: [u32; 2], side: u32) {
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let scale = decimal(side.into(), code.size() as u64, 4);
        self.fill(&path, "#000000", &format!("translate({left} {top}) scale({scale})"));
    }

    /// Draws a board as large as fits a box, at the top and in the middle. Returns its left edge,
    /// its width and its height.
    pub fn diagram(
        &mut self,
        board: &Document,
        style: &Style,
        [x, y]: [u32; 2],
        [width, height]: [u32; 2],
    ) -> [u32; 3] {
        let (board, style) = (
            Document { caption: String::new(), ..board.clone() },
            Style { square: 100, ..style.clone() },
        );
        let layout = Layout::of(&board, &style);
        let scale = (width * 10_000 / layout.width).min(height * 10_000 / layout.height);
        let [wide, tall] = [layout.width, layout.height].map(|side| side * scale / 10_000);
        let (left, inset, top) = (x + (width - wide) / 2, layout.inset, layout.top);
        let scale = decimal(scale.into(), 10_000, 4);
        self.markup += &format!(
            r#"<g role="img" aria-label="Chess diagram" transform="translate({left} {y}) scale({scale}) translate({inset} {top})">"#
        );
        // In a web page, ids must differ from those of other pages and of the editor's board.
        let prefix = format!("page{}-", self.pages.len() + 1);
        let mut inset = render::inset(&board, &style, self.themes, &prefix);
        inset.definitions.retain(|definition| !self.definitions.contains(definition));
        self.definitions.extend(inset.definitions);
        self.markup += &(inset.markup + "</g>");
        self.notes.extend(inset.notes);
        [left, wide, tall]
    }
}
