/** Rebuilds a tree from discourse dependencies. `rsd-writer.ts` describes the columns. */
import { SPAN } from "../document/analysis.js";
import type { Analysis, Edu, NodeSignal, RstTree, SecondaryEdge, Signal } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import type { Warn } from "../document/input-error.js";
import { refuseManyEdus } from "../document/limits.js";
import { joinEdus, oneLine } from "./edu-text.js";
import { warnOfQuotedCells } from "./quoted-cells.js";
import { MARKER_TYPES } from "./rsd-writer.js";
import { signalReader } from "./signals.js";
import { asPart, bottomUp, joinParts, joinRoots, leaf, spanOf } from "./subtrees.js";
import type { Part, Subtree } from "./subtrees.js";

const SIGNAL = /^([^-]+)-(.+?)-(_|\d[\d,-]*)-([^-\d][^-]*)$/;
const LONGEST_SIGNAL = 10_000;
const EDGE = /^(\d+):([^:]+):(\d+):(\d+):(.*)$/;

interface Row {
  readonly line: number;
  readonly text: string;
  readonly height: number;
  /** An index into the rows; -1 for a root. */
  readonly head: number;
  readonly relation: string;
  readonly isMember: boolean;
  readonly edges: readonly string[];
  readonly signals: string;
}

/** A subtree that an EDU heads, and the lowest height that names it. */
interface Level {
  readonly height: number;
  readonly subtree: Subtree;
}

export function readRsd(source: string, id: string, warn?: Warn): Analysis {
  refuseManyEdus(source, /^\d/gm);
  const rows = readRows(source);
  warnOfQuotedCells(source, warn);
  const nameOf = (edu: number): string => `unit ${edu + 1}`;
  const dependents = rows.map((): number[] => []);
  rows.forEach(({ head }, edu) => dependents[head]?.push(edu));
  const levels = rows.map((_, edu): Level[] => [{ height: 0, subtree: leaf(nameOf(edu), edu) }]);
  const top = (edu: number): Subtree => levels[edu][levels[edu].length - 1].subtree;
  for (const edu of bottomUp(
    rows.map(({ head }) => head),
    nameOf,
  )) {
    for (const group of attachments(edu, dependents[edu], rows)) {
      const { isMember, relation, height } = rows[group[0]];
      const parts = group.map((other): Part =>
        asPart(top(other), isMember ? "nucleus" : "satellite", rows[other].relation),
      );
      parts.push(asPart(top(edu), "nucleus", isMember ? relation : SPAN));
      levels[edu].push({ height: height + 1, subtree: joinParts(nameOf(edu), parts) });
    }
  }
  const roots = [...rows.keys()].filter((edu) => rows[edu].head < 0).map(top);
  const tree = joinRoots(roots, new Set(rows.map(({ relation }) => relation)), warn);
  const { text, edus } = joinEdus(rows.map((row) => oneLine(row.text)));
  return { id, text, edus, trees: [{ ...tree, ...enhancementsOf(rows, edus, levels) }] };
}

function readRows(source: string): Row[] {
  const lines = source.split(/\r\n?|\n/).map((content, index) => ({ content, line: index + 1 }));
  const filled = lines.filter(({ content }) => content.trim() !== "" && !content.startsWith("#"));
  if (filled.length === 0) throw new InputError("there is no unit here. An .rsd file has a line for each.");
  return filled.map(({ content, line }, index): Row => {
    const refuse = (problem: string): never => {
      throw new InputError(problem, { line });
    };
    const cells = content
      .trimEnd()
      .split("\t")
      .map((cell) => cell.trim());
    const [id, text, height, , , , head, label, edges = "_", signals = "_"] = cells;
    if (cells.length < 8 || cells.length > 10)
      refuse(`expected 10 columns with tabs between, and found ${cells.length}.`);
    if (id !== String(index + 1))
      refuse(
        `expected unit ${index + 1}, and found ${oneLine(id).slice(0, 20) || "no number"}. Number the units from 1, one document a file.`,
      );
    if (oneLine(text) === "") refuse("this unit has no text. Put it in column 2.");
    if (!/^(?:\d+|_)$/.test(height)) refuse("column 3 is the height of the attachment. Write a number, or _.");
    if (!/^\d+$/.test(head) || Number(head) > filled.length) {
      refuse(
        `the head of unit ${id} does not exist. Write a number up to ${filled.length} in column 7, or 0 for a root.`,
      );
    }
    const [, relation = "", kind] = /^(.+)_([rm])$/.exec(oneLine(label).toLowerCase()) ?? [];
    if (Number(head) > 0 && !kind) refuse(`end the relation "${label}" in _r for a satellite, or _m for a nucleus.`);
    const link = { head: Number(head) - 1, height: Number(height) || 0, relation, isMember: kind === "m" };
    return { line, text, ...link, edges: itemsOf(edges, "|"), signals };
  });
}

/** A head's dependents in the order that they attach, nearest and lowest first. Those of one group share a node. */
function attachments(head: number, dependents: readonly number[], rows: readonly Row[]): number[][] {
  const left = dependents.filter((edu) => edu < head);
  const right = dependents.filter((edu) => edu > head).reverse();
  // At one height, members come before satellites.
  const rank = (side: readonly number[]): number => {
    const row = rows[side.at(-1) ?? -1] as Row | undefined;
    return row ? 2 * row.height + (row.isMember ? 0 : 1) : Infinity;
  };
  const groups: number[][] = [];
  while (left.length + right.length > 0) {
    const [edu] = (left.length > 0 && (right.length === 0 || rank(left) < rank(right)) ? left : right).splice(-1);
    const group = groups.at(-1);
    const fits =
      group && rank(group) === rank([edu]) && (!rows[edu].isMember || rows[group[0]].relation === rows[edu].relation);
    if (fits) group.push(edu);
    else groups.push([edu]);
  }
  return groups;
}

function enhancementsOf(
  rows: readonly Row[],
  edus: readonly Edu[],
  levels: readonly Level[][],
): Pick<RstTree, "signals" | "secondaryEdges"> {
  const wordsAt = signalReader(
    rows.map(({ text }) => text),
    edus,
  );
  const subtreeAt = (edu: number, height: number): Subtree =>
    (levels[edu].findLast((level) => level.height <= height) ?? levels[edu][0]).subtree;
  const signals: NodeSignal[] = [];
  const secondaryEdges: SecondaryEdge[] = [];
  rows.forEach(({ line, ...row }, edu) => {
    const signalsIn = (cell: string): Signal[] =>
      itemsOf(cell, ";").map((item) => {
        const [, type, subtype, tokens, status] = (item.length <= LONGEST_SIGNAL && SIGNAL.exec(item)) || [];
        if (!type) throw new InputError("write each signal as type-subtype-tokens-status, as in dm-so-4-_.", { line });
        const words = wordsAt(tokens === "_" ? "" : tokens, `a signal of unit ${edu + 1}`);
        return {
          type,
          subtype: MARKER_TYPES.includes(type) ? type : subtype,
          words,
          ...(status !== "_" && { status }),
        };
      });
    for (const signal of signalsIn(row.signals)) signals.push({ ...spanOf(subtreeAt(edu, Infinity)), ...signal });
    for (const edge of row.edges) {
      const [, target, relation, sourceHeight, targetHeight, cell] = EDGE.exec(edge) ?? [];
      if (!levels[Number(target) - 1] || oneLine(relation) === "") {
        throw new InputError(
          "write each secondary edge as target:relation:height:height:signals, with a unit as target.",
          { line },
        );
      }
      secondaryEdges.push({
        source: spanOf(subtreeAt(edu, Number(sourceHeight))),
        target: spanOf(subtreeAt(Number(target) - 1, Number(targetHeight))),
        relation: relation.toLowerCase(),
        signals: signalsIn(cell),
      });
    }
  });
  return { ...(signals.length > 0 && { signals }), ...(secondaryEdges.length > 0 && { secondaryEdges }) };
}

function itemsOf(cell: string, separator: string): string[] {
  return cell === "_" || cell === "" ? [] : cell.split(separator);
}
