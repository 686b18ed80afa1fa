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
    const match =
      first && first.placement !== "subordinator" ? this.opening({ ...edu, startToken: first.endToken }) : first;
    return match?.placement === "subordinator" ? this.claim(match) : undefined;
  }

  /** The connective that ties an EDU to the text before it. A subordinator cannot reach into an earlier sentence. */
  claimLink(edu: TokenSpan, reach: "sentence" | "text"): ConnectiveMatch | undefined {
    const first = this.opening(edu);
    if (first && (reach === "sentence" || first.placement !== "subordinator")) return this.claim(first);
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
    return connective && { ...connective, startToken, endToken: startToken + connective.words.length };
  }
}
