import { SPAN } from "../document/analysis.js";
import type { Analysis, Edu, EduSpan, RstNode, RstTree } from "../document/analysis.js";
import { TextBuilder } from "../formats/text-builder.js";
import { counted, eduRange, percent, rounded, signed, treeCaption } from "./labels.js";
import { heightsOf, nucleiOf } from "./tree-shape.js";
import { DEFAULT_WIDTH, styled, wrap } from "./wrapping.js";
import type { Phrase } from "./wrapping.js";

export interface DrawOptions {
  /** In columns. Default: 100. Less than 40 is taken as 40. */
  readonly width?: number;
  /** Whether to add ANSI colours. Default: no. */
  readonly colour?: boolean;
}

const MIN_WIDTH = 40;
/** The share of the width that the branches may take before a subtree moves back to the margin. */
const BRANCH_SHARE = 0.36;
/** However wide the window, so that the output stays linear in the size of the tree. */
const MAX_BRANCH_COLUMNS = 80;
/** A subtree no taller than this is finished where it stands. */
const SMALL_HEIGHT = 2;
/** The indent of a node's later lines, past its own branch. */
const HANG = 2;

/**
 * Draws each tree as an outline in text order, ending in a newline. A satellite's arrow points to its nucleus.
 *
 *     [1–3]
 *     ├─S↓ circumstance [1] When it rained,
 *     └─N [2–3]
 *       ├─N [2] we left
 *       └─S↑ purpose [3] to stay dry.
 */
export function drawTree(analysis: Analysis, { width = DEFAULT_WIDTH, colour = false }: DrawOptions = {}): string {
  const { id, edus, trees, relationSet } = analysis;
  const page = new Page(Math.max(MIN_WIDTH, width), colour);
  const facts = [counted(edus.length, "EDU"), relationSet].filter(Boolean).join(", ");
  page.write([
    { text: id, style: "bold" },
    { text: `(${facts})`, style: "dim" },
  ]);
  trees.forEach((tree, index) => {
    if (trees.length > 1) {
      page.write([]);
      page.write([{ text: treeCaption(index, trees.length, tree.score), style: "bold" }]);
    }
    drawNodes(page, tree, edus);
  });
  return page.output.toString();
}

class Page {
  readonly output: TextBuilder = new TextBuilder();

  constructor(
    readonly width: number,
    private readonly colour: boolean,
  ) {}

  /** Wraps the phrases, after `first` on the first line and `rest` on the others. `rest` is not the shorter. */
  write(phrases: readonly Phrase[], first = "", rest = first): void {
    const shown = this.colour ? phrases : phrases.map(({ text }) => ({ text }));
    wrap(shown, this.width - first.length, rest.length - first.length).forEach((line, index) => {
      this.output.add(`${styled(index === 0 ? first : rest, this.colour ? "dim" : undefined)}${line}\n`);
    });
  }
}

function drawNodes(page: Page, { nodes }: RstTree, edus: readonly Edu[]): void {
  const maxColumns = Math.min(MAX_BRANCH_COLUMNS, page.width * BRANCH_SHARE);
  const heights = heightsOf(nodes);
  const nuclei = nucleiOf(nodes);
  // For each node: the lines that run past its children, and the nearest node at or above it that moved to the margin.
  const guides: string[] = [];
  const margins: number[] = [];
  let margin = 0;
  nodes.forEach((node, index) => {
    const parent: RstNode | undefined = nodes[node.parent];
    const isLeaf = node.children.length === 0;
    const isLast = parent?.endEdu === node.endEdu;
    const branch = parent ? guides[node.parent] + (isLast ? "└─" : "├─") : "";
    const guide = parent ? guides[node.parent] + (isLast ? "  " : "│ ") : "";
    if (parent && margins[node.parent] !== margin) {
      margin = margins[node.parent];
      page.write([{ text: `back in ${range(parent)}`, style: "dim" }], `${"┄".repeat(guide.length - 1)} `);
    }

    const below = guide + (isLeaf ? " " : "│").padEnd(HANG);
    const text = isLeaf ? edus[node.startEdu].text : "";
    page.write([...label(node, index < nuclei[index]), { text: range(node), style: "dim" }, { text }], branch, below);
    for (const note of notes(node, isLeaf ? edus[node.startEdu] : undefined)) {
      page.write([{ text: note, style: "dim" }], `${below}· `, `${below}  `);
    }

    const moves = guide.length >= maxColumns && heights[index] > SMALL_HEIGHT;
    if (moves) {
      page.write([], `╭${"─".repeat(guide.length - 1)}╯`);
      margin = index;
    }
    guides.push(moves ? "" : guide);
    margins.push(margin);
  });
}

function label({ role, relation, confidence }: RstNode, precedesNucleus: boolean): Phrase[] {
  if (role === "root") return [];
  const phrases: Phrase[] = [];
  if (role === "satellite") {
    phrases.push({ text: `S${precedesNucleus ? "↓" : "↑"} ${relation}`, style: "cyan" });
  } else {
    phrases.push({ text: relation === SPAN ? "N" : `N ${relation}`, style: "yellow" });
  }
  if (confidence !== undefined) phrases.push({ text: percent(confidence), style: "green" });
  return phrases;
}

function notes({ explanation }: RstNode, edu: Edu | undefined): string[] {
  const boundary = edu?.rule === undefined ? [] : [`boundary: ${edu.rule}`];
  if (!explanation) return boundary;
  const { heuristicScore, blockLevelScore, cues } = explanation;
  return [
    ...boundary,
    `heuristic score ${rounded(heuristicScore)}, block-level score ${rounded(blockLevelScore)}`,
    ...cues.map(({ score, description }) => `${signed(score)} ${description}`),
  ];
}

function range(span: EduSpan): string {
  return `[${eduRange(span)}]`;
}
