//! Laying out what is printed.

use chesscode::{
    render::{Image, Themes},
    sheet::{self, Kit, Paper, Task, Worksheet},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::job::{Job, Memory};
use crate::state::Origin;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Printable {
    Worksheet(Worksheet),
    Kit(Box<Kit>),
    /// With the reader's address.
    ReaderCards(String, Paper),
}

#[derive(Serialize, Deserialize)]
pub struct LayOut(pub Printable, pub Themes);

#[derive(Serialize, Deserialize)]
pub struct Page {
    pub svg: String,
    pub paper: Paper,
    pub notes: Vec<String>,
}

impl Job for LayOut {
    type Reply = Vec<Page>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Vec<Page> {
        let (images, paper) = match self.0 {
            Printable::Worksheet(sheet) => (sheet.pages(&self.1), sheet.paper),
            Printable::Kit(kit) => (kit.pages(&self.1), kit.paper),
            Printable::ReaderCards(address, paper) => (sheet::reader_cards(&address, paper), paper),
        };
        images.into_iter().map(|Image { svg, notes, .. }| Page { svg, paper, notes }).collect()
    }
}

/// Works out the answers and the captions.
#[derive(Serialize, Deserialize)]
pub struct MakeTasks(pub Vec<Origin>);

impl Job for MakeTasks {
    type Reply = Vec<Task>;

    fn run(self, _: &mut Memory, _: &JsValue) -> Vec<Task> {
        self.0.into_iter().map(Origin::into_task).collect()
    }
}
