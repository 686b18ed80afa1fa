import type { SyntaxNode } from "../../document/document.js";
import { InputError } from "../../document/input-error.js";
import type { Progress } from "../../document/progress.js";
import type { Dependency } from "./dependency-features.js";
import { Oracle } from "./oracle.js";
import type { SpanParser } from "./span-parser.js";
import { taggedSentence } from "./tagged-sentence.js";
import type { TaggedSentence } from "./tagged-sentence.js";
import type { Tagger } from "./tagger.js";
import { trainParser } from "./train-parser.js";
import type { ParsedExample } from "./train-parser.js";
import { trainTagger } from "./train-tagger.js";
import { wordForm } from "./word-forms.js";

/** A sentence without a tree teaches only the tagger, unless its dependencies can be converted. */
export interface TrainingSentence {
  readonly words: readonly string[];
  readonly tags: readonly string[];
  readonly tree?: SyntaxNode;
  readonly dependencies?: readonly Dependency[];
}

export interface TrainingOptions {
  readonly epochs: number;
  readonly seed: number;
  readonly progress?: Progress;
}

const WIDTH = 64;
const CONVERTER = { width: 48, epochs: 3 };
const TAGGING_FOLDS = 2;
const MOST_TAGGER_EPOCHS = 6;

/**
 * Each corpus's number is a feature, which absorbs its differences of annotation. The result follows the first corpus.
 * The parser learns from the tags of taggers that have not seen the sentence, so that it knows their errors.
 */
export function trainSyntax(
  corpora: readonly (readonly TrainingSentence[])[],
  { epochs, seed, progress }: TrainingOptions,
): { tagger: Tagger; parser: SpanParser } {
  if (!corpora[0]?.some(({ tree }) => tree?.children.length)) {
    throw new InputError("the first corpus has no phrases to learn from. Name a corpus of Penn trees first.");
  }
  const stage = (name: string) => (done: number, total: number) => progress?.(name, done, total);
  const convert = trainConverter(corpora[0], seed, stage("learning to convert dependencies"));
  const sentences = corpora.flatMap((sentences, corpus) =>
    sentences.map((sentence) => {
      const { words, tags, tree = convert(sentence) } = sentence;
      return { forms: words.map(wordForm), tags, tree, corpus };
    }),
  );
  const tagger = trainTagger(sentences, Math.min(epochs, MOST_TAGGER_EPOCHS), seed, stage("training the tagger"));
  const examples: ParsedExample[] = [];
  for (let fold = 0; fold < TAGGING_FOLDS; fold++) {
    const others = sentences.filter((_, i) => i % TAGGING_FOLDS !== fold);
    const foldTagger = others.some(({ corpus }) => corpus === 0) ? trainTagger(others, 1, seed) : tagger;
    sentences.forEach(({ forms, tree, corpus }, i) => {
      if (!tree || i % TAGGING_FOLDS !== fold) return;
      examples.push({ sentence: taggedSentence(forms, foldTagger.tag(forms, 0), corpus), oracle: new Oracle(tree) });
    });
  }
  return { tagger, parser: trainParser(examples, { width: WIDTH, epochs, seed }, stage("training the parser")) };
}

/** Learns from the sentences that have both kinds of tree to give a phrase tree to those that have dependencies alone. */
function trainConverter(
  sentences: readonly TrainingSentence[],
  seed: number,
  onEpoch?: (done: number, total: number) => void,
): (sentence: TrainingSentence) => SyntaxNode | undefined {
  const withDependencies = ({ words, tags, dependencies }: TrainingSentence): TaggedSentence => ({
    ...taggedSentence(words.map(wordForm), tags, 0),
    dependencies,
  });
  const paired = sentences.filter(({ tree, dependencies }) => tree?.children.length && dependencies);
  let converter: SpanParser | undefined;
  return (sentence) => {
    if (!sentence.dependencies || paired.length === 0) return undefined;
    converter ??= trainParser(
      paired.map((pair) => ({ sentence: withDependencies(pair), oracle: new Oracle(pair.tree as SyntaxNode) })),
      { ...CONVERTER, seed },
      onEpoch,
    );
    return converter.parse(withDependencies(sentence));
  };
}
