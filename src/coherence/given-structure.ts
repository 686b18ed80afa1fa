/** Lays annotation from elsewhere over a document's tokens. */
import sortedIndex from "lodash/sortedIndex.js";
import sum from "lodash/sum.js";
import type { Analysis } from "../document/analysis.js";
import type { Document, TextSpan, TokenSpan } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { alignPieces } from "../formats/alignment.js";
import type { PipeRelation } from "../formats/pdtb-pipe.js";
import type { PdtbRelation, PdtbType } from "./pdtb-relations.js";

/** Hypophora, a question and its answer, is new in the PDTB 3. The paper's four classes would have it in Expansion. */
const TYPES: ReadonlyMap<string, PdtbType> = new Map([
  ["temporal", "Temp"],
  ["contingency", "Cont"],
  ["comparison", "Comp"],
  ["expansion", "Exp"],
  ["hypophora", "Exp"],
  ["entrel", "EntRel"],
  ["norel", "NoRel"],
]);
/** Annotation that agrees less with a text is of another text, or of another copy of it. */
const LEAST_AGREEMENT = 0.8;

/** An analysis whose text is spelt or spaced in its own way, moved onto the document's. */
export function analysisOver(document: Document, analysis: Analysis): Analysis {
  const { text } = document;
  if (analysis.text === text) return analysis;
  const spans = alignPieces(
    analysis.edus.map((edu) => edu.text),
    text,
  );
  const edus = spans.map(({ start, end }) => ({ start, end, text: text.slice(start, end) }));
  const letters = (piece: string): number => piece.replace(/[^\p{L}\p{N}]/gu, "").length;
  const agreed = sum(edus.map((edu, index) => Math.min(letters(edu.text), letters(analysis.edus[index].text))));
  if (agreed < LEAST_AGREEMENT * Math.max(letters(text), letters(analysis.text))) {
    throw new InputError(`this tree is not of the text of ${document.id}. Check that the files belong together.`);
  }
  return { ...analysis, text, edus };
}

export interface PipeOptions {
  /** The raw text that the offsets count. Default: the document's. */
  readonly raw?: string;
  readonly warn?: Warn;
}

export function pipeRelations(
  document: Document,
  rows: readonly PipeRelation[],
  options: PipeOptions = {},
): PdtbRelation[] {
  const { text, tokens } = document;
  const { raw = text, warn } = options;
  if (rows.length === 0) warn?.("there is no relation here, so every cell of the matrix is nil.");
  const placed =
    raw === text
      ? tokens
      : alignPieces(
          tokens.map(({ start, end }) => text.slice(start, end)),
          raw,
        );
  const starts = placed.map(({ start }) => start);
  // Pipe files count characters, and not UTF-16 code units.
  const offsets = [0];
  for (const character of raw) offsets.push(offsets[offsets.length - 1] + character.length);
  const spelling = ({ start, end }: TextSpan): string => raw.slice(offsets[start], offsets[end]).toLowerCase();
  const tokenSpan = ({ start, end }: TextSpan): TokenSpan => ({
    startToken: sortedIndex(starts, offsets[start]),
    endToken: sortedIndex(starts, offsets[end]),
  });

  const remedy = "Give the very text that was annotated, with its line ends unchanged.";
  const outside = rows.find(({ arg1, arg2, connective }) =>
    [...arg1, ...arg2, ...connective].some(({ end }) => end >= offsets.length),
  );
  if (outside) throw new InputError(`a span lies past the end of ${document.id}. ${remedy}`, { line: outside.line });
  const explicit = rows.filter(({ connectiveHead }) => connectiveHead !== "");
  const misplaced = explicit.filter(
    ({ connective, connectiveHead }) =>
      !connective.map(spelling).join(" ").includes(connectiveHead.toLowerCase().split(" ")[0]),
  );
  if (misplaced.length > (1 - LEAST_AGREEMENT) * explicit.length) {
    const [{ connectiveHead, line }] = misplaced;
    throw new InputError(`"${connectiveHead}" is not at its offsets in ${document.id}. ${remedy}`, { line });
  }

  return rows.flatMap(({ line, type: kind, sense, connective, arg1, arg2 }) => {
    const type = TYPES.get(kind.toLowerCase()) ?? TYPES.get(sense.split(".")[0].toLowerCase());
    if (!type) warn?.(`line ${line}: "${sense}" is in none of the four classes, so this relation is left out.`);
    if (!type) return [];
    return {
      type,
      ...(connective.length > 0 && { connective: tokenSpan(connective[0]) }),
      arg1: arg1.map(tokenSpan),
      arg2: arg2.map(tokenSpan),
    };
  });
}
