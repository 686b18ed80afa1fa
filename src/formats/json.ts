import type { Analysis, EduSpan, Explanation, RstNode, RstTree, Signal } from "../document/analysis.js";

/** Rises when a field is removed or changes its meaning. `schema/analysis.schema.json` describes this version. */
export const JSON_VERSION = 1;

export type OffsetUnit = "utf16" | "codepoints";

export interface JsonOptions {
  /** What `start` and `end` count: UTF-16 code units, as JavaScript does (the default), or code points, as Python does. */
  readonly offsets?: OffsetUnit;
}

export type ConvertOffset = (offset: number) => number;

/** JSON allows these raw, but terminals obey some of them, and Python's `splitlines` breaks at others. */
const UNSAFE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

/** Any value as one line of JSON Lines, with its newline. */
export function jsonLine(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(UNSAFE, escape)}\n`;
}

/** One line, with its newline. Fields are copied by name, so that the format changes only when this file does. */
export function writeJson(analysis: Analysis, { offsets = "utf16" }: JsonOptions = {}): string {
  const { id, relationSet, text, edus, trees, inventory } = withOffsets(analysis, offsetsIn(offsets, analysis.text));
  return jsonLine({ version: JSON_VERSION, id, offsetUnit: offsets, relationSet, text, edus, trees, inventory });
}

/** A copy with the fields of the format and no others, and with every offset converted. */
export function withOffsets(
  { id, relationSet, text, edus, trees, inventory }: Analysis,
  convert: ConvertOffset,
): Analysis {
  return {
    id,
    relationSet,
    text,
    edus: edus.map(({ start, end, text, rule }) => ({ start: convert(start), end: convert(end), text, rule })),
    trees: trees.map((tree) => treeRecord(tree, convert)),
    inventory,
  };
}

function treeRecord({ score, nodes, forest, signals, secondaryEdges }: RstTree, convert: ConvertOffset): RstTree {
  const spanRecord = ({ startEdu, endEdu }: EduSpan): EduSpan => ({ startEdu, endEdu });
  const signalRecord = ({ type, subtype, words, status }: Signal): Signal => ({
    type,
    subtype,
    words: words.map(({ start, end }) => ({ start: convert(start), end: convert(end) })),
    status,
  });
  return {
    score,
    nodes: nodes.map((node) => nodeRecord(node, convert)),
    forest,
    signals: signals?.map((signal) => ({ ...spanRecord(signal), ...signalRecord(signal) })),
    secondaryEdges: secondaryEdges?.map(({ source, target, relation, signals }) => ({
      source: spanRecord(source),
      target: spanRecord(target),
      relation,
      signals: signals.map(signalRecord),
    })),
  };
}

function nodeRecord(node: RstNode, convert: ConvertOffset): RstNode {
  const { parent, children, startEdu, endEdu, role, relation, confidence } = node;
  const explanation = node.explanation && explanationRecord(node.explanation, convert);
  return { parent, children, startEdu, endEdu, role, relation, confidence, explanation };
}

function explanationRecord(
  { heuristicScore, blockLevelScore, cues }: Explanation,
  convert: ConvertOffset,
): Explanation {
  return {
    heuristicScore,
    blockLevelScore,
    cues: cues.map(({ description, score, words }) => ({
      description,
      score,
      words: words && { start: convert(words.start), end: convert(words.end) },
    })),
  };
}

/** Converts offsets into a text from UTF-16 code units. */
export function offsetsIn(unit: OffsetUnit, text: string): ConvertOffset {
  if (unit === "utf16") return (offset) => offset;
  const table = new Uint32Array(text.length + 1);
  for (let offset = 0; offset < text.length; offset++) {
    const opensPair = (text.codePointAt(offset) ?? 0) > 0xffff;
    table[offset + 1] = table[offset] + (opensPair ? 0 : 1);
  }
  return (offset) => table[offset];
}
