//! Reads pictures into the work. The files stay here; what was read from them is in the undo history.

use std::sync::Arc;

use chesscode::{
    board::Color,
    message::BOARD_LIMIT,
    picture::{
        Basis, Scan,
        vision::{Grid, Sighting},
    },
    verdict::Carriers,
    wording::counted,
};
use gloo_file::ObjectUrl;
use leptos::{html, prelude::*, task::spawn_local};
use web_sys::{Blob, File};

use super::{Editor, Landmarks, MessageStore, Notices, sentence, sentences};
use crate::{
    platform::{
        camera::Still,
        dom::{self, Target},
    },
    state::{Finding, Games, Review},
    worker::{
        client::{Ticket, ask},
        pictures::{Join, Settle},
        reader::{PictureReader, Seen, UNREACHABLE},
    },
};

const NO_BOARD: &str =
    "No chessboard was found in the picture. If there is one, drag the four corners onto it.";

#[derive(Clone)]
pub struct OpenPicture {
    pub file: File,
    pub address: ObjectUrl,
    pub size: [u32; 2],
    /// The same for pictures that were opened together.
    batch: usize,
}

#[derive(Clone, Copy)]
pub struct Pictures {
    editor: Editor,
    notices: Notices,
    landmarks: Landmarks,
    message: MessageStore,
    opened: StoredValue<Vec<OpenPicture>, LocalStorage>,
    ticket: StoredValue<Ticket, LocalStorage>,
    /// What is being read, in words, or nothing.
    pub progress: RwSignal<String>,
    /// The picture on the page, and the buttons under it that take the focus.
    pub photo: NodeRef<html::Div>,
    pub doubts: NodeRef<html::Div>,
    pub turn: NodeRef<html::Button>,
}

impl Pictures {
    pub fn new(editor: Editor, message: MessageStore) -> Pictures {
        let (opened, ticket) =
            (StoredValue::new_local(Vec::new()), StoredValue::new_local(Ticket::default()));
        Pictures {
            editor,
            message,
            opened,
            ticket,
            notices: expect_context(),
            landmarks: expect_context(),
            progress: RwSignal::default(),
            photo: NodeRef::new(),
            doubts: NodeRef::new(),
            turn: NodeRef::new(),
        }
    }

    pub fn picture(self, finding: &Finding) -> OpenPicture {
        self.opened.read_value()[finding.picture].clone()
    }

    pub fn stop(self) {
        self.ticket.read_value().cancel();
        self.progress.set(String::new());
    }

    /// Runs a task in place of any that is running.
    fn run<Task>(self, task: impl FnOnce(Ticket) -> Task + 'static)
    where
        Task: Future<Output = Result<(), String>>,
    {
        let ticket = Ticket::default();
        std::mem::replace(&mut *self.ticket.write_value(), ticket.clone()).cancel();
        self.progress.set("Reading the picture…".to_owned());
        self.notices.dismiss(&sentence(UNREACHABLE));
        spawn_local(async move {
            let outcome = task(ticket.clone()).await;
            if !ticket.is_cancelled() {
                self.progress.set(String::new());
                outcome.err().iter().for_each(|error| self.notices.show(&sentence(error)));
            }
        });
    }

    /// Without the other worker, boards can still be read by their looks.
    async fn settle(
        self,
        boards: &[Sighting],
        view: Option<Color>,
        ticket: &Ticket,
    ) -> Result<Vec<Scan>, String> {
        let passphrase = self.message.state.read_untracked().passphrase.clone();
        let scans = ask(&Settle { boards: boards.to_vec(), view, passphrase }, ticket).await;
        let scans =
            scans.unwrap_or_else(|_| boards.iter().map(|board| Scan::of(board, view)).collect());
        if ticket.is_cancelled() { Err(String::new()) } else { Ok(scans) }
    }

    pub fn open(self, chosen: Vec<File>) {
        // File dialogs hand files over in any order. Frame 10 goes after frame 9.
        let (order, mut files) = (|file: &File| (file.name().len(), file.name()), Vec::new());
        for file in chosen {
            files.insert(files.partition_point(|other| order(other) <= order(&file)), file);
        }
        self.run(async move |ticket| {
            // The other worker starts up meanwhile.
            spawn_local(async { drop(ask(&Settle::default(), &Ticket::default()).await) });
            let (reader, count) = (PictureReader::start().await?, files.len());
            let mut all = Vec::new();
            for (file, number) in files.into_iter().zip(1..) {
                let tell = |noun: &str, done: u32, total: u32| {
                    if !ticket.is_cancelled() && total > 1 {
                        self.progress.set(format!("Reading {noun} {done} of {total}…"));
                    }
                    !ticket.is_cancelled()
                };
                if !tell("picture", number, count as u32) {
                    return Ok(());
                }
                match reader.read(&file, None, &|done, total| tell("frame", done, total)).await {
                    Ok(seen) => all.push((file, seen)),
                    Err(_) if ticket.is_cancelled() => return Ok(()),
                    Err(why) => self.notices.show(&format!("{}: {}", file.name(), sentence(&why))),
                }
            }
            drop(reader);
            if all.is_empty() || self.open_game(&all, &ticket).await? {
                return Ok(());
            }
            self.open_boards(all, &ticket).await
        });
    }

    /// Opens a camera's frame, in which this board has been seen already.
    pub fn open_still(self, still: Still, board: Option<Sighting>) {
        self.run(async move |ticket| {
            let file = still.file().await.or(Err("the browser could not keep the picture"))?;
            let seen =
                Seen { boards: Vec::from_iter(board), is_animated: false, size: still.size() };
            self.open_boards(vec![(file, seen)], &ticket).await
        });
    }

    /// Opens an animation, or pictures that legal moves join, and returns whether they were that.
    async fn open_game(self, all: &[(File, Seen)], ticket: &Ticket) -> Result<bool, String> {
        let frames_of = |(_, seen): &(File, Seen)| {
            if seen.is_animated { seen.boards.clone() } else { Sighting::peers(&seen.boards) }
        };
        let frames: Vec<Sighting> = all.iter().flat_map(frames_of).collect();
        let (count, is_animated) = (frames.len(), all.iter().any(|(_, seen)| seen.is_animated));
        if count < 2
            || !is_animated && (all.len() < 2 || all.iter().any(|(_, seen)| seen.boards.is_empty()))
        {
            return Ok(false);
        }
        let replay = match ask(&Join(frames), ticket).await {
            _ if ticket.is_cancelled() => return Ok(true),
            Ok(Ok(replay))
                if !replay.game.plies().is_empty()
                    && (is_animated || replay.accounts_for_stills()) =>
            {
                replay
            }
            Ok(Err(why)) if is_animated => {
                self.notices.show(&sentence(&format!(
                    "the animation is no game, so its first board was read: {why}"
                )));
                return Ok(false);
            }
            Err(why) if is_animated => return Err(why),
            _ => return Ok(false),
        };
        let plies = counted(replay.game.plies().len(), "half-move");
        self.editor.change_step(None, |step| {
            Games::new(vec![replay.game]).into_iter().for_each(|games| step.open_games(games));
            step.work.style.view = replay.view.into();
        });
        self.editor.say(&format!("Read a game of {plies} from {}.", counted(count, "frame")));
        let warnings = replay.fault.iter().map(ToString::to_string).chain(replay.notes).take(4);
        let warnings = sentences(warnings);
        if warnings.is_empty() { Ok(true) } else { Err(warnings) }
    }

    async fn open_boards(self, all: Vec<(File, Seen)>, ticket: &Ticket) -> Result<(), String> {
        let (editor, is_lone) = (self.editor, all.len() == 1);
        let (mut findings, batch) = (Vec::new(), self.opened.read_value().len());
        for (file, Seen { mut boards, is_animated, size }) in all {
            let picture = self.opened.read_value().len();
            self.opened.write_value().push(OpenPicture {
                address: Blob::from(file.clone()).into(),
                file,
                size,
                batch,
            });
            boards.truncate(if is_animated { 1 } else { BOARD_LIMIT });
            findings.extend(boards.is_empty().then_some(Finding {
                picture,
                read: None,
                place: None,
            }));
            let unsettled = |board: Sighting| Some((board.clone(), Scan::of(&board, None)));
            findings.extend(boards.into_iter().map(|board| Finding {
                picture,
                read: unsettled(board),
                place: None,
            }));
        }
        let boards: Vec<Sighting> =
            findings.iter().filter_map(|one| Some(one.read.as_ref()?.0.clone())).collect();
        if boards.len() > BOARD_LIMIT {
            return Err(format!(
                "the pictures have {} boards, and the limit is {BOARD_LIMIT}",
                boards.len()
            ));
        }
        let scans = self.settle(&boards, None, ticket).await?;
        let read: Vec<usize> =
            (0..findings.len()).filter(|&index| findings[index].read.is_some()).collect();
        let is_message = scans.iter().filter(|scan| scan.is_checked).count() > 1;
        for (&index, scan) in read.iter().zip(scans) {
            findings[index].read.iter_mut().for_each(|read| read.1 = scan.clone());
        }
        let taken = match Sighting::main(&boards) {
            Some(main) if is_lone && !is_message => vec![read[main]],
            _ => read,
        };
        let lacks_a_board = findings.iter().any(|finding| finding.read.is_none());
        let lone = taken
            .first()
            .filter(|_| taken.len() == 1)
            .and_then(|&index| findings[index].read.clone());
        let adds = match lone {
            Some((_, scan)) => self.is_a_part(scan).await,
            None => taken.is_empty(),
        };
        if ticket.is_cancelled() {
            return Ok(());
        }
        editor.change_step(None, |step| {
            let old = step.review.findings.iter().filter(|old| adds && old.place.is_some());
            let mut kept: Vec<Finding> = old.cloned().collect();
            let first = kept.len();
            kept.extend(findings);
            if !adds {
                step.open_boards(Vec::new());
            }
            step.review.findings = Arc::new(kept);
            match taken.first() {
                Some(index) if adds => step.review.add(first + index, &mut step.work),
                Some(_) => step.review.take(&taken, &mut step.work),
                None => {}
            }
        });
        dom::show_soon(if lacks_a_board {
            Target::from(self.photo)
        } else {
            self.landmarks.heading.into()
        });
        editor.say(if lacks_a_board { NO_BOARD } else { "Read the picture." });
        Ok(())
    }

    /// Whether a board is one more of a long message, whose boards may come one picture at a time.
    async fn is_a_part(self, scan: Scan) -> bool {
        let new = Carriers { boards: vec![scan.diagram], games: Vec::new() };
        self.editor.work().boards.awaits_one() || self.message.is_joined_by(new, None).await
    }

    /// Reads a finding again, in a grid that the user has moved.
    pub fn move_grid(self, index: usize, grid: Grid) {
        let Some(finding) = self.editor.review.read_untracked().findings.get(index).cloned() else {
            return;
        };
        if !grid.is_convex() {
            return self.editor.say("The four corners must go round the board, without crossing.");
        }
        self.run(async move |ticket| {
            let file = self.picture(&finding).file;
            let seen = PictureReader::start().await?.read(&file, Some(grid), &|_, _| true).await?;
            let chosen = finding.read.as_ref().filter(|read| read.1.basis == Basis::Chosen);
            let scans = self.settle(&seen.boards, chosen.map(|read| read.1.view), &ticket).await?;
            let Some(read) = seen.boards.into_iter().zip(scans).next() else { return Ok(()) };
            // It is one more board only among pictures that came with it, or of a message that lacks some.
            let is_companion = |other: &Finding| {
                other.place.is_some() && self.picture(other).batch == self.picture(&finding).batch
            };
            let has_companions =
                self.editor.review.read_untracked().findings.iter().any(is_companion);
            let stays =
                finding.place.is_some() || has_companions || self.is_a_part(read.1.clone()).await;
            // Undo, or other work, may have come between.
            if self.editor.review.read_untracked().findings.get(index) == Some(&finding) {
                self.editor.change_step(None, |step| {
                    if !stays {
                        step.open_boards(Vec::new());
                        step.review.findings =
                            Arc::new(vec![Finding { read: Some(read), ..finding }]);
                        return step.review.take(&[0], &mut step.work);
                    }
                    step.review.read_again(index, read, &mut step.work);
                    if finding.place.is_none() {
                        step.review.add(index, &mut step.work);
                    }
                });
                self.editor.say("Read the board in the new grid.");
            }
            Ok(())
        });
    }

    /// Asks the checks again, of boards that the user has not touched: there may be a passphrase
    /// now, or the last part of a message.
    pub fn settle_again(self) {
        let (editor, review) = (self.editor, self.editor.review.get_untracked());
        let work = editor.work();
        let untouched = |(index, finding): (usize, &Finding)| {
            let ((board, scan), place) = (finding.read.as_ref()?, finding.place?);
            let is_same = work.boards.all().get(place)?.diagram == scan.diagram
                && scan.basis != Basis::Chosen;
            is_same.then(|| ((index, place, scan.clone()), board.clone()))
        };
        let (old, boards): (Vec<_>, Vec<_>) =
            review.findings.iter().enumerate().filter_map(untouched).unzip();
        if old.iter().all(|(.., scan)| scan.is_checked) {
            return;
        }
        spawn_local(async move {
            let scans = self.settle(&boards, None, &Ticket::default()).await.unwrap_or_default();
            let better: Vec<_> = old
                .into_iter()
                .zip(scans)
                .filter(|(old, new)| new.is_checked && !old.2.is_checked)
                .collect();
            if better.is_empty()
                || editor.work() != work
                || *editor.review.read_untracked() != review
            {
                return;
            }
            editor.review_with(|review: &mut Review, work| {
                let in_view = work.boards.place();
                for ((index, place, _), scan) in better {
                    Arc::make_mut(&mut review.findings)[index]
                        .read
                        .iter_mut()
                        .for_each(|read| read.1 = scan.clone());
                    review.put(index, place, work);
                }
                work.boards.select(in_view);
            });
        });
    }
}
