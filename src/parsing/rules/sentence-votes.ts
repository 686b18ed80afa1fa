import { SAME_UNIT } from "../../document/analysis.js";
import type { Discourse } from "../discourse.js";
import type { Subtree } from "../recognizer.js";
import { cueVote, pointsAcross, vote } from "./votes.js";
import type { Vote } from "./votes.js";

const REJOINED: Vote = {
  relation: SAME_UNIT,
  nuclearity: "NN",
  score: 100,
  source: "an embedded unit splits this one",
};
const ADJACENT: Vote = { relation: "elaboration", nuclearity: "NS", score: 20, source: "same sentence" };

/** Names a combination of the sentence tree (LeThanh et al. 2004, section 2.2). No other combination gets a vote. */
export function sentenceVotes({ initialRelations, profiles }: Discourse, left: Subtree, right: Subtree): Vote[] {
  const initial = initialRelations[right.startEdu];
  if (initial?.startEdu !== left.startEdu || initial.endEdu !== right.endEdu) return [];
  const { kind, split, side } = initial;
  if (kind === "same-unit") return [REJOINED];
  const votes = [split ? vote(split.signal, side, `syntax rule ${split.rule}`) : ADJACENT];
  // Only the first cue counts: in "because if it rains", "if" belongs to a relation further down.
  let first: number | undefined;
  for (const match of profiles[(side === "left" ? left : right).startEdu].cues) {
    const { scopes, position, role } = match.entry;
    if (!pointsAcross(match, side) || match.entry === split?.signal) continue;
    if (!scopes.includes("clause") && !scopes.includes("phrase")) continue;
    const isSubordinator = position === "start" && role === "satellite" && match.entry.links === "either";
    if (isSubordinator && (split?.signal.role === "member" || (first ??= match.startToken) !== match.startToken))
      continue;
    votes.push(cueVote(match, side));
  }
  return votes;
}
