import type { Sentence, Token } from "../document/document.js";
import { roughly } from "../learning/features.js";
import type { Features } from "../learning/features.js";
import { subjectOf, verbForm } from "../syntax/clauses.js";
import { loadWordNet } from "../syntax/wordnet.js";
import { isPunctuation, isVerb } from "../syntax/words.js";
import type { Gap } from "./gaps.js";

const NO_TOKEN: Token = { start: 0, end: 0, word: "", tag: "" };

/** A few features, which are enough to rule out most gaps. */
export function describeGapBriefly(features: Features, { tokens }: Sentence, gap: Gap): Features {
  const { token, rule, parent, left, right, next, verbDistance } = gap;
  const after = tokens[token];
  features.clear();
  features.addPair("a rule here, or close by", rule !== undefined, gap.followsRule || gap.precedesRule);
  features.add("word before", tokens[token - 1].word);
  features.add("word after", after.word);
  features.addPair("tags either side", tokens[token - 1].tag, after.tag);
  features.addTriple("phrases around", parent.label, left.label, right.label);
  features.addPair("phrase after, with its verb", next.label, verbForm(next));
  features.addPair("next verb's tag and distance", tokens.at(token + verbDistance)?.tag, roughly(verbDistance));
  features.addPair("words before and after", Math.min(token, 4), Math.min(tokens.length - token, 4));
  return features;
}

/** Fills `features` for each gap in turn, and asks whether an EDU starts there; later features build on the answers. */
export function describeGaps(
  features: Features,
  { tokens }: Sentence,
  gaps: readonly Gap[],
  isBoundary: (gap: Gap) => boolean,
): void {
  const wordnet = loadWordNet();
  const at = (index: number): Token => (index >= 0 && index < tokens.length ? tokens[index] : NO_TOKEN);
  let start = 0;
  let startRule: string | undefined;
  let lastVerbAt = -1;
  let lastMarkAt = -1;
  let read = 0;

  for (const gap of gaps) {
    const { token, rule, parent, grandparent, left, right, next, verbDistance } = gap;
    for (; read < token; read++) {
      if (isVerb(tokens[read].tag) || tokens[read].tag === "MD") lastVerbAt = read;
      if (isPunctuation(at(read - 1).tag)) lastMarkAt = read - 1;
    }
    const before = tokens[token - 1];
    const after = tokens[token];
    const lastVerb = at(lastVerbAt);
    const lastMark = at(lastMarkAt);
    const host = tokens[parent.headToken];
    const form = verbForm(next);
    const mark = isPunctuation(before.tag) ? before.word : undefined;

    features.clear();
    features.add("rule", rule);
    features.addPair("rule and word after", rule, after.word);
    features.addPair("rule and governing word", rule, rule && host.word);
    features.addPair("rule just before or after", gap.followsRule, gap.precedesRule);
    features.addPair("words in the unit so far, and a verb among them", roughly(token - start), lastVerbAt >= start);
    features.addPair("rules at the unit's start and here", startRule, rule);
    features.addPair("the unit's first word, and the mark here", tokens[start].word, mark);
    features.addTriple(
      "the unit's first tag, a verb in it, and the mark here",
      tokens[start].tag,
      lastVerbAt >= start,
      mark,
    );
    features.addTriple(
      "where the unit started, and the phrase after",
      Math.sign(start - left.startToken),
      Math.sign(start - parent.startToken),
      next.label,
    );
    features.addPair(
      "rule, and whether the phrase before holds a boundary",
      rule,
      start > 0 && start >= left.startToken,
    );
    features.add("word before", before.word);
    features.add("word after", after.word);
    features.add("second word before", at(token - 2).word);
    features.add("second word after", at(token + 1).word);
    features.add("third word before", at(token - 3).word);
    features.add("third word after", at(token + 2).word);
    features.addPair("words either side", before.word, after.word);
    features.addPair("two words after", after.word, at(token + 1).word);
    features.addPair("two words before", at(token - 2).word, before.word);
    features.addPair("word after and the next tag", after.word, at(token + 1).tag);
    features.add("tag before", before.tag);
    features.add("tag after", after.tag);
    features.addPair("tags either side", before.tag, after.tag);
    features.addPair("two tags before", at(token - 2).tag, before.tag);
    features.addPair("two tags after", after.tag, at(token + 1).tag);
    features.addPair("third and fourth tags after", at(token + 2).tag, at(token + 3).tag);
    features.add("third tag before", at(token - 3).tag);
    features.add("latest verb", lastVerb.word);
    features.addPair("latest verb's tag and distance", lastVerb.tag, roughly(token - lastVerbAt));
    features.addPair("latest punctuation, and a verb since", lastMark.word, lastVerbAt > lastMarkAt);
    features.add("word after the latest punctuation", at(lastMarkAt + 1).word);
    features.addPair("next verb's tag and distance", at(token + verbDistance).tag, roughly(verbDistance));
    features.add("words before", roughly(token));
    features.add("words after", roughly(tokens.length - token));
    features.addPair("enclosing phrases", grandparent?.label, parent.label);
    features.addTriple("phrases around", parent.label, left.label, right.label);
    features.addTriple("punctuation between phrases", mark, left.label, next.label);
    features.addTriple("phrase after, with its verb", parent.label, next.label, form);
    features.addPair("phrase after, with its function", right.label, right.functions[0]);
    features.addPair("phrase before, with its function", left.label, left.functions[0]);
    features.addPair("phrase before, with its verb", left.label, verbForm(left));
    features.addTriple("word after, with its clause", after.word, form, subjectOf(next) !== undefined);
    features.addPair("last part of the phrase after", next.label, next.children.at(-1)?.label);
    features.addPair("last part of the phrase before", left.label, left.children.at(-1)?.label);
    features.add("governing word", host.word);
    features.addTriple("governing word and phrase after", host.word, next.label, form);
    features.addPair("governing tag, and whether it comes first", host.tag, parent.headToken < token);
    features.add("first word of the phrase before", tokens[left.startToken].word);
    features.addPair(
      "governing word's meaning, and the phrase after",
      wordnet.sense(host.word, host.tag)?.category,
      form,
    );
    features.addTriple(
      "word after, its parent and its first part",
      after.word,
      parent.label,
      right.children.at(1)?.label,
    );
    features.add("head of the phrase before", tokens[left.headToken].word);
    features.add("head of the phrase after", tokens[next.headToken].word);
    features.add("length of the phrase before", roughly(left.endToken - left.startToken));
    features.add("length of the phrase after", roughly(next.endToken - next.startToken));
    features.add("word beyond the phrase after", at(next.endToken).tag);
    if (isBoundary(gap)) {
      start = token;
      startRule = rule;
    }
  }
}
