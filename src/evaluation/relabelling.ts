/** Brings gold and predicted trees into the same relations. */
import minBy from "lodash/minBy.js";
import { SAME_UNIT, SPAN } from "../document/analysis.js";
import type { RstNode } from "../document/analysis.js";
import { InputError } from "../document/input-error.js";
import { findRelation } from "../document/relation-set.js";
import type { RelationSets } from "../document/relation-set.js";
import type { PaperPairs, TreePair } from "./levels.js";
import type { PlacedTree } from "./positions.js";

const PAPER_22 = "lethanh-22";
const PAPER_14 = "lethanh-14";

export interface RelabellingOptions {
  readonly sets: RelationSets;
  /** Parseval compares the gold corpus's own labels, and not their classes. */
  readonly fine?: boolean;
  /** With `false`, Parseval takes predictions in another relation set as they stand. Default: they are mapped. */
  readonly map?: boolean;
}

/** The sets are found from all documents at once, since the few labels of one document may fit several. */
export class Relabelling {
  readonly goldSet?: string;
  readonly predictedSet?: string;
  /** The set in which Parseval compares relations. */
  readonly parsevalSet?: string;
  /** Whether predictions are mapped into that set. If not, only the gold corpus's own labels are put in classes. */
  readonly mapsPredictions: boolean;
  private readonly sets: RelationSets;

  constructor(pairs: readonly TreePair[], { sets, fine = false, map = true }: RelabellingOptions) {
    const golds = pairs.map((pair) => pair.gold);
    const predictions = pairs.map((pair) => pair.predicted);
    this.sets = sets;
    this.goldSet = setOf(golds, sets);
    this.predictedSet = setOf(predictions, sets, this.goldSet);
    this.parsevalSet = fine || this.goldSet === undefined ? this.goldSet : sets.coarse(this.goldSet);
    this.mapsPredictions = map && this.canMap(this.predictedSet, this.parsevalSet);
  }

  forParseval({ gold, predicted }: TreePair): TreePair {
    const { goldSet, predictedSet, parsevalSet } = this;
    if (goldSet === undefined || parsevalSet === undefined) return { gold, predicted };
    return {
      gold: this.mapped(gold, goldSet, parsevalSet),
      predicted:
        this.mapsPredictions && predictedSet !== undefined
          ? this.mapped(predicted, predictedSet, parsevalSet)
          : this.mappedWhereKnown(predicted, goldSet, parsevalSet),
    };
  }

  /** Nothing, unless both sides have a mapping into the paper's relations. */
  forLevels({ gold, predicted }: TreePair): PaperPairs | undefined {
    const { goldSet, predictedSet } = this;
    if (!this.canMap(goldSet, PAPER_22) || !this.canMap(predictedSet, PAPER_22)) return undefined;
    const in22 = {
      gold: this.mapped(gold, goldSet, PAPER_22),
      predicted: this.mapped(predicted, predictedSet, PAPER_22),
    };
    const [gold14, predicted14] = [in22.gold, in22.predicted].map((side) => this.mapped(side, PAPER_22, PAPER_14));
    return { in22, in14: { gold: gold14, predicted: predicted14 } };
  }

  private canMap(from: string | undefined, to: string | undefined): from is string {
    if (from === undefined || to === undefined) return false;
    try {
      return this.sets.mapRelation(SAME_UNIT, from, to) === SAME_UNIT;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private mapped(placed: PlacedTree, from: string, to: string): PlacedTree {
    return { ...placed, tree: this.sets.mapTree(placed.tree, from, to) };
  }

  private mappedWhereKnown(placed: PlacedTree, from: string, to: string): PlacedTree {
    const rename = (node: RstNode): RstNode =>
      findRelation(this.sets.get(from), node.relation)
        ? { ...node, relation: this.sets.mapRelation(node.relation, from, to, node.role === "nucleus") }
        : node;
    return { ...placed, tree: { nodes: placed.tree.nodes.map(rename) } };
  }
}

/** For trees in no known set: the set that comes nearest, and the labels that it lacks. */
export function nearestSet(trees: readonly PlacedTree[], sets: RelationSets): { name: string; lacks: string[] } {
  const labels = labelsOf(trees);
  const candidates = sets.names.map((name) => ({ name, lacks: lackedBy(name, labels, sets) }));
  return minBy(candidates, ({ lacks }) => lacks.length) ?? candidates[0];
}

function setOf(trees: readonly PlacedTree[], sets: RelationSets, likely?: string): string | undefined {
  const labels = labelsOf(trees);
  const fits = (name?: string): boolean =>
    name !== undefined && sets.names.includes(name) && lackedBy(name, labels, sets).length === 0;
  return [trees[0]?.relationSet, likely].find(fits) ?? sets.detect(labels);
}

function labelsOf(trees: readonly PlacedTree[]): string[] {
  const labels = new Set(trees.flatMap(({ tree }) => tree.nodes.map((node) => node.relation)));
  return [...labels].filter((label) => label !== SPAN).sort();
}

function lackedBy(name: string, labels: readonly string[], sets: RelationSets): string[] {
  return labels.filter((label) => !findRelation(sets.get(name), label));
}
