/** What a user of the command waits for and pays, from the start of the process to its end. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { countWords, stretches, take, typicalParagraph } from "./corpus.js";
import { LAUNCHER, peakMegabytes, runCommand, runNode } from "./processes.js";
import { textFile } from "./sample.js";
import type { Setting } from "./section.js";
import type { Row, Table } from "./table.js";
import { wallSeconds } from "./timing.js";

const START_RUNS = 7;
/** Each input's words, as a multiple of the large input's. */
const BOOKS = { fast: 2, accurate: 0.1 };
const BATCH = 30;

export async function* startUp({ documents, scratch }: Setting): AsyncIterable<Table> {
  const paragraph = typicalParagraph(documents);
  const library = new URL("../dist/index.js", import.meta.url).href;
  const calls = {
    "Node alone": ["--eval", "0"],
    'import "rhetor"': ["--import", library, "--eval", "0"],
    "rhetor --help": [LAUNCHER, "--help"],
    [`rhetor parse, ${countWords(paragraph)} words`]: [LAUNCHER, "parse", textFile(paragraph, scratch)],
  };
  const rows: Row[] = [];
  for (const [name, args] of Object.entries(calls)) {
    rows.push({ Process: name, "Wall ms": Math.round(1000 * (await wallSeconds(() => runNode(args), START_RUNS))) });
  }
  yield { title: `Start-up: median of ${START_RUNS}`, rows };
}

export async function* memory({ documents, words: large, scratch }: Setting): AsyncIterable<Table> {
  const rows: Row[] = [];
  for (const [model, multiple] of Object.entries(BOOKS)) {
    const words = Math.ceil(large * multiple);
    const file = textFile(stretches(documents, 1, words)[0], scratch);
    const [peak, seconds] = await timed(() => peakMegabytes(["parse", file, "--model", model, "--format", "json"]));
    rows.push({ Model: model, Words: words, "Peak MB": peak, "Wall s": seconds, "Words per second": words / seconds });
  }
  yield { title: "One long document of raw text, whole process", rows };
}

export async function* jobs({ documents, words, scratch }: Setting): AsyncIterable<Table> {
  const file = join(scratch, "batch.jsonl");
  const records = take(documents, words * BATCH).map(({ text }, i) => `${JSON.stringify({ id: `${i}`, text })}\n`);
  writeFileSync(file, records.join(""));
  const args = ["parse", file, "--format", "json"];
  const alone = await timed(() => runCommand([...args, "--jobs", "1"]));
  const pooled = await timed(() => runCommand(args));
  if (alone[0].digest !== pooled[0].digest) throw new Error("the pool's output differs from one worker's.");
  const rows = Object.entries({ "--jobs 1": alone, default: pooled }).map(([name, [{ closing }, seconds]]) => ({
    Jobs: name,
    "Wall s": seconds,
    "Speed-up": alone[1] / seconds,
    Summary: closing,
  }));
  yield { title: `A batch of ${words * BATCH} words in JSON Lines, with identical output`, rows };
}

async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}
