/** `.rs4` and `.rsd` point to a signal's words by number: from 1, through the document, counted by single spaces. */
import { SPAN } from "../document/analysis.js";
import type { Cue, Edu, EduSpan, NodeSignal, RstTree, Signal } from "../document/analysis.js";
import type { TextSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { oneLine, safeLine } from "./edu-text.js";

/** A cue that spans more than this many characters is a construction, and its words are not listed. */
const LONGEST_CUE = 200;
const LEXICON_CUE = /\b(?:cue phrase|[NV]P cue)\b/;

/** Reads lists such as `4,7-9`. `stored` holds the EDUs as the file spells them, where two spaces count twice. */
export function signalReader(
  stored: readonly string[],
  edus: readonly Edu[],
): (list: string, owner: string) => TextSpan[] {
  let tokens: TextSpan[] | undefined;
  return (list, owner) => {
    tokens ??= stored.flatMap((text, index) => storedTokens(text, edus[index].start));
    const words: TextSpan[] = [];
    for (const range of list.split(",").filter((range) => range.trim() !== "")) {
      const [first, last = first] = range.split("-").map(Number);
      const count = words.length + last - first + 1;
      if (
        ![first, last].every(Number.isInteger) ||
        first < 1 ||
        last < first ||
        Math.max(last, count) > tokens.length
      ) {
        throw new InputError(`${owner} names token ${range}, but the text has ${tokens.length}. Correct or remove it.`);
      }
      for (let token = first; token <= last; token++) words.push(tokens[token - 1]);
    }
    return words.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start);
  };
}

function storedTokens(text: string, offset: number): TextSpan[] {
  return text
    .trim()
    .split(" ")
    .map((token) => {
      const span = { start: offset, end: offset + oneLine(token).length };
      if (span.end > offset) offset = span.end + 1;
      return span;
    });
}

/** The signals that an annotator marked or, failing those, the words of the cues that spoke for each relation. */
export function signalsOf({ nodes, signals }: RstTree): readonly NodeSignal[] {
  if (signals) return signals;
  const found: NodeSignal[] = [];
  for (const { startEdu, endEdu, relation, explanation } of nodes) {
    if (!explanation || relation === SPAN) continue;
    for (const { description, words } of wordedCues(explanation.cues)) {
      const isMarker = description.includes("cue phrase");
      const kind = isMarker ? { type: "dm", subtype: "dm" } : { type: "lexical", subtype: "indicative_word" };
      found.push({ startEdu, endEdu, ...kind, words: [words] });
    }
  }
  return found;
}

/**
 * The words that spoke for a relation, each stretch once: those of the cue lexicon, and any others that weighed
 * most. A learned model gives some weight to nearly every word that it sees, and those are no signals.
 */
export function wordedCues(cues: readonly Cue[]): Required<Cue>[] {
  const worded = [...cues.filter(({ description }) => LEXICON_CUE.test(description)), ...cues.slice(0, 1)].filter(
    (cue): cue is Required<Cue> => cue.score > 0 && !!cue.words && cue.words.end - cue.words.start <= LONGEST_CUE,
  );
  return worded.filter(({ words }, index) =>
    worded.slice(0, index).every((other) => other.words.end <= words.start || words.end <= other.words.start),
  );
}

export interface NumberedText {
  /** An EDU, with one space between its tokens. */
  readonly textOf: (edu: number) => string;
  readonly numbersOf: (signal: Signal) => number[];
}

/** Cuts the EDUs into tokens at white space, around the words of signals, and around `tokens` if they are given. */
export function numberTokens(
  { text, edus }: { text: string; edus: readonly Edu[] },
  signals: readonly Signal[],
  tokens: readonly TextSpan[] = [],
): NumberedText {
  const cuts = new Uint8Array(text.length + 1);
  for (const { start, end } of tokens) cuts[start] = cuts[end] = 1;
  for (const { words } of signals) for (const { start, end } of words) cuts[start] = cuts[end] = 1;
  const eachToken = (edu: Edu, visit: (start: number, end: number) => void): void => {
    let start = edu.start;
    for (let offset = start; offset <= edu.end; offset++) {
      const isGap = offset === edu.end || separates(text, offset);
      if (!isGap && !cuts[offset]) continue;
      if (start < offset) visit(start, offset);
      start = isGap ? offset + 1 : offset;
    }
  };
  const textOf = (edu: number): string => {
    const words: string[] = [];
    eachToken(edus[edu], (start, end) => words.push(text.slice(start, end)));
    return safeLine(words.join(" ")) || "_";
  };
  const numberAt = new Int32Array(signals.length > 0 ? text.length : 0);
  let count = 0;
  for (const edu of signals.length > 0 ? edus : []) {
    const before = count;
    eachToken(edu, (start) => (numberAt[start] = ++count));
    // Readers drop an empty unit, which would shift every number after it.
    if (count === before) count++;
  }
  const numbersOf = ({ words }: Signal): number[] => {
    const numbers: number[] = [];
    for (const { start, end } of words)
      for (let at = start; at < end; at++) if (numberAt[at]) numbers.push(numberAt[at]);
    return numbers;
  };
  return { textOf, numbersOf };
}

/** Exactly the characters that `safeLine` turns into spaces. */
function separates(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === 32 || ((code < 32 || code > 126) && /[\s\u0085]/.test(text[offset]));
}

/** Finds the node over a span or, where reshaping has dissolved it, the widest that starts there and lies within it. */
export function nodeFinder({ nodes }: RstTree): (span: EduSpan) => number {
  // In pre-order, the nodes that start at one EDU stand in a row, the widest first and the leaf last.
  const leaves = new Int32Array(nodes[0].endEdu);
  nodes.forEach(({ startEdu }, index) => (leaves[startEdu] = index));
  return ({ startEdu, endEdu }) => {
    let low = startEdu === 0 ? 0 : leaves[startEdu - 1] + 1;
    for (let high = leaves[startEdu]; low < high;) {
      const middle = (low + high) >> 1;
      if (nodes[middle].endEdu > endEdu) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}

/** The signals of a tree's relations and of its secondary edges. */
export function allSignals(tree: RstTree, signals: readonly Signal[]): Signal[] {
  return [...signals, ...(tree.secondaryEdges ?? []).flatMap((edge) => edge.signals)];
}
