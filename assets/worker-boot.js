// Starts the worker, which posts a message once it is ready, and then one reply to each request.
/* global wasm_bindgen */

importScripts("studio-worker.js");

const start = (cache) => wasm_bindgen({ module_or_path: fetch("studio-worker_bg.wasm", { cache }) });

// The HTTP cache may hold a damaged copy from an earlier try.
const started = start("default").catch(() => start("reload"));

started.then(
  () => {
    addEventListener("message", ({ data }) => postMessage(wasm_bindgen.answer(...data)));
    postMessage(true);
  },
  // A rejected promise would stay in the worker; a reported error reaches the page's `onerror`.
  (error) => reportError(error),
);
