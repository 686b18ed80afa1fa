import type { Cue, Nuclearity } from "../../document/analysis.js";
import type { Token, TokenSpan } from "../../document/document.js";
import type { Signal } from "../../grammar/signal.js";
import type { CueMatch } from "../profiles.js";
import type { Reading } from "../recognizer.js";

/** One cue's contribution to one relation. */
export interface Vote {
  readonly relation: string;
  readonly nuclearity: Nuclearity;
  readonly score: number;
  readonly source: string;
  /** The words that the source's name is followed by. */
  readonly words?: TokenSpan;
}

export type Side = "left" | "right";

const JOINT: Reading = { relation: "joint", nuclearity: "NN", heuristicScore: 0, cues: () => [] };

/** The vote of a signal that the span on `side` bears. */
export function vote(
  { relation, role, score }: Signal,
  side: Side,
  source: string,
  words?: TokenSpan,
  weight = 1,
): Vote {
  const nuclearity = role === "member" ? "NN" : (role === "nucleus") === (side === "left") ? "NS" : "SN";
  return { relation, nuclearity, score: Math.round(score * weight), source, words };
}

export function cueVote(match: CueMatch, side: Side, weight?: number): Vote {
  const { position } = match.entry;
  return vote(
    match.entry,
    side,
    position === "subject" ? "NP cue" : position === "verb" ? "VP cue" : "cue phrase",
    match,
    weight,
  );
}

/** Whether a cue on one side can point at the other. */
export function pointsAcross({ entry: { links } }: CueMatch, side: Side): boolean {
  return links !== (side === "left" ? "back" : "ahead");
}

/** A relation's heuristic score is the total of its cues' scores. Where no cue fires, the relation is Joint. */
export function tally(votes: readonly Vote[], tokens: readonly Token[]): Reading[] {
  const readings: Reading[] = [];
  for (const { relation, nuclearity, score } of votes) {
    const agrees = (other: Pick<Vote, "relation" | "nuclearity">): boolean =>
      other.relation === relation && other.nuclearity === nuclearity;
    if (score === 0 || readings.some(agrees)) continue;
    const own = votes.filter(agrees);
    const heuristicScore = own.reduce((sum, { score }) => sum + score, 0);
    const cues = (): Cue[] => own.map((one) => describeVote(one, tokens)).sort((a, b) => b.score - a.score);
    readings.push({ relation, nuclearity, heuristicScore, cues });
  }
  return readings.length > 0 ? readings.sort((a, b) => b.heuristicScore - a.heuristicScore) : [JOINT];
}

function describeVote({ source, score, words }: Vote, tokens: readonly Token[]): Cue {
  if (!words) return { description: source, score };
  const own = tokens.slice(words.startToken, words.endToken);
  const description = `${source} "${own.map(({ word }) => word).join(" ")}"`;
  return { description, score, words: { start: own[0].start, end: own[own.length - 1].end } };
}
