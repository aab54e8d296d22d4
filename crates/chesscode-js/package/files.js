// Reads the package's own files: from the disk in Node, and over the network elsewhere.

/**
 * @typedef {object} Builtin The parts of Node's modules that are used here.
 * @property {(file: URL | string) => Uint8Array<ArrayBuffer>} readFileSync
 * @property {(from: string) => { resolve(id: string): string }} createRequire
 * @typedef {{ process?: { cwd(): string, getBuiltinModule?: (name: string) => Builtin } }} Runtime
 */

/** Node's modules come from here, and not from an import that a bundler would try to follow. */
const { process: node } = /** @type {Runtime} */ (globalThis);
const fs = node?.getBuiltinModule?.("node:fs");

/**
 * @param {URL} url
 * @param {string} cause
 */
const unloadable = (url, cause) => new Error(`could not load ${url.href.slice(0, 200)}: ${cause}`);

/**
 * Many servers answer with their front page for a file that they lack.
 * @param {URL} url
 */
export const damaged = (url) => unloadable(url, "the file is damaged, or another came in its place");

/**
 * The file from the disk, if this is Node and it is not on another server.
 * @param {URL} url
 */
function fromDisk(url) {
  if (!fs || !node?.getBuiltinModule || /^(https?|data|blob):/.test(url.href)) return undefined;
  if (url.protocol === "file:") return fs.readFileSync(url);
  // In a Next.js server, webpack leaves only the path that a browser would ask for, with a hash in
  // the name. So the file is taken from the installed package.
  const name = url.href.replace(/^.*\/([\w-]+)\.(?:\w+\.)?(\w+)(\?.*)?$/, "$1.$2");
  try {
    const { resolve } = node.getBuiltinModule("node:module").createRequire(`${node.cwd()}/`);
    return fs.readFileSync(resolve("chesscode/package.json").replace(/package\.json$/, `wasm/${name}`));
  } catch {
    throw unloadable(url, 'the package is not installed beside this bundle; in Next.js, add serverExternalPackages: ["chesscode"]');
  }
}

/** @param {URL} url */
export async function readFile(url) {
  const bytes = fromDisk(url);
  if (bytes) return bytes;
  /** @param {Error} error */
  const fail = (error) => Promise.reject(unloadable(url, error.message));
  const response = await fetch(url).catch(fail);
  if (!response.ok) throw unloadable(url, `the status is ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(fail));
}

/**
 * Gives a module of wasm-bindgen its program.
 * @param {(options: { module_or_path: BufferSource }) => Promise<unknown>} instantiate
 * @param {URL} url
 */
export async function startProgram(instantiate, url) {
  const program = await readFile(url);
  await instantiate({ module_or_path: program }).catch((error) => {
    // A valid program can still be refused, as by a content security policy.
    throw WebAssembly.validate(program) ? unloadable(url, error.message) : damaged(url);
  });
}

/**
 * For a caller that cannot wait. In a page, it holds everything up until the file has come.
 * @param {URL} url
 */
export function readFileNow(url) {
  const bytes = fromDisk(url);
  if (bytes) return bytes;
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A page may wait only for text. In this charset, each character's low byte is the file's.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch (error) {
    throw unloadable(url, String(error));
  }
  if (request.status !== 200) throw unloadable(url, `the status is ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

/**
 * Runs a download once, and again only after it has failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}
