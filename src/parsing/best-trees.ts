import FastPriorityQueue from "fastpriorityqueue";
import type { RstTree } from "../document/analysis.js";
import { treeFromCombinations } from "../document/rst-tree.js";
import type { Combination } from "../document/rst-tree.js";
import { totalOf } from "./forest.js";
import type { ForestNode, Hypothesis } from "./forest.js";
import type { Reading, Recognizer } from "./recognizer.js";

/** One tree for a node: a hypothesis, and the rank of its relation and of each part's tree. */
interface Derivation {
  readonly hypothesis: Hypothesis;
  readonly reading: number;
  readonly left: number;
  readonly right: number;
  readonly total: number;
}

interface Ranking {
  readonly found: Derivation[];
  readonly waiting: FastPriorityQueue<Derivation>;
  exhausted: boolean;
}

/** The `count` best trees in a searched forest, distinct and best first: algorithm 3 of Huang and Chiang 2005. */
export function bestTrees(root: ForestNode, recognizer: Recognizer, count: number, explain: boolean): RstTree[] {
  const rankings = new Map<ForestNode, Ranking>();
  const knownReadings = new Map<Hypothesis, readonly Reading[]>();

  const readingsOf = (hypothesis: Hypothesis): readonly Reading[] => {
    const { left, right, heuristicScore } = hypothesis;
    let readings = knownReadings.get(hypothesis);
    if (!readings) knownReadings.set(hypothesis, (readings = recognizer.readings(left, right, count, heuristicScore)));
    return readings;
  };
  const derivationOf = (node: ForestNode, rank: number): Derivation | undefined =>
    rank === 0 ? node.best && plainest(node.best) : rankings.get(node)?.found[rank];
  const isDecided = (node: ForestNode, rank: number): boolean =>
    !node.best || rankings.get(node)?.exhausted === true || derivationOf(node, rank) !== undefined;

  /** Queues the derivations one step worse than the last; each has one such predecessor, so none is queued twice. */
  const queueSuccessors = (waiting: Ranking["waiting"], { hypothesis, reading, left, right }: Derivation): void => {
    const offer = (reading: number, left: number, right: number): void => {
      const leftTotal = left === 0 ? hypothesis.left.total : derivationOf(hypothesis.left, left)?.total;
      const rightTotal = right === 0 ? hypothesis.right.total : derivationOf(hypothesis.right, right)?.total;
      const score = reading === 0 ? hypothesis.heuristicScore : readingsOf(hypothesis).at(reading)?.heuristicScore;
      if (leftTotal === undefined || rightTotal === undefined || score === undefined) return;
      waiting.add({
        hypothesis,
        reading,
        left,
        right,
        total: leftTotal + rightTotal + score + hypothesis.blockLevelScore,
      });
    };
    offer(reading, left, right + 1);
    if (right === 0) offer(reading, left + 1, 0);
    if (right === 0 && left === 0) offer(reading + 1, 0, 0);
  };

  const findNext = (start: ForestNode): void => {
    const pending = [start];
    for (let node = pending.at(-1); node; node = pending.at(-1)) {
      let ranking = rankings.get(node);
      if (!ranking) rankings.set(node, (ranking = newRanking(node)));
      const last = ranking.found[ranking.found.length - 1];
      if (!isDecided(last.hypothesis.left, last.left + 1)) {
        pending.push(last.hypothesis.left);
      } else if (!isDecided(last.hypothesis.right, last.right + 1)) {
        pending.push(last.hypothesis.right);
      } else {
        queueSuccessors(ranking.waiting, last);
        const next = ranking.waiting.poll();
        if (next) ranking.found.push(next);
        else ranking.exhausted = true;
        pending.pop();
      }
    }
  };

  const treeOf = (top: Derivation | undefined): RstTree => {
    const joins: Combination[] = [];
    const pending = [top];
    while (pending.length > 0) {
      const derivation = pending.pop();
      if (!derivation) continue;
      const { left, right, blockLevelScore } = derivation.hypothesis;
      const { nuclearity, relation, confidence, heuristicScore, cues } = readingsOf(derivation.hypothesis)[
        derivation.reading
      ];
      const explanation = explain ? { heuristicScore, blockLevelScore, cues: cues() } : undefined;
      const { startEdu } = left;
      joins.push({
        startEdu,
        splitEdu: left.endEdu,
        endEdu: right.endEdu,
        nuclearity,
        relation,
        confidence,
        explanation,
      });
      pending.push(derivationOf(left, derivation.left), derivationOf(right, derivation.right));
    }
    return { ...treeFromCombinations(joins.reverse()), score: top?.total ?? 0 };
  };

  const trees = [treeOf(derivationOf(root, 0))];
  for (let rank = 1; rank < count && root.best; rank++) {
    findNext(root);
    const derivation = derivationOf(root, rank);
    if (!derivation) break;
    trees.push(treeOf(derivation));
  }
  return trees;
}

function plainest(hypothesis: Hypothesis): Derivation {
  return { hypothesis, reading: 0, left: 0, right: 0, total: totalOf(hypothesis) };
}

function newRanking({ best, hypotheses }: ForestNode): Ranking {
  const waiting = new FastPriorityQueue<Derivation>((a, b) => a.total > b.total);
  waiting.heapify(hypotheses.filter((hypothesis) => hypothesis !== best).map(plainest));
  return { found: best ? [plainest(best)] : [], waiting, exhausted: false };
}
