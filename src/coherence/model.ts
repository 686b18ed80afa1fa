import { fileURLToPath } from "node:url";
import mean from "lodash/mean.js";
import { InputError, inFile } from "../document/input-error.js";
import { readBytes } from "../formats/files.js";
import { decodeModel, encodeModel } from "../learning/model-file.js";
import type { Evidence, Instruments } from "./evidence.js";

/** A linear ranker over groups of features, one of which the flow network gives. */
export interface CoherenceModel extends Instruments {
  readonly learnedFrom: "shuffles" | "ratings";
  readonly weights: ReadonlyMap<string, number>;
  readonly bias: number;
  /** The unit of the scale: the gap between a text and its shuffle, or the ratings' standard deviation. */
  readonly spread: number;
}

type About = Omit<CoherenceModel, "flow" | "weights"> & { version: number; weights: [string, number][] };

export const SHIPPED_MODEL: string = fileURLToPath(new URL("../../models/coherence.model", import.meta.url));
const KIND = "coherence";
/** Rises when a feature changes its meaning. */
const VERSION = 1;

/** What a text that does nothing but repeat itself loses, in spreads. It outweighs what overlap can gain in any group. */
const REPETITION_COST = 3;

export function scoreOf({ groups, weights, bias, spread }: CoherenceModel, evidence: Evidence): number {
  let score = bias - REPETITION_COST * spread * mean(evidence.staleness());
  for (const group of groups)
    evidence.features(group).forEach((value, name) => (score += value * (weights.get(name) ?? 0)));
  return score;
}

export function encodeCoherenceModel({ flow, weights, ...rest }: CoherenceModel): Buffer {
  return encodeModel<About>({
    kind: KIND,
    about: { version: VERSION, ...rest, weights: [...weights] },
    networks: { flow },
  });
}

export function readCoherenceModel(file: string = SHIPPED_MODEL): CoherenceModel {
  const { about, networks } = inFile(file, () => decodeModel<About>(readBytes(file), KIND));
  const { version, weights, ...rest } = about;
  if (version !== VERSION) {
    const versions = `version ${version}, and this rhetor reads version ${VERSION}`;
    throw new InputError(`this coherence model has ${versions}. Train it again.`, { file });
  }
  return { ...rest, weights: new Map(weights), flow: networks.flow };
}
