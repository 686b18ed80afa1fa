import type { Document, TextSpan, TokenSpan } from "../document/document.js";
import type { PdtbRelation, PdtbType } from "./pdtb-relations.js";

export interface Quotation extends TextSpan {
  readonly text: string;
}

/** A `PdtbRelation` in offsets and words, for readers who do not have the tokens. */
export interface QuotedRelation {
  readonly type: PdtbType;
  readonly connective?: Quotation;
  readonly arg1: readonly Quotation[];
  readonly arg2: readonly Quotation[];
}

export function quoteRelation(
  { text, tokens }: Document,
  { type, connective, arg1, arg2 }: PdtbRelation,
): QuotedRelation {
  const quote = ({ startToken, endToken }: TokenSpan): Quotation => {
    const [{ start }, { end }] = [tokens[startToken], tokens[endToken - 1]];
    return { start, end, text: text.slice(start, end) };
  };
  return { type, connective: connective && quote(connective), arg1: arg1.map(quote), arg2: arg2.map(quote) };
}
