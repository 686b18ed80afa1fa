import { roughly } from "../../learning/features.js";
import { WITHIN_SENTENCE } from "../block-levels.js";
import type { Discourse } from "../discourse.js";
import type { Profile } from "../profiles.js";
import type { Subtree } from "../recognizer.js";
import { sentenceVotes } from "../rules/sentence-votes.js";
import type { Outline } from "./outline.js";
import {
  breakBefore,
  describeContent,
  describeEnding,
  describeOpening,
  ruleAt,
  subjectKind,
  tenseOf,
} from "./unit-features.js";
import type { DiscourseFeatures } from "./unit-features.js";

/** One EDU in or beside a pair of spans. Its features do not depend on the pair, so they are scored once. */
export interface View {
  readonly name: string;
  /** May lie outside the text. */
  readonly edu: (left: Subtree, right: Subtree) => number;
  readonly describe: (features: DiscourseFeatures, discourse: Discourse, edu: number) => void;
}

export const VIEWS: readonly View[] = [
  { name: "start of the later span", edu: (_, right) => right.startEdu, describe: describeOpening },
  { name: "start of the earlier span", edu: (left) => left.startEdu, describe: describeOpening },
  { name: "after both spans", edu: (_, right) => right.endEdu, describe: describeOpening },
  { name: "end of the earlier span", edu: (left) => left.endEdu - 1, describe: describeEnding },
  { name: "end of the later span", edu: (_, right) => right.endEdu - 1, describe: describeEnding },
  { name: "before both spans", edu: (left) => left.startEdu - 1, describe: describeEnding },
  { name: "core of the earlier span", edu: (left) => left.headEdu, describe: describeContent },
  { name: "core of the later span", edu: (_, right) => right.headEdu, describe: describeContent },
];

/** How many EDUs from the meeting point count towards the links between two spans. */
const REACH = 10;

/** The features of a pair that belong to none of its views. */
export function describePair(
  features: DiscourseFeatures,
  discourse: Discourse,
  outline: Outline,
  left: Subtree,
  right: Subtree,
): void {
  describeMeeting(features, discourse, outline, left, right);
  describeStyle(features, outline);
}

export function describeStyle(features: DiscourseFeatures, { style }: Outline): void {
  features.about("the text's style");
  for (const [name, level] of style) features.add(name, level);
}

/** The features that need both spans. */
export function describeMeeting(
  features: DiscourseFeatures,
  discourse: Discourse,
  outline: Outline,
  left: Subtree,
  right: Subtree,
): void {
  const { profiles, levels } = discourse;
  const { startEdu } = left;
  const { startEdu: splitEdu, endEdu } = right;
  const leftSize = roughly(splitEdu - startEdu);
  const rightSize = roughly(endEdu - splitEdu);
  const before = breakBefore(discourse, startEdu);
  const between = breakBefore(discourse, splitEdu);
  const after = breakBefore(discourse, endEdu);
  const leftHead = profiles[left.headEdu];
  const rightHead = profiles[right.headEdu];

  features.about("the two spans");
  features.add("EDUs in the earlier", leftSize);
  features.add("EDUs in the later", rightSize);
  features.addTriple("breaks before, between and after", before, between, after);
  features.addPair("shape of the earlier, and the break", left.nuclearity, between);
  features.addPair("shape of the later, and the break", right.nuclearity, between);
  features.add("EDUs before the earlier's core", roughly(left.headEdu - startEdu));
  features.add("EDUs after the earlier's core", roughly(splitEdu - 1 - left.headEdu));
  features.add("EDUs before the later's core", roughly(right.headEdu - splitEdu));
  features.addTriple("tenses, and whether in one sentence", tenseOf(leftHead), tenseOf(rightHead), between === "none");
  features.addPair("kinds of subject", subjectKind(leftHead), subjectKind(rightHead));
  features.addPair("phrases", leftHead.top.label, rightHead.top.label);
  features.add("likeness of the cores", likeness(discourse, leftHead, rightHead));
  features.add("likeness of the openings", likeness(discourse, profiles[startEdu], profiles[splitEdu]));
  features.add("words shared by the cores", sharedWords(outline, leftHead, rightHead));
  const opener = discourse.document.tokens[profiles[splitEdu].firstWordToken].word;
  features.addTriple("the later's first word, the break, and a like break before", opener, between, before === between);
  features.addTriple("the later's first word, and EDUs in each", opener, Math.min(leftSize, 3), Math.min(rightSize, 3));
  features.addTriple("EDUs in each, and the break", Math.min(leftSize, 8), Math.min(rightSize, 8), between);
  if (levels[splitEdu] === WITHIN_SENTENCE) describeSyntax(features, discourse, outline, left, right);
  else describeText(features, discourse, outline, left, right);
}

function describeSyntax(
  features: DiscourseFeatures,
  discourse: Discourse,
  outline: Outline,
  left: Subtree,
  right: Subtree,
): void {
  const { initialRelations, profiles } = discourse;
  const { forkDepths, attachments } = outline;
  const { startEdu } = left;
  const { startEdu: splitEdu, endEdu } = right;
  const initial = initialRelations[splitEdu];
  const starts = Math.sign(startEdu - (initial?.startEdu ?? 0));
  const ends = Math.sign(endEdu - (initial?.endEdu ?? 0));
  features.addTriple("fit with the grammar's tree at start and end", initial?.kind, starts, ends);
  features.addTriple(
    "rule, its side, and whether it fits",
    initial?.split?.rule,
    initial?.side,
    starts === 0 && ends === 0,
  );
  for (const { relation, nuclearity } of sentenceVotes(discourse, left, right))
    features.addPair("the grammar votes for", relation, nuclearity);
  const depthAgainst = (edu: number): number =>
    forkDepths[edu] < 0 ? -9 : Math.max(-3, Math.min(3, forkDepths[edu] - forkDepths[splitEdu]));
  features.add("syntactic depth of the start", depthAgainst(startEdu));
  features.add("syntactic depth of the end", endEdu < profiles.length ? depthAgainst(endEdu) : -9);
  const place = (edu: number): string => {
    if (edu < 0) return "nowhere";
    if (edu === left.headEdu) return "earlier core";
    if (edu === right.headEdu) return "later core";
    return edu < startEdu ? "before" : edu < splitEdu ? "earlier" : edu < endEdu ? "later" : "after";
  };
  features.addPair(
    "where the cores attach in syntax",
    place(attachments[left.headEdu]),
    place(attachments[right.headEdu]),
  );
  features.addPair(
    "where the neighbours attach",
    place(attachments[startEdu - 1] ?? -1),
    place(attachments[endEdu] ?? -1),
  );
  let [first, end] = [startEdu, endEdu];
  while (first > startEdu - REACH && forkDepths[first] >= 0) first--;
  while (end < endEdu + REACH && end < profiles.length && forkDepths[end] >= 0) end++;
  const isInside = (edu: number): boolean => edu >= startEdu && edu < endEdu;
  let [leaving, entering, shallower] = [0, 0, 0];
  for (let edu = Math.max(first, splitEdu - 2 * REACH); edu < Math.min(end, splitEdu + 2 * REACH); edu++) {
    const host = attachments[edu];
    if (isInside(edu)) {
      leaving += Number(!isInside(host));
      shallower += Number(edu > startEdu && forkDepths[edu] < forkDepths[splitEdu]);
    } else if (isInside(host)) {
      entering = Math.max(entering, host === left.headEdu ? 1 : host === right.headEdu ? 2 : 3);
    }
  }
  features.addPair("syntactic links out of the spans, and into them", Math.min(leaving, 3), entering);
  features.add("breaks higher in the syntax tree than the split", Math.min(shallower, 2));
  features.addPair("EDUs of the sentence before and after", Math.min(startEdu - first, 3), Math.min(end - endEdu, 3));
  features.addPair("rules at the split and the end", ruleAt(discourse, splitEdu), ruleAt(discourse, endEdu));
  features.addPair("rules at the start and the split", ruleAt(discourse, startEdu), ruleAt(discourse, splitEdu));
  features.addPair(
    "having a verb",
    profiles[left.headEdu].verb !== undefined,
    profiles[right.headEdu].verb !== undefined,
  );
}

function describeText(
  features: DiscourseFeatures,
  discourse: Discourse,
  outline: Outline,
  left: Subtree,
  right: Subtree,
): void {
  const { profiles, document } = discourse;
  const { headings, questions, cohesion, linksBack, linksAhead } = outline;
  const { startEdu } = left;
  const { startEdu: splitEdu, endEdu } = right;
  const [first, last, opener, closer] = [
    profiles[startEdu],
    profiles[splitEdu - 1],
    profiles[splitEdu],
    profiles[endEdu - 1],
  ];
  const next = endEdu < profiles.length ? profiles[endEdu] : undefined;
  const leftSentences = roughly(last.sentence - first.sentence + 1);
  const rightSentences = roughly(closer.sentence - opener.sentence + 1);
  const few = (count: number): number => Math.min(count, 3);
  features.add("sentences in the earlier", leftSentences);
  features.add("sentences in the later", rightSentences);
  features.addPair("sentences in each", Math.min(leftSentences, 6), Math.min(rightSentences, 6));
  features.add("sentences in both", roughly(closer.sentence - first.sentence + 1));
  features.addPair(
    "paragraphs in each",
    Math.min(roughly(last.block - first.block + 1), 8),
    Math.min(roughly(closer.block - opener.block + 1), 8),
  );
  features.add(
    "ratio of their lengths, as a power of 2",
    Math.round(Math.log2((last.endToken - first.startToken) / (closer.endToken - opener.startToken))),
  );
  features.addPair(
    "sentences of the paragraph before and after",
    few(first.sentence - document.blocks[first.block].startSentence),
    few(document.blocks[closer.block].endSentence - 1 - closer.sentence),
  );
  features.addPair("paragraphs before and after", few(first.block), few(document.blocks.length - 1 - closer.block));
  features.addTriple("kinds of block at start, split and end", first.blockKind, opener.blockKind, next?.blockKind);
  features.addTriple(
    "headings in each, and the opening block",
    few(headings[splitEdu] - headings[startEdu]),
    few(headings[endEdu] - headings[splitEdu]),
    first.blockKind,
  );
  features.addPair(
    "questions in each",
    few(questions[splitEdu] - questions[startEdu]),
    few(questions[endEdu] - questions[splitEdu]),
  );
  features.addTriple("quotation at start, split and end", first.quoted, opener.quoted, next?.quoted);
  features.add("cohesion across the split", cohesion[splitEdu]);
  features.add("cohesion across the start, against the split", cohesion[startEdu] - cohesion[splitEdu]);
  features.add("cohesion across the end, against the split", next && cohesion[endEdu] - cohesion[splitEdu]);

  const openingEnd = Math.min(endEdu, splitEdu + REACH);
  features.addPair(
    "links from the later to the earlier, and past it",
    countLinks(linksBack, splitEdu, openingEnd, startEdu, splitEdu),
    countLinks(linksBack, splitEdu, openingEnd, startEdu - REACH, startEdu),
  );
  features.add(
    "links from the earlier to what precedes",
    countLinks(linksBack, startEdu, Math.min(splitEdu, startEdu + REACH), startEdu - REACH, startEdu),
  );
  features.addPair(
    "links from the earlier's core into the later, and past it",
    countLinks(linksAhead, left.headEdu, left.headEdu + 1, splitEdu, endEdu),
    countLinks(linksAhead, left.headEdu, left.headEdu + 1, endEdu, Infinity),
  );
  const afterEnd = Math.min(profiles.length, endEdu + 3);
  features.addPair(
    "links from what follows to the earlier and the later",
    countLinks(linksBack, endEdu, afterEnd, startEdu, splitEdu),
    countLinks(linksBack, endEdu, afterEnd, splitEdu, endEdu),
  );
  features.add("likeness of the later's opening and what follows", next && likeness(discourse, opener, next));
  features.add("likeness of the earlier's opening and what follows", next && likeness(discourse, first, next));
}

/** How many links lead from the EDUs of one range into another, roughly. */
function countLinks(links: Outline["linksBack"], from: number, fromEnd: number, to: number, toEnd: number): number {
  let count = 0;
  for (let edu = from; edu < fromEnd; edu++)
    for (const target of links[edu]) if (target >= to && target < toEnd) count++;
  return Math.min(roughly(count), 8);
}

/** Parallel wording suggests a list, a contrast or a restatement. */
function likeness({ document: { tokens } }: Discourse, a: Profile, b: Profile): string {
  const [x, y] = [a.firstWordToken, b.firstWordToken];
  const sameFirst = tokens[x].word === tokens[y].word;
  if (sameFirst && x + 1 < a.endToken && y + 1 < b.endToken && tokens[x + 1].word === tokens[y + 1].word)
    return "same first two words";
  if (tokens[a.headToken].word === tokens[b.headToken].word) return "same head word";
  if (a.subject && a.subject.word === b.subject?.word) return "same subject";
  return sameFirst ? "same first word" : tokens[x].tag === tokens[y].tag ? "same first tag" : "none";
}

/** In quarters of the shorter EDU. Only the opening words of a very long one count. */
function sharedWords({ words }: Outline, a: Profile, b: Profile): number {
  const [aEnd, bEnd] = [Math.min(a.endToken, a.startToken + 2 * REACH), Math.min(b.endToken, b.startToken + 2 * REACH)];
  let shared = 0;
  for (let i = a.startToken; i < aEnd; i++) {
    let j = b.startToken;
    while (j < bEnd && words[i] !== words[j]) j++;
    if (j < bEnd) shared++;
  }
  return Math.min(4, Math.ceil((4 * shared) / Math.min(aEnd - a.startToken, bEnd - b.startToken)));
}
