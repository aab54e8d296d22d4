//! A user's program, written against version 0.1.0. If it has to change, so do users' programs.
//!
//! Imports are by name, and what the release left open to growth is left open here.

// Deprecating an item breaks nobody.
#![allow(deprecated)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
};

use chesscode::{
    board::{
        Cell, Color, Diagram, Document, Man, Mark, MarkColor, Operation, Piece, PieceError, Role,
        Size, SizeError, Square, SquareError,
    },
    image_query::{Format, ImageQuery, QueryError, Subject},
    message::{
        self, BOARD_LIMIT, DecodeError, EncodeError, Key, Message, Repair, Scheme, UnknownScheme,
    },
    notation::{self, Notation, Note, ReadError, Reading, UnknownNotation, WriteError},
    render::{
        self, Image, ImportError, RenderError, Rgb, RgbError, Style, Theme, ThemeBuilder, Themes,
    },
};

type Outcome = Result<(), Box<dyn Error + Send + Sync>>;

const A1: Square = Square::new(0, 0);
const H1: Square = Square { file: 7, rank: 0 };
const WHITE_KNIGHT: Man = Man { color: Color::White, role: Role::Knight };

const NOON: &str = "Meet me at noon.";
const DENSE_NOON: &str = "7n/8/Q5r1/2B5/pK3r1k/8/6n1/7p";
const NATURAL_NOON: &str = "2k5/2p1nb2/ppPp2r1/3PP1Pp/2RN3q/2PQBK1P/8/8";

fn board(text: &str) -> Document {
    Notation::FAIRY.read(text).unwrap().document
}

fn position(fen: &str) -> Document {
    Notation::FEN.read(fen).unwrap().document
}

fn written(boards: &[Document]) -> Vec<String> {
    boards.iter().map(|board| Notation::FAIRY.write(board).unwrap()).collect()
}

fn named(id: &str) -> Notation {
    id.parse().unwrap()
}

/// Compiles only if each type has the traits.
macro_rules! implement {
    ($check:ident: [$($bounds:tt)+] for $($type:ty),+) => {
        fn $check<T: $($bounds)+ + Debug + Send + Sync + Unpin + 'static>() {}
        $($check::<$type>();)+
    };
}

#[test]
fn types_keep_their_traits() {
    implement!(plain: [Sized] for Key, ThemeBuilder);
    implement!(value: [Clone + Eq] for
        Cell, Color, Diagram, Document, Man, Mark, MarkColor, Operation, Piece, Role, Size, Square,
        Format, ImageQuery, Subject, Message, Repair, Scheme, Notation, Note, Reading,
        Image, Rgb, Style, Theme, Themes);
    implement!(copy: [Copy] for
        Color, Man, Mark, MarkColor, Role, Size, Square, Format, Scheme, Notation, Rgb);
    implement!(hash: [Hash] for
        Cell, Color, Diagram, Document, Man, Mark, MarkColor, Operation, Piece, Role, Size, Square,
        Scheme, Rgb);
    implement!(ordered: [Ord] for Color, Man, Role, Square);
    implement!(defaulted: [Default] for
        Cell, Color, Diagram, Document, MarkColor, Format, Scheme, Style, Theme, ThemeBuilder,
        Themes);
    implement!(display: [Display] for
        Cell, Color, Man, Piece, Role, Size, Square, ImageQuery, Scheme, Notation, Note, Rgb);
    implement!(error: [Error + Clone + Eq] for
        PieceError, SizeError, SquareError, QueryError, DecodeError, EncodeError, UnknownScheme,
        ReadError, UnknownNotation, WriteError, ImportError, RenderError, RgbError);
}

#[test]
fn colors_roles_and_men() {
    for color in [Color::White, Color::Black] {
        let (name, other) = match color {
            Color::White => ("white", Color::Black),
            Color::Black => ("black", Color::White),
        };
        assert_eq!((color.to_string().as_str(), !color), (name, other));
    }
    assert_eq!(Color::default(), Color::White);

    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    for role in roles {
        let name = match role {
            Role::Pawn => "pawn",
            Role::Knight => "knight",
            Role::Bishop => "bishop",
            Role::Rook => "rook",
            Role::Queen => "queen",
            Role::King => "king",
        };
        assert_eq!(role.to_string(), name);
    }
    assert!(roles.is_sorted());
    assert_eq!(roles.map(|role| role as u8), [0, 1, 2, 3, 4, 5]);

    let Man { color, role } = WHITE_KNIGHT;
    assert_eq!((color, role), (Color::White, Role::Knight));
    assert_eq!(WHITE_KNIGHT.to_string(), "white knight");
    assert!(WHITE_KNIGHT < Man { color: Color::Black, role: Role::Pawn });
}

#[test]
fn squares() -> Outcome {
    let Square { file, rank } = "e2".parse::<Square>()?;
    assert_eq!((file, rank), (4u8, 1u8));
    assert_eq!(Square::new(35, 35).to_string(), "aj36");
    assert!(A1 < H1 && H1 < Square::new(0, 1));
    let error: SquareError = "e0".parse::<Square>().unwrap_err();
    assert_eq!(error.to_string(), "“e0” is not a square; write one like e4");
    Ok(())
}

#[test]
fn sizes() -> Outcome {
    let size = Size::new(3, 2)?;
    assert_eq!((size.files(), size.ranks(), Size::LIMIT), (3u8, 2u8, 36u8));
    assert_eq!(size.to_string(), "3×2");
    assert!(size.contains(A1) && !size.contains(H1));
    let names: Vec<String> = size.squares().map(|square| square.to_string()).collect();
    assert_eq!(names, ["a1", "b1", "c1", "a2", "b2", "c2"]);
    assert!(matches!(Size::new(8, 8)?, Size::ORTHODOX));
    let error: SizeError = Size::new(0, 37).unwrap_err();
    assert_eq!(error.to_string(), "a board has 1 to 36 files and ranks, not 0×37");
    Ok(())
}

#[test]
fn pieces() -> Outcome {
    let knight = Piece::from(WHITE_KNIGHT);
    assert_eq!((knight.man(), knight.color()), (Some(WHITE_KNIGHT), Color::White));
    assert_eq!(knight.name(), "wknight");

    let compound: Piece = "bknight--queen".parse()?;
    assert_eq!((compound.man(), compound.color()), (None, Color::Black));
    assert_eq!(compound.name(), "bknight-bqueen");
    assert_eq!(compound.to_string(), "black knight in front of black queen");

    let error: PieceError = "?".parse::<Piece>().unwrap_err();
    assert!(error.to_string().starts_with("“?” is not a piece"));
    Ok(())
}

#[test]
fn cells() {
    for cell in [Cell::Empty, Cell::Hole, Cell::Piece(WHITE_KNIGHT.into())] {
        let (name, piece) = match &cell {
            Cell::Empty => ("empty", None),
            Cell::Hole => ("hole", None),
            Cell::Piece(piece) => ("white knight", Some(piece)),
        };
        assert_eq!((cell.to_string().as_str(), cell.piece()), (name, piece));
    }
    assert_eq!(Cell::default(), Cell::Empty);
}

#[test]
fn diagrams() -> Outcome {
    let size = Size::new(3, 2)?;
    let mut diagram = Diagram::empty(size);
    assert_eq!(diagram.size(), size);
    assert_eq!(diagram.set(A1, Cell::from(WHITE_KNIGHT)), Some(Cell::Empty));
    assert_eq!(diagram.set(H1, Cell::Empty), None);
    assert_eq!(diagram.get(H1), &Cell::Hole);
    let pieces: Vec<(Square, &Piece)> = diagram.pieces().collect();
    assert_eq!(pieces, [(A1, &Piece::from(WHITE_KNIGHT))]);
    assert_eq!(Notation::FAIRY.write(&Document::from(diagram))?, "3/N2");

    assert_eq!(Diagram::start().pieces().count(), 32);
    assert_eq!(Diagram::default(), Diagram::empty(Size::ORTHODOX));
    Ok(())
}

#[test]
fn documents() -> Outcome {
    assert_eq!(
        Notation::FEN.write(&Document::start())?,
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    );
    let mut document = Document::default();
    assert_eq!(Notation::FEN.write(&document)?, "8/8/8/8/8/8/8/8 w - - 0 1");

    document.diagram = board("r3k2r/8/8/8/4P3/8/8/R3K2R").diagram;
    document.turn = Color::Black;
    document.castling = vec![H1, "a8".parse()?];
    document.en_passant = Some("e3".parse()?);
    document.halfmove = 0u32;
    document.fullmove = 9u32;
    assert_eq!(Notation::FEN.write(&document)?, "r3k2r/8/8/8/4P3/8/8/R3K2R b Kq e3 0 9");

    let operation = Operation { opcode: "id".to_owned(), operands: "\"one\"".to_owned() };
    let read = named("epd").read("k7/8/8/8/8/8/8/7K b - - id \"one\";")?.document;
    assert_eq!(read.operations, [operation]);
    Ok(())
}

#[test]
fn marks_and_captions() -> Outcome {
    use MarkColor::{Black, Blue, Green, Red, Yellow};
    let query: ImageQuery = "f=8/8&arrows=Ga1h1,Ra1h1,Ba1h1,Ya1h1,Ka1h1&caption=Go".parse()?;
    let Subject::Board(Document { marks, caption, .. }) = query.subject else {
        panic!("the query asks for a board");
    };
    let arrow = |color| Mark { from: A1, to: H1, color };
    assert_eq!(marks, [Green, Red, Blue, Yellow, Black].map(arrow));
    assert_eq!(caption, "Go");
    assert_eq!(MarkColor::default(), Green);
    Ok(())
}

/// The id, the name and the text of one position, for each notation. The binary ones come first.
const NOTATIONS: [(&str, &str, &str); 17] = [
    ("predicted", "Predicted", "009e24fdb0"),
    ("lichess", "Lichess binary", "01000000000002808a0b0cb201"),
    ("prefix", "Prefix code", "dc0000000000032000660018"),
    ("gap", "Piece + gap", "c0f0ff305d60"),
    ("gap-counters", "Piece + gap with counters", "c0f0808c80daff305d60"),
    ("compressed-fen", "Compressed FEN", "04a739ce6c1c64100182d0"),
    ("compressed-fen-check", "Compressed FEN with check indicator", "04a739ce6c1c64100182d0"),
    ("nibble", "Nibble-256", "e000000000000000000000000000000080000000000000000500000000000006"),
    (
        "micro-fen",
        "µFEN",
        "e00000000000000000000000000000000000000000000000050000000000000600182d00",
    ),
    (
        "micro-fen-check",
        "µFEN with check indicator",
        "e00000000000000000000000000000000000000000000000050000000000000600182d00",
    ),
    ("fen", "FEN", "k7/8/8/8/8/8/1Q6/7K w - - 12 90"),
    ("epd", "EPD", "k7/8/8/8/8/8/1Q6/7K w - -"),
    ("epd-counters", "EPD with counters", "k7/8/8/8/8/8/1Q6/7K w - - hmvc 12; fmvn 90;"),
    ("feg", "FEG index", "KQK o00000711 o00000070 w"),
    ("tablebase", "Tablebase index", "KQK 3994 t1"),
    ("fairy", "Fairy FEN", "k7/8/8/8/8/8/1Q6/7K"),
    (
        "text",
        "Text board",
        "k . . . . . . .\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .\n\
         . . . . . . . .\n. . . . . . . .\n. Q . . . . . .\n. . . . . . . K",
    ),
];
const BINARY_NOTATIONS: usize = 10;

#[test]
fn every_notation_writes_and_reads() -> Outcome {
    let document = position("k7/8/8/8/8/8/1Q6/7K w - - 12 90");
    for (place, (id, name, text)) in NOTATIONS.into_iter().enumerate() {
        let notation: Notation = id.parse()?;
        assert!(Notation::all().any(|other| other == notation), "{id}");
        assert_eq!((notation.id(), notation.name()), (id, name));
        assert_eq!(notation.to_string(), id);
        assert_eq!(notation.is_binary(), place < BINARY_NOTATIONS, "{id}");
        assert_eq!(notation.write(&document)?, text, "{id}");
        assert_eq!(notation.read(text)?.document.diagram, document.diagram, "{id}");
        let bytes: Vec<u8> = notation.write_bytes(&document)?;
        assert_eq!(notation.read_bytes(&bytes)?.document.diagram, document.diagram, "{id}");
    }
    assert_eq!(named("gap").write_bytes(&document)?, [0xc0, 0xf0, 0xff, 0x30, 0x5d, 0x60]);
    assert_eq!(Notation::FAIRY.write_bytes(&document)?, b"k7/8/8/8/8/8/1Q6/7K");
    assert_eq!((Notation::FEN.id(), Notation::FAIRY.id()), ("fen", "fairy"));

    let all = Notation::all();
    assert_eq!(all.clone().count(), all.count());
    let error: UnknownNotation = "morse".parse::<Notation>().unwrap_err();
    assert!(error.to_string().starts_with("“morse” is no notation"));
    Ok(())
}

#[test]
fn reading_is_lenient_and_says_what_it_did() -> Outcome {
    let Reading { document, notation, notes, .. } =
        Notation::FEN.read("\"k7/8/8/8/8/8/8/7K w - - 0 1\"")?;
    assert_eq!((document, notation), (board("k7/8/8/8/8/8/8/7K"), Notation::FEN));
    assert_eq!(notes, [Note::Repair("removed the quotes".to_owned())]);
    assert_eq!(notes[0].to_string(), "removed the quotes");

    let warning = "dropped the castling right K: its king or rook is not there";
    let reading = Notation::FEN.read("k7/8/8/8/8/8/8/7K w K - 0 1")?;
    assert_eq!(reading.notes, [Note::Warning(warning.to_owned())]);

    let reading = Notation::FEN.read("https://lichess.org/editor/k7/8/8/8/8/8/8/7K_b_-_-_0_1")?;
    assert_eq!(reading.document, position("k7/8/8/8/8/8/8/7K b - - 0 1"));
    Ok(())
}

#[test]
fn notations_are_detected() -> Outcome {
    let reading = notation::detect("FEN: k7/8/8/8/8/8/8/7K b - - 12 90")?;
    assert_eq!(reading.notation, Notation::FEN);
    assert_eq!(named("lichess").write(&reading.document)?, "0100000000000080fa0cb301");

    let reading = notation::detect("c1f0ff3e60")?;
    assert_eq!(reading.notation, named("gap"));
    assert_eq!(reading.document, position("k7/8/8/8/8/8/8/7K b - - 0 1"));
    Ok(())
}

#[test]
fn read_errors() {
    let read = |id: &str, text: &str| named(id).read(text).unwrap_err();
    assert_eq!(read("fen", " "), ReadError::Empty);
    assert_eq!(read("fen", &"8/".repeat(40_000)), ReadError::TooLong);

    let error = read("fen", "k7/8/8/8/8/8/8/7KK w - - 0 1");
    assert_eq!(error, ReadError::Rank { rank: 1, cause: "it has 9 squares, not 8".to_owned() });
    assert_eq!(error.to_string(), "rank 1: it has 9 squares, not 8");
    assert!(matches!(
        read("fen", "k7/8/8/8/8/8/8/7K x - - 0 1"),
        ReadError::Field { field: "turn", cause } if !cause.is_empty()
    ));
    assert!(matches!(
        read("gap", "c1zz"),
        ReadError::Character { column: 3, cause } if !cause.is_empty()
    ));
    assert!(matches!(
        read("gap", "c1"),
        ReadError::Bytes { offset: 1, cause } if !cause.is_empty()
    ));

    let size = Size::new(0, 0).unwrap_err();
    assert_eq!(ReadError::from(size.clone()), ReadError::Size(size));
    assert_eq!(
        notation::detect("0018000003800000000000"),
        Err(ReadError::Ambiguous(vec![named("lichess"), named("prefix")]))
    );
    assert!(matches!(
        notation::detect("hello there"),
        Err(ReadError::Unrecognised(cause)) if cause.contains("hello there")
    ));
}

#[test]
fn write_errors() {
    let write = |id: &str, document: Document| named(id).write(&document).unwrap_err();
    assert_eq!(
        write("fen", board("kc/2")),
        WriteError::NotOrthodox("the board is 2×2, not 8×8".to_owned())
    );
    assert_eq!(
        write("gap", position("k7/8/8/8/8/8/8/4KR1R w F - 0 1")),
        WriteError::InnerRook(Square::new(5, 0))
    );
    assert_eq!(
        write("micro-fen", position("k7/8/8/8/8/8/8/7K w - - 5000 1")),
        WriteError::Counter { counter: "halfmove clock", value: 5000, limit: 1023 }
    );
    assert_eq!(
        write("tablebase", Document::start()),
        WriteError::Unfit("an index has no room for castling rights".to_owned())
    );
    assert_eq!(WriteError::ModelMissing.to_string(), "the model has not been loaded yet");
}

#[test]
fn every_scheme_writes_and_reads() -> Outcome {
    for (scheme, id, text, expected) in [
        (Scheme::Classic, "classic", "HELLO WORLD", "2r5/7b/1B2R3/r7/q3B3/1K2R2Q/2b3k1/8"),
        (Scheme::Dense, "dense", NOON, DENSE_NOON),
        (Scheme::Natural, "natural", NOON, NATURAL_NOON),
    ] {
        assert_eq!((scheme.id(), scheme.to_string().as_str()), (id, id));
        assert_eq!(id.parse::<Scheme>()?, scheme);
        let boards: Vec<Document> = message::encode(text, scheme, None)?;
        assert_eq!(written(&boards), [expected]);
        let read: Message = message::decode(&boards, scheme, None)?;
        assert_eq!((read.text.as_str(), read.scheme), (text, scheme));
        assert!(read.ignored.is_empty());
        let readings: Vec<Message> = message::detect(&boards, None)?;
        assert_eq!(readings[0], read);
    }
    assert_eq!(Scheme::default(), Scheme::Classic);
    let error: UnknownScheme = "morse".parse::<Scheme>().unwrap_err();
    assert!(error.to_string().starts_with("“morse” is no scheme"));
    Ok(())
}

#[test]
fn classic_names_the_pieces_that_it_ignores() -> Outcome {
    let Message { text, ignored, .. } =
        message::decode(&[board("7p/8/8/8/8/8/2K5/8")], Scheme::Classic, None)?;
    assert_eq!(text, "A");
    assert_eq!(ignored, [Square::new(7, 7)]);
    Ok(())
}

#[test]
fn natural_has_alternatives() -> Outcome {
    let alternative = |skip| message::encode_alternative(NOON, Scheme::Natural, None, skip);
    assert_eq!(written(&alternative(0)?), [NATURAL_NOON]);
    assert_eq!(message::decode(&alternative(1)?, Scheme::Natural, None)?.text, NOON);
    Ok(())
}

#[test]
fn passphrases() -> Outcome {
    let key = Key::derive("pässphrase");
    assert_eq!(format!("{key:?}"), "Key(..)");
    let boards = message::encode(NOON, Scheme::Dense, Some(&key))?;
    assert_eq!(written(&boards), ["6Rr/3b1k2/2K5/5B2/8/3p3q/8/3Qn3"]);
    assert_eq!(message::decode(&boards, Scheme::Dense, Some(&key))?.text, NOON);
    assert_eq!(message::detect(&boards, Some(&key))?[0].text, NOON);
    assert_eq!(message::encode("A", Scheme::Classic, Some(&key)), Err(EncodeError::NoPassphrase));
    Ok(())
}

#[test]
fn a_slip_is_repaired() {
    let slipped = [board("7n/8/Q5r1/2B5/pK3r1k/8/6n1/6p1")];
    assert_eq!(
        message::decode(&slipped, Scheme::Dense, None),
        Err(DecodeError::CheckFails { scheme: Scheme::Dense, boards: vec![1] })
    );
    let offers: Vec<Repair> = message::repairs(&slipped, Some(Scheme::Dense), None);
    let Repair { text, scheme, advice, boards, marks, .. } = offers[0].clone();
    assert_eq!((text.as_str(), scheme), (NOON, Scheme::Dense));
    assert_eq!(advice, "move the black pawn on g1 to h1");
    assert_eq!(written(&boards), [DENSE_NOON]);
    assert_eq!(marks, [(0usize, Mark { from: Square::new(6, 0), to: H1, color: MarkColor::Blue })]);
}

#[test]
fn encode_errors() {
    let classic = |text: &str| message::encode(text, Scheme::Classic, None).unwrap_err();
    assert_eq!(classic("A!"), EncodeError::Character { character: '!', column: 2 });
    assert_eq!(classic(&"A".repeat(24)), EncodeError::TooLongForClassic(24));
    assert_eq!(
        classic("98FWUA3Z46NFTWRAWKVYOKL"),
        EncodeError::NoRoom { pieces: "black pawns on files a–d", column: 20 }
    );
    let error = message::encode(&"~".repeat(9000), Scheme::Dense, None).unwrap_err();
    assert_eq!((&error, BOARD_LIMIT), (&EncodeError::TooManyBoards, 64usize));
    assert_eq!(
        error.to_string(),
        "the message is too long: it needs more than the limit of 64 boards"
    );
}

#[test]
fn decode_errors() {
    let dense = |boards: &[Document]| message::decode(boards, Scheme::Dense, None).unwrap_err();
    assert_eq!(dense(&[]), DecodeError::BoardCount(0));
    assert_eq!(
        dense(&[board("k1/1K")]),
        DecodeError::NotOrthodox { board: 1, cause: "the board is 2×2, not 8×8".to_owned() }
    );
    assert_eq!(dense(&[board("8/8/4K3/4r3/7b/8/8/8"), board(DENSE_NOON)]), DecodeError::Mixed);

    let error = dense(&[board("7b/1P6/R7/6b1/3rp2n/3p4/1p2p3/QB1N1n2")]);
    assert_eq!(error, DecodeError::Missing { boards: vec![1], total: Some(2) });
    assert_eq!(error.to_string(), "part of the message is missing: board 1 of 2");

    assert_eq!(
        message::decode(&[Document::start(), Document::start()], Scheme::Classic, None),
        Err(DecodeError::Classic("a classic message is one board".to_owned()))
    );
    assert!(matches!(
        message::detect(&[Document::start()], None),
        Err(DecodeError::NoMessage { classic_cause: Some(cause) }) if cause.contains("black king")
    ));
}

#[test]
fn rgb() -> Outcome {
    let Rgb(channels) = "#F80".parse::<Rgb>()?;
    assert_eq!(channels, [0xffu8, 0x88, 0x00]);
    assert_eq!(Rgb([0x12, 0xab, 0xff]).to_string(), "#12abff");
    let error: RgbError = "red".parse::<Rgb>().unwrap_err();
    assert_eq!(error.to_string(), "“red” is not a colour; write six hex digits, like FF0000");
    Ok(())
}

#[test]
fn the_default_style() {
    let style = Style::default();
    assert_eq!((style.square, style.theme.as_str(), style.view), (50u32, "", Color::White));
    assert_eq!([style.light, style.dark, style.white, style.black], [None; 4]);
    assert_eq!([style.coordinates, style.turn_marker, style.light_corner], [false; 3]);
}

#[test]
fn a_style_is_drawn_and_written_as_a_query() -> Outcome {
    let mut style = Style::default();
    style.square = 40;
    style.theme = "nope".to_owned();
    style.light = Some(Rgb([0xff, 0xee, 0xdd]));
    style.dark = Some(Rgb([0x11, 0x22, 0x33]));
    style.white = Some(Rgb([0xff; 3]));
    style.black = Some(Rgb([0x20; 3]));
    style.view = Color::Black;
    style.coordinates = true;
    style.turn_marker = true;
    style.light_corner = true;

    let document = board("k1C/3/K2");
    let image: Image = render::board(&document, &style, &Themes::default())?;
    let Image { svg, width, height, notes, .. } = &image;
    assert_eq!((*width, *height), (152u32, 152u32));
    assert!(svg.starts_with("<svg") && svg.contains("#ffeedd") && svg.contains("#112233"));
    assert_eq!(*notes, ["the theme “nope” is not installed; drew the built-in one"]);

    let query = ImageQuery::new(Subject::Board(document), style);
    let text = "f=k1C/3/K2&s=40&t=nope&l=FFEEDD&d=112233&w=FFFFFF&b=202020\
                &view=black&coords=1&turn=w&a1=light";
    assert_eq!(query.to_string(), text);
    assert_eq!(text.parse::<ImageQuery>()?, query);
    assert_eq!(query.render(&Themes::default())?, image);
    Ok(())
}

#[test]
fn queries() -> Outcome {
    let ImageQuery { subject, style, format, .. } =
        "https://example.org/fen2.php?p=wknight&s=64".parse::<ImageQuery>()?;
    assert_eq!((style.square, format, Format::default()), (64, Format::Png, Format::Png));
    match &subject {
        Subject::Piece(piece) => assert_eq!(piece.man(), Some(WHITE_KNIGHT)),
        Subject::Board(_) => panic!("the query asks for a piece"),
    }
    let mut query = ImageQuery::new(subject, style);
    query.format = Format::Svg;
    assert_eq!(query.to_string(), "p=wknight&s=64&format=svg");
    Ok(())
}

#[test]
fn query_errors() {
    let parse = |text: &str| text.parse::<ImageQuery>().unwrap_err();
    assert_eq!(parse(&format!("f={}", "8/".repeat(40_000))), QueryError::TooLong);
    assert_eq!(parse("s=40"), QueryError::NoSubject);
    assert_eq!(parse("s=40").to_string(), "the query needs f (a board) or p (a piece)");
    assert_eq!(parse("f=8/8&p=wknight"), QueryError::TwoSubjects);
    assert!(matches!(
        parse("f=8/8&s=4"),
        QueryError::Parameter { key, cause } if key == "s" && cause.contains("512")
    ));
}

#[test]
fn render_errors() -> Outcome {
    let (mut style, themes) = (Style::default(), Themes::default());
    assert_eq!(
        render::piece(&"wnosuch".parse::<Piece>()?, &style, &themes),
        Err(RenderError::UnknownPieces(vec!["nosuch".to_owned()]))
    );
    style.square = 4;
    assert_eq!(render::board(&Document::start(), &style, &themes), Err(RenderError::SquareSize(4)));
    style.square = 512;
    assert_eq!(
        render::board(&board("36/36"), &style, &themes),
        Err(RenderError::TooLarge { width: 18432, height: 1024 })
    );
    assert_eq!(RenderError::Raster("why".to_owned()).to_string(), "the PNG could not be made: why");
    Ok(())
}

#[cfg(feature = "png")]
#[test]
fn png() -> Outcome {
    let mut image = render::piece(&WHITE_KNIGHT.into(), &Style::default(), &Themes::default())?;
    let bytes: Vec<u8> = image.png()?;
    assert!(bytes.starts_with(b"\x89PNG"));
    // The header's width and height.
    assert_eq!(bytes[16..24], [0, 0, 0, 50, 0, 0, 0, 50]);
    image.svg.clear();
    assert!(matches!(image.png(), Err(RenderError::Raster(_))));
    Ok(())
}

const DISC: &[u8] = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
    <circle cx="5" cy="5" r="4.25" fill="#fff"/></svg>"##;

/// Holds one file, `theme.txt`, which says `credit=Ada`.
const ZIP: &[u8] = b"PK\x03\x04\x14\0\0\0\0\0\0\0!\0\x04\xdai\x8b\n\0\0\0\n\0\0\0\t\0\0\0\
    theme.txtcredit=Ada\
    PK\x01\x02\x14\x03\x14\0\0\0\0\0\0\0!\0\x04\xdai\x8b\n\0\0\0\n\0\0\0\t\0\0\0\
    \0\0\0\0\0\0\0\0\x80\x01\0\0\0\0theme.txt\
    PK\x05\x06\0\0\0\0\x01\0\x01\0\x37\0\0\0\x31\0\0\0\0\0";

#[test]
fn themes() -> Outcome {
    let mut builder = ThemeBuilder::new("Discs");
    builder.add_zip(ZIP)?;
    builder.add_file("pieces/wN.svg", DISC)?;
    builder.add_file("notes.md", b"")?;
    let (theme, skipped): (Theme, Vec<String>) = builder.finish()?;
    assert_eq!((theme.name(), theme.credit()), ("Discs", "Art: Ada."));
    assert_eq!(skipped, ["skipped notes.md: it is not an SVG file"]);
    assert_eq!(Theme::default().name(), "");

    let mut themes = Themes::default();
    assert_eq!(themes.get("discs"), None);
    themes.insert(theme.clone());
    assert_eq!(themes.get("discs"), Some(&theme));

    let mut style = Style::default();
    style.theme = "DISCS".to_owned();
    let image = render::piece(&WHITE_KNIGHT.into(), &style, &themes)?;
    assert_eq!((image.width, image.height), (50, 50));
    assert!(image.svg.contains(r#"r="4.25""#) && image.notes.is_empty());
    Ok(())
}

#[test]
fn import_errors() {
    assert_eq!(ThemeBuilder::default().finish(), Err(ImportError::NoPieces(None)));
    assert!(matches!(
        ThemeBuilder::default().add_zip(b"not a zip"),
        Err(ImportError::BadZip(cause)) if !cause.is_empty()
    ));
    let huge = vec![0; 33 << 20];
    assert_eq!(ThemeBuilder::default().add_file("wN.svg", &huge), Err(ImportError::TooLarge));

    let mut builder = ThemeBuilder::default();
    let error = (0..2001).try_for_each(|_| builder.add_file("notes.md", b"")).unwrap_err();
    assert_eq!(error, ImportError::TooManyFiles);
    assert_eq!(error.to_string(), "the theme is over the limit of 2,000 files");
}
