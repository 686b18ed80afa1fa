import countBy from "lodash/countBy.js";
import type { Coherence } from "../coherence/coherence.js";
import type { Report } from "../coherence/experiment.js";
import { oneLine } from "../formats/edu-text.js";
import { printable } from "../formats/printable.js";
import { alignColumns } from "./table.js";
import { DEFAULT_WIDTH, wrap } from "./wrapping.js";

const NOTABLE_REPETITION = 0.1;
const INDENT = "    ";

export function drawCoherence(coherence: Coherence, width: number = DEFAULT_WIDTH): string {
  const { id, score, reason, repetition = 0, shuffles, shufflesBeaten = 0, weakest } = coherence;
  if (score === null) return `${printable(id)}: not computable: ${reason}\n`;
  const beaten = shuffles
    ? `; beats ${Math.round(shufflesBeaten * shuffles)} of ${shuffles} shuffles of its sentences`
    : "";
  const repeats = repetition >= NOTABLE_REPETITION ? `; ${Math.round(100 * repetition)}% of it is repetition` : "";
  const quoted = (number: number, text: string): string[] =>
    wrap([{ text: printable(`${number}. ${oneLine(text)}`) }], width - INDENT.length, `${number}. `.length).map(
      (line) => INDENT + line,
    );
  const transitions = weakest.flatMap(({ sentence, before, after, strength }, index) => [
    `  ${index === 0 ? "Weakest transition" : "Next weakest"}, strength ${strength.toFixed(2)}:`,
    ...quoted(sentence, before),
    ...quoted(sentence + 1, after),
  ]);
  return `${[`${printable(id)}: score ${score.toFixed(2)}${beaten}${repeats}`, ...transitions].join("\n")}\n`;
}

export function drawRanking(versions: readonly (Coherence & { rank: number | null; file: string })[]): string {
  const rows = versions.map(({ rank, score, file, reason }) =>
    score === null ? ["-", "", file, `not computable: ${reason}`] : [`${rank}`, score.toFixed(2).padStart(5), file],
  );
  return alignColumns(rows)
    .map((line) => `${line}\n`)
    .join("");
}

export function drawExperiment(report: Report): string {
  const { texts, meanSentences, nearDuplicates, testPairs, folds, rows, chosen, ratios } = report;
  const split = folds.length === 1 ? `${folds[0].length} of them for testing` : `${folds.length} folds`;
  const table = rows.map(({ model, accuracy, p }) => [
    model,
    accuracy.toFixed(2).padStart(6) + (p < 0.01 ? "**" : p < 0.05 ? "*" : ""),
    p < 0.001 ? "<0.001" : p.toFixed(3),
  ]);
  const ratio = (value: number | null): string => value?.toFixed(2) ?? "none";
  const choices = Object.entries(countBy(chosen)).map(([name, count]) => `${name} (${count})`);
  const lines = [
    `${texts} texts of ${meanSentences.toFixed(1)} sentences, ${split}, ${testPairs} test pairs. ${nearDuplicates} texts have a near-duplicate.`,
    "",
    ...alignColumns([["Model", "Accuracy", "p"], ...table]),
    "",
    "A tie is not a win. Stars mark a difference from the entity grid, either way, by the sign test.",
    `The best model, as chosen on inner folds: ${choices.join(", ")}.`,
    `Relations of the four classes for each sentence: ${ratio(ratios.originals)} in the originals; in the permutations,`,
    `${ratio(ratios.rankedRightly)} where pdtb Type+Arg+Sal is right and ${ratio(ratios.rankedWrongly)} where it is wrong.`,
  ];
  return `${lines.join("\n")}\n`;
}
