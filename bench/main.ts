import { availableParallelism, cpus } from "node:os";
import { Command } from "commander";
import { readCorpus, SAMPLES } from "./corpus.js";
import { loadPipelines } from "./pipelines.js";
import { scaling } from "./scaling.js";
import { formatTable } from "./table.js";
import { throughput } from "./throughput.js";
import { wallTime } from "./wall-time.js";

interface Options {
  readonly models: string;
  readonly yardstick?: string;
}

async function bench(folders: readonly string[], { models, yardstick }: Options): Promise<void> {
  const corpora = (folders.length > 0 ? folders : [SAMPLES]).map(readCorpus);
  const pipelines = (await Promise.all(models.split(",").map(loadPipelines))).flat();
  console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores\n`);
  console.log(formatTable(await throughput(corpora, pipelines, yardstick)));
  console.log(formatTable(await scaling(corpora[0], pipelines)));
  console.log(formatTable(wallTime(corpora[0], pipelines)));
}

const program = new Command("npm run bench --")
  .description("Time the built package: throughput on every folder, scaling and whole-process time on the first.")
  .argument("[folders...]", "folders of X.txt with X.ptb or X.mrg (default: corpora/samples)")
  .option("--models <names>", "models to time, separated by commas", "rules")
  .option("--yardstick <command>", "a command to compare with: given a folder, it prints its words per CPU second")
  .action(bench);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
