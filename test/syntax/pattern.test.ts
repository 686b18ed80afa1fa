import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { InputError } from "../../src/document/input-error.js";
import { syntaxSplitter } from "../../src/segmentation/syntax-splits.js";
import { compilePattern } from "../../src/syntax/pattern-notation.js";
import { wordsOf } from "../../src/syntax/pattern-words.js";
import { penn } from "../penn.js";

const LISTS = new Map([["Speech", new Set(["said", "told"])]]);
const TREE = `(S (NP-SBJ-1 The/DT owner/NN) ,/, (ADVP then/RB) ,/,
  (VP has/VBZ (VP said/VBN (SBAR-ADV-TMP that/IN (S (NP we/PRP) (VP left/VBD))))) ./.)`;

/** The words of each unit that the pattern marks. */
async function captures(source: string, tree = TREE): Promise<string[]> {
  const signal = { relation: "joint", role: "member", score: 0 } as const;
  const rule = { name: "rule", line: 1, patterns: [compilePattern(source, LISTS)], signal, examples: [] };
  const [sentence] = (await penn(tree)).sentences;
  const words = sentence.tokens.map(({ word }) => word);
  return syntaxSplitter([rule])(sentence).map(({ startToken, endToken }) =>
    words.slice(startToken, endToken).join(" "),
  );
}

describe("matching", () => {
  test.each<[string, string[]]>([
    ["(S <NP> ...)", ["the owner", "we"]],
    ["(S <NP> VP)", ["we"]],
    ["(S <NP> ADVP VP)", ["the owner"]],
    ["(S <NP> _ VP)", ["the owner"]],
    ["(S NP , <ADVP> , VP .)", ["then"]],
    ["(S <NP> : ...)", []],
    ["(S ... <NP-SBJ|ADVP> ...)", ["the owner", "then"]],
    ["(_ ... <SBAR-TMP-ADV>)", ["that we left"]],
    ["(_ ... <SBAR-PRP>)", []],
    ["(VP <VB*> ...)", ["has", "said", "left"]],
    ["(NP ... <!DT> ...)", ["owner", "we"]],
    ["(S <NP ... ADVP> ...)", ["the owner , then"]],
    ["(S <(NP DT NN)> ...)", ["the owner"]],
    ["(S (NP PRP) <VP>)", ["left"]],
    ["(SBAR IN (S <NP> VP))", ["we"]],
    ["(VP (S <NP> VP))", []],
    ["(S <NP[first=the last=NN]> ...)", ["the owner"]],
    ["(S <NP[first!=the|a]> ...)", ["we"]],
    ["(S <NP[second=owner next=,]> ...)", ["the owner"]],
    ["(S <NP[previous=that]> ...)", ["we"]],
    ["(S <NP[previous!=that]> ...)", ["the owner"]],
    ["(S <NP[words>1]> ...)", ["the owner"]],
    ["(S[head=@Speech] <NP> ...)", ["the owner"]],
    ["(S <NP[head=owner+]> ...)", ["the owner"]],
    ["(VP[verb=participle] <_> ...)", ["said"]],
    ["(_ ... <SBAR[verb=finite subject=yes]>)", ["that we left"]],
    ["(_ ... <SBAR[subject=no]>)", []],
  ])("%s marks %j", async (pattern, units) => {
    expect(await captures(pattern)).toEqual(units);
  });

  test("a unit is the shortest that lets the rest of its bracket match", async () => {
    const tree = "(NP a/DT b/NN c/NN d/CD)";
    expect(await captures("(NP <DT ... NN> ...)", tree)).toEqual(["a b"]);
    expect(await captures("(NP <DT ... NN> CD)", tree)).toEqual(["a b c"]);
  });

  test("agrees with a regular expression over the children", async () => {
    const expressions: Record<string, string> = { A: "A", B: "B", ",": ",", _: ".", "!A": "[^A]", "...": ".*" };
    const items = fc.array(fc.constantFrom(...Object.keys(expressions)), { maxLength: 3 });
    const tags = fc.array(fc.constantFrom("A", "B", ","), { minLength: 1, maxLength: 7 });
    const property = fc.asyncProperty(items, items, tags, async (left, right, children) => {
      const matches = (run: string[], part: string[]): boolean =>
        new RegExp(`^,*${run.map((item) => `${expressions[item]},*`).join("")}$`).test(part.join(""));
      const expected = children.flatMap((tag, i) =>
        tag === "A" && matches(left, children.slice(0, i)) && matches(right, children.slice(i + 1)) ? [`w${i}`] : [],
      );
      const tree = `(X ${children.map((tag, i) => `w${i}/${tag}`).join(" ")})`;
      expect(await captures(`(X ${left.join(" ")} <A> ${right.join(" ")})`, tree)).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test.each([
  ["(S <NP> VP", 'lacks a closing ")"'],
  ["(S <NP VP)", 'lacks a closing ">"'],
  ["(S <NP>))", 'extra ")"'],
  ["(S NP VP)", "between < and >"],
  ["<NP>", "one bracket"],
  ["(S <NP>) VP", "one bracket"],
  ["", "one bracket"],
  ["(S <NP> <VP>)", "not two"],
  ["(S <... NP>)", "starts and ends with a node"],
  ["(S <NP ...>)", "starts and ends with a node"],
  ["(S <>)", "starts and ends with a node"],
  ["(S <np>)", '"np" is not a node'],
  ["(S <NP [head=it]>)", "touch their category"],
  ["(S <NP[head=it>)", 'end with "]"'],
  ["(S <NP[colour=red]>)", "not a condition"],
  ["(S <NP[words=2]>)", "not a condition"],
  ["(S <NP[verb=past]>)", 'verb cannot be "past"'],
  ["(S <NP[head=Said]>)", "lower case"],
  ["(S <NP[head=VB*]>)", "a whole TAG"],
  ["(S <NP[head=a||b]>)", "no value for head"],
  ["(S <NP[head=@Nouns]>)", "no word list @Nouns"],
  [`(S <NP> ${"VP ".repeat(31)})`, "at most 30 items"],
  ["(S ".repeat(60), "nests deeper"],
])("%j is refused", (pattern, problem) => {
  expect(() => compilePattern(pattern, LISTS)).toThrow(InputError);
  expect(() => compilePattern(pattern, LISTS)).toThrow(problem);
});

test.each([
  "ask asks asked asking",
  "note notes noted noting",
  "agree agrees agreed agreeing",
  "deny denies denied denying",
  "say says saying",
  "admit admits admitted admitting",
  "quit quits quitting",
  "wish wishes wished wishing",
  "tie ties tied tying",
  "go goes going",
  "scenario scenarios",
])("a plus gives the forms %s", (line) => {
  const forms = line.split(" ");
  expect(wordsOf(`${forms[0]}+`, LISTS)).toEqual(expect.arrayContaining(forms));
});
