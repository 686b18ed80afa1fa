import type { SyntaxNode } from "../../document/document.js";
import { Features } from "../../learning/features.js";
import { mix } from "../../learning/hashing.js";
import type { Network } from "../../learning/network.js";
import { Shortlists } from "./shortlists.js";
import type { Shortlist } from "./shortlists.js";
import { describeStack } from "./span-features.js";
import { category, COMBINE, isLegal, LABEL, MOVES, Span, treeOf } from "./spans.js";
import type { Category } from "./spans.js";
import type { TaggedSentence } from "./tagged-sentence.js";

/** What the network's outputs stand for. They are the moves, the labels and the functions, in that order. */
export interface Inventory {
  /** Chains of categories, as in `S VP`. */
  readonly labels: readonly string[];
  /** As in `NOM-SBJ`. The first is empty. */
  readonly functions: readonly string[];
  /** By `labelKey`. */
  readonly labelLists: readonly Shortlist[];
  /** By the label's index. */
  readonly functionLists: readonly Shortlist[];
  /** By `moveKey`, the moves that give no label and need no thought, such as shifting a noun after "the". */
  readonly plainMoves: readonly Shortlist[];
}

/** Spans that are this deep get no label, so a tree of any length stays shallow enough to recurse over. */
const DEEPEST = 200;

/** A greedy shift-reduce parser. One pass of the network decides a step's move, label and function tags. */
export class SpanParser {
  readonly features: Features = new Features();
  private readonly sums: Int32Array;
  private readonly labels: readonly Category[];
  private readonly functions: readonly (readonly string[])[];
  private readonly labelLists: Shortlists;
  private readonly functionLists: Shortlists;
  private readonly plainMoves: Shortlists;

  constructor(
    readonly network: Network,
    readonly inventory: Inventory,
  ) {
    this.sums = new Int32Array(network.width);
    this.labels = inventory.labels.map(category);
    this.functions = inventory.functions.map(functionTags);
    this.labelLists = new Shortlists(inventory.labelLists);
    this.functionLists = new Shortlists(inventory.functionLists);
    this.plainMoves = new Shortlists(inventory.plainMoves);
  }

  parse(sentence: TaggedSentence): SyntaxNode {
    let top = Span.shift(undefined, sentence.positions[0].tag);
    for (let step = 2; step < 2 * sentence.positions.length; step++) {
      const plain = this.plainMoves.only(moveKey(top, sentence));
      const move =
        plain !== undefined && isLegal(plain, top, sentence.positions.length) ? plain : this.bestMove(top, sentence);
      top = shiftOrCombine(move & LABEL ? this.label(top) : top, move, sentence);
    }
    this.bestMove(top, sentence);
    return treeOf(this.label(top), sentence.tags);
  }

  /** The best legal move. `features` and `label` then speak of this stack. */
  bestMove(top: Span, sentence: TaggedSentence): number {
    const { features, network } = this;
    describeStack(features, top, sentence);
    network.evaluate(features, this.sums);
    let best = COMBINE;
    let highest = -Infinity;
    for (let move = 0; move < (top.depth < DEEPEST ? MOVES : LABEL); move++) {
      const score = isLegal(move, top, sentence.positions.length) ? network.output(move) : -Infinity;
      if (score > highest) {
        best = move;
        highest = score;
      }
    }
    return best;
  }

  label(top: Span): Span {
    const { network, labels, functions } = this;
    const functionsAt = MOVES + labels.length;
    const label = this.labelLists.best(network, labelKey(top), MOVES, functionsAt);
    const tags = this.functionLists.best(network, label, functionsAt, network.outputCount);
    return top.labelled(labels[label], functions[tags]);
  }
}

export function moveKey({ below, children, endToken }: Span, { positions }: TaggedSentence): number {
  return mix(mix(children, endToken < positions.length ? positions[endToken].tag.hash : 0), below?.last ?? 0);
}

export function labelKey(top: Span): number {
  return mix(top.first, top.right ? top.last : 0);
}

export function functionTags(name: string): string[] {
  return name === "" ? [] : name.split("-");
}

export function shiftOrCombine(top: Span, move: number, { positions }: TaggedSentence): Span {
  return move & COMBINE ? top.combine() : Span.shift(top, positions[top.endToken].tag);
}
