import type { Document } from "../document/document.js";
import type { Cell, RoleMatrix } from "./matrix.js";
import { profileOf } from "./sentence-profile.js";

/**
 * The entity grid of Barzilay and Lapata (2005), in their Syntax+Salience setting without coreference: a column for each
 * noun, and in each cell the highest of its roles in that sentence.
 */
export function entityGrid({ sentences }: Document): RoleMatrix {
  const columns = new Map<string, { term: string; frequency: number; cells: Cell[] }>();
  sentences.forEach((sentence, index) => {
    for (const [term, { role, nounCount }] of profileOf(sentence).terms) {
      if (!role) continue;
      const column = columns.get(term) ?? { term, frequency: 0, cells: [] };
      columns.set(term, column);
      column.frequency += nounCount;
      column.cells.push({ sentence: index, roles: [role] });
    }
  });
  return { sentenceCount: sentences.length, columns: [...columns.values()] };
}

/** The baseline that learns nothing: the mean cosine of neighbouring sentences' sets of terms. */
export function wordOverlap({ sentences }: Document): number {
  const profiles = sentences.map(profileOf);
  let total = 0;
  for (let index = 1; index < profiles.length; index++) {
    const [before, after] = [profiles[index - 1].terms, profiles[index].terms];
    const shared = [...after.keys()].filter((term) => before.has(term)).length;
    if (shared > 0) total += shared / Math.sqrt(before.size * after.size);
  }
  return total / Math.max(1, profiles.length - 1);
}
