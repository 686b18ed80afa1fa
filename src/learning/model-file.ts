import { crc32 } from "node:zlib";
import { InputError } from "../document/input-error.js";
import { Network } from "./network.js";

/**
 * A model file: the six bytes `RHETOR`, the format version (16 bits), a CRC-32 of all that follows, the length of a JSON
 * header (32 bits each), the header, and then each network's keys, rows, outputs and hidden bias. Numbers are
 * little-endian and every array is aligned, so that loading copies nothing.
 */
export interface ModelFile<About> {
  /** What the model does: `discourse`, `syntax`. */
  readonly kind: string;
  readonly about: About;
  readonly networks: Readonly<Record<string, Network>>;
}

interface Header<About> {
  readonly kind: string;
  readonly about: About;
  readonly shapes: Record<string, { rows: number; width: number; outputs: number }>;
}

export const MODEL_FORMAT_VERSION = 2;
const MAGIC = "RHETOR";
const PREAMBLE = 16;

export function encodeModel<About>({ kind, about, networks }: ModelFile<About>): Buffer {
  const shapes: Header<About>["shapes"] = {};
  const arrays: Uint8Array[] = [];
  for (const [name, { weights, width, outputCount }] of Object.entries(networks)) {
    shapes[name] = { rows: weights.keys.length, width, outputs: outputCount };
    for (const array of [weights.keys, weights.rows, weights.outputs, weights.hiddenBias]) {
      arrays.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
    }
  }
  const json = JSON.stringify({ kind, about, shapes });
  const header = Buffer.from(json + " ".repeat(-Buffer.byteLength(json) & 3));
  const bytes = Buffer.concat([Buffer.alloc(PREAMBLE), header, ...arrays]);
  bytes.write(MAGIC);
  bytes.writeUInt16LE(MODEL_FORMAT_VERSION, 6);
  bytes.writeUInt32LE(header.length, 12);
  bytes.writeUInt32LE(crc32(bytes.subarray(12)), 8);
  return bytes;
}

export function isModelFile(file: Buffer): boolean {
  return file.length >= PREAMBLE && file.toString("latin1", 0, MAGIC.length) === MAGIC;
}

export function decodeModel<About>(file: Buffer, expectedKind: string): ModelFile<About> {
  if (!isModelFile(file)) {
    throw new InputError("this is not a rhetor model. Give a file that rhetor's training wrote.");
  }
  const version = file.readUInt16LE(6);
  if (version !== MODEL_FORMAT_VERSION) {
    const versions = `format version ${version}, and this rhetor reads version ${MODEL_FORMAT_VERSION}`;
    const remedy = version > MODEL_FORMAT_VERSION ? "Upgrade rhetor, or train" : "Train";
    throw new InputError(`this model has ${versions}. ${remedy} the model again.`);
  }
  if (file.readUInt32LE(8) !== crc32(file.subarray(12))) {
    throw new InputError("this model is damaged or cut short. Copy it again, or train it again.");
  }
  const headerEnd = PREAMBLE + file.readUInt32LE(12);
  const { kind, about, shapes } = JSON.parse(file.toString("utf8", PREAMBLE, headerEnd)) as Header<About>;
  if (kind !== expectedKind)
    throw new InputError(`this is a ${kind} model, and a ${expectedKind} model is needed here.`);

  const { buffer, byteOffset } = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
  let at = byteOffset + headerEnd;
  const take = (bytes: number): number => (at += bytes) - bytes;
  const networks: Record<string, Network> = {};
  for (const [name, { rows, width, outputs }] of Object.entries(shapes)) {
    networks[name] = new Network({
      keys: new Int32Array(buffer, take(4 * rows), rows),
      rows: new Uint8Array(buffer, take(rows * width), rows * width),
      outputs: new Float32Array(buffer, take(4 * outputs * (width + 1)), outputs * (width + 1)),
      hiddenBias: new Float32Array(buffer, take(4 * width), width),
    });
  }
  return { kind, about, networks };
}
