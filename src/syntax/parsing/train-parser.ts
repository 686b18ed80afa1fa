import lodash from "lodash";
import { Examples, NO_TARGET } from "../../learning/examples.js";
import { Features } from "../../learning/features.js";
import { seededRandom, shuffle } from "../../learning/random.js";
import { Trainer } from "../../learning/trainer.js";
import type { Oracle } from "./oracle.js";
import { AnswerCounts } from "./shortlists.js";
import type { Shortlist } from "./shortlists.js";
import { describeStack } from "./span-features.js";
import { functionTags, labelKey, moveKey, shiftOrCombine, SpanParser } from "./span-parser.js";
import type { Inventory } from "./span-parser.js";
import { category, LABEL, MOVES, Span } from "./spans.js";
import { MAIN_CORPUS } from "./tagged-sentence.js";
import type { TaggedSentence } from "./tagged-sentence.js";

export interface ParsedExample {
  readonly sentence: TaggedSentence;
  readonly oracle: Oracle;
}

export interface ParserSchedule {
  readonly width: number;
  readonly epochs: number;
  readonly seed: number;
}

const DESIGN = { rate: 0.08, caution: 2, firstBias: 0.5, featureDropout: 0.1, rareDropout: 0.4, unitDropout: 0 };
const LEAST_COUNT = 5;
const MOST_FEATURES = 65_000;
/** A label or a function needs this share of the phrases. */
const LEAST_SHARE = 1 / 5000;
/** An epoch is taken in parts, so that the final average is over more moments than there are epochs. */
const PARTS = 4;

/**
 * The first epoch follows the oracle. Each later pair of epochs follows the parser so far, errors included, and learns the
 * oracle's way on from there (Ross et al. 2011; Cross and Huang 2016).
 */
export function trainParser(
  examples: readonly ParsedExample[],
  { width, epochs, seed }: ParserSchedule,
  onEpoch?: (done: number, total: number) => void,
): SpanParser {
  const { inventory, steps } = followOracle(examples);
  const choices = [MOVES, inventory.labels.length, inventory.functions.length];
  const vocabulary = steps.vocabulary(LEAST_COUNT, MOST_FEATURES);
  const trainer = new Trainer(vocabulary, { ...DESIGN, width, choices }, seed);
  const random = seededRandom(seed);
  let parts = [steps];
  for (let epoch = 1; epoch <= epochs; epoch++) {
    if (epoch % 2 === 0) {
      const parser = new SpanParser(trainer.network(), inventory);
      const shuffled = lodash.chunk(shuffle(examples, random), Math.ceil(examples.length / PARTS));
      parts = shuffled.map((part) => stepsOf(part, parser));
    }
    for (const part of parts) trainer.epoch(part, 2 * epoch > epochs);
    onEpoch?.(epoch, epochs);
  }
  const parser = new SpanParser(trainer.network(), inventory);
  return new SpanParser(parser.network, { ...inventory, plainMoves: findPlainMoves(examples, parser) });
}

type Names = Pick<Inventory, "labels" | "functions">;

function namesOf(examples: readonly ParsedExample[]): Names {
  const phrases = examples.flatMap(({ sentence, oracle }) => (sentence.corpus === MAIN_CORPUS ? oracle.phrases : []));
  const common = (names: readonly string[]): string[] => {
    const counts = new Map<string, number>();
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    return [...counts].flatMap(([name, count]) => (name !== "" && count >= LEAST_SHARE * names.length ? name : []));
  };
  return {
    labels: common(phrases.map(({ label }) => label)),
    functions: ["", ...common(phrases.map(({ functions }) => functions))],
  };
}

/** Gives `step` each stack with its targets: move, label and function. `step` gives the stack that follows. */
function walk(
  examples: readonly ParsedExample[],
  { labels, functions }: Names,
  step: (top: Span, sentence: TaggedSentence, targets: readonly number[]) => Span | undefined,
): void {
  for (const { sentence, oracle } of examples) {
    for (let top: Span | undefined = Span.shift(undefined, sentence.positions[0].tag); top;) {
      const phrase = oracle.phraseAt(top);
      const finished: boolean = !top.below && top.endToken === sentence.positions.length;
      top = step(top, sentence, [
        finished ? NO_TARGET : oracle.move(top),
        phrase ? labels.indexOf(phrase.label) : NO_TARGET,
        phrase ? functions.indexOf(phrase.functions) : NO_TARGET,
      ]);
    }
  }
}

function followOracle(examples: readonly ParsedExample[]): { steps: Examples; inventory: Inventory } {
  const names = namesOf(examples);
  const categories = names.labels.map(category);
  const steps = new Examples();
  const features = new Features();
  const [labelCounts, functionCounts] = [new AnswerCounts(), new AnswerCounts()];
  walk(examples, names, (top, sentence, targets) => {
    const [move, label, tags] = targets;
    describeStack(features, top, sentence);
    steps.add(features, targets);
    if (label !== NO_TARGET) labelCounts.add(labelKey(top), label);
    if (label !== NO_TARGET && tags !== NO_TARGET) functionCounts.add(label, tags);
    if (move === NO_TARGET) return undefined;
    const span = label === NO_TARGET ? top : top.labelled(categories[label], functionTags(names.functions[tags] ?? ""));
    return shiftOrCombine(span, move, sentence);
  });
  const inventory = {
    ...names,
    labelLists: labelCounts.shortlists(),
    functionLists: functionCounts.shortlists(),
    plainMoves: [],
  };
  return { steps, inventory };
}

/** Tells `onMove` each move that the parser chooses, while its `features` speak of that stack. */
function followParser(
  examples: readonly ParsedExample[],
  parser: SpanParser,
  onMove: (move: number, top: Span, sentence: TaggedSentence, targets: readonly number[]) => void,
): void {
  walk(examples, parser.inventory, (top, sentence, targets) => {
    const move = parser.bestMove(top, sentence);
    onMove(move, top, sentence, targets);
    if (targets[0] === NO_TARGET) return undefined;
    return shiftOrCombine(move & LABEL ? parser.label(top) : top, move, sentence);
  });
}

function stepsOf(examples: readonly ParsedExample[], parser: SpanParser): Examples {
  const steps = new Examples();
  followParser(examples, parser, (_move, _top, _sentence, targets) => steps.add(parser.features, targets));
  return steps;
}

/** About three steps in ten are of a kind at which the parser always does the same. */
function findPlainMoves(examples: readonly ParsedExample[], parser: SpanParser): Shortlist[] {
  const counts = new AnswerCounts();
  const asInParsing = examples.map(({ sentence, oracle }) => ({
    sentence: { ...sentence, corpus: MAIN_CORPUS },
    oracle,
  }));
  followParser(asInParsing, parser, (move, top, sentence) => counts.add(moveKey(top, sentence), move));
  return counts.shortlists().filter(([, move, ...others]) => others.length === 0 && !(move & LABEL));
}
