// Starts the worker, which posts its compiled program once it is ready, and then one reply to each request.
/* global wasm_bindgen */

importScripts("studio-worker.js");

async function start(cache) {
  const response = await fetch("studio-worker_bg.wasm", { cache });
  const program = await WebAssembly.compile(await response.arrayBuffer());
  await wasm_bindgen({ module_or_path: program });
  return program;
}

// The HTTP cache may hold a damaged copy from an earlier try.
const started = start("default").catch(() => start("reload"));

started.then(
  (program) => {
    addEventListener("message", ({ data }) => postMessage(wasm_bindgen.answer(...data)));
    postMessage(program);
  },
  // A rejected promise would stay in the worker; a reported error reaches the page's `onerror`.
  (error) => reportError(error),
);
