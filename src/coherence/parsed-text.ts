import type { Analysis, RstTree } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { RelationSets } from "../document/relation-set.js";

/** A document and its best RST tree, with EDUs located among the tokens. */
export interface ParsedText {
  readonly document: Document;
  readonly tree: RstTree;
  /** Undefined when the tree's relations belong to no known set. */
  readonly relationSet?: string;
  /** EDU `i` covers the tokens from `eduBounds[i]` to `eduBounds[i + 1]`. */
  readonly eduBounds: readonly number[];
}

export function parsedText(document: Document, analysis: Analysis, sets: RelationSets): ParsedText {
  if (analysis.text !== document.text) {
    throw new InputError(`the RST tree of "${analysis.id}" is over another text. Give the analysis of this document.`);
  }
  const { tokens } = document;
  let token = 0;
  const eduBounds = analysis.edus.map(({ start }, edu) => {
    while (edu > 0 && token < tokens.length && tokens[token].start < start) token++;
    return token;
  });
  eduBounds.push(tokens.length);
  const [tree] = analysis.trees;
  const named = analysis.relationSet ?? sets.detect(tree.nodes.map((node) => node.relation));
  return { document, tree, relationSet: sets.names.find((name) => name === named), eduBounds };
}
