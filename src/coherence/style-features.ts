/** Raters' grades of cohesion go with the general quality of the writing. These features measure that, and no order. */
import meanBy from "lodash/meanBy.js";
import type { Document, Token } from "../document/document.js";
import { loadWordNet } from "../syntax/wordnet.js";
import { isPunctuation } from "../syntax/words.js";
import type { FeatureValues } from "./feature-values.js";
import type { CoherenceGrammar } from "./grammar.js";
import { profileOf } from "./sentence-profile.js";

const CHECKED_TAG = /^(?:NNS?|VB.?)$/;
const OPEN_CLASS_TAG = /^(?:NN|VB|JJ|CD)/;
const RUN_ON_TOKENS = 45;

export function styleFeatures(document: Document, { connectives, closedClass }: CoherenceGrammar): FeatureValues {
  const { text, tokens, sentences, blocks } = document;
  const wordnet = loadWordNet();
  const words = tokens.filter(({ tag }) => !isPunctuation(tag));
  const profiles = sentences.map(profileOf);
  const share = <T>(items: readonly T[], test: (item: T) => boolean): number =>
    items.filter(test).length / Math.max(1, items.length);
  const variety = (items: readonly string[]): number => new Set(items).size / Math.sqrt(1 + items.length);
  const isLowerCase = ({ start }: Token): boolean => /\p{Ll}/u.test(text.charAt(start));
  const isUnknown = ({ word, tag }: Token): boolean =>
    CHECKED_TAG.test(tag) && !closedClass.has(word) && !wordnet.sense(word, "NNS") && !wordnet.sense(word, "VBD");
  const connectiveWords = words.filter(({ word }) => connectives.get(word)?.some(({ words }) => words.length === 1));
  const measures = {
    words: Math.log(1 + words.length),
    sentences: Math.log(sentences.length),
    paragraphs: Math.log(Math.min(blocks.length, 6)),
    "one-sentence paragraphs": share(blocks, (block) => block.endSentence === block.startSentence + 1),
    "sentence length": meanBy(sentences, (sentence) => Math.log(sentence.tokens.length)),
    "run-on sentences": share(sentences, (sentence) => sentence.tokens.length > RUN_ON_TOKENS),
    fragments: share(profiles, ({ subject }) => subject === undefined),
    "lower-case openings": share(sentences, (sentence) => isLowerCase(sentence.tokens[0])),
    "lower-case I": Number(words.some((token) => token.word === "i" && isLowerCase(token))),
    "unknown words": Math.sqrt(share(words, isUnknown)),
    "long words": share(words, ({ word }) => word.length >= 8),
    commas: share(tokens, ({ word }) => word === ","),
    "unspaced punctuation": Math.sqrt((text.match(/\p{L}[,.]\p{L}| [,.]/gu)?.length ?? 0) / sentences.length),
    vocabulary: variety(words.map(({ word }) => word)),
    "tag variety": variety(tokens.map(({ tag }, index) => `${tokens[index - 1]?.tag} ${tag}`)),
    "opening variety": variety(profiles.map(({ longOpening }) => longOpening)),
    "connective variety": variety(connectiveWords.map(({ word }) => word)),
    "introductory phrases": share(sentences, (sentence) =>
      sentence.tokens.slice(1, 5).some(({ word }) => word === ","),
    ),
  };
  return new Map(Object.entries(measures).map(([name, value]) => [`style ${name}`, value]));
}

/** Which words a text uses, and which short runs of function words and tags. The vector has length 1. */
export function phrasingFeatures({ sentences }: Document): FeatureValues {
  const names = new Set<string>();
  for (const { tokens } of sentences) {
    const frame = ["^", "^", ...tokens.map(({ word, tag }) => (OPEN_CLASS_TAG.test(tag) ? tag : word))];
    tokens.forEach(({ word, tag }, index) => {
      names.add(`phrasing word ${word}`);
      names.add(`phrasing pair ${frame[index + 1]} ${frame[index + 2]}`);
      names.add(`phrasing tags ${tokens[index - 2]?.tag} ${tokens[index - 1]?.tag} ${tag}`);
    });
  }
  return new Map([...names].map((name) => [name, names.size ** -0.5]));
}
