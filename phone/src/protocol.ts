// What the page and the package say to each other: zodiac_ref/phone/app.py is the other side.

export type Files = Record<string, string>;
export type Changes = Record<string, string | null>;

export interface Request {
  route: string;
  lang: string;
  action?: string;
  fields?: Record<string, string>;
  locked?: boolean;
}

export interface View {
  route: string;
  html: string;
  /** Equal for two views of one screen, which keeps its scroll and focus. */
  key: string;
  changes: Changes;
  download: { name: string; text: string } | null;
  /** The handbook, when the rules in force are no longer those that it shows. */
  reference: string | null;
}

export interface Calls {
  view: [Request, View];
  search: [{ text: string }, string[]];
}

/** The parts of the payload, each gzipped and in base64. */
export type Parts = Record<"wasm" | "stdlib" | "package", string>;

export type ToWorker = { parts: Parts } | { numpy: string } | { name: keyof Calls | "open"; argument: unknown };
export type FromWorker = { progress: number } | { warm: true } | { result: unknown } | { error: string };
