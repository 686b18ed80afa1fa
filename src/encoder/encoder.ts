/** Runs the fine-tuned encoder. `finetune/network.py` defines its two graphs. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import isEqual from "lodash/isEqual.js";
import type { TextSpan } from "../document/document.js";
import { loadPieceReader, windowsOf } from "./pieces.js";
import type { Pieces } from "./pieces.js";
import { loadGraph } from "./runtime.js";
import type { Unit } from "./units.js";

export interface Encoding {
  readonly pieces: Pieces;
  /** A row for each piece. */
  readonly states: Float32Array;
  /** For each token, the log-odds that an EDU starts there, and that a sentence does. */
  readonly eduOdds: Float32Array;
  readonly sentenceOdds: Float32Array;
}

export interface Encoder {
  /** `blocks` has the tokens of each paragraph. The stages of one parse share one encoding. */
  encode(text: string, blocks: readonly (readonly TextSpan[])[]): Promise<Encoding>;
  /** The vectors of each EDU. */
  encodeUnits(encoding: Encoding, units: readonly Unit[]): Promise<Float32Array[]>;
}

const STATE_SIZE = 384;
/** A window is too small to keep more busy. */
const MOST_THREADS = 4;
/** The EDUs in one run, and those that it also sees on each side. */
const UNIT_WINDOW = 256;
const UNIT_CONTEXT = 32;

export async function loadEncoder(
  folder: string,
  threads: number = Math.min(MOST_THREADS, availableParallelism()),
): Promise<Encoder> {
  const pieceGraph = await loadGraph(join(folder, "pieces.onnx"), threads);
  const unitGraph = await loadGraph(join(folder, "units.onnx"), threads);
  const readPieces = loadPieceReader(folder);

  // Activations are quantised over a whole input, so each window runs alone: a batch would change the result.
  const run = async (pieces: Pieces): Promise<Encoding> => {
    const states = new Float32Array(pieces.ids.length * STATE_SIZE);
    const starts = new Float32Array(pieces.ids.length * 2);
    for (const { ids, marks, start, offset, length } of windowsOf(pieces)) {
      const shape = [ids.length];
      const output = await pieceGraph({ ids: { values: ids, shape }, marks: { values: marks, shape } });
      states.set(output.states.subarray(offset * STATE_SIZE, (offset + length) * STATE_SIZE), start * STATE_SIZE);
      starts.set(output.starts.subarray(offset * 2, (offset + length) * 2), start * 2);
    }
    const odds = (column: number): Float32Array =>
      Float32Array.from(pieces.starts, (piece) => starts[2 * piece + column]);
    return { pieces, states, eduOdds: odds(0), sentenceOdds: odds(1) };
  };

  let latest: Encoding | undefined;
  return {
    async encode(text, blocks) {
      const pieces = readPieces(text, blocks);
      return (latest = latest && isEqual(latest.pieces, pieces) ? latest : await run(pieces));
    },
    async encodeUnits({ states }, units) {
      const vectors: Float32Array[] = [];
      for (let start = 0; start < units.length; start += UNIT_WINDOW) {
        const from = Math.max(0, start - UNIT_CONTEXT);
        const seen = units.slice(from, start + UNIT_WINDOW + UNIT_CONTEXT);
        const [first, end] = [seen[0][0], seen[seen.length - 1][1]];
        const output = await unitGraph({
          states: { values: states.slice(first * STATE_SIZE, end * STATE_SIZE), shape: [end - first, STATE_SIZE] },
          units: { values: seen.flatMap(([a, b, level]) => [a - first, b - first, level]), shape: [seen.length, 3] },
        });
        const size = output.vectors.length / seen.length;
        for (let edu = start; edu < Math.min(units.length, start + UNIT_WINDOW); edu++) {
          vectors.push(output.vectors.subarray((edu - from) * size, (edu - from + 1) * size));
        }
      }
      return vectors;
    },
  };
}
