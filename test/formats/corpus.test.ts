import { join, relative } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { corpusSplits, findCorpus } from "../../src/formats/corpus.js";
import type { CorpusOptions } from "../../src/formats/corpus.js";
import { readCorpusEntry } from "../../src/read-corpus.js";
import { CASES, folderWith } from "../evaluation/fixtures.js";

const LDC = join(CASES, "mock-ldc");
const MAIN = "rst/data/RSTtrees-WSJ-main-1.0";
const emptyFiles = (...names: string[]): string => folderWith(Object.fromEntries(names.map((name) => [name, ""])));
const idsIn = (path: string, options?: CorpusOptions): string[] => findCorpus(path, options).map(({ id }) => id);

describe("layouts", () => {
  test("a flat folder pairs files by stem, in any case, and ignores the rest", () => {
    const folder = emptyFiles("b.dis", "a.DIS", "A.MRG", "a.txt", "c.ptb", "._a.dis", "old/d.dis");
    expect(findCorpus(folder)).toEqual([
      { id: "a", treeFile: join(folder, "a.DIS"), syntaxFile: join(folder, "A.MRG"), textFile: join(folder, "a.txt") },
      { id: "b", treeFile: join(folder, "b.dis") },
    ]);
    expect(corpusSplits(folder)).toEqual([]);
    expect(() => findCorpus(folder, { split: "dev" })).toThrow(/has no splits/);
  });

  test("a syntax folder comes before the files beside the trees", () => {
    const folder = emptyFiles("rst (v2)/a.dis", "rst (v2)/a.ptb", "parses/deep/a.tree", "parses/a.txt");
    const [entry] = findCorpus(join(folder, "rst (v2)"), { syntax: join(folder, "parses") });
    expect(entry).toMatchObject({
      syntaxFile: join(folder, "parses/deep/a.tree"),
      textFile: join(folder, "parses/a.txt"),
    });
  });

  test("subfolders give the splits", () => {
    const folder = emptyFiles("test/a.dis", "train/b.dis", "notes/c.dis");
    expect(corpusSplits(folder)).toEqual(["train", "test"]);
    expect(idsIn(folder)).toEqual(["b", "a"]);
    expect(idsIn(folder, { split: "test" })).toEqual(["a"]);
    expect(() => findCorpus(folder, { split: "dev" })).toThrow(/no dev split\. Choose from: train, test/);
  });

  test("GUM's splits come from splits.md, and its paragraphs from the CoNLL-U comments", async () => {
    const folder = folderWith({
      "splits.md": "# Splits\n\nProse.\n\n## dev\n\n  * GUM_news_a\n\n## test2\n\n  * GENTLE_poetry_b\n",
      "rst/lisp_nary/GUM_news_a.dis": "( Root (leaf 1) (text _!Rain Go . Stop ._!) )",
      "rst/lisp_nary/GENTLE_poetry_b.dis": "",
      "const/GUM_news_a.ptb": "(ROOT (NP (NN Rain)))\n(ROOT (S (VB Go) (. .)))\n(ROOT (S (VB Stop) (. .)))",
      "dep/GUM_news_a.conllu":
        "# newpar\n# text = Rain\n\n# newpar\n# text = Go.\n\n# newpar_block = p\n# text = Stop.\n",
    });
    expect(corpusSplits(folder)).toEqual(["dev", "test2"]);
    const { document } = await readCorpusEntry(findCorpus(folder, { split: "dev" })[0]);
    expect(document?.text).toBe("Rain\n\nGo. Stop.");
  });

  test.each(["", "rst", "rst/data", MAIN])("the RST-DT is found from '%s', with its Treebank files", (path) => {
    const entries = findCorpus(join(LDC, path), { syntax: join(LDC, "ptb") });
    const named = (file = ""): string => relative(LDC, file).replaceAll("\\", "/");
    expect(entries.map((entry) => [entry.id, entry.split, named(entry.syntaxFile), named(entry.textFile)])).toEqual([
      ["file2", "train", "ptb/parsed/mrg/wsj/04/wsj_0430.mrg", `${MAIN}/TRAINING/file2`],
      ["wsj_9901", "test", "ptb/parsed/mrg/wsj/99/wsj_9901.mrg", `${MAIN}/TEST/wsj_9901.out`],
    ]);
  });

  test("the RST-DT's second annotations come only when asked for", () => {
    const folder = emptyFiles(`${MAIN}/TEST/wsj_0001.out.dis`, "rst/data/RSTtrees-WSJ-double-1.0/wsj_0001.out.dis");
    expect(findCorpus(folder).map(({ split }) => split)).toEqual(["test"]);
    expect(findCorpus(folder, { split: "double" })[0].treeFile).toContain("double");
  });
});

describe("wrong paths", () => {
  test("with the two paths swapped, the error says what was looked for and where", () => {
    expect(() => findCorpus(join(LDC, "ptb"), { syntax: join(LDC, "rst") })).toThrow(
      /ptb: no documents found\. Looked here for \.dis.*RSTtrees-WSJ-main-1\.0.*--syntax/,
    );
  });

  test("a syntax folder that serves no document is an error", () => {
    expect(() => findCorpus(LDC, { syntax: join(LDC, "rst") })).toThrow(/rst: no document .* wsj_0430\.mrg/);
  });

  test("a path that does not exist is named", () => {
    expect(() => findCorpus(join(LDC, "nowhere"))).toThrow(/nowhere: cannot read it/);
  });
});

describe("reading an entry", () => {
  const files = { "a.dis": "( Root (leaf 1) (text _!Cafés shut._!) )", "a.ptb": "(S (NNS Cafés) (VBD shut) (. .))" };

  test("the EDUs stand in for a missing raw text", async () => {
    const { document } = await readCorpusEntry(findCorpus(folderWith(files))[0]);
    expect(document?.text).toBe("Cafés shut.");
  });

  test("a stray byte in the raw text is a warning", async () => {
    const warnings: string[] = [];
    const [entry] = findCorpus(folderWith({ ...files, "a.txt": Buffer.from("Cafés shut.", "latin1") }));
    const { document } = await readCorpusEntry(entry, { warn: (message) => warnings.push(message) });
    expect(document?.sentences).toHaveLength(1);
    expect(warnings[0]).toMatch(/a\.txt:1:4: this is not utf-8/);
  });
});
