import { searchBlock } from "./beam-search.js";
import type { BlockSearch } from "./beam-search.js";
import { BETWEEN_PARAGRAPHS, followsHeading } from "./block-levels.js";
import { eduNode } from "./forest.js";
import type { ForestNode } from "./forest.js";
import type { Recognizer } from "./recognizer.js";

/** The block-level score of one level above the paragraph. */
export const BLOCK_LEVEL_SCORE = -1000;

/** The most units that one beam searches. A step costs time in proportion to them, so longer blocks are cut. */
export const WINDOW = 48;

interface Unit {
  readonly node: ForestNode;
  /** The paper's Li - L0: how many block levels it stands above the paragraph. */
  readonly height: number;
}

/**
 * Searches a whole text, given the break level before each EDU. Block-level scores put every merge inside a block
 * before any merge across it, so each block has a beam of its own, from the sentences upwards.
 */
export function searchText(levels: readonly number[], recognizer: Pick<Recognizer, "join">, beam: number): ForestNode {
  let units: Unit[] = levels.map((_, edu) => ({ node: eduNode(edu), height: 0 }));
  for (const level of [...new Set(levels.slice(1))].sort((a, b) => a - b)) {
    const joined: Unit[] = [];
    for (let start = 0, end = 1; start < units.length; start = end++) {
      while (end < units.length && levels[units[end].node.startEdu] === level) end++;
      const block = units.slice(start, end);
      const inner = block.reduce((most, unit) => Math.max(most, unit.height), 0);
      const rises = block.length > 1 && level >= BETWEEN_PARAGRAPHS && (inner === 0 || !followsHeading(level));
      const height = rises ? inner + 1 : inner;
      const search = { recognizer, beam, blockLevelScore: height === 0 ? 0 : BLOCK_LEVEL_SCORE * height };
      joined.push({
        node: searchWindows(
          block.map(({ node }) => node),
          search,
        ),
        height,
      });
    }
    units = joined;
  }
  return units[0].node;
}

/** Cuts a long block at its weakest joints, searches each window, and then searches the windows' trees. */
function searchWindows(units: readonly ForestNode[], search: BlockSearch): ForestNode {
  if (units.length <= WINDOW) return searchBlock(units, search);
  const windows: ForestNode[] = [];
  let start = 0;
  while (units.length - start > WINDOW) {
    let cut = start + WINDOW;
    let weakest = Infinity;
    for (let at = start + WINDOW; at >= start + WINDOW / 3; at--) {
      const { heuristicScore } = search.recognizer.join(units[at - 1], units[at]);
      if (heuristicScore < weakest) [cut, weakest] = [at, heuristicScore];
    }
    windows.push(searchBlock(units.slice(start, cut), search));
    start = cut;
  }
  windows.push(searchBlock(units.slice(start), search));
  return searchWindows(windows, search);
}
