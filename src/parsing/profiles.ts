import type { Block, Sentence, SyntaxNode, Token, TokenSpan } from "../document/document.js";
import { cuesAt } from "../grammar/cues.js";
import type { CueEntry, CueLexicon } from "../grammar/cues.js";
import type { Segmentation } from "../segmentation/segmenter.js";
import { firstVerb, subjectOf } from "../syntax/clauses.js";
import { childAt } from "../syntax/nodes.js";
import { isPunctuation } from "../syntax/words.js";

export interface CueMatch extends TokenSpan {
  readonly entry: CueEntry;
}

/** What every recognizer wants to know of an EDU. Token numbers are the document's. */
export interface Profile extends TokenSpan {
  readonly sentence: number;
  readonly block: number;
  readonly blockKind: Block["kind"];
  /** The highest constituent whose head lies in the EDU. */
  readonly top: SyntaxNode;
  readonly headToken: number;
  /** The first token that is not punctuation, if there is one. */
  readonly firstWordToken: number;
  /** The head of the subject, which may lie in an earlier EDU of the sentence. */
  readonly subject: Token | undefined;
  /** The first word of the subject: "this" in "this plan failed". */
  readonly determiner: Token | undefined;
  /** The verb that shows the tense. */
  readonly verb: Token | undefined;
  /** Whether it starts inside quotation marks, or with them. */
  readonly quoted: boolean;
  readonly cues: readonly CueMatch[];
}

export function profileEdus({ document, segments }: Segmentation, lexicon: CueLexicon): Profile[] {
  const { tokens, sentences, blocks } = document;
  let [sentence, block, scanned] = [0, 0, 0];
  let quoted = false;
  return segments.map(({ startToken, endToken }) => {
    while (sentences[sentence].endToken <= startToken) sentence++;
    while (blocks[block].endSentence <= sentence) [block, quoted, scanned] = [block + 1, false, startToken];
    for (; scanned <= startToken; scanned++) {
      const { tag } = tokens[scanned];
      if (tag === "``" || tag === "''") quoted = tag === "``";
    }
    let firstWordToken = startToken;
    while (firstWordToken < endToken - 1 && isPunctuation(tokens[firstWordToken].tag)) firstWordToken++;
    const origin = sentences[sentence].startToken;
    const top = topNode(sentences[sentence], startToken - origin, endToken - origin);
    const subject = subjectOf(top);
    const verb = firstVerb(top);
    const headToken = origin + top.headToken;
    const subjectToken = subject ? origin + subject.headToken : -1;
    return {
      startToken,
      endToken,
      sentence,
      block,
      blockKind: blocks[block].kind,
      top,
      headToken,
      firstWordToken,
      subject: subject && tokens[subjectToken],
      determiner: subject && tokens[origin + subject.startToken],
      verb: verb && tokens[origin + verb.headToken],
      quoted,
      cues: findCues(lexicon, tokens, { startToken, endToken }, subjectToken, headToken),
    };
  });
}

/** Breadth first, among the nodes that overlap the tokens. */
function topNode({ tree }: Sentence, start: number, end: number): SyntaxNode {
  const queue = [tree];
  for (const node of queue) {
    if (node.headToken >= start && node.headToken < end && !isPunctuation(node.label)) return node;
    if (node.children.length === 0) continue;
    for (let at = Math.max(start, node.startToken); at < Math.min(end, node.endToken);) {
      const child = childAt(node, at);
      queue.push(child);
      at = child.endToken;
    }
  }
  return queue[queue.length - 1];
}

/** The start of a unit runs on through its opening marks, conjunctions, adverbs and fillers: "And so, um, if". */
function findCues(
  lexicon: CueLexicon,
  tokens: readonly Token[],
  edu: TokenSpan,
  subjectToken: number,
  headToken: number,
): CueMatch[] {
  const matches: CueMatch[] = [];
  let atStart = true;
  for (let at = edu.startToken; at < edu.endToken;) {
    let endToken = at + 1;
    const before = matches.length;
    for (const entry of cuesAt(lexicon, tokens, at, edu.endToken)) {
      const { position, words } = entry;
      const anchor = position === "subject" ? subjectToken : position === "verb" ? headToken : at;
      if (anchor < at || anchor >= at + words.length || (position === "start" && !atStart)) continue;
      endToken = at + words.length;
      matches.push({ startToken: at, endToken, entry });
    }
    const { tag } = tokens[at];
    const isOpener: boolean = matches.length > before && matches[before].entry.position === "start";
    atStart &&= isOpener || tag === "CC" || tag === "RB" || tag === "UH" || isPunctuation(tag);
    at = endToken;
  }
  return matches;
}
