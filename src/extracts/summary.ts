/** Extractive summaries by nuclearity: a text keeps its sense without its satellites. */
import { SAME_UNIT } from "../document/analysis.js";
import type { Analysis, RstTree } from "../document/analysis.js";
import { headsOf } from "../document/tree-shapes.js";
import { checkBudget } from "./words.js";

export interface Summary {
  /** The chosen EDUs in text order, on one line. */
  readonly text: string;
  /** Their indices in the analysis. */
  readonly edus: readonly number[];
}

/** An EDU, or the parts of one that an embedded unit splits. */
export interface RankedUnit {
  readonly edus: readonly number[];
  /** The EDU that this unit is a satellite of, and makes no sense without. -1 for the nuclei of the whole text. */
  readonly nucleus: number;
}

/**
 * The most nuclear first: by the satellites on the way from the root (Ono et al. 1994), then by how high in the tree
 * the unit is still a nucleus (Marcu 1997), then in text order. A nucleus precedes its satellites.
 */
export function rankUnits(tree: RstTree): RankedUnit[] {
  const { headEdu } = headsOf(tree);
  const paths: { satellites: number; depth: number; top: number; nucleus: number }[] = [];
  const units = new Map<number, (typeof paths)[number] & { edus: number[] }>();
  const firstPart = new Map<number, number>();
  tree.nodes.forEach(({ parent, children, role, relation, startEdu }, index) => {
    const above = parent < 0 ? { satellites: 0, depth: 0, top: 0, nucleus: -1 } : paths[parent];
    const depth = above.depth + 1;
    paths[index] =
      role === "satellite"
        ? { satellites: above.satellites + 1, depth, top: depth, nucleus: headEdu[parent] }
        : { ...above, depth };
    if (role === "nucleus" && relation === SAME_UNIT) {
      firstPart.set(headEdu[index], firstPart.get(headEdu[parent]) ?? headEdu[parent]);
    }
    if (children.length > 0) return;
    const key = firstPart.get(startEdu) ?? startEdu;
    if (!units.get(key)?.edus.push(startEdu)) units.set(key, { ...paths[index], edus: [startEdu] });
  });
  const ranked = [...units.values()].sort((a, b) => a.satellites - b.satellites || a.top - b.top);
  return ranked.map(({ edus, nucleus }) => ({ edus, nucleus }));
}

/** The most nuclear units of the best tree that fit in `words`. If none fits, the opening words of the first. */
export function summarize({ edus, trees }: Analysis, words: number): Summary {
  checkBudget(words);
  const ranked = rankUnits(trees[0]);
  const wordsOf = (unit: RankedUnit): string[] => unit.edus.flatMap((edu) => edus[edu].text.match(/\S+/g) ?? []);
  const chosen = new Set<number>();
  let room = words;
  for (const unit of ranked) {
    const size = wordsOf(unit).length;
    if (size > room || (unit.nucleus >= 0 && !chosen.has(unit.nucleus))) continue;
    room -= size;
    for (const edu of unit.edus) chosen.add(edu);
  }
  if (chosen.size === 0) return { text: `${wordsOf(ranked[0]).slice(0, words).join(" ")}…`, edus: ranked[0].edus };
  const indices = [...chosen].sort((a, b) => a - b);
  const resumed = new Set(ranked.flatMap((unit) => unit.edus.slice(1)));
  const pieces = indices.map((edu, i) => {
    // The commas round an embedded unit go with it: "The ramp, [which was old,] failed".
    const next = indices[i + 1];
    const losesComma = next > edu + 1 && resumed.has(next) && edus[next - 1].text.endsWith(",");
    const text = losesComma ? edus[edu].text.replace(/,$/, "") : edus[edu].text;
    return (edus[indices[i - 1]]?.end === edus[edu].start ? "" : " ") + text;
  });
  return { text: pieces.join("").replace(/\s+/g, " ").trim(), edus: indices };
}
