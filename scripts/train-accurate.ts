/** Rebuilds the `accurate` model: see docs/training.md. */
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { showProgress } from "../src/cli/progress.js";
import { loadPieceReader } from "../src/encoder/pieces.js";
import { findCorpus } from "../src/formats/corpus.js";
import { loadGrammar } from "../src/grammar/grammar.js";
import { loadEncoder } from "../src/encoder/encoder.js";
import { modelWriter } from "../src/formats/model-files.js";
import { loadRelationSets } from "../src/formats/relation-sets.js";
import { quantise } from "../src/learning/quantise.js";
import { accurateModel } from "../src/parsing/learned/accurate-model.js";
import { calibrate } from "../src/training/calibration.js";
import { describeModel } from "../src/training/report.js";
import { decodeModel, encodeModel } from "../src/learning/model-file.js";
import { DISCOURSE_MODEL_KIND } from "../src/parsing/learned/learned-model.js";
import type { About } from "../src/parsing/learned/learned-model.js";
import { JOIN_OUTPUTS } from "../src/parsing/learned/pair-examples.js";
import type { Lesson } from "../src/parsing/learned/pair-examples.js";
import { explorer } from "../src/parsing/learned/pair-training.js";
import { encoderExample, pairVocabulary } from "../src/training/encoder-examples.js";
import { readLessons } from "../src/training/lessons.js";

/** Each document is one step of training, so none should be tiny or huge. */
const isWorthAStep = ({ joins }: Lesson): boolean => joins.length >= 18 && joins.length <= 500;
const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const command = new Command("train:accurate")
  .argument("<corpus>", "the corpus on which fast was trained")
  .requiredOption("--syntax <dir>", "the held-out trees of its training documents")
  .requiredOption("--work <dir>", "a folder for examples and checkpoints; a second run goes on from them")
  .option("--extra <dir>", "model-labelled trees to learn from as well")
  .option("--python <path>", "a Python that has finetune/requirements.txt", "python3")
  .parse();
const [corpus] = command.args;
const { syntax, work, python, extra } = command.opts<
  Record<"syntax" | "work" | "python", string> & { extra?: string }
>();

const grammar = loadGrammar();
const fast = decodeModel<About>(readFileSync(inProject("models/fast.model")), DISCOURSE_MODEL_KIND);
const progress = showProgress();
const dev = await readLessons(findCorpus(corpus, { split: "dev" }), grammar, "reading the development set", {
  progress,
});
const encoderFolder = inProject("models/encoder");
const shapeFile = join(work, "shape.json");

if (!existsSync(shapeFile)) {
  const train = await readLessons(findCorpus(corpus, { syntax, split: "train" }), grammar, "reading the corpus", {
    progress,
  });
  const joinsOf = explorer(train, fast.about.seed);
  const vocabulary = pairVocabulary(train, joinsOf);
  const { labels } = fast.about;
  const tools = { readPieces: loadPieceReader(encoderFolder), vocabulary, labels };
  mkdirSync(work, { recursive: true });
  const labelled = await readLessons(extra ? findCorpus(extra) : [], grammar, "reading the extra trees", { progress });
  for (const [part, lessons] of Object.entries({ train, extra: labelled.filter(isWorthAStep), dev })) {
    const lines = lessons.map((lesson) => `${JSON.stringify(encoderExample(lesson, joinsOf(lesson), tools))}\n`);
    writeFileSync(join(work, `${part}.jsonl`), lines.join(""));
  }
  const outputs = JOIN_OUTPUTS + labels.length;
  writeFileSync(shapeFile, JSON.stringify({ keys: [...vocabulary.keys], outputs }));
}
const { status, error } = spawnSync(python, [inProject("finetune/train.py"), work], { stdio: "inherit" });
if (status !== 0) command.error(`error: fine-tuning failed. ${error?.message ?? "See the messages above."}`);

const readJson = <T>(name: string): T => JSON.parse(readFileSync(join(work, name), "utf8")) as T;
const head = readJson<Record<"rows" | "outputs" | "hiddenBias", number[]> & { base: string }>("head.json");
const { network, steps } = quantise({
  keys: Int32Array.from(readJson<{ keys: number[] }>("shape.json").keys),
  rows: Float32Array.from(head.rows),
  outputs: Float32Array.from(head.outputs),
  hiddenBias: Float32Array.from(head.hiddenBias),
});
for (const graph of ["pieces.onnx", "units.onnx"]) copyFileSync(join(work, graph), join(encoderFolder, graph));
const about = { ...fast.about, encoder: { base: head.base, steps } };
const { segmenter, merger, labeller } = fast.networks;
const file = { kind: DISCOURSE_MODEL_KIND, about, networks: { segmenter, merger, labeller, head: network } };
const model = accurateModel(file, await loadEncoder(encoderFolder));
const calibrated = { ...about, ...(await calibrate(model, dev, grammar, loadRelationSets())) };
const bytes = encodeModel({ ...file, about: calibrated });
modelWriter(inProject("models/accurate.model"))(bytes);
process.stdout.write(describeModel({ bytes, about: calibrated }));
