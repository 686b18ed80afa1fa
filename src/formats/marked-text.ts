import type { Paragraph, Text } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { TextSpan, TokenPlace } from "../document/document.js";
import { placedPassage, tokensIn } from "./prose.js";
import type { PlacedPassage } from "./prose.js";
import { linesOf } from "./white-space.js";

const PIECE = /\\([!-/:-@[-`{-~])|(&#?\w{1,32};)|(?:\r\n?|\n)[ \t>]*|[^\\&\r\n]+|[^]/g;

/** A block's prose without its markup, in which each character knows where it stands in the source. */
export class MarkedText {
  private prose: string = "";
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  /** Stretches of the prose that are one token, whatever they hold. */
  private readonly wholeTokens: TextSpan[] = [];
  /** For inline markup, from the offset at which it touches its text to the offset of its far side. */
  private readonly openings = new Map<number, number>();
  private readonly closings = new Map<number, number>();

  constructor(private readonly source: string) {}

  get hasWords(): boolean {
    return /[\p{L}\p{N}\p{So}]/u.test(this.prose);
  }

  /** Adds a span's text, with its entities decoded, and without its escapes and the prefixes of its lines. */
  add({ start, end }: TextSpan): void {
    for (const { 0: piece, 1: escaped, 2: entity, index } of this.source.slice(start, end).matchAll(PIECE)) {
      const span = { start: start + index, end: start + index + piece.length };
      const decoded = entity === undefined ? (escaped ?? (/^[\r\n]/.test(piece) ? "\n" : piece)) : decode(entity);
      if (decoded !== piece) {
        this.put(decoded, span);
        continue;
      }
      for (let at = span.start; at < span.end; at++) {
        this.starts.push(at);
        this.ends.push(at + 1);
      }
      this.prose += piece;
    }
  }

  /** Adds `value` in the place of a whole span. */
  put(value: string, { start, end }: TextSpan): void {
    for (let i = 0; i < value.length; i++) {
      this.starts.push(start);
      this.ends.push(end);
    }
    this.prose += value;
  }

  putToken(value: string, span: TextSpan): void {
    const word = value.trim().replace(/\s+/g, " ");
    if (word !== "") this.wholeTokens.push({ start: this.prose.length, end: this.prose.length + word.length });
    this.put(word, span);
  }

  noteOpening({ start, end }: TextSpan): void {
    if (start < end) this.openings.set(end, start);
  }

  noteClosing({ start, end }: TextSpan): void {
    if (start < end) this.closings.set(start, end);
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
      const spans = tokens.map((token) => this.placeOf(starts[token.start], ends[token.end - 1]));
      return { ...placedPassage(prose, tokens), spans };
    });
  }

  private placeOf(start: number, end: number): TokenPlace {
    const outer = { start, end };
    while (this.openings.has(outer.start)) outer.start = this.openings.get(outer.start) as number;
    while (this.closings.has(outer.end)) outer.end = this.closings.get(outer.end) as number;
    return outer.start < start || end < outer.end ? { start, end, outer } : { start, end };
  }
}

/** The few entities that stand for two characters give the first, so that no two tokens share a span. */
function decode(entity: string): string {
  const [{ value }] = (fromMarkdown(entity).children[0] as Paragraph).children as Text[];
  return value === entity ? entity : [...value][0];
}
