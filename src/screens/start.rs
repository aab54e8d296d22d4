//! Starts the page: its stores, its storage, its links and its offline copy.

use std::pin::Pin;

use chesscode::Models;
use gloo_timers::future::TimeoutFuture;
use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    editor::Editor,
    parts::{SECOND_HALF, SecondHalf},
};
use crate::{
    components::{
        later::{Builder, Later, Part},
        notices::NoticeList,
        widgets::When,
    },
    platform::{
        crash, dom,
        network::{self, Cache},
        offline::{self, News},
    },
    state::{Settings, Work},
    stores::{
        DiagramLists, MessageStore, Notices, OpenFile, Opener, Persistence, Pictures, Studio,
        ThemeShelf, remember_tab,
    },
};

const SAMPLE: &str = "MEET ME AT THE TOWER";
const STALLED: &str = "The download for offline use has stalled.";

/// Fetches the second half of the program.
type Download = fn() -> Pin<Box<dyn Future<Output = Option<SecondHalf>>>>;

fn first_work() -> Work {
    let mut work = Work::default();
    work.style.coordinates = true;
    work
}

fn provide_stores(studio: Studio, lists: DiagramLists) -> (MessageStore, OpenFile, Opener) {
    let (message, themes, file) =
        (MessageStore::new(studio), ThemeShelf::new(studio), OpenFile::new(studio));
    let pictures = Pictures::new(studio, message);
    let opener = Opener::new(studio, lists, themes, file, pictures);
    provide_context(pictures);
    provide_context(studio);
    provide_context(lists);
    provide_context(message);
    provide_context(themes);
    provide_context(file);
    provide_context(opener);
    (message, file, opener)
}

async fn load_model(studio: Studio, cache: Cache) {
    let file = network::fetch(&network::asset("positions-1.bin"), cache).await;
    match file.and_then(|file| Models::NONE.with_positions(file.to_vec()).ok()) {
        Some(models) => studio.models.set(models),
        None => {
            let retry = move || spawn_local(load_model(studio, Cache::Bypass));
            studio.notices.offer(
                "The model for the Predicted notation could not be downloaded.",
                "Retry",
                retry,
            );
        }
    }
}

async fn load_parts(
    download: Download,
    builder: RwSignal<Option<Builder>>,
    opener: Opener,
    notices: Notices,
    owner: Owner,
) {
    match download().await {
        None => notices.offer(
            "The part of the app with the tabs, puzzles and pasting could not be downloaded.",
            "Retry",
            move || spawn_local(load_parts(download, builder, opener, notices, owner.clone())),
        ),
        Some(SecondHalf { build, read, provide }) => {
            owner.with(provide);
            builder.set(Some(build));
            opener.start_reading(read);
        }
    }
}

fn keep_offline(
    notices: Notices,
    is_ready: RwSignal<bool>,
    check: StoredValue<Option<std::rc::Rc<dyn Fn()>>, LocalStorage>,
) {
    check.set_value(Some(offline::keep(move |news| match news {
        News::Ready => {
            is_ready.set(true);
            notices.dismiss(STALLED);
        }
        News::Stalled => {
            is_ready.set(false);
            notices.offer(STALLED, "Retry", move || {
                check.get_value().iter().for_each(|check| check())
            });
        }
        News::Update => notices.offer(
            "A new version of Chesscode Studio is ready. Your work will be kept.",
            "Update",
            || spawn_local(offline::update()),
        ),
    })));
}

#[component]
fn Page(download: Download) -> impl IntoView {
    let notices = Notices::new();
    let lists = DiagramLists::new(notices);
    let persistence = Persistence::open(lists);
    let work = persistence.stored.work().ok().flatten();
    let is_first_visit = work.is_none();
    let studio =
        Studio::new(work.unwrap_or_else(first_work), persistence.stored.settings(), notices);
    let (message, file, opener) = provide_stores(studio, lists);
    remember_tab(studio, message, file);
    if is_first_visit {
        message.show_sample(SAMPLE);
    }
    persistence.follow(studio);
    opener.open_address();
    dom::listen(&window(), "hashchange", move |_| opener.open_address());
    let (is_ready_offline, check) = (RwSignal::new(false), StoredValue::new_local(None));
    let builder = RwSignal::new(None);
    provide_context(builder);
    spawn_local(load_parts(
        download,
        builder,
        opener,
        notices,
        Owner::current().unwrap_or_default(),
    ));
    spawn_local(async move {
        load_model(studio, Cache::Use).await;
        // The offline copy is large, and must not compete with the first things that the user does.
        TimeoutFuture::new(1500).await;
        keep_offline(notices, is_ready_offline, check);
    });
    let is_playing = Memo::new(move |_| opener.playing.read().is_some());
    view! {
        <When is=is_playing><main class="player"><Later part=Part::Player /><NoticeList /></main></When>
        <When is=move || !is_playing.get()><Editor is_ready_offline is_first_visit /></When>
    }
}

/// Starts the page.
pub fn start_page(download: Download) {
    crash::show_panics();
    if let Some(parent) = document().get_element_by_id("app") {
        mount_to(parent.unchecked_into(), move || view! { <Page download /> }).forget();
    }
}

/// Mounts a fresh editor that stores and fetches nothing, for tests. Dropping the result removes it.
pub fn mount_editor(parent: HtmlElement) -> impl Sized + use<> {
    mount_to(parent, || {
        let studio = Studio::new(first_work(), Settings::default(), Notices::new());
        studio.models.set(Models::NONE.with_embedded_positions());
        let (_, _, opener) = provide_stores(studio, DiagramLists::new(studio.notices));
        opener.start_reading(SECOND_HALF.read);
        (SECOND_HALF.provide)();
        provide_context(RwSignal::new(Some(SECOND_HALF.build)));
        view! { <Editor is_ready_offline=false is_first_visit=false /> }
    })
}
