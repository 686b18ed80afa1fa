import type { Sentence, SyntaxNode, Token } from "../document/document.js";
import { roughly } from "../learning/features.js";
import { hashString, mix } from "../learning/hashing.js";
import { loadWordNet } from "../syntax/wordnet.js";
import { isNoun, isPunctuation, isVerb } from "../syntax/words.js";
import { loadCoherenceGrammar } from "./grammar.js";
import { mentionsOf, nounRoles } from "./mentions.js";
import type { GrammaticalRole, Mention } from "./mentions.js";
import { stemOfWord, termsOf } from "./terms.js";

/** What can be said of a sentence wherever it stands. */
export interface SentenceProfile {
  /** Of its words, for an order of sentences that owes nothing to the text. */
  readonly hash: number;
  /** Its terms and numbers, each once. */
  readonly terms: ReadonlyMap<string, TermUse>;
  /** With repeats. */
  readonly termCount: number;
  readonly references: readonly Reference[];
  /** The reference of the main clause's subject. */
  readonly subject: Reference | undefined;
  /** Its pronouns, each by the nominative form. */
  readonly pronouns: ReadonlySet<string>;
  /** The kinds of thing that a later pronoun could refer to: `person`, `name`, `plural`, `thing`. */
  readonly antecedents: ReadonlySet<string>;
  /** Function words and adverbs, each once. */
  readonly markers: ReadonlySet<string>;
  /** WordNet's synsets and hypernyms of its nouns and verbs, with the term of each. */
  readonly senses: ReadonlyMap<number, string>;
  /** WordNet's lexicographer files of its nouns and verbs. */
  readonly topics: ReadonlySet<string>;
  /** The first letters of its longer terms, with the term of each. They link "Japan" and "Japanese". */
  readonly roots: ReadonlyMap<string, string>;
  /** Its pairs of neighbouring words, hashed. */
  readonly wordPairs: ReadonlySet<number>;
  /** The first year that it names. */
  readonly year: number | undefined;
  /** The first word, and the first two, with tags in the place of open-class words. */
  readonly opening: string;
  readonly longOpening: string;
  readonly ending: string;
  /** The categories under the root. */
  readonly shape: string;
  readonly tense: string;
  readonly verb: string;
  /** The first and last quotation marks' tags, if it has any. */
  readonly quotes: readonly string[];
  readonly length: number;
}

export interface TermUse {
  /** `name`, `noun`, `number`, `verb` or `modifier`. */
  readonly kind: string;
  /** The highest role that it has as a noun. */
  readonly role: GrammaticalRole | undefined;
  /** How often it stands as a noun. */
  readonly nounCount: number;
  /** The third of the sentence in which it first stands. */
  readonly third: number;
}

/** A noun phrase, as a way of referring. */
export interface Reference {
  /** A pronoun, a determiner, `name`, or the tag of a bare head. */
  readonly form: string;
  /** The term of its head, or of a name's most telling word. A pronoun has none. */
  readonly term: string | undefined;
  readonly head: string;
  readonly role: GrammaticalRole;
  /** How many open-class words it has, up to the head. */
  readonly size: number;
  /** What follows the head: a comma, a preposition, or nothing. */
  readonly sequel: string;
  readonly category: string | undefined;
}

const NOMINATIVES: ReadonlyMap<string, string> = new Map(
  ["i me my", "we us our", "you your", "he him his", "she her", "it its", "they them their"].flatMap((line) =>
    line.split(" ").map((form, _, [nominative]) => [form, nominative] as const),
  ),
);
/** Highest first. */
const ROLES: readonly GrammaticalRole[] = ["S", "O", "X"];

const ROOT_LETTERS = 5;
const YEAR = /^(?:1\d|20)\d\d$/;

const profiles = new WeakMap<SyntaxNode, SentenceProfile>();

/** Made once for a sentence and all its moved copies, which share a tree. */
export function profileOf(sentence: Sentence): SentenceProfile {
  let profile = profiles.get(sentence.tree);
  if (!profile) profiles.set(sentence.tree, (profile = makeProfile(sentence)));
  return profile;
}

function makeProfile(sentence: Sentence): SentenceProfile {
  const { tokens, tree } = sentence;
  const wordnet = loadWordNet();
  const stems = termsOf(tokens, loadCoherenceGrammar().closedClass);
  const mentions = mentionsOf(sentence);
  const roles = nounRoles(sentence, mentions);
  const terms = new Map<string, TermUse>();
  const [pronouns, markers, topics] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const senses = new Map<number, string>();
  const categories: (string | undefined)[] = [];
  const quotes: string[] = [];
  let termCount = 0;
  tokens.forEach(({ word, tag }, index) => {
    const term = tag === "CD" ? word : stems[index];
    if (term === undefined || tag.startsWith("RB")) markers.add(word);
    if (tag === "``" || tag === "''") quotes[quotes.length === 0 ? 0 : 1] = tag;
    if (tag.startsWith("PRP")) pronouns.add(NOMINATIVES.get(word) ?? "other");
    if (term === undefined) return;
    termCount++;
    const third = Math.floor((3 * index) / tokens.length);
    const use = terms.get(term) ?? { kind: kindOf(tag), role: undefined, nounCount: 0, third };
    const role = ROLES.find((name) => name === use.role || name === roles[index]);
    terms.set(term, { ...use, role, nounCount: use.nounCount + Number(isNoun(tag)) });
    const sense = wordnet.sense(word, tag);
    if (!sense) return;
    topics.add((categories[index] = sense.category));
    senses.set(sense.synset, term);
    if (sense.hypernym >= 0) senses.set(sense.hypernym, term);
  });

  const references = mentions.map((mention) => referenceOf(mention, tokens, stems, categories[mention.headToken]));
  const subject = references[mentions.findIndex(({ phrase }) => tree.children.includes(phrase))];
  const words = tokens.filter(({ tag }) => !isPunctuation(tag));
  const [first, second] = words.slice(0, 2).map(({ word, tag }) => (/^(?:NN|VB|JJ$|CD)/.test(tag) ? tag : word));
  const last = tokens[tokens.length - 1];
  return {
    hash: tokens.reduce((hash, { word }) => mix(hash, hashString(word)), 0),
    terms,
    termCount,
    references,
    subject,
    pronouns,
    antecedents: new Set(references.flatMap(antecedentKinds)),
    markers,
    senses,
    topics,
    roots: new Map(
      [...terms.keys()]
        .filter((term) => term.length >= ROOT_LETTERS)
        .map((term) => [term.slice(0, ROOT_LETTERS), term]),
    ),
    wordPairs: new Set(words.slice(1).map(({ word }, at) => mix(hashString(words[at].word), hashString(word)))),
    year: Number(words.find(({ word }) => YEAR.test(word))?.word) || undefined,
    opening: first ?? "",
    longOpening: `${first} ${second}`,
    ending: isPunctuation(last.tag) ? last.word : "none",
    shape: `${tree.label}:${tree.children.slice(0, 4).map(({ label }) => label)}`,
    tense: tenseOf(sentence),
    verb: stemOfWord(tokens[tree.headToken].word),
    quotes,
    length: roughly(words.length),
  };
}

function kindOf(tag: string): string {
  if (isNoun(tag)) return tag.startsWith("NNP") ? "name" : "noun";
  return tag === "CD" ? "number" : isVerb(tag) ? "verb" : "modifier";
}

function referenceOf(
  { startToken, headToken, role, phrase }: Mention,
  tokens: readonly Token[],
  stems: readonly (string | undefined)[],
  category: string | undefined,
): Reference {
  const [first, head] = [tokens[startToken], tokens[headToken]];
  const isName = head.tag.startsWith("NNP");
  const determiner = /^(?:DT|PRP|EX)/.test(first.tag) ? first.word.replace(/^an$/, "a") : undefined;
  // An abbreviation at a name's end, such as "Inc." or "Jr.", is the first word that a later mention drops.
  const telling = isName && head.word.endsWith(".") ? stems.slice(startToken, headToken).find(Boolean) : undefined;
  const next = headToken + 1 < phrase.endToken ? tokens[headToken + 1] : undefined;
  const titled = isName && startToken < headToken && first.word.endsWith(".");
  return {
    form: titled
      ? "title"
      : isName
        ? `${determiner ?? ""} name`
        : first.tag === "PRP$"
          ? "own"
          : (determiner ?? head.tag),
    term: telling ?? stems[headToken],
    head: head.tag,
    role,
    size: stems.slice(startToken, headToken + 1).filter(Boolean).length - Number(titled),
    sequel: next?.tag ?? "",
    category,
  };
}

function antecedentKinds({ head, category, role }: Reference): string[] {
  if (!isNoun(head)) return [];
  const kind = head.endsWith("S")
    ? "plural"
    : category === "noun.person"
      ? "person"
      : head === "NNP"
        ? "name"
        : "thing";
  return role === "S" ? [kind, `${kind} subject`] : [kind];
}

/** The tags of the main clause's first and last verb, with an auxiliary spelt out. */
function tenseOf({ tree, tokens }: Sentence): string {
  let clause = tree;
  for (let next: SyntaxNode | undefined = tree; next && clause.label !== "VP"; clause = next ?? clause) {
    next = clause.children.find(({ headToken }) => headToken === tree.headToken);
  }
  const main = tokens[tree.headToken];
  if (clause.label !== "VP") return isVerb(main.tag) ? main.tag : "none";
  const finite = tokens[clause.startToken];
  return finite === main ? main.tag : `${finite.tag === "MD" ? finite.word : finite.tag} ${main.tag}`;
}
