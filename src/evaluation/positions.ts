/**
 * Trees are compared by position in the text, never by EDU number. A position is the number of letters and digits
 * before it in the gold text, so that tokenisation, quote style and treebank escapes do not matter.
 */
import sortedIndex from "lodash/sortedIndex.js";
import sum from "lodash/sum.js";
import type { Analysis, Nuclearity, RstTree } from "../document/analysis.js";
import type { Document } from "../document/document.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { combinations } from "../document/rst-tree.js";
import { alignPieces } from "../formats/alignment.js";

const ESCAPE = /-[LR][RSC]B-|<P>|&(?:amp|lt|gt|quot|apos);/g;
const WORD = /[\p{L}\p{N}]+/gu;
/** Two texts with a smaller share of their letters in common are not versions of one text. */
const MIN_SHARED = 0.8;

/** The positions around a run of units: unit `i` lies between edges `i` and `i + 1`. */
export type Edges = readonly number[];

/** An analysis's best tree, with its EDUs located in the gold text. */
export interface PlacedTree {
  readonly tree: RstTree;
  readonly edges: Edges;
  readonly relationSet?: string;
}

/** An inner node of a binarised tree, in positions. */
export interface PlacedCombination {
  readonly start: number;
  readonly firstEduEnd: number;
  readonly split: number;
  readonly end: number;
  readonly nuclearity: Nuclearity;
  readonly relation: string;
}

export function placeTree({ trees, edus, relationSet }: Analysis, gold: Analysis, warn?: Warn): PlacedTree {
  const texts = edus.map((edu) => edu.text);
  return { tree: trees[0], edges: edgesIn(gold, texts, warn), relationSet };
}

export function placeSentences({ text, sentences }: Document, gold: Analysis, warn?: Warn): Edges {
  const starts = sentences.map(({ tokens }) => tokens[0].start);
  const texts = starts.map((start, index) => text.slice(start, starts[index + 1]));
  return edgesIn(gold, texts, warn);
}

export function placeCombinations({ tree, edges }: PlacedTree): PlacedCombination[] {
  return combinations(tree).map(({ startEdu, splitEdu, endEdu, nuclearity, relation }) => ({
    start: edges[startEdu],
    firstEduEnd: edges[startEdu + 1],
    split: edges[splitEdu],
    end: edges[endEdu],
    nuclearity,
    relation,
  }));
}

function edgesIn(gold: Analysis, texts: readonly string[], warn?: Warn): Edges {
  const goldUnits = gold.edus.map((edu) => wordsOf(edu.text));
  const units = texts.map(wordsOf);
  return units.flat().join("") === goldUnits.flat().join("") ? edgesOf(units) : alignedEdges(units, goldUnits, warn);
}

function wordsOf(text: string): string[] {
  return text.replace(ESCAPE, " ").match(WORD) ?? [];
}

function edgesOf(units: readonly (readonly string[])[]): number[] {
  const edges = [0];
  for (const words of units) edges.push(edges[edges.length - 1] + words.join("").length);
  return edges;
}

/**
 * For two versions of a text, such as the RST-DT's and the Penn Treebank's. An edge beside words that only the gold
 * text has could lie anywhere among them: it is put on a gold edge if one is there.
 */
function alignedEdges(units: readonly string[][], goldUnits: readonly string[][], warn?: Warn): Edges {
  const goldText = goldUnits.flat().join(" ");
  const goldEdges = edgesOf(goldUnits);
  const positions = [0];
  for (let i = 0; i < goldText.length; i++) positions.push(positions[i] + (goldText[i] === " " ? 0 : 1));
  const goldLength = positions[goldText.length];
  const allWords = units.flat();
  const spans = alignPieces(allWords, goldText).map(({ start, end }) => [positions[start], positions[end]]);

  const longer = Math.max(goldLength, allWords.join("").length);
  const shared = sum(spans.map(([start, end], index) => Math.min(end - start, allWords[index].length))) / longer;
  const overlap = `${Math.floor(1000 * shared) / 10}% of the letters and digits align`;
  if (shared < MIN_SHARED) {
    throw new InputError(`its text is not that of the gold tree: ${overlap}. Check that the files belong together.`);
  }
  warn?.(`its text differs from that of the gold tree: ${overlap}. Positions were carried over by alignment.`);

  let taken = 0;
  const matches = units.map((words) => spans.slice(taken, (taken += words.length)).filter(([from, to]) => from < to));
  const nextStarts = [...matches.map(() => 0), goldLength];
  for (let i = matches.length - 1; i >= 0; i--) nextStarts[i] = matches[i].at(0)?.[0] ?? nextStarts[i + 1];
  let previousEnd = 0;
  return nextStarts.map((nextStart, index) => {
    if (index === 0) return goldEdges.findLast((edge) => edge <= nextStart) ?? 0;
    previousEnd = matches[index - 1].at(-1)?.[1] ?? previousEnd;
    const goldEdge = goldEdges[sortedIndex(goldEdges, previousEnd)];
    return goldEdge <= nextStart ? goldEdge : previousEnd;
  });
}
