import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "@jest/globals";
import fc from "fast-check";
import { SPAN } from "../src/document/analysis.js";
import type { Analysis, RstTree } from "../src/document/analysis.js";
import type { Document, Sentence, Token } from "../src/document/document.js";
import type { RelationSet } from "../src/document/relation-set.js";
import { treeFromDraft } from "../src/document/rst-tree.js";
import type { DraftNode } from "../src/document/rst-tree.js";

/** Shorthand for small trees, texts and grammar folders. A node with no children is the next EDU. */
export const N = (...children: DraftNode[]): DraftNode => ({ role: "nucleus", relation: SPAN, children });
export const S = (relation: string, ...children: DraftNode[]): DraftNode => ({ role: "satellite", relation, children });
export const M = (relation: string, ...children: DraftNode[]): DraftNode => ({ role: "nucleus", relation, children });
export const tree = (...children: DraftNode[]): RstTree => treeFromDraft(N(...children));

export function analysisOf(texts: readonly string[], ...trees: RstTree[]): Analysis {
  let end = -1;
  const edus = texts.map((text) => ({ start: end + 1, end: (end += 1 + text.length), text }));
  return { id: "sketch", text: texts.join(" "), edus, trees };
}

/** Sentences of `word/TAG` tokens (untagged ones are closed-class), with ` | ` between EDUs. */
export function parsed(lines: readonly string[], rst: RstTree, relationSet?: string): [Document, Analysis] {
  const plain = lines.flatMap((line) => line.replace(/\/\S+/g, "").split(" | "));
  const analysis = { ...analysisOf(plain, rst), relationSet };
  const tokens: Token[] = [];
  const sentences = lines.map((line): Sentence => {
    const startToken = tokens.length;
    for (const [word, tag = "X"] of line.split(/ (?:\| )?/).map((token) => token.split("/"))) {
      const start = (tokens.at(-1)?.end ?? -1) + 1;
      tokens.push({ start, end: start + word.length, word: word.toLowerCase(), tag });
    }
    const own = tokens.slice(startToken);
    const flat = { label: "S", functions: [], headToken: 0, children: [], startToken: 0, endToken: own.length };
    return { startToken, endToken: tokens.length, tokens: own, tree: flat };
  });
  const blocks = [{ kind: "paragraph", depth: 0, startSentence: 0, endSentence: lines.length } as const];
  return [{ id: analysis.id, text: analysis.text, tokens, sentences, blocks }, analysis];
}

/** A chain of `depth` satellites, each nested in the last: to the right, or to the left. */
export function deepTree(depth: number, side: "left" | "right", relation = "elaboration"): RstTree {
  let children: DraftNode[] = [];
  for (let level = 0; level < depth; level++) {
    children = side === "right" ? [N(), S(relation, ...children)] : [N(...children), S(relation)];
  }
  return treeFromDraft(N(...children));
}

/** Trees that use each relation as its kind allows, with nodes of two and of three children. */
export function treesOf({ relations }: RelationSet): fc.Arbitrary<RstTree> {
  const named = (notKind: string) => fc.constantFrom(...relations.filter((r) => r.kind !== notKind).map((r) => r.name));
  const mono = named("multinuclear");
  const { children } = fc.letrec<{ children: DraftNode[] }>((tie) => {
    const below = tie("children");
    const nucleus = below.map((nodes) => N(...nodes));
    const satellite = fc.tuple(mono, below).map(([relation, nodes]) => S(relation, ...nodes));
    return {
      children: fc.oneof(
        { maxDepth: 4 },
        fc.constant([]),
        fc.tuple(nucleus, satellite),
        fc.tuple(satellite, nucleus),
        fc.tuple(satellite, nucleus, satellite),
        fc
          .tuple(named("mononuclear"), fc.array(below, { minLength: 2, maxLength: 3 }))
          .map(([relation, members]) => members.map((nodes) => M(relation, ...nodes))),
      ),
    };
  });
  return children.map((nodes) => tree(...nodes));
}

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

export function folderOf(files: Readonly<Record<string, string>>): string {
  const folder = mkdtempSync(join(tmpdir(), "rhetor-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
