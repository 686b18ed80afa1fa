import { dirname, join } from "node:path";
import intersection from "lodash/intersection.js";
import range from "lodash/range.js";
import { analysisOver, pipeRelations } from "../src/coherence/given-structure.js";
import { findPdtbRelations } from "../src/coherence/matrix.js";
import type { PdtbRelation } from "../src/coherence/pdtb-relations.js";
import type { Document, TokenSpan } from "../src/document/document.js";
import { scoreOf } from "../src/evaluation/counts.js";
import type { Counts, Score } from "../src/evaluation/counts.js";
import { readAnalysisFile } from "../src/formats/analysis-files.js";
import { readText, readWith } from "../src/formats/files.js";
import { readPipe } from "../src/formats/pdtb-pipe.js";
import type { Parser } from "../src/parser.js";
import { isPunctuation } from "../src/syntax/words.js";
import { readTexts } from "./coherence-corpora.js";

/** An argument is right if its tokens have this F against the gold one's, as in CoNLL 2016's partial matching. */
const LEAST_OVERLAP = 0.7;

/** A relation with its arguments as lists of tokens, punctuation aside. */
export interface Listed extends Pick<PdtbRelation, "type" | "connective"> {
  readonly args: readonly (readonly number[])[];
}

type Test = (gold: Listed, predicted: Listed) => boolean;

const sameArguments: Test = (gold, predicted) =>
  gold.args.every((tokens, arg) => {
    const others = predicted.args[arg];
    if (others[0] > tokens[tokens.length - 1] || tokens[0] > others[others.length - 1]) return false;
    return 2 * intersection(tokens, others).length >= LEAST_OVERLAP * (tokens.length + others.length);
  });
const sameConnective: Test = ({ connective: a }, { connective: b }) =>
  a && b ? a.startToken < b.endToken && b.startToken < a.endToken : a === b;
const isExplicit = ({ connective }: Listed): boolean => connective !== undefined;
const whole: Test = (a, b) => a.type === b.type && sameConnective(a, b) && sameArguments(a, b);

/** For each measure, the relations that it counts and what makes one right. */
const MEASURES: Readonly<Record<string, readonly [(relation: Listed) => boolean, Test]>> = {
  Connective: [isExplicit, sameConnective],
  "Connective and class": [isExplicit, (a, b) => a.type === b.type && sameConnective(a, b)],
  "Arg1 and Arg2": [() => true, sameArguments],
  "Whole relation": [() => true, whole],
  "Whole, explicit": [isExplicit, whole],
  "Whole, not explicit": [(relation) => !isExplicit(relation), whole],
  ...Object.fromEntries(
    ["Temp", "Cont", "Comp", "Exp", "EntRel", "NoRel"].map((name) => [
      `Whole, ${name}`,
      [({ type }: Listed) => type === name, whole],
    ]),
  ),
};

/** Scores the relations that come from GUM's trees, or from a parser's, against the pipe files and texts of GDTB. */
export async function pdtbAgreement(gum: string, gdtb: string, parser?: Parser): Promise<Map<string, Score>> {
  const pairs: Listed[][][] = [];
  for (const { source, document } of await readTexts([gum], { from: "ptb", text: gum })) {
    const { id } = document;
    const analysis = parser
      ? await parser.parse(document)
      : analysisOver(document, await readAnalysisFile(join(dirname(source.file), `${id}.dis`)));
    const raw = readText(join(gdtb, `${id}.txt`));
    const gold = readWith(join(gdtb, `${id}.pipe`), (pipe) => pipeRelations(document, readPipe(pipe), { raw }));
    const predicted = findPdtbRelations(document, analysis);
    pairs.push([gold, predicted].map((relations) => relations.map((relation) => listed(document, relation))));
  }
  return new Map(
    Object.entries(MEASURES).map(([name, [counts, test]]) => [
      name,
      scoreOf(pairs.map(([gold, predicted]) => match(gold.filter(counts), predicted.filter(counts), test))),
    ]),
  );
}

function listed({ tokens }: Document, { type, connective, arg1, arg2 }: PdtbRelation): Listed {
  const isLeftOut = (token: number): boolean =>
    isPunctuation(tokens[token].tag) ||
    (connective !== undefined && token >= connective.startToken && token < connective.endToken);
  const tokensOf = (spans: readonly TokenSpan[]): number[] =>
    spans.flatMap(({ startToken, endToken }) => range(startToken, endToken)).filter((token) => !isLeftOut(token));
  return { type, connective, args: [tokensOf(arg1), tokensOf(arg2)] };
}

/** Each gold relation can make one predicted relation right. */
function match(gold: readonly Listed[], predicted: readonly Listed[], test: Test): Counts {
  const unmatched = new Set(gold);
  for (const relation of predicted) {
    const partner = gold.find((candidate) => unmatched.has(candidate) && test(candidate, relation));
    if (partner) unmatched.delete(partner);
  }
  return { correct: gold.length - unmatched.size, gold: gold.length, predicted: predicted.length };
}
