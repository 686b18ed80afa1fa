import { SPAN } from "../src/document/analysis.js";
import type { Evidence, RstNode } from "../src/document/analysis.js";
import { nucleiOf } from "../src/rendering/tree-shape.js";

/** What a reader picks by choosing any one of its nodes. */
export interface Relation extends Evidence {
  readonly name: string;
  readonly nuclei: readonly RstNode[];
  readonly satellite?: RstNode;
}

/** The relation that a node carries, or for a plain nucleus that of its first satellite. The root has none. */
export function relationAt(nodes: readonly RstNode[], index: number): Relation | undefined {
  const node = nodes[index];
  if (node.role === "root") return undefined;
  const siblings = nodes[node.parent].children;
  if (node.role === "nucleus" && node.relation !== SPAN) {
    const nuclei = siblings.map((sibling) => nodes[sibling]).filter(({ role }) => role === "nucleus");
    const { confidence, explanation } = node === nuclei[0] ? (nuclei[1] ?? node) : node;
    return { name: node.relation, nuclei, confidence, explanation };
  }
  const targets = nucleiOf(nodes);
  const carrier = node.role === "satellite" ? index : siblings.find((sibling) => targets[sibling] === index);
  if (carrier === undefined) return undefined;
  const satellite = nodes[carrier];
  const { relation: name, confidence, explanation } = satellite;
  return { name, nuclei: targets[carrier] < 0 ? [] : [nodes[targets[carrier]]], satellite, confidence, explanation };
}

/** The lowest node over an EDU that carries a relation's name, or else the EDU's own leaf. */
export function carrierOf(nodes: readonly RstNode[], edu: number): number {
  const leaf = nodes.findLastIndex(({ startEdu }) => startEdu === edu);
  let index = leaf;
  while (index > 0 && nodes[index].relation === SPAN) index = nodes[index].parent;
  return index > 0 ? index : leaf;
}
