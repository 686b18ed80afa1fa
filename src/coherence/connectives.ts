import type { Token, TokenSpan } from "../document/document.js";
import type { CoherenceGrammar, Connective } from "./grammar.js";

export interface ConnectiveMatch extends TokenSpan, Connective {}

const WORD = /[\p{L}\p{N}]/u;

/** Finds the connective of one relation after another. No two relations get the same words. */
export class ConnectiveFinder {
  private readonly claimed = new Set<number>();

  constructor(
    private readonly tokens: readonly Token[],
    private readonly connectives: CoherenceGrammar["connectives"],
  ) {}

  /** The subordinator that opens an EDU, perhaps after another connective: "But *when* it rained". */
  claimFronted(edu: TokenSpan): ConnectiveMatch | undefined {
    const first = this.opening(edu);
    const match = first && !isSubordinator(first) ? this.opening({ ...edu, startToken: first.endToken }) : first;
    return match && isSubordinator(match) ? this.claim(match) : undefined;
  }

  /** The connective that ties an EDU to the text before it. A subordinator cannot reach into an earlier sentence. */
  claimLink(edu: TokenSpan, reach: "sentence" | "text"): ConnectiveMatch | undefined {
    const first = this.opening(edu);
    if (first && (reach === "sentence" || !isSubordinator(first))) return this.claim(first);
    return this.claimAdverbial(edu);
  }

  /** It may stand beside another connective, as in "and then", and then makes a relation of its own. */
  claimAdverbial(edu: TokenSpan): ConnectiveMatch | undefined {
    for (let token = edu.startToken; token < edu.endToken; token++) {
      const match = this.matchAt(token, edu.endToken);
      if (match?.placement === "adverbial" && !this.claimed.has(token)) return this.claim(match);
    }
    return undefined;
  }

  private claim(match: ConnectiveMatch): ConnectiveMatch | undefined {
    if (this.claimed.has(match.startToken)) return undefined;
    this.claimed.add(match.startToken);
    return match;
  }

  private opening({ startToken, endToken }: TokenSpan): ConnectiveMatch | undefined {
    for (let token = startToken; token < endToken; token++) {
      if (WORD.test(this.tokens[token].word)) return this.matchAt(token, endToken);
    }
    return undefined;
  }

  private matchAt(startToken: number, limit: number): ConnectiveMatch | undefined {
    const { word, tag } = this.tokens[startToken];
    // "Next year" and "Further work" open with adjectives.
    if (tag.startsWith("JJ")) return undefined;
    const connective = this.connectives
      .get(word)
      ?.find(({ words }) =>
        words.every((part, i) => startToken + i < limit && this.tokens[startToken + i].word === part),
      );
    if (connective?.placement === "preposition" && this.tokens[startToken + connective.words.length]?.tag !== "VBG")
      return undefined;
    return connective && { ...connective, startToken, endToken: startToken + connective.words.length };
  }
}

function isSubordinator({ placement }: Connective): boolean {
  return placement === "subordinator" || placement === "preposition";
}
