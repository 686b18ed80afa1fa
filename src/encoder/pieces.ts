/** Turns a text's tokens into the encoder's word pieces, and cuts these into windows. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type { Document, TextSpan } from "../document/document.js";
import { normalWord } from "../syntax/words.js";

export interface Pieces {
  readonly ids: readonly number[];
  /** What the uncased vocabulary loses: for each piece, a sum of `MARKS`. */
  readonly marks: readonly number[];
  /** Token `i` has the pieces from `starts[i]` up to `ends[i]`. There is at least one. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** One run of the encoder. Of its inputs, `length` from `offset` on are the text's pieces from `start` on. */
export interface Window extends Pick<Pieces, "ids" | "marks"> {
  readonly start: number;
  readonly offset: number;
  readonly length: number;
}

export type PieceReader = (text: string, blocks: readonly (readonly TextSpan[])[]) => Pieces;

/** BERT's vocabulary. */
const IDS = { unknown: 100, first: 101, separator: 102, stops: [999, 1012, 1029] };
const MARKS = { opensWord: 1, capitalised: 2, followsSpace: 4 };
const MOST_PIECES = 10;
const LONGEST_WORD = 60;
const WINDOW = 232;
/** The pieces on each side that a window sees, but gives no result for. */
const CONTEXT = 12;

export function loadPieceReader(folder: string): PieceReader {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")) as object, {});
  return (text, blocks) => {
    const known = new Map<string, number[]>();
    const [ids, marks, starts, ends]: number[][] = [[], [], [], []];
    blocks.forEach((tokens, block) => {
      if (block > 0) marks[ids.push(IDS.separator) - 1] = 0;
      tokens.forEach(({ start, end }, i) => {
        const spelling = text.slice(start, Math.min(end, start + LONGEST_WORD));
        let own = known.get(spelling);
        if (!own) {
          const all: number[] = tokenizer.encode(normalWord(spelling), { add_special_tokens: false }).ids;
          known.set(spelling, (own = all.length > 0 ? all.slice(0, MOST_PIECES) : [IDS.unknown]));
        }
        const capital = /^\p{Lu}/u.test(spelling) ? MARKS.capitalised : 0;
        const space = i === 0 || tokens[i - 1].end < start ? MARKS.followsSpace : 0;
        starts.push(ids.length);
        ends.push(ids.push(...own));
        marks.push(...own.map((_, piece) => (piece > 0 ? 0 : MARKS.opensWord + capital + space)));
      });
    });
    return { ids, marks, starts, ends };
  };
}

/** Windows end after a paragraph or a full stop where they can. They depend on nothing but the pieces. */
export function windowsOf({ ids, marks }: Pieces): Window[] {
  const windows: Window[] = [];
  for (let start = 0, end: number; start < ids.length; start = end) {
    end = Math.min(ids.length, start + WINDOW);
    if (end < ids.length) {
      const earliest = start + WINDOW / 2;
      const tail = ids.slice(earliest, end);
      const cuts = [tail.lastIndexOf(IDS.separator), tail.findLastIndex((id) => IDS.stops.includes(id))];
      end = earliest + 1 + (cuts.find((cut) => cut >= 0) ?? tail.length - 1);
    }
    const [from, to] = [Math.max(0, start - CONTEXT), end + CONTEXT];
    windows.push({
      ids: [IDS.first, ...ids.slice(from, to), IDS.separator],
      marks: [0, ...marks.slice(from, to), 0],
      start,
      offset: 1 + start - from,
      length: end - start,
    });
  }
  return windows;
}

/** The tokens of each block of a document. */
export function blockTokens({ tokens, sentences, blocks }: Document): TextSpan[][] {
  return blocks.map(({ startSentence, endSentence }) =>
    tokens.slice(sentences[startSentence].startToken, sentences[endSentence - 1].endToken),
  );
}
