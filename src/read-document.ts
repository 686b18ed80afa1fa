import type { Document, TextSpan } from "./document/document.js";
import { InputError, inFile } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { assembleDocument } from "./formats/assembly.js";
import type { PlacedSentence } from "./formats/assembly.js";
import { blankStartLine, plainLayout } from "./formats/layout.js";
import { placeInText, placeSentences } from "./formats/placement.js";
import { readPtb } from "./formats/ptb.js";
import type { Source } from "./formats/source.js";
import { spaceWords } from "./formats/spacing.js";
import { phraseNode, wordNode } from "./syntax/nodes.js";
import { normalWord } from "./syntax/words.js";

export interface ReadOptions {
  readonly warn?: Warn;
}

/** Turns what the user gave into tokens, sentences, syntax trees and blocks. */
export async function readDocument(source: Source, options: ReadOptions = {}): Promise<Document> {
  const { id = "document", file = id } = source;
  const warn: Warn = (message) => options.warn?.(`${file}: ${message}`);
  const trees = inFile(file, () => readPtb(source.content, warn));
  if (trees.length === 0)
    throw new InputError("found no syntax tree. Expected brackets such as (S (NP ...)).", { file });
  if (source.text === undefined) {
    const { text, spans } = spaceWords(trees);
    return assembleDocument(id, text, placeSentences(trees, spans), plainLayout(text));
  }
  const text = blankStartLine(source.text);
  const layout = plainLayout(text);
  const { sentences, unparsed, unplaced } = inFile(source.textFile ?? file, () => placeInText(trees, text));
  if (unplaced > 0) warn(`${unplaced} of the trees are not in the raw text, and are left out.`);
  for (const stretch of unparsed) {
    for (const { start, end } of plainLayout(text.slice(stretch.start, stretch.end))) {
      sentences.push(flatSentence(text, { start: stretch.start + start, end: stretch.start + end }));
    }
  }
  return assembleDocument(
    id,
    text,
    sentences.sort((a, b) => a.tokens[0].start - b.tokens[0].start),
    layout,
  );
}

function flatSentence(text: string, span: TextSpan): PlacedSentence {
  const tokens = [...text.slice(span.start, span.end).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    start: span.start + index,
    end: span.start + index + word.length,
    word: normalWord(word),
    tag: "X",
  }));
  return {
    tokens,
    tree: phraseNode(
      "X",
      tokens.map(({ tag }, i) => wordNode(tag, i)),
    ),
  };
}
