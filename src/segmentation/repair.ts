import type { Token } from "../document/document.js";
import { isOpening, isPunctuation } from "../syntax/words.js";
import type { Split } from "./split.js";

/**
 * The post-process of LeThanh et al. 2004, section 2.1. A rule cuts at constituents, which can strand punctuation and
 * connectives; here each joins the unit that it belongs to. The words of a host stay with the clause around them, so
 * "built a mall on | some land | he owns" never arises. Splits come out outermost first, in text order.
 */
export function repairSplits(splits: readonly Split[], tokens: readonly Token[]): Split[] {
  const repaired: Split[] = [];
  const open: Split[] = [];
  for (const split of splits.toSorted((a, b) => a.startToken - b.startToken || b.endToken - a.endToken)) {
    const before = repaired.at(-1);
    let startToken = unitStart(tokens, split.startToken, split.endToken > split.host.headToken);
    const endToken = unitEnd(tokens, split.endToken, startToken);
    while (open.length > 0 && open[open.length - 1].endToken <= Math.max(startToken, split.startToken)) {
      startToken = Math.max(startToken, (open.pop() as Split).endToken);
    }
    const floor = Math.max(open.at(-1)?.startToken ?? 0, before && before.endToken <= startToken ? before.endToken : 0);
    if (startToken < floor || !hasWord(tokens, floor, startToken)) startToken = floor;
    const outer = open.at(-1) ?? { startToken: 0, endToken: tokens.length };
    const unit = { ...split, startToken, endToken: Math.min(endToken, outer.endToken) };
    const isWhole = unit.startToken === outer.startToken && unit.endToken === outer.endToken;
    if (isWhole || !hasWord(tokens, unit.startToken, unit.endToken)) continue;
    repaired.push(unit);
    open.push(unit);
  }
  return repaired;
}

function hasWord(tokens: readonly Token[], start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (!isPunctuation(tokens[at].tag)) return true;
  return false;
}

function isDash({ word, tag }: Token): boolean {
  return tag === ":" && /^[-–]+$/.test(word);
}

/** Closing punctuation ends the unit before; a conjunction or an opening mark starts this one. A unit that precedes
 * its host's head takes no conjunction: in "but | if it rains, | we stay", "but" belongs to the host. */
function unitStart(tokens: readonly Token[], start: number, takesConjunction: boolean): number {
  while (start < tokens.length - 1 && isClosing(tokens[start]) && !isDash(tokens[start])) start++;
  for (let at = start - 1; at >= 0; at--) {
    const { tag } = tokens[at];
    if (!takesConjunction && !isOpening(tag)) break;
    if (tag === "CC" || isOpening(tag) || isLinkAfterComma(tokens, at)) start = at;
    else if (tag !== "RB" && tag !== "UH" && !(tag === "," && /^(?:CC|UH)$/.test(tokens[at - 1]?.tag))) break;
  }
  return start;
}

/** Parsers often leave the "so" of "it rained, so we left" between the two clauses. */
function isLinkAfterComma(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  return word === "so" || (word === "then" && tokens[at - 1]?.tag === ",");
}

function unitEnd(tokens: readonly Token[], end: number, start: number): number {
  while (end < tokens.length && isClosing(tokens[end])) end++;
  while (end - 1 > start && isOpening(tokens[end - 1].tag)) end--;
  return hasWord(tokens, end, tokens.length) ? end : tokens.length;
}

function isClosing(token: Token): boolean {
  return isPunctuation(token.tag) && !isOpening(token.tag);
}
