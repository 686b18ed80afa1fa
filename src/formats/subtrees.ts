/** Builds a tree upwards from the links between its parts, as `.rs3` and `.rsd` files give them. */
import { SPAN } from "../document/analysis.js";
import type { EduSpan, Role, RstTree } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { treeFromDraft } from "../document/rst-tree.js";
import type { DraftNode } from "../document/rst-tree.js";

export interface Subtree extends EduSpan {
  /** The file's name for it, for messages: `segment 4`. */
  readonly name: string;
  readonly children: readonly DraftNode[];
}

export type Part = Subtree & DraftNode;

/** Joins nuclei between which the file names no relation. */
export const JOINT = "joint";
const MOST_NAMED = 8;

export function leaf(name: string, edu: number): Subtree {
  return { name, startEdu: edu, endEdu: edu + 1, children: [] };
}

export function asPart({ name, startEdu, endEdu, children }: Subtree, role: Role, relation: string): Part {
  return { name, startEdu, endEdu, children, role, relation };
}

export function spanOf({ startEdu, endEdu }: EduSpan): EduSpan {
  return { startEdu, endEdu };
}

/** One node over parts in any order. They must leave no gap. */
export function joinParts(name: string, parts: readonly Part[]): Subtree {
  if (parts.length === 1) return parts[0];
  const children = parts.toSorted((a, b) => a.startEdu - b.startEdu);
  children.forEach((right, index) => {
    const left = children[index - 1];
    if (index === 0 || left.endEdu === right.startEdu) return;
    const between = left.endEdu + 1 === right.startEdu ? "" : ` to ${right.startEdu}`;
    throw new InputError(
      `a relation joins ${left.name} and ${right.name}, but leaves out what stands between them ` +
        `(unit ${left.endEdu + 1}${between} of the text). Relate only neighbouring spans.`,
    );
  });
  return { name, startEdu: children[0].startEdu, endEdu: children[children.length - 1].endEdu, children };
}

/** One tree over all the roots. `multinuclear` holds the file's relations, in case it has its own name for joint. */
export function joinRoots(roots: readonly Subtree[], multinuclear: ReadonlySet<string>, warn?: Warn): RstTree {
  const relation = multinuclear.has("joint-other") ? "joint-other" : JOINT;
  const parts = roots.map((root) => asPart(root, "nucleus", relation));
  const tree = treeFromDraft(asPart(joinParts("the root", parts), "root", SPAN));
  if (roots.length === 1) return tree;
  const names = listOf(roots.map(({ name }) => name));
  warn?.(`${names} are not attached to one another. Where one tree is needed, they are joined as "${relation}".`);
  return { ...tree, forest: true };
}

/**
 * The nodes, each after all that link to it. `parents` holds an index, or -1 for a root. A cycle is refused, by the
 * names of its nodes.
 */
export function bottomUp(parents: readonly number[], nameOf: (node: number) => string): number[] {
  const waiting = new Int32Array(parents.length);
  for (const parent of parents) if (parent >= 0) waiting[parent]++;
  const order = [...parents.keys()].filter((node) => waiting[node] === 0);
  for (const node of order) if (parents[node] >= 0 && --waiting[parents[node]] === 0) order.push(parents[node]);
  if (order.length === parents.length) return order;
  const cycle = [waiting.findIndex((count) => count > 0)];
  for (let node = parents[cycle[0]]; node !== cycle[0]; node = parents[node]) cycle.push(node);
  throw new InputError(`the links of ${listOf(cycle.map(nameOf))} form a cycle. Detach one of them.`);
}

function listOf(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return shown.length === 1 ? shown[0] : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
