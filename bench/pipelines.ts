import { loadParser } from "../dist/index.js";
import type { BenchDocument } from "./corpus.js";

/** A way from a document to its RST tree. Each measurement has a row for each pipeline. */
export interface Pipeline {
  readonly name: string;
  readonly parse: (document: BenchDocument) => Promise<unknown>;
  /** The arguments that make the command do the same. */
  readonly commandLine: (files: DocumentFiles) => string[];
}

export interface DocumentFiles {
  readonly text: string;
  readonly trees: string;
}

const BEAM = 10;

export async function loadPipelines(model: string): Promise<Pipeline[]> {
  const parser = await loadParser(model);
  return [
    {
      name: `${model}, from trees`,
      parse: ({ id, text, trees }) => parser.parse({ id, format: "ptb", content: trees, text }, { beam: BEAM }),
      commandLine: ({ text, trees }) => ["parse", trees, "--text", text, "--model", model],
    },
  ];
}
