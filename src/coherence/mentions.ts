import type { Sentence, SyntaxNode, Token } from "../document/document.js";
import { isNoun, isVerb } from "../syntax/words.js";

/** Subject, object or other (Barzilay and Lapata 2005). */
export type GrammaticalRole = "S" | "O" | "X";

/** An innermost noun phrase. Its numbers index the sentence's own tokens. */
export interface Mention {
  readonly startToken: number;
  readonly endToken: number;
  readonly headToken: number;
  readonly role: GrammaticalRole;
  /** The widest noun phrase with this head: the mention with its appositions and relative clauses. */
  readonly phrase: SyntaxNode;
}

const BE = /^(?:be|am|is|are|was|were|been|being)$/;

/** In text order. As in Barzilay and Lapata's grid, the subject of a passive counts as an object. */
export function mentionsOf({ tree, tokens }: Sentence): Mention[] {
  const mentions: Mention[] = [];
  const visit = (node: SyntaxNode, role: GrammaticalRole, phrase: SyntaxNode): void => {
    const { label, children, headToken } = node;
    const isHead = (child: SyntaxNode): boolean => child.headToken === headToken && child.label !== "NP";
    if (label === "NP" && children.some(isHead)) {
      mentions.push({ startToken: node.startToken, endToken: node.endToken, headToken, role, phrase });
    }
    const predicate = label.startsWith("S") ? children.find((child) => child.label === "VP") : undefined;
    for (const child of children) {
      if (child.children.length === 0) continue;
      if (label === "NP" && child.headToken === headToken) visit(child, role, phrase);
      else if (child.label !== "NP" || child.functions.includes("TMP")) visit(child, "X", child);
      else if (predicate) visit(child, isPassive(predicate, tokens) ? "O" : "S", child);
      else visit(child, label === "VP" ? "O" : "X", child);
    }
  };
  visit(tree, "X", tree);
  return mentions;
}

function isPassive({ startToken, headToken }: SyntaxNode, tokens: readonly Token[]): boolean {
  if (tokens[headToken].tag !== "VBN") return false;
  return BE.test(tokens.slice(startToken, headToken).findLast(({ tag }) => isVerb(tag))?.word ?? "");
}

/** For each token that is a noun, the role of its noun phrase. */
export function nounRoles({ tokens }: Sentence, mentions: readonly Mention[]): (GrammaticalRole | undefined)[] {
  const roles = tokens.map(({ tag }): GrammaticalRole | undefined => (isNoun(tag) ? "X" : undefined));
  for (const { startToken, endToken, role } of mentions) {
    for (let token = startToken; token < endToken; token++) roles[token] &&= role;
  }
  return roles;
}
