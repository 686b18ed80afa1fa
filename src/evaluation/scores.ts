/** Scores one system on every measure, and compares two. */
import groupBy from "lodash/groupBy.js";
import sortBy from "lodash/sortBy.js";
import type { Warn } from "../document/input-error.js";
import { pairedBootstrap } from "./bootstrap.js";
import type { BootstrapOptions, Difference } from "./bootstrap.js";
import { confidenceError } from "./confidence.js";
import { scoreOf } from "./counts.js";
import type { Counts, Score } from "./counts.js";
import { countLevels, LEVELS } from "./levels.js";
import type { TreePair } from "./levels.js";
import { countParseval, countRelations, PARSEVAL_MEASURES } from "./parseval.js";
import type { Edges } from "./positions.js";
import { nearestSet, Relabelling } from "./relabelling.js";
import type { RelabellingOptions } from "./relabelling.js";

export const MEASURES = [...LEVELS, ...PARSEVAL_MEASURES] as const;
export type Measure = (typeof MEASURES)[number];

/** A measure is null where it is not available: levels 1 to 4 without sentences, 4 and 7 without a mapping. */
export type Scores = Readonly<Record<Measure, Score | null>>;

export interface DocumentPair extends TreePair {
  readonly id: string;
  readonly sentences?: Edges;
}

export interface SystemScores {
  readonly relations: {
    /** The sets that the two sides use; null for one that is not known. */
    readonly gold: string | null;
    readonly predicted: string | null;
    /** The set in which Parseval compares them, and whether the predictions were mapped into it. */
    readonly parseval: string | null;
    readonly mapped: boolean;
  };
  readonly scores: Scores;
  /** How far the predictions' confidences lie from their accuracy by Parseval's Full. Null if they have none. */
  readonly calibrationError: number | null;
  readonly byDocument: readonly { readonly id: string; readonly scores: Scores }[];
  /** For documents named as in GUM, `GUM_genre_name`. */
  readonly byGenre: readonly { readonly genre: string; readonly documents: number; readonly scores: Scores }[];
  /** Original Parseval's Rel, the most frequent gold relation first. */
  readonly byRelation: readonly ({ readonly relation: string } & Score)[];
}

export interface ScoringOptions extends RelabellingOptions {
  readonly warn?: Warn;
}

type MeasureCounts = Partial<Record<Measure, Counts>>;

export function scoreSystem(pairs: readonly DocumentPair[], options: ScoringOptions): SystemScores {
  const relabelling = new Relabelling(pairs, options);
  if (relabelling.goldSet === undefined) warnOfUnknownSet(pairs, "gold", options);
  if (relabelling.predictedSet === undefined) warnOfUnknownSet(pairs, "predicted", options);
  const documents = pairs.map((pair) => {
    const parsevalPair = relabelling.forParseval(pair);
    const counts: MeasureCounts = {
      ...countLevels(pair, relabelling.forLevels(pair), pair.sentences),
      ...countParseval(parsevalPair),
    };
    return { id: pair.id, genre: genreOf(pair.id), counts, parsevalPair, relations: countRelations(parsevalPair) };
  });
  const withGenre = documents.filter(({ genre }) => genre !== undefined);
  const genres = Object.entries(groupBy(withGenre, "genre"));
  const relationCounts = documents.flatMap(({ relations }) => relations);
  const relations = Object.entries(groupBy(relationCounts, "relation")).map(([relation, rows]) => ({
    relation,
    ...scoreOf(rows.map(({ counts }) => counts)),
  }));
  return {
    relations: {
      gold: relabelling.goldSet ?? null,
      predicted: relabelling.predictedSet ?? null,
      parseval: relabelling.parsevalSet ?? null,
      mapped: relabelling.mapsPredictions,
    },
    scores: scoresOf(documents),
    calibrationError: confidenceError(documents.map(({ parsevalPair }) => parsevalPair)),
    byDocument: documents.map((document) => ({ id: document.id, scores: scoresOf([document]) })),
    byGenre: sortBy(genres, 0).map(([genre, group]) => ({ genre, documents: group.length, scores: scoresOf(group) })),
    byRelation: sortBy(relations, [({ gold }) => -gold, "relation"]),
  };
}

/** Both systems must have been scored on the same documents, in the same order. */
export function compareSystems(
  first: SystemScores,
  second: SystemScores,
  options?: BootstrapOptions,
): Record<Measure, Difference | null> {
  return forEachMeasure((measure) => {
    const pairs = first.byDocument.flatMap(({ scores }, index) => {
      const [ours, theirs] = [scores[measure], second.byDocument[index].scores[measure]];
      return ours && theirs ? [[ours, theirs] as const] : [];
    });
    return pairedBootstrap(pairs, options);
  });
}

function scoresOf(documents: readonly { readonly counts: MeasureCounts }[]): Scores {
  return forEachMeasure((measure) => {
    const available = documents.flatMap(({ counts }) => counts[measure] ?? []);
    return available.length > 0 ? scoreOf(available) : null;
  });
}

function forEachMeasure<T>(valueOf: (measure: Measure) => T): Record<Measure, T> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, valueOf(measure)])) as Record<Measure, T>;
}

function genreOf(id: string): string | undefined {
  return /^(?:GUM|GENTLE|AMALGUM)_([a-z]+)_/.exec(id)?.[1];
}

function warnOfUnknownSet(pairs: readonly TreePair[], side: keyof TreePair, { sets, warn }: ScoringOptions): void {
  const trees = pairs.map((pair) => pair[side]);
  const { name, lacks } = nearestSet(trees, sets);
  const shown = lacks.slice(0, 5).join(", ") + (lacks.length > 5 ? ` and ${lacks.length - 5} more` : "");
  warn?.(
    `the ${side} relations belong to no known set, so levels 4 and 7 are not available. The nearest, ${name}, ` +
      `lacks ${shown}. Describe your set in the relations folder of a --grammar folder.`,
  );
}
