/** What the sentence splitter sees of the gap before a token. Training and splitting share it. */
import type { TextSpan } from "../document/document.js";
import { roughly } from "../learning/features.js";
import type { Features } from "../learning/features.js";
import { hashString, mix } from "../learning/hashing.js";
import { isTitle } from "./tokenizer.js";
import { normalWord } from "./words.js";

/** The tokens of a paragraph. */
export interface Passage {
  /** As they are spelt. */
  readonly words: readonly string[];
  /** Whether space stands before each. */
  readonly spaced: readonly boolean[];
}

export function passageOf(text: string, tokens: readonly TextSpan[]): Passage {
  return {
    words: tokens.map(({ start, end }) => text.slice(start, end)),
    spaced: tokens.map(({ start }, i) => i === 0 || tokens[i - 1].end < start),
  };
}

/** What is known of a spelling, wherever it stands. Strings are hashed. */
export interface WordType {
  readonly word: number;
  readonly shape: number;
  readonly ending: number;
  readonly isWord: boolean;
  readonly isCapital: boolean;
  readonly isStop: boolean;
  /** A stop, a closing mark, a dash, an abbreviation or an emoji. */
  readonly mayEnd: boolean;
  /** A mark that parts clauses or sentences. */
  readonly isPause: boolean;
  /** 1 for an opening bracket, -1 for a closing one. */
  readonly nesting: number;
  readonly isQuote: boolean;
}

const EDGE: WordType = { ...describe(""), mayEnd: true };
const MOST_TYPES = 100_000;
const TYPES = new Map<string, WordType>();

export function wordType(spelling: string): WordType {
  let type = TYPES.get(spelling);
  if (type === undefined) {
    if (TYPES.size === MOST_TYPES) TYPES.clear();
    // A slice would keep its whole document in memory.
    TYPES.set([...spelling].join(""), (type = describe(spelling)));
  }
  return type;
}

function describe(written: string): WordType {
  const spelling = written.normalize();
  const word = normalWord(spelling)
    .replace(/\d/g, "9")
    .replace(/^[^©®™\P{So}].*/u, ":)");
  const isWord = /[\p{L}\p{N}]/u.test(spelling);
  const shape = (isWord ? spelling : word)
    .replace(/\p{Lu}/gu, "X")
    .replace(/[^\P{L}X]/gu, "x")
    .replace(/\d/g, "9")
    .replace(/[。！？]/g, ".")
    .replace(/(.)\1{2,}/g, "$1$1");
  return {
    word: hashString(word),
    shape: hashString(isTitle(spelling) ? "title" : shape.length > 6 ? shape.slice(0, 3) + shape.slice(-3) : shape),
    ending: hashString(word.slice(-2)),
    isWord,
    isCapital: /^\p{Lu}/u.test(spelling),
    isStop: /^(?:\.|[?!]+)$/.test(shape),
    mayEnd: isWord ? /[.:@]|-$/.test(spelling) : !/^[,$&/([]$/.test(spelling),
    isPause: /^(?:[.?!]+|[,;:]|--+)$/.test(shape),
    nesting: /^[([]$/.test(word) ? 1 : /^[)\]]$/.test(word) ? -1 : 0,
    isQuote: word === '"',
  };
}

/** The gaps of a passage. Gap `i` lies before token `i`. */
export class Gaps {
  readonly types: readonly WordType[];
  private readonly spaced: readonly boolean[];
  /** For each gap: the tokens since the last stop and up to the next, and the brackets and quotes that are open. */
  private readonly sinceStop: number[] = [];
  private readonly untilStop: number[];
  private readonly open: number[] = [];

  constructor({ words, spaced }: Passage) {
    const types = (this.types = words.map(wordType));
    this.spaced = spaced;
    let [since, brackets, quoted] = [0, 0, 0];
    types.forEach((type, i) => {
      this.sinceStop.push(since);
      this.open.push(2 * Math.min(brackets, 1) + quoted);
      since = i > 0 && types[i - 1].isStop ? 1 : since + 1;
      brackets = Math.max(0, brackets + type.nesting);
      if (type.isQuote) quoted ^= 1;
    });
    this.untilStop = types.map(() => 0);
    for (let i = types.length - 2; i >= 0; i--) this.untilStop[i] = types[i].isStop ? 0 : this.untilStop[i + 1] + 1;
  }

  /** In punctuated text, sentences hardly ever start at other gaps. */
  isCandidate(i: number): boolean {
    const [left, right] = [this.types[i - 1], this.types[i]];
    if (right.isStop) return false;
    return this.spaced[i] ? left.mayEnd || right.isCapital : left.isStop && right.isCapital;
  }

  /** Whether a word, a stop, a space and a capital meet at the gap. */
  isPlainStart(i: number): boolean {
    const { types, spaced } = this;
    return i > 1 && types[i - 2].isWord && types[i - 1].isStop && spaced[i] && types[i].isCapital;
  }

  /** For text with capitals and punctuation. */
  describe(i: number, features: Features): Features {
    const { types, spaced } = this;
    const at = (offset: number): WordType => types[i + offset] ?? EDGE;
    const form = (offset: number): number => mix(at(offset).shape, +(spaced[i + offset] ?? true));
    this.describeWords(i, features);
    const gap = mix(form(-1), form(0));
    for (let offset = -4; offset <= 3; offset++) features.addPair("form", offset, form(offset));
    features.add("gap", gap);
    features.addPair("shapes", at(-1).shape, at(0).shape);
    features.addTriple("stop", at(-1).isStop, at(-2).isWord, at(0).isWord && spaced[i]);
    features.addPair("gap and form before", gap, form(-2));
    features.addPair("gap and form after", gap, form(1));
    features.addTriple("gap and forms before", gap, form(-2), form(-3));
    features.addTriple("gap and forms after", gap, form(1), form(2));
    features.addPair("word before and form", at(-1).word, form(0));
    features.addPair("form and word after", form(-1), mix(at(0).word, at(0).shape));
    features.addPair("word after and its shape", at(0).word, at(0).shape);
    features.addPair("gap and second word before", gap, at(-2).word);
    features.addPair("gap and second word after", gap, at(1).word);
    features.addPair("open marks", gap, this.open[i]);
    features.addPair("since a stop", form(-1), roughly(this.sinceStop[i]));
    features.addPair("until a stop", form(0), roughly(this.untilStop[i]));
    features.addPair("first word", form(-1), at(-this.sinceStop[i]).word);
    features.addPair("from the start", gap, Math.min(i, 5));
    features.addPair("to the end", gap, Math.min(types.length - i, 6));
    return features;
  }

  /** For text with neither. */
  describeWords(i: number, features: Features): Features {
    const at = (offset: number): WordType => this.types[i + offset] ?? EDGE;
    features.clear();
    for (let offset = -3; offset <= 2; offset++) features.addPair("word", offset, at(offset).word);
    for (let offset = -2; offset <= 1; offset++) features.addPair("ending", offset, at(offset).ending);
    for (let offset = -2; offset <= 0; offset++)
      features.addTriple("words", offset, at(offset).word, at(offset + 1).word);
    return features;
  }
}
