// What wasm-bindgen makes of crates/chesscode-js/src/bin/reader.rs.

export default function instantiate(options: { module_or_path: BufferSource }): Promise<unknown>;
export function read(bytes: Uint8Array, blackBelow: boolean | undefined, all: boolean): string[];
