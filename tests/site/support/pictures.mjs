// Pictures that the tests draw with the app itself, and the ways to hand one to it.

export const pictureFile = (name, buffer, mimeType = "image/png") => ({ name, mimeType, buffer });

/** The PNG of the board in view. Leaves the Notations tab open. */
export async function exported(app, name = "board.png") {
  await app.tab("Export");
  const { bytes } = await app.download("Download PNG");
  await app.tab("Notations");
  return pictureFile(name, bytes);
}

/** Opens a board with further keys of a query, and returns its PNG. */
export async function drawn(app, placement, keys = "") {
  await app.page.evaluate((hash) => (location.hash = hash), `f=${placement}&${keys}`);
  await app.page.waitForFunction(() => location.hash === "");
  return exported(app);
}

/**
 * A white page with pictures on it. Each layer has a `file`, the `x` and `y` of its middle, and
 * may be turned by `degrees`.
 */
export async function composed(context, [width, height], layers, type = "image/png") {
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
  const page = await context.newPage();
  const sent = layers.map((layer) => ({ ...layer, file: layer.file.buffer.toString("base64") }));
  const base64 = await page.evaluate(paint, [width, height, sent, type]);
  await page.close();
  return pictureFile(`page.${type.split("/")[1]}`, Buffer.from(base64, "base64"), type);
}

export const openFiles = (app, ...files) => app.page.locator("[data-open]").setInputFiles(files);

/** Sends a file with a `paste` or a `drop` event. */
export function transfer(app, how, { name, mimeType, buffer }) {
  const send = ([how, name, type, base64]) => {
    const data = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    data.items.add(new File([bytes], name, { type }));
    const flags = { bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(
      how === "paste"
        ? new ClipboardEvent(how, { ...flags, clipboardData: data })
        : new DragEvent(how, { ...flags, dataTransfer: data }),
    );
  };
  return app.page.evaluate(send, [how, name, mimeType, buffer.toString("base64")]);
}

/** Prints the page, and returns the width and height of each sheet, in whole points. */
export async function printed({ page }) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g);
  return [...boxes].map(([, ...sides]) => sides.map(Math.round));
}

export const sheets = (count, paper) => Array(count).fill({ A4: [595, 842], Letter: [612, 792] }[paper]);
