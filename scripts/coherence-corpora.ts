import type { Document } from "../src/document/document.js";
import { InputError } from "../src/document/input-error.js";
import type { NamedSource } from "../src/formats/source.js";
import { listSources } from "../src/list-sources.js";
import type { ListOptions } from "../src/list-sources.js";
import { readDocument } from "../src/read-document.js";

export interface Text {
  readonly source: NamedSource;
  readonly document: Document;
}

/** Every document at some paths. One that cannot be read ends the run, since a figure needs them all. */
export async function readTexts(paths: readonly string[], options: ListOptions = {}): Promise<Text[]> {
  const texts: Text[] = [];
  for await (const source of listSources(paths, options)) {
    if (source instanceof InputError) throw source;
    texts.push({ source, document: await readDocument(source) });
  }
  return texts;
}

export async function readDocuments(paths: readonly string[], options: ListOptions = {}): Promise<Document[]> {
  return (await readTexts(paths, options)).map(({ document }) => document);
}
