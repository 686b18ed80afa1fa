import type { SyntaxNode } from "../document/document.js";
import { headChild } from "./heads.js";

const NONE: readonly never[] = [];

/** The engine's one copy of a label, as it keeps for property names. Comparing two such copies reads no characters. */
export function sharedLabel(label: string): string {
  return Object.keys({ [label]: true })[0];
}

export function wordNode(tag: string, token: number): SyntaxNode {
  return { label: tag, functions: NONE, startToken: token, endToken: token + 1, headToken: token, children: NONE };
}

export function phraseNode(
  label: string,
  children: readonly SyntaxNode[],
  functions: readonly string[] = NONE,
): SyntaxNode {
  return {
    label,
    functions,
    startToken: children[0].startToken,
    endToken: children[children.length - 1].endToken,
    headToken: headChild(label, children).headToken,
    children,
  };
}

/** The child that holds a token. */
export function childAt({ children }: SyntaxNode, token: number): SyntaxNode {
  let low = 0;
  for (let high = children.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (children[middle].endToken > token) high = middle;
    else low = middle + 1;
  }
  return children[low];
}

/** The nodes from the root down to a token's part of speech. */
export function pathTo(root: SyntaxNode, token: number): SyntaxNode[] {
  const path = [root];
  for (let node = root; node.children.length > 0; path.push(node)) node = childAt(node, token);
  return path;
}
