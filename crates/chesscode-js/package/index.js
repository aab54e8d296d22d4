// The package's entry. index.d.ts says what each function does.

import { damaged, once, readFile, readFileNow, startProgram } from "./files.js";
import * as core from "./wasm/core.js";
// Only its wasm waits for the first picture: a browser never repeats an import() that has failed.
import * as reader from "./wasm/reader.js";

/** @typedef {typeof import("./index.d.ts")} Api */
/** @typedef {import("./index.d.ts").Options} Options */

const MOVES = "moves-1.bin";
/**
 * Each address is spelt out, so that a bundler finds the file. Next.js sees it only after a `return`.
 * @type {Record<string, () => URL>}
 */
const TABLES = {
  [MOVES]: () => { return new URL("./wasm/moves-1.bin", import.meta.url); },
  "de-1.txt": () => { return new URL("./wasm/de-1.txt", import.meta.url); },
  "fr-1.txt": () => { return new URL("./wasm/fr-1.txt", import.meta.url); },
  "es-1.txt": () => { return new URL("./wasm/es-1.txt", import.meta.url); },
  "ru-1.txt": () => { return new URL("./wasm/ru-1.txt", import.meta.url); },
  "zh-hans-1.txt": () => { return new URL("./wasm/zh-hans-1.txt", import.meta.url); },
  "zh-hant-1.txt": () => { return new URL("./wasm/zh-hant-1.txt", import.meta.url); },
};

let isReady = false;
/** @type {Map<string, Uint8Array>} The tables that init() has loaded, until the wasm takes them. */
const loaded = new Map();
/** @type {unknown} Why a table could not be had for the job in hand. */
let modelError;

/**
 * The wasm calls this until it has a sound table, and must not be thrown through.
 * @param {string} name
 */
function loadNow(name) {
  try {
    const bytes = loaded.get(name) ?? readFileNow(TABLES[name]());
    if (core.is_table(name, bytes)) return bytes;
    modelError = damaged(TABLES[name]());
  } catch (error) {
    modelError = error;
  } finally {
    loaded.delete(name);
  }
  return undefined;
}

const start = once(async () => {
  await startProgram(core.default, new URL("./wasm/core_bg.wasm", import.meta.url));
  core.start(loadNow);
  isReady = true;
});

/** @param {string[]} names */
const loader = (names) => once(() => Promise.all(names.map(async (name) => void loaded.set(name, await readFile(TABLES[name]())))));
const loadMoves = loader([MOVES]);
const loadLanguages = loader(Object.keys(TABLES).filter((name) => name !== MOVES));

const startReader = once(() => startProgram(reader.default, new URL("./wasm/reader_bg.wasm", import.meta.url)));

/** @type {Api["default"]} */
export default async function init({ games = false, languages = false } = {}) {
  await Promise.all([start(), games && loadMoves(), languages && loadLanguages()]);
}

/**
 * @template T
 * @param {Options} options
 * @param {(notes: string[]) => T} job
 */
function run({ onNote }, job) {
  if (!isReady) throw new Error("call and await init() first");
  /** @type {string[]} */
  const notes = [];
  modelError = undefined;
  try {
    return job(notes);
  } catch (error) {
    throw modelError ?? error;
  } finally {
    for (const note of new Set(notes)) onNote?.(note);
  }
}

/**
 * The wasm would take anything else for a string, and fail without saying why.
 * @param {string} name
 * @param {unknown} value
 */
function text(name, value) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** @type {(name: string, value: unknown) => string | undefined} */
const optional = (name, value) => (value === undefined || value === null ? undefined : text(name, value));

/** @type {(name: string, value?: number) => number | undefined} */
function whole(name, value) {
  if (value === undefined || (Number.isInteger(value) && value >= 0 && value < 2 ** 32)) return value;
  throw new TypeError(`${name} must be a whole number from 0`);
}

/** @param {import("./index.d.ts").Moment} [at] */
const moment = (at) => (typeof at === "number" ? String(at) : optional("at", at));

/** @type {Api["schemes"]} */
export const schemes = () => run({}, () => /** @type {ReturnType<Api["schemes"]>} */ (core.schemes()));

/** @type {Api["notations"]} */
export const notations = () => run({}, () => /** @type {ReturnType<Api["notations"]>} */ (core.notations()));

/** @type {Api["encode"]} */
export function encode(message, options = {}) {
  const { scheme, passphrase, boards, variant } = options;
  const [count, skip] = [whole("boards", boards), whole("variant", variant) ?? 0];
  return run(options, (notes) =>
    core.encode(text("the message", message), optional("scheme", scheme), optional("passphrase", passphrase), count, skip, notes),
  );
}

/** @type {Api["decodeAll"]} */
export function decodeAll(boards, options = {}) {
  const { scheme, passphrase, at } = options;
  const items = [boards].flat().map((item) => text("a board or game", item));
  const found = run(options, (notes) =>
    core.decode(items, optional("scheme", scheme), optional("passphrase", passphrase), moment(at), notes),
  );
  return Array.from({ length: found.length / 2 }, (_, place) => {
    const [scheme, payload] = found.slice(place * 2);
    return typeof payload === "string" ? { text: payload, scheme } : { text: "", scheme, bytes: payload };
  });
}

/** @type {Api["decode"]} */
export function decode(boards, options = {}) {
  const [first, ...others] = decodeAll(boards, options);
  if (others.length > 0) options.onNote?.(`there are ${others.length + 1} messages; decodeAll gives them all`);
  return first;
}

/** @type {Api["convert"]} */
export function convert(input, options) {
  const { to, from, at, letters } = options ?? {};
  const source = optional("from", from);
  /** @param {Uint8Array} bytes */
  const spelt = (bytes) =>
    source && source !== "auto" && core.is_binary(source)
      ? Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")
      : core.file_text(bytes);
  return run(options ?? {}, (notes) => {
    const spelling = input instanceof Uint8Array ? spelt(input) : text("the input", input);
    return core.convert(spelling, text("to", to), source, moment(at), optional("letters", letters), notes);
  });
}

/** @type {Api["toBytes"]} */
export function toBytes(input, options) {
  const written = convert(input, options);
  if (!core.is_binary(options.to)) return new TextEncoder().encode(written);
  if (written.includes("\n")) throw new Error("the input has several positions or games; give one at a time");
  return Uint8Array.from(written.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @type {(query: string, options: import("./index.d.ts").RenderOptions) => string[]} */
const draw = (query, options) =>
  run(options, (notes) => {
    const { style, at, letters } = options;
    return core.draw(text("the query", query), optional("style", style), moment(at), optional("letters", letters), notes);
  });

/** @type {Api["render"]} */
export const render = (query, options = {}) => draw(query, options)[0];

/** @type {Api["describe"]} */
export const describe = (query, options = {}) => draw(query, options)[1];

/** @type {Api["read"]} */
export async function read(picture, { view = "auto", all = false } = {}) {
  if (!(picture instanceof Uint8Array)) throw new TypeError("the picture must be a Uint8Array");
  if (!["auto", "white", "black"].includes(view)) throw new TypeError("view must be auto, white or black");
  await startReader();
  const found = reader.read(picture, view === "auto" ? undefined : view === "black", Boolean(all));
  return Array.from({ length: found.length / 2 }, (_, place) => ({
    board: found[place * 2],
    doubt: found[place * 2 + 1] || undefined,
  }));
}
