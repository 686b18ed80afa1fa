import { Examples } from "../../learning/examples.js";
import { Features } from "../../learning/features.js";
import { trainNetwork } from "../../learning/trainer.js";
import { AnswerCounts, Shortlists } from "./shortlists.js";
import { tagKey, Tagger, TaggingState } from "./tagger.js";
import type { WordForm } from "./word-forms.js";

export interface TaggedExample {
  readonly forms: readonly WordForm[];
  readonly tags: readonly string[];
  readonly corpus: number;
}

const DESIGN = {
  width: 48,
  rate: 0.08,
  caution: 1,
  featureDropout: 0.3,
  unitDropout: 0,
  leastCount: 2,
  mostFeatures: 32_000,
};

/** The tagger gives only the tags of corpus 0. A word of another corpus with another tag teaches nothing. */
export function trainTagger(
  sentences: readonly TaggedExample[],
  epochs: number,
  seed: number,
  onEpoch?: (done: number, total: number) => void,
): Tagger {
  const tags = [...new Set(sentences.flatMap(({ tags, corpus }) => (corpus === 0 ? tags : [])))].sort();
  const indices = new Map(tags.map((tag, index) => [tag, index]));
  const counts = new AnswerCounts();
  for (const sentence of sentences) {
    sentence.forms.forEach((form, token) => {
      const target = indices.get(sentence.tags[token]);
      if (target !== undefined) counts.add(tagKey(form), target);
    });
  }
  const tagLists = counts.shortlists();
  const shortlists = new Shortlists(tagLists);
  const examples = new Examples();
  const features = new Features();
  for (const sentence of sentences) {
    const state = new TaggingState(sentence.forms, sentence.corpus);
    sentence.forms.forEach((form, token) => {
      const target = indices.get(sentence.tags[token]);
      if (target !== undefined && shortlists.only(tagKey(form)) === undefined) {
        examples.add(state.describe(features), [target]);
      }
      state.advance(sentence.tags[token]);
    });
  }
  const network = trainNetwork(examples, { ...DESIGN, choices: [tags.length], epochs }, seed, onEpoch);
  return new Tagger(network, { tags, tagLists });
}
