// Starts the worker, which posts a message once it is ready.
/* global wasm_bindgen */

importScripts("studio-worker.js");

// A rejected promise would stay in the worker; a reported error reaches the page's `onerror`.
wasm_bindgen({ module_or_path: "studio-worker_bg.wasm" }).catch((error) => reportError(error));
