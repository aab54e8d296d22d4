// Looks inside exported images.

import assert from "node:assert/strict";

/** The width and height in a PNG's header. */
export function pngSize(bytes) {
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

/** Red, green, blue and alpha at a point of a PNG. */
export function pixel(page, bytes, x, y) {
  const read = async ([base64, x, y]) => {
    const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(blob), -x, -y);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  };
  return page.evaluate(read, [bytes.toString("base64"), x, y]);
}

/** The text of the exported SVG. Leaves the Export tab open. */
export async function exportedSvg(app) {
  await app.tab("Export");
  return (await app.download("Download SVG")).bytes.toString();
}
