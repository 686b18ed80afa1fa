import { readFileSync } from "node:fs";
import { findSynset, LISTS, NO_HYPERNYM, readTable } from "./wordnet-table.js";
import type { WordNetTable } from "./wordnet-table.js";

/**
 * Two words are synonyms when their synsets are equal, and one is a hyponym of the other when its hypernym is the
 * other's synset. The numbers are the table's own, not WordNet's offsets; a noun and a verb never share one.
 */
export interface Sense {
  readonly synset: number;
  /** The first direct hypernym, or for a name the class that it is an instance of. -1 if there is none. */
  readonly hypernym: number;
  /** The lexicographer file: `noun.person`, `verb.communication`. */
  readonly category: string;
}

/** The single-word nouns and verbs of WordNet 3.1 (Fellbaum 1998). */
export interface WordNet {
  /** The most frequent sense of a lower-case word, inflected or not, whose Penn tag is that of a noun or a verb. */
  sense(word: string, tag: string): Sense | undefined;
}

interface Morphology {
  readonly lemmas: number;
  readonly exceptions: number;
  /** An ending and what replaces it, in the order tried. */
  readonly detachments: readonly (readonly [string, string])[];
}

// The rules of detachment of WordNet's morphy.
const NOUN: Morphology = {
  lemmas: LISTS.nouns,
  exceptions: LISTS.nounExceptions,
  detachments: [
    ["s", ""],
    ["ies", "y"],
    ["ses", "s"],
    ["xes", "x"],
    ["zes", "z"],
    ["ches", "ch"],
    ["shes", "sh"],
    ["men", "man"],
  ],
};
const VERB: Morphology = {
  lemmas: LISTS.verbs,
  exceptions: LISTS.verbExceptions,
  detachments: [
    ["ed", "e"],
    ["ed", ""],
    ["ing", "e"],
    ["ing", ""],
    ["s", ""],
    ["ies", "y"],
    ["es", ""],
  ],
};

/** The lexicographer files, by number. */
const CATEGORIES: readonly string[] = `adj.all adj.pert adv.all noun.Tops noun.act noun.animal noun.artifact
  noun.attribute noun.body noun.cognition noun.communication noun.event noun.feeling noun.food noun.group
  noun.location noun.motive noun.object noun.person noun.phenomenon noun.plant noun.possession noun.process
  noun.quantity noun.relation noun.shape noun.state noun.substance noun.time verb.body verb.change verb.cognition
  verb.communication verb.competition verb.consumption verb.contact verb.creation verb.emotion verb.motion
  verb.perception verb.possession verb.social verb.stative verb.weather`.split(/\s+/);

export const WORDNET_FILE = new URL("../../models/wordnet.bin", import.meta.url);

let loaded: WordNet | undefined;

export function loadWordNet(): WordNet {
  return (loaded ??= wordNetFrom(readTable(readFileSync(WORDNET_FILE))));
}

export function wordNetFrom(table: WordNetTable): WordNet {
  return {
    sense(word, tag) {
      const synset = synsetOf(table, word, tag);
      if (synset < 0) return undefined;
      const hypernym = table.hypernyms[synset];
      return {
        synset,
        hypernym: hypernym === NO_HYPERNYM ? -1 : hypernym,
        category: CATEGORIES[table.categories[synset]],
      };
    },
  };
}

/** The tag tells "found" the lemma from "found" the past of "find". Taggers err, so the other reading comes second. */
function synsetOf(table: WordNetTable, word: string, tag: string): number {
  switch (tag) {
    case "NN":
    case "NNP":
      return lemmaFirst(table, word, NOUN);
    case "NNS":
    case "NNPS":
      return inflectionFirst(table, word, NOUN);
    case "VB":
    case "VBP":
      return lemmaFirst(table, word, VERB);
    case "VBD":
    case "VBG":
    case "VBN":
    case "VBZ":
      return inflectionFirst(table, word, VERB);
    default:
      return -1;
  }
}

function lemmaFirst(table: WordNetTable, word: string, morphology: Morphology): number {
  const synset = findSynset(table, word, morphology.lemmas);
  return synset >= 0 ? synset : asInflection(table, word, morphology);
}

function inflectionFirst(table: WordNetTable, word: string, morphology: Morphology): number {
  const synset = asInflection(table, word, morphology);
  return synset >= 0 ? synset : findSynset(table, word, morphology.lemmas);
}

function asInflection(table: WordNetTable, word: string, { lemmas, exceptions, detachments }: Morphology): number {
  let synset = findSynset(table, word, exceptions);
  for (let i = 0; synset < 0 && i < detachments.length; i++) {
    const [ending, replacement] = detachments[i];
    if (word.endsWith(ending)) synset = findSynset(table, word.slice(0, -ending.length) + replacement, lemmas);
  }
  return synset;
}
