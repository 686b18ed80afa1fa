import { roughly } from "../../learning/features.js";
import type { Features } from "../../learning/features.js";
import { describeDependencies } from "./dependency-features.js";
import type { Span } from "./spans.js";
import { OUTSIDE } from "./tagged-sentence.js";
import type { Position, TaggedSentence } from "./tagged-sentence.js";

/** Describes a stack, whose top is not yet labelled, and the words still to come. */
export function describeStack(features: Features, top: Span, sentence: TaggedSentence): void {
  features.clear();
  features.add("corpus", sentence.corpus);
  describeTop(features, top, sentence);
  describeQueue(features, top, sentence);
  describeBelow(features, top, sentence);
  if (sentence.dependencies) describeDependencies(features, top, sentence.dependencies);
}

function at({ positions }: TaggedSentence, token: number): Position {
  return token >= 0 && token < positions.length ? positions[token] : OUTSIDE;
}

function headOf({ verb, noun }: Span, sentence: TaggedSentence): Position {
  return at(sentence, verb < 0 ? noun : verb);
}

function categoryOf({ tag, form }: Position): number {
  return tag.verbRank > 0 ? form.verbCategory : form.nounCategory;
}

function describeTop(features: Features, top: Span, sentence: TaggedSentence): void {
  const { left, right, startToken, endToken } = top;
  const last = at(sentence, endToken - 1);
  const noun = at(sentence, top.noun);
  features.add("top: children", top.children);
  features.addPair("top: open marks", sentence.open[startToken], sentence.open[endToken]);
  if (!left || !right) {
    features.add("word", last.form.word);
    features.add("word's tag", last.tag.hash);
    features.add("word's shape", last.form.shape);
    features.add("word's suffix", last.form.suffixes[2]);
    features.add("word's category", categoryOf(last));
    return;
  }
  const first = at(sentence, startToken);
  const verb = at(sentence, top.verb);
  const middle = at(sentence, right.startToken);
  features.add("top: length", roughly(endToken - startToken));
  features.add("top: first child", top.first);
  features.add("top: last child", top.last);
  features.add("top: first word", first.form.word);
  features.add("top: first tag", first.tag.hash);
  features.add("top: last word", last.form.word);
  features.add("top: last tag", last.tag.hash);
  features.add("top: verb", verb.form.word);
  features.add("top: verb's tag", verb.tag.hash);
  features.add("top: noun", noun.form.word);
  features.add("top: noun's category", noun.form.nounCategory);
  features.addPair("left part", left.last, left.functions[0]);
  features.add("left part: inside", left.inside);
  features.add("left part: last tag", at(sentence, left.endToken - 1).tag.hash);
  features.addPair("right part", right.first, right.functions[0]);
  features.add("right part: children", right.label ? right.inside : right.children);
  features.add("right part: first word", middle.form.word);
  features.add("right part: verb's tag", at(sentence, right.verb).tag.hash);
  features.add("right part: noun's category", at(sentence, right.noun).form.nounCategory);
  features.addPair("noun and right part", noun.form.word, middle.form.word);
}

function describeQueue(features: Features, top: Span, sentence: TaggedSentence): void {
  const next = at(sentence, top.endToken);
  const second = at(sentence, top.endToken + 1);
  const head = headOf(top, sentence);
  features.add("next word", next.form.word);
  features.add("next tag", next.tag.hash);
  features.add("second word", second.form.word);
  features.add("second tag", second.tag.hash);
  features.add("third tag", at(sentence, top.endToken + 2).tag.hash);
  features.add("fourth tag", at(sentence, top.endToken + 3).tag.hash);
  features.addPair("next two tags", next.tag.hash, second.tag.hash);
  features.addPair("landmark", second.landmark1, second.landmarkDistance);
  features.addPair("after the landmark", second.landmark1, second.afterLandmark);
  features.addPair("later landmarks", second.landmark2, second.landmark3);
  features.addPair("next word and noun's category", next.form.word, next.noun.nounCategory);
  features.add("next noun", next.noun.word);
  features.add("next shape", next.form.shape);
  features.addTriple("head's tag and the next two", head.tag.hash, next.tag.hash, second.tag.hash);
  features.addPair("head's category and next word", categoryOf(head), next.form.word);
  features.addPair(
    "next noun is alike",
    next.noun.nounCategory === head.form.nounCategory,
    next.noun.suffixes[0] === head.form.suffixes[0],
  );
  features.add("tag before top", at(sentence, top.startToken - 1).tag.hash);
  features.add("next noun's category", next.noun.nounCategory);
  features.add("after the next noun", next.afterNoun);
  features.addPair("free verbs", next.freeVerbs, at(sentence, sentence.positions.length - 1).tag.hash);
  features.addTriple("verbs so far and to come", sentence.verbsSoFar[top.endToken], next.freeVerbs, next.tag.hash);
  features.addPair("next conjunct", next.conjunct, next.commas);
  features.addPair("last child and next tag", top.last, next.tag.hash);
  features.addPair("head and next word", head.form.word, next.form.word);
}

function describeBelow(features: Features, top: Span, sentence: TaggedSentence): void {
  const second = top.below;
  features.addPair("second", second?.children, second?.functions[0]);
  if (!second) return;
  const head = headOf(second, sentence);
  const next = at(sentence, top.endToken);
  features.add("second: head", head.form.word);
  features.add("second: head's tag", head.tag.hash);
  features.add("second: head's category", categoryOf(head));
  features.addPair("second and top", second.last, top.first);
  features.addPair("second's head and top's first word", head.form.word, at(sentence, top.startToken).form.word);
  features.addPair("second's head and next word", head.form.word, next.form.word);
  const after = at(sentence, top.endToken + 1);
  features.addTriple("second, top and next tag", second.last, top.children, next.tag.hash);
  features.addTriple("top's ends and next word", top.first, top.last, next.form.word);
  features.addPair("second's head and top's children", head.form.word, top.children);
  features.addTriple("next word and what it opens", next.form.word, after.landmark1, after.landmarkDistance);
  features.addTriple("second's head's tag and the next two", head.tag.hash, next.tag.hash, after.tag.hash);
  features.addTriple(
    "second, verbs so far and next tag",
    second.last,
    sentence.verbsSoFar[top.endToken],
    next.tag.hash,
  );
  if (second.right) {
    features.addPair("second: ends", second.first, second.last);
    features.add("second: inside", second.inside);
    features.add("second: length", roughly(second.endToken - second.startToken));
    features.add("second: first word", at(sentence, second.startToken).form.word);
    features.add("second: last word", at(sentence, second.endToken - 1).form.word);
  }
  const third = second.below;
  features.addPair("third", third?.last, third?.functions[0]);
  if (!third) return;
  const thirdHead = headOf(third, sentence);
  features.add("third: head", thirdHead.form.word);
  features.add("third: head's tag", thirdHead.tag.hash);
  features.addTriple("third, second and top", third.last, second.last, top.first);
  const fourth = third.below;
  features.addPair("fourth", fourth?.last, fourth?.functions[0]);
  if (!fourth) return;
  features.add("fourth: first word", at(sentence, fourth.startToken).form.word);
  features.add("fifth", fourth.below?.last);
  let verbal: Span | undefined = third;
  let steps = 0;
  for (; verbal && verbal.verb < 0 && steps < 8; steps++) verbal = verbal.below;
  features.addPair("verb below", at(sentence, verbal?.verb ?? -1).tag.hash, steps);
}
