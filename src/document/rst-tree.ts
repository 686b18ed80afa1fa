import { SPAN } from "./analysis.js";
import type { EduSpan, Evidence, Nuclearity, Role, RstNode, RstTree } from "./analysis.js";

/** A node of a tree under construction. Leaves stand for the EDUs, in order. */
export interface DraftNode extends Evidence {
  readonly role: Role;
  readonly relation: string;
  readonly children: readonly DraftNode[];
}

/** One inner node of a binary tree: it joins `[startEdu, splitEdu)` to `[splitEdu, endEdu)`. */
export interface Combination extends EduSpan, Evidence {
  readonly splitEdu: number;
  readonly nuclearity: Nuclearity;
  readonly relation: string;
}

/** Lays a nested draft out as a flat table. A node with one child is replaced by that child, in its own role. */
export function treeFromDraft(root: DraftNode): RstTree {
  const nodes: (RstNode & { endEdu: number; children: number[] })[] = [];
  const pending: [DraftNode, number][] = [[root, -1]];
  let startEdu = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [draft, parent] = next;
    let { children } = draft;
    while (children.length === 1) children = children[0].children;
    const index = nodes.length;
    nodes.push({
      parent,
      children: [],
      startEdu,
      endEdu: startEdu + 1,
      role: parent < 0 ? "root" : draft.role,
      relation: parent < 0 ? SPAN : draft.relation,
      ...(draft.confidence !== undefined && { confidence: draft.confidence }),
      ...(draft.explanation && { explanation: draft.explanation }),
    });
    if (parent >= 0) nodes[parent].children.push(index);
    if (children.length === 0) startEdu++;
    for (let i = children.length - 1; i >= 0; i--) pending.push([children[i], index]);
  }
  for (let i = nodes.length - 1; i > 0; i--) {
    const parent = nodes[nodes[i].parent];
    parent.endEdu = Math.max(parent.endEdu, nodes[i].endEdu);
  }
  return { nodes };
}

/**
 * Builds a tree from its combinations, children before parents; none gives the tree of one EDU. A right-branching
 * run of one multinuclear relation becomes one node, which `combinations` undoes:
 *
 *     list(a, list(b, c))  =>  list(a, b, c)
 */
export function treeFromCombinations(joins: readonly Combination[]): RstTree {
  // The children of the widest subtree so far at each EDU, last first, so that a run grows at the array's end.
  const subtrees: DraftNode[][] = [];
  const child = (startEdu: number, role: Role, relation: string, evidence: Evidence): DraftNode => ({
    role,
    relation,
    confidence: evidence.confidence,
    explanation: evidence.explanation,
    children: subtrees[startEdu]?.reverse() ?? [],
  });
  for (let i = 0; i <= joins.length; i++) subtrees.push([]);
  for (const join of joins) {
    const { startEdu, splitEdu, nuclearity, relation, confidence, explanation } = join;
    const right = subtrees[splitEdu];
    if (nuclearity === "NS") {
      subtrees[startEdu] = [child(splitEdu, "satellite", relation, join), child(startEdu, "nucleus", SPAN, {})];
    } else if (nuclearity === "SN") {
      subtrees[startEdu] = [child(splitEdu, "nucleus", SPAN, {}), child(startEdu, "satellite", relation, join)];
    } else {
      const continuesRun =
        right.length > 0 && right.slice(-2).every((n) => n.role === "nucleus" && n.relation === relation);
      const members = continuesRun ? right : [child(splitEdu, "nucleus", relation, join)];
      members[members.length - 1] = { ...members[members.length - 1], confidence, explanation };
      members.push(child(startEdu, "nucleus", relation, { confidence }));
      subtrees[startEdu] = members;
    }
  }
  return treeFromDraft(child(0, "root", SPAN, {}));
}

/**
 * The inner nodes of the right-binarised tree, children before parents. Satellites on the right of a nucleus attach
 * to it first, nearest first, so S-N-S becomes (S (N S)).
 */
export function combinations({ nodes }: RstTree): Combination[] {
  const joins: Combination[] = [];
  for (let index = nodes.length - 1; index >= 0; index--) {
    const parts = nodes[index].children.map((child) => nodes[child]);
    if (parts.length === 0) continue;
    const last = Math.max(
      0,
      parts.findLastIndex((part) => part.role === "nucleus"),
    );
    const join = (left: EduSpan, endEdu: number, nuclearity: Nuclearity, named: RstNode, evidence: Evidence): void => {
      joins.push({
        startEdu: left.startEdu,
        splitEdu: left.endEdu,
        endEdu,
        nuclearity,
        relation: named.relation,
        confidence: evidence.confidence,
        explanation: evidence.explanation,
      });
    };
    for (const part of parts.slice(last + 1)) {
      join({ startEdu: parts[last].startEdu, endEdu: part.startEdu }, part.endEdu, "NS", part, part);
    }
    for (let i = last - 1; i >= 0; i--) {
      const isMember = parts[i].role === "nucleus";
      join(parts[i], nodes[index].endEdu, isMember ? "NN" : "SN", parts[i], parts[isMember ? i + 1 : i]);
    }
  }
  return joins;
}
