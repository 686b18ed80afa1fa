/** Spearman's correlation with the ratings in a JSON Lines file, for the shipped model, any others, and length alone. */
import { Command } from "commander";
import { loadScorer } from "../src/coherence-scorer.js";
import { spearman } from "../src/coherence/statistics.js";
import { ratingReader } from "../src/formats/ratings.js";
import { readTexts } from "./coherence-corpora.js";
import { measureOf } from "./coherence-tasks.js";

await new Command("measure-essays")
  .argument("<rated>")
  .argument("[scorers...]")
  .action(async (path: string, scorers: string[]) => {
    const texts = await readTexts([path]);
    const ratingOf = ratingReader({});
    const report = (name: string, scores: readonly number[]): void => {
      const scored = [...texts.keys()].filter((index) => !Number.isNaN(scores[index]));
      const ratings = scored.map((index) => ratingOf(texts[index].source) ?? NaN);
      const rho = spearman(
        ratings,
        scored.map((index) => scores[index]),
      );
      console.log(`${name}: ${rho.toFixed(3)} on ${scored.length} of ${texts.length} texts`);
    };
    report(
      "length",
      texts.map(({ document }) => document.text.trim().split(/\s+/).length),
    );
    for (const file of [undefined, ...scorers]) {
      const measure = measureOf(await loadScorer(file));
      const scores: number[] = [];
      for (const { document } of texts) scores.push(await measure(document));
      report(file ?? "shipped model", scores);
    }
  })
  .parseAsync();
