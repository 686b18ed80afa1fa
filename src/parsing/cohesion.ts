import type { Token } from "../document/document.js";
import { isNoun, isVerb } from "../syntax/words.js";
import type { Profile } from "./profiles.js";
import type { Sense } from "../syntax/wordnet.js";

/** A word's link to the nearest related word in an earlier sentence (Halliday and Hasan 1976). */
export interface Tie {
  readonly kind: "repetition" | "synonym" | "hyponym";
  readonly token: number;
  readonly earlierToken: number;
  readonly edu: number;
  readonly earlierEdu: number;
}

interface Mention {
  readonly token: number;
  readonly edu: number;
  readonly sentence: number;
  /** The latest mention in an earlier sentence. */
  readonly earlier: Mention | undefined;
}

const LIGHT_VERB =
  /^(?:be|is|are|was|were|been|being|am|'[a-z]+|ha(?:ve|s|d|ving)|do(?:es|ne|ing)?|did|g[eo]t(?:s|ting)?|go(?:es|ing|n)?|sa(?:ys?|id))$/;

/** The ties of each EDU's nouns, verbs and adjectives. Following them backwards gives the lexical chains. */
export function cohesiveTies(
  tokens: readonly Token[],
  profiles: readonly Profile[],
  senses: readonly (Sense | undefined)[],
): Tie[][] {
  // Words that WordNet knows are keyed by sense, so that inflections and synonyms meet.
  const mentions = new Map<string | number, Mention>();
  const hyponyms = new Map<string | number, Mention>();
  return profiles.map(({ startToken, endToken, sentence }, edu) => {
    const ties: Tie[] = [];
    const earlierThan = (mention: Mention | undefined): Mention | undefined =>
      mention?.sentence === sentence ? mention.earlier : mention;
    for (let token = startToken; token < endToken; token++) {
      const { word, tag } = tokens[token];
      if (!isNoun(tag) && tag !== "JJ" && (!isVerb(tag) || LIGHT_VERB.test(word))) continue;
      const sense = senses[token];
      const key = sense?.synset ?? word;
      const same = earlierThan(mentions.get(key));
      const related = same ?? (sense && earlierThan(mentions.get(sense.hypernym) ?? hyponyms.get(key)));
      if (related) {
        const kind = !same
          ? "hyponym"
          : tokens[same.token].word.startsWith(word.slice(0, 3))
            ? "repetition"
            : "synonym";
        ties.push({ kind, token, earlierToken: related.token, edu, earlierEdu: related.edu });
      }
      mentions.set(key, { token, edu, sentence, earlier: same });
      if (sense && sense.hypernym >= 0) {
        hyponyms.set(sense.hypernym, { token, edu, sentence, earlier: earlierThan(hyponyms.get(sense.hypernym)) });
      }
    }
    return ties;
  });
}
