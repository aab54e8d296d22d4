// Importing this module defines <chess-diagram>, with the attributes `fen`, `query`, `alt` and `fill`.

export {};

declare global {
  interface HTMLElementTagNameMap {
    "chess-diagram": HTMLElement;
  }
}
