import clamp from "lodash/clamp.js";
import mean from "lodash/mean.js";
import type { Coherence } from "./coherence/coherence.js";
import { DEFAULT_PERMUTATIONS, DEFAULT_WEAKEST, MOST_PERMUTATIONS } from "./coherence/defaults.js";
import { examine } from "./coherence/evidence.js";
import type { Parse } from "./coherence/evidence.js";
import { readCoherenceModel, scoreOf } from "./coherence/model.js";
import type { CoherenceModel } from "./coherence/model.js";
import { beats } from "./coherence/ranker.js";
import { permutations, reordered, sentenceText } from "./coherence/reordering.js";
import type { Analysis } from "./document/analysis.js";
import type { Document } from "./document/document.js";
import { InputError } from "./document/input-error.js";
import type { Source } from "./formats/source.js";
import { sigmoid } from "./learning/network.js";
import { seededRandom } from "./learning/random.js";
import { loadParser } from "./parser.js";
import type { Parser } from "./parser.js";
import type { ReadOptions } from "./read-document.js";

export type { Coherence };

export interface ScoreOptions extends ReadOptions {
  /** The text's RST analysis, to spare parsing it. A tree that follows paragraphs moves the score a little. */
  readonly analysis?: Analysis;
  /** Default: 20, fewer past 200 sentences, and none for a model of ratings. */
  readonly shuffles?: number;
  /** How many transitions to list. Default: 3. */
  readonly weakest?: number;
}

export interface Scorer {
  score(input: string | Source | Document, options?: ScoreOptions): Promise<Coherence>;
}

export interface ParserChoice {
  /** Default: that of `loadParser()`. */
  readonly parser?: Parser;
}

/** Shuffles repeat just as much as their original, so beating them would flatter a text past this share. */
const MOST_REPETITION = 0.3;

/** Each shuffle costs a parse, and a long text beats nearly all, so it gets only enough to make up this many sentences. */
const SHUFFLED_SENTENCES = 4000;
const FEWEST_SHUFFLES = 3;

/** `model` is a file that training wrote, or the model itself. Default: the shipped one. */
export async function loadScorer(model?: string | CoherenceModel, choice: ParserChoice = {}): Promise<Scorer> {
  const ranker = typeof model === "object" ? model : readCoherenceModel(model);
  const parser = choice.parser ?? (await loadParser());
  const parse = await greedyParse({ parser });
  const ofOrder = ranker.learnedFrom === "shuffles";
  const scoreOrder = async (document: Document): Promise<number> =>
    scoreOf(ranker, await examine(document, ranker, parse));

  return {
    async score(input, options = {}) {
      const document = await parser.read(input, options);
      const { id, sentences } = document;
      const usual = clamp(Math.floor(SHUFFLED_SENTENCES / sentences.length), FEWEST_SHUFFLES, DEFAULT_PERMUTATIONS);
      const { analysis, shuffles = ofOrder ? usual : 0, weakest = DEFAULT_WEAKEST } = options;
      if (!Number.isInteger(shuffles) || shuffles < 0 || shuffles > MOST_PERMUTATIONS) {
        throw new InputError(`shuffles is a whole number from 0 to ${MOST_PERMUTATIONS}, not ${shuffles}.`);
      }
      if (sentences.length < 2) {
        const reason = "coherence lies between sentences, and this text has only one.";
        return { id, score: null, reason, weakest: [] };
      }
      const evidence = analysis
        ? await examine(document, ranker, async () => analysis)
        : await examine(ofOrder ? reordered(document) : document, ranker, parse);
      const score = scoreOf(ranker, evidence);
      const transitions = evidence
        .fits()
        .map((fit, sentence) => ({ sentence, strength: sigmoid(fit) * (1 - evidence.staleness()[sentence]) }))
        .slice(1)
        .sort((a, b) => a.strength - b.strength)
        .slice(0, weakest)
        .map(({ sentence, strength }) => ({
          sentence,
          before: sentenceText(document, sentences[sentence - 1]),
          after: sentenceText(document, sentences[sentence]),
          strength,
        }));
      const repetition = mean(evidence.staleness());
      if (shuffles === 0 || repetition > MOST_REPETITION) return { id, score, repetition, weakest: transitions };

      // A shuffle has no paragraphs, so it is compared with an original that has none.
      const original = ofOrder && !analysis ? score : await scoreOrder(reordered(document));
      const orders = permutations(sentences.length, shuffles, seededRandom(1));
      let beaten = 0;
      for (const order of orders) if (beats(original, await scoreOrder(reordered(document, order)))) beaten++;
      return {
        id,
        score,
        repetition,
        shuffles: orders.length,
        shufflesBeaten: beaten / orders.length,
        weakest: transitions,
      };
    },
  };
}

/** Coherence is judged on trees from a beam of 1, which is several times cheaper over many permutations. */
export async function greedyParse({ parser }: ParserChoice): Promise<Parse> {
  const loaded = parser ?? (await loadParser());
  return (document) => loaded.parse(document, { beam: 1 });
}
