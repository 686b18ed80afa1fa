import type { Document } from "./document/document.js";
import { InputError, inFile } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { refuseLongText, refuseManyTokens, refuseSearchOfManyWords } from "./document/limits.js";
import { assembleDocument } from "./formats/assembly.js";
import { readConllu, WORD_IN_CONLLU } from "./formats/conllu.js";
import { readEduText } from "./formats/edus.js";
import { blankStartLine, plainLayout } from "./formats/layout.js";
import { placeInText, placeSentences } from "./formats/placement.js";
import { readPrd } from "./formats/prd.js";
import { passageIn, placedPassage, readPlainText } from "./formats/prose.js";
import type { Prose, ProseOptions } from "./formats/prose.js";
import { readPtb, writePtb } from "./formats/ptb.js";
import type { TreebankSentence } from "./formats/ptb.js";
import { formatOfContent, isTreeFormat, SOURCE_FORMATS } from "./formats/source.js";
import type { NamedSource, Source } from "./formats/source.js";
import { spaceWords } from "./formats/spacing.js";
import { parsePassage, parseProse, tagWords } from "./parse-prose.js";
import type { SentenceEvidence } from "./syntax/sentence-splitter.js";
import { isForeign } from "./syntax/language.js";

export interface ReadOptions extends ProseOptions {
  readonly warn?: Warn;
  /** A second opinion on where sentences start. It counts as much as the splitter's own. */
  readonly sentenceEvidence?: SentenceEvidence;
  /** Those of the search that will follow, so that one too large for the document is refused before any work. */
  readonly beam?: number;
  readonly trees?: number;
}

/** A document, and its sentences with their words as the parser or the treebank spelt them. */
interface Reading {
  readonly document: Document;
  readonly sentences: readonly TreebankSentence[];
}

/** A label follows its bracket, and a word a space. */
const WORD_IN_BRACKETS = /\s[^\s()]/g;

const WORD_IN_TEXT = /(?<!\S)\S/g;

/** Turns what the user gave into tokens, sentences, syntax trees and blocks. A string is plain text. */
export async function readDocument(source: Source | string, options: ReadOptions = {}): Promise<Document> {
  return (await read(source, options)).document;
}

/** The syntax trees of a source in Penn Treebank brackets, one a line. */
export async function syntaxOf(source: Source | string, options: ReadOptions = {}): Promise<string> {
  return writePtb((await read(source, options)).sentences);
}

async function read(input: Source | string, options: ReadOptions): Promise<Reading> {
  const source: Source = typeof input === "string" ? { format: "text", content: input } : input;
  if (!SOURCE_FORMATS.includes(source?.format) || typeof source.content !== "string") {
    throw new InputError(
      `give a string, or a source with a string content and a format: ${SOURCE_FORMATS.join(", ")}.`,
    );
  }
  const { id = "document", file = id, line, format, content } = source;
  const word = isTreeFormat(format) ? WORD_IN_BRACKETS : format === "conllu" ? WORD_IN_CONLLU : WORD_IN_TEXT;
  await within(file, line, options, () =>
    refuseSearchOfManyWords(content, word, options.beam ?? 1, options.trees ?? 1),
  );
  const named = { ...source, id, file };
  return isTreeFormat(format)
    ? readTrees(named, options)
    : within(file, line, options, (warn) => readText(named, { ...options, warn }));
}

/** Runs a reader so that its errors and warnings name the file, and the line at which the document starts. */
async function within<T>(
  file: string,
  line: number | undefined,
  { warn }: ReadOptions,
  reader: (warn: Warn) => T | Promise<T>,
): Promise<T> {
  const name = line === undefined ? file : `${file}:${line}`;
  try {
    return await inFile(file, () => reader((message) => warn?.(`${name}: ${message}`)));
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problem, { line, ...error.place }) : error;
  }
}

async function readTrees(source: NamedSource, options: ReadOptions): Promise<Reading> {
  const { id, format, content, file, textFile = file } = source;
  inFile(file, () => refuseManyTokens(content, WORD_IN_BRACKETS));
  inFile(textFile, () => refuseLongText(source.text ?? ""));
  const trees = await within(file, undefined, options, (warn) =>
    format === "ptb" ? readPtb(content, warn) : readPrd(content, tagWords, warn),
  );
  if (trees.length === 0) {
    throw new InputError("found no syntax tree. Expected brackets such as (S (NP ...)).", { file });
  }
  if (source.text === undefined) {
    const { text, spans } = spaceWords(trees);
    const whole = { start: 0, end: text.length, kind: "paragraph", depth: 0 } as const;
    return { document: assembleDocument(id, text, placeSentences(trees, spans), [whole]), sentences: trees };
  }
  const text = blankStartLine(source.text);
  const { sentences, spans } = await within(textFile, undefined, options, (warn) =>
    placeInText(trees, text, (span) => parsePassage(passageIn(text, span)), warn),
  );
  const { blocks } = plainLayout(text, options);
  return { document: assembleDocument(id, text, placeSentences(sentences, spans), blocks), sentences };
}

async function readText(source: NamedSource, options: ReadOptions): Promise<Reading> {
  const prose = await readProse(source, options);
  const words = prose.passages.flatMap((passage) => passage.words);
  if (words.length === 0) {
    const skipped = source.format === "markdown" ? " Code, tables and front matter are not read." : "";
    throw new InputError(`found no text.${skipped} Check that this is the document you meant.`);
  }
  if (isForeign(words)) options.warn?.("this does not look like English, the only language that rhetor knows.");
  const sentences = await parseProse(prose, options.sentenceEvidence);
  const placed = placeSentences(
    sentences,
    sentences.flatMap(({ spans }) => spans),
  );
  const document = assembleDocument(source.id, prose.text, placed, prose.blocks);
  return { document: prose.givenEdus ? { ...document, givenEdus: prose.givenEdus } : document, sentences };
}

async function readProse({ format, content, line }: Source, options: ReadOptions): Promise<Prose> {
  if (format === "conllu") {
    const { text, sentences, blocks } = readConllu(content, line, options.warn);
    return { text, blocks, passages: sentences.map((spans) => placedPassage(text, spans)), isSplit: true };
  }
  refuseLongText(content);
  const apparent = formatOfContent(content);
  if (apparent !== "text")
    options.warn?.(`this is read as ${format}, but looks like ${apparent}. Try --from ${apparent}.`);
  if (format === "markdown")
    return (await import("./formats/markdown.js")).readMarkdown(content, options, options.warn);
  return format === "edus" ? readEduText(content) : readPlainText(blankStartLine(content), options);
}
