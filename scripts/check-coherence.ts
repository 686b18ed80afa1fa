/** Fails if the shipped coherence model, or the PDTB mapping, falls below a floor on GUM's development set. */
import { Command } from "commander";
import { loadScorer } from "../src/coherence-scorer.js";
import { readDocuments } from "./coherence-corpora.js";
import { intruderAccuracy, measureOf, shuffleAccuracy } from "./coherence-tasks.js";
import { pdtbAgreement } from "./pdtb-agreement.js";

const [PERMUTATIONS, INTRUDERS] = [4, 3];

await new Command("check-coherence")
  .argument("<gum>", "the folder of GUM's development set")
  .argument("[gdtb]", "the folder of GDTB's")
  .action(async (gum: string, gdtb: string | undefined) => {
    const check = (measure: string, figure: number, floor: number): void => {
      console.log(
        `${figure >= floor ? "ok  " : "FAIL"} coherence: ${measure} ${figure.toFixed(2)}, floor ${floor.toFixed(2)}`,
      );
      if (!(figure >= floor)) process.exitCode = 1;
    };
    const scorer = await loadScorer();
    const texts = await readDocuments([gum], { from: "ptb", text: gum });
    check("shuffles", await shuffleAccuracy(measureOf(scorer), texts, PERMUTATIONS), 96);
    const { found, chance } = await intruderAccuracy(scorer, texts, INTRUDERS);
    check("intruders", found, 3 * chance);
    if (gdtb === undefined) return;
    check("PDTB relations from gold trees", (await pdtbAgreement(gum, gdtb)).get("Whole relation")?.f ?? NaN, 60);
  })
  .parseAsync();
