import { SAME_UNIT, SPAN } from "../document/analysis.js";
import type { RstNode } from "../document/analysis.js";
import type { TokenSpan } from "../document/document.js";
import type { RelationSets } from "../document/relation-set.js";
import type { ParsedText } from "./parsed-text.js";
import type { PdtbRelation } from "./pdtb-relations.js";

export const ROLE_SETS = ["pdtb", "rst"] as const;
export type RoleSet = (typeof ROLE_SETS)[number];

/** Tokens that play a discourse role. */
export interface RoleSpan extends TokenSpan {
  /** A relation type and an argument tag, joined by a dot: `Comp.Arg1`, `elaboration.N`. */
  readonly role: string;
}

/** The twelve roles of Lin et al. (2011). */
export function pdtbRoles(relations: readonly PdtbRelation[]): RoleSpan[] {
  return relations.flatMap(({ type, arg1, arg2 }) => [
    ...arg1.map(({ startToken, endToken }) => ({ startToken, endToken, role: `${type}.Arg1` })),
    ...arg2.map(({ startToken, endToken }) => ({ startToken, endToken, role: `${type}.Arg2` })),
  ]);
}

/**
 * The roles of Feng, Lin and Hirst (2014): at every height, the main EDUs of each side get the relation's class with
 * N or S. A main EDU is one reached through nuclei alone, so roles pass down to nuclei and stop at satellites.
 */
export function rstRoles({ tree, relationSet, eduBounds }: ParsedText, sets: RelationSets): RoleSpan[] {
  const { nodes } = relationSet === undefined ? tree : sets.mapTree(tree, relationSet, sets.coarse(relationSet));
  const spans: RoleSpan[] = [];
  // For each inner node, the roles that it hands to its nuclei.
  const handedDown: ReadonlySet<string>[] = [];
  nodes.forEach((node, index) => {
    const roles = new Set(node.role === "nucleus" ? handedDown[node.parent] : []);
    const add = ({ relation }: RstNode, tag: "N" | "S"): void => {
      if (relation !== SPAN && relation !== SAME_UNIT) roles.add(`${relation}.${tag}`);
    };
    add(node, node.role === "satellite" ? "S" : "N");
    for (const child of node.children) if (nodes[child].role === "satellite") add(nodes[child], "N");
    handedDown[index] = roles;
    if (node.children.length > 0) return;
    for (const role of roles)
      spans.push({ startToken: eduBounds[node.startEdu], endToken: eduBounds[node.endEdu], role });
  });
  return spans;
}
