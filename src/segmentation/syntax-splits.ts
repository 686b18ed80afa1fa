import type { Sentence, SyntaxNode } from "../document/document.js";
import type { Rule } from "../grammar/rules.js";
import { matchPattern } from "../syntax/pattern.js";
import type { Pattern, Trail } from "../syntax/pattern.js";
import type { Host, Split } from "./split.js";

/** Step 1 of LeThanh et al. 2004, section 2.1: the first rule that matches at a node decides whether it is a unit. */
export function syntaxSplitter(rules: readonly Rule[]): (sentence: Sentence) => Split[] {
  const all = rules.flatMap((rule) => rule.patterns.map((pattern) => ({ rule, pattern })));
  const byLabel = new Map<string, { rule: Rule; pattern: Pattern }[]>();

  return (sentence) => {
    const splits: Split[] = [];
    const trail: Trail = { ancestors: [], indexes: [] };
    const visit = (host: SyntaxNode): void => {
      const depth = trail.ancestors.push(host) - 1;
      for (let index = 0; index < host.children.length; index++) {
        const node = host.children[index];
        trail.indexes[depth] = index;
        let candidates = byLabel.get(node.label);
        if (!candidates) {
          candidates = all.filter(({ pattern }) => pattern.labels?.includes(node.label) ?? true);
          byLabel.set(node.label, candidates);
        }
        for (const { rule, pattern } of candidates) {
          const end = matchPattern(pattern, trail, sentence);
          if (end < 0) continue;
          const { name, signal } = rule;
          const { endToken } = host.children[end - 1];
          if (signal)
            splits.push({ startToken: node.startToken, endToken, rule: name, signal, host: hostOf(host, depth) });
          break;
        }
        if (node.children.length > 0) visit(node);
      }
      trail.ancestors.pop();
    };
    visit(sentence.tree);
    return splits;
  };
}

export function hostOf({ label, startToken, endToken, headToken }: SyntaxNode, depth: number): Host {
  return { label, startToken, endToken, headToken, depth };
}
