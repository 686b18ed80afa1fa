import type { Column, RoleMatrix } from "../coherence/matrix.js";
import type { Quotation, QuotedRelation } from "../coherence/quoted-relations.js";
import { NIL } from "../coherence/transitions.js";
import type { Distribution, TransitionProbabilities } from "../coherence/transitions.js";
import { oneLine } from "../formats/edu-text.js";
import { printable } from "../formats/printable.js";
import { counted } from "./labels.js";
import { alignColumns, COLUMN_GAP } from "./table.js";
import { DEFAULT_WIDTH, displayWidth } from "./wrapping.js";

export interface DrawMatrixOptions {
  /** How many terms, and how many transitions of each kind, to show, commonest first. Default: all. */
  readonly top?: number;
  /** In columns. A wider matrix is drawn in panels. Default: 100. */
  readonly width?: number;
}

/** The matrix as in Table 1 of Lin et al. (2011), with one line for each role of a cell. */
export function drawMatrix(matrix: RoleMatrix, { top, width = DEFAULT_WIDTH }: DrawMatrixOptions = {}): string {
  const { sentenceCount, columns } = matrix;
  const shown = columns.toSorted((a, b) => b.frequency - a.frequency).slice(0, top);
  const title = `${counted(sentenceCount, "sentence")}, ${counted(columns.length, "term")}${excerpt(shown, columns)}`;
  const panels = panelsOf(shown, width - `S${sentenceCount}`.length).map((panel) => drawPanel(panel, sentenceCount));
  return `${[title, ...panels].join("\n\n")}\n`;
}

export function drawTransitions(
  { salient, nonSalient }: TransitionProbabilities,
  { top }: DrawMatrixOptions = {},
): string {
  const tables = [
    ...salient.map((distribution) => drawDistribution("Salient", distribution, top)),
    ...nonSalient.map((distribution) => drawDistribution("Non-salient", distribution, top)),
  ];
  return `${tables.join("\n\n")}\n`;
}

export function drawPdtbRelations(id: string, relations: readonly QuotedRelation[]): string {
  const quote = (spans: readonly Quotation[]): string => oneLine(spans.map(({ text }) => text).join(" … "));
  const lines = relations.flatMap(({ type, connective, arg1, arg2 }) => [
    connective ? `${type}, explicit: ${quote([connective])}` : type.endsWith("Rel") ? type : `${type}, implicit`,
    `  Arg1  ${quote(arg1)}`,
    `  Arg2  ${quote(arg2)}`,
  ]);
  return `${[`${id}: ${counted(relations.length, "relation")}`, ...lines].map(printable).join("\n")}\n`;
}

function panelsOf(columns: readonly Column[], width: number): Column[][] {
  const panels: Column[][] = [];
  let room = 0;
  for (const column of columns) {
    const texts = [column.term, NIL, ...new Set(column.cells.flatMap((cell) => cell.roles))];
    const needed = COLUMN_GAP.length + Math.max(...texts.map(displayWidth));
    if (needed > room) {
      panels.push([]);
      room = width;
    }
    panels[panels.length - 1].push(column);
    room -= needed;
  }
  return panels;
}

function drawPanel(columns: readonly Column[], sentenceCount: number): string {
  const rolesBySentence = columns.map(({ cells }) => new Map(cells.map(({ sentence, roles }) => [sentence, roles])));
  const rows = [["", ...columns.map(({ term }) => term)]];
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const cells = rolesBySentence.map((column) => column.get(sentence) ?? [NIL]);
    const height = Math.max(...cells.map((roles) => roles.length));
    for (let line = 0; line < height; line++) {
      rows.push([line === 0 ? `S${sentence + 1}` : "", ...cells.map((roles) => roles[line] ?? "")]);
    }
  }
  return alignColumns(rows).join("\n");
}

function drawDistribution(half: string, { length, total, transitions }: Distribution, top?: number): string {
  const title = `${half} terms, length ${length}`;
  if (transitions.length === 0) return `${title}: no transitions`;
  const shown = transitions.slice(0, top);
  const rows = shown.map(({ roles, count, probability }) => [
    "",
    probability.toFixed(4),
    `${count}/${total}`,
    roles.join(" → "),
  ]);
  return [
    `${title}: ${counted(transitions.length, "transition")}${excerpt(shown, transitions)}`,
    ...alignColumns(rows),
  ].join("\n");
}

function excerpt(shown: readonly unknown[], all: readonly unknown[]): string {
  return shown.length < all.length ? ` (the ${shown.length} commonest shown)` : "";
}
