import { InputError } from "../document/input-error.js";
import { SOURCE_FORMATS } from "../formats/source.js";
import type { SourceFormat } from "../formats/source.js";
import { OUTPUT_FORMATS } from "../writers.js";
import type { OutputFormat, WriteOptions } from "../writers.js";
import { REQUEST_LIMITS } from "./settings.js";

/** `view` is what the server's own page calls. */
export const ROUTES = ["parse", "coherence", "view"] as const;
export type Route = (typeof ROUTES)[number];

/** A checked request. No field is ever taken as a path. */
export interface Call {
  readonly text: string;
  readonly id?: string;
  readonly from?: SourceFormat;
  readonly sentencePerLine?: boolean;
  readonly paragraphPerLine?: boolean;
  readonly model?: string;
  readonly beam?: number;
  readonly trees?: number;
  readonly units?: "edus" | "sentences";
  readonly explain?: boolean;
  readonly relations?: string;
  readonly format?: OutputFormat;
  readonly offsets?: WriteOptions["offsets"];
  readonly shuffles?: number;
}

interface Field {
  readonly expected: string;
  /** The value, or undefined for a wrong one. A query gives numbers and flags as strings. */
  readonly read: (value: unknown) => unknown;
}

const oneOf = (choices: readonly string[]): Field => ({
  expected: `one of ${choices.join(", ")}`,
  read: (value) => choices.find((choice) => choice === value),
});

const count = (least: number, most: number): Field => ({
  expected: `a whole number from ${least} to ${most}`,
  read(value) {
    const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
    return typeof number === "number" && Number.isInteger(number) && number >= least && number <= most
      ? number
      : undefined;
  },
});

const NAME: Field = {
  expected: `a string of at most ${REQUEST_LIMITS.idLength} characters`,
  read(value) {
    const name = typeof value === "number" ? String(value) : value;
    return typeof name === "string" && name.length <= REQUEST_LIMITS.idLength ? name : undefined;
  },
};

const FLAGS = new Map<unknown, boolean>([
  [true, true],
  [false, false],
  ["true", true],
  ["false", false],
]);
const FLAG: Field = { expected: "true or false", read: (value) => FLAGS.get(value) };

const FIELDS: Readonly<Record<keyof Call, Field>> = {
  text: { expected: "a string", read: (value) => (typeof value === "string" ? value : undefined) },
  id: NAME,
  from: oneOf(SOURCE_FORMATS),
  sentencePerLine: FLAG,
  paragraphPerLine: FLAG,
  model: oneOf(["rules", "fast", "accurate"]),
  beam: count(1, REQUEST_LIMITS.beam),
  trees: count(1, REQUEST_LIMITS.trees),
  units: oneOf(["edus", "sentences"]),
  explain: FLAG,
  relations: NAME,
  format: oneOf(OUTPUT_FORMATS),
  offsets: oneOf(["utf16", "codepoints"]),
  shuffles: count(0, REQUEST_LIMITS.shuffles),
};

const DOCUMENT_FIELDS = ["text", "id", "from", "sentencePerLine", "paragraphPerLine"] as const;
const FIELDS_OF: Readonly<Record<Route, readonly (keyof Call)[]>> = {
  parse: [...DOCUMENT_FIELDS, "model", "beam", "trees", "units", "explain", "relations", "format", "offsets"],
  coherence: [...DOCUMENT_FIELDS, "shuffles"],
  view: [...DOCUMENT_FIELDS, "trees"],
};

/** Refuses a field that it does not know, since a misspelt option would otherwise be ignored in silence. */
export function checkCall(route: Route, fields: Readonly<Record<string, unknown>>): Call {
  const known = FIELDS_OF[route];
  const call: Partial<Record<keyof Call, unknown>> = {};
  for (const [given, value] of Object.entries(fields)) {
    const name = known.find((field) => field === given);
    if (!name) throw new InputError(`there is no field "${given.slice(0, 40)}". Use ${known.join(", ")}.`);
    if (value === null) continue;
    call[name] = FIELDS[name].read(value);
    if (call[name] === undefined) throw new InputError(`"${name}" must be ${FIELDS[name].expected}.`);
  }
  if (call.text === undefined) throw new InputError('there is no "text". Send {"text": "The document itself."}.');
  return call as Call;
}
