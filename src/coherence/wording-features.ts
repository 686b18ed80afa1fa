import type { Document, Sentence, SyntaxNode } from "../document/document.js";
import { addTo } from "./feature-values.js";
import type { FeatureValues } from "./feature-values.js";
import { profileOf } from "./sentence-profile.js";

/** A sentence's words, named for each place in which they count. */
type Names = Readonly<Record<"late" | "first" | "last", readonly string[]>>;

const knownNames = new WeakMap<SyntaxNode, Names>();

/**
 * Which words come early or late, which open and close a text, and which subjects and verbs follow which. They carry
 * the conventions of one kind of text, as do the content models of Barzilay and Lee (2004).
 */
export function wordingFeatures({ sentences }: Document): FeatureValues {
  const features = new Map<string, number>();
  const last = sentences.length - 1;
  sentences.forEach((sentence, index) => {
    const names = namesOf(sentence);
    const weight = 1 / Math.sqrt(names.late.length * sentences.length);
    for (const name of names.late) addTo(features, name, 4 * weight * (index / Math.max(1, last) - 0.5));
    if (index === 0) for (const name of names.first) addTo(features, name, weight);
    if (index === last) for (const name of names.last) addTo(features, name, weight);
    if (index === 0) return;
    const [before, after] = [profileOf(sentences[index - 1]), profileOf(sentence)];
    addTo(features, `wording verbs ${before.verb} ${after.verb}`, 2 * weight);
    addTo(features, `wording subjects ${before.subject?.term} ${after.subject?.term}`, 2 * weight);
    for (const term of after.terms.keys()) if (before.terms.has(term)) addTo(features, `wording kept ${term}`, weight);
  });
  return features;
}

function namesOf(sentence: Sentence): Names {
  let names = knownNames.get(sentence.tree);
  if (names) return names;
  const { terms, markers, longOpening, tense, references } = profileOf(sentence);
  const phrases = references.flatMap(({ form, term }) => (term === undefined ? [] : `${form} ${term}`));
  const words = [...new Set([...terms.keys(), ...markers, ...phrases, `opening ${longOpening}`, `tense ${tense}`])];
  const named = (place: string): string[] => words.map((word) => `wording ${place} ${word}`);
  knownNames.set(sentence.tree, (names = { late: named("late"), first: named("first"), last: named("last") }));
  return names;
}
