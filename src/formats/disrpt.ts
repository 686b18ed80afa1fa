/** Segmentation as the DISRPT shared tasks write it: ten columns a token, with the label in the last. */
import type { Edu } from "../document/analysis.js";
import type { Document, Token } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { oneLine } from "./edu-text.js";

const COLUMNS = 10;
const WORD_LINE = /^\d+\t/;
const RANGE_LINE = /^(\d+)-(\d+)\t/;
/** The label of this year's tasks, or of earlier ones. */
const OLD_LABEL = /^(?:_?$|Seg=|BeginSeg=)/;

/** Tokens numbered through the document, without sentences. `original` is the CoNLL-U source, if there is one. */
export function writeTok(document: Document, edus: readonly Edu[], original?: string): string {
  const labels = labelsOf(document, edus);
  const rows: string[] = [];
  let count = 0;
  const addWord = (form: string): number => rows.push(row(String(count + 1), form, "_", labels[count++]));
  if (original === undefined) for (const token of document.tokens) addWord(formOf(document, token));
  for (const line of original === undefined ? [] : linesOf(original, document)) {
    const form = line.split("\t", 2)[1];
    const range = RANGE_LINE.exec(line);
    if (range) rows.push(row(`${count + 1}-${count + 1 + Number(range[2]) - Number(range[1])}`, form, "_", "_"));
    else if (WORD_LINE.test(line)) addWord(form);
  }
  return `${opening(document)}\n${rows.join("\n")}\n\n`;
}

/** CoNLL-U with sentences. Given the source, it keeps all of its lines, and only adds the label to MISC. */
export function writeSegmentedConllu(document: Document, edus: readonly Edu[], original?: string): string {
  const labels = labelsOf(document, edus);
  let count = 0;
  const lines = (original === undefined ? conlluLines(document) : linesOf(original, document)).map((line) => {
    if (!WORD_LINE.test(line)) return line;
    const cells = line.split("\t");
    const kept = (cells[COLUMNS - 1] ?? "").split("|").filter((entry) => !OLD_LABEL.test(entry.trim()));
    while (cells.length < COLUMNS) cells.push("_");
    cells[COLUMNS - 1] = [...kept, labels[count++]].join("|");
    return cells.join("\t");
  });
  if (!lines.some((line) => /^#\s*newdoc\b/.test(line))) lines.unshift(opening(document));
  return `${lines.join("\n").trimEnd()}\n\n`;
}

function labelsOf({ tokens }: Document, edus: readonly Edu[]): string[] {
  let next = 0;
  return tokens.map(({ start, end }, index) => {
    const before = next;
    // A token that the text lacks stays with the unit before it.
    while (next < edus.length && (edus[next].start < end || index + next === 0) && (start < end || next === 0)) next++;
    return next > before ? "Seg=B-seg" : "Seg=O";
  });
}

function linesOf(original: string, { id, tokens }: Document): string[] {
  const lines = original
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const words = lines.filter((line) => WORD_LINE.test(line)).length;
  if (words === tokens.length) return lines;
  throw new InputError(
    `the CoNLL-U source has ${words} words, and the document ${tokens.length}. Give its own source.`,
    {
      file: id,
    },
  );
}

function conlluLines(document: Document): string[] {
  const { id, text, sentences, blocks } = document;
  const paragraphStarts = new Set(blocks.map((block) => block.startSentence));
  return sentences.flatMap(({ tokens }, index) => {
    const forms = tokens.map((token) => formOf(document, token));
    const clings = tokens.map(({ end }, i) => tokens[i + 1]?.start === end || /^\S/.test(text[end] ?? ""));
    return [
      ...(paragraphStarts.has(index) ? ["# newpar"] : []),
      `# sent_id = ${oneLine(id).replaceAll(" ", "_")}-${index + 1}`,
      `# text = ${forms
        .map((form, i) => (clings[i] ? form : `${form} `))
        .join("")
        .trimEnd()}`,
      ...tokens.map(({ tag }, i) =>
        row(String(i + 1), forms[i], oneLine(tag) || "_", clings[i] ? "SpaceAfter=No" : "_"),
      ),
      "",
    ];
  });
}

function opening({ id }: Document): string {
  return `# newdoc id = ${oneLine(id)}`;
}

function formOf({ text }: Document, { start, end, word }: Token): string {
  return oneLine(start < end ? text.slice(start, end) : word) || "_";
}

function row(id: string, form: string, tag: string, misc: string): string {
  return `${id}\t${form}\t_\t_\t${tag}\t_\t_\t_\t_\t${misc}`;
}
