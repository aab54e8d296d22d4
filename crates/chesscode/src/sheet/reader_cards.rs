//! Cards to leave beside a board, which lead its finder to the reader.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{
    Paper,
    flow::{Flow, HEADING, MARGIN, SMALL},
};
use crate::render::{Image, Themes};

const COLUMNS: u32 = 2;
const ROWS: u32 = 4;
const HEIGHT: u32 = 150;
const PADDING: u32 = 16;
const CODE: u32 = 96;

/// One page of small cards to cut apart. Each has an address and its QR code, and nothing else.
pub fn reader_cards(address: &str, paper: Paper) -> Vec<Image> {
    let themes = Themes::default();
    let mut flow = Flow::new(paper, &themes);
    let (width, code) = (flow.width() / COLUMNS, QrCode::encode_text(address, QrCodeEcc::Medium));
    if code.is_err() {
        flow.omissions.push("the address is too long for a QR code".to_owned());
    }
    for place in 0..COLUMNS * ROWS {
        let (left, top) = (MARGIN + place % COLUMNS * width, MARGIN + place / COLUMNS * HEIGHT);
        flow.stroke(&format!("M{left} {top}h{width}v{HEIGHT}h-{width}z"), "5 4");
        code.iter().for_each(|code| flow.code(code, [left + PADDING, top + PADDING], CODE));
        let (x, room) = (left + CODE + 2 * PADDING, width - CODE - 3 * PADDING);
        let y = flow.text_at("This board has something to say", [x, top + PADDING], room, HEADING);
        flow.text_at(
            "Scan the code, then take a photo of the board or set up its pieces.",
            [x, y + 4],
            room,
            SMALL,
        );
        flow.text_at(
            address,
            [left + PADDING, top + PADDING + CODE + 10],
            width - 2 * PADDING,
            SMALL,
        );
    }
    flow.finish()
}
