import type { Token, TokenSpan } from "../../document/document.js";
import { roughly } from "../../learning/features.js";
import type { Features } from "../../learning/features.js";

import { isPunctuation } from "../../syntax/words.js";
import { BETWEEN_PARAGRAPHS } from "../block-levels.js";
import type { Discourse } from "../discourse.js";
import type { Profile } from "../profiles.js";
import { loadWordNet } from "../../syntax/wordnet.js";

/** A feature may name the token or tokens that it rests on, for explanations. */
export type DiscourseFeatures = Features<TokenSpan | number>;

const BREAKS = ["none", "sentence", "paragraph", "section"];
const MOST_WORDS = 24;

export function breakBefore({ levels }: Discourse, edu: number): string {
  return edu === 0 || edu === levels.length ? "text" : BREAKS[Math.min(levels[edu], BETWEEN_PARAGRAPHS + 1)];
}

/** What the grammar says of the break before an EDU, inside a sentence. */
export function ruleAt({ initialRelations }: Discourse, edu: number): string | undefined {
  const initial = initialRelations.at(edu);
  return initial?.split?.rule ?? initial?.kind;
}

/** How an EDU opens: what a reader meets first on crossing into it. */
export function describeOpening(features: DiscourseFeatures, discourse: Discourse, edu: number): void {
  const { tokens, sentences, blocks } = discourse.document;
  const profile = discourse.profiles[edu];
  const { firstWordToken: first, startToken, endToken, top } = profile;
  const second = first + 1 < endToken ? tokens[first + 1] : undefined;
  const sentence = sentences[profile.sentence];
  const block = blocks[profile.block];
  features.add("first word", tokens[first].word, first);
  features.addPair("first two words", tokens[first].word, second?.word);
  features.add("second word", second?.word);
  features.add("first tag", tokens[first].tag);
  features.addPair("first two tags", tokens[first].tag, second?.tag);
  features.add("opening mark", first > startToken ? tokens[startToken].word : undefined);
  features.add("closing mark", markOf(tokens[endToken - 1]));
  features.addPair("phrase and verb form", top.label, profile.verb?.tag);
  features.add("length in words", roughly(endToken - startToken));
  features.add("rule", ruleAt(discourse, edu));
  features.addPair("break before, and kind of block", breakBefore(discourse, edu), profile.blockKind);
  features.add("in quotation marks", profile.quoted);
  features.addPair("sentence's phrase and last mark", sentence.tree.label, markOf(tokens[sentence.endToken - 1]));
  features.add("sentence's length", roughly(sentence.tokens.length));
  features.add("paragraph's length in sentences", roughly(block.endSentence - block.startSentence));
  const main = discourse.profiles[discourse.mainEdus[profile.sentence]];
  features.add("sentence's subject", subjectKind(main));
  features.add("sentence's tense", tenseOf(main));
  describeCues(features, profile);
}

/** How an EDU ends. */
export function describeEnding(features: DiscourseFeatures, discourse: Discourse, edu: number): void {
  const { tokens, sentences } = discourse.document;
  const { startToken, endToken, firstWordToken, top, verb, quoted, sentence, blockKind } = discourse.profiles[edu];
  let last = endToken - 1;
  while (last > startToken && isPunctuation(tokens[last].tag)) last--;
  features.add("last word", tokens[last].word);
  features.add("last tag", tokens[last].tag);
  features.add("closing mark", markOf(tokens[endToken - 1]));
  features.add("first word", tokens[firstWordToken].word, firstWordToken);
  features.addPair("phrase and verb form", top.label, verb?.tag);
  features.add("length in words", roughly(endToken - startToken));
  features.addPair("break after, and kind of block", breakBefore(discourse, edu + 1), blockKind);
  features.add("in quotation marks", quoted);
  features.add("sentence's first word", sentences[sentence].tokens[0].word);
  features.add("sentence's length", roughly(sentences[sentence].tokens.length));
}

/** What an EDU says, for the most nuclear one of a span. */
export function describeContent(features: DiscourseFeatures, discourse: Discourse, edu: number): void {
  const { text, tokens, sentences } = discourse.document;
  const profile = discourse.profiles[edu];
  const { startToken, endToken, firstWordToken, headToken, top, subject, verb } = profile;
  const head = tokens[headToken];
  const { senses } = discourse;

  features.add("head word", head.word, headToken);
  features.add("head word's meaning", senses[headToken]?.category ?? head.tag);
  features.addPair("phrase and function", top.label, top.functions[0]);
  features.add("first word", tokens[firstWordToken].word, firstWordToken);
  features.add("tense", tenseOf(profile));
  features.add("first verb", verb?.word);
  features.add("subject", subject?.word);
  features.add("kind of subject", subjectKind(profile));
  features.add("subject's meaning", subject && loadWordNet().sense(subject.word, subject.tag)?.category);
  features.add("length in words", roughly(endToken - startToken));
  features.add("sentence's last mark", markOf(tokens[sentences[profile.sentence].endToken - 1]));
  features.addPair("kind of block, and quotation marks", profile.blockKind, profile.quoted);
  features.add("words that link back", roughly(discourse.ties[edu].length));
  features.addTriple("subject, head word and brevity", subject?.word, head.word, endToken - startToken < 5);
  features.addPair("opening mark and head word's shape", markOf(tokens[startToken]), shapeOf(text, head));
  describeCues(features, profile);
  const tags: string[] = [];
  for (let token = startToken; token < Math.min(endToken, startToken + MOST_WORDS); token++) {
    const { word, tag } = tokens[token];
    if (!tags.includes(tag)) features.add("has the tag", tags[tags.push(tag) - 1]);
    const meaning = senses[token]?.category;
    if (meaning) features.add("has a word that means", meaning, token);
    if (tag !== "NNP" && tag !== "NN" && tag !== "NNS" && tag !== "DT" && !isPunctuation(tag))
      features.add("has the word", tag === "CD" ? numberShape(word) : word, token);
  }
}

function describeCues(features: DiscourseFeatures, { cues }: Profile): void {
  for (let i = 0; i < Math.min(cues.length, MOST_WORDS); i++) {
    const { entry, startToken } = cues[i];
    const kind = entry.position === "subject" ? "NP cue" : entry.position === "verb" ? "VP cue" : "cue phrase";
    if (cues[i - 1]?.startToken !== startToken) features.add(kind, entry.phrase, cues[i]);
    features.addPair("a cue that signals", entry.relation, entry.role);
  }
}

function shapeOf(text: string, { start, end, tag, word }: Token): string {
  if (tag === "CD") return numberShape(word);
  const spelling = text.slice(start, end);
  return /^\p{Lu}{2}/u.test(spelling) ? "capitals" : /^[a-z]/i.test(spelling) ? tag : "foreign";
}

function numberShape(word: string): string {
  return /^(?:1\d|20)\d\d$/.test(word) ? "(a year)" : /^\d/.test(word) ? "(a number)" : word;
}

function markOf({ tag, word }: Token): string | undefined {
  return isPunctuation(tag) ? word : undefined;
}

export function tenseOf({ verb }: Profile): string | undefined {
  return verb?.tag === "MD" ? verb.word : verb?.tag === "VBZ" ? "VBP" : verb?.tag;
}

/** The pronoun or determiner that opens the subject, which says how it links back; or else its part of speech. */
export function subjectKind({ determiner }: Profile): string | undefined {
  return determiner && (/^(?:DT|PRP|EX|W)/.test(determiner.tag) ? determiner.word : determiner.tag);
}
