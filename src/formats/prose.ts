/** What the readers of text hand to the sentence splitter, the tagger and the parser. */
import type { TextSpan, TokenPlace } from "../document/document.js";
import { passageOf } from "../syntax/sentence-features.js";
import type { Passage } from "../syntax/sentence-features.js";
import { tokenize } from "../syntax/tokenizer.js";
import { plainLayout } from "./layout.js";
import type { LayoutOptions, TextBlock } from "./layout.js";
import { linesOf } from "./white-space.js";

/** Tokens that no sentence runs out of. */
export interface PlacedPassage extends Passage {
  readonly spans: readonly TokenPlace[];
}

export interface Prose {
  readonly text: string;
  readonly blocks: readonly TextBlock[];
  readonly passages: readonly PlacedPassage[];
  /** Whether each passage is one sentence. */
  readonly isSplit?: boolean;
  /** What the layout adds to the log-odds that a sentence starts at an offset. */
  readonly hint?: (offset: number) => number;
  readonly givenEdus?: readonly TextSpan[];
}

export interface ProseOptions extends LayoutOptions {
  /** Each line of plain text or Markdown is one sentence. */
  readonly sentencePerLine?: boolean;
}

const FRESH_LINE_ODDS = 6;

export function readPlainText(text: string, options: ProseOptions = {}): Prose {
  const { blocks, freshLines } = plainLayout(text, options);
  const fresh = new Set(freshLines);
  const passages = (options.sentencePerLine ? linesOf(text) : blocks).map((span) => passageIn(text, span));
  const hint = (offset: number): number => (fresh.has(offset) ? FRESH_LINE_ODDS : 0);
  return { text, blocks, passages, isSplit: options.sentencePerLine, hint };
}

export function tokensIn(text: string, { start, end }: TextSpan): TextSpan[] {
  return tokenize(text.slice(start, end)).map((token) => ({ start: start + token.start, end: start + token.end }));
}

export function passageIn(text: string, span: TextSpan): PlacedPassage {
  return placedPassage(text, tokensIn(text, span));
}

export function placedPassage(text: string, spans: readonly TextSpan[]): PlacedPassage {
  return { ...passageOf(text, spans), spans };
}
