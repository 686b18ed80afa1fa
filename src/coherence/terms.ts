import { stemmer } from "stemmer";
import type { Document, SyntaxNode, Token } from "../document/document.js";

const OPEN_CLASS_TAG = /^(NN|VB|JJ|RB)/;
const LETTER = /\p{L}/u;

/** An ordering experiment stems the same words thousands of times. The limit keeps a long-lived process small. */
const MAX_REMEMBERED_STEMS = 100_000;
const stems = new Map<string, string>();

/** For each token, its term: the Porter stem of a noun, verb, adjective or adverb (Lin et al. 2011, section 4.1). */
export function termsOf(tokens: readonly Token[], closedClass: ReadonlySet<string>): (string | undefined)[] {
  return tokens.map(({ word, tag }) =>
    OPEN_CLASS_TAG.test(tag) && LETTER.test(word) && !closedClass.has(word) ? stemOfWord(word) : undefined,
  );
}

const knownTerms = new WeakMap<SyntaxNode, { closedClass: ReadonlySet<string>; terms: (string | undefined)[] }>();

/** `termsOf` for a whole document. A sentence and its moved copies share a tree, and are looked at once. */
export function documentTerms({ sentences }: Document, closedClass: ReadonlySet<string>): (string | undefined)[] {
  const all: (string | undefined)[] = [];
  for (const { tree, tokens } of sentences) {
    let known = knownTerms.get(tree);
    if (known?.closedClass !== closedClass)
      knownTerms.set(tree, (known = { closedClass, terms: termsOf(tokens, closedClass) }));
    for (const term of known.terms) all.push(term);
  }
  return all;
}

export function stemOfWord(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size >= MAX_REMEMBERED_STEMS) stems.clear();
    // A slice of a text keeps the whole text alive, and a copy does not.
    const copy = structuredClone(word);
    stems.set(copy, (stem = stemmer(copy)));
  }
  return stem;
}
