import { hashString, mix } from "../../learning/hashing.js";
import { loadWordNet } from "../wordnet.js";
import { normalWord } from "../words.js";

/** What the tagger and the parser know of a spelling, hashed. */
export interface WordForm {
  /** In lower case, with straight quotes and all digits alike. */
  readonly word: number;
  /** `Xxx` for "Paris", `0.00` for "3.141". A curly quote keeps its direction here. */
  readonly shape: number;
  readonly prefixes: readonly number[];
  readonly suffixes: readonly number[];
  /** Whether WordNet has the word as a noun or a verb, and as a lemma or an inflection. */
  readonly readings: number;
  /** WordNet's category for each reading, such as `noun.time`. */
  readonly nounCategory: number;
  readonly verbCategory: number;
  readonly capital: boolean;
  readonly doubleQuote: boolean;
}

const MOST_CACHED = 50_000;
const LONGEST_WORD = 40;
const cache = new Map<string, WordForm>();

export function wordForm(spelling: string): WordForm {
  let form = cache.get(spelling);
  if (form) return form;
  form = describeWord(spelling.slice(0, LONGEST_WORD));
  if (cache.size === MOST_CACHED) cache.clear();
  // A slice of a text keeps the whole text alive, and a copy does not.
  if (spelling.length <= LONGEST_WORD) cache.set(structuredClone(spelling), form);
  return form;
}

/** Stands before the first word and after the last. */
export const NO_WORD: WordForm = {
  word: 0,
  shape: 0,
  prefixes: [0, 0, 0],
  suffixes: [0, 0, 0, 0, 0],
  readings: 0,
  nounCategory: 0,
  verbCategory: 0,
  capital: false,
  doubleQuote: false,
};

function describeWord(spelling: string): WordForm {
  const word = normalWord(spelling).replace(/\d/g, "0");
  const shape = /^[a-z]{2,}$/.test(spelling) ? "xx" : shapeOf(spelling);
  const wordNet = loadWordNet();
  const noun = wordNet.sense(word, "NN");
  const verb = wordNet.sense(word, "VB");
  const ending = /(?:s|ed|ing)$/.exec(word)?.[0] ?? "";
  return {
    word: hashString(word),
    shape: hashString(shape),
    prefixes: NO_WORD.prefixes.map((_, i) => hashString(word.slice(0, i + 1))),
    suffixes: NO_WORD.suffixes.map((_, i) => hashString(word.slice(-i - 1))),
    readings: mix(hashString(ending), (noun ? 1 : 0) + (verb ? 2 : 0)),
    nounCategory: hashString(noun?.category ?? ""),
    verbCategory: hashString(verb?.category ?? ""),
    capital: shape.startsWith("X"),
    doubleQuote: word === '"',
  };
}

function shapeOf(spelling: string): string {
  return spelling
    .replace(/[\p{Ll}\p{Lo}\p{M}]/gu, "x")
    .replace(/\p{Lu}/gu, "X")
    .replace(/\p{N}/gu, "0")
    .replace(/\p{Extended_Pictographic}.*/u, ":)")
    .replace(/(.)\1{2,}/gu, "$1$1");
}
