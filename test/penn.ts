import type { Analysis, RstTree } from "../src/document/analysis.js";
import type { Document } from "../src/document/document.js";
import { combinations } from "../src/document/rst-tree.js";
import type { Combination } from "../src/document/rst-tree.js";
import { readDocument } from "../src/read-document.js";

/** Penn trees, in which `word/TAG` may stand for `(TAG word)`. */
export function penn(trees: string, text?: string): Promise<Document> {
  return readDocument({ format: "ptb", content: trees.replace(/([^\s()]+)\/([^\s()]+)/g, "($2 $1)"), text });
}

/** The binarised tree over EDU numbers from 1, as in `((1 2) 3)`; or with labels, `(1 cause:NS 2)`. */
export function brackets(tree: RstTree, labels = false): string {
  const drawn: string[] = [];
  const at = (edu: number): string => drawn[edu] ?? String(edu + 1);
  for (const { startEdu, splitEdu, relation, nuclearity } of combinations(tree)) {
    drawn[startEdu] = `(${at(startEdu)}${labels ? ` ${relation}:${nuclearity}` : ""} ${at(splitEdu)})`;
  }
  return at(0);
}

export function topRelation({ trees }: Analysis): Combination | undefined {
  return combinations(trees[0]).at(-1);
}

/** What breaks the invariants of `RstTree`, for a tree over so many EDUs. */
export function faultsOf({ nodes }: RstTree, eduCount: number): string[] {
  const faults: string[] = [];
  if (nodes[0].role !== "root" || nodes[0].startEdu !== 0 || nodes[0].endEdu !== eduCount) faults.push("root");
  nodes.forEach(({ startEdu, endEdu, children }, index) => {
    const parts = children.map((child) => nodes[child]);
    const isSound =
      parts.length === 0
        ? endEdu === startEdu + 1
        : parts.length > 1 &&
          parts.some(({ role }) => role === "nucleus") &&
          parts.every((part, i) => part.parent === index && part.startEdu === (i ? parts[i - 1].endEdu : startEdu)) &&
          parts[parts.length - 1].endEdu === endEdu;
    if (!isSound) faults.push(`node ${index}`);
  });
  return faults;
}

/** The sentences of LeThanh et al. 2004, section 2. The syntax trees are model-labelled. */
export const PAPER = {
  cathcart: `(S (NP-SBJ Mr./NNP Silas/NNP Cathcart/NNP) (VP built/VBD (NP a/DT shopping/NN mall/NN)
    (PP-LOC on/IN (NP (NP some/DT land/NN) (SBAR (WHNP-1 0/-NONE-) (S (NP-SBJ he/PRP) (VP owns/VBZ (NP *T*-1/-NONE-))))))) ./.)`,
  example1: `(S (PP-TMP In/IN (NP 1988/CD)) ,/, (NP-SBJ Kidder/NNP) (VP eked/VBD (PRT out/RP)
    (NP a/DT (ADJP (QP $/$ 46/CD million/CD) *U*/-NONE-) profit/NN) ,/,
    (PP-PRP (ADVP mainly/RB) because/IN of/IN (NP severe/JJ cost/NN cutting/NN))) ./.)`,
  example2: `(S (PP According/VBG (PP to/TO (NP (NP a/DT Kidder/NNP World/NNP story/NN) (PP about/IN (NP Mr./NNP Megargel/NNP))))) ,/,
    (NP-SBJ (NP all/DT) (SBAR (WHNP-1 0/-NONE-) (S (NP-SBJ-2 the/DT firm/NN)
      (VP has/VBZ (S (NP-SBJ *-2/-NONE-) (VP to/TO (VP do/VB (NP *T*-1/-NONE-))))))))
    (VP is/VBZ \`\`/\`\` (VP position/VB (NP ourselves/PRP) (ADVP more/RBR) (PP-LOC in/IN (NP the/DT deal/NN flow/NN)))) ./. ''/'')`,
  example3: `(S (NP-SBJ She/PRP) (VP knows/VBZ
    (SBAR (WHNP-1 what/WDT time/NN) (S (NP-SBJ you/PRP) (VP will/MD (VP come/VB (NP-TMP *T*-1/-NONE-)))))
    (SBAR-PRP because/IN (S (NP-SBJ I/PRP) (VP told/VBD (NP her/PRP) (NP-TMP yesterday/NN))))) ./.)`,
  example4: `(S (NP-SBJ He/PRP) (VP came/VBD (ADVP-TMP late/RB) (PP-PRP because/IN of/IN (NP the/DT traffic/NN))) ./.)`,
};

/** As a statistical parser writes a tree: without traces, function tags or indices. */
export function stripped(tree: string): string {
  const EMPTY = /\([A-Z]+\s*\)/g;
  let plain = tree.replace(/\(-NONE- [^()]*\)|[^\s()]+\/-NONE-/g, "").replace(/\(([A-Z]+)[-=][^\s()]+/g, "($1");
  while (plain.search(EMPTY) >= 0) plain = plain.replace(EMPTY, "");
  return plain;
}
