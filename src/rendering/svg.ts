import { SPAN } from "../document/analysis.js";
import type { Analysis, RstNode, RstTree } from "../document/analysis.js";
import { TextBuilder } from "../formats/text-builder.js";
import { eduRange, treeCaption } from "./labels.js";
import { FONT_FAMILY, markupText, textWidth } from "./svg-text.js";
import { heightsOf, nucleiOf } from "./tree-shape.js";
import { wrap } from "./wrapping.js";

// Lengths are in pixels.
const MARGIN = 14;
const TEXT_SIZE = 13;
const LINE_HEIGHT = 16;
const LABEL_SIZE = 12;
const RANGE_SIZE = 10;
const CAPTION_HEIGHT = 30;
/** From a span's bar to those of its parts. */
const LEVEL_HEIGHT = 56;
const ARC_HEIGHT = 20;
/** A longer arc runs level between two ends of this length, so that its label can stay by the satellite. */
const ARC_END = 72;
const FAN_HEIGHT = 38;
const MIN_COLUMN = 96;
/** On each side of an EDU's text and of a bar. */
const PADDING = 8;
/** Characters in a line of text: a long EDU gets a wider column. */
const LINE_LENGTH = { least: 17, most: 40 };

const INK = "#1c2128";
const FAINT = "#6a737d";
const SATELLITE = "#0b5cad";
const MULTINUCLEAR = "#9a4a00";

/** Marks of one look share a group. The page's style sheet recolours them by these names. */
const LAYERS = {
  drops: `fill="none" stroke="${FAINT}" stroke-dasharray="1 4" stroke-linecap="round"`,
  bars: `fill="none" stroke="${INK}" stroke-width="1.6"`,
  stems: `fill="none" stroke="${INK}"`,
  arcs: `fill="none" stroke="${SATELLITE}" stroke-width="1.2" marker-end="url(#rst-arrow)"`,
  fans: `fill="none" stroke="${MULTINUCLEAR}" stroke-width="1.2"`,
  "arc-labels": `fill="${SATELLITE}" font-size="${LABEL_SIZE}" font-style="italic" text-anchor="middle"`,
  "fan-labels": `fill="${MULTINUCLEAR}" font-size="${LABEL_SIZE}" font-style="italic" text-anchor="middle"`,
  ranges: `fill="${FAINT}" font-size="${RANGE_SIZE}"`,
  words: `fill="${INK}" font-size="${TEXT_SIZE}"`,
};
type Layers = Record<keyof typeof LAYERS, TextBuilder>;

/** The EDUs side by side: EDU `i` lies between `edges[i]` and `edges[i + 1]`. */
interface TextRow {
  /** For each EDU, its lines with a line feed between: one string is lighter to keep than an array. */
  readonly lines: readonly string[];
  readonly edges: readonly number[];
  readonly height: number;
}

/**
 * The diagram of Mann and Thompson (1988): the text in a row, a bar over each span, a stem down to its nucleus, an
 * arc from each satellite, and a fan over the members of a multinuclear relation. Several trees stand one under another.
 */
export function writeSvg(analysis: Analysis): string {
  const { id, trees } = analysis;
  const row = layOutText(analysis);
  const layers = Object.fromEntries(Object.keys(LAYERS).map((name) => [name, new TextBuilder()])) as Layers;
  let width = row.edges[row.edges.length - 1] + MARGIN;
  let y = MARGIN;
  trees.forEach((tree, index) => {
    if (trees.length > 1) {
      const caption = treeCaption(index, trees.length, tree.score);
      layers.words.add(text(MARGIN + PADDING, y + TEXT_SIZE, caption));
      width = Math.max(width, textWidth(caption, TEXT_SIZE) + 2 * (MARGIN + PADDING));
      y += CAPTION_HEIGHT;
    }
    y = drawDiagram(layers, tree, row, y) + MARGIN;
  });
  const output = new TextBuilder();
  output.add(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${y}" viewBox="0 0 ${width} ${y}" font-family="${FONT_FAMILY}" role="img">
<title>RST diagram of ${markupText(id)}</title>
<defs><marker id="rst-arrow" viewBox="0 0 8 6" refX="7" refY="3" markerWidth="8" markerHeight="6" markerUnits="userSpaceOnUse" orient="auto"><path class="arc-labels" d="M0 0L8 3L0 6z" fill="${SATELLITE}"/></marker></defs>
<rect class="paper" width="${width}" height="${y}" fill="#fff"/>
`);
  for (const [name, look] of Object.entries(LAYERS)) {
    output.add(`<g class="${name}" ${look}>\n`);
    output.append(layers[name as keyof Layers]);
    output.add("</g>\n");
  }
  output.add("</svg>\n");
  return output.toString();
}

function layOutText({ edus, trees }: Analysis): TextRow {
  // Two neighbouring columns have room for any label between their middles.
  const relations = new Set<string>();
  for (const { nodes } of trees) for (const { relation } of nodes) relations.add(relation);
  let narrowest = MIN_COLUMN;
  for (const relation of relations) narrowest = Math.max(narrowest, textWidth(relation, LABEL_SIZE) + 2 * PADDING);
  const fitting = Math.max(LINE_LENGTH.least, Math.floor((narrowest - 2 * PADDING) / (TEXT_SIZE / 2)));

  const edges = [MARGIN];
  let tallest = 0;
  const lines = edus.map((edu, index) => {
    const length = Math.min(LINE_LENGTH.most, Math.max(fitting, Math.ceil(Math.sqrt(5 * edu.text.length))));
    const own = wrap([{ text: edu.text }], length);
    const width = own.reduce((most, line) => Math.max(most, textWidth(line, TEXT_SIZE) + 2 * PADDING), narrowest);
    edges.push(edges[index] + width);
    tallest = Math.max(tallest, own.length);
    return own.join("\n");
  });
  return { lines, edges, height: (tallest + 1) * LINE_HEIGHT };
}

/** Returns where the diagram ends. */
function drawDiagram(layers: Layers, { nodes }: RstTree, { lines, edges, height }: TextRow, top: number): number {
  const heights = heightsOf(nodes);
  const nuclei = nucleiOf(nodes);
  const anchors = anchorsOf(nodes, edges);
  const base = top + heights[0] * LEVEL_HEIGHT;
  // The parts of a span share one level, as low as the tallest of them allows.
  const levelOfParts = (index: number): number => base - (heights[index] - 1) * LEVEL_HEIGHT;

  nodes.forEach((node, index) => {
    const x = anchors[index];
    const y = index === 0 ? top : levelOfParts(node.parent);
    const left = edges[node.startEdu] + PADDING;
    const right = edges[node.endEdu] - PADDING;
    layers.bars.add(path(`M${left} ${y}H${right}`));
    if (nuclei[index] >= 0) drawArc(layers, node.relation, x, anchors[nuclei[index]], y);
    if (node.children.length === 0) {
      if (y < base) layers.drops.add(path(`M${x} ${y + 4}V${base}M${left} ${base}H${right}`));
      layers.ranges.add(text(left, base + RANGE_SIZE + 3, eduRange(node)));
      const spans = lines[node.startEdu]
        .split("\n")
        .map((line) => `<tspan x="${left}" dy="${LINE_HEIGHT}">${markupText(line)}</tspan>`);
      layers.words.add(`<text y="${base + RANGE_SIZE + 3}">${spans.join(" ")}</text>\n`);
      return;
    }
    layers.ranges.add(text(left, y + RANGE_SIZE + 3, eduRange(node)));
    const members = node.children.filter((child) => nodes[child].role === "nucleus");
    const below = levelOfParts(index);
    const relation = nodes[members[0]]?.relation ?? SPAN;
    layers.stems.add(path(`M${x} ${y}V${relation === SPAN ? below : below - FAN_HEIGHT}`));
    if (relation === SPAN) return;
    const feet = members.map((member) => anchors[member]);
    drawFan(layers, relation, x, feet, below);
  });
  return base + height;
}

/** Where lines meet each node's bar: over the middle of an EDU, over a lone nucleus, or midway between the members. */
function anchorsOf(nodes: readonly RstNode[], edges: readonly number[]): Int32Array {
  const anchors = new Int32Array(nodes.length);
  const isNucleus = (child: number): boolean => nodes[child].role === "nucleus";
  for (let index = nodes.length - 1; index >= 0; index--) {
    const { children, startEdu, endEdu } = nodes[index];
    const first = children.find(isNucleus);
    anchors[index] =
      first === undefined
        ? (edges[startEdu] + edges[endEdu]) / 2
        : (anchors[first] + anchors[children.findLast(isNucleus) ?? first]) / 2;
  }
  return anchors;
}

function drawArc(layers: Layers, relation: string, from: number, nucleus: number, y: number): void {
  const direction = Math.sign(nucleus - from);
  const to = nucleus - 4 * direction;
  const end = direction * Math.min(ARC_END, Math.floor(Math.abs(to - from) / 2));
  const [near, far] = [Math.round(end * 0.2), Math.round(end * 0.55)];
  const [shoulder, peak] = [y - Math.round(ARC_HEIGHT * 0.7), y - ARC_HEIGHT];
  const rise = `M${from} ${y}C${from + near} ${shoulder} ${from + far} ${peak} ${from + end} ${peak}`;
  const fall = `H${to - end}C${to - far} ${peak} ${to - near} ${shoulder} ${to} ${y - 2}`;
  layers.arcs.add(path(rise + fall));
  layers["arc-labels"].add(text(from + end, peak - 5, relation));
}

/** A straight line to a distant member would run into the member's bar, so it stays above and then bends down. */
function fanLine(apex: number, member: number, y: number): string {
  const isFar = Math.abs(member - apex) > 5 * ARC_END;
  const bend = isFar ? `L${member - (Math.sign(member - apex) * ARC_END) / 2} ${y - ARC_HEIGHT}` : "";
  return `M${apex} ${y - FAN_HEIGHT}${bend}L${member} ${y}`;
}

function drawFan(layers: Layers, relation: string, apex: number, members: readonly number[], y: number): void {
  layers.fans.add(path(members.map((member) => fanLine(apex, member, y)).join("")));
  // The label stands under the apex if no line would cross it there, and otherwise beside the stem.
  const half = Math.ceil(textWidth(relation, LABEL_SIZE) / 2);
  const fits = members.every((member) => Math.abs(member - apex) > 2 * half);
  layers["fan-labels"].add(fits ? text(apex, y - 8, relation) : text(apex + half + 5, y - FAN_HEIGHT - 3, relation));
}

function path(data: string): string {
  return `<path d="${data}"/>\n`;
}

function text(x: number, y: number, content: string): string {
  return `<text x="${x}" y="${y}">${markupText(content)}</text>\n`;
}
