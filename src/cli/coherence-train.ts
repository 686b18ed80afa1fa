import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { runExperiment } from "../coherence-experiment.js";
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import { trainCoherence } from "../coherence-training.js";
import { encodeCoherenceModel } from "../coherence/model.js";
import type { RatedText } from "../coherence/training.js";
import type { TransitionOptions } from "../coherence/transitions.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import { fileError, readWith, writeWhole } from "../formats/files.js";
import { jsonLine } from "../formats/json.js";
import { modelWriter } from "../formats/model-files.js";
import { readPermutations } from "../formats/permutations.js";
import { ratingReader } from "../formats/ratings.js";
import { writeSvmLight } from "../formats/svmlight.js";
import { loadParser } from "../parser.js";
import { drawExperiment } from "../rendering/coherence.js";
import { drawLearningCurves } from "../rendering/learning-curves.js";
import { printable } from "../rendering/printable.js";
import { openBatch } from "./batch.js";
import type { Batch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { showProgress } from "./progress.js";
import { print, warn } from "./terminal.js";

interface Call extends InputOptions, TransitionOptions {
  readonly model?: string;
  readonly seed: number;
}

interface TrainCall extends Call {
  readonly out: string;
  readonly shuffles: number;
}

interface ExperimentCall extends Call {
  readonly permutations: number | string;
  readonly folds: number;
  readonly test?: string;
  readonly dropOpening?: RegExp;
  readonly curves?: string;
  readonly features?: string;
  readonly json?: boolean;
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

export async function runExperimentCommand(inputs: readonly string[], call: ExperimentCall): Promise<void> {
  const parser = await loadParser(call.model);
  const batch = openBatch(inputs, call, parser);
  const testBatch = call.test === undefined ? undefined : openBatch([call.test], call, parser);
  const files = [...batch.files, ...(testBatch?.files ?? []), String(call.permutations)];
  const [writeCurves, writeRows, writeNames] = [
    call.curves,
    call.features,
    call.features && `${call.features}.names`,
  ].map((file) => (file === undefined ? undefined : fileWriter(file, files)));
  const permutations =
    typeof call.permutations === "number" ? call.permutations : readWith(call.permutations, readPermutations);
  const documentsOf = async (part: Batch): Promise<Document[]> => {
    const documents: Document[] = [];
    await part.forEach(async (document) => void documents.push(document));
    return documents;
  };
  const { features, ...report } = await runExperiment(await documentsOf(batch), {
    ...call,
    parser,
    permutations,
    test: testBatch && (await documentsOf(testBatch)),
    curves: call.curves !== undefined,
    progress: showProgress(),
    warn,
  });
  await print(call.json ? jsonLine({ version: COHERENCE_JSON_VERSION, ...report }) : drawExperiment(report));
  writeCurves?.(drawLearningCurves(report.curves ?? []));
  if (!writeRows) return;
  const { rows, dictionary } = writeSvmLight(features());
  writeRows(rows);
  writeNames?.(dictionary);
}

/** Refuses a file that cannot or must not be written now, and not after the long work. */
function fileWriter(file: string, inputs: readonly string[]): (content: string | Buffer) => void {
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw fileError(error, file, "write it");
    }
  };
  attempt(() => accessSync(dirname(file), constants.W_OK));
  if (existsSync(file) && inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(file))) {
    throw new InputError("this is an input, so it is not overwritten. Name another file.", { file });
  }
  return (content) => attempt(() => writeWhole(file, content));
}
