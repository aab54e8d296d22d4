// Pictures for the app to read, and the pages that it prints.

import { exportedPng } from "./images.mjs";

export const pictureFile = (name, buffer, mimeType = "image/png") => ({ name, mimeType, buffer });

/** The PNG of the board in view. */
export const exported = async (app, name = "board.png") => pictureFile(name, await exportedPng(app));

/**
 * A white page with pictures on it. Each layer has a `file`, the `x` and `y` of its middle, and
 * may be turned by `degrees`.
 */
export async function composed({ page }, [width, height], layers, type = "image/png") {
  const paint = async ([width, height, layers, type]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    for (const { file, x, y, degrees = 0 } of layers) {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${file}` });
      await image.decode();
      pen.resetTransform();
      pen.translate(x, y);
      pen.rotate((degrees * Math.PI) / 180);
      pen.drawImage(image, -image.width / 2, -image.height / 2);
    }
    return canvas.toDataURL(type).split(",")[1];
  };
  const sent = layers.map((layer) => ({ ...layer, file: layer.file.buffer.toString("base64") }));
  const base64 = await page.evaluate(paint, [width, height, sent, type]);
  return pictureFile(`page.${type.split("/")[1]}`, Buffer.from(base64, "base64"), type);
}

/** Prints the page, and returns the width and height of each sheet, in whole points. */
export async function printed({ page }) {
  await page.locator("dialog .page").first().waitFor();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return [...boxes].map(([, ...sides]) => sides.map(Math.round));
}

export const sheets = (count, paper) => Array(count).fill({ A4: [595, 842], Letter: [612, 792] }[paper]);
