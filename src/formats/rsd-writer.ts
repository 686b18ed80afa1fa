/**
 * Discourse dependencies as GUM and rst2dep write them, by the conversion of Li et al. (2014). The columns are the
 * id, the text, the attachment height, three unused ones, the head, the relation, secondary edges and signals.
 */
import { SPAN } from "../document/analysis.js";
import type { Analysis, Signal } from "../document/analysis.js";
import { headsOf, regularise } from "../document/tree-shapes.js";
import { safeLine } from "./edu-text.js";
import { allSignals, nodeFinder, numberTokens, signalsOf } from "./signals.js";
import { JOINT } from "./subtrees.js";

/** For these types, the marker's own words stand in the place of the subtype. */
export const MARKER_TYPES: readonly string[] = ["dm", "orphan"];

/** The best tree, one EDU a line. */
export function writeRsd(analysis: Analysis): string {
  const tree = regularise(analysis.trees[0]);
  const { nodes, forest, secondaryEdges = [] } = tree;
  const { headChild, headEdu, height, multinuclear } = headsOf(tree);
  const own = signalsOf(tree);
  const { texts, numbersOf } = numberTokens(analysis, allSignals(tree, own));
  const describe = (signal: Signal): string => {
    const { type, subtype, words, status } = signal;
    const marker = MARKER_TYPES.includes(type) && words.map(({ start, end }) => analysis.text.slice(start, end));
    const fields = [type, marker ? marker.join(" ").toLowerCase() : subtype].map(plainField);
    return [...fields, rangesOf(numbersOf(signal)), plainField(status ?? "")].join("-");
  };

  const find = nodeFinder(tree);
  const signals = texts.map((): string[] => []);
  for (const signal of own) {
    let node = find(signal);
    // A first member has no row of its own for the relation, so its signals go with the second.
    const { parent } = nodes[node];
    if (multinuclear[parent] && headChild[parent] === node) node = nodes[parent].children[1];
    signals[headEdu[node]].push(describe(signal));
  }
  const edges = texts.map((): string[] => []);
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
    edges[headEdu[source]].push(fields.join(":"));
  }

  const links = texts.map(() => "0\t_\t_\t_\t0\tROOT");
  nodes.forEach(({ parent, role, relation }, index) => {
    if (parent < 0 || headChild[parent] === index || (forest && parent === 0)) return;
    const label = `${relation === SPAN ? JOINT : safeLine(relation)}_${role === "satellite" ? "r" : "m"}`;
    links[headEdu[index]] = `${height[parent] - 1}\t_\t_\t_\t${headEdu[parent] + 1}\t${label}`;
  });
  return texts
    .map((text, edu) => `${edu + 1}\t${text}\t${links[edu]}\t${cell(edges[edu], "|")}\t${cell(signals[edu], ";")}\n`)
    .join("");
}

function cell(items: readonly string[], separator: string): string {
  return items.join(separator) || "_";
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
