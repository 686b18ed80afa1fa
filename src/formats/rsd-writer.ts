/**
 * Discourse dependencies as GUM and rst2dep write them, by the conversion of Li et al. (2014). The columns are the
 * id, the text, the attachment height, three unused ones, the head, the relation, secondary edges and signals.
 */
import { SPAN } from "../document/analysis.js";
import type { Analysis, RstNode, Signal } from "../document/analysis.js";
import { headsOf, regularise } from "../document/tree-shapes.js";
import { safeLine } from "./edu-text.js";
import { allSignals, nodeFinder, numberTokens, signalsOf } from "./signals.js";
import { JOINT } from "./subtrees.js";
import { TextBuilder } from "./text-builder.js";

/** For these types, the marker's own words stand in the place of the subtype. */
export const MARKER_TYPES: readonly string[] = ["dm", "orphan"];

/** The best tree, one EDU a line. */
export function writeRsd(analysis: Analysis): string {
  const tree = regularise(analysis.trees[0]);
  const { nodes, forest, secondaryEdges = [] } = tree;
  const { headChild, headEdu, height, multinuclear } = headsOf(tree);
  const own = signalsOf(tree);
  const { textOf, numbersOf } = numberTokens(analysis, allSignals(tree, own));
  const describe = (signal: Signal): string => {
    const { type, subtype, words, status } = signal;
    const marker = MARKER_TYPES.includes(type) && words.map(({ start, end }) => analysis.text.slice(start, end));
    const fields = [type, marker ? marker.join(" ").toLowerCase() : subtype].map(plainField);
    return [...fields, rangesOf(numbersOf(signal)), plainField(status ?? "")].join("-");
  };

  const find = nodeFinder(tree);
  const signals = new Map<number, string[]>();
  for (const signal of own) {
    let node = find(signal);
    // A first member has no row of its own for the relation, so its signals go with the second.
    const { parent } = nodes[node];
    if (multinuclear[parent] && headChild[parent] === node) node = nodes[parent].children[1];
    addTo(signals, headEdu[node], describe(signal));
  }
  const edges = new Map<number, string[]>();
  for (const edge of secondaryEdges) {
    const [source, target] = [find(edge.source), find(edge.target)];
    const relation = safeLine(edge.relation).replace(/[:|]/g, "-");
    const fields = [
      headEdu[target] + 1,
      relation,
      height[source],
      height[target],
      cell(edge.signals.map(describe), ";"),
    ];
    addTo(edges, headEdu[source], fields.join(":"));
  }

  // For each EDU, the widest node that it heads: the one that carries its relation.
  const tops = new Int32Array(analysis.edus.length);
  for (let index = nodes.length - 1; index >= 0; index--) tops[headEdu[index]] = index;
  const linkOf = ({ parent, role, relation }: RstNode): string => {
    if (parent < 0 || (forest && parent === 0)) return "0\t_\t_\t_\t0\tROOT";
    const label = `${relation === SPAN ? JOINT : safeLine(relation)}_${role === "satellite" ? "r" : "m"}`;
    return `${height[parent] - 1}\t_\t_\t_\t${headEdu[parent] + 1}\t${label}`;
  };
  const output = new TextBuilder();
  tops.forEach((top, edu) => {
    const enhancements = `${cell(edges.get(edu), "|")}\t${cell(signals.get(edu), ";")}`;
    output.add(`${edu + 1}\t${textOf(edu)}\t${linkOf(nodes[top])}\t${enhancements}\n`);
  });
  return output.toString();
}

function addTo(cells: Map<number, string[]>, edu: number, item: string): void {
  if (!cells.get(edu)?.push(item)) cells.set(edu, [item]);
}

function cell(items: readonly string[] | undefined, separator: string): string {
  return items?.join(separator) || "_";
}

/** The format has no escapes for its separators. */
function plainField(text: string): string {
  return safeLine(text.replace(/[-:;|]/g, " ")) || "_";
}

/** `4,7-9` for 4, 7, 8 and 9. */
function rangesOf(numbers: readonly number[]): string {
  const pieces = numbers.map((number, i) => {
    if (numbers[i - 1] !== number - 1) return i === 0 ? `${number}` : `,${number}`;
    return numbers[i + 1] === number + 1 ? "" : `-${number}`;
  });
  return cell(pieces, "");
}
