import range from "lodash/range.js";
import uniqBy from "lodash/uniqBy.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { hashString, mix } from "../learning/hashing.js";
import { seededRandom } from "../learning/random.js";
import { DEFAULT_PERMUTATIONS } from "./defaults.js";
import { permutations, reordered, sentenceText } from "./reordering.js";
import type { Order } from "./reordering.js";

/** A text as one paragraph, and the orders that it is to beat. */
export interface Trial {
  readonly original: Document;
  readonly orders: readonly Order[];
}

export interface TrialOptions {
  /** How many to draw for each text, or the given ones by text id. Default: 20. */
  readonly permutations?: number | ReadonlyMap<string, readonly Order[]>;
  /** Default: 1. */
  readonly seed?: number;
  /** Removes a text's opening, up to the last of its first sentences that matches (Lin et al. 2011, section 5.1). */
  readonly dropOpening?: RegExp;
}

const LONGEST_OPENING = 6;

/** A text's permutations depend on the seed and its id, and not on which other texts there are. */
export function trialOf(text: Document, options: TrialOptions): Trial {
  const { permutations: wanted = DEFAULT_PERMUTATIONS, seed = 1, dropOpening } = options;
  const count = text.sentences.length;
  const opens = (index: number): boolean =>
    dropOpening !== undefined && sentenceText(text, text.sentences[index]).search(dropOpening) >= 0;
  const dropped = range(Math.min(count, LONGEST_OPENING)).findLastIndex(opens) + 1;
  const original = reordered(text, range(dropped, count));
  if (typeof wanted === "number") {
    return { original, orders: permutations(count - dropped, wanted, seededRandom(mix(seed, hashString(text.id)))) };
  }
  const given = wanted.get(text.id);
  if (!given)
    throw new InputError("no permutations are given for this text. Add them, or leave it out.", { file: text.id });
  if (given.some((order) => order.toSorted((a, b) => a - b).join() !== range(count).join())) {
    throw new InputError(
      `this text has ${count} sentences, so each permutation must hold the numbers 0 to ${count - 1} once. ` +
        "If the numbers count lines, add --sentence-per-line.",
      { file: text.id },
    );
  }
  const shortened = given.map((order) => order.flatMap((index) => (index < dropped ? [] : index - dropped)));
  return { original, orders: uniqBy([range(count - dropped), ...shortened], String).slice(1) };
}
