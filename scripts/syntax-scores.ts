import type { SyntaxNode } from "../src/document/document.js";
import type { TrainingSentence } from "../src/syntax/parsing/training.js";
import type { SyntaxModel } from "../src/syntax/syntax-model.js";

/** Percentages. */
export interface SyntaxScores {
  readonly tags: number;
  readonly brackets: number;
  /** Of the right brackets, those whose function tags are right too. */
  readonly functions: number;
}

const IGNORED: ReadonlySet<string> = new Set([",", ":", "``", "''", "."]);

/**
 * Tag accuracy over all tokens, and labelled bracket F1 from the model's own tags, by the conventions of EVALB's
 * COLLINS.prm: no root wrapper or function tags, five punctuation tags deleted, and PRT the same as ADVP.
 */
export function scoreSyntax(model: SyntaxModel, sentences: readonly TrainingSentence[]): SyntaxScores {
  let [tokens, rightTags, brackets, rightBrackets, rightFunctions] = [0, 0, 0, 0, 0];
  for (const sentence of sentences) {
    const tags = model.tag(sentence.words);
    tokens += tags.length;
    rightTags += tags.filter((tag, token) => tag === sentence.tags[token]).length;
    if (!sentence.tree) continue;
    const places = [0];
    sentence.tags.forEach((tag, token) => places.push(places[token] + (IGNORED.has(tag) ? 0 : 1)));
    const gold = bracketsOf(sentence.tree, places);
    const found = bracketsOf(model.parse(sentence.words, tags), places);
    brackets += gold.length + found.length;
    for (const { key, functions } of found) {
      const match = gold.findIndex((bracket) => bracket.key === key);
      if (match < 0) continue;
      rightBrackets++;
      if (gold.splice(match, 1)[0].functions === functions) rightFunctions++;
    }
  }
  return {
    tags: (100 * rightTags) / tokens,
    brackets: (200 * rightBrackets) / brackets,
    functions: (100 * rightFunctions) / rightBrackets,
  };
}

function bracketsOf(node: SyntaxNode, places: readonly number[]): { key: string; functions: string }[] {
  const [start, end] = [places[node.startToken], places[node.endToken]];
  if (node.children.length === 0 || start === end) return [];
  const key = `${node.label === "PRT" ? "ADVP" : node.label} ${start} ${end}`;
  return [{ key, functions: node.functions.join() }, ...node.children.flatMap((child) => bracketsOf(child, places))];
}
