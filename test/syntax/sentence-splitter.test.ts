import { expect, test } from "@jest/globals";
import { passageOf } from "../../src/syntax/sentence-features.js";
import { loadSentenceSplitter, LONGEST_SENTENCE, SentenceSplitter } from "../../src/syntax/sentence-splitter.js";
import { trainSentenceNetworks } from "../../src/syntax/sentence-training.js";
import { tokenize } from "../../src/syntax/tokenizer.js";

function sentencesOf(text: string, splitter = loadSentenceSplitter()): string[] {
  const tokens = tokenize(text);
  const passage = passageOf(text, tokens);
  const starts = splitter.cut(passage, splitter.odds(passage));
  return starts.map((start, i) => text.slice(tokens[start].start, tokens[starts[i + 1]]?.start).trim());
}

test.each([
  "Dr. Lee met Mr. J. Oake at 9 a.m. on Monday.|They spoke for 2.5 hours.",
  "He moved to the U.S.|She stayed with the U.S. Navy.",
  "“Is it far?” she asked.|“It isn’t.”|They left.",
  "It sank (in 1990).|Nobody knew!|Why not?",
  "We won 😀|They were asleep.",
  "it rained .|we left .",
  "... It rained. ***",
])("%s", (marked) => {
  expect(sentencesOf(marked.replaceAll("|", " "))).toEqual(marked.split("|"));
});

test.each([
  ["words without punctuation", "the gulls followed the ferry out to sea ", 50],
  ["one word over and over", "gull ", 50],
  ["an endless list", "a gull, ", LONGEST_SENTENCE],
  ["a run without spaces", "a-", 50],
])("%s are cut to a bounded length", (_, piece, most) => {
  const text = piece.repeat(300);
  const sentences = sentencesOf(text);
  expect(sentences.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  expect(Math.max(...sentences.map((sentence) => tokenize(sentence).length))).toBeLessThanOrEqual(most);
});

test("an overlong sentence is cut at its semicolons", () => {
  const sentences = sentencesOf("check the shelf, and lock the door; ".repeat(60));
  expect(sentences.length).toBeGreaterThan(1);
  for (const sentence of sentences) expect(sentence).toMatch(/;$/);
});

test("training learns a corpus's own convention, and a seed gives the same weights again", () => {
  const words = "we ate ; we left . we slept".split(" ");
  const passage = {
    words,
    spaced: words.map((word) => /\w/.test(word)),
    starts: words.map((_, i) => i === 0 || i === 3),
  };
  const train = () => trainSentenceNetworks(Array(50).fill(passage), 1);
  expect(sentencesOf("we ate; we left. we slept", new SentenceSplitter(train()))).toEqual([
    "we ate;",
    "we left. we slept",
  ]);
  expect(train().punctuated.weights).toEqual(train().punctuated.weights);
});
