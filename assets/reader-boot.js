// The picture reader's worker. It posts `{}` once it is ready. A request is a file and the corners
// of a grid, if the user has drawn one. The answer is any number of `{ done, total }`, and then
// `{ boards, frames, width, height }` or `{ error }`. A camera's frame comes as pixels in place of
// the file, and its answer is `{ seen }`.
/* global wasm_bindgen */

importScripts("reader-worker.js");

/** One byte more than the reader's limit, so that a huge file is refused without being loaded. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/**
 * The picture as the reader wants it: turned by its EXIF data, and no larger than it needs.
 * @param {ImageBitmap} bitmap
 */
function pixelsOf(bitmap) {
  const factor = wasm_bindgen.reduction(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.floor(side / factor));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw "this browser cannot draw the picture";
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * @param {Blob} file
 * @param {Float32Array} corners
 */
async function read(file, corners) {
  const buffer = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => Promise.reject("the browser could not read the file"));
  const bytes = new Uint8Array(buffer);
  const { frames, refusal } = wasm_bindgen.check(bytes);
  const { data, width, height } = pixelsOf(
    await createImageBitmap(file).catch(() => Promise.reject(refusal)),
  );
  let done = 0;
  const boards =
    frames > 1 && corners.length === 0
      ? wasm_bindgen.read_frames(bytes, () => postMessage({ done: ++done, total: frames }))
      : wasm_bindgen.read(width, new Uint8Array(data.buffer), corners);
  return { boards, frames, width, height };
}

/** @type {InstanceType<typeof wasm_bindgen.Live> | undefined} */
let live;

/** @param {ImageData} frame */
async function readLive({ width, data }) {
  live ??= new wasm_bindgen.Live();
  return { seen: live.read(width, new Uint8Array(data.buffer)) };
}

const start = (cache) => wasm_bindgen({ module_or_path: fetch("reader-worker_bg.wasm", { cache }) });

// The HTTP cache may hold a damaged copy from an earlier try.
const started = start("default").catch(() => start("reload"));

started.then(
  () => {
    addEventListener("message", ({ data: [source, corners] }) => {
      const reading = source instanceof ImageData ? readLive(source) : read(source, corners);
      reading.then(postMessage, (error) => postMessage({ error: String(error) }));
    });
    postMessage({});
  },
  // A rejected promise would stay in the worker; a reported error reaches the page's `onerror`.
  (error) => reportError(error),
);
