/** Warm CPU time of the library, on documents as their corpus has them. */
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeAnalysis } from "../dist/index.js";
import type { Analysis, Document, Input } from "../dist/index.js";
import { OUTPUT_FORMATS } from "../dist/writers.js";
import { countWords, take } from "./corpus.js";
import type { BenchDocument, Corpus } from "./corpus.js";
import { parserOf } from "./sample.js";
import type { Setting } from "./section.js";
import type { Row, Table } from "./table.js";
import { warmCpuSeconds } from "./timing.js";
import { yardstickSpeed } from "./yardstick.js";

/** The most that is taken from one corpus, as a share of the large input. */
const SHARE = 0.25;
/** Long enough for the compiler to settle. */
const PARSING_SECONDS = 5;
const WRITING_SECONDS = 2;
const BEAMS = [1, 10, 50];

interface Workload {
  readonly documents: readonly BenchDocument[];
  readonly words: number;
  /** The documents from trees, if each has them, and from raw text. */
  readonly starts: Readonly<Record<string, readonly Input[]>>;
}

export async function* throughput({ corpora, words: large, yardstick, scratch }: Setting): AsyncIterable<Table> {
  const rows: Row[] = [];
  for (const corpus of corpora) {
    const { documents, words, starts } = workloadOf(corpus, large);
    const reference = yardstick === undefined ? undefined : yardstickSpeed(yardstick, textFolder(documents, scratch));
    const addRow = (system: string, speed: number): void => {
      rows.push({
        Corpus: corpus.name,
        Words: words,
        System: system,
        "Words per CPU second": speed,
        ...(reference !== undefined && { "Times the yardstick": speed / reference }),
      });
    };
    if (reference !== undefined) addRow("yardstick", reference);
    for (const [start, inputs] of Object.entries(starts)) {
      for (const model of ["rules", "fast"]) addRow(`${model}, ${start}`, words / (await parseSeconds(model, inputs)));
    }
  }
  yield { title: "Throughput: warm", rows };
}

export async function* beams({ corpora: [corpus], words: large }: Setting): AsyncIterable<Table> {
  const { words, starts } = workloadOf(corpus, large);
  const [[start, inputs]] = Object.entries(starts);
  const rows: Row[] = [];
  for (const model of ["rules", "fast"]) {
    const row: Record<string, string | number> = { Model: model };
    for (const beam of BEAMS) row[`Beam ${beam}`] = words / (await parseSeconds(model, inputs, beam));
    rows.push(row);
  }
  yield { title: `Words per CPU second by beam: ${corpus.name}, ${start}`, rows };
}

export async function* writers({ corpora: [corpus], words: large }: Setting): AsyncIterable<Table> {
  const { documents, words, starts } = workloadOf(corpus, large);
  const parsing: [string, number][] = [];
  for (const [start, inputs] of Object.entries(starts)) parsing.push([start, await parseSeconds("fast", inputs)]);
  const parser = await parserOf("fast");
  const results: { document: Document; analysis: Analysis }[] = [];
  for (const { text } of documents) {
    const document = await parser.read(text);
    results.push({ document, analysis: await parser.parse(document) });
  }
  const rows: Row[] = [];
  for (const format of OUTPUT_FORMATS) {
    const seconds = await warmCpuSeconds(async () => {
      for (const { analysis, document } of results)
        await writeAnalysis(analysis, format, { document: unseen(document) });
    }, WRITING_SECONDS);
    const shares = parsing.map(([start, whole]) => [`% of parsing ${start}`, (100 * seconds) / whole]);
    rows.push({ Writer: format, "CPU ms": 1000 * seconds, ...Object.fromEntries(shares) });
  }
  yield { title: `Writers against the fast model: ${corpus.name}, ${words} words, no explanations`, rows };
}

/** The coherence scorer remembers a sentence by its tree, which would flatter a second round of `html`. */
function unseen(document: Document): Document {
  return {
    ...document,
    sentences: document.sentences.map((sentence) => ({ ...sentence, tree: { ...sentence.tree } })),
  };
}

function workloadOf(corpus: Corpus, large: number): Workload {
  const documents = take(corpus.documents, large * SHARE).slice(0, corpus.documents.length);
  const texts = documents.map(({ text }) => text);
  const trees = documents.flatMap(({ text, trees }): Input[] =>
    trees ? [{ format: "ptb", content: trees, text }] : [],
  );
  const starts = { ...(trees.length === texts.length && { "from trees": trees }), "from raw text": texts };
  return { documents, words: countWords(...texts), starts };
}

async function parseSeconds(model: string, inputs: readonly Input[], beam?: number): Promise<number> {
  const parser = await parserOf(model);
  return warmCpuSeconds(async () => {
    for (const input of inputs) await parser.parse(input, { beam });
  }, PARSING_SECONDS);
}

function textFolder(documents: readonly BenchDocument[], scratch: string): string {
  const folder = mkdtempSync(join(scratch, "texts-"));
  documents.forEach(({ text }, i) => writeFileSync(join(folder, `${i}.txt`), text));
  return folder;
}
