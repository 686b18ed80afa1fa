import type { RstNode } from "../document/analysis.js";

/** For each node, the longest way down to a leaf. */
export function heightsOf(nodes: readonly RstNode[]): Int32Array {
  const heights = new Int32Array(nodes.length);
  for (let index = nodes.length - 1; index > 0; index--) {
    const { parent } = nodes[index];
    heights[parent] = Math.max(heights[parent], heights[index] + 1);
  }
  return heights;
}

/** For each satellite, the sibling that it points to: the nearest nucleus before it, or else the first. Otherwise -1. */
export function nucleiOf(nodes: readonly RstNode[]): Int32Array {
  const nuclei = new Int32Array(nodes.length).fill(-1);
  for (const { children } of nodes) {
    let nucleus = children.find((child) => nodes[child].role === "nucleus") ?? -1;
    for (const child of children) {
      if (nodes[child].role === "nucleus") nucleus = child;
      else nuclei[child] = nucleus;
    }
  }
  return nuclei;
}
