/** Scores the tagger and the constituency parser on treebanks, from gold tokens. See docs/syntax.md. */
import { Command } from "commander";
import { loadSyntaxModel } from "../src/syntax/syntax-model.js";
import { scoreSyntax } from "./syntax-scores.js";
import { readTreebank, runScript } from "./treebanks.js";

const TIMED_PASSES = 3;

function main(paths: readonly string[], options: { model?: string }): void {
  const model = loadSyntaxModel(options.model);
  console.log("corpus\twords\ttags\tbrackets\tfunctions\twords/CPU s");
  for (const path of paths) {
    const sentences = readTreebank(path).flatMap((file) => file.sentences);
    const wordCount = sentences.reduce((total, { words }) => total + words.length, 0);
    const { tags, brackets, functions } = scoreSyntax(model, sentences);
    const start = process.cpuUsage();
    for (let pass = 0; pass < TIMED_PASSES; pass++)
      for (const { words } of sentences) model.parse(words, model.tag(words));
    const { user, system } = process.cpuUsage(start);
    const speed = Math.round((1e6 * TIMED_PASSES * wordCount) / (user + system));
    const scores = [tags, brackets, functions].map((score) => (Number.isNaN(score) ? "-" : score.toFixed(2)));
    console.log([path, wordCount, ...scores, speed].join("\t"));
  }
}

await runScript(
  new Command("evaluate-syntax")
    .argument("<corpus...>", "folders or files of Penn trees, or CoNLL-U files")
    .option("--model <file>", "default: the shipped model")
    .action(main),
);
