// One tab of the app, as its user sees it.

import { readFile } from "node:fs/promises";

import { becomes, eventually } from "./wait.mjs";

export const TABS = ["Notations", "Position", "Style", "Saved"];
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
export const EMPTY = "8/8/8/8/8/8/8/8";
export const KINGS = "4k3/8/8/8/8/8/8/4K3";

const LETTERS = { king: "k", queen: "q", rook: "r", bishop: "b", knight: "n", pawn: "p" };

/** The board field of a FEN, from the squares' names. There is none with a fairy piece or a hole. */
function placementOf(labels) {
  const ranks = [];
  for (const label of labels.toSorted((one, other) => parseInt(one, 36) - parseInt(other, 36))) {
    const [, rank, content] = label.match(/^[a-z]+(\d+), (.*)$/);
    const [colour, role] = content.split(/ (.*)/);
    const letter = { empty: "1", white: LETTERS[role]?.toUpperCase(), black: LETTERS[role] }[colour];
    if (!letter) return undefined;
    ranks[rank - 1] = (ranks[rank - 1] ?? "") + letter;
  }
  return ranks.reverse().join("/").replace(/1+/g, (run) => run.length);
}

export class App {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: "Board" });
    this.message = this.field("Message");
    this.dialog = page.getByRole("dialog");
  }

  static async open(context, url) {
    const app = new App(await context.newPage());
    await app.page.goto(url);
    await app.ready();
    return app;
  }

  /** Waits for any of the four screens. */
  ready() {
    return this.square("a1").or(this.page.locator("main.player .puzzle-page, main.worksheet")).first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Does something that loads the page anew. */
  async reloadBy(action) {
    await Promise.all([this.page.waitForEvent("load"), action()]);
    await this.ready();
  }

  /** Lets the service worker start, and waits until it has the whole site and answers for this page. */
  async cached() {
    await this.page.evaluate(() => window.releaseOfflineCopy?.());
    const state = () => navigator.serviceWorker.controller?.state;
    return becomes(() => this.page.evaluate(state), "activated");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  piece(name) {
    return this.page.locator(`[data-piece="${name}"]`).first();
  }

  notation(id) {
    return this.page.locator(`[data-notation="${id}"]`);
  }

  press(name) {
    return this.button(name).click();
  }

  choose(name) {
    return this.page.locator("label", { has: this.radio(name) }).click();
  }

  /** Chooses a scheme by its name. */
  async scheme(name) {
    await this.disclose("Schemes");
    await this.field("Scheme").selectOption({ label: name });
  }

  async hasScheme(name) {
    await this.disclose("Schemes");
    await becomes(() => this.field("Scheme").evaluate((list) => list.selectedOptions[0].label), name);
  }

  /** Goes to a screen, by its link in the bar. */
  async go(name) {
    const link = this.page.getByRole("navigation").getByRole("link", { name });
    await link.click();
    await becomes(() => link.getAttribute("aria-current"), "page");
  }

  /** Opens a tab of the studio, and any disclosure in it. */
  async tab(name, part) {
    await this.page.getByRole("tab", { name }).click();
    if (part) await this.disclose(part);
  }

  /** Opens a disclosure, unless it is open. */
  async disclose(title) {
    const summary = this.page.locator("summary", { hasText: title });
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  }

  async close() {
    await this.press("Close");
    await this.dialog.waitFor({ state: "detached" });
  }

  /** Pastes outside any field. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
    }, text);
  }

  async startPosition() {
    await this.press("Open");
    await this.press("The start position");
  }

  /** Waits for text anywhere on the page. */
  says(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits for text in a notice. */
  alerts(text) {
    return this.page.getByRole("alert").filter({ hasText: text }).waitFor();
  }

  /** The board field of a FEN. With fairy pieces it needs the Notations tab. */
  async placement() {
    const labels = await this.page.locator("[data-square]").evaluateAll((all) => all.map((one) => one.ariaLabel));
    return placementOf(labels) ?? (await this.notation("fairy").inputValue()).split(" ")[0];
  }

  shows(placement) {
    return becomes(() => this.placement(), placement);
  }

  /** Waits until a square is named with this content, such as "white king" or "empty". */
  holds(square, content) {
    return becomes(() => this.square(square).getAttribute("aria-label"), `${square}, ${content}`);
  }

  /** Waits for the text in the studio's message box, or in the reader. */
  reads(text) {
    const shown = () =>
      document.querySelector("[aria-label=Message]")?.value ?? document.querySelector("[data-message]")?.textContent ?? "";
    return becomes(() => this.page.evaluate(shown), text);
  }

  /** The names of the squares that hold a piece, or of those that hold none. */
  squares({ occupied }) {
    const pick = (cells, occupied) =>
      cells
        .filter((cell) => cell.ariaLabel.endsWith("empty") !== occupied)
        .map((cell) => cell.dataset.square);
    return this.page.locator("[data-square]").evaluateAll(pick, occupied);
  }

  /** Does something, and returns the other board that it leads to. */
  async changeBy(action) {
    const before = await this.placement();
    await action();
    return eventually(async () => {
      const after = await this.placement();
      if (after === before) throw new Error(`The board is still ${before}`);
      return after;
    });
  }

  /** Waits until the board holds the message that was typed. */
  settled() {
    return becomes(() => this.page.locator(".stale").count(), 0);
  }

  async clear() {
    await this.press("New diagram");
    await this.shows(EMPTY);
  }

  /** Writes a message on an empty board, so that no earlier text can still be on its way. */
  async write(scheme, text) {
    await this.clear();
    await this.scheme(scheme);
    return this.changeBy(() => this.message.fill(text));
  }

  async setPassphrase(text) {
    if (await this.message.count()) await this.disclose("Passphrase");
    await this.field("Passphrase").fill(text);
    await this.field("Passphrase").press("Enter");
  }

  openFiles(...files) {
    return this.page.locator("[data-open]").setInputFiles(files);
  }

  /** Saves the diagram under a name. Leaves the Saved tab open. */
  async save(name) {
    await this.tab("Saved");
    await this.field("Name").fill(name);
    await this.press("Save this diagram");
    await this.button(`Open ${name}`).waitFor();
  }

  /** Opens the first saved diagram whose name starts so. Leaves the Saved tab open. */
  async openSaved(start) {
    await this.tab("Saved");
    await this.page.getByRole("button", { name: new RegExp(`^Open ${start}`) }).first().click();
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from, to, button = "left") {
    await this.board.scrollIntoViewIfNeeded();
    const { mouse } = this.page;
    const [start, end] = await Promise.all([from, to].map((at) => this.centre(this.square(at))));
    await mouse.move(start.x, start.y);
    await mouse.down({ button });
    await mouse.move(end.x, end.y, { steps: 4 });
    await mouse.up({ button });
  }

  /** Drags with the mouse between any two elements. */
  async carry(from, to) {
    const { mouse } = this.page;
    await from.hover();
    await mouse.down();
    const { x, y } = await this.centre(to);
    await mouse.move(x, y, { steps: 4 });
    await mouse.up();
  }

  /** Accepts the offer to read a board's letters in the way that `words` match. */
  readSo(words) {
    const offer = this.page.getByRole("alert").locator("p", { hasText: words }).locator("..");
    return offer.getByRole("button", { name: "Read it so" }).click();
  }

  /** The tags of the board's drawing, sorted, since their order depends on what was drawn before. */
  async drawing() {
    const markup = await this.page.locator(".stage .picture").innerHTML();
    return markup.split(/(?=<)/).sort().join("");
  }

  /** Does something in the Share dialog, and returns its result. */
  async sharing(action) {
    await this.press("Share");
    const result = await action();
    await this.close();
    return result;
  }

  link() {
    return this.sharing(() => this.field("Link to this editor").inputValue());
  }

  /** The file that a button of the Share dialog gives. */
  shared(button) {
    return this.sharing(() => this.download(button));
  }

  /** Presses a button, and returns the file that it gives. */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Presses a button, and returns the text that it copies. */
  async copy(button) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(button);
    await this.says(/^Copied/);
    await becomes(() => this.page.evaluate(() => navigator.clipboard.readText()), /./);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Every key and value of local and session storage, as one text. */
  stored() {
    const dump = () => [localStorage, sessionStorage].flatMap(Object.entries).flat().join("\n");
    return this.page.evaluate(dump);
  }
}
