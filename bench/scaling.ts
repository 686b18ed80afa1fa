/** What ten times the input costs: in warm CPU time through the library, and in peak memory through the command. */
import { readAnalyses } from "../dist/index.js";
import type { Analysis } from "../dist/index.js";
import { stretches } from "./corpus.js";
import type { BenchDocument } from "./corpus.js";
import { TREE_FEATURES } from "./features.js";
import { peakMegabytes } from "./processes.js";
import { parserOf, textFile, treeSample } from "./sample.js";
import type { Setting } from "./section.js";
import type { Row, Table } from "./table.js";
import { comparedCpuSeconds } from "./timing.js";

const FACTOR = 10;
/** The long text's words and the deep tree's levels, as shares of the large input's words. */
const LENGTH_SHARE = 0.5;
const DEPTH_SHARE = 0.2;
const EDU_WORDS = 3;
/** How long one comparison may take, for each word of the large input. */
const PARSING_SECONDS_A_WORD = 1.5e-4;
const TREE_SECONDS_A_WORD = 0.5e-4;

const LAYOUTS: Readonly<Record<string, (text: string) => string>> = {
  paragraphs: (text) => text,
  "one paragraph": (text) => text.replace(/\s+/g, " "),
  "one unpunctuated run": (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " "),
};

/** The long text joins the ten short ones, so that length is all that differs. */
export async function* scaling({ documents, words, scratch }: Setting): AsyncIterable<Table> {
  const shortWords = Math.ceil((words * LENGTH_SHARE) / FACTOR);
  const parser = await parserOf("fast");
  const rows: Row[] = [];
  for (const [layout, layOut] of Object.entries(LAYOUTS)) {
    const shorts = stretches(documents, FACTOR, shortWords).map(layOut);
    const costs = await compare(
      shorts,
      shorts.join(""),
      (text) => parser.parse(text),
      (text) => ["parse", textFile(text, scratch), "--format", "json"],
      words * PARSING_SECONDS_A_WORD,
    );
    rows.push({ Layout: layout, ...costs });
  }
  yield { title: `Scaling of the fast model from raw text: ${shortWords} words, and ${shortWords * FACTOR}`, rows };
}

export async function* depth({ documents, words, scratch }: Setting): AsyncIterable<Table> {
  const levels = Math.ceil((words * DEPTH_SHARE) / FACTOR);
  const shallow = await treeSample(await chain(documents, levels), scratch);
  const deep = await treeSample(await chain(documents, levels * FACTOR), scratch);
  const rows: Row[] = [];
  for (const { name, library, command } of TREE_FEATURES) {
    rows.push({ Feature: name, ...(await compare([shallow], deep, library, command, words * TREE_SECONDS_A_WORD)) });
  }
  yield { title: `Scaling with the depth of an RST tree: ${levels} levels, and ${levels * FACTOR}`, rows };
}

async function compare<Input>(
  shorts: readonly Input[],
  long: Input,
  library: (input: Input) => Promise<unknown>,
  command: (input: Input) => string[],
  seconds: number,
): Promise<Row> {
  const runShorts = async (): Promise<void> => {
    for (const input of shorts) await library(input);
  };
  const [allShorts, longSeconds] = await comparedCpuSeconds([runShorts, () => library(long)], seconds);
  const shortSeconds = allShorts / shorts.length;
  const [shortPeak, longPeak] = [await peakMegabytes(command(shorts[0])), await peakMegabytes(command(long))];
  return {
    "Short, CPU ms": 1000 * shortSeconds,
    "Long, CPU ms": 1000 * longSeconds,
    "Times the time": longSeconds / shortSeconds,
    "Short, MB": shortPeak,
    "Long, MB": longPeak,
    "Times the memory": longPeak / shortPeak,
  };
}

/** A tree in which each EDU elaborates on the one before. */
async function chain(documents: readonly BenchDocument[], levels: number): Promise<Analysis> {
  const rows = stretches(documents, levels + 1, EDU_WORDS).map((edu, i) => {
    const text = edu.trim().replace(/\s+/g, " ");
    return [i + 1, text, "_", "_", "_", "_", i, i === 0 ? "ROOT" : "elaboration_r", "_", "_"].join("\t");
  });
  return (await readAnalyses(rows.join("\n"), { format: "rsd" }))[0];
}
