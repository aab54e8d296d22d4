//! A change to the worksheet as a value. All tabs share the sheet, so Undo cannot put back a
//! snapshot: that would drop what another tab has added since.

use chesscode::sheet::{Task, Worksheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SheetChange {
    pub place: usize,
    pub removed: Vec<Task>,
    pub added: Vec<Task>,
    /// The title and the layout, as a sheet without tasks, if they change.
    pub head: Option<Worksheet>,
}

fn head(sheet: &Worksheet) -> Worksheet {
    Worksheet {
        title: sheet.title.clone(),
        style: sheet.style.clone(),
        tasks: Vec::new(),
        address: String::new(),
        ..*sheet
    }
}

impl SheetChange {
    /// What leads from one sheet to another.
    pub fn between(from: &Worksheet, to: &Worksheet) -> SheetChange {
        let place = from.tasks.iter().zip(&to.tasks).take_while(|(old, new)| old == new).count();
        let (old, new) = (&from.tasks[place..], &to.tasks[place..]);
        let end =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        SheetChange {
            place,
            removed: old[..old.len() - end].to_vec(),
            added: new[..new.len() - end].to_vec(),
            head: Some(head(to)).filter(|new| *new != head(from)),
        }
    }

    /// A task that another tab has changed meanwhile stays, beside the one that is put back.
    pub fn applied(&self, sheet: &Worksheet) -> Worksheet {
        let (mut tasks, mut place) = (sheet.tasks.clone(), self.place.min(sheet.tasks.len()));
        for gone in &self.removed {
            let later = tasks[place..].iter().position(|task| task == gone).map(|at| place + at);
            if let Some(at) = later.or_else(|| tasks.iter().position(|task| task == gone)) {
                tasks.remove(at);
                place = at;
            }
        }
        let tasks = [&tasks[..place], &self.added, &tasks[place..]].concat();
        Worksheet { tasks, ..self.head.clone().unwrap_or_else(|| head(sheet)) }
    }
}
