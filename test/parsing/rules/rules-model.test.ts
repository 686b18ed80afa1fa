import { describe, expect, test } from "@jest/globals";
import { PAPER_RELATIONS } from "../../../src/grammar/signal.js";
import { loadParser } from "../../../src/parser.js";
import { PAPER, penn, topRelation } from "../../penn.js";

const parser = await loadParser("rules");

// The two clauses share no word, tense or pronoun, so that a cue is the only evidence between them.
const FIRST = "(S (NP Prices/NNS) (VP rose/VBD) ./.)";
const SECOND = "(NP owls/NNS) (VP hoot/VBP)";
const tagged = (words: string, tag: string): string => words.replace(/\S+/g, `$&/${tag}`);
const subordinate = (cue: string): string =>
  `(S (NP Prices/NNS) (VP rose/VBD (SBAR-ADV ${tagged(cue, "IN")} (S ${SECOND}))) ./.)`;
const adverbial = (cue: string): string => `${FIRST} (S (ADVP ${tagged(cue, "RB")}) ,/, ${SECOND} ./.)`;
const subject = (noun: string): string => `${FIRST} (S (NP The/DT ${noun}/NN) (VP is/VBZ (ADJP plain/JJ)) ./.)`;
const INTERPRETED = `${FIRST} (S (NP Gossip/NN) (VP implies/VBZ (NP trouble/NN)) ./.)`;
const UNCUED = `${FIRST} (S ${SECOND} ./.)`;

const INPUTS: Record<string, string> = {
  list: adverbial("Secondly"),
  sequence: adverbial("Afterwards"),
  condition: subordinate("unless"),
  otherwise: adverbial("Otherwise"),
  hypothetical: subordinate("supposing"),
  antithesis: adverbial("On the contrary"),
  contrast: adverbial("By contrast"),
  concession: subordinate("although"),
  cause: subordinate("because"),
  result: adverbial("As a result"),
  "cause-result": `(S (S (NP Prices/NNS) (VP rose/VBD)) and/CC (S (ADVP consequently/RB) ${SECOND}) ./.)`,
  purpose: subordinate("so that"),
  solutionhood: subject("solution"),
  circumstance: subordinate("as soon as"),
  manner: subordinate("as if"),
  means: "(S (NP We/PRP) (VP won/VBD (PP by/IN (S (VP starting/VBG (ADVP early/RB))))) ./.)",
  interpretation: INTERPRETED,
  evaluation: adverbial("No wonder"),
  summary: adverbial("In summary"),
  elaboration: adverbial("For example"),
  explanation: subject("explanation"),
  joint: UNCUED,
};

test.each([...PAPER_RELATIONS])("%s can be produced", async (relation) => {
  expect(topRelation(await parser.parse(await penn(INPUTS[relation])))?.relation).toBe(relation);
});

test("where no cue fires, the relation is Joint, with no score", async () => {
  expect(topRelation(await parser.parse(await penn(UNCUED), { explain: true }))).toMatchObject({
    relation: "joint",
    nuclearity: "NN",
    explanation: { heuristicScore: 0, blockLevelScore: 0, cues: [] },
  });
});

describe("an explanation", () => {
  const nouns = (earlier: string, later: string): string =>
    `(S (NP Ann/NNP) (VP bought/VBD (NP a/DT ${earlier}/NN)) ./.) (S (NP The/DT ${later}/NN) (VP is/VBZ (ADJP old/JJ)) ./.)`;

  test.each([
    ["syntax rule relative-clause", PAPER.cathcart],
    ['cue phrase "for example"', adverbial("For example")],
    ['NP cue "solution"', subject("solution")],
    ['VP cue "implies"', INTERPRETED],
    ['repetition "kettle"', nouns("kettle", "kettle")],
    ['synonym "automobile"', nouns("car", "automobile")],
    ['hyponym "poodle"', nouns("dog", "poodle")],
    ["pronoun", `${FIRST} (S (NP They/PRP) (VP are/VBP (ADJP odd/JJ)) ./.)`],
  ])("shows %s, and its cues add up to the heuristic score", async (description, input) => {
    const analysis = await parser.parse(await penn(input), { explain: true });
    const { cues = [], heuristicScore } = topRelation(analysis)?.explanation ?? {};
    expect(cues.map((cue) => cue.description)).toContain(description);
    expect(cues.reduce((sum, { score }) => sum + score, 0)).toBe(heuristicScore);
  });

  test("places a cue's words in the text", async () => {
    const analysis = await parser.parse(await penn(adverbial("As a result")), { explain: true });
    const words = topRelation(analysis)?.explanation?.cues[0].words;
    expect(analysis.text.slice(words?.start, words?.end)).toBe("As a result");
  });

  test("is absent unless asked for", async () => {
    const { trees } = await parser.parse(await penn(PAPER.example3));
    expect(trees[0].nodes.filter(({ explanation }) => explanation)).toEqual([]);
  });
});
