import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { globSync } from "tinyglobby";
import type { SyntaxNode } from "../src/document/document.js";
import { InputError } from "../src/document/input-error.js";
import { readWith, stemOf } from "../src/formats/files.js";
import { readPtb } from "../src/formats/ptb.js";
import { phraseNode, wordNode } from "../src/syntax/nodes.js";
import type { TrainingSentence } from "../src/syntax/parsing/training.js";

export interface TreebankFile {
  readonly file: string;
  readonly id: string;
  readonly sentences: readonly TrainingSentence[];
}

/** Runs a script over treebanks, and reports bad input without a stack trace. */
export async function runScript(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** A folder's tree files, in order of name, or one file. A CoNLL-U file beside a tree file gives its tags and dependencies. */
export function readTreebank(path: string): TreebankFile[] {
  const files = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? globSync("*.{ptb,mrg,tree}", { cwd: path, absolute: true }).sort()
    : [path];
  if (files.length === 0) throw new InputError("no .ptb, .mrg or .tree files are here.", { file: path });
  return files.map((file) => ({ file, id: stemOf(file), sentences: readSentences(file) }));
}

function readSentences(file: string): TrainingSentence[] {
  if (file.endsWith(".conllu")) return readWith(file, readDependencies);
  const sentences = readWith(file, readTrees);
  const beside = join(dirname(file), `${stemOf(file)}.conllu`);
  const parallel = existsSync(beside) ? readWith(beside, readDependencies) : [];
  return sentences.map((sentence, i) =>
    parallel.length === sentences.length && parallel[i].words.length === sentence.words.length
      ? { ...sentence, tags: parallel[i].tags, dependencies: parallel[i].dependencies }
      : sentence,
  );
}

/** What GUM calls the web treebank's emoticons and addresses. */
const GUM_TAGS: Readonly<Record<string, string>> = { NFP: "SYM", ADD: "NNP" };

function readDependencies(source: string): TrainingSentence[] {
  return source.split(/\n\s*\n/).flatMap((block) => {
    const rows = (block.match(/^\d+\t.*/gm) ?? []).map((line) => line.split("\t"));
    if (rows.some((row) => row.length !== 10))
      throw new InputError("a CoNLL-U word needs ten columns, with tabs between.");
    if (rows.length === 0) return [];
    const dependencies = rows.map((row) => ({ head: Number(row[6]) - 1, relation: row[7] }));
    return {
      words: rows.map((row) => row[1]),
      tags: rows.map((row) => GUM_TAGS[row[4]] ?? row[4]),
      dependencies: dependencies.every(({ head }) => head >= -1) ? dependencies : undefined,
    };
  });
}

/** Brackets that later treebanks added to the Penn Treebank's, and that GUM lacks. */
const ADDED: ReadonlySet<string> = new Set(["NML", "TITLE", "HEADING", "CAPTION", "CIT", "EDITED"]);
/** A transcript's codes for speakers and pauses. */
const MARKUP: ReadonlySet<string> = new Set(["CODE", "SU"]);

function readTrees(source: string): TrainingSentence[] {
  return readPtb(source).flatMap((sentence) => {
    const words: string[] = [];
    const tags: string[] = [];
    const convert = ({ label, functions, children, startToken }: SyntaxNode): SyntaxNode[] => {
      if (MARKUP.has(label)) return [];
      if (children.length === 0) {
        words.push(sentence.words[startToken]);
        return [wordNode(label, tags.push(label) - 1)];
      }
      const kept = children.flatMap(convert);
      if (ADDED.has(label) || kept.length === 0) return kept;
      // A phrase over one of its own kind is what the removal of traces leaves.
      const repeated = kept.length === 1 && kept[0].label === label && kept[0].children.length > 0;
      return [phraseNode(label, repeated ? kept[0].children : kept, functions)];
    };
    const roots = convert(sentence.tree);
    return roots.length === 0 ? [] : { words, tags, tree: roots.length === 1 ? roots[0] : phraseNode("FRAG", roots) };
  });
}
