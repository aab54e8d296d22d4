// A theme of the tests' own: a build has the real packs only where it could fetch their art.

import { execFileSync } from "node:child_process";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";

import { ROOT } from "./server.mjs";

const NAME = "discs";
const ROLES = ["pawn", "knight", "bishop", "rook", "queen", "king"];
const COLOURS = { w: "#fedcba", b: "#123456" };

function drawPack() {
  const files = { "theme.txt": "title = Discs\ncredit = The site tests\nlicence = CC0-1.0\n" };
  for (const [side, colour] of Object.entries(COLOURS)) {
    for (const [rank, role] of ROLES.entries()) {
      files[`${side}${role}.svg`] =
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">' +
        `<circle cx="10" cy="10" r="${4 + rank}" fill="${colour}"/></svg>`;
    }
  }
  return files;
}

/**
 * Makes the host serve a copy of the site whose only pack is the tests' own, and returns the
 * pack's name. Call it before the first visit.
 */
export async function hostTheme({ host, scratch }) {
  const [art, site] = [await scratch(), await scratch()];
  const files = drawPack();
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(art, name), text);

  const themes = path.join(site, "themes");
  await cp(host.folder, site, { recursive: true });
  await rm(themes, { recursive: true });
  await mkdir(themes);
  const python = (...words) => execFileSync("python3", words, { cwd: art });
  python("-m", "zipfile", "--create", path.join(themes, `${NAME}.zip`), ...Object.keys(files));
  await writeFile(path.join(themes, "index.txt"), `${NAME}\tDiscs\n`);
  // The service worker keeps only the files that its stamp lists.
  python("-B", path.join(ROOT, "scripts/finish_site.py"), "--restamp", site);
  host.folder = site;
  return NAME;
}
