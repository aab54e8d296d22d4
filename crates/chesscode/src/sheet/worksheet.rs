//! Numbered diagrams in a grid, and their key.

use qrcodegen::QrCode;

use super::{
    Paper, Task,
    flow::{BODY, Flow, MARGIN, SMALL, TITLE, Type},
};
use crate::{
    board::Document,
    game::MoveLetters,
    render::{Image, Layout, Style, Surface, Themes},
};

const GUTTER: u32 = 14;
const ANSWER_LINE: u32 = 17;
/// A larger QR code would squeeze the first page's diagrams, and follows the last instead.
const LARGEST_IN_A_HEAD: u32 = 130;

/// A handout of tasks. Start from [`Worksheet::default`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Worksheet {
    /// At the top of every page.
    pub title: String,
    /// Whether every page has a line for the pupil's name.
    pub name_line: bool,
    /// One of [`Worksheet::PER_PAGE`]. Any other number is rounded up to one.
    pub per_page: usize,
    /// The lines to write on under each diagram, up to three.
    pub answer_lines: u32,
    /// Whether the key follows, on a page of its own.
    pub key: bool,
    /// What it is printed on.
    pub paper: Paper,
    /// How the diagrams look: by default in black and white, with coordinates.
    pub style: Style,
    /// How the moves of the key are printed.
    pub move_letters: MoveLetters,
    /// The address at which it can be played, for a QR code, or nothing.
    pub address: String,
    /// In the order of their numbers.
    pub tasks: Vec<Task>,
}

impl Default for Worksheet {
    fn default() -> Worksheet {
        Worksheet {
            title: String::new(),
            name_line: true,
            per_page: 6,
            answer_lines: 1,
            key: true,
            paper: Paper::A4,
            style: Style { coordinates: true, square: 100, ..Style::default().for_print() },
            move_letters: MoveLetters::English,
            address: String::new(),
            tasks: Vec::new(),
        }
    }
}

fn way_in(flow: &mut Flow, (code, side): &(QrCode, u32)) {
    let middle = [MARGIN, flow.y + side / 2];
    flow.text_at("Scan the code to play these on a phone.", middle, flow.width() - side, SMALL);
    flow.code(code, [MARGIN + flow.width() - side, flow.y], *side);
    flow.y += side + 6;
}

impl Worksheet {
    /// How many diagrams a page can have.
    pub const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];
    /// The most tasks that the page and the command take.
    pub const MOST_TASKS: usize = 500;
    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 120;

    fn style_of(&self, task: &Task) -> Style {
        if task.surface == Surface::default() {
            self.style.clone()
        } else {
            self.style.on(task.surface)
        }
    }

    /// For a diagram as an image of its own, which has no heading to say who is to move.
    pub fn image_style(&self, task: &Task) -> Style {
        Style { turn_marker: true, ..self.style_of(task) }
    }

    fn columns_and_rows(&self) -> (u32, u32) {
        let fitting = Worksheet::PER_PAGE.iter().position(|&count| count >= self.per_page);
        [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4)][fitting.unwrap_or(5)]
    }

    fn head(&self, flow: &mut Flow) {
        let title: String = self.title.chars().take(Worksheet::LONGEST_TITLE).collect();
        flow.paragraph(&title.replace('\n', " "), Type { size: 17, ..TITLE });
        if self.name_line {
            flow.text_at("Name", [MARGIN, flow.y + 4], 60, BODY);
            flow.stroke(&format!("M{} {}h260", MARGIN + 38, flow.y + 17), "none");
            flow.y += 30;
        }
    }

    fn image(&self, task: &Task) -> Layout {
        Layout::of(
            &Document { caption: String::new(), ..task.board.clone() },
            &Style { square: 100, ..self.style_of(task) },
        )
    }

    /// The room that a problem's words and the hands take above and below a board, in hundredths of a square.
    fn margins(&self, task: &Task) -> [u32; 2] {
        let Layout { size, inset, top, height, .. } = self.image(task);
        [top - inset, height - top - inset - 100 * u32::from(size.ranks())]
    }

    fn page(&self, flow: &mut Flow, tasks: &[Task], first: usize) {
        let (columns, rows) = self.columns_and_rows();
        let (width, height) = ((flow.width() + GUTTER) / columns - GUTTER, flow.room() / rows);
        let (set, lines) = (if columns > 2 { SMALL } else { BODY }, self.answer_lines.min(3));
        // Captions may take half of what the diagrams would have, and all on a page get one size.
        let free = height - set.leading() - 10 - lines * ANSWER_LINE;
        let most = (free / 2 / SMALL.leading()) as usize;
        let caption = |(task, number): (&Task, usize)| {
            let mut lines = SMALL.lines(&task.board.caption, width);
            if lines.len() > most {
                lines.truncate(most);
                lines.last_mut().into_iter().for_each(|last| last.push('…'));
                flow.omissions.push(format!(
                    "the caption of diagram {number} was cut short; print fewer on a page"
                ));
            }
            lines
        };
        let captions: Vec<_> = tasks.iter().zip(first..).map(caption).collect();
        let words = captions.iter().map(Vec::len).max().unwrap_or(0) as u32 * SMALL.leading();
        let [most_above, most_below] =
            [0, 1].map(|side| tasks.iter().map(|task| self.margins(task)[side]).max().unwrap_or(0));
        for ((task, caption), place) in tasks.iter().zip(captions).zip(0..) {
            let (x, y) =
                (MARGIN + place % columns * (width + GUTTER), flow.y + place / columns * height);
            let side = (free - words).min(width);
            // Where there are coordinates, the squares begin a little in.
            let indent = (width - side) / 2 + if self.style.coordinates { side / 23 } else { 0 };
            // A problem's stipulation says who moves.
            let mover = if task.board.problem.is_some() {
                String::new()
            } else {
                format!(" {} to move", task.board.turn.player())
            };
            let heading = format!("{}.{mover}", first + place as usize);
            let top = flow.lines_at(&[heading], [x + indent, y], width, set.bold());
            let ([above, below], image) = (self.margins(task), self.image(task));
            let whole = image.height - above - below + most_above + most_below;
            // What its margins lack of the largest stays blank, so that the boards have one size and stand in line.
            let room = (free - words).min(if most_above + most_below > 0 {
                width * whole / image.width
            } else {
                u32::MAX
            });
            let [over, under] =
                [most_above - above, most_below - below].map(|lack| room * lack / whole);
            let top = top + over;
            let [.., tall] = flow.diagram(
                &task.board,
                &self.style_of(task),
                [x, top],
                [width, room - over - under],
            );
            flow.lines_at(&caption, [x, top + tall], width, SMALL.centred());
            let rule = |line| {
                format!(
                    "M{} {}h{}",
                    x + indent,
                    top + tall + words + line * ANSWER_LINE,
                    width - 2 * indent
                )
            };
            (1..=lines).for_each(|line| flow.stroke(&rule(line), "1 2"));
        }
        flow.turn_page();
    }

    fn key(&self, flow: &mut Flow) {
        let title = self.title.trim();
        flow.paragraph(
            &if title.is_empty() { "Answers".to_owned() } else { format!("Answers: {title}") },
            Type { size: 17, ..TITLE },
        );
        for (task, number) in self.tasks.iter().zip(1..) {
            let solution = if task.solution.trim().is_empty() {
                "No answer was given."
            } else {
                &self.move_letters.spell(&task.solution)
            };
            let (left, width) = (MARGIN + 48, flow.width() - 48);
            flow.keep_together(2 * BODY.leading());
            flow.text_at(&format!("({number})"), [MARGIN, flow.y], 48, BODY.bold());
            for (text, set) in [(solution, BODY), (&task.source, SMALL)] {
                for line in set.lines(text, width) {
                    flow.keep_together(set.leading());
                    flow.y = flow.lines_at(&[line], [left, flow.y], width, set);
                }
            }
            flow.y += 7;
        }
    }

    /// Its pages, the key last. If no task has a solution, there is no key.
    pub fn pages(&self, themes: &Themes) -> Vec<Image> {
        let mut flow = Flow::new(self.paper, themes);
        let (columns, rows) = self.columns_and_rows();
        let (per_page, mut code) = ((columns * rows) as usize, flow.link_code(&self.address));
        for (tasks, first) in self.tasks.chunks(per_page).zip((1..).step_by(per_page)) {
            self.head(&mut flow);
            code.take_if(|(_, side)| *side <= LARGEST_IN_A_HEAD)
                .inspect(|code| way_in(&mut flow, code));
            self.page(&mut flow, tasks, first);
        }
        if let Some(code) = code {
            way_in(&mut flow, &code);
            flow.turn_page();
        }
        if self.key && self.tasks.iter().any(|task| !task.solution.trim().is_empty()) {
            self.key(&mut flow);
        }
        flow.finish()
    }
}
