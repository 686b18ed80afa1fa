/** Reads back what `json.ts` writes, and checks all that the other code relies on. */
import type { Analysis, RstTree } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import { oneLine } from "./edu-text.js";
import { JSON_VERSION, withOffsets } from "./json.js";
import type { ConvertOffset } from "./json.js";

/** A test of one value, the shape of each item of a list, or the shape of each field. `?` ends an optional field. */
type Shape = ((value: unknown) => boolean) | readonly [Shape] | { readonly [field: string]: Shape };

const isString = (value: unknown): boolean => typeof value === "string";
const isName = (value: unknown): boolean => typeof value === "string" && oneLine(value) !== "";
const isIndex = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;
const oneOf =
  (...values: unknown[]): Shape =>
  (value) =>
    values.includes(value);

const TEXT_SPAN = { start: isIndex, end: isIndex };
const EDU_SPAN = { startEdu: isIndex, endEdu: isIndex };
const SIGNAL = { type: isString, subtype: isString, words: [TEXT_SPAN], "status?": isString } as const;
const NODE: Shape = {
  ...EDU_SPAN,
  parent: Number.isInteger,
  children: [isIndex],
  role: oneOf("root", "nucleus", "satellite"),
  relation: isName,
  "confidence?": (value) => typeof value === "number" && value >= 0 && value <= 1,
  "explanation?": {
    heuristicScore: Number.isFinite,
    blockLevelScore: Number.isFinite,
    cues: [{ description: isString, score: Number.isFinite, "words?": TEXT_SPAN }],
  },
};
const ANALYSIS: Shape = {
  id: isString,
  offsetUnit: oneOf("utf16", "codepoints"),
  "relationSet?": isString,
  text: isString,
  edus: [{ ...TEXT_SPAN, text: isString, "rule?": isString }],
  trees: [
    {
      "score?": Number.isFinite,
      nodes: [NODE],
      "forest?": oneOf(true, false),
      "signals?": [{ ...EDU_SPAN, ...SIGNAL }],
      "secondaryEdges?": [{ source: EDU_SPAN, target: EDU_SPAN, relation: isName, signals: [SIGNAL] }],
    },
  ],
  "inventory?": {
    mononuclear: [isString],
    multinuclear: [isString],
    signalTypes: [{ type: isString, subtypes: [isString] }],
  },
};

/**
 * A reader for each document, so that a bad one does not cost the rest. The source has one document a line, or is
 * one JSON value, as a pretty-printer leaves it: a document, or a list of them.
 */
export function jsonDocuments(source: string): (() => Analysis)[] {
  const whole = parsed(source);
  if (whole !== undefined) return [whole].flat().map((value) => () => analysisOf(value));
  const lines = source.split(/\r\n?|\n/).map((content, index) => ({ content: content.trim(), line: index + 1 }));
  const filled = lines.filter(({ content }) => content !== "");
  // Where no line is a record, one message is enough.
  const records = filled.some(({ content }) => content.startsWith('{"')) ? filled : filled.slice(0, 1);
  return records.map(
    ({ content, line }) =>
      () =>
        analysisOf(parsed(content), line),
  );
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function analysisOf(value: unknown, line?: number): Analysis {
  const refuse = (problem: string): never => {
    throw new InputError(problem, { line });
  };
  if (value === undefined) refuse("this is not valid JSON. Check that the file is whole, with one document a line.");
  const { version, offsetUnit, trees } = (value ?? {}) as Record<string, unknown>;
  if (trees === undefined) refuse("this JSON holds no RST trees. Give what `rhetor parse --format json` writes.");
  if (version !== JSON_VERSION) refuse(`this rhetor reads version ${JSON_VERSION} of its JSON, and this is not it.`);
  const wrong = (path: string): never => refuse(`${path} is missing or wrong. See schema/analysis.schema.json.`);
  const path = faultyPath(value, ANALYSIS);
  if (path !== undefined) wrong(path.slice(1));

  const stored = value as Analysis;
  const convert = offsetUnit === "codepoints" ? fromCodePoints(stored.text) : (offset: number): number => offset;
  const analysis = withOffsets(stored, (offset) =>
    convert(offset) <= stored.text.length
      ? convert(offset)
      : refuse(`the offset ${offset} lies past the end of the text.`),
  );
  const { text, edus } = analysis;
  const stray = edus.findIndex(
    (edu, index) =>
      edu.start < (edus[index - 1]?.end ?? 0) || edu.end < edu.start || text.slice(edu.start, edu.end) !== edu.text,
  );
  if (stray >= 0) refuse(`edus[${stray}] is out of order, or is not the text at its offsets. Check offsetUnit.`);
  if (analysis.trees.length === 0) wrong("trees[0]");
  analysis.trees.forEach((tree, rank) => {
    const fault = faultOfTree(tree, edus.length);
    if (fault) wrong(`trees[${rank}].${fault}`);
  });
  return analysis;
}

/** It recurses over the shape, whose depth is fixed, and not over the data. */
function faultyPath(value: unknown, shape: Shape): string | undefined {
  if (typeof shape === "function") return shape(value) ? undefined : "";
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(shape)) return "";
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) {
      const path = faultyPath(item, (shape as readonly [Shape])[0]);
      if (path !== undefined) return `[${index}]${path}`;
    }
    return undefined;
  }
  for (const [key, fieldShape] of Object.entries(shape)) {
    const name = key.endsWith("?") ? key.slice(0, -1) : key;
    const field = (value as Record<string, unknown>)[name];
    const path = field === undefined && name !== key ? undefined : faultyPath(field, fieldShape);
    if (path !== undefined) return `.${name}${path}`;
  }
  return undefined;
}

/** The first part that keeps the table from being a tree in pre-order over all the EDUs. */
function faultOfTree(
  { nodes, forest, signals = [], secondaryEdges = [] }: RstTree,
  eduCount: number,
): string | undefined {
  if (nodes[0]?.parent !== -1 || nodes[0].startEdu !== 0 || nodes[0].endEdu !== eduCount) return "nodes[0]";
  const pending = [0];
  for (const [index, { children, role, startEdu, endEdu }] of nodes.entries()) {
    const parts = children.map((child) => nodes.at(child));
    const covers =
      parts.length === 0
        ? endEdu === startEdu + 1
        : parts.length > 1 &&
          parts.at(-1)?.endEdu === endEdu &&
          parts.some((part) => part?.role === "nucleus") &&
          parts.every(
            (part, i) => part?.parent === index && part.startEdu === (i > 0 ? parts[i - 1]?.endEdu : startEdu),
          );
    if (pending.pop() !== index || !covers || (role === "root") !== (index === 0)) return `nodes[${index}]`;
    for (const child of children.toReversed()) pending.push(child);
  }
  if (pending.length > 0) return `nodes[${pending[0]}]`;
  if (forest && (nodes.length === 1 || nodes[0].children.some((child) => nodes[child].role !== "nucleus")))
    return "forest";
  const spans = [...signals, ...secondaryEdges.flatMap(({ source, target }) => [source, target])];
  const stray = spans.findIndex(({ startEdu, endEdu }) => startEdu >= endEdu || endEdu > eduCount);
  if (stray < 0) return undefined;
  return stray < signals.length ? `signals[${stray}]` : `secondaryEdges[${(stray - signals.length) >> 1}]`;
}

function fromCodePoints(text: string): ConvertOffset {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return (offset) => offsets[offset] ?? Infinity;
}
