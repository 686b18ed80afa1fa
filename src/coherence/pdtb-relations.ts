import type { Sentence, TokenSpan } from "../document/document.js";
import { findRelation } from "../document/relation-set.js";
import { combinations } from "../document/rst-tree.js";
import type { Combination } from "../document/rst-tree.js";
import { ConnectiveFinder } from "./connectives.js";
import type { ConnectiveMatch } from "./connectives.js";
import type { CoherenceGrammar, PdtbClass, PdtbClasses } from "./grammar.js";
import type { ParsedText } from "./parsed-text.js";
import { stemOfWord } from "./terms.js";

/** Neighbouring sentences with no relation of the four classes are an EntRel if they share an entity, or else a NoRel. */
export type PdtbType = PdtbClass | "EntRel" | "NoRel";

/** A relation in the style of the Penn Discourse Treebank. Its spans index `Document.tokens`. */
export interface PdtbRelation {
  readonly type: PdtbType;
  /** An explicit relation has one, and any other none. */
  readonly connective?: TokenSpan;
  /** Lists, because the PDTB's arguments may have gaps. */
  readonly arg1: readonly TokenSpan[];
  /** The argument that holds the connective, or else the later one. */
  readonly arg2: readonly TokenSpan[];
}

/** The set through which a relation with no row of its own finds its classes. */
const PIVOT_SET = "gum-32";
const ANAPHOR = /^(he|him|his|she|her|it|its|they|them|their)$/;

/** A combination with the main EDU of each side that lies nearest to the other side. */
interface Link {
  readonly join: Combination;
  readonly leftMainEdu: number;
  readonly rightMainEdu: number;
}

/**
 * The relations inside each sentence and between neighbouring sentences, ordered by the point where their arguments
 * meet. As in the PDTB, only an explicit relation crosses from one block to the next.
 */
export function pdtbRelations(text: ParsedText, grammar: CoherenceGrammar): PdtbRelation[] {
  const { document, eduBounds } = text;
  const { sentences } = document;
  const classesOf = classLookup(text.relationSet, grammar);
  const finder = new ConnectiveFinder(document.tokens, grammar.connectives);
  const sentenceOf = indexByToken([...sentences.map((sentence) => sentence.startToken), document.tokens.length]);
  const eduOf = indexByToken(eduBounds);
  const firstEduOf = ({ startToken, endToken }: TokenSpan): TokenSpan => ({
    startToken,
    endToken: Math.min(endToken, eduBounds[eduOf[startToken] + 1]),
  });

  const found: { meeting: number; relation: PdtbRelation }[] = [];
  const add = (meeting: number, relation: PdtbRelation): void => void found.push({ meeting, relation });
  const link = (
    type: PdtbType,
    left: TokenSpan,
    right: TokenSpan,
    reach: "sentence" | "text",
    mayBeImplicit: boolean,
  ): void => {
    const match = finder.claimLink(firstEduOf(right), reach);
    if (match || mayBeImplicit) add(right.startToken, relationOf(type, match, left, right));
    const second =
      match?.placement === "opener" && finder.claimAdverbial({ ...firstEduOf(right), startToken: match.endToken });
    if (second) add(right.startToken, relationOf(type, second, left, right));
  };
  const classBefore = new Map<Sentence, PdtbClass | undefined>();
  // Lower relations come first, so that a connective goes to the smallest relation that can use it.
  for (const { join, leftMainEdu, rightMainEdu } of linksOf(combinations(text.tree))) {
    const meeting = eduBounds[join.splitEdu];
    if (meeting === eduBounds[join.startEdu] || meeting === eduBounds[join.endEdu]) continue;
    const sentence = sentences[sentenceOf[meeting]];
    const { insideSentence, needsConnective, betweenSentences } = classesOf(join);
    if (meeting === sentence.startToken) {
      const previous = sentences[sentenceOf[meeting - 1]];
      const holds = eduBounds[leftMainEdu + 1] > previous.startToken && eduBounds[rightMainEdu] < sentence.endToken;
      if (holds) classBefore.set(sentence, betweenSentences);
    } else if (insideSentence) {
      const left = { startToken: Math.max(sentence.startToken, eduBounds[join.startEdu]), endToken: meeting };
      const right = { startToken: meeting, endToken: Math.min(sentence.endToken, eduBounds[join.endEdu]) };
      const fronted = join.nuclearity === "SN" ? finder.claimFronted(firstEduOf(left)) : undefined;
      if (fronted) add(meeting, relationOf(insideSentence, fronted, right, left));
      else link(insideSentence, left, right, "sentence", !needsConnective);
    }
  }

  const blockStarts = new Set(document.blocks.map(({ startSentence }) => startSentence));
  for (let index = 1; index < sentences.length; index++) {
    const [previous, sentence] = [sentences[index - 1], sentences[index]];
    const type = classBefore.get(sentence) ?? (sharesEntity(previous, sentence) ? "EntRel" : "NoRel");
    link(type, previous, sentence, "text", !blockStarts.has(index));
  }
  return found.sort((a, b) => a.meeting - b.meeting).map(({ relation }) => relation);
}

/** The paper reads a text as one paragraph, so that each pair of neighbouring sentences has a relation. */
export function relationsThroughout(text: ParsedText, grammar: CoherenceGrammar): PdtbRelation[] {
  const { document } = text;
  const whole = { kind: "paragraph", depth: 0, startSentence: 0, endSentence: document.sentences.length } as const;
  return pdtbRelations({ ...text, document: { ...document, blocks: [whole] } }, grammar);
}

/** A connective is surer evidence than the tree, whose type only chooses among the connective's classes. */
function relationOf(
  type: PdtbType,
  match: ConnectiveMatch | undefined,
  arg1: TokenSpan,
  arg2: TokenSpan,
): PdtbRelation {
  const bare = ({ startToken, endToken }: TokenSpan): TokenSpan => ({ startToken, endToken });
  const args = { arg1: [bare(arg1)], arg2: [bare(arg2)] };
  if (!match) return { type, ...args };
  return { type: match.classes.find((name) => name === type) ?? match.classes[0], connective: bare(match), ...args };
}

function linksOf(joins: readonly Combination[]): Link[] {
  // The first and last main EDU of the widest subtree so far that starts at each EDU.
  const first = Array.from({ length: joins.length + 1 }, (_, edu) => edu);
  const last = [...first];
  return joins.map((join) => {
    const { startEdu, splitEdu, nuclearity } = join;
    const link = { join, leftMainEdu: last[startEdu], rightMainEdu: first[splitEdu] };
    if (nuclearity === "SN") first[startEdu] = first[splitEdu];
    if (nuclearity !== "NS") last[startEdu] = last[splitEdu];
    return link;
  });
}

function classLookup(set: string | undefined, grammar: CoherenceGrammar): (join: Combination) => PdtbClasses {
  const { relationSets, pdtbClasses } = grammar;
  if (set === undefined) return () => ({});
  const lookUp = (label: string, multinuclear: boolean): PdtbClasses =>
    pdtbClasses.get(set)?.get(findRelation(relationSets.get(set), label)?.name ?? label) ??
    pdtbClasses.get(PIVOT_SET)?.get(relationSets.mapRelation(label, set, PIVOT_SET, multinuclear)) ??
    {};
  const known = new Map<string, PdtbClasses>();
  return ({ relation, nuclearity }) => {
    const key = nuclearity + relation;
    const classes = known.get(key) ?? lookUp(relation, nuclearity === "NN");
    known.set(key, classes);
    return classes;
  };
}

/** For each token, the unit that holds it, where unit `i` runs from `bounds[i]` to `bounds[i + 1]`. */
function indexByToken(bounds: readonly number[]): Int32Array {
  const units = new Int32Array(bounds[bounds.length - 1]);
  for (let unit = 0; unit + 1 < bounds.length; unit++) units.fill(unit, bounds[unit], bounds[unit + 1]);
  return units;
}

/** Whether a sentence repeats a noun of the one before, or has a third-person pronoun that could refer to one. */
function sharesEntity(previous: Sentence, sentence: Sentence): boolean {
  const nouns = new Set(previous.tokens.filter(({ tag }) => tag.startsWith("NN")).map(({ word }) => stemOfWord(word)));
  return sentence.tokens.some(({ word, tag }) =>
    tag.startsWith("NN") ? nouns.has(stemOfWord(word)) : nouns.size > 0 && ANAPHOR.test(word),
  );
}
