import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "@jest/globals";
import type { Analysis, Nuclearity } from "../../src/document/analysis.js";
import { treeFromCombinations } from "../../src/document/rst-tree.js";
import type { Combination } from "../../src/document/rst-tree.js";
import { seededRandom } from "../../src/learning/random.js";

export const CASES = fileURLToPath(new URL("../cases", import.meta.url));

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** A temporary folder with these files, by relative path. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), "rhetor-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** An EDU's text, or two subtrees and what joins them. */
export type Nested = string | readonly [Nested, `${Nuclearity} ${string}`, Nested];

export function analysisOf(root: Nested): Analysis {
  const texts: string[] = [];
  const joins: Combination[] = [];
  const visit = (node: Nested): void => {
    if (typeof node === "string") {
      texts.push(node);
      return;
    }
    const startEdu = texts.length;
    visit(node[0]);
    const splitEdu = texts.length;
    visit(node[2]);
    const [nuclearity, relation] = node[1].split(" ") as [Nuclearity, string];
    joins.push({ startEdu, splitEdu, endEdu: texts.length, nuclearity, relation });
  };
  visit(root);
  return analysisFrom(texts, joins);
}

export function analysisFrom(texts: readonly string[], joins: readonly Combination[]): Analysis {
  let start = 0;
  const edus = texts.map((text) => {
    start += text.length + 1;
    return { start: start - text.length - 1, end: start - 1, text };
  });
  return { id: "doc", text: texts.join(" "), edus, trees: [treeFromCombinations(joins)] };
}

const GUM_JOINS = [
  "NS elaboration-additional",
  "NS causal-cause",
  "SN causal-result",
  "SN attribution-positive",
  "NN joint-list",
  "NN same-unit",
] as const;

export function randomAnalysis(texts: readonly string[], seed: number): Analysis {
  const random = seededRandom(seed);
  const forest: Nested[] = [...texts];
  while (forest.length > 1) {
    const at = Math.floor(random() * (forest.length - 1));
    forest.splice(at, 2, [forest[at], GUM_JOINS[Math.floor(random() * GUM_JOINS.length)], forest[at + 1]]);
  }
  return analysisOf(forest[0]);
}
