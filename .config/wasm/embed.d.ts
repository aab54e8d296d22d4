// What wasm-bindgen makes of crates/chesscode-js/src/bin/embed.rs.

export default function instantiate(options: { module_or_path: BufferSource }): Promise<unknown>;
export function draw(query: string): string[];
