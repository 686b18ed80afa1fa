import type { Command } from "commander";
import type { TrainOptions } from "../training/train-model.js";
import { encodingOption, grammarOption, wholeNumber } from "./options.js";
import { fail, print, warn } from "./terminal.js";

interface TrainFlags extends TrainOptions {
  readonly out: string;
}

export function addTrainCommand(program: Command): void {
  program
    .command("train")
    .description("learn a model from a corpus of RST trees, with that corpus's own relations")
    .argument("<corpus>", "a folder of gold trees, GUM as cloned, or the RST-DT")
    .requiredOption("--out <file>", "where to write the model")
    .option("--syntax <dir>", "the syntax trees, if they are not beside the gold trees")
    .option("--extra-syntax <dir>", "second syntax trees of the training documents, to learn from as well")
    .option("--dev <corpus>", "report and calibrate on these (default: the dev split, or a held-out tenth)")
    .option("--seed <n>", "the same seed gives the same model", wholeNumber(0, 2 ** 31 - 1), 1)
    .addOption(grammarOption())
    .addOption(encodingOption())
    .action(train);
}

async function train(corpus: string, flags: TrainFlags): Promise<void> {
  const { trainModel } = await import("../training/train-model.js");
  const { describeModel } = await import("../training/report.js");
  const { modelWriter } = await import("../formats/model-files.js");
  const { showProgress } = await import("./progress.js");
  const write = modelWriter(flags.out);
  const model = await trainModel(corpus, { ...flags, warn, fail, progress: showProgress() });
  write(model.bytes);
  await print(describeModel(model));
}
