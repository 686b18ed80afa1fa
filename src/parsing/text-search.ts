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
  /** Whether it is a run of paragraphs or of sections, and so on the level of the heading that may precede it. */
  readonly isRun: boolean;
}

/**
 * Searches a whole text, given the break level before each EDU. Block-level scores put every merge inside a block
 * before any merge across it, so each block has a beam of its own, from the sentences upwards.
 */
export function searchText(levels: readonly number[], recognizer: Pick<Recognizer, "join">, beam: number): ForestNode {
  let units: Unit[] = levels.map((_, edu) => ({ node: eduNode(edu), height: 0, isRun: false }));
  for (const level of [...new Set(levels.slice(1))].sort((a, b) => a - b)) {
    const joined: Unit[] = [];
    for (let start = 0, end = 1; start < units.length; start = end++) {
      while (end < units.length && levels[units[end].node.startEdu] === level) end++;
      joined.push(end === start + 1 ? units[start] : joinBlock(units.slice(start, end), level, recognizer, beam));
    }
    units = joined;
  }
  return units[0].node;
}

function joinBlock(block: readonly Unit[], level: number, recognizer: BlockSearch["recognizer"], beam: number): Unit {
  const inner = block.reduce((most, unit) => Math.max(most, unit.height), 0);
  const isHeaded = followsHeading(level);
  const rises = isHeaded ? !block[block.length - 1].isRun : level >= BETWEEN_PARAGRAPHS;
  const height = rises ? inner + 1 : inner;
  const blockLevelScore = height === 0 ? 0 : BLOCK_LEVEL_SCORE * height;
  const nodes = block.map(({ node }) => node);
  return { node: searchWindows(nodes, { recognizer, beam, blockLevelScore }), height, isRun: rises && !isHeaded };
}

/** Cuts a long block at its weakest joints, searches each window, and then searches the windows' trees. */
function searchWindows(units: readonly ForestNode[], search: BlockSearch): ForestNode {
  if (units.length <= WINDOW) return searchBlock(units, search);
  const joints = units.slice(1).map((right, i) => search.recognizer.join(units[i], right));
  const weakestCut = (start: number): number => {
    let cut = start + WINDOW;
    for (let at = cut - 1; at >= start + WINDOW / 3; at--) {
      if (joints[at - 1].heuristicScore < joints[cut - 1].heuristicScore) cut = at;
    }
    return cut;
  };
  const windows: ForestNode[] = [];
  for (let start = 0, end: number; start < units.length; start = end) {
    end = units.length - start > WINDOW ? weakestCut(start) : units.length;
    windows.push(searchBlock(units.slice(start, end), search, joints.slice(start, end - 1)));
  }
  return searchWindows(windows, search);
}
