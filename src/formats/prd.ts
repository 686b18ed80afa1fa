/** Reads the Penn Treebank's `.prd` trees, whose phrases hold bare words: `(S (NP-SBJ The cat) (VP slept) .)`. */
import type { Warn } from "../document/input-error.js";
import { readBrackets } from "./brackets.js";
import type { Bracket } from "./brackets.js";
import { ordinarySpelling, treesOf } from "./ptb.js";
import type { TreebankSentence } from "./ptb.js";

const TRACE = /^\*(?:[A-Z?]+\*)?(?:-\d+)?$/;
/** Elsewhere `0` is a number. */
const TAKES_NULL_WORD = /^(?:SBAR|WH)/;
const PHRASE =
  /^(?:S|SBAR|SBARQ|SINV|SQ|(?:WH)?(?:ADJP|ADVP|NP|PP)|CONJP|FRAG|INTJ|LST|NAC|NML|NX|PRN|PRT|QP|RRC|UCP|VP|X)\b/;

/** `tag` gives the parts of speech of a sentence's words. */
export function readPrd(source: string, tag: (words: string[]) => readonly string[], warn?: Warn): TreebankSentence[] {
  function* tagged(): Generator<Bracket> {
    // Only spaces part the bare words, so a no-break space must part them too.
    for (const bracket of readBrackets(source.replaceAll("\u00a0", " "), warn)) {
      const leaves: Leaf[] = [];
      const tree = withLeaves(bracket, leaves);
      const tags = leaves.length > 0 ? tag(leaves.map(({ children }) => ordinarySpelling(children[0]))) : [];
      leaves.forEach((leaf, i) => (leaf.label = tags[i]));
      yield tree;
    }
  }
  return treesOf(tagged(), source, warn);
}

interface Leaf {
  label: string;
  readonly offset: number;
  readonly children: [string];
}

/** Puts each word in a bracket of its own, and lists those that are no traces. */
function withLeaves(bracket: Bracket, leaves: Leaf[]): Bracket {
  const { label, offset, children } = bracket;
  const leafOf = (word: string): Leaf => {
    const leaf: Leaf = { label: "-NONE-", offset, children: [word] };
    if (!TRACE.test(word) && !(word === "0" && TAKES_NULL_WORD.test(label))) leaves.push(leaf);
    return leaf;
  };
  if (label === "-NONE-") return bracket;
  if (children.length === 1 && typeof children[0] === "string" && !PHRASE.test(label)) return leafOf(children[0]);
  return {
    label,
    offset,
    children: children.map((child) => (typeof child === "string" ? leafOf(child) : withLeaves(child, leaves))),
  };
}
