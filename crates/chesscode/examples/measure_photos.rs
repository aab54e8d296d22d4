//! Reads the photos of real boards that a `labels.tsv` lists, with a `file` and its `board` in the
//! first two columns. For each it prints the wrong squares, and the truth's place in the decoder's list.

use std::{env, error::Error, fs, path::PathBuf};

use chesscode::{
    notation::Notation,
    picture::{
        self, Scan,
        vision::{PictureFile, Reader, Sighting},
    },
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args().nth(1).ok_or("usage: measure_photos FOLDER")?);
    let (labels, mut reader) = (fs::read_to_string(folder.join("labels.tsv"))?, Reader::new());
    let (mut count, mut near, mut listed) = (0, 0, 0);
    for line in labels.lines().skip(1) {
        let [file, board, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let truth = Notation::FEN.read(board)?.document.diagram;
        let boards = reader.read(&PictureFile::open(&fs::read(folder.join(file))?)?.decode()?);
        let main = Sighting::main(&boards).map(|main| &boards[main]);
        count += 1;
        let Some((sighting, colors)) = main.and_then(|main| Some((main, main.colors.as_ref()?)))
        else {
            println!("{file}: {}", if main.is_some() { "taken for a diagram" } else { "no board" });
            continue;
        };
        let [seen, wanted] =
            [&Scan::of(sighting, None).diagram, &truth].map(|one| one.with_pawns_for(|_| true));
        let wrong = truth.size().squares().filter(|&at| seen.get(at) != wanted.get(at)).count();
        let place = picture::place_of(colors, &truth);
        println!("{file}: {wrong} wrong, place {place:?}");
        (near, listed) = (near + usize::from(wrong <= 3), listed + usize::from(place.is_some()));
    }
    println!(
        "Of {count} photos, {near} have at most 3 wrong squares, and {listed} are in the list."
    );
    Ok(())
}
