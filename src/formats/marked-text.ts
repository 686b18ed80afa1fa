import type { TextSpan } from "../document/document.js";
import { placedPassage, tokensIn } from "./prose.js";
import type { PlacedPassage } from "./prose.js";
import { isSpace, linesOf } from "./white-space.js";

const ENTITY = /&#?\w{1,32};/y;

/** A block's prose without its markup, in which each character knows where it stands in the source. */
export class MarkedText {
  private prose: string = "";
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  /** Stretches of the prose that are one token, whatever they hold. */
  private readonly wholeTokens: TextSpan[] = [];

  constructor(private readonly source: string) {}

  get hasWords(): boolean {
    return /[\p{L}\p{N}]/u.test(this.prose);
  }

  /** `value` is the span's text with its entities decoded, and without its backslashes and its lines' prefixes. */
  add(value: string, { start, end }: TextSpan): void {
    const { source } = this;
    let at = start;
    for (let i = 0; i < value.length; i++) {
      const isBlank = isSpace(value, i);
      while (!isBlank && at < end - 1 && source[at] !== value[i] && source[at] !== "&") at++;
      ENTITY.lastIndex = at;
      const entity = ENTITY.exec(source)?.[0];
      const isDecoded = entity !== undefined && !value.startsWith(entity, i);
      const next = at + (isDecoded ? entity.length : isBlank && !isSpace(source, at) ? 0 : 1);
      this.starts.push(at);
      this.ends.push(next);
      if (!isDecoded || value.codePointAt(i)! <= 0xffff) at = next;
    }
    this.prose += value;
  }

  addToken(value: string, { start, end }: TextSpan): void {
    const word = value.trim().replace(/\s+/g, " ");
    if (word === "") return;
    this.wholeTokens.push({ start: this.prose.length, end: this.prose.length + word.length });
    for (let i = 0; i < word.length; i++) {
      this.starts.push(start);
      this.ends.push(end);
    }
    this.prose += word;
  }

  /** One passage, or one for each line. Their spans are in the source. */
  passages(byLine: boolean): PlacedPassage[] {
    const { prose, starts, ends, wholeTokens } = this;
    let next = 0;
    return (byLine ? linesOf(prose) : [{ start: 0, end: prose.length }]).map(({ start, end }) => {
      const parts: TextSpan[][] = [];
      for (; next < wholeTokens.length && wholeTokens[next].start < end; start = wholeTokens[next++].end) {
        parts.push(tokensIn(prose, { start, end: wholeTokens[next].start }), [wholeTokens[next]]);
      }
      const tokens = [...parts, tokensIn(prose, { start, end })].flat();
      const spans = tokens.map((token) => ({ start: starts[token.start], end: ends[token.end - 1] }));
      return { ...placedPassage(prose, tokens), spans };
    });
  }
}
