// Looks inside exported images.

import assert from "node:assert/strict";

/** The width and height in a PNG's header. */
export function pngSize(bytes) {
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

/** Red, green, blue and alpha at a point of a PNG, or at `rows` points from there down. */
export function pixel(page, bytes, x, y, rows = 1) {
  const read = async ([base64, x, y, rows]) => {
    const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const canvas = new OffscreenCanvas(1, rows).getContext("2d");
    canvas.drawImage(await createImageBitmap(blob), -x, -y);
    return [...canvas.getImageData(0, 0, 1, rows).data];
  };
  return page.evaluate(read, [bytes.toString("base64"), x, y, rows]);
}

export const exportedSvg = async (app) => (await app.shared("Download SVG")).bytes.toString();
export const exportedPng = async (app) => (await app.shared("Download PNG")).bytes;
