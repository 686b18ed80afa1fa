/** Trains models/sentences.model on CoNLL-U files, and scores the tokenizer and the splitter on others. */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readConllu, splitConllu } from "../src/formats/conllu.js";
import type { TokenizedText } from "../src/formats/conllu.js";
import { readText } from "../src/formats/files.js";
import { findInputs } from "../src/formats/inputs.js";
import { encodeModel } from "../src/learning/model-file.js";
import { loadSentenceSplitter, SENTENCE_MODEL_KIND, SentenceSplitter } from "../src/syntax/sentence-splitter.js";
import { trainSentenceNetworks, withoutPunctuation } from "../src/syntax/sentence-training.js";
import type { SplitPassage } from "../src/syntax/sentence-training.js";
import { passageOf } from "../src/syntax/sentence-features.js";
import { tokenize } from "../src/syntax/tokenizer.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    score: { type: "string", multiple: true, default: [] },
    out: { type: "string", default: "models/sentences.model" },
    seed: { type: "string", default: "1" },
  },
});
if (positionals.length + values.score.length === 0) {
  console.error("Usage: train-sentences.ts [CONLLU...] [--score CONLLU] [--out FILE] [--seed N]");
  process.exit(2);
}

function documentsAt(path: string): TokenizedText[] {
  return findInputs(path, "conllu").flatMap(({ file }) =>
    splitConllu(readText(file)).map((one) => readConllu(one.content)),
  );
}

/** Each paragraph in our own tokens. */
function passagesOf({ text, sentences, blocks }: TokenizedText): SplitPassage[] {
  const starts = new Set(sentences.map(([first]) => first.start));
  return blocks.map(({ start, end }) => {
    const paragraph = text.slice(start, end);
    const tokens = tokenize(paragraph);
    return { ...passageOf(paragraph, tokens), starts: tokens.map((token) => starts.has(start + token.start)) };
  });
}

function f1(gold: readonly string[], found: readonly string[]): string {
  const known = new Set(gold);
  return ((200 * found.filter((item) => known.has(item)).length) / (gold.length + found.length)).toFixed(2);
}

/** A sentence is right when both of its ends are. */
function sentenceScores(splitter: SentenceSplitter, passages: readonly SplitPassage[]): string {
  const gold = passages.map(({ starts }) => [...starts.keys()].filter((i) => starts[i]));
  const found = passages.map((passage) => splitter.cut(passage, splitter.odds(passage)));
  const starts = (all: number[][]): string[] => all.flatMap((own, p) => own.map((start) => `${p} ${start}`));
  const spans = (all: number[][]): string[] => all.flatMap((own, p) => own.map((at, i) => `${p} ${at} ${own[i + 1]}`));
  return `sentence F1 ${f1(spans(gold), spans(found))}, start F1 ${f1(starts(gold), starts(found))}`;
}

function tokenScore(documents: readonly TokenizedText[]): string {
  const gold = documents.flatMap(({ sentences }, d) =>
    sentences.flat().map(({ start, end }) => `${d} ${start} ${end}`),
  );
  const found = documents.flatMap(({ text, blocks }, d) =>
    blocks.flatMap(({ start, end }) =>
      tokenize(text.slice(start, end)).map((token) => `${d} ${start + token.start} ${start + token.end}`),
    ),
  );
  return `token F1 ${f1(gold, found)}`;
}

function train(paths: readonly string[]): SentenceSplitter {
  const seed = Number(values.seed);
  const networks = trainSentenceNetworks(paths.flatMap(documentsAt).flatMap(passagesOf), seed);
  writeFileSync(values.out, encodeModel({ kind: SENTENCE_MODEL_KIND, about: { seed }, networks }));
  return new SentenceSplitter(networks);
}

const splitter = positionals.length > 0 ? train(positionals) : loadSentenceSplitter();
for (const path of values.score) {
  const documents = documentsAt(path);
  const passages = documents.map(passagesOf);
  console.log(`${path}: ${tokenScore(documents)}, ${sentenceScores(splitter, passages.flat())}`);
  console.log(
    `  without capitals, punctuation or paragraphs: ${sentenceScores(splitter, passages.map(withoutPunctuation))}`,
  );
}
