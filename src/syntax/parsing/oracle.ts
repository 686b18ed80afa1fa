import type { SyntaxNode } from "../../document/document.js";
import { COMBINE, LABEL, SHIFT } from "./spans.js";
import type { Span } from "./spans.js";

/** The phrases of a gold tree over one span, as names for `category`, and the function tags of the outermost. */
export interface GoldPhrase {
  readonly startToken: number;
  readonly endToken: number;
  readonly label: string;
  readonly functions: string;
  readonly parent: GoldPhrase | undefined;
}

/** The dynamic oracle of Cross and Huang (2016): from any stack, it loses no gold phrase that can still be built. */
export class Oracle {
  readonly phrases: GoldPhrase[] = [];
  /** The smallest phrase over each token. */
  private readonly lowest: (GoldPhrase | undefined)[] = [];

  constructor(tree: SyntaxNode) {
    this.collect(tree, undefined);
  }

  phraseAt({ startToken, endToken }: Span): GoldPhrase | undefined {
    let phrase = this.lowest[endToken - 1];
    while (phrase && phrase.startToken > startToken) phrase = phrase.parent;
    return phrase?.startToken === startToken && phrase.endToken === endToken ? phrase : undefined;
  }

  /** Where both moves keep every phrase in reach it combines, so a phrase gathers its children from the left. */
  move(top: Span): number {
    const label = this.phraseAt(top) ? LABEL : 0;
    let opener: Span = top;
    for (let phrase = this.lowest[top.endToken - 1]; phrase; phrase = phrase.parent) {
      while (opener.below && opener.below.startToken >= phrase.startToken) {
        opener = opener.below;
      }
      if (opener.startToken !== phrase.startToken) continue;
      if (opener !== top) return label + COMBINE;
      if (phrase.endToken > top.endToken) return label + SHIFT;
    }
    return label + COMBINE;
  }

  private collect(node: SyntaxNode, parent: GoldPhrase | undefined): void {
    const chain: string[] = [];
    let inner = node;
    for (; inner.children.length === 1; inner = inner.children[0]) chain.push(inner.label);
    if (inner.children.length > 0) chain.push(inner.label);
    const { startToken, endToken } = node;
    let phrase = parent;
    if (chain.length > 0) {
      phrase = { startToken, endToken, label: chain.join(" "), functions: node.functions.join("-"), parent };
      this.phrases.push(phrase);
    }
    if (inner.children.length === 0) this.lowest[startToken] = phrase;
    for (const child of inner.children) this.collect(child, phrase);
  }
}
