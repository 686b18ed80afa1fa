import type { SyntaxNode } from "../../document/document.js";
import { Features } from "../../learning/features.js";
import { softmax } from "../../learning/network.js";
import type { Network } from "../../learning/network.js";
import { describeStack } from "./span-features.js";
import { category, COMBINE, isLegal, LABEL, MOVES, Span, treeOf } from "./spans.js";
import type { Category } from "./spans.js";
import { taggedSentence } from "./tagged-sentence.js";
import type { TaggedSentence } from "./tagged-sentence.js";
import type { WordForm } from "./word-forms.js";

/** What the network's outputs stand for. They are the moves, one for a lost stack, the labels and the functions. */
export interface Inventory {
  /** Chains of categories, as in `S VP`. */
  readonly labels: readonly string[];
  /** As in `NOM-SBJ`. The first is empty. */
  readonly functions: readonly string[];
}

interface Hypothesis {
  readonly top: Span;
  readonly score: number;
}

/** Spans that are this deep get no label, so a tree of any length stays shallow enough to recurse over. */
const DEEPEST = 200;
const LOST = MOVES;
const LABELS_AT = LOST + 1;
export const SEARCH = { beam: 1, margin: 3, lost: 1 };

/** A shift-reduce parser, in linear time. Its beam widens only where the moves are in doubt. */
export class SpanParser {
  readonly features: Features = new Features();
  private readonly sums: Int32Array;
  private readonly labels: readonly Category[];
  private readonly functions: readonly (readonly string[])[];
  private readonly moves: Float64Array = new Float64Array(MOVES);

  constructor(
    readonly network: Network,
    readonly inventory: Inventory,
  ) {
    this.sums = new Int32Array(network.width);
    this.labels = inventory.labels.map(category);
    this.functions = inventory.functions.map((name) => (name === "" ? [] : name.split("-")));
  }

  parse(forms: readonly WordForm[], tags: readonly string[], corpus: number): SyntaxNode {
    const sentence = taggedSentence(forms, tags, corpus);
    let beam: Hypothesis[] = [{ top: Span.shift(undefined, sentence.positions[0].tag), score: 0 }];
    for (let step = 2; step < 2 * forms.length; step++) beam = this.advance(beam, sentence);
    this.weighMoves(beam[0].top, sentence);
    return treeOf(this.label(beam[0].top), tags);
  }

  /** The probability of each move. `features` and `label` then speak of this stack. */
  weighMoves(top: Span, sentence: TaggedSentence): Float64Array {
    const { features, network, moves } = this;
    describeStack(features, top, sentence);
    network.evaluate(features, this.sums);
    for (let move = 0; move < MOVES; move++) {
      const allowed = isLegal(move, top, sentence.positions.length) && (move < LABEL || top.depth < DEEPEST);
      moves[move] = allowed ? network.output(move) : -Infinity;
    }
    return softmax(moves);
  }

  label(top: Span): Span {
    const { network, labels, functions } = this;
    const functionsAt = LABELS_AT + labels.length;
    const label = labels[network.best(LABELS_AT, functionsAt)];
    return top.labelled(label, functions[network.best(functionsAt, functionsAt + functions.length)]);
  }

  /** Takes and gives hypotheses with the best first. */
  private advance(beam: readonly Hypothesis[], sentence: TaggedSentence): Hypothesis[] {
    const next: Hypothesis[] = [];
    let floor = -Infinity;
    for (const { top, score } of beam) {
      if (score < floor) break;
      const moves = this.weighMoves(top, sentence);
      const base = score - SEARCH.lost * Math.log1p(Math.exp(Math.min(30, this.network.output(LOST))));
      floor = Math.max(floor, base + Math.log(Math.max(moves[0], moves[1], moves[2], moves[3])) - SEARCH.margin);
      const least = Math.exp(floor - base);
      let labelled: Span | undefined;
      for (let move = 0; move < MOVES; move++) {
        if (moves[move] < least || moves[move] === 0) continue;
        const span = move & LABEL ? (labelled ??= this.label(top)) : top;
        const hypothesis = { top: shiftOrCombine(span, move, sentence), score: base + Math.log(moves[move]) };
        let place = next.length;
        for (; place > 0 && next[place - 1].score < hypothesis.score; place--) next[place] = next[place - 1];
        next[place] = hypothesis;
        if (next.length > SEARCH.beam) next.pop();
      }
    }
    while (next[next.length - 1].score < floor) next.pop();
    return next;
  }
}

export function shiftOrCombine(top: Span, move: number, { positions }: TaggedSentence): Span {
  return move & COMBINE ? top.combine() : Span.shift(top, positions[top.endToken].tag);
}
