//! A running worker, which is ended when this is dropped.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use crate::platform::network;

pub struct Channel(Worker);

impl Drop for Channel {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

impl Channel {
    /// Starts a script of the site, and waits for its first message, which comes back too.
    pub async fn start(script: &str, patience: u32) -> Option<(Channel, JsValue)> {
        let channel = Channel(Worker::new(&network::asset(script)).ok()?);
        let greeting = network::in_time(patience, channel.receive()).await?;
        Some((channel, greeting))
    }

    pub fn send(&self, message: &JsValue) -> Option<()> {
        self.0.post_message(message).ok()
    }

    /// The next message, or none if the worker fails first.
    pub async fn receive(&self) -> Option<JsValue> {
        let event = Promise::new(&mut |done, failed| {
            self.0.set_onmessage(Some(&done));
            self.0.set_onerror(Some(&failed));
        });
        Some(JsFuture::from(event).await.ok()?.unchecked_into::<MessageEvent>().data())
    }
}
