import type { Sentence } from "../document/document.js";
import { cuesAt } from "../grammar/cues.js";
import type { CueLexicon } from "../grammar/cues.js";
import { pathTo } from "../syntax/nodes.js";
import type { Split } from "./split.js";
import { hostOf } from "./syntax-splits.js";

/**
 * Step 2 of LeThanh et al. 2004, section 2.1: a noun phrase after a strong cue phrase is a unit. Adverbs before the
 * cue belong to it: "a profit, | mainly because of cost cutting".
 */
export function cueSplits(sentence: Sentence, lexicon: CueLexicon): Split[] {
  const { tokens, tree } = sentence;
  const splits: Split[] = [];
  for (let at = 0; at < tokens.length - 1; at++) {
    const entries = cuesAt(lexicon, tokens, at, tokens.length - 1);
    const cue = entries.length > 0 ? entries.find(({ scopes }) => scopes.includes("phrase")) : undefined;
    if (!cue) continue;
    const after = at + cue.words.length;
    const path = pathTo(tree, after);
    // A treebank may bracket the end of the cue with the phrase: (PP as (NP (NP a result) (PP of (NP the storm)))).
    const phrase = path.find(({ label, startToken }) => startToken === after && /^(?:NP|SBAR|S)$/.test(label));
    if (!phrase) continue;
    const depth = path.findLastIndex((node) => node.startToken <= at && /^(?:NP|VP|S|SINV|SQ)$/.test(node.label));
    if (depth < 0 || isPredicate(sentence, at)) continue;
    let startToken = at;
    while (startToken > 0 && isFocusAdverb(sentence, startToken - 1)) startToken--;
    const rule = `strong cue "${cue.phrase}"`;
    splits.push({ startToken, endToken: phrase.endToken, rule, signal: cue, host: hostOf(path[depth], depth) });
    at = after - 1;
  }
  return splits;
}

const FOCUS_ADVERB =
  /^(?:(?:main|large|part|partial|chief|primari|most|sole|simp|mere|pure|possib|probab|presumab|apparent|especial|particular|precise|entire|like)ly|only|just|even|perhaps|maybe|not|also)$/;

function isFocusAdverb({ tokens }: Sentence, at: number): boolean {
  // After a comma, any adverb can only belong with the cue.
  return tokens[at].tag.startsWith("RB") && (FOCUS_ADVERB.test(tokens[at].word) || tokens[at - 1]?.tag === ",");
}

/** In "the delay was due to fog" the phrase completes its clause. */
function isPredicate({ tokens }: Sentence, at: number): boolean {
  do at--;
  while (at >= 0 && tokens[at].tag === "RB");
  return at >= 0 && /^(?:is|are|was|were|be|been|being|'s|'re)$/.test(tokens[at].word);
}
