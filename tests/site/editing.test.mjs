// Pasting codes, editing the board, and what the export and the inspector make of it.

import assert from "node:assert/strict";

import { EMPTY, START } from "./support/app.mjs";
import { siteTest } from "./support/harness.mjs";
import { pixel, pngSize } from "./support/images.mjs";
import { becomes, eventually, hasValue } from "./support/wait.mjs";

const KINGS = "4k3/8/8/8/8/8/8/4K3";
const ITALIAN = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R";

async function paste(app, field, text) {
  await app.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press("ControlOrMeta+v");
}

for (const form of ["Hex", "Bits", "Base64url"]) {
  siteTest(`the paste box takes every binary code as ${form}`, async ({ open }) => {
    const [source, app] = [await open(), await open()];
    await source.notation("fen").fill(`${ITALIAN} w KQkq - 4 4`);
    await hasValue(source.notation("predicted"), /\w/);
    await hasValue(app.notation("fen"), /\w/);
    const panels = source.page.locator(".panel:has([aria-label^=Inspect])");
    assert.ok((await panels.count()) > 5);
    for (const panel of await panels.all()) {
      await panel.getByRole("button", { name: /^Inspect/ }).click();
      await panel.locator("label", { hasText: form }).click();
      const code = await panel.locator("[data-notation]").inputValue();
      await app.press("New diagram");
      await app.pasteBox.fill(code);
      const offer = app.page.getByRole("button", { name: `: ${ITALIAN}` }).first();
      await eventually(async () => {
        if (await offer.isVisible()) await offer.click();
        assert.equal(await app.placement(), ITALIAN, code);
      });
    }
  });
}

for (const id of ["compressed-fen", "micro-fen"]) {
  siteTest(`${id} with a check indicator reads with the switch off`, async ({ open }) => {
    const app = await open();
    const check = app.page.locator(".panel", { has: app.notation(id) }).getByRole("checkbox");
    for (const fen of [
      "4k3/8/8/p7/8/8/4r3/4K3 w - -",
      "4k3/4R3/8/8/P7/8/8/4K3 b - -",
      "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq -",
    ]) {
      await app.notation("fen").fill(`${fen} 0 1`);
      await check.check();
      const code = await app.notation(id).inputValue();
      await check.uncheck();
      await app.press("New diagram");
      await app.notation(id).fill(code);
      await hasValue(app.notation("fen"), `${fen} 0 1`);
    }
  });
}

siteTest("a second paste replaces the first", async ({ open }) => {
  const app = await open();
  for (const board of [KINGS, ITALIAN, START]) {
    await app.pasteBox.click();
    await paste(app, app.pasteBox, `${board} w - - 0 1`);
    await app.shows(board);
  }
});

siteTest("closing the inspector returns its panel to hex", async ({ open }) => {
  const app = await open(`#f=${KINGS}`);
  const hex = await app.notation("lichess").inputValue();
  await app.press("Inspect Lichess binary");
  await app.choose("Bits");
  await hasValue(app.notation("lichess"), /^00010000 /);
  await app.press("Inspect Lichess binary");
  await hasValue(app.notation("lichess"), hex);
});

siteTest("the Lichess inspector names the ply count and the rights", async ({ open }) => {
  const app = await open();
  await app.notation("fen").fill("r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 20");
  await app.press("Inspect Lichess binary");
  const fields = app.page.locator(".fields-list li");
  const labels = [/ply count/, /h1.*castl/, /a8.*castl/, /e4.*en passant/, /e8.*(turn|move)/];
  for (const hasText of labels) await fields.filter({ hasText }).waitFor();
  assert.equal(await fields.filter({ hasText: "move number" }).count(), 0);
});

siteTest("the address of one piece exports it on a transparent ground", async ({ open, host }) => {
  const pasted = await open();
  await pasted.pasteBox.fill(`${host.url}fen2.php?p=bqueen&s=100`);
  await pasted.says("Opened the link");
  for (const app of [pasted, await open("?p=bqueen&s=100")]) {
    await app.tab("Export");
    const { bytes } = await app.download("Download PNG");
    assert.deepEqual(pngSize(bytes), [100, 100]);
    assert.equal((await pixel(app.page, bytes, 2, 2))[3], 0);
    const [red, , , alpha] = await pixel(app.page, bytes, 50, 50);
    assert.ok(alpha === 255 && red < 100, "the piece is black");
  }
});

for (const caption of ["Mate#2", "Qh5+", "1.Qh5+%20Kd8", "2.Qe8#"]) {
  siteTest(`the caption ${caption} is whole in a pasted or opened address`, async (site) => {
    const address = `?f=${KINGS}&caption=${caption}`;
    const pasted = await site.open();
    await pasted.pasteBox.fill(`${site.host.url}fen2.php${address}`);
    await pasted.shows(KINGS);
    for (const app of [pasted, await site.openElsewhere(address)]) {
      await app.tab("Style");
      await hasValue(app.field("Caption"), decodeURIComponent(caption));
    }
  });
}

siteTest("a wide caption stays inside the image", async ({ open }) => {
  const app = await open(`#f=${KINGS}`);
  for (const caption of ["W".repeat(40), "將".repeat(40), "White to play and win. ".repeat(3)]) {
    await app.tab("Style");
    await app.field("Caption").fill(caption);
    await app.tab("Export");
    const { bytes } = await app.download("Download PNG");
    const [width, height] = pngSize(bytes);
    const ground = await pixel(app.page, bytes, 0, height - 1);
    for (let y = 403; y < height; y += 3) {
      for (const x of [0, width - 1]) assert.deepEqual(await pixel(app.page, bytes, x, y), ground);
    }
  }
});

siteTest("the print preset draws arrows in grey", async ({ open }) => {
  const app = await open(`#f=${KINGS}&arrows=Ge2e6`);
  await app.tab("Style");
  await app.press("Print");
  await app.tab("Export");
  const { bytes } = await app.download("Download PNG");
  const [width] = pngSize(bytes);
  const [red, green, blue] = await pixel(app.page, bytes, Math.round(width * 0.56), 250);
  assert.ok(red < 190, "the arrow is here");
  assert.ok(Math.max(red, green, blue) - Math.min(red, green, blue) < 12);
});

siteTest("a shift or a resize says which marks it drops", async ({ open }) => {
  const app = await open(`#f=${KINGS}&arrows=Gf3h3,Ga2a4&marks=Rg5`);
  await app.tab("Position");
  await app.press("Shift right");
  await app.says(/1 of its arrows and marks/);
  assert.match(await app.link(), /marks=Rh5&arrows=Gb2b4($|&)/);
  await app.tab("Position");
  await app.field("Files").fill("7");
  await app.press("Resize");
  await app.says(/7.8.*1 of its arrows and marks/);
});

siteTest("a refused square size turns the downloads off until it is mended", async ({ open }) => {
  const app = await open(`#f=${KINGS}`);
  await app.tab("Export");
  for (const [size, isOff] of [["9999", true], ["40", false], ["", true], ["40", false]]) {
    await app.field("Square size (px)").fill(size);
    for (const name of ["Copy image", "Download PNG", "Download SVG"]) {
      await becomes(() => app.button(name).isDisabled(), isOff);
    }
  }
});

siteTest("a mirrored pair is replaced and erased together", async ({ open }) => {
  const app = await open();
  await app.press("New diagram");
  for (const [piece, board] of [
    ["wknight", "1n6/8/8/8/8/8/8/1N6"],
    ["wrook", "1r6/8/8/8/8/8/8/1R6"],
  ]) {
    await app.piece(piece).click();
    await app.square("b1").click();
    await app.shows(board);
  }
  await app.press("Eraser");
  await app.square("b8").click();
  await app.shows(EMPTY);
});

siteTest("a piece is dragged from the full list to the board", async ({ open }) => {
  const app = await open(`#f=${KINGS}`);
  await app.press("More pieces");
  await app.field("Search pieces").fill("camel");
  await app.piece("wcamel").hover();
  await app.page.mouse.down();
  const { x, y } = await app.centre(app.square("c2"));
  await app.page.mouse.move(x, y, { steps: 4 });
  await app.page.mouse.up();
  await app.holds("c2", "white camel");
});

siteTest("Undo restores the pairs mode, and says when nothing is left", async ({ open }) => {
  const app = await open();
  await app.press("New diagram");
  await becomes(() => app.radio("Mirrored").isChecked(), true);
  await app.press("Undo");
  await becomes(() => app.radio("Off").isChecked(), true);
  await app.square("a1").press("ControlOrMeta+z");
  await app.says("Nothing to undo.");
  await app.press("Redo");
  await becomes(() => app.radio("Mirrored").isChecked(), true);
});
