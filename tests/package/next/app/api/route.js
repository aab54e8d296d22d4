/* global Response */

import init, { convert, decode, encode } from "chesscode";

export const dynamic = "force-dynamic";

/** Needs the program, a language's table and the model of moves. */
export async function GET() {
  await init();
  const { text } = decode(encode("Wir treffen uns um zwölf am Bahnhof"));
  return Response.json([text, convert("1. e4 e5", { to: "predicted-game" })]);
}
