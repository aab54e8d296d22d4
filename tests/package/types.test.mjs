// The installed package's types, as a strict TypeScript project sees them.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../site/support/server.mjs";
import { attempt, write } from "./support/project.mjs";

const RIGHT = `
import init, * as chesscode from "chesscode";
import type { Board, Message, Notation, Scheme } from "chesscode";
import "chesscode/chess-diagram";

await init({ games: true });
const scheme: Scheme = chesscode.schemes()[0];
const to: Notation = chesscode.notations()[0];
const boards: string[] = chesscode.encode("HI", { scheme, onNote: (note) => note.trim() });
const messages: Message[] = [chesscode.decode(boards), ...chesscode.decodeAll(boards[0], { scheme: "auto" })];
const bytes: Uint8Array = chesscode.toBytes(messages[0].text, { to });
const fen: string = chesscode.convert(bytes, { from: to, to: "fen", at: 3 });
const found: Board[] = await chesscode.read(bytes, { view: "white" });
document.createElement("chess-diagram").title = chesscode.render(fen) + chesscode.describe(found[0].board);
`;

/** Each line after the first is a mistake. */
const WRONG = `import { convert, encode, read } from "chesscode";
encode("HI", { scheme: "morse" });
convert("8/8", {});
read("board.png");
const board: string = encode("HI");`;

for (const [module, resolution] of [
  ["node16", "node16"],
  ["esnext", "bundler"],
]) {
  test(`right calls compile and wrong ones do not, with ${resolution} resolution`, () => {
    const { stdout } = attempt(process.execPath, [
      path.join(ROOT, "node_modules/typescript/bin/tsc"),
      ...["--strict", "--noEmit", "--noUncheckedSideEffectImports", "--skipDefaultLibCheck"],
      ...["--target", "es2022", "--module", module, "--moduleResolution", resolution],
      ...[write("right.ts", RIGHT), write("wrong.ts", WRONG)],
    ]);
    const places = stdout.match(/^\S[^,\n]*/gm);
    assert.deepEqual(places, [2, 3, 4, 5].map((line) => `wrong.ts(${line}`), stdout);
  });
}
