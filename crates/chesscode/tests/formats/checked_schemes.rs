use chesscode::{
    board::{Cell, Document, Size},
    message::{self, DecodeError, EncodeError, Key, Medium, Mended, Scheme, Writer},
};
use proptest::{prelude::*, sample::Index};

use crate::{board_field, check, document, encode, for_all, repairs, rows, verdict};

const SCHEMES: [Scheme; 2] = [Scheme::Dense, Scheme::Natural];
const LONG: &str = "The second key lies under the third stone from the gate; take it at dusk, \
    tell nobody, and bring it to the old mill by the river before the moon is up.";

fn decode(boards: &[Document], scheme: Scheme) -> Result<String, DecodeError> {
    message::decode(boards, scheme, None).map(|message| message.text)
}

#[check]
fn version_1_is_frozen() {
    let key = Key::derive("pässphrase");
    for row in rows(include_str!("../data/messages-1.tsv")) {
        let (scheme, key) = (row[0].parse().unwrap(), (row[1] == "yes").then_some(&key));
        let text: String = serde_json::from_str(row[2]).unwrap();
        // Passphrases and other languages are now written in version 2.
        if key.is_none() && !text.starts_with("Привет") {
            let written: Vec<_> = encode(&text, scheme).iter().map(board_field).collect();
            assert_eq!(written, row[3..], "{text}");
        }
        let boards: Vec<_> = row[3..].iter().map(|board| document(board)).collect();
        let reading = &verdict(&boards, key).messages[0];
        assert_eq!((&reading.text, reading.scheme), (&text, scheme));
    }
}

#[check]
fn any_text_comes_back_exactly() {
    for (scheme, cases) in [(Scheme::Dense, 300), (Scheme::Natural, 12)] {
        for_all(cases, &"(?s:.){0,50}|[ -~]{0,200}|[A-Za-z ,.']{0,80}", |text| {
            prop_assert_eq!(decode(&encode(&text, scheme), scheme), Ok(text));
            Ok(())
        });
    }
}

#[check]
fn dense_keeps_its_guarantees() {
    for_all(400, &"[0-9A-Z. ]{21,23}|[0-9a-z. ]{23}|[ -~]{16}", |text| {
        prop_assert_eq!(encode(&text, Scheme::Dense).len(), 1);
        Ok(())
    });
    for code in (0..10_000).step_by(37) {
        assert!(encode(&format!("{code:04}"), Scheme::Dense)[0].diagram.pieces().count() <= 6);
    }
}

#[check]
fn boards_may_come_in_any_order_but_not_go_missing() {
    for scheme in SCHEMES {
        let mut boards = encode(LONG, scheme);
        let total = boards.len();
        boards.reverse();
        assert_eq!(decode(&boards, scheme).unwrap(), LONG);
        for (rest, number, total) in
            [(&boards[..total - 1], 1, Some(total)), (&boards[1..], total, None)]
        {
            let missing =
                DecodeError::Missing { medium: Medium::Boards, numbers: vec![number], total };
            assert_eq!(decode(rest, scheme), Err(missing));
        }
        boards[total - 1] = encode(&LONG.replace("up.", "up!"), scheme).remove(0);
        assert_eq!(decode(&boards, scheme), Err(DecodeError::Mixed));
    }
}

#[check]
fn the_limit_is_64_boards() {
    let noise = |length: usize| {
        (0..length).map(|n| char::from(b'!' + ((n % 89).pow(2) % 89) as u8)).collect::<String>()
    };
    assert_eq!(encode(&noise(1135), Scheme::Dense).len(), 64);
    for length in [1160, 1 << 20] {
        assert_eq!(
            message::encode(&noise(length), Scheme::Dense, None),
            Err(EncodeError::TooLong(Medium::Boards))
        );
    }
}

#[check]
fn a_slip_is_noticed_and_its_repair_offered() {
    for scheme in SCHEMES {
        let slips = (prop_oneof!["[A-Z]{3,6}", Just(LONG.to_owned())], any::<[Index; 3]>(), 0..4);
        for_all(12, &slips, |(text, [board, from, to], kind)| {
            let mut boards = encode(&text, scheme);
            let diagram = &mut board.get_mut(&mut boards).diagram;
            let (taken, empty): (Vec<_>, Vec<_>) =
                Size::ORTHODOX.squares().partition(|&s| diagram.get(s).piece().is_some());
            let (from, to) = (*from.get(&taken), *to.get(&empty));
            let piece = diagram.get(from).clone();
            let other = if piece.piece().unwrap().name() == "wqueen" { "bpawn" } else { "wqueen" };
            let (at_from, at_to) = match kind {
                0 => (Cell::Empty, piece),
                1 => (Cell::Empty, Cell::Empty),
                2 => (piece.clone(), piece),
                _ => (Cell::Piece(other.parse().unwrap()), Cell::Empty),
            };
            diagram.set(from, at_from);
            diagram.set(to, at_to);
            prop_assert!(decode(&boards, scheme).is_err());
            let offers = repairs(&boards, Some(scheme), None);
            let offer =
                offers.iter().find(|offer| offer.outcome == Mended::Text(text.clone())).unwrap();
            prop_assert_eq!(decode(&offer.boards, scheme), Ok(text));
            Ok(())
        });
    }
}

#[check]
fn another_position_says_the_same() {
    let [first, second] = [0, 1].map(|skip| {
        let writer = Writer { scheme: Some(Scheme::Natural), skip, ..Writer::default() };
        chesscode::verdict::Carriers::from(writer.write("Meet at noon").unwrap().hidden).documents()
    });
    assert_ne!(first, second);
    assert_eq!(decode(&second, Scheme::Natural).unwrap(), "Meet at noon");
}

#[test]
fn a_slip_on_a_board_from_the_wrong_side_is_mended() {
    use chesscode::board::Transform::{TurnAround, TurnLeft, TurnRight};
    let long =
        "The second key lies under the third stone from the gate; take it at dusk. ".repeat(3);
    for (text, scheme) in [
        ("Meet me at noon", Scheme::Dense),
        ("Meet me at noon", Scheme::Natural),
        (&long, Scheme::Dense),
    ] {
        let boards = encode(text, scheme);
        for turn in [TurnAround, TurnLeft, TurnRight] {
            let mut entered: Vec<_> = boards.iter().map(|board| board.transformed(turn)).collect();
            entered[0] = crate::slipped(&entered[0]);
            let offers = repairs(&entered, None, None);
            let right = offers.iter().find(|offer| offer.outcome == Mended::Text(text.to_owned()));
            let right = right.unwrap_or_else(|| panic!("{scheme} {turn:?}: {offers:?}"));
            assert_eq!(right.boards[0].diagram, boards[0].diagram);
            assert!(right.advice.contains(", then turn the board"), "{}", right.advice);
        }
    }
}
