/** The same relations in other shapes. Parseval gives each reshaped tree a full score against its source. */
import { SPAN } from "./analysis.js";
import type { Evidence, Role, RstNode, RstTree } from "./analysis.js";
import { combinations, treeFromCombinations, treeFromDraft } from "./rst-tree.js";
import type { DraftNode } from "./rst-tree.js";

/** Two children a node, nested as `combinations` nests them. */
export function binarise(tree: RstTree): RstTree {
  // The children of the widest subtree so far at each EDU.
  const subtrees = new Array<DraftNode[] | undefined>(tree.nodes[0].endEdu);
  const child = (edu: number, role: Role, relation: string, { confidence, explanation }: Evidence): DraftNode => ({
    role,
    relation,
    confidence,
    explanation,
    children: subtrees[edu] ?? [],
  });
  for (const join of combinations(tree)) {
    const { startEdu, splitEdu, nuclearity, relation, confidence } = join;
    subtrees[startEdu] =
      nuclearity === "NN"
        ? [child(startEdu, "nucleus", relation, { confidence }), child(splitEdu, "nucleus", relation, join)]
        : nuclearity === "NS"
          ? [child(startEdu, "nucleus", SPAN, {}), child(splitEdu, "satellite", relation, join)]
          : [child(startEdu, "satellite", relation, join), child(splitEdu, "nucleus", SPAN, {})];
  }
  return { ...tree, forest: undefined, nodes: treeFromDraft(child(0, "root", SPAN, {})).nodes };
}

/** One node for each right-branching run of a multinuclear relation, and one for each satellite. */
export function mergeRuns(tree: RstTree): RstTree {
  return { ...tree, forest: undefined, nodes: treeFromCombinations(combinations(tree)).nodes };
}

/** A tree whose every node is one nucleus with its satellites, or else the members of one relation. */
export function regularise(tree: RstTree): RstTree {
  const isRegular = ({ children }: RstNode): boolean => {
    if (children.length <= 2) return true;
    const parts = children.map((child) => tree.nodes[child]);
    const nuclei = parts.filter((part) => part.role === "nucleus");
    if (nuclei.length < 2) return true;
    return nuclei.length === parts.length && parts.every(({ relation }) => relation === parts[0].relation);
  };
  return tree.nodes.every(isRegular) ? tree : mergeRuns(tree);
}

/** The dependency view of a tree (Li et al. 2014), in which a node's first nucleus heads it. */
export interface Heads {
  /** For each node, its first nucleus; -1 for a leaf. */
  readonly headChild: Int32Array;
  /** For each node, the EDU that its first nuclei lead down to, and in how many steps. */
  readonly headEdu: Int32Array;
  readonly height: Int32Array;
  /** For each node, whether it has several nuclei. */
  readonly multinuclear: Uint8Array;
}

export function headsOf({ nodes }: RstTree): Heads {
  const headChild = new Int32Array(nodes.length).fill(-1);
  const headEdu = new Int32Array(nodes.length);
  const height = new Int32Array(nodes.length);
  const multinuclear = new Uint8Array(nodes.length);
  const isNucleus = (child: number): boolean => nodes[child].role === "nucleus";
  for (let index = nodes.length - 1; index >= 0; index--) {
    const { children, startEdu } = nodes[index];
    const nucleus = children.find(isNucleus);
    const head = nucleus ?? children.at(0);
    headEdu[index] = head === undefined ? startEdu : headEdu[head];
    if (head === undefined) continue;
    headChild[index] = head;
    height[index] = height[head] + 1;
    multinuclear[index] = Number(nucleus !== children.findLast(isNucleus));
  }
  return { headChild, headEdu, height, multinuclear };
}
