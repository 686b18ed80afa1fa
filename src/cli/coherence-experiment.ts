import { runExperiment } from "../coherence-experiment.js";
import { COHERENCE_JSON_VERSION } from "../coherence/defaults.js";
import type { TransitionOptions } from "../coherence/transitions.js";
import type { Document } from "../document/document.js";
import { readWith } from "../formats/files.js";
import { jsonLine } from "../formats/json.js";
import { fileWriter } from "../formats/output-files.js";
import { readPermutations } from "../formats/permutations.js";
import { writeSvmLight } from "../formats/svmlight.js";
import { loadParser } from "../parser.js";
import { drawExperiment } from "../rendering/coherence.js";
import { drawLearningCurves } from "../rendering/learning-curves.js";
import { openBatch } from "./batch.js";
import type { Batch } from "./batch.js";
import type { InputOptions } from "./options.js";
import { showProgress } from "./progress.js";
import { print, warn } from "./terminal.js";

interface ExperimentCall extends InputOptions, TransitionOptions {
  readonly model?: string;
  readonly seed: number;
  readonly permutations: number | string;
  readonly folds: number;
  readonly test?: string;
  readonly dropOpening?: RegExp;
  readonly curves?: string;
  readonly features?: string;
  readonly json?: boolean;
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
