//! The camera's live picture, with the grid on it. The camera is on while this is in the page.

use chesscode::picture::{Help, Scan, Watch, vision::Sighting};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::{html, prelude::*, task::spawn_local};

use super::photo::outline;
use crate::{
    components::widgets::Announcement,
    platform::camera::{Camera, Still},
    stores::{MessageStore, sentence},
    worker::{
        client::{Ticket, ask},
        pictures::Gather,
        reader::PictureReader,
    },
};

/// Milliseconds between two frames, which spare the battery.
const REST: u32 = 40;

/// One frame, and what is known after it.
#[derive(Clone)]
pub struct Shot {
    pub still: Still,
    /// A real board has the odds of all its frames so far.
    pub board: Option<(Sighting, Scan)>,
    pub watch: Watch,
}

#[derive(Clone, Copy)]
struct Finder {
    message: MessageStore,
    video: NodeRef<html::Video>,
    /// The grid, as SVG.
    grid: RwSignal<String>,
    help: RwSignal<&'static str>,
    on_shot: Callback<Shot>,
}

impl Finder {
    async fn run(self, ticket: Ticket) -> Result<(), String> {
        let camera = Camera::start().await?;
        let Some(video) = self.video.try_get_untracked().flatten() else { return Ok(()) };
        camera.show_in(&video);
        let (reader, mut watch, mut last) =
            (PictureReader::start().await?, Watch::default(), Date::now());
        while !ticket.is_cancelled() {
            TimeoutFuture::new(REST).await;
            if !camera.is_on() {
                return Err("the camera has stopped".to_owned());
            }
            let Some(still) = Still::of(&video).filter(|_| !document().hidden()) else { continue };
            let (mut board, brightness) =
                reader.read_live(&still.pixels).await.ok_or("the picture reader failed")?;
            let mut scan = board.as_ref().map(|board| Scan::of(board, None));
            if let Some(colors) = board.as_mut().and_then(|board| board.colors.as_mut()) {
                let milliseconds = (Date::now() - std::mem::replace(&mut last, Date::now())) as u32;
                let passphrase = self.message.state.read_untracked().passphrase.clone();
                let job = Gather { watch, colors: colors.clone(), milliseconds, passphrase };
                let (gathered, found) = ask(&job, &Ticket::default()).await?;
                (*colors, watch, scan) =
                    (gathered.colors().unwrap_or_default(), gathered, Some(found));
            }
            if ticket.is_cancelled() {
                break;
            }
            let help = Help::of(board.as_ref(), still.size(), brightness);
            self.help.set(help.map_or("Hold still.", Help::words));
            let squares = board
                .iter()
                .flat_map(|board| (0..64).map(|at| outline(&board.grid, at % 8, at / 8, 1)));
            let squares: String =
                squares.map(|points| format!(r#"<polygon points="{points}"/>"#)).collect();
            self.grid.set(format!(
                r#"<svg viewBox="0 0 10000 10000" preserveAspectRatio="none">{squares}</svg>"#
            ));
            self.on_shot.run(Shot { still, board: board.zip(scan), watch: watch.clone() });
        }
        Ok(())
    }
}

/// `otherwise` says what to do without a camera.
#[component]
pub fn Viewfinder(#[prop(into)] on_shot: Callback<Shot>, otherwise: &'static str) -> impl IntoView {
    let (video, grid, help) =
        (NodeRef::new(), RwSignal::default(), RwSignal::new("Starting the camera…"));
    let (failure, ticket) =
        (RwSignal::new(String::new()), StoredValue::new_local(Ticket::default()));
    let (finder, own) =
        (Finder { message: expect_context(), video, grid, help, on_shot }, ticket.get_value());
    on_cleanup(move || ticket.read_value().cancel());
    spawn_local(async move {
        if let Err(why) = finder.run(own).await {
            failure.try_set(format!("{} {otherwise}", sentence(&why)));
            help.try_set("");
        }
    });
    view! {
        <div class="viewfinder" hidden=move || !failure.read().is_empty()>
            <video node_ref=video autoplay playsinline aria-label="What the camera sees"></video>
            <div aria-hidden="true" inner_html=move || grid.get()></div>
        </div>
        <Announcement class="advice" text=Memo::new(move |_| help.get().to_owned()) />
        <Announcement class="error" text=failure />
    }
}
