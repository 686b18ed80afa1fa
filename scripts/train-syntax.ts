/** Trains the tagger and the constituency parser. See docs/syntax.md. */
import { Command, InvalidArgumentError } from "commander";
import { modelWriter } from "../src/formats/model-files.js";
import { openOutput } from "../src/cli/output.js";
import { showProgress } from "../src/cli/progress.js";
import { InputError } from "../src/document/input-error.js";
import { writePtb } from "../src/formats/ptb.js";
import { trainSyntax } from "../src/syntax/parsing/training.js";
import { encodeSyntaxModel, syntaxModel } from "../src/syntax/syntax-model.js";
import type { SyntaxParts } from "../src/syntax/syntax-model.js";
import { readTreebank, runScript } from "./treebanks.js";
import type { TreebankFile } from "./treebanks.js";

interface Options {
  readonly out?: string;
  readonly heldOut?: string;
  readonly folds: number;
  readonly epochs: number;
  readonly seed: number;
}

async function main(paths: readonly string[], { out, heldOut, folds, epochs, seed }: Options): Promise<void> {
  if (out === undefined && heldOut === undefined) throw new InputError("give --out, --held-out or both.");
  const [files, ...others] = paths.map(readTreebank);
  if (heldOut !== undefined && files.length < folds) {
    throw new InputError(`${folds} folds need as many files. Give fewer --folds.`, { file: paths[0] });
  }
  const extras = others.map((corpus) => corpus.flatMap((file) => file.sentences));
  const progress = showProgress();
  const train = (main: readonly TreebankFile[], name: string): SyntaxParts =>
    trainSyntax([main.flatMap((file) => file.sentences), ...extras], {
      epochs,
      seed,
      progress: (stage, done, total) => progress(`${name}: ${stage}`, done, total),
    });

  if (out !== undefined) modelWriter(out)(encodeSyntaxModel(train(files, "model")));
  if (heldOut === undefined) return;
  const inputs = [files, ...others].flat().map(({ file }) => file);
  const output = await openOutput(heldOut, "ptb", inputs);
  for (let fold = 0; fold < folds; fold++) {
    const seen = files.filter((_, i) => i % folds !== fold);
    const model = syntaxModel(train(seen, `fold ${fold + 1}`));
    for (const { id, sentences } of files.filter((_, i) => i % folds === fold)) {
      await output(id, writePtb(sentences.map(({ words }) => ({ words, tree: model.parse(words, model.tag(words)) }))));
    }
  }
}

function atLeast(least: number): (value: string) => number {
  return (value) => {
    if (!/^\d+$/.test(value) || Number(value) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least}.`);
    return Number(value);
  };
}

await runScript(
  new Command("train-syntax")
    .argument("<corpus...>", "folders of Penn trees, or CoNLL-U files; the model follows the first")
    .option("--out <file>", "write the model")
    .option("--held-out <folder>", "write each file of the first corpus as parsed by a model that has not seen it")
    .option("--folds <n>", "models to train for --held-out", atLeast(2), 3)
    .option("--epochs <n>", "passes over the corpora", atLeast(1), 14)
    .option("--seed <n>", "seed of the random choices", atLeast(0), 1)
    .action(main),
);
