/** How a message is hidden: the first three in boards, the others in the moves of games. */
export type Scheme = "classic" | "dense" | "natural" | "tabletop" | "game" | "chess-steg" | "chessencryption";

/** The id of a notation. */
export type Notation =
  | "fen" | "epd" | "epd-counters" | "text" | "fairy" | "latex" | "variant" | "crazyhouse"
  | "pieces" | "pieces-de" | "pieces-fr" | "popeye" | "feg" | "tablebase"
  | "gap" | "gap-counters" | "compressed-fen" | "compressed-fen-check" | "micro-fen" | "micro-fen-check"
  | "prefix" | "nibble" | "lichess" | "predicted" | "pgn" | "uci" | "predicted-game";

/** Which position of a game is meant. A number counts plies. */
export type Moment = "start" | "end" | "every" | "task" | number;

export interface Options {
  /** Is told each note, warning and offer that the command would print beside its results. */
  onNote?: (note: string) => void;
}

export interface EncodeOptions extends Options {
  /** The default is `auto`: `classic` if that holds the text exactly, and otherwise `dense`. */
  scheme?: Scheme | "auto";
  /** For `dense`, `natural`, `tabletop` and `game`. */
  passphrase?: string;
  /** Spreads the text over so many boards, all of which are needed to read it. For `dense`, `natural` and `tabletop`. */
  boards?: number;
  /** Gives the n-th other position or game for the same text, in `natural` and `game`. */
  variant?: number;
}

export interface DecodeOptions extends Options {
  /** The default is `auto`, which gives the likeliest clean reading. */
  scheme?: Scheme | "auto";
  passphrase?: string;
  /** Reads a game's position, and not its moves. */
  at?: Moment;
}

export interface Message {
  text: string;
  scheme: Scheme;
  /** Only where the message is a file and no text. `text` is then empty. */
  bytes?: Uint8Array;
}

export interface ConvertOptions extends Options {
  to: Notation;
  /** The default is `auto`. `predicted`, `predicted-game` and any code given as bytes must be named. */
  from?: Notation | "auto";
  at?: Moment;
  /** What the letters of boards mean: `xiangqi`, `german`, or a list such as `A=archbishop`. */
  letters?: string;
}

export interface RenderOptions extends Options {
  /** Keys that are laid over the style, such as `s=33&coords=1`. */
  style?: string;
  at?: Moment;
  letters?: string;
}

export interface Board {
  /** A FEN's board field. */
  board: string;
  /** What may be wrong, if anything. */
  doubt?: string;
}

/**
 * Loads the program. All but `read` need that, and throw an `Error` with the command's message for bad input.
 *
 * The model of moves, which `game` and `predicted-game` need, is loaded by the first call that needs it.
 * In a page that call waits for the download; `games: true` loads it now instead. `languages: true`
 * does the same for the tables that messages in other languages than English need.
 */
export default function init(options?: { games?: boolean; languages?: boolean }): Promise<void>;

/** Hides a text. Gives a FEN or its board field for each board, or a PGN for each game. */
export function encode(message: string, options?: EncodeOptions): string[];

/** Reads the first message in boards or games, which may be in any order and any notation. */
export function decode(boards: string | readonly string[], options?: DecodeOptions): Message;

/** Reads every message in them. There is at least one. */
export function decodeAll(boards: string | readonly string[], options?: DecodeOptions): Message[];

/** Rewrites positions or games, one a line. Binary codes give hex. Bytes are the code `from`, or a file, which may be packed. */
export function convert(input: string | Uint8Array, options: ConvertOptions): string;

/** Like `convert`, but gives the bytes of a binary code, and UTF-8 for the others. */
export function toBytes(input: string | Uint8Array, options: ConvertOptions): Uint8Array;

/** Draws a fen2-style query, or anything that `convert` reads, as SVG. */
export function render(query: string, options?: RenderOptions): string;

/** What `render` draws, in words. */
export function describe(query: string, options?: RenderOptions): string;

/** Reads the largest board, or all boards, in a PNG, JPEG, GIF or WebP file. Loads the picture reader. */
export function read(picture: Uint8Array, options?: { view?: "auto" | "white" | "black"; all?: boolean }): Promise<Board[]>;

export function schemes(): Scheme[];

export function notations(): Notation[];
