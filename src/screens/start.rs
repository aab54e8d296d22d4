//! Starts the page: its stores, its storage, its links and its offline copy.

use chesscode::{Models, link::Parameters, message::Scheme, render::Themes};
use gloo_timers::future::TimeoutFuture;
use leptos::{mount::mount_to, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{
    frame::Header, player::Player, reader::Reader, studio::Studio, worksheet::WorksheetScreen,
};
use crate::{
    components::notices::NoticeList,
    platform::{
        crash, dom,
        network::{self, Cache},
        offline::{self, News},
    },
    state::{Desk, Purpose, Refusals, Settings, Step, Work},
    stores::{
        DiagramLists, Editor, Landmarks, Notices, OpenFile, Panels, Persistence, Screen, TabMemory,
        ThemeShelf, WorksheetStore, Workspace, offer_other_letters,
    },
};

const SAMPLE: &str = "MEET ME AT THE TOWER";
const STALLED: &str = "The download for offline use has stalled.";

fn first_work() -> Work {
    let mut work = Work::default();
    work.style.coordinates = true;
    work
}

fn provided<T: Copy + Send + Sync + 'static>(store: T) -> T {
    provide_context(store);
    store
}

/// Puts the studio's stores in the context, each after those that it takes from there.
fn provide_stores(
    desk: Desk,
    settings: Settings,
    notes: &Parameters,
    notices: Notices,
    lists: DiagramLists,
) -> Workspace {
    provide_context(notices);
    provide_context(lists);
    provide_context(RwSignal::new(settings));
    provide_context(RwSignal::new(Refusals::read(notes)));
    provide_context(RwSignal::new(Themes::default()));
    provide_context(RwSignal::new(Models::NONE));
    provide_context(Landmarks::default());
    provided(Panels::default()).more_notations.set(notes.get("more").is_some());
    let editor = Editor::new(desk);
    provide_context(ThemeShelf::new(editor));
    provide_context(WorksheetStore::new(editor, lists));
    offer_other_letters(editor, notices);
    let studio = Workspace::new(editor, Some(provided(OpenFile::new(editor))));
    studio.provide();
    studio
}

async fn load_model(models: RwSignal<Models>, notices: Notices, cache: Cache) {
    let file = network::fetch(&network::asset("positions-1.bin"), cache).await;
    match file.and_then(|file| Models::NONE.with_positions(file).ok()) {
        Some(loaded) => models.set(loaded),
        None => {
            let retry = move || spawn_local(load_model(models, notices, Cache::Bypass));
            notices.offer(
                "The model for the Predicted notation could not be downloaded.",
                "Retry",
                retry,
            );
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
fn Page() -> impl IntoView {
    let notices = Notices::default();
    let lists = DiagramLists::new(notices);
    let persistence = Persistence::open(lists);
    let (work, settings) =
        (persistence.stored.work().ok().flatten(), persistence.stored.settings());
    let (memory, is_first_visit) = (TabMemory(Purpose::Making), work.is_none());
    let (desk, notes) = (
        memory.desk(Step::new(work.unwrap_or_else(first_work), settings.pairing), settings.scheme),
        memory.notes(),
    );
    let studio = provide_stores(desk, settings, &notes, notices, lists);
    let reader = Workspace::new(Persistence::reader(first_work()), None);
    let (file, panels, models): (OpenFile, Panels, _) =
        (expect_context(), expect_context(), expect_context());
    if is_first_visit {
        studio.message.show_sample(SAMPLE);
    }
    persistence.follow(studio.editor, file);
    file.resume(&notes);
    studio.opener.open_address();
    dom::listen(&window(), "hashchange", move |_| studio.opener.open_address());
    let (is_ready_offline, check) = (RwSignal::new(false), StoredValue::new_local(None));
    spawn_local(async move {
        load_model(models, notices, Cache::Use).await;
        // The offline copy is large, and must not compete with the first things that the user does.
        TimeoutFuture::new(1500).await;
        keep_offline(notices, is_ready_offline, check);
    });
    let is = move |screen| move || panels.screen.get() == screen;
    view! {
        <Show when=move || !is(Screen::Player)()><Header is_ready_offline /></Show>
        <Show when=is(Screen::Studio)><Studio /></Show>
        <Show when=is(Screen::Reader)><Reader workspace=reader studio=studio.editor /></Show>
        <Show when=is(Screen::Worksheet)><WorksheetScreen /></Show>
        <Show when=is(Screen::Player)><Player reader studio=studio.editor /></Show>
        <NoticeList />
    }
}

/// Starts the page.
pub fn start_page() {
    crash::show_panics();
    if let Some(parent) = document().get_element_by_id("app") {
        mount_to(parent.unchecked_into(), Page).forget();
    }
}

/// Mounts a fresh editor that stores and fetches nothing, for tests. Dropping the result removes it.
pub fn mount_editor(parent: HtmlElement) -> impl Sized + use<> {
    mount_to(parent, || {
        let notices = Notices::default();
        // No other scheme does without the worker.
        let (now, notes) = (Step::new(first_work(), Default::default()), Parameters::default());
        let desk = Desk::new(now, Some(Scheme::Classic), Purpose::Making, &notes, "");
        provide_stores(desk, Settings::default(), &notes, notices, DiagramLists::new(notices));
        expect_context::<RwSignal<Models>>().set(Models::NONE.with_embedded_positions());
        view! { <Studio /> }
    })
}
