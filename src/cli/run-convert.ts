import { withoutOutput } from "../batch/own-results.js";
import { OutputError } from "../batch/result-folder.js";
import { layoutOfFormat } from "../batch/task.js";
import type { Analysis, RstTree } from "../document/analysis.js";
import { binarise, mergeRuns } from "../document/tree-shapes.js";
import { readAnalyses } from "../formats/analysis-files.js";
import type { AnalysisFormat } from "../formats/analysis-formats.js";
import { findTreeFiles } from "../formats/corpus.js";
import { readBytes } from "../formats/files.js";
import type { OffsetUnit } from "../formats/json.js";
import { readStandardInput, STANDARD_INPUT } from "../list-sources.js";
import { writeAnalysis } from "../writers.js";
import type { OutputFormat } from "../writers.js";
import { warnOfKeyboard } from "./keyboard.js";
import { openOutput, terminalLook } from "./output.js";
import { fail, warn } from "./terminal.js";

const SHAPES = { given: (tree: RstTree): RstTree => tree, binary: binarise, nary: mergeRuns };

export interface ConvertCall {
  readonly format: OutputFormat;
  readonly from?: AnalysisFormat;
  readonly shape?: keyof typeof SHAPES;
  readonly out?: string;
  readonly offsets: OffsetUnit;
  readonly encoding?: string;
  readonly grammar?: string;
}

export async function runConvert(inputs: readonly string[], call: ConvertCall): Promise<void> {
  const { format, from, shape, out, offsets, encoding, grammar } = call;
  const sieve = withoutOutput(inputs, process.stdout.fd, warn);
  const files = inputs.flatMap((input) => {
    try {
      return input === STANDARD_INPUT ? [input] : findTreeFiles(input, from, warn, sieve);
    } catch (error) {
      fail(error);
      return [];
    }
  });
  const output = openOutput(out, layoutOfFormat(format), files);
  warnOfKeyboard(inputs);
  const convert = async (path: string): Promise<void> => {
    const isPiped = path === STANDARD_INPUT;
    const [file, id] = isPiped ? ["standard input", "stdin"] : [path];
    const bytes = isPiped ? await readStandardInput(file) : readBytes(file);
    for (const analysis of await readAnalyses(bytes, { file, id, format: from, encoding, warn, fail })) {
      const shaped = { ...analysis, trees: analysis.trees.map(SHAPES[shape ?? usualShape(analysis, format)]) };
      const content = await writeAnalysis(shaped, format, { offsets, grammar, ...terminalLook(out) });
      await output(analysis.id, content).catch(failOne);
    }
  };
  for (const file of files) await convert(file).catch(failOne);
}

function failOne(error: unknown): void {
  if (error instanceof OutputError) throw error;
  fail(error);
}

/** Annotators draw a run of one relation as one node, so a binarised tree on its way to their editor is merged. */
function usualShape({ trees: [{ nodes, forest }], inventory }: Analysis, format: OutputFormat): keyof typeof SHAPES {
  const isBinarised = !inventory && !forest && nodes.every(({ children }) => children.length <= 2);
  return isBinarised && (format === "rs3" || format === "rs4") ? "nary" : "given";
}
