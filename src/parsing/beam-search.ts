import FastPriorityQueue from "fastpriorityqueue";
import { mix } from "../learning/hashing.js";
import { settle } from "./forest.js";
import type { ForestNode, Hypothesis } from "./forest.js";
import type { Join, Recognizer } from "./recognizer.js";

/** The beam search of LeThanh et al. 2004, section 3.2, over the units of one block. */
export interface BlockSearch {
  readonly recognizer: Pick<Recognizer, "join">;
  /** M: how many paths are kept. */
  readonly beam: number;
  readonly blockLevelScore: number;
}

/** A subtree in this search, with its row of StoredH: the hypotheses that join it to a subtree on its right. */
interface Entry {
  readonly node: ForestNode;
  readonly fingerprint: number;
  readonly storedH: Stored[];
}

interface Stored {
  readonly right: Entry;
  readonly result: Entry;
  readonly score: number;
}

interface Path {
  readonly subtrees: readonly Entry[];
  /** The hypothesis between each subtree and the next. */
  readonly hypotheses: readonly Stored[];
  readonly accumulatedScore: number;
  /** The sum of the subtrees' fingerprints, so that two orders of the same merges are seen to meet. */
  readonly fingerprint: number;
}

interface Candidate {
  readonly path: Path;
  readonly position: number;
  readonly predictedScore: number;
  readonly order: number;
}

/**
 * Joins adjacent units into one tree. Every tree takes the same number of merges, so paths are compared at equal
 * depth. The result packs every complete tree that the scored hypotheses allow, those of the beam among them.
 * `joints` has the join of each unit to the next, where the caller has scored it already.
 */
export function searchBlock(
  units: readonly ForestNode[],
  { recognizer, beam, blockLevelScore }: BlockSearch,
  joints: readonly Join[] = [],
): ForestNode {
  if (units.length === 1) return units[0];
  const offset = units[0].startEdu;
  const size = units[units.length - 1].endEdu - offset + 1;
  const built = new Map<number, Entry[]>();
  const nodes: ForestNode[] = [];
  let entries = 0;
  const newEntry = (node: ForestNode): Entry => {
    entries++;
    return { node, fingerprint: (mix(entries, 1) >>> 0) * 4096 + (mix(entries, 2) >>> 20), storedH: [] };
  };

  const hypothesise = (leftEntry: Entry, rightEntry: Entry, known?: Join): Stored => {
    for (const stored of leftEntry.storedH) if (stored.right === rightEntry) return stored;
    const [left, right] = [leftEntry.node, rightEntry.node];
    const { heuristicScore, nuclearity } = known ?? recognizer.join(left, right);
    const { headEdu } = nuclearity === "SN" ? right : left;
    const span = (left.startEdu - offset) * size + right.endEdu - offset;
    let rivals = built.get(span);
    if (!rivals) built.set(span, (rivals = []));
    let result = rivals.find(({ node }) => node.headEdu === headEdu && node.nuclearity === nuclearity);
    if (!result) {
      const { startEdu } = left;
      result = newEntry({
        startEdu,
        endEdu: right.endEdu,
        headEdu,
        nuclearity,
        hypotheses: [],
        best: undefined,
        total: 0,
      });
      rivals.push(result);
      nodes.push(result.node);
    }
    result.node.hypotheses.push({ left, right, heuristicScore, blockLevelScore });
    const stored = { right: rightEntry, result, score: heuristicScore + blockLevelScore };
    leftEntry.storedH.push(stored);
    return stored;
  };

  const advance = ({ path, position, predictedScore }: Candidate, fingerprint: number): Path => {
    const { result } = path.hypotheses[position];
    const subtrees = path.subtrees.toSpliced(position, 2, result);
    const hypotheses = path.hypotheses.toSpliced(position, 1);
    if (position > 0) hypotheses[position - 1] = hypothesise(subtrees[position - 1], result);
    if (position < hypotheses.length) hypotheses[position] = hypothesise(result, subtrees[position + 1]);
    return { subtrees, hypotheses, accumulatedScore: predictedScore, fingerprint };
  };

  const first = units.map(newEntry);
  const hypotheses = first.slice(1).map((right, i) => hypothesise(first[i], right, joints.at(i)));
  let paths: Path[] = [{ subtrees: first, hypotheses, accumulatedScore: 0, fingerprint: 0 }];
  // The last merge needs no choice: its hypotheses are in the forest as soon as they are scored.
  for (let remaining = units.length; remaining > 2; remaining--) {
    const potentialH = potentialHypotheses(paths);
    const reached = new Set<number>();
    paths = [];
    for (let next = potentialH.poll(); next && paths.length < beam; next = potentialH.poll()) {
      const { subtrees, hypotheses, fingerprint } = next.path;
      const { right, result } = hypotheses[next.position];
      const after = fingerprint - subtrees[next.position].fingerprint - right.fingerprint + result.fingerprint;
      if (reached.has(after)) continue;
      reached.add(after);
      paths.push(advance(next, after));
    }
  }

  for (const node of nodes.sort((a, b) => a.endEdu - a.startEdu - (b.endEdu - b.startEdu))) settle(node);
  return mergeRoots((built.get(size - 1) ?? []).map(({ node }) => node));
}

/** PotentialH: every merge open to every path, by predicted score. Ties go to the better path, then rightwards. */
function potentialHypotheses(paths: readonly Path[]): FastPriorityQueue<Candidate> {
  const candidates: Candidate[] = [];
  for (const path of paths) {
    for (let position = path.hypotheses.length - 1; position >= 0; position--) {
      const predictedScore = path.accumulatedScore + path.hypotheses[position].score;
      candidates.push({ path, position, predictedScore, order: candidates.length });
    }
  }
  const queue = new FastPriorityQueue<Candidate>(precedes);
  queue.heapify(candidates);
  return queue;
}

function precedes(a: Candidate, b: Candidate): boolean {
  return a.predictedScore > b.predictedScore || (a.predictedScore === b.predictedScore && a.order < b.order);
}

/** Outside its block, a block has the head of its best tree. Its other trees then combine freely with their context. */
function mergeRoots(roots: readonly ForestNode[]): ForestNode {
  const split = (node: ForestNode): number => (node.best as Hypothesis).left.endEdu;
  const best = roots.reduce((a, b) => (b.total > a.total || (b.total === a.total && split(b) < split(a)) ? b : a));
  for (const root of roots)
    if (root !== best) for (const hypothesis of root.hypotheses) best.hypotheses.push(hypothesis);
  return best;
}
