//! A desk as signals. Only DOM events, and the replies that they wait for, change it.

use std::sync::Arc;

use chesscode::{
    board::{Document, Role, Square},
    game::Game,
    render::Style,
    sheet::Worksheet,
};
use leptos::{prelude::*, reactive::signal::MappedSignal, task::spawn_local};

use super::{Notices, Tools, revision_of, sentence};
use crate::{
    platform::clipboard,
    state::{
        Desk, Edit, Games, Outgoing, Pairing, Review, Revision, Run, Step, Subject, Unplayed,
        Withheld, Work, message_box::MessageBox,
    },
};

#[derive(Clone, Copy)]
pub struct Editor {
    pub(super) desk: RwSignal<Desk>,
    pub message: MappedSignal<MessageBox>,
    /// The board in view.
    pub document: Memo<Document>,
    /// Changes whenever `document` does.
    pub revision: Memo<Revision>,
    /// The board in view as it is drawn.
    pub pictured: Memo<Document>,
    pub style: Memo<Style>,
    pub pairing: Memo<Pairing>,
    pub games: Memo<Option<Games>>,
    /// The game on the board. Stepping through it does not change this.
    pub game: Memo<Option<Game>>,
    pub review: Memo<Review>,
    pub sheet: Memo<Arc<Worksheet>>,
    /// What may be copied, saved, shared or printed.
    pub outgoing: Memo<Result<Outgoing, Withheld>>,
    /// Why nothing may. This is cheaper to follow.
    pub withheld: Memo<Option<Withheld>>,
    /// What just happened, for the eye and for screen readers.
    pub remark: RwSignal<String>,
    /// The board that was last read from text, until the work changes. Its letters may mean something else.
    pub from_text: RwSignal<Option<Document>>,
    pub tools: Tools,
    notices: Notices,
}

impl Editor {
    pub fn new(desk: Desk) -> Editor {
        let desk = RwSignal::new(desk);
        let document = Memo::new(move |_| desk.read().now().work.boards.current().clone());
        let games = Memo::new(move |_| desk.read().now().work.games.clone());
        Editor {
            desk,
            message: MappedSignal::new(desk, |desk| &desk.message, |desk| &mut desk.message),
            document,
            revision: revision_of(document),
            pictured: Memo::new(move |_| desk.read().now().work.pictured()),
            style: Memo::new(move |_| desk.read().now().work.style.clone()),
            pairing: Memo::new(move |_| desk.read().now().pairing),
            games,
            game: Memo::new(move |_| games.read().as_ref().map(|games| games.current().clone())),
            review: Memo::new(move |_| desk.read().now().review.clone()),
            sheet: Memo::new(move |_| Arc::clone(desk.read().history().sheet())),
            outgoing: Memo::new(move |_| desk.read().outgoing()),
            withheld: Memo::new(move |_| desk.read().message.withheld()),
            remark: RwSignal::default(),
            from_text: RwSignal::new(None),
            tools: Tools::default(),
            notices: expect_context(),
        }
    }

    /// Makes it the editor that the components below find.
    pub fn provide(self) {
        provide_context(self);
        provide_context(self.tools);
    }

    /// Changes the desk, and brings the memos up to date at once. Left to itself, Leptos skips an
    /// effect that reads a memo after another one, derived from it, which has stayed the same.
    pub(super) fn update<T>(self, change: impl FnOnce(&mut Desk) -> T) -> Option<T> {
        let result = self.desk.try_update(change)?;
        self.refresh();
        Some(result)
    }

    fn refresh(self) {
        untrack(|| {
            drop((self.document.read(), self.pictured.read(), self.style.read(), self.game.read()));
            drop((
                self.pairing.read(),
                self.review.read(),
                self.sheet.read(),
                self.withheld.read(),
            ));
        });
    }

    /// The work as it is now, without following it.
    pub fn work(self) -> Work {
        self.desk.read_untracked().now().work.clone()
    }

    /// Reads the work, and follows it.
    pub fn with_work<T>(self, read: impl FnOnce(&Work) -> T) -> T {
        read(&self.desk.read().now().work)
    }

    /// Reads the work that a field's next key would start from, and follows it.
    pub fn with_base<T>(self, run: Run, read: impl FnOnce(&Work) -> T) -> T {
        read(&self.desk.read().history().base(run).work)
    }

    /// What the board in view last had of something that is switched off now.
    pub fn last<T>(self, find: impl Fn(&Work) -> Option<T>) -> Option<T> {
        let desk = self.desk.read_untracked();
        let is_in_view = |step: &&Step| {
            (step.start, step.work.place()) == (desk.now().start, desk.now().work.place())
        };
        desk.history().earlier().filter(is_in_view).find_map(|step| find(&step.work))
    }

    /// What the last change took away.
    pub fn losses(self) -> String {
        self.desk.read().losses.clone()
    }

    /// What was picked up, said or offered belongs to the work as it was.
    pub(super) fn clear_traces(self) {
        self.say("");
        self.tools.release();
        if self.from_text.read_untracked().is_some() {
            self.from_text.set(None);
        }
    }

    /// One step of undo. A field names itself as the `run`, and must then work from what it is handed.
    pub fn change_step(self, run: Run, change: impl FnOnce(&mut Step)) {
        self.update(|desk| desk.change(run, Box::new(change)));
        self.clear_traces();
    }

    pub fn change(self, run: Run, change: impl FnOnce(&mut Work)) {
        self.change_step(run, |step| change(&mut step.work));
    }

    /// One step of undo that changes what is known from a picture too.
    pub fn review_with(self, change: impl FnOnce(&mut Review, &mut Work)) {
        self.change_step(None, |step| {
            change(&mut step.review, &mut step.work);
            step.pairing = Pairing::Off;
        });
    }

    pub fn confirm_board(self) {
        self.review_with(|review, work| {
            review.doubts.retain(|doubt| doubt.0 != work.boards.place())
        });
    }

    pub fn end_run(self) {
        self.desk.try_update_untracked(Desk::end_run);
    }

    pub fn end_typing(self) {
        self.desk.try_update_untracked(Desk::end_typing);
    }

    pub fn say(self, remark: &str) {
        self.remark
            .try_maybe_update(|old| (std::mem::replace(old, remark.to_owned()) != remark, ()));
    }

    pub fn edit(self, edit: &Edit) {
        let mut remark = String::new();
        self.change_step(None, |step| remark = step.edit(edit));
        self.say(&remark);
    }

    /// Plays a legal move, or asks what a pawn becomes. Returns whether the move was taken.
    pub fn play(self, from: Square, to: Square, promotion: Option<Role>) -> bool {
        match self.work().after(from, to, promotion) {
            Ok(games) => {
                self.update(|desk| desk.play(games));
                self.clear_traces();
            }
            Err(Unplayed::NeedsPromotion) => self.tools.hand.write().promoting = Some([from, to]),
            Err(why) => {
                self.say(&sentence(&why.to_string()));
                return false;
            }
        }
        true
    }

    pub fn set_pairing(self, pairing: Pairing) {
        self.update(|desk| desk.set_pairing(pairing));
    }

    /// Puts a position that came from text in the place of the board in view.
    pub fn fill(self, run: Run, document: impl FnOnce(&Document) -> Document) {
        self.change_step(run, |step| {
            step.replace(|work| *work.boards.current_mut() = document(work.boards.current()))
        });
        self.from_text.set(Some(self.document.get_untracked()));
    }

    /// Starts over with other work.
    pub fn open(self, work: Work, remark: &str) {
        self.change_step(None, |step| step.open(work));
        self.say(remark);
    }

    /// Starts over with one board, in the present style.
    pub fn open_board(self, board: Document, remark: &str) {
        self.change_step(None, |step| step.open_boards(vec![board]));
        self.say(remark);
    }

    /// Shows another board or game of the list.
    pub fn select(self, place: usize) {
        self.update(|desk| desk.browse(&|work| work.select(place)));
        self.clear_traces();
    }

    /// Shows another position of the game in view.
    pub fn browse(self, go: &dyn Fn(Games) -> Option<Games>) {
        if let Some(games) = self.games.get_untracked().and_then(go) {
            self.update(|desk| desk.browse(&|work| work.show(games.clone())));
            self.clear_traces();
        }
    }

    pub fn can_undo(self) -> bool {
        self.desk.read().history().can_undo()
    }

    pub fn can_redo(self) -> bool {
        self.desk.read().history().can_redo()
    }

    pub fn undo(self) {
        self.travel(Desk::undo, "undo", "Undone");
    }

    pub fn redo(self) {
        self.travel(Desk::redo, "redo", "Redone");
    }

    fn travel(self, go: fn(&mut Desk) -> Option<Subject>, verb: &str, done: &str) {
        let subject = self.update(go).flatten();
        self.clear_traces();
        self.say(&match subject {
            None => format!("Nothing to {verb}."),
            Some(Subject::Work) => format!("{done}: a change to the board."),
            Some(Subject::Worksheet) => format!("{done}: a change to the worksheet."),
        });
    }

    pub fn report_copy(self, what: &str, copying: impl Future<Output = bool> + 'static) {
        let done = format!("Copied {what}.");
        spawn_local(async move {
            if copying.await {
                self.say(&done);
            } else {
                self.notices.show("The browser did not allow copying. Select the text, or right-click the image, and copy it by hand.");
            }
        });
    }

    pub fn copy(self, what: &str, text: &str) {
        self.report_copy(what, clipboard::copy_text(text));
    }
}
