import type { Sentence, SyntaxNode, Token } from "../document/document.js";
import { roughly } from "../learning/features.js";
import type { Features } from "../learning/features.js";
import { loadWordNet } from "../syntax/wordnet.js";
import { subjectOf, verbForm } from "../syntax/clauses.js";
import { isPunctuation, isVerb } from "../syntax/words.js";
import { ruleBoundaries } from "./segmenter.js";
import type { Split } from "./split.js";

/** A place before a token where an EDU may start, with the grammar's verdict on it. */
export interface Gap {
  readonly token: number;
  readonly rule: string | undefined;
}

/** Where two neighbouring tokens part in the syntax tree: between the children `index - 1` and `index` of `parent`. */
interface Fork {
  readonly parent: SyntaxNode;
  readonly index: number;
  readonly grandparent: SyntaxNode | undefined;
}

const NO_TOKEN: Token = { start: 0, end: 0, word: "", tag: "" };
const NEVER_FIRST: ReadonlySet<string> = new Set([",", ".", "-RRB-", "POS", "RP"]);
const MODIFIERS: ReadonlySet<string> = new Set(["DT", "PRP$", "POS", "HYPH", "JJ", "IN", "TO", "MD", "$", "NNP"]);
const MODIFIED: ReadonlySet<string> = new Set(["NN", "NNS", "NNP", "NNPS", "JJ", "CD", "VB", "HYPH"]);

/** Fills `features` for each gap of a sentence in turn, and asks whether an EDU starts there; later features build on
 * the answers. Gaps inside simple phrases are passed over. */
export function describeGaps(
  sentence: Sentence,
  splits: readonly Split[],
  features: Features,
  isBoundary: (gap: Gap) => boolean,
): void {
  const { tokens } = sentence;
  const wordnet = loadWordNet();
  const forks = forksOf(sentence);
  const rules = new Map(ruleBoundaries(sentence, splits).map(({ token, rule }) => [token, rule]));
  const at = (index: number): Token => (index >= 0 && index < tokens.length ? tokens[index] : NO_TOKEN);
  const verbsAhead = verbsUpToPunctuation(tokens);
  let start = 0;
  let startRule: string | undefined;
  let lastVerb = NO_TOKEN;
  let lastVerbAt = -1;
  let lastMark = NO_TOKEN;
  let lastMarkAt = -1;

  for (let token = 1; token < tokens.length; token++) {
    const before = tokens[token - 1];
    const after = tokens[token];
    if (isVerb(before.tag) || before.tag === "MD") [lastVerb, lastVerbAt] = [before, token - 1];
    if (token > 1 && isPunctuation(tokens[token - 2].tag)) [lastMark, lastMarkAt] = [tokens[token - 2], token - 2];
    const rule = rules.get(token);
    if (rule === undefined && (NEVER_FIRST.has(after.tag) || (MODIFIERS.has(before.tag) && MODIFIED.has(after.tag))))
      continue;

    const { parent, index, grandparent } = forks[token];
    const left = phraseFrom(parent, index - 1, -1);
    const right = phraseFrom(parent, index, 1);
    const next = right.children.length === 0 ? phraseFrom(parent, parent.children.indexOf(right, index) + 1, 1) : right;
    const host = tokens[parent.headToken];
    const form = verbForm(next);
    const mark = isPunctuation(before.tag) ? before.word : undefined;

    features.clear();
    features.add("rule", rule);
    features.addPair("rule and word after", rule, after.word);
    features.addPair("rule and governing word", rule, rule && host.word);
    features.addPair("rule just before or after", rules.has(token - 1), rules.has(token + 1));
    features.addPair("words in the unit so far, and a verb among them", roughly(token - start), lastVerbAt >= start);
    features.addPair("rules at the unit's start and here", startRule, rule);
    features.addPair("the unit's first word, and the mark here", tokens[start].word, mark);
    features.addTriple(
      "the unit's first tag, a verb in it, and the mark here",
      tokens[start].tag,
      lastVerbAt >= start,
      mark,
    );
    features.addTriple(
      "where the unit started, and the phrase after",
      Math.sign(start - left.startToken),
      Math.sign(start - parent.startToken),
      next.label,
    );
    features.addPair(
      "rule, and whether the phrase before holds a boundary",
      rule,
      start > 0 && start >= left.startToken,
    );
    features.add("word before", before.word);
    features.add("word after", after.word);
    features.add("second word before", at(token - 2).word);
    features.add("second word after", at(token + 1).word);
    features.add("third word before", at(token - 3).word);
    features.add("third word after", at(token + 2).word);
    features.addPair("words either side", before.word, after.word);
    features.addPair("two words after", after.word, at(token + 1).word);
    features.addPair("two words before", at(token - 2).word, before.word);
    features.addPair("word after and the next tag", after.word, at(token + 1).tag);
    features.add("tag before", before.tag);
    features.add("tag after", after.tag);
    features.addPair("tags either side", before.tag, after.tag);
    features.addPair("two tags before", at(token - 2).tag, before.tag);
    features.addPair("two tags after", after.tag, at(token + 1).tag);
    features.addPair("third and fourth tags after", at(token + 2).tag, at(token + 3).tag);
    features.add("third tag before", at(token - 3).tag);
    features.add("latest verb", lastVerb.word);
    features.addPair("latest verb's tag and distance", lastVerb.tag, roughly(token - lastVerbAt));
    features.addPair("latest punctuation, and a verb since", lastMark.word, lastVerbAt > lastMarkAt);
    features.add("word after the latest punctuation", at(lastMarkAt + 1).word);
    features.addPair("next verb's tag and distance", at(token + verbsAhead[token]).tag, roughly(verbsAhead[token]));
    features.add("words before", roughly(token));
    features.add("words after", roughly(tokens.length - token));
    features.addPair("enclosing phrases", grandparent?.label, parent.label);
    features.addTriple("phrases around", parent.label, left.label, right.label);
    features.addTriple("punctuation between phrases", mark, left.label, next.label);
    features.addTriple("phrase after, with its verb", parent.label, next.label, form);
    features.addPair("phrase after, with its function", right.label, right.functions[0]);
    features.addPair("phrase before, with its function", left.label, left.functions[0]);
    features.addPair("phrase before, with its verb", left.label, verbForm(left));
    features.addTriple("word after, with its clause", after.word, form, subjectOf(next) !== undefined);
    features.addPair("last part of the phrase after", next.label, next.children.at(-1)?.label);
    features.addPair("last part of the phrase before", left.label, left.children.at(-1)?.label);
    features.add("governing word", host.word);
    features.addTriple("governing word and phrase after", host.word, next.label, form);
    features.addPair("governing tag, and whether it comes first", host.tag, parent.headToken < token);
    features.add("first word of the phrase before", tokens[left.startToken].word);
    features.addPair(
      "governing word's meaning, and the phrase after",
      wordnet.sense(host.word, host.tag)?.category,
      form,
    );
    features.addTriple(
      "word after, its parent and its first part",
      after.word,
      parent.label,
      right.children.at(1)?.label,
    );
    features.add("head of the phrase before", tokens[left.headToken].word);
    features.add("head of the phrase after", tokens[next.headToken].word);
    features.add("length of the phrase before", roughly(left.endToken - left.startToken));
    features.add("length of the phrase after", roughly(next.endToken - next.startToken));
    features.add("word beyond the phrase after", at(next.endToken).tag);
    if (isBoundary({ token, rule })) {
      start = token;
      startRule = rule;
    }
  }
}

function forksOf({ tree, tokens }: Sentence): Fork[] {
  const forks = new Array<Fork>(tokens.length);
  const visit = (parent: SyntaxNode, grandparent: SyntaxNode | undefined): void => {
    for (let index = 0; index < parent.children.length; index++) {
      const child = parent.children[index];
      if (index > 0) forks[child.startToken] = { parent, index, grandparent };
      if (child.children.length > 0) visit(child, parent);
    }
  };
  visit(tree, undefined);
  return forks;
}

/** The child at an index, or if that is punctuation, the one beyond it. */
function phraseFrom({ children }: SyntaxNode, index: number, step: number): SyntaxNode {
  const clamp = (at: number): SyntaxNode => children[Math.max(0, Math.min(children.length - 1, at))];
  return isPunctuation(clamp(index).label) ? clamp(index + step) : clamp(index);
}

/** For each token, how far ahead the next verb or punctuation mark is. */
function verbsUpToPunctuation(tokens: readonly Token[]): number[] {
  const distances = new Array<number>(tokens.length).fill(1);
  for (let i = tokens.length - 1; i >= 0; i--) {
    const { tag } = tokens[i];
    if (isVerb(tag) || tag === "MD" || tag === "," || tag === ":") distances[i] = 0;
    else if (i + 1 < tokens.length) distances[i] = distances[i + 1] + 1;
  }
  return distances;
}
