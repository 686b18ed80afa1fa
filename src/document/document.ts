/**
 * A text with its tokens, sentences and blocks: what every reader produces and every later stage reads.
 *
 * Throughout rhetor, spans are half-open. A bare `start` or `end` is an offset into the text, in UTF-16 code
 * units; any other unit is in the name.
 */
export interface Document {
  readonly id: string;
  readonly text: string;
  /** The tokens of all sentences, in order. */
  readonly tokens: readonly Token[];
  readonly sentences: readonly Sentence[];
  /** They cover the sentences, in order, and none is empty. */
  readonly blocks: readonly Block[];
  /** The segmentation, where the input came with one. It is used as it stands. */
  readonly givenEdus?: readonly TextSpan[];
}

export interface TextSpan {
  readonly start: number;
  readonly end: number;
}

export interface TokenSpan {
  readonly startToken: number;
  readonly endToken: number;
}

export interface TokenPlace extends TextSpan {
  /** The token with the inline markup that opens before it or closes after it, if any does. EDUs end here. */
  readonly outer?: TextSpan;
}

/** A token that a syntax tree has and the text lacks is empty: `start === end`. */
export interface Token extends TokenPlace {
  /** The form that rules and features compare: lower case, straight quotes, no treebank escapes. */
  readonly word: string;
  /** The Penn Treebank part of speech. */
  readonly tag: string;
}

/** Its span indexes `Document.tokens`. */
export interface Sentence extends TokenSpan {
  readonly tokens: readonly Token[];
  /** Its spans index this sentence's own `tokens`, so that a sentence can move without its tree changing. */
  readonly tree: SyntaxNode;
}

/** A constituent, or with no children a part of speech over one token. Traces are already removed. */
export interface SyntaxNode extends TokenSpan {
  /** The category alone: `NP` for `NP-SBJ-1`. */
  readonly label: string;
  /** The function tags: `["SBJ"]` for `NP-SBJ-1`. */
  readonly functions: readonly string[];
  /** The lexical head. In a clause it is the main verb, not an auxiliary or a complementiser. */
  readonly headToken: number;
  readonly children: readonly SyntaxNode[];
}

export type BlockKind = "paragraph" | "heading" | "item" | "quotation";

/** A paragraph, or something that stands in the place of one. */
export interface Block {
  readonly kind: BlockKind;
  /** For a heading that the source marks as one, its depth: 1 opens a section, 2 a subsection. Otherwise 0. */
  readonly depth: number;
  readonly startSentence: number;
  readonly endSentence: number;
}
