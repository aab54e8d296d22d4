// Defines <chess-diagram>, which draws its attributes `fen` and `query`.

import { once, startProgram } from "./files.js";
import * as program from "./wasm/embed.js";

const start = once(() => startProgram(program.default, new URL("./wasm/embed_bg.wasm", import.meta.url)));

const STYLE = `
  :host { display: inline-block; max-width: 100%; overflow-wrap: anywhere; }
  :host([hidden]) { display: none; }
  svg { display: block; max-width: 100%; height: auto; }
  :host([fill]), :host([fill]) svg { display: block; width: 100%; }`;

/** @param {Element} element */
function queryOf(element) {
  const [fen, query] = [element.getAttribute("fen"), element.getAttribute("query") ?? ""];
  // The last value of a key counts.
  return fen === null ? query : `${query.trim()}&f=${encodeURIComponent(fen.trim())}`;
}

// A server that renders pages has no elements, and may still import this.
if (typeof customElements !== "undefined" && !customElements.get("chess-diagram")) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);

  class ChessDiagram extends HTMLElement {
    static observedAttributes = ["fen", "query", "alt"];

    // The ids in its SVG stay apart from the page's, and from those of other diagrams.
    #root = this.attachShadow({ mode: "open" });

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      // Until the diagram is there, the tag's own content stands in for it.
      this.#root.append(document.createElement("slot"));
    }

    connectedCallback() {
      this.#draw();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#draw();
    }

    async #draw() {
      try {
        await start();
        const [svg, words] = program.draw(queryOf(this));
        const image = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
        image.setAttribute("role", "img");
        image.setAttribute("aria-label", this.getAttribute("alt") || words);
        this.#root.replaceChildren(image);
      } catch (error) {
        const cause = error instanceof Error ? error.message : error;
        const words = document.createElement("span");
        words.textContent = `The chess diagram cannot be shown: ${cause}.`;
        this.#root.replaceChildren(words);
      }
    }
  }

  customElements.define("chess-diagram", ChessDiagram);
}
