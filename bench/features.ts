/** Each feature, as the library, the command and the server offer it. */
import { join } from "node:path";
import once from "lodash/once.js";
import { ANALYSIS_FORMATS } from "../dist/formats/analysis-formats.js";
import { SOURCE_FORMATS } from "../dist/formats/source.js";
import * as rhetor from "../dist/index.js";
import { OUTPUT_FORMATS } from "../dist/writers.js";
import { parserOf } from "./sample.js";
import type { Sample, TreeSample } from "./sample.js";

export interface Feature<Input = Sample> {
  readonly name: string;
  readonly library: (sample: Input) => Promise<unknown>;
  readonly command: (sample: Input) => string[];
  /** The route and the body of a request. */
  readonly server?: (sample: Sample) => [string, object];
  /** Where it leaves the large input out: everywhere if it is slow, and in the server if it would only time parsing again. */
  readonly skips?: "all" | "server";
}

const TREES = 10;
const WORD_BUDGET = 50;

const scorer = once(() => rhetor.loadScorer());
const parse = async ({ contents }: Sample, model: string, options?: rhetor.ParseOptions): Promise<rhetor.Analysis> =>
  (await parserOf(model)).parse(contents.text, options);

/** Those that start from an RST tree. The command must read one to write one, and the server must parse. */
export const TREE_FEATURES: readonly Feature<TreeSample>[] = [
  ...ANALYSIS_FORMATS.map((format): Feature<TreeSample> => ({
    name: `read ${format}`,
    library: ({ contents }) => rhetor.readAnalyses(contents[format], { format }),
    command: ({ files }) => ["convert", files[format], "--format", "json"],
  })),
  ...OUTPUT_FORMATS.map((format): Feature<TreeSample> => ({
    name: `write ${format}`,
    library: ({ analysis, document }) => rhetor.writeAnalysis(analysis, format, { document }),
    command: ({ files }) => ["convert", files.json, "--format", format],
    server: ({ contents }) => ["parse", { text: contents.ptb, from: "ptb", format }],
    skips: "server",
  })),
  {
    name: "evaluate",
    library: ({ files }) => rhetor.evaluateCorpus(files.dis, { predicted: files.json }),
    command: ({ files }) => ["evaluate", files.dis, "--predicted", files.json],
  },
];

export const FEATURES: readonly Feature[] = [
  // Reading includes finding the syntax trees, where the format has none.
  ...SOURCE_FORMATS.map((format): Feature => ({
    name: format === "text" ? "read text (syntax)" : `read ${format}`,
    library: ({ contents }) => rhetor.syntaxOf({ format, content: contents[format] }),
    command: ({ files }) => ["syntax", files[format]],
    server: ({ contents }) => ["parse", { text: contents[format], from: format }],
    skips: "server",
  })),
  {
    name: "segment",
    library: async ({ contents }) => (await parserOf("fast")).segment(contents.text),
    command: ({ files }) => ["segment", files.text],
  },
  ...["rules", "fast", "accurate"].map((model): Feature => ({
    name: `parse, ${model}`,
    library: (sample) => parse(sample, model),
    command: ({ files }) => ["parse", files.text, "--model", model, "--format", "json"],
    server: ({ contents }) => ["parse", { text: contents.text, model }],
    skips: model === "accurate" ? "all" : undefined,
  })),
  {
    name: `parse, ${TREES} best`,
    library: (sample) => parse(sample, "fast", { trees: TREES }),
    command: ({ files }) => ["parse", files.text, "--trees", `${TREES}`, "--format", "json"],
    server: ({ contents }) => ["parse", { text: contents.text, trees: TREES }],
  },
  {
    name: "parse and summarize",
    library: async (sample) => rhetor.summarize(await parse(sample, "fast"), WORD_BUDGET),
    command: ({ files }) => ["summarize", files.text, "--words", `${WORD_BUDGET}`],
  },
  {
    name: "parse and chunk",
    library: async (sample) => rhetor.chunk(await parse(sample, "fast"), WORD_BUDGET),
    command: ({ files }) => ["chunk", files.text, "--max-words", `${WORD_BUDGET}`],
  },
  {
    name: "coherence",
    library: async ({ contents }) => (await scorer()).score(contents.text),
    command: ({ files }) => ["coherence", "score", files.text, "--json"],
    server: ({ contents }) => ["coherence", { text: contents.text }],
  },
  {
    name: "train",
    library: ({ files }) => rhetor.trainModel(files.dis),
    command: ({ files, folder }) => ["train", files.dis, "--out", join(folder, "trained.model")],
    skips: "all",
  },
  ...TREE_FEATURES,
];
