/** One row a relation, with tabs between the columns that `table-columns.ts` names. */
import { stringify } from "csv-stringify/sync";
import type { Analysis, RstTree, Signal } from "../document/analysis.js";
import type { TextSpan } from "../document/document.js";
import { combinations } from "../document/rst-tree.js";
import { headsOf } from "../document/tree-shapes.js";
import { joinEdus, safeLine } from "./edu-text.js";
import { nodeFinder, wordedCues } from "./signals.js";

/** A longer span loses its middle. Every span in full would make the table quadratic in the depth of the tree. */
const LONGEST_TEXT = 1000;

/** The rows of every binarised tree, in the order of their joints in the text, without the header. */
export function writeTable({ id, text, edus, trees }: Analysis): string {
  const flat = joinEdus(edus.map((edu) => safeLine(edu.text)));
  const textOf = (startEdu: number, endEdu: number): string =>
    abridge(flat.text, { start: flat.edus[startEdu].start, end: flat.edus[endEdu - 1].end });
  const quote = (words: readonly TextSpan[]): string => words.map(({ start, end }) => text.slice(start, end)).join(" ");
  const name = safeLine(id);
  const rows = trees.flatMap((tree, rank) => {
    const markers = markersByJoint(tree);
    const joins = combinations(tree).sort((a, b) => a.splitEdu - b.splitEdu);
    return joins.map((join) => {
      const { startEdu, splitEdu, endEdu, explanation } = join;
      const worded = wordedCues(explanation?.cues ?? []).map(({ words }) => quote([words]));
      const cues = worded.length > 0 ? worded : (markers.get(splitEdu) ?? []).map(({ words }) => quote(words));
      return [
        name,
        rank + 1,
        safeLine(join.relation),
        join.nuclearity,
        startEdu + 1,
        splitEdu,
        splitEdu + 1,
        endEdu,
        textOf(startEdu, splitEdu),
        textOf(splitEdu, endEdu),
        safeLine(cues.join("; ")),
        join.confidence?.toFixed(3) ?? "",
      ];
    });
  });
  return stringify(rows, { delimiter: "\t", escape_formulas: true });
}

/** The discourse markers that an annotator gave each relation, by the EDU that follows the relation's joint. */
function markersByJoint(tree: RstTree): Map<number, Signal[]> {
  const markers = new Map<number, Signal[]>();
  if (!tree.signals) return markers;
  const find = nodeFinder(tree);
  const { headEdu } = headsOf(tree);
  for (const signal of tree.signals.filter(({ type }) => type === "dm")) {
    const { parent, startEdu, endEdu } = tree.nodes[find(signal)];
    const joint = startEdu > headEdu[parent] ? startEdu : endEdu;
    if (!markers.get(joint)?.push(signal)) markers.set(joint, [signal]);
  }
  return markers;
}

function abridge(text: string, { start, end }: TextSpan): string {
  if (end - start <= LONGEST_TEXT) return text.slice(start, end);
  const head = text.slice(start, start + LONGEST_TEXT / 2);
  const tail = text.slice(end - LONGEST_TEXT / 2, end);
  return `${head.slice(0, head.lastIndexOf(" "))} […] ${tail.slice(tail.indexOf(" ") + 1)}`;
}
