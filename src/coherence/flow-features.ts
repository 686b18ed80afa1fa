import meanBy from "lodash/meanBy.js";
import { Features, roughly } from "../learning/features.js";
import type { Reference, SentenceProfile } from "./sentence-profile.js";

/** What a text says of a term, whatever the order of its sentences. */
interface Usage {
  sentences: number;
  /** The sizes of the smallest and the largest noun phrase that it heads. */
  smallest: number;
  largest: number;
  /** The latest sentence so far that has it, or -1. */
  latest: number;
}

/** How many sentences back a sentence is compared with. */
const REACH = 3;

/** Reads a text in order, and describes how each sentence sits after those before it. */
export class FlowReader {
  private readonly usages = new Map<string, Usage>();
  private readonly features = new Features();
  private readonly pronounsSeen = new Set<string>();
  private quoting: boolean = false;
  private year: number | undefined;
  private readonly meanLength: number;
  private index: number = 0;

  constructor(private readonly sentences: readonly SentenceProfile[]) {
    this.meanLength = meanBy(sentences, "length");
    for (const { terms, references } of sentences) {
      for (const term of terms.keys()) this.usage(term).sentences++;
      for (const { term, size } of references) {
        if (term === undefined) continue;
        const usage = this.usage(term);
        usage.smallest = Math.min(usage.smallest, size);
        usage.largest = Math.max(usage.largest, size);
      }
    }
  }

  /** The features of the next sentence. They hold until the next call. */
  next(): Features {
    const { features, index } = this;
    const sentence = this.sentences[index];
    features.clear();
    this.describePlace(sentence);
    this.describeReferences(sentence);
    if (index > 0) {
      this.describeOverlap(sentence);
      this.describeNeighbours(this.sentences[index - 1], sentence);
    }
    for (const term of sentence.terms.keys()) this.usage(term).latest = index;
    for (const pronoun of sentence.pronouns) this.pronounsSeen.add(pronoun);
    if (sentence.quotes.length > 0) this.quoting = sentence.quotes.at(-1) === "``";
    this.year = sentence.year ?? this.year;
    this.index++;
    return features;
  }

  private usage(term: string): Usage {
    let usage = this.usages.get(term);
    if (!usage) this.usages.set(term, (usage = { sentences: 0, smallest: Infinity, largest: 0, latest: -1 }));
    return usage;
  }

  /** Which sentences open a text, and which come early or late. */
  private describePlace(sentence: SentenceProfile): void {
    const { index, sentences } = this;
    const features = this.features.about("place");
    const third = Math.floor((3 * index) / sentences.length);
    const place = index < 2 ? index : index === sentences.length - 1 ? 2 : 3 + third;
    const stage = index === 0 ? -1 : third;
    features.add("place", place);
    features.addPair("opening", place, sentence.opening);
    features.addPair("long opening", stage, sentence.longOpening);
    features.addPair("subject", place, sentence.subject?.form);
    features.addPair("tense", place, sentence.tense);
    features.addPair("verb", stage, sentence.verb);
    features.addPair("length", place, sentence.length);
    features.addPair("relative length", place, Math.min(6, Math.round((3 * sentence.length) / (this.meanLength + 1))));
    for (const topic of sentence.topics) features.addPair("topic", stage, topic);
    features.addPair("ending", place, sentence.ending);
    features.addPair("quotes", place, sentence.quotes[0]);
    for (const marker of sentence.markers) features.addPair("marker", stage, marker);
    let [central, names] = [0, 0];
    for (const [term, { kind }] of sentence.terms) {
      const others = this.usage(term).sentences - 1;
      central += Math.sqrt(others / sentences.length);
      if (kind === "name" && others > 0) names++;
    }
    features.addPair("centrality", place, roughly(Math.round(2 * central)));
    features.addPair("density", place, Math.round((12 * central) / (sentence.terms.size + 1)));
    features.addPair("recurring names", place, roughly(names));
  }

  /** Whether each way of referring suits what the reader knows by now: "a dam" before "the dam", full names first. */
  private describeReferences(sentence: SentenceProfile): void {
    const features = this.features.about("reference");
    for (const reference of sentence.references) {
      const { term, form, size, sequel, role } = reference;
      if (term === undefined) continue;
      const { sentences, smallest, largest, latest } = this.usage(term);
      if (sentences < 2) {
        features.addTriple("lone", form, role, Math.min(this.index, 1));
        continue;
      }
      const isNew = latest < 0;
      const fullness = smallest === largest ? 0 : size === largest ? 1 : size === smallest ? 2 : 3;
      features.addTriple("form", form, role, this.status(reference));
      features.addTriple("size", form, Math.min(size, 3), isNew);
      features.addTriple("fullness", reference.head, fullness, isNew ? Math.min(sentences, 4) : 0);
      features.addTriple("sequel", reference.head, sequel, isNew);
    }
    const { subject } = sentence;
    const status = subject && this.status(subject);
    features.addPair("subject", subject?.form, status);
    features.addPair("opening", sentence.opening, status);
    for (const pronoun of sentence.pronouns) {
      features.addTriple("pronoun", pronoun, this.pronounsSeen.has(pronoun), Math.min(this.index, 2));
    }
    if (sentence.year && this.year) features.add("year", Math.sign(sentence.year - this.year));
    features.addPair("quotation", this.quoting, sentence.quotes[0]);
  }

  /** 0: its head is in no other sentence. 1: only in later ones. Otherwise 1 more than the distance back to it. */
  private status({ term }: Reference): number | undefined {
    if (term === undefined) return undefined;
    const { sentences, latest } = this.usage(term);
    return latest < 0 ? Number(sentences > 1) : 1 + Math.min(this.index - latest, REACH + 1);
  }

  /** Shared terms. One that few sentences have says more about which of them are neighbours. */
  private describeOverlap(sentence: SentenceProfile): void {
    const { index, sentences } = this;
    const features = this.features.about("overlap");
    const length = roughly(sentences.length >> 2);
    const weights = new Array<number>(REACH + 2).fill(0);
    let [recurring, shared] = [0, 0];
    for (const [term, { kind, role, third }] of sentence.terms) {
      const { sentences: count, latest } = this.usage(term);
      if (count < 2) continue;
      recurring++;
      const distance = latest < 0 ? 0 : Math.min(index - latest, REACH + 1);
      weights[distance] += 1 / (count - 1);
      const rarity = roughly(Math.round(sentences.length / (count - 1)));
      if (distance > 0 && distance <= REACH) features.addTriple("term", distance, kind, rarity);
      if (distance === 0) features.addTriple("first mention", kind, Math.min(count, 4), Math.min(index, 3));
      const before = distance === 1 ? sentences[latest].terms.get(term) : undefined;
      if (!before) continue;
      shared++;
      features.addPair("roles", before.role ?? before.kind, role ?? kind);
      features.addPair("thirds", before.third, third);
    }
    const total = weights.reduce((a, b) => a + b);
    weights.forEach((weight, distance) => {
      const share = Math.ceil((5 * weight) / (total + 0.25));
      features.addTriple("share", distance, share, length);
      features.addTriple("weight", distance, Math.min(6, Math.ceil(2 * weight)), Math.min(3, Math.ceil(total)));
    });
    features.addPair("shared", roughly(shared), roughly(recurring >> 1));
    features.addPair("opening", sentence.opening, Math.min(shared, 2));
    features.addTriple("recurring", roughly(recurring), roughly(sentence.terms.size >> 2), Math.min(length, 3));
    const lone = [...sentences[index - 1].terms.keys()].every((term) => this.usage(term).sentences < 2);
    features.addPair("after a stranger", lone, roughly(sentences[index - 1].terms.size));
  }

  private describeNeighbours(previous: SentenceProfile, sentence: SentenceProfile): void {
    const features = this.features.about("neighbours");
    for (const name of ["opening", "ending", "tense", "length"] as const) {
      features.addPair(name, previous[name], sentence[name]);
    }
    for (const name of ["opening", "longOpening", "shape", "tense", "verb"] as const) {
      features.addPair("same", name, previous[name] === sentence[name]);
    }
    features.addPair("answer", previous.ending, sentence.opening);
    features.addPair("subjects", previous.subject?.form, sentence.subject?.form);
    features.addPair("subject categories", previous.subject?.category, sentence.subject?.category);
    features.addPair("quotes", previous.quotes.join(), sentence.quotes.join());
    features.addPair("after verb", previous.verb, sentence.quotes.length > 0);
    const earlier = this.sentences[this.index - 2] as SentenceProfile | undefined;
    features.addPair("tenses", earlier?.tense === sentence.tense, previous.tense === sentence.tense);

    for (const pronoun of sentence.pronouns) {
      const continued = previous.pronouns.has(pronoun);
      const isSubject = sentence.subject?.form === pronoun;
      features.addTriple("pronoun", pronoun, continued, earlier?.pronouns.has(pronoun));
      if (continued) continue;
      for (const kind of previous.antecedents) features.addTriple("antecedent", pronoun, isSubject, kind);
    }
    for (const pronoun of previous.pronouns) {
      if (!sentence.pronouns.has(pronoun)) features.add("dropped pronoun", pronoun);
    }
    for (const marker of sentence.markers) if (previous.markers.has(marker)) features.add("marker", marker);
    let [related, topics] = [0, 0];
    for (const [sense, term] of sentence.senses) if ((previous.senses.get(sense) ?? term) !== term) related++;
    for (const topic of sentence.topics) {
      if (!previous.topics.has(topic)) continue;
      topics++;
      features.add("topic", topic);
    }
    let [kin, pairs] = [0, 0];
    for (const [root, term] of sentence.roots) if ((previous.roots.get(root) ?? term) !== term) kin++;
    for (const pair of sentence.wordPairs) if (previous.wordPairs.has(pair)) pairs++;
    features.add("kindred words", Math.min(kin, 2));
    features.addPair("word pairs", Math.min(pairs, 4), roughly(Math.min(previous.length, sentence.length) >> 3));
    features.add("related words", Math.min(related, 4));
    const fewer = Math.min(previous.topics.size, sentence.topics.size);
    features.addPair("topics", Math.round((4 * topics) / (fewer + 1)), roughly(fewer >> 1));
  }
}
