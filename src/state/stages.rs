//! The stages of a trail. One is the work in view, and the others wait beside it.

use chesscode::{board::Document, link::Link};

use super::{Step, Work};

impl Step {
    /// Rearranges the stages, and shows the one whose place is returned.
    fn restage(&mut self, change: impl FnOnce(&mut Vec<Link>, usize) -> usize) {
        let mut others = self.work.link().stages();
        let stage = change(&mut others, self.work.stage).min(others.len() - 1);
        let shown = others.remove(stage);
        self.open(Work::from(Link { others, stage, ..shown }));
    }

    pub fn show_stage(&mut self, place: usize) {
        if place != self.work.stage {
            self.restage(|_, _| place);
        }
    }

    /// Adds an empty stage after the one in view. In a trail, no answer is given away unless the maker says so.
    pub fn add_stage(&mut self) {
        self.restage(|stages, place| {
            let mut new = Link::new(vec![Document::default()], stages[place].style.clone());
            new.brief.forbids_reveal = true;
            if let [only] = &mut stages[..] {
                only.brief.forbids_reveal = true;
            }
            stages.insert(place + 1, new);
            place + 1
        });
    }

    pub fn remove_stage(&mut self) {
        if !self.work.others.is_empty() {
            self.restage(|stages, place| {
                stages.remove(place);
                place
            });
        }
    }

    pub fn move_stage_earlier(&mut self) {
        self.work.stage = self.work.stage.saturating_sub(1);
    }
}

impl Work {
    /// Gives each waiting stage that has the boards or games of other work those of a cover.
    pub(super) fn cover_stages(&mut self, betrayers: &[Work], cover: Option<&Work>) {
        for link in &mut self.others {
            let mut stage = Work::from(link.clone());
            if betrayers.iter().any(|other| other.carries_as(&stage)) {
                stage.hold(cover.unwrap_or(&Work::default()).hidden());
                *link = stage.link();
            }
        }
    }
}
