import type { Sentence, SyntaxNode } from "../document/document.js";
import type { Rule } from "../grammar/rules.js";
import { matchPattern } from "../syntax/pattern.js";
import type { Trail } from "../syntax/pattern.js";
import type { Host, Split } from "./split.js";

/** Step 1 of LeThanh et al. 2004, section 2.1: the first rule that matches at a node decides whether it is a unit. */
export function syntaxSplitter(rules: readonly Rule[]): (sentence: Sentence) => Split[] {
  const all = rules.flatMap((rule) => rule.patterns.map((pattern) => ({ rule, pattern })));
  const allows = (labels: readonly string[] | undefined, label: string): boolean => labels?.includes(label) ?? true;
  /** The patterns that can match at a node, by its host's label and then its own. */
  const candidatesUnder = memoize((hostLabel: string) =>
    memoize((label: string) =>
      all.filter(({ pattern }) => allows(pattern.frames[0].labels, hostLabel) && allows(pattern.labels, label)),
    ),
  );

  return (sentence) => {
    const splits: Split[] = [];
    const trail: Trail = { ancestors: [], indexes: [] };
    const visit = (host: SyntaxNode): void => {
      const depth = trail.ancestors.push(host) - 1;
      const candidatesFor = candidatesUnder(host.label);
      for (let index = 0; index < host.children.length; index++) {
        const node = host.children[index];
        trail.indexes[depth] = index;
        for (const { rule, pattern } of candidatesFor(node.label)) {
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

/** A treebank has some eighty labels. Any beyond this many are not kept, so odd input cannot fill a server's memory. */
const MOST_LABELS = 200;

function memoize<Result>(find: (label: string) => Result): (label: string) => Result {
  const known = new Map<string, Result>();
  return (label) => {
    let result = known.get(label);
    if (result !== undefined) return result;
    result = find(label);
    if (known.size < MOST_LABELS) known.set(label, result);
    return result;
  };
}
