import type { Block, Document, Sentence, SyntaxNode, Token } from "../document/document.js";
import type { TextBlock } from "./layout.js";

/** A sentence whose tokens have their offsets, but which is not yet part of a document. */
export interface PlacedSentence {
  readonly tokens: readonly Token[];
  readonly tree: SyntaxNode;
}

const LONGEST_HEADING = 24;

/** Numbers the tokens, and groups the sentences by the block in which each starts. */
export function assembleDocument(
  id: string,
  text: string,
  placed: readonly PlacedSentence[],
  layout: readonly TextBlock[],
): Document {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  const blocks: Block[] = [];
  let block = 0;
  let startSentence = 0;
  const closeBlock = (): void => {
    if (startSentence === sentences.length) return;
    const { kind, depth } = layout[block];
    const isHeading =
      kind === "paragraph" && sentences.length === startSentence + 1 && looksLikeHeading(sentences[startSentence]);
    blocks.push({ kind: isHeading ? "heading" : kind, depth, startSentence, endSentence: sentences.length });
    startSentence = sentences.length;
  };
  for (const sentence of placed) {
    for (; block + 1 < layout.length && layout[block + 1].start <= sentence.tokens[0].start; block++) closeBlock();
    const startToken = tokens.length;
    for (const token of sentence.tokens) tokens.push(token);
    sentences.push({ startToken, endToken: tokens.length, tokens: sentence.tokens, tree: sentence.tree });
  }
  closeBlock();
  return { id, text, tokens, sentences, blocks };
}

/** A short sentence that stands alone and does not end as a sentence does. */
function looksLikeHeading({ tokens }: Sentence): boolean {
  const last = tokens.findLast(({ tag }) => tag !== "''" && tag !== "-RRB-");
  return tokens.length <= LONGEST_HEADING && last !== undefined && /[\p{L}\p{N}]$/u.test(last.word);
}
