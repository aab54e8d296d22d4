//! Undo and redo, by snapshots.

use std::collections::VecDeque;

const DEPTH: usize = 200;

#[derive(Clone, Debug)]
pub struct History<T> {
    past: VecDeque<T>,
    present: T,
    future: Vec<T>,
    /// The field that made the last change. More from it join the same step.
    run: Option<&'static str>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> History<T> {
        History { past: VecDeque::new(), present, future: Vec::new(), run: None }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// For changes of view, which are no step of their own.
    pub fn present_mut(&mut self) -> &mut T {
        &mut self.present
    }

    /// Makes a step, unless nothing changes or it goes on the `run` of typing that made the last one.
    pub fn commit(&mut self, next: T, run: Option<&'static str>) {
        if next == self.present {
            return;
        }
        let previous = std::mem::replace(&mut self.present, next);
        if run.is_none() || run != self.run {
            self.past.push_back(previous);
        }
        if self.past.len() > DEPTH {
            self.past.pop_front();
        }
        self.future.clear();
        self.run = run;
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(previous) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, previous));
        }
        self.end_run();
    }

    pub fn redo(&mut self) {
        if let Some(next) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, next));
        }
        self.end_run();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_typing_is_one_step() {
        let mut history = History::new(0);
        for (value, run) in [(1, None), (1, None), (2, Some("a")), (3, Some("a")), (4, Some("b"))] {
            history.commit(value, run);
        }
        let mut seen = Vec::new();
        while history.can_undo() {
            history.undo();
            seen.push(*history.present());
        }
        assert_eq!(seen, [3, 1, 0]);
        history.redo();
        assert_eq!(*history.present(), 1);
        history.commit(9, None);
        assert!(!history.can_redo());
    }
}
