import { roughly } from "../../learning/features.js";
import { isNoun, isVerb } from "../words.js";
import type { Dependency } from "./dependency-features.js";
import { category } from "./spans.js";
import type { Category } from "./spans.js";
import { NO_WORD } from "./word-forms.js";
import type { WordForm } from "./word-forms.js";

/** A token, with a summary of what follows, which a parser that reads from the left cannot otherwise see. */
export interface Position {
  readonly form: WordForm;
  readonly tag: Category;
  /** The next three landmarks from here on: verbs, conjunctions, punctuation and words that open clauses. */
  readonly landmark1: number;
  readonly landmark2: number;
  readonly landmark3: number;
  readonly landmarkDistance: number;
  /** The tag of the word after the first landmark. */
  readonly afterLandmark: number;
  /** The last noun of the next run of nouns, and the tag after it. */
  readonly noun: WordForm;
  readonly afterNoun: number;
  /** How many finite verbs remain, less the words that announce one. */
  readonly freeVerbs: number;
  /** The tag after the next coordinating conjunction, and how many commas come first. */
  readonly conjunct: number;
  readonly commas: number;
}

interface TagKind {
  readonly category: Category;
  readonly landmark: number;
  readonly noun: boolean;
  readonly verbs: number;
}

const FINITE: ReadonlySet<string> = new Set(["VBD", "VBP", "VBZ", "MD"]);
const RELATIVE: ReadonlySet<string> = new Set(["WDT", "WP", "WP$", "WRB"]);
const LANDMARKS: ReadonlySet<string> = new Set([",", ".", ":", "``", "''", "-LRB-", "-RRB-", "CC", "TO"]);
const MOST_TAGS = 1000;
const kinds = new Map<string, TagKind>();

function kindOf(tag: string): TagKind {
  let kind = kinds.get(tag);
  if (kind) return kind;
  const group = FINITE.has(tag) ? "finite" : RELATIVE.has(tag) ? "wh" : LANDMARKS.has(tag) || isVerb(tag) ? tag : "";
  kind = {
    category: category(tag),
    landmark: group === "" ? 0 : category(group).hash,
    noun: isNoun(tag) || tag === "PRP" || tag === "CD",
    verbs: FINITE.has(tag) ? 1 : RELATIVE.has(tag) ? -1 : 0,
  };
  if (kinds.size < MOST_TAGS) kinds.set(tag, kind);
  return kind;
}

export const OUTSIDE: Position = {
  form: NO_WORD,
  tag: category(""),
  landmark1: 0,
  landmark2: 0,
  landmark3: 0,
  landmarkDistance: 0,
  afterLandmark: 0,
  noun: NO_WORD,
  afterNoun: 0,
  freeVerbs: 0,
  conjunct: 0,
  commas: 0,
};

/** A model follows the conventions of the first corpus that it was trained on. */
export const MAIN_CORPUS = 0;

export interface TaggedSentence {
  readonly positions: readonly Position[];
  readonly tags: readonly string[];
  /** Known only when a dependency treebank is converted. */
  readonly dependencies?: readonly Dependency[];
  /** Numbers the conventions to follow. */
  readonly corpus: number;
  /** For each boundary between tokens, 1 if a quotation is open there, plus 2 if a bracket is. */
  readonly open: readonly number[];
  /** For each boundary, the finite verbs before it less the words that announce one. Under 1, the main verb is to come. */
  readonly verbsSoFar: readonly number[];
}

export function taggedSentence(forms: readonly WordForm[], tags: readonly string[], corpus: number): TaggedSentence {
  const positions: Position[] = [];
  let next = OUTSIDE;
  let [distance, nounFollows] = [0, false];
  for (let token = forms.length - 1; token >= 0; token--) {
    const tag = tags[token];
    const { category, landmark, noun, verbs } = kindOf(tag);
    const lastNoun = noun && !nounFollows;
    distance = landmark ? 0 : distance + 1;
    nounFollows = noun;
    next = {
      form: forms[token],
      tag: category,
      landmark1: landmark || next.landmark1,
      landmark2: landmark ? next.landmark1 : next.landmark2,
      landmark3: landmark ? next.landmark2 : next.landmark3,
      landmarkDistance: roughly(distance),
      afterLandmark: landmark ? next.tag.hash : next.afterLandmark,
      noun: lastNoun ? forms[token] : next.noun,
      afterNoun: lastNoun ? next.tag.hash : next.afterNoun,
      freeVerbs: Math.max(0, Math.min(3, next.freeVerbs + verbs)),
      conjunct: tag === "CC" ? next.tag.hash : next.conjunct,
      commas: tag === "CC" ? 0 : Math.min(3, next.commas + (tag === "," ? 1 : 0)),
    };
    positions.push(next);
  }
  const [open, verbsSoFar] = [[0], [0]];
  let [quoted, bracketed] = [0, 0];
  for (const tag of tags) {
    if (tag === "``" || tag === "''") quoted = tag === "``" ? 1 : 0;
    if (tag === "-LRB-" || tag === "-RRB-") bracketed = tag === "-LRB-" ? 1 : 0;
    open.push(quoted + 2 * bracketed);
    verbsSoFar.push(Math.max(-2, Math.min(2, verbsSoFar[verbsSoFar.length - 1] + kindOf(tag).verbs)));
  }
  return { positions: positions.reverse(), tags, corpus, open, verbsSoFar };
}
