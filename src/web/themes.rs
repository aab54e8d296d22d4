//! Fetches theme packs on demand, and keeps imported themes.

use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    platform::{self, database, files},
    studio::Studio,
};
use crate::render::{ImportError, Theme, ThemeBuilder};

/// A theme's files by name, as they are stored: a zip counts as one.
type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy)]
pub(super) struct ThemeShelf {
    studio: Studio,
    /// The site's packs, by name and title.
    pub packs: RwSignal<Vec<(String, String)>>,
    pub imported: RwSignal<Vec<String>>,
}

fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

fn build(mut builder: ThemeBuilder, files: &Files) -> Result<(Theme, Vec<String>), ImportError> {
    for (name, bytes) in files {
        if is_zip(name) { builder.add_zip(bytes)? } else { builder.add_admitted(name, bytes) }
    }
    builder.finish()
}

impl ThemeShelf {
    /// Loads whichever theme the style comes to name.
    pub fn new(studio: Studio) -> ThemeShelf {
        let shelf =
            ThemeShelf { studio, packs: RwSignal::default(), imported: RwSignal::default() };
        let wanted = Memo::new(move |_| studio.style.read().theme.to_lowercase());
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
            let file = |pair| {
                (
                    Array::from(&pair).get(0).as_string().unwrap_or_default(),
                    Uint8Array::new(&Array::from(&pair).get(1)).to_vec(),
                )
            };
            database::get(&name)
                .await
                .ok()
                .map(|stored| Array::from(&stored).iter().map(file).collect())
        } else if self.packs.read_untracked().iter().any(|(pack, _)| *pack == name) {
            let path = format!("themes/{name}.zip");
            platform::fetch(&path).await.map(|bytes| vec![(path, bytes)])
        } else {
            None
        };
        match files.map(|files| build(ThemeBuilder::new(&name), &files)) {
            Some(Ok((theme, _))) => self.studio.themes.write().insert(theme),
            Some(Err(error)) => {
                self.studio.notices.show(&format!("The theme could not be loaded: {error}."))
            }
            None => self
                .studio
                .say("That theme is not installed here, so the built-in pieces are shown."),
        }
    }

    /// Imports a folder, a zip or loose files, selects the theme, and returns notes on what was skipped.
    pub async fn import(self, chosen: Vec<File>) -> Result<Vec<String>, String> {
        let name = self.free_name(&chosen);
        let (mut builder, mut kept) = (ThemeBuilder::new(&name), Files::new());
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
                    Ok(bytes) => kept.push((file_name, bytes.to_vec())),
                    Err(cause) => builder.skip(&file_name, &cause),
                }
            }
        }
        let (theme, mut notes) = build(builder, &kept).map_err(|error| error.to_string())?;
        let stored: Array = kept
            .iter()
            .map(|(name, bytes)| Array::of2(&name.into(), &Uint8Array::from(&bytes[..])))
            .collect();
        if database::put(&name, &stored).await.is_err() {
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
        let path = chosen.first().map(files::path).unwrap_or_default().to_lowercase();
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
