import { hashString } from "../../learning/hashing.js";
import { pathTo } from "../../syntax/nodes.js";
import { isPunctuation } from "../../syntax/words.js";
import type { Discourse } from "../discourse.js";

/** Measures of a whole document, and running totals from which a span's are found in constant time. */
export interface Outline {
  /** Coarse signs of genre, each a small number. */
  readonly style: readonly (readonly [name: string, level: number])[];
  /** How many headings, and how many questions, come before each EDU and before the end. */
  readonly headings: readonly number[];
  readonly questions: readonly number[];
  /** For each EDU, the lexical cohesion across the break before it, from 0 to 8 (after Hearst 1997). */
  readonly cohesion: readonly number[];
  /** For each EDU, the EDUs that its words link back to, and those that link back to it. */
  readonly linksBack: readonly (readonly number[])[];
  readonly linksAhead: readonly (readonly number[])[];
  /** For each EDU, the depth at which the syntax tree parts it from the one before; -1 at a sentence's start. */
  readonly forkDepths: readonly number[];
  /** For each EDU, the one that holds the word that governs it; -1 for a main clause. */
  readonly attachments: readonly number[];
  /** A number for each token that equal words share, except punctuation marks, which are all different. */
  readonly words: Int32Array;
}

/** Ties longer than this many EDUs say nothing of cohesion at one break. */
const NEAR = 12;

export function outlineOf(discourse: Discourse): Outline {
  const { document, profiles, ties, levels } = discourse;
  const { tokens, sentences, blocks } = document;
  const headings = [0];
  const questions = [0];
  const crossings = new Float64Array(profiles.length + 1);
  const linksAhead = profiles.map((): number[] => []);
  profiles.forEach(({ blockKind, endToken }, edu) => {
    headings.push(headings[edu] + Number(blockKind === "heading" && (edu === 0 || levels[edu] > 1)));
    questions.push(questions[edu] + Number(tokens[endToken - 1].word === "?"));
    for (const { earlierEdu, kind } of ties[edu]) {
      if (kind === "hyponym") continue;
      linksAhead[earlierEdu].push(edu);
      if (edu - earlierEdu > NEAR) continue;
      crossings[earlierEdu + 1]++;
      crossings[edu + 1]--;
    }
  });
  let total = 0;
  for (let edu = 1; edu < profiles.length; edu++) total += crossings[edu] += crossings[edu - 1];
  const mean = total / profiles.length + 0.5;

  const counts = { i: 0, you: 0, past: 0, fillers: 0, names: 0 };
  const words = new Int32Array(tokens.length);
  for (let token = 0; token < tokens.length; token++) {
    const { word, tag } = tokens[token];
    words[token] = isPunctuation(tag) ? token : hashString(word);
    if (word === "i" || word === "we") counts.i++;
    else if (word === "you" || word === "your") counts.you++;
    else if (tag === "VBD") counts.past++;
    else if (tag === "UH") counts.fillers++;
    else if (tag === "NNP") counts.names++;
  }
  const level = (value: number, ...steps: number[]): number => steps.filter((step) => value > step).length;
  return {
    style: [
      ["first person", level(counts.i / tokens.length, 0.003, 0.015, 0.035)],
      ["second person", level(counts.you / tokens.length, 0.003, 0.02)],
      ["past tense", level(counts.past / tokens.length, 0.015, 0.04)],
      ["fillers", level(counts.fillers / tokens.length, 0.004, 0.02)],
      ["names", level(counts.names / tokens.length, 0.03, 0.09)],
      ["sentence length", level(tokens.length / sentences.length, 13, 22)],
      ["paragraph length", level(sentences.length / blocks.length, 1.8, 3.5)],
    ],
    headings,
    questions,
    cohesion: profiles.map((_, edu) => Math.min(8, Math.floor((3 * crossings[edu]) / mean))),
    linksBack: ties.map((own) => own.filter(({ kind }) => kind !== "hyponym").map(({ earlierEdu }) => earlierEdu)),
    linksAhead,
    ...syntaxOf(discourse),
    words,
  };
}

function syntaxOf({ document, profiles }: Discourse): Pick<Outline, "forkDepths" | "attachments"> {
  const eduOfToken = new Int32Array(document.tokens.length);
  profiles.forEach(({ startToken, endToken }, edu) => eduOfToken.fill(edu, startToken, endToken));
  const forkDepths: number[] = [];
  const attachments: number[] = [];
  for (const { sentence, startToken, headToken } of profiles) {
    const { tree, startToken: origin } = document.sentences[sentence];
    const start = startToken - origin;
    forkDepths.push(start === 0 ? -1 : pathTo(tree, start).findLastIndex((node) => node.startToken < start));
    const governor = pathTo(tree, headToken - origin).findLast((node) => node.headToken !== headToken - origin);
    attachments.push(governor ? eduOfToken[origin + governor.headToken] : -1);
  }
  return { forkDepths, attachments };
}
