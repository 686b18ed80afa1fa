import { Features } from "../../learning/features.js";
import { hashString } from "../../learning/hashing.js";
import type { Network } from "../../learning/network.js";
import { isVerb } from "../words.js";
import { Shortlists } from "./shortlists.js";
import type { Shortlist } from "./shortlists.js";
import { NO_WORD } from "./word-forms.js";
import type { WordForm } from "./word-forms.js";

export interface TagSet {
  /** What the network's outputs stand for. */
  readonly tags: readonly string[];
  /** By `tagKey`. */
  readonly tagLists: readonly Shortlist[];
}

/** Tags from left to right, each word once, in the light of the tags before it. */
export class Tagger {
  private readonly features: Features = new Features();
  private readonly sums: Int32Array;
  private readonly shortlists: Shortlists;

  constructor(
    readonly network: Network,
    readonly tagSet: TagSet,
  ) {
    this.sums = new Int32Array(network.width);
    this.shortlists = new Shortlists(tagSet.tagLists);
  }

  /** `corpus` numbers the conventions to follow. */
  tag(forms: readonly WordForm[], corpus: number): string[] {
    const { network, shortlists } = this;
    const { tags } = this.tagSet;
    const state = new TaggingState(forms, corpus);
    return forms.map((form) => {
      const key = tagKey(form);
      if (shortlists.only(key) === undefined) network.evaluate(state.describe(this.features), this.sums);
      const tag = tags[shortlists.best(network, key, 0, tags.length)];
      state.advance(tag);
      return tag;
    });
  }
}

export function tagKey({ word, capital }: WordForm): number {
  return capital ? ~word : word;
}

/** A place in a sentence, with what the tagger remembers of the words before it. */
export class TaggingState {
  private token: number = 0;
  private tag1: number = 0;
  private tag2: number = 0;
  private tag3: number = 0;
  private verbTag: number = 0;
  private verb: WordForm = NO_WORD;
  private quoted: boolean = false;
  /** The share of capitalised words, in thirds, which tells a heading from a name. */
  private readonly capitals: number;

  constructor(
    private readonly forms: readonly WordForm[],
    private readonly corpus: number,
  ) {
    this.capitals = Math.round((3 * forms.filter((form) => form.capital).length) / forms.length);
  }

  advance(tag: string): void {
    const form = this.forms[this.token++];
    this.tag3 = this.tag2;
    this.tag2 = this.tag1;
    this.tag1 = hashString(tag);
    if (isVerb(tag) || tag === "MD" || tag === "TO") {
      this.verb = form;
      this.verbTag = this.tag1;
    }
    if (form.doubleQuote) this.quoted = tag === "``";
  }

  describe(features: Features): Features {
    const { token, corpus, capitals, quoted, tag1, tag2, tag3, verb, verbTag } = this;
    const form = this.at(token);
    const before = this.at(token - 1);
    const after = this.at(token + 1);
    const second = this.at(token + 2);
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
    features.add("second word before", this.at(token - 2).word);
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
    features.add("third word after", this.at(token + 3).word);
    return features;
  }

  private at(token: number): WordForm {
    return token >= 0 && token < this.forms.length ? this.forms[token] : NO_WORD;
  }
}
