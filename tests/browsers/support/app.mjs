// The app as its user sees it, through WebDriver. The names follow tests/site/support/app.mjs.

import assert from "node:assert/strict";
import { readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";

import { By, Key } from "selenium-webdriver";

import { pixel } from "../../site/support/images.mjs";
import { becomes, eventually } from "../../site/support/wait.mjs";

const named = (name) => `[normalize-space()="${name}" or @aria-label="${name}"]`;
const field = (label) => By.css(`:is(input, textarea)[aria-label="${label}"]`);
const notation = (id) => By.css(`[data-notation="${id}"]`);

/**
 * Runs in the page. A driver clicks where the element was a moment ago, so this drops a click that
 * lands elsewhere after the page has moved, and notes one that hits.
 */
function aimAt(element) {
  element.scrollIntoView({ block: "nearest" });
  const aim = (window.aim = { hit: false, end: new AbortController() });
  const check = (event) => {
    if (aim.hit) return;
    if (element.contains(event.target)) {
      aim.hit = event.type === "click";
    } else {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    addEventListener(type, check, { capture: true, signal: aim.end.signal });
  }
}

export class App {
  /** `browser` is one of `BROWSERS`. Its profile and its files go in `folder`. */
  constructor(browser, folder) {
    Object.assign(this, { browser, folder });
  }

  async start() {
    const driver = await this.browser.start(this.folder);
    await driver.getSession();
    this.driver = driver;
    await driver.manage().window().setRect({ width: 1280, height: 900 });
  }

  async quit() {
    const { driver } = this;
    this.driver = undefined;
    await driver?.quit();
  }

  /** Closes the tab, with its session storage, and leaves an empty one. */
  async closeTab() {
    const { driver } = this;
    const old = await driver.getWindowHandle();
    await driver.switchTo().newWindow("tab");
    const fresh = await driver.getWindowHandle();
    await driver.switchTo().window(old);
    await driver.close();
    await driver.switchTo().window(fresh);
  }

  async open(url) {
    await this.driver.get(url);
    await this.#use(By.css('[data-square="a1"]'), () => {});
  }

  /** Waits until the service worker has the whole site and answers for this page. */
  cached() {
    const state = () => navigator.serviceWorker.controller?.state;
    return becomes(() => this.driver.executeScript(state), "activated");
  }

  /** Acts on an element, as soon as it is there and takes the action. */
  #use(locator, action) {
    return eventually(async () => action(await this.driver.findElement(locator)));
  }

  #click(xpath) {
    return this.#use(By.xpath(xpath), async (element) => {
      assert.ok(await element.isEnabled(), `${xpath} is disabled`);
      await this.driver.executeScript(aimAt, element);
      try {
        await element.click();
        assert.ok(await this.driver.executeScript(() => window.aim.hit), `Missed ${xpath}`);
      } finally {
        await this.driver.executeScript(() => window.aim.end.abort());
      }
    });
  }

  #value(locator) {
    return this.#use(locator, (element) => element.getProperty("value"));
  }

  #type(locator, text) {
    return this.#use(locator, async (element) => {
      await element.sendKeys(Key.chord(Key.CONTROL, "a"));
      await element.sendKeys(text);
    });
  }

  press(name) {
    return this.#click(`//button${named(name)}`);
  }

  tab(name) {
    return this.#click(`//*[@role="tab"]${named(name)}`);
  }

  async scheme(name) {
    await this.#click(`//summary${named("Schemes")}`);
    await this.#use(By.xpath(`//select[@aria-label="Scheme"]/option${named(name)}`), (option) => option.click());
  }

  pickMove(move) {
    return this.#click(`//*[@aria-label="Move list"]//button[contains(., "${move}")]`);
  }

  key(key) {
    return this.driver.actions().sendKeys(key).perform();
  }

  /** Types over what a field holds. */
  fill(label, text) {
    return this.#type(field(label), text);
  }

  enterBoard(placement) {
    return this.#type(notation("fen"), placement);
  }

  /** The board field of the FEN. Needs the Notations tab. */
  async placement() {
    return (await this.#value(notation("fen"))).split(" ")[0];
  }

  shows(placement) {
    return becomes(() => this.placement(), placement);
  }

  reads(text) {
    return becomes(() => this.#value(field("Message")), text);
  }

  async openFile(name, content) {
    const file = path.join(this.folder, name);
    await writeFile(file, content);
    await this.driver.findElement(By.css("[data-open]")).sendKeys(file);
  }

  /** Downloads the PNG of the board in view. */
  async exportPng() {
    await this.press("Share");
    const press = () => this.press("Download PNG");
    const bytes = await (this.browser.savesDownloads ? this.#saved(press) : this.#offered(press));
    await this.press("Close");
    return bytes;
  }

  async #saved(press) {
    const before = await readdir(this.folder);
    await press();
    return eventually(async () => {
      const isNew = (name) => name.endsWith(".png") && !before.includes(name);
      const name = (await readdir(this.folder)).find(isNew) ?? assert.fail("No PNG was saved");
      const bytes = await readFile(path.join(this.folder, name));
      assert.equal(bytes.toString("latin1", bytes.length - 8, bytes.length - 4), "IEND");
      await rm(path.join(this.folder, name));
      return bytes;
    });
  }

  /** Takes the file from the link that would start the download. */
  async #offered(press) {
    await this.driver.executeScript(() => {
      window.offered = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = function () {
          resolve(this.href);
        };
      });
    });
    await press();
    const read = async () => {
      const response = await fetch(await window.offered);
      return [...new Uint8Array(await response.arrayBuffer())];
    };
    return Buffer.from(await this.driver.executeScript(read));
  }

  /** Red, green, blue and alpha at a point of a PNG. */
  pixel(bytes, x, y) {
    const evaluate = (read, values) => this.driver.executeScript(read, values);
    return pixel({ evaluate }, bytes, x, y);
  }
}
