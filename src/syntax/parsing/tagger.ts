import { Features } from "../../learning/features.js";
import { hashString } from "../../learning/hashing.js";
import type { Network } from "../../learning/network.js";
import { NO_WORD } from "./word-forms.js";
import type { WordForm } from "./word-forms.js";

/** Tags from left to right, each word once, in the light of the tags before it. */
export class Tagger {
  private readonly sums: Int32Array;

  constructor(
    readonly network: Network,
    readonly tags: readonly string[],
  ) {
    this.sums = new Int32Array(network.width);
  }

  tag(forms: readonly WordForm[], corpus: number): string[] {
    const { network, sums, tags } = this;
    return walkWords(forms, corpus, (features) => {
      network.evaluate(features, sums);
      return tags[network.best(0, tags.length)];
    });
  }
}

const features = new Features();

/** Describes each word in turn to `choose`, which gives its tag. `corpus` numbers the conventions to follow. */
export function walkWords(
  forms: readonly WordForm[],
  corpus: number,
  choose: (features: Features, token: number) => string,
): string[] {
  const at = (token: number): WordForm => (token >= 0 && token < forms.length ? forms[token] : NO_WORD);
  const capitals = Math.round((3 * forms.filter((form) => form.capital).length) / forms.length);
  const tags: string[] = [];
  let [tag1, tag2, tag3, verbTag] = [0, 0, 0, 0];
  let verb = NO_WORD;
  let quoted = false;
  for (let token = 0; token < forms.length; token++) {
    const form = forms[token];
    const before = at(token - 1);
    const after = at(token + 1);
    const second = at(token + 2);
    features.clear();
    features.add("corpus", corpus);
    features.add("word", form.word);
    features.addPair("word in this corpus", form.word, corpus);
    features.addPair("word and capital", form.word, form.capital && token > 0);
    features.add("shape", form.shape);
    features.addTriple("capital among capitals", form.capital, capitals, token === 0);
    for (let i = 0; i < form.prefixes.length; i++) features.addPair("prefix", i, form.prefixes[i]);
    for (let i = 0; i < form.suffixes.length; i++) features.addPair("suffix", i, form.suffixes[i]);
    features.add("readings", form.readings);
    features.add("noun category", form.nounCategory);
    features.add("verb category", form.verbCategory);
    features.addPair("quotation", form.doubleQuote, quoted);

    features.add("tag before", tag1);
    features.add("second tag before", tag2);
    features.add("third tag before", tag3);
    features.add("last verb's tag", verbTag);
    features.add("last verb", verb.word);
    features.add("word before", before.word);
    features.add("shape before", before.shape);
    features.add("second word before", at(token - 2).word);
    features.addPair("word and tag before", form.word, tag1);

    features.add("word after", after.word);
    features.add("shape after", after.shape);
    features.add("ending after", after.suffixes[1]);
    features.add("suffix after", after.suffixes[2]);
    features.add("readings after", after.readings);
    features.add("noun category after", after.nounCategory);
    features.addPair("word and word after", form.word, after.word);
    features.add("second word after", second.word);
    features.addPair("second readings after", second.readings, second.capital);
    features.add("third word after", at(token + 3).word);

    const tag = choose(features, token);
    tags.push(tag);
    tag3 = tag2;
    tag2 = tag1;
    tag1 = hashString(tag);
    if (tag.startsWith("VB") || tag === "MD" || tag === "TO") {
      verb = form;
      verbTag = tag1;
    }
    if (form.doubleQuote) quoted = tag === "``";
  }
  return tags;
}
