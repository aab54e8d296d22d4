//! Fetches theme packs on demand, and keeps imported themes.

use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsValue;
use web_sys::File;

use super::{
    platform::{self, database, files},
    studio::Studio,
    worker::{
        client::ask_with,
        protocol::{Request, is_zip},
    },
};
use crate::render::{ImportError, Theme, ThemeBuilder};

#[derive(Clone, Copy)]
pub(super) struct ThemeShelf {
    studio: Studio,
    /// The site's packs, by name and title.
    pub packs: RwSignal<Vec<(String, String)>>,
    pub imported: RwSignal<Vec<String>>,
}

/// Has the worker make a theme of `[file name, bytes]` pairs, in which a zip counts as one file.
async fn build(name: &str, files: &JsValue) -> Result<(Theme, Vec<String>), String> {
    ask_with::<Result<_, String>>(&Request::Theme(name.to_owned()), files).await?
}

fn pair(name: &str, bytes: &Uint8Array) -> Array {
    Array::of2(&name.into(), bytes)
}

impl ThemeShelf {
    /// Loads whichever theme the style comes to name.
    pub fn new(studio: Studio) -> ThemeShelf {
        let shelf =
            ThemeShelf { studio, packs: RwSignal::default(), imported: RwSignal::default() };
        let wanted = Memo::new(move |_| studio.style.read().theme.to_ascii_lowercase());
        Effect::new(move || {
            let name = wanted.get();
            if studio.themes.read_untracked().lacks(&name) {
                spawn_local(shelf.load(name));
            }
        });
        shelf
    }

    pub async fn refresh(self) {
        let index = platform::fetch("themes/index.txt").await.unwrap_or_default();
        let pack = |line: &str| {
            line.split_once('\t').map(|(name, title)| (name.to_owned(), title.to_owned()))
        };
        self.packs.set(String::from_utf8_lossy(&index).lines().filter_map(pack).collect());
        self.imported.set(database::names().await.unwrap_or_default());
    }

    async fn load(self, name: String) {
        self.refresh().await;
        let files = if self.imported.read_untracked().contains(&name) {
            database::get(&name).await.ok()
        } else if self.packs.read_untracked().iter().any(|(pack, _)| *pack == name) {
            let path = format!("themes/{name}.zip");
            platform::fetch(&path)
                .await
                .map(|bytes| Array::of1(&pair(&path, &bytes[..].into())).into())
        } else {
            return self
                .studio
                .say("That theme is not installed here, so the built-in pieces are shown.");
        };
        match build(&name, &files.unwrap_or_else(|| Array::new().into())).await {
            Ok((theme, _)) => self.studio.themes.write().insert(theme),
            Err(error) => {
                self.studio.notices.show(&format!("The theme could not be loaded: {error}."))
            }
        }
    }

    /// Imports a folder, a zip or loose files, selects the theme, and returns notes on what was skipped.
    pub async fn import(self, chosen: Vec<File>) -> Result<Vec<String>, String> {
        let name = self.free_name(&chosen);
        // This builder only applies the limits, so that no file beyond them is read.
        let (mut builder, kept) = (ThemeBuilder::new(&name), Array::new());
        for file in &chosen {
            let (file_name, size) = (file.name(), file.size() as u64);
            let is_archive = is_zip(&file_name) && chosen.len() == 1;
            if is_archive && size > ThemeBuilder::LARGEST_ZIP {
                return Err(ImportError::TooLarge.to_string());
            } else if !is_archive && is_zip(&file_name) {
                builder.skip(&file_name, "import a zip by itself");
            } else if is_archive
                || builder.admits(&file_name, size).map_err(|error| error.to_string())?
            {
                match files::read(file).await {
                    Ok(bytes) => _ = kept.push(&pair(&file_name, &bytes)),
                    Err(cause) => builder.skip(&file_name, &cause),
                }
            }
        }
        let (theme, mut notes) = build(&name, &kept).await?;
        notes.extend(builder.into_skipped());
        if database::put(&name, &kept).await.is_err() {
            notes.push(
                "storage is full or blocked, so this theme lasts only until the page is closed"
                    .to_owned(),
            );
        }
        self.studio.themes.write().insert(theme);
        self.studio.change(None, |work| work.style.theme.clone_from(&name));
        self.refresh().await;
        notes.insert(0, format!("imported the theme “{name}”"));
        Ok(notes)
    }

    /// The folder's or the zip's name, numbered if a theme has it already.
    fn free_name(self, chosen: &[File]) -> String {
        let path = chosen.first().map(files::path).unwrap_or_default().to_ascii_lowercase();
        let stem = path
            .split_once('/')
            .map(|(folder, _)| folder)
            .or(path.strip_suffix(".zip"))
            .unwrap_or("imported");
        let is_free = |name: &String| {
            self.studio.themes.read_untracked().lacks(name)
                && !self.imported.read_untracked().contains(name)
                && self.packs.read_untracked().iter().all(|(pack, _)| pack != name)
        };
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        std::iter::once(stem.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }

    pub async fn remove(self, name: String) {
        if database::delete(&name).await.is_err() {
            return self
                .studio
                .notices
                .show("The theme could not be removed: this browser’s storage is blocked.");
        }
        self.studio.change(None, |work| work.style.theme.clear());
        self.studio.themes.write().remove(&name);
        self.refresh().await;
    }
}
