import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import { InputError } from "../../src/document/input-error.js";
import { cuesAt } from "../../src/grammar/cues.js";
import { loadGrammar } from "../../src/grammar/grammar.js";
import { loadParser } from "../../src/parser.js";
import { brackets, PAPER, penn } from "../penn.js";

const root = mkdtempSync(join(tmpdir(), "rhetor-grammar-"));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(root, "own-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

async function parseWith(files: Record<string, string>, trees: string): Promise<string> {
  const parser = await loadParser("rules", { grammar: folderOf(files) });
  const analysis = await parser.parse(await penn(trees));
  return `${analysis.edus.map(({ text }) => text).join(" | ")} ${brackets(analysis.trees[0], true)}`;
}

const PLACE = "split place\n  match (VP ... <PP[first=on]>)\n  relation circumstance satellite 90\n";

describe("a user's folder", () => {
  test("its rules replace the built-in ones", async () => {
    expect(await parseWith({ "segmentation.rules": PLACE }, PAPER.cathcart)).toBe(
      "Mr. Silas Cathcart built a shopping mall | on some land he owns. (1 circumstance:NS 2)",
    );
  });

  test("a file that it lacks stays the built-in one", async () => {
    expect(await parseWith({ "segmentation.rules": PLACE }, PAPER.example4)).toContain("(1 cause:NS 2)");
  });

  test("the first rule that matches decides", async () => {
    const keep = "keep land\n  match (_ ... <PP>)\n";
    expect(await parseWith({ "segmentation.rules": keep + PLACE }, PAPER.cathcart)).not.toContain("|");
    expect(await parseWith({ "segmentation.rules": PLACE + keep }, PAPER.cathcart)).toContain("|");
  });

  test("its word lists serve its cues, whatever the line ends and separators", async () => {
    const files = {
      "segmentation.rules": "",
      "words.txt": "# Mine\r\n@why Because\r\nout\r\n",
      "cues.txt": "@why of\texplanation  nucleus  start  either  phrase, clause  70\r\n",
    };
    expect(await parseWith(files, PAPER.example4)).toBe("He came late | because of the traffic. (1 explanation:SN 2)");
  });

  test("only its own devices fire", async () => {
    const trees = "(S (NP Ann/NNP) (VP left/VBD) ./.) (S (NP She/PRP) (VP sang/VBD) ./.)";
    expect(await parseWith({ "devices.txt": "pronoun  contrast  member  1" }, trees)).toContain("(1 contrast:NN 2)");
  });

  test("an example runs on over lines", () => {
    const folder = folderOf({ "segmentation.rules": `${PLACE}example (S (A a)\n  | (B b)\n (C c))` });
    expect(loadGrammar(folder).rules[0].examples).toEqual(["(S (A a) | (B b) (C c))"]);
  });

  test("the longest cue that fits hides the shorter ones", async () => {
    const rows = ["because", "because of"].map((phrase) => `${phrase}  cause  satellite  start  back  clause  9`);
    const { cues } = loadGrammar(folderOf({ "cues.txt": rows.join("\n") }));
    const { tokens } = await penn(PAPER.example4);
    const phrases = (end: number): string[] => cuesAt(cues, tokens, 3, end).map(({ phrase }) => phrase);
    expect([phrases(tokens.length), phrases(4)]).toEqual([["because of"], ["because"]]);
  });

  test("one that is empty or missing is refused", () => {
    for (const folder of [folderOf({}), join(root, "missing")]) {
      expect(() => loadGrammar(folder)).toThrow(`${folder}: found no grammar here`);
    }
  });
});

const RULES = "segmentation.rules";
const DEVICE = "pronoun  list  member  5\n";

test.each<[string, number, string, string]>([
  [RULES, 1, "opens with", "match (S <NP>)"],
  [RULES, 1, "not a keyword", "cut here"],
  [RULES, 1, "one-word name", "split two words"],
  [RULES, 4, "already a rule", `${PLACE}keep place`],
  [RULES, 1, 'needs a "match"', "keep a\nexample (S (A a))"],
  [RULES, 1, 'needs a "relation"', "split a\nmatch (S <NP>)"],
  [RULES, 2, "lacks a closing", "keep a\nmatch (S <NP>"],
  [RULES, 2, "no word list", "keep a\nmatch (S <NP[head=@none]>)"],
  [RULES, 6, "on one line", `${PLACE}example (S (A a))\nmatch (S <NP>)\n(S <VP>)`],
  [RULES, 2, "a keep rule none", "keep a\nrelation list member 5"],
  [RULES, 4, "one relation", `${PLACE}relation list member 5`],
  [RULES, 2, "one relation", "split a\nrelation list member"],
  [RULES, 2, "not a relation", "split a\nrelation lists member 5"],
  [RULES, 2, "not a role", "split a\nrelation list head 5"],
  [RULES, 2, "from 0 to 100", "split a\nrelation list member 101"],
  ["words.txt", 1, "starts with its name", "say tell"],
  ["cues.txt", 1, "7 columns", "so cause nucleus start back clause 5"],
  ["cues.txt", 1, "not a position", "so  cause  nucleus  end  back  clause  5"],
  ["cues.txt", 1, "not a direction", "so  cause  nucleus  start  up  clause  5"],
  ["cues.txt", 1, "not a scope", "so  cause  nucleus  start  back  clause,book  5"],
  ["cues.txt", 1, "from 0 to 100", "so  cause  nucleus  start  back  clause  -5"],
  ["cues.txt", 1, "no word list", "@none  cause  nucleus  start  back  clause  5"],
  ["devices.txt", 1, "4 columns", "pronoun  list  5"],
  ["devices.txt", 1, "not a device", "rhyme  list  member  5"],
  ["devices.txt", 2, "already has a line", DEVICE + DEVICE],
])("a mistake in %s, line %i, gets its place: %s", async (name, line, problem, content) => {
  const grammar = folderOf({ [name]: `# A comment and a blank line count.\n\n${content}` });
  const loading = loadParser("rules", { grammar });
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(`${join(grammar, name)}:${line + 2}: `);
  await expect(loading).rejects.toThrow(problem);
});
