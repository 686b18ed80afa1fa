import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { wholeNumber } from "../dist/cli/options.js";
import { countWords, readCorpus, SAMPLES } from "./corpus.js";
import { interfaces } from "./interfaces.js";
import { depth, scaling } from "./scaling.js";
import type { Section } from "./section.js";
import { formatTable } from "./table.js";
import { beams, throughput, writers } from "./throughput.js";
import { jobs, memory, startUp } from "./whole-process.js";

const SECTIONS: Readonly<Record<string, Section>> = {
  "start-up": startUp,
  throughput,
  beams,
  writers,
  scaling,
  depth,
  memory,
  jobs,
  features: interfaces,
};

interface Options {
  readonly only?: readonly string[];
  readonly words: number;
  readonly yardstick?: string;
}

async function bench(paths: readonly string[], { only, words, yardstick }: Options): Promise<void> {
  const corpora = (paths.length > 0 ? paths : [SAMPLES]).map(readCorpus);
  const documents = corpora.flatMap((corpus) => corpus.documents);
  const total = documents.reduce((sum, { text }) => sum + countWords(text), 0);
  console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores`);
  console.log(`The corpora hold ${total} words. A longer input repeats them.\n`);
  const scratch = mkdtempSync(join(tmpdir(), "rhetor-bench-"));
  try {
    for (const name of only ?? Object.keys(SECTIONS)) {
      for await (const table of SECTIONS[name]({ corpora, documents, words, yardstick, scratch })) {
        console.log(formatTable(table));
      }
      console.error(`${name}: done after ${Math.round(process.uptime())} s\n`);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const program = new Command("npm run bench --")
  .description("Time the built package, and print Markdown tables.")
  .argument("[corpora...]", "JSON Lines, or folders of X.txt, perhaps with X.ptb or X.mrg (default: corpora/samples)")
  .addOption(new Option("--only <sections...>", "the sections to run").choices(Object.keys(SECTIONS)))
  .option("--words <n>", "the large input's length, which other sizes follow", wholeNumber(1000, 300_000), 100_000)
  .option("--yardstick <command>", "a command to compare with: given a folder, it prints its words per CPU second")
  .action(bench);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
