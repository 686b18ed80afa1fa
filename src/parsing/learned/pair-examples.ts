import type { EduSpan } from "../../document/analysis.js";
import { NO_TARGET } from "../../learning/examples.js";
import type { Discourse } from "../discourse.js";
import { eduNode } from "../forest.js";
import type { Recognizer, Subtree } from "../recognizer.js";
import { searchText } from "../text-search.js";
import { NUCLEARITIES } from "./labels.js";
import type { Label } from "./labels.js";
import type { GoldJoin } from "./oracle.js";
import type { Outline } from "./outline.js";

/** A training document, with its gold EDUs and its gold tree as the search would build it. */
export interface Lesson {
  readonly discourse: Discourse;
  readonly outline: Outline;
  readonly joins: readonly GoldJoin[];
}

/** Two adjacent subtrees, and what a network should say of them. */
export interface PairExample {
  readonly left: Subtree;
  readonly right: Subtree;
  readonly targets: readonly number[];
}

/** The merge scorer says whether a span is in the tree, and guesses its nuclearity, which gives the span its head. */
export const JOIN_CHOICES: readonly number[] = [1, NUCLEARITIES.length];

export const JOIN_OUTPUTS: number = 1 + NUCLEARITIES.length;

/** The paths that `joinExamples` follows. Two are enough to meet the mistakes that a wider beam makes. */
const EXPLORING_BEAM = 2;

/**
 * Every pair of adjacent gold subtrees that the blocks allow to join. With an `explorer`, also the pairs that its
 * search meets, so that the scorer learns to recover from its own mistakes (Ross et al. 2011).
 */
export function joinExamples(
  { discourse: { levels }, joins }: Lesson,
  explorer?: Pick<Recognizer, "join">,
): PairExample[] {
  const keyOf = ({ startEdu, endEdu }: EduSpan): number => startEdu * levels.length + endEdu;
  const gold = new Map(joins.map((join) => [keyOf(join.result), join]));
  const annotated = new Set(joins.map(({ gold }) => keyOf(gold)));
  const examples = new Map<string, PairExample>();
  const add = (left: Subtree, right: Subtree): void => {
    const join = gold.get(keyOf({ startEdu: left.startEdu, endEdu: right.endEdu }));
    // A span that only the blocks force on the tree is neither right nor wrong.
    if (join && !annotated.has(keyOf(join.result))) return;
    const isSameSplit = join?.right.startEdu === right.startEdu;
    const targets = [Number(join !== undefined), isSameSplit ? NUCLEARITIES.indexOf(join.gold.nuclearity) : NO_TARGET];
    examples.set([left.startEdu, right.startEdu, right.endEdu, left.headEdu, right.headEdu].join(), {
      left,
      right,
      targets,
    });
  };

  const endingAt = levels.map((_, edu): Subtree[] => (edu > 0 ? [eduNode(edu - 1)] : []));
  const startingAt = levels.map((_, edu): Subtree[] => [eduNode(edu)]);
  for (const { result } of joins) {
    endingAt[result.endEdu]?.push(result);
    startingAt[result.startEdu].push(result);
  }
  const innerLevel = new Map<Subtree, number>(joins.map(({ right, result }) => [result, levels[right.startEdu]]));
  const edgeLevel = (edu: number): number => (edu === 0 || edu === levels.length ? Infinity : levels[edu]);
  levels.forEach((level, split) => {
    const fits = (subtree: Subtree, edge: number): boolean =>
      (innerLevel.get(subtree) ?? 0) <= level && edgeLevel(edge) >= level;
    const rights = startingAt[split].filter((right) => fits(right, right.endEdu));
    for (const left of endingAt[split]) if (fits(left, left.startEdu)) for (const right of rights) add(left, right);
  });
  if (explorer)
    searchText(levels, { join: (left, right) => (add(left, right), explorer.join(left, right)) }, EXPLORING_BEAM);
  return [...examples.values()];
}

/** The joins that the annotator made, each with the number of its label. Those that the blocks forced would mislead. */
export function labelExamples({ joins }: Lesson, labels: readonly Label[]): PairExample[] {
  return joins
    .filter(({ result, gold }) => result.startEdu === gold.startEdu && result.endEdu === gold.endEdu)
    .map(({ left, right, gold }) => ({
      left,
      right,
      targets: [
        labels.findIndex(({ relation, nuclearity }) => relation === gold.relation && nuclearity === gold.nuclearity),
      ],
    }));
}
