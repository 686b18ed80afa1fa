import { loadCoherenceGrammar } from "../coherence/grammar.js";
import { roleMatrix } from "../coherence/matrix.js";
import { parsedText } from "../coherence/parsed-text.js";
import { documentTerms } from "../coherence/terms.js";
import type { Analysis } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import type { HeatMap, View, WeakTransition } from "./view.js";

export interface ViewOptions {
  /** The document that was parsed. Without it the view has no role matrix. */
  readonly document?: Document;
  /** The transitions to mark in the matrix, weakest first. */
  readonly weakest?: readonly WeakTransition[];
  /** A folder whose tables replace the built-in ones. */
  readonly grammar?: string;
}

const BLANK_LINE = /\n[^\S\n]*\n/g;

export function viewOf(analysis: Analysis, options: ViewOptions = {}): View {
  const { document } = options;
  if (!document) {
    return { analysis, paragraphStarts: Array.from(analysis.text.matchAll(BLANK_LINE), ({ index }) => index) };
  }
  const paragraphStarts = document.blocks.map(({ startSentence }) => document.sentences[startSentence].tokens[0].start);
  return { analysis, paragraphStarts, heatMap: heatMapOf(document, analysis, options) };
}

function heatMapOf(document: Document, analysis: Analysis, { weakest = [], grammar }: ViewOptions): HeatMap {
  const { closedClass, relationSets } = loadCoherenceGrammar(grammar);
  // Relations of no known set have no PDTB classes, and stand for themselves.
  const roles = parsedText(document, analysis, relationSets).relationSet === undefined ? "rst" : "pdtb";
  const words = new Map<string, string>();
  documentTerms(document, closedClass).forEach((term, token) => {
    if (term !== undefined && !words.has(term)) words.set(term, document.tokens[token].word);
  });
  return {
    sentences: document.sentences.map(({ tokens }) => ({ start: tokens[0].start, end: tokens[tokens.length - 1].end })),
    columns: roleMatrix(document, analysis, { roles, grammar })
      .columns.filter(({ cells }) => cells.length > 1)
      .map(({ term, cells }) => ({ word: words.get(term) ?? term, cells })),
    weakest: weakest.map(({ sentence, strength }) => ({ sentence, strength })),
  };
}
