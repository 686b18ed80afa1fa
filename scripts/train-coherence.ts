/** Rebuilds `models/coherence.model`. */
import { Command } from "commander";
import { modelWriter } from "../src/formats/model-files.js";
import { showProgress } from "../src/cli/progress.js";
import { greedyParse } from "../src/coherence-scorer.js";
import { excerpts, trainFlow } from "../src/coherence/flow.js";
import { encodeCoherenceModel, SHIPPED_MODEL } from "../src/coherence/model.js";
import { GENERAL } from "../src/coherence/recipes.js";
import { reordered } from "../src/coherence/reordering.js";
import { learnOrder } from "../src/coherence/training.js";
import { seededRandom } from "../src/learning/random.js";
import { readDocuments } from "./coherence-corpora.js";

const SEED = 1;
const SHUFFLES = 4;

await new Command("train-coherence")
  .argument("<seen>", "the texts that the parser was trained on")
  .argument("<unseen...>", "other texts")
  .option("--out <file>", "where to write the model", SHIPPED_MODEL)
  .action(async (seenPath: string, unseenPaths: string[], { out }: { out: string }) => {
    const progress = showProgress();
    const [seen, unseen] = [await readDocuments([seenPath]), await readDocuments(unseenPaths)];
    // The ranker learns how far to trust the parser and the flow network, so its texts must be new to both.
    const heldOut = unseen.filter((_, index) => index % 2 === 0);
    const rest = [...seen, ...unseen.filter((_, index) => index % 2 === 1)];
    const random = seededRandom(SEED);
    const passages = heldOut.flatMap((text) => excerpts(text, random).map((order) => reordered(text, order)));
    const flow = trainFlow(rest, SEED, progress);
    const model = await learnOrder(passages, SHUFFLES, {
      recipe: GENERAL,
      flow,
      parse: await greedyParse({}),
      seed: SEED,
      progress,
    });
    modelWriter(out)(encodeCoherenceModel({ ...model, flow: trainFlow([...rest, ...heldOut], SEED, progress) }));
  })
  .parseAsync();
