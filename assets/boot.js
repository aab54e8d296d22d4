// Starts the page. A file of its own, because the Content Security Policy forbids inline scripts.

/** A download that brings no bytes for this long is reported. */
const STALL_MILLISECONDS = 10_000;

const SCRIPT = new URL("studio.js", import.meta.url).href;
const PROGRAM = new URL("studio_bg.wasm", import.meta.url).href;

const LOADING = "Loading Chesscode Studio…";
const STALLED = "The download of Chesscode Studio has stalled. Check your connection.";
const FAILED =
  "Chesscode Studio could not start. Check your connection. " +
  "It needs a recent browser with WebAssembly turned on.";

/**
 * Shows one line beside the board, which is an alert if there is something to retry.
 * @param {string} text
 * @param {() => void} [retry]
 */
function show(text, retry) {
  const line = Object.assign(document.createElement("p"), { id: "loading", textContent: text });
  if (retry) {
    const button = Object.assign(document.createElement("button"), { textContent: "Retry" });
    button.addEventListener("click", retry);
    line.setAttribute("role", "alert");
    line.append(" ", button);
  }
  const old = document.getElementById("loading");
  old?.replaceWith(line);
  // On a phone it stands under the board.
  if (retry) line.scrollIntoView({ block: "nearest" });
}

/** Reports a stall, and withdraws the report if the download goes on after all. */
function watchForStall() {
  let hasStalled = false;
  const report = () => {
    hasStalled = true;
    show(STALLED, () => location.reload());
  };
  let timer = setTimeout(report, STALL_MILLISECONDS);
  let isWatching = true;
  return {
    progress() {
      if (!isWatching) return;
      if (hasStalled) show(LOADING);
      hasStalled = false;
      clearTimeout(timer);
      timer = setTimeout(report, STALL_MILLISECONDS);
    },
    stop() {
      isWatching = false;
      clearTimeout(timer);
    },
  };
}

/**
 * @param {RequestCache} cache
 * @param {() => void} onProgress
 */
async function compile(cache, onProgress) {
  const response = await fetch(PROGRAM, { cache });
  if (!response.ok) throw new Error(`${PROGRAM} has the status ${response.status}`);
  const progress = new TransformStream({
    transform(chunk, output) {
      onProgress();
      output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(progress)).arrayBuffer();
  return WebAssembly.compile(bytes);
}

async function load() {
  const { progress, stop } = watchForStall();
  try {
    return await Promise.all([
      // Imported here, so that a failure to fetch the module is caught too.
      import(SCRIPT),
      // A reload would take a cut file from the HTTP cache again.
      compile("default", progress).catch(() => compile("reload", progress)),
    ]);
  } finally {
    stop();
  }
}

/** Replaces what the HTTP cache holds: a cut file may fail only when it runs. */
async function reloadAfresh() {
  show(LOADING);
  const signal = AbortSignal.timeout(STALL_MILLISECONDS);
  const refresh = async (/** @type {string} */ url) =>
    (await fetch(url, { cache: "reload", signal })).arrayBuffer();
  await Promise.allSettled([SCRIPT, PROGRAM].map(refresh));
  location.reload();
}

try {
  const [{ default: start }, program] = await load();
  await start({ module_or_path: program });
  document.getElementById("shell")?.remove();
} catch (error) {
  console.error(error);
  show(FAILED, reloadAfresh);
}
