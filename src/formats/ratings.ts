import { existsSync } from "node:fs";
import memoize from "lodash/memoize.js";
import { InputError } from "../document/input-error.js";
import { readText } from "./files.js";
import type { DecodeOptions } from "./files.js";
import type { NamedSource } from "./source.js";

/** Gives the `score` of the JSON Lines record that a source came from, if it has one. */
export function ratingReader({ encoding }: DecodeOptions): (source: NamedSource) => number | undefined {
  const linesOf = memoize((file: string) => readText(file, { encoding, tolerate: () => undefined }).split(/\r\n?|\n/));
  return ({ format, file, line }) => {
    if (format !== "text" || line === undefined) return undefined;
    if (!existsSync(file))
      throw new InputError("training reads JSON Lines from files only. Save them to one.", { file, line });
    const { score } = JSON.parse(linesOf(file)[line - 1].trim()) as { score?: unknown };
    if (score === undefined) return undefined;
    // Tools that convert from CSV leave numbers in quotes.
    const rating = typeof score === "string" && score.trim() !== "" ? Number(score) : score;
    if (typeof rating === "number" && Number.isFinite(rating)) return rating;
    throw new InputError('this record\'s "score" is not a number. Write one such as 3.5.', { file, line });
  };
}
