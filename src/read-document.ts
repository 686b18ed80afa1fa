import type { Document } from "./document/document.js";
import { InputError, inFile } from "./document/input-error.js";
import type { Warn } from "./document/input-error.js";
import { assembleDocument } from "./formats/assembly.js";
import { blankStartLine, plainLayout } from "./formats/layout.js";
import { placeInText, placeSentences } from "./formats/placement.js";
import { readPtb } from "./formats/ptb.js";
import type { Source } from "./formats/source.js";
import { spaceWords } from "./formats/spacing.js";

export interface ReadOptions {
  readonly warn?: Warn;
}

/** Turns what the user gave into tokens, sentences, syntax trees and blocks. */
export async function readDocument(source: Source, { warn }: ReadOptions = {}): Promise<Document> {
  const { id = "document", file = id, textFile = file } = source;
  const within = <T>(name: string, read: (warn: Warn) => T): T =>
    inFile(name, () => read((message) => warn?.(`${name}: ${message}`)));

  const trees = within(file, (warn) => readPtb(source.content, warn));
  if (trees.length === 0) {
    throw new InputError("found no syntax tree. Expected brackets such as (S (NP ...)).", { file });
  }
  if (source.text === undefined) {
    const { text, spans } = spaceWords(trees);
    return assembleDocument(id, text, placeSentences(trees, spans), plainLayout(text));
  }
  const text = blankStartLine(source.text);
  const sentences = within(textFile, (warn) => placeInText(trees, text, warn));
  return assembleDocument(id, text, sentences, plainLayout(text));
}
