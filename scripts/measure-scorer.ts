/** The figures of a coherence model on a set of texts. */
import { Command } from "commander";
import mean from "lodash/mean.js";
import range from "lodash/range.js";
import { loadScorer } from "../src/coherence-scorer.js";
import { wordOverlap } from "../src/coherence/entity-grid.js";
import { reordered } from "../src/coherence/reordering.js";
import { trialOf } from "../src/coherence/trials.js";
import type { Document } from "../src/document/document.js";
import type { ListOptions } from "../src/list-sources.js";
import { loadParser } from "../src/parser.js";
import { readTexts } from "./coherence-corpora.js";
import { intruderAccuracy, measureOf, shuffleAccuracy, swapAccuracy } from "./coherence-tasks.js";

const [PERMUTATIONS, SWAPS, INTRUDERS] = [20, 5, 5];
const COST_ROUNDS = 4;
const LENGTHS = [4, 8, 16, 32];

await new Command("measure-scorer")
  .argument("<texts>")
  .option("--from <format>")
  .option("--encoding <name>")
  .option("--scorer <file>")
  .option("--model <parser>")
  .action(async (path: string, options: ListOptions & { scorer?: string; model?: string }) => {
    const parser = await loadParser(options.model);
    const scorer = await loadScorer(options.scorer, { parser });
    const read = await readTexts([path], options);
    const texts = read.map(({ document }) => document);
    const score = measureOf(scorer);
    for (const [name, measure] of Object.entries({
      model: score,
      "word overlap": async (text: Document) => wordOverlap(text),
    })) {
      const [shuffles, swaps] = [
        await shuffleAccuracy(measure, texts, PERMUTATIONS),
        await swapAccuracy(measure, texts, SWAPS),
      ];
      console.log(`${name}, ${texts.length} texts: shuffles ${shuffles.toFixed(1)}, one swap ${swaps.toFixed(1)}`);
    }
    const { found, chance } = await intruderAccuracy(scorer, texts, INTRUDERS);
    console.log(`intruder found ${found.toFixed(1)}, by chance ${chance.toFixed(1)}`);

    const long = texts.filter(({ sentences }) => sentences.length >= Math.max(...LENGTHS));
    const meanScore = async (part: Document[]): Promise<string> => mean(await Promise.all(part.map(score))).toFixed(2);
    for (const length of LENGTHS) {
      const openings = long.map((text) => reordered(text, range(length)));
      const shuffled = openings.map((text) => reordered(text, trialOf(text, { permutations: 1 }).orders[0]));
      console.log(
        `first ${length} sentences: mean score ${await meanScore(openings)}, shuffled ${await meanScore(shuffled)}`,
      );
    }

    // From the sources, so that nothing is cached. They take turns, so that both meet the same load, and go
    // round several times, so that compiling counts for little.
    let [parsing, scoring] = [0, 0];
    for (const { source } of range(COST_ROUNDS).flatMap(() => read)) {
      parsing += await cpuTime(() => parser.parse(source));
      scoring += await cpuTime(() => scorer.score(source, { shuffles: 0 }));
    }
    console.log(`scoring without shuffles takes ${(scoring / parsing).toFixed(2)} times the CPU time of parsing`);
  })
  .parseAsync();

async function cpuTime(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}
