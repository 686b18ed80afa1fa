import type { SyntaxNode } from "../document/document.js";
import { describe, InputError, placeAt } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { phraseNode, sharedLabel, wordNode } from "../syntax/nodes.js";
import { readBrackets, WRAPPERS } from "./brackets.js";
import type { Bracket } from "./brackets.js";
import { printable } from "./printable.js";

/** A syntax tree with its words in ordinary spelling, not yet placed in a text. */
export interface TreebankSentence {
  readonly words: readonly string[];
  readonly tags: readonly string[];
  readonly tree: SyntaxNode;
}

interface Label {
  readonly category: string;
  readonly functions: readonly string[];
}

const ESCAPES: Readonly<Record<string, string>> = {
  "-LRB-": "(",
  "-RRB-": ")",
  "-LSB-": "[",
  "-RSB-": "]",
  "-LCB-": "{",
  "-RCB-": "}",
  "\\/": "/",
  "\\*": "*",
  "``": '"',
  "''": '"',
  "\u00a0": " ",
};
const ESCAPE = /-[LR][RSC]B-|\\[/*]|``|''|\u00a0/g;
const ALIASES: Readonly<Record<string, string>> = {
  "-LSB-": "-LRB-",
  "-RSB-": "-RRB-",
  "-LCB-": "-LRB-",
  "-RCB-": "-RRB-",
};

/** Reads Penn Treebank trees, and removes their wrappers, traces, indices and escapes. */
export function readPtb(source: string, warn?: Warn): TreebankSentence[] {
  return treesOf(readBrackets(source, warn), source, warn);
}

/** `source` is the text that the brackets came from, for messages. */
export function treesOf(brackets: Iterable<Bracket>, source: string, warn?: Warn): TreebankSentence[] {
  const labels = new Map<string, Label>();
  const sentences: TreebankSentence[] = [];
  let words: string[] = [];
  let tags: string[] = [];
  const wordless: number[] = [];

  const convert = (bracket: Bracket): SyntaxNode | undefined => {
    let label = labels.get(bracket.label);
    if (!label) labels.set(bracket.label, (label = parseLabel(bracket.label)));
    const { category, functions } = label;
    if (category === "-NONE-") return undefined;
    const [first] = bracket.children;
    if (typeof first === "string" && bracket.children.length === 1) {
      if (/[a-z]/.test(category)) throw untagged(source, bracket);
      tags.push(category);
      return wordNode(category, words.push(ordinarySpelling(first)) - 1);
    }
    if (first === undefined && !WRAPPERS.has(category)) throw untagged(source, bracket);
    const children: SyntaxNode[] = [];
    for (const child of bracket.children) {
      if (typeof child === "string") throw untagged(source, bracket);
      const node = convert(child);
      if (node) children.push(node);
    }
    if (children.length === 0) return undefined;
    if (!WRAPPERS.has(category)) return phraseNode(category, children, functions);
    return children.length === 1 ? children[0] : phraseNode("S", children);
  };

  for (const bracket of brackets) {
    const tree = convert(bracket);
    if (tree) sentences.push({ words, tags, tree });
    else wordless.push(bracket.offset);
    [words, tags] = [[], []];
  }
  if (wordless.length > 0) {
    const problem = `this tree has no words, and is skipped (${wordless.length} in all). Did its parser fail?`;
    warn?.(describe(problem, placeAt(source, wordless[0])));
  }
  return sentences;
}

/** `NP-SBJ-1`, `NP=2` and `ADVP|PRT` have the categories `NP`, `NP` and `ADVP`. */
function parseLabel(label: string): Label {
  if (label.startsWith("-")) return { category: ALIASES[label] ?? sharedLabel(label), functions: [] };
  const [category, ...rest] = label.split(/[-=]/);
  return {
    category: sharedLabel(category.split("|")[0]),
    functions: rest.filter((part) => /^[A-Z]+$/.test(part)).map(sharedLabel),
  };
}

/** Undoes the treebank's escapes. */
export function ordinarySpelling(word: string): string {
  if (word === "`") return "'";
  return word.search(ESCAPE) < 0 ? word : word.replace(ESCAPE, (escape) => ESCAPES[escape]);
}

function untagged(source: string, bracket: Bracket): InputError {
  return new InputError(
    "each word needs its own bracket and part of speech, as in (NN cat). Write a bracket in a word as -LRB- or -RRB-. " +
      "For trees without parts of speech, use --from prd.",
    placeAt(source, bracket.offset),
  );
}

/** One tree a line, each in a `ROOT` bracket. Words keep their spelling, but for brackets and inner spaces. */
export function writePtb(sentences: readonly Pick<TreebankSentence, "words" | "tree">[]): string {
  const write = ({ label, functions, children, startToken }: SyntaxNode, words: readonly string[]): string => {
    if (children.length === 0) return `(${label} ${treebankSpelling(words[startToken])})`;
    return `(${[label, ...functions].join("-")} ${children.map((child) => write(child, words)).join(" ")})`;
  };
  return sentences.map(({ words, tree }) => `(ROOT ${write(tree, words)})\n`).join("");
}

function treebankSpelling(word: string): string {
  return printable(word.replace(/\s+/g, "\u00a0")).replaceAll("(", "-LRB-").replaceAll(")", "-RRB-");
}
