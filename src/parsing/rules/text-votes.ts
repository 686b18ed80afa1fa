import type { DeviceName, Devices } from "../../grammar/devices.js";
import { BETWEEN_SENTENCES, WITHIN_SENTENCE } from "../block-levels.js";
import type { Discourse } from "../discourse.js";
import type { Profile } from "../profiles.js";
import type { Subtree } from "../recognizer.js";
import { cueVote, pointsAcross, vote } from "./votes.js";
import type { Side, Vote } from "./votes.js";

const PRONOUN = /^(?:he|she|it|they|his|her|its|their)$/;
const DEMONSTRATIVE = /^(?:this|that|these|those|such)$/;
const MOST_TIES = 3;

/**
 * The cues for a relation between sentences or larger spans (LeThanh et al. 2004, section 3.2). They are read where
 * the spans meet, and they fade as the earlier span grows, since a connective or a pronoun mostly points at its neighbour.
 */
export function textVoter(discourse: Discourse, devices: Devices): (left: Subtree, right: Subtree) => Vote[] {
  const { document, levels, profiles, ties } = discourse;
  const { tokens } = document;
  const sentenceEnd = (edu: number): number => {
    do edu++;
    while (levels[edu] === WITHIN_SENTENCE);
    return edu;
  };

  return (left, right) => {
    const votes: Vote[] = [];
    const inParagraph = levels[right.startEdu] === BETWEEN_SENTENCES;
    const unit = inParagraph ? "sentence" : "block";
    const [first, last] = [profiles[left.startEdu], profiles[left.endEdu - 1]];
    const opener = profiles[right.startEdu];
    const leftSize = last[unit] - first[unit] + 1;
    const weight = 1 / leftSize;
    const device = (name: DeviceName, holds: boolean, token?: number, strength = weight): void => {
      const signal = holds ? devices.get(name) : undefined;
      const words = token === undefined ? undefined : { startToken: token, endToken: token + 1 };
      if (signal) votes.push(vote(signal, "right", name.replace("-", " "), words, strength));
    };
    const readCues = (profile: Profile, side: Side): void => {
      for (const match of profile.cues) {
        if (!pointsAcross(match, side) || (side === "left" && match.entry.links !== "ahead")) continue;
        if (match.entry.scopes.includes(inParagraph ? "sentence" : "paragraph"))
          votes.push(cueVote(match, side, weight));
      }
    };

    const openingEnd = sentenceEnd(right.startEdu);
    const leftHead = profiles[left.headEdu];
    const rightHead = right.headEdu < openingEnd ? profiles[right.headEdu] : opener;
    readCues(opener, "right");
    if (rightHead !== opener) readCues(rightHead, "right");
    if (leftSize === 1) readCues(leftHead, "left");

    let count = 0;
    for (let edu = right.startEdu; edu < openingEnd; edu++) {
      for (const { kind, token, earlierEdu } of ties[edu]) {
        if (earlierEdu >= left.startEdu && count++ < MOST_TIES) device(kind, true, token);
      }
    }
    const determiner = rightHead.determiner?.word ?? "";
    const sameSubject = rightHead.subject !== undefined && rightHead.subject.word === leftHead.subject?.word;
    device("pronoun", PRONOUN.test(determiner) && !sameSubject);
    device("demonstrative", DEMONSTRATIVE.test(determiner));
    device("same-subject", sameSubject);
    device("narrative", leftHead.verb?.tag === "VBD" && rightHead.verb?.tag === "VBD");
    device("instructions", isImperative(leftHead) && isImperative(rightHead));
    device("quotation", opener.quoted && !first.quoted);

    const ending = tokens[last.endToken - 1].word;
    const isHeading = leftSize === 1 && first.blockKind === "heading" && !inParagraph;
    device("heading", isHeading && opener.blockKind !== "heading", undefined, 1);
    device(
      "parallel-headings",
      leftSize > 1 && first.blockKind === "heading" && opener.blockKind === "heading",
      undefined,
      1,
    );
    device("question", ending === "?" && tokens[profiles[openingEnd - 1].endToken - 1].word !== "?");
    device("colon", ending === ":");
    device("interjection", left.endEdu === left.startEdu + 1 && first.top.label === "INTJ");
    device("bracketed", right.endEdu === openingEnd && tokens[opener.startToken].tag === "-LRB-");
    return votes;
  };
}

function isImperative({ verb, subject }: Profile): boolean {
  return verb?.tag === "VB" && subject === undefined;
}
