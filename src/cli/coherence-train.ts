import { trainCoherence } from "../coherence-training.js";
import { encodeCoherenceModel } from "../coherence/model.js";
import type { RatedText } from "../coherence/training.js";
import type { TransitionOptions } from "../coherence/transitions.js";
import type { Document } from "../document/document.js";
import { modelWriter } from "../formats/model-files.js";
import { printable } from "../formats/printable.js";
import { ratingReader } from "../formats/ratings.js";
import { loadParser } from "../parser.js";
import { openBatch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { showProgress } from "./progress.js";
import { print } from "./terminal.js";

interface TrainCall extends InputOptions, TransitionOptions {
  readonly model?: string;
  readonly seed: number;
  readonly out: string;
  readonly shuffles: number;
}

export async function runTrain(inputs: readonly string[], call: TrainCall): Promise<void> {
  const parser = await loadParser(call.model);
  const batch = openBatch(inputs, call, parser);
  const write = modelWriter(call.out);
  const ratingOf = ratingReader(call);
  const texts: (Document | RatedText)[] = [];
  await batch.forEach(async (document, source) => {
    const score = ratingOf(source);
    texts.push(score === undefined ? document : { document, score });
  });
  const model = await trainCoherence(texts, { ...call, parser, progress: showProgress() });
  write(encodeCoherenceModel(model));
  await print(
    `Learned from the ${model.learnedFrom} of ${texts.length} texts. Use it with --scorer ${printable(call.out)}\n`,
  );
}
