import type { SyntaxNode } from "../document/document.js";
import { isPunctuation } from "./words.js";

/**
 * For each category, the children that may head it, as groups in order of preference. They are content heads, in the
 * manner of Universal Dependencies, except that a preposition heads its phrase.
 */
const VERBS = "VB VBD VBG VBN VBP VBZ MD";
const NOUNS = "NN NNS NNP NNPS NX PRP EX";
const CLAUSES = "S SQ SINV SBARQ";
const PREFERENCES: Readonly<Record<string, readonly string[]>> = {
  S: ["VP", CLAUSES, "SBAR", "ADJP", "NP"],
  SINV: ["VP", VERBS, CLAUSES],
  SQ: ["VP", VERBS, CLAUSES],
  SBAR: [`${CLAUSES} FRAG`, "SBAR"],
  SBARQ: [CLAUSES],
  VP: ["VP", VERBS, "ADJP JJ", "NP"],
  RRC: ["VP", "ADJP", "NP"],
  PRN: [`${CLAUSES} VP`, "NP"],
  NP: [NOUNS, "NP NML", "CD QP", "JJ JJR JJS ADJP"],
  PP: ["IN TO VBG VBN RP", "PP"],
  ADJP: ["JJ JJR JJS VBN VBG", "ADJP"],
  ADVP: ["RB RBR RBS", "ADVP"],
};
const HEAD_LAST: ReadonlySet<string> = new Set(["NP", "ADJP", "ADVP"]);
const ALIASES: Readonly<Record<string, string>> = { NML: "NP", NX: "NP", NAC: "NP", WHNP: "NP", FRAG: "S" };

interface HeadRule {
  readonly ranks: ReadonlyMap<string, number>;
  /** Among equally preferred words, the last wins; among equally preferred phrases, always the first. */
  readonly lastWord: boolean;
}

const RULES: ReadonlyMap<string, HeadRule> = new Map(
  [...Object.keys(PREFERENCES), ...Object.keys(ALIASES)].map((label) => {
    const model = ALIASES[label] ?? label;
    const ranks = PREFERENCES[model].flatMap((group, rank) => group.split(" ").map((child) => [child, rank] as const));
    return [label, { ranks: new Map(ranks), lastWord: HEAD_LAST.has(model) }];
  }),
);
const ANY_WORD = 8;
const PUNCTUATION = 9;

export function headChild(label: string, children: readonly SyntaxNode[]): SyntaxNode {
  let head = children[0];
  if (children.length === 1) return head;
  const rule = RULES.get(label);
  let best = Infinity;
  for (const child of children) {
    const rank = rule?.ranks.get(child.label) ?? (isPunctuation(child.label) ? PUNCTUATION : ANY_WORD);
    if (rank < best || (rank === best && rule?.lastWord && child.children.length === 0)) {
      head = child;
      best = rank;
    }
  }
  return head;
}
