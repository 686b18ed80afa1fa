/** Reads the tokens, sentences, paragraphs and headings of CoNLL-U (universaldependencies.org/format.html). */
import type { BlockKind, TextSpan } from "../document/document.js";
import { describe, InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { refuseManyTokens } from "../document/limits.js";
import type { TextBlock } from "./layout.js";
import { warnOfQuotedCells } from "./quoted-cells.js";

/** The text is rebuilt from the word forms and `SpaceAfter=No`, with a blank line between paragraphs. */
export interface TokenizedText {
  readonly text: string;
  readonly sentences: readonly (readonly TextSpan[])[];
  readonly blocks: readonly TextBlock[];
}

/** One `# newdoc` of a file. */
export interface ConlluDocument {
  readonly id?: string;
  readonly content: string;
  readonly line: number;
}

const COLUMNS = 10;
const LINE_END = /\r\n?|\n/;
/** GUM's `# newpar_block` names the elements that open with a paragraph. */
const KINDS: readonly [RegExp, BlockKind][] = [
  [/(?:=|\|)\s*head\b/, "heading"],
  [/(?:=|\|)\s*item\b/, "item"],
  [/(?:=|\|)\s*quote\b/, "quotation"],
];

export function splitConllu(source: string): ConlluDocument[] {
  const marks = source.matchAll(/^#[ \t]*newdoc\b(?:[ \t_]+id[ \t]*=(.*))?/gm);
  const starts = Array.from(marks, ({ index, 1: id }) => ({ index, id: id?.trim() || undefined }));
  if (/^\d/m.test(source.slice(0, starts[0]?.index))) starts.unshift({ index: 0, id: undefined });
  if (starts.length <= 1) return [{ content: source, line: 1 }];
  let line = 1;
  return starts.map(({ index, id }, i) => {
    const content = source.slice(i === 0 ? 0 : index, starts[i + 1]?.index);
    const document = { id, content, line };
    line += content.split(LINE_END).length - 1;
    return document;
  });
}

export const WORD_IN_CONLLU = /^\d+\t/gm;

/** `firstLine` is the number that the source's first line has in its file. */
export function readConllu(source: string, firstLine: number = 1, warn?: Warn): TokenizedText {
  refuseManyTokens(source, WORD_IN_CONLLU);
  warnOfQuotedCells(source, warn, firstLine);
  const sentences: TextSpan[][] = [];
  const blocks: { -readonly [Key in keyof TextBlock]: TextBlock[Key] }[] = [];
  let text = "";
  let space = "";
  let nextBlock: BlockKind | undefined = "paragraph";
  let fused = { last: 0, misc: "" };
  let previous = 0;
  const gaps: number[] = [];
  source.split(LINE_END).forEach((row, index) => {
    const line = row.trim();
    if (/^#\s*new(?:par|doc)/.test(line)) {
      nextBlock = KINDS.find(([pattern]) => pattern.test(line))?.[1] ?? nextBlock ?? "paragraph";
    }
    if (line === "" || line.startsWith("#")) return;
    const columns = line.split("\t");
    const [, id, joint, last] = /^(\d+)(?:([-.])(\d+))?$/.exec(columns[0]) ?? [];
    if (id === undefined || columns.length !== COLUMNS || columns[1].trim() === "") {
      const problem = `a CoNLL-U line has ${COLUMNS} columns with tabs between them: a number, a word and 8 more`;
      throw new InputError(`${problem}. Mend this one, or name the format with --from.`, { line: firstLine + index });
    }
    if (joint === "." && Number(last) === 0) {
      throw new InputError(`the word's number is ${columns[0]}. Write it as a whole number.`, {
        line: firstLine + index,
      });
    }
    if (joint === "-") fused = { last: Number(last), misc: columns[9] };
    if (joint !== undefined) return;
    if (id !== "1" && Number(id) !== previous + 1) gaps.push(firstLine + index);
    previous = Number(id);
    // The numbers say where a sentence starts, so that a stray or missing blank line changes nothing.
    if (id === "1" || sentences.length === 0) {
      sentences.push([]);
      if (nextBlock !== undefined) {
        if (text !== "") space = "\n\n";
        const start = text.length + space.length;
        blocks.push({ start, end: start, kind: nextBlock, depth: nextBlock === "heading" ? 1 : 0 });
      }
      nextBlock = undefined;
    }
    const start = text.length + space.length;
    text += space + columns[1].trim();
    sentences[sentences.length - 1].push({ start, end: text.length });
    blocks[blocks.length - 1].end = text.length;
    const misc = Number(id) === fused.last ? fused.misc : columns[9];
    space = Number(id) < fused.last || misc.includes("SpaceAfter=No") ? "" : " ";
    if (Number(id) >= fused.last) fused = { last: 0, misc: "" };
  });
  if (gaps.length > 0) {
    const problem = `this word's number does not follow the one before (${gaps.length} in all). Is a line missing?`;
    warn?.(describe(problem, { line: gaps[0] }));
  }
  return { text, sentences, blocks };
}
