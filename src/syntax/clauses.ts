import type { SyntaxNode } from "../document/document.js";
import { childAt } from "./nodes.js";

export const VERB_FORMS = ["finite", "to", "ing", "participle", "bare", "none"] as const;
export type VerbForm = (typeof VERB_FORMS)[number];

const FORM_OF_TAG: ReadonlyMap<string, VerbForm> = new Map([
  ["VBD", "finite"],
  ["VBP", "finite"],
  ["VBZ", "finite"],
  ["MD", "finite"],
  ["TO", "to"],
  ["VBG", "ing"],
  ["VBN", "participle"],
  ["VB", "bare"],
]);
const CLAUSES: ReadonlySet<string> = new Set(["S", "SBAR", "SBARQ", "SINV", "SQ", "VP", "RRC", "PRN", "FRAG"]);

/** A clause's first verb, which shows its tense: `has` in "that she has left". */
export function firstVerb(clause: SyntaxNode): SyntaxNode | undefined {
  for (let node = clause; CLAUSES.has(node.label) && node.children.length > 0; node = childAt(node, node.headToken)) {
    for (const child of node.children) {
      if (child.startToken > node.headToken) break;
      if (FORM_OF_TAG.has(child.label)) return child;
    }
  }
  return undefined;
}

export function verbForm(clause: SyntaxNode): VerbForm {
  return FORM_OF_TAG.get(firstVerb(clause)?.label ?? "") ?? "none";
}

/** A clause's overt subject: by its function tag, or else the last noun phrase before the verb phrase. */
export function subjectOf(clause: SyntaxNode): SyntaxNode | undefined {
  for (let node = clause; CLAUSES.has(node.label) && node.children.length > 0; node = childAt(node, node.headToken)) {
    if (node.label === "VP") break;
    const { headToken, label } = node;
    const subject =
      node.children.find((child) => child.functions.includes("SBJ")) ??
      (label === "SBAR" || label === "SBARQ"
        ? undefined
        : node.children.findLast((child) => child.label === "NP" && (child.endToken <= headToken || label !== "S")));
    if (subject) return subject;
  }
  return undefined;
}
