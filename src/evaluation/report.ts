/** An evaluation as plain text. */
import { printable } from "../formats/printable.js";
import { DEFAULT_WIDTH, displayWidth, padded, wrap } from "../rendering/wrapping.js";
import type { Score } from "./counts.js";
import type { Comparison, Evaluation, SystemDescription } from "./evaluation.js";
import type { Measure, Scores } from "./scores.js";

/** The tables to print after the totals. */
export interface ReportOptions {
  readonly byDocument?: boolean;
  readonly byGenre?: boolean;
  readonly byRelation?: boolean;
}

type Row = readonly string[];

const NOT_AVAILABLE = "n/a";
const SECTIONS: Readonly<Record<string, Partial<Record<Measure, string>>>> = {
  "The seven levels": {
    level1: "1   EDU boundaries in sentences",
    level2: "2   sentence: spans",
    level3: "3   sentence: nuclearity",
    level4a: "4a  sentence: 22 relations",
    level4b: "4b  sentence: 14 relations",
    level5: "5   text: spans",
    level6: "6   text: nuclearity",
    level7a: "7a  text: 22 relations",
    level7b: "7b  text: 14 relations",
  },
  "Original Parseval": {
    originalSeg: "Seg",
    originalSpan: "Span",
    originalNuc: "Nuc",
    originalRel: "Rel",
    originalFull: "Full",
  },
  "RST-Parseval (Marcu)": { marcuSpan: "Span", marcuNuc: "Nuc", marcuRel: "Rel", marcuFull: "Full" },
  "Original Parseval, isanlp's key": {
    isanlpSeg: "Seg",
    isanlpSpan: "Span",
    isanlpNuc: "Nuc",
    isanlpRel: "Rel",
    isanlpFull: "Full",
  },
};
const SUMMARY_COLUMNS: readonly (readonly [Measure, string])[] = [
  ["level1", "L1"],
  ["level2", "L2"],
  ["level4b", "L4b"],
  ["level5", "L5"],
  ["level7b", "L7b"],
  ["originalSeg", "Seg"],
  ["originalSpan", "Span"],
  ["originalNuc", "Nuc"],
  ["originalRel", "Rel"],
  ["originalFull", "Full"],
];
const SCORE_HEADINGS: Row = ["P", "R", "F", "macro F", "correct", "gold", "system"];

export function writeReport(evaluation: Evaluation, options: ReportOptions = {}): string {
  const { scores, byDocument, byGenre, byRelation, comparison, conventions } = evaluation;
  const parts = [heading(evaluation), measureTable(SCORE_HEADINGS, (measure) => scoreCells(scores[measure]))];
  if (evaluation.calibrationError !== null)
    parts.push([`Expected calibration error of the confidences: ${evaluation.calibrationError.toFixed(3)}`]);
  if (options.byRelation) {
    const rows = byRelation.map((score) => [score.relation, ...scoreCells(score)]);
    parts.push(table([["Original Rel by relation", ...SCORE_HEADINGS], ...rows]));
  }
  if (options.byGenre) {
    const rows = byGenre.map(({ genre, documents, scores }) => [`${genre} (${documents})`, scores] as const);
    parts.push(rows.length > 0 ? summaryTable("F by genre", rows) : ["No id names a genre, as GUM_news_iodine does."]);
  }
  if (options.byDocument) {
    const rows = byDocument.map(({ id, scores }) => [id, scores] as const);
    parts.push(summaryTable("F by document", rows));
  }
  if (comparison) parts.push(...comparisonParts(evaluation, comparison));
  parts.push(["Conventions", ...topics(conventions)]);
  const differing = Object.entries(comparison?.conventions ?? {}).filter(
    ([topic, text]) => conventions[topic] !== text,
  );
  if (differing.length > 0) parts.push(["Conventions that differ for B", ...topics(Object.fromEntries(differing))]);
  return parts.map((lines) => lines.map((line) => `${printable(line)}\n`).join("")).join("\n");
}

function heading({ system, corpus, split, documents, leftOut }: Evaluation): string[] {
  const part = split === null ? "" : `, ${split} split`;
  const lines = [`${nameOf(system)} against ${corpus}${part}: ${documents} document${documents === 1 ? "" : "s"}`];
  const ids = leftOut.map(({ id }) => id).join(", ");
  return leftOut.length > 0
    ? [...lines, ...wrap([{ text: `Left out of every figure (${leftOut.length}): ${ids}` }], DEFAULT_WIDTH)]
    : lines;
}

function nameOf({ kind, name }: SystemDescription): string {
  return `${{ model: "Model", predictions: "Predictions in", annotation: "Human agreement:" }[kind]} ${name}`;
}

function comparisonParts({ system, scores }: Evaluation, comparison: Comparison): string[][] {
  const signed = (value: number): string => (value > 0 ? "+" : "") + value.toFixed(1);
  const cells = (measure: Measure): Row => {
    const fs = [scores, comparison.scores].map((side) => figure(side[measure]?.f));
    const test = comparison.differences[measure];
    if (!test) return [...fs, NOT_AVAILABLE];
    const p = test.p < 0.001 ? "<0.001" : test.p.toFixed(3);
    return [...fs, signed(test.difference), test.interval.map(signed).join(" to "), p];
  };
  return [
    [
      `Paired bootstrap over documents: ${comparison.samples} samples, seed ${comparison.seed}, two-sided p`,
      `  A: ${nameOf(system)}`,
      `  B: ${nameOf(comparison.system)}`,
    ],
    measureTable(["F of A", "F of B", "A - B", "95% interval", "p"], cells),
  ];
}

function measureTable(headings: Row, cellsOf: (measure: Measure) => Row): string[] {
  const rows = Object.entries(SECTIONS).flatMap(([title, measures]) => [
    [],
    [title, ...headings],
    ...Object.entries(measures).map(([measure, label]) => [`  ${label}`, ...cellsOf(measure as Measure)]),
  ]);
  return table(rows.slice(1));
}

function summaryTable(title: string, rows: readonly (readonly [string, Scores])[]): string[] {
  return table([
    [title, ...SUMMARY_COLUMNS.map(([, label]) => label)],
    ...rows.map(([name, scores]) => [name, ...SUMMARY_COLUMNS.map(([measure]) => figure(scores[measure]?.f))]),
  ]);
}

function scoreCells(score: Score | null): Row {
  if (!score) return [NOT_AVAILABLE, NOT_AVAILABLE, NOT_AVAILABLE];
  const { precision, recall, f, macroF, correct, gold, predicted } = score;
  return [...[precision, recall, f, macroF].map(figure), ...[correct, gold, predicted].map(String)];
}

function figure(value: number | null | undefined): string {
  return value?.toFixed(1) ?? NOT_AVAILABLE;
}

/** The first column is set left, and the others right. */
function table(rows: readonly Row[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, displayWidth(cell))));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? padded(cell, widths[0]) : cell.padStart(widths[column]))).join("  "),
  );
}

function topics(texts: Readonly<Record<string, string>>): string[] {
  const indent = 4 + Math.max(...Object.keys(texts).map((topic) => topic.length));
  return Object.entries(texts).flatMap(([topic, text]) =>
    wrap([{ text }], DEFAULT_WIDTH - indent).map(
      (line, index) => (index === 0 ? `  ${topic}` : "").padEnd(indent) + line,
    ),
  );
}
